package dataset

import (
	"context"
	"fmt"
	"hash/maphash"
	"math"
	"slices"
	"strings"
)

// A digest stands for a cell or a set of cells while an import runs. That of an empty cell is 0.
type digest = uint64

var digestSeed = maphash.MakeSeed()

// digest hashes what a column's slots mean. Text is compared as loosely as a category's values
// are, unless exact is set.
func (c *column) digest(slots []any, exact bool) digest {
	var h digest
	for i, value := range slots {
		switch v := value.(type) {
		case int64:
			if c.Role != Category || v != NoCode {
				h = mix(h, uint64(v)+1<<62)
			}
		case float64:
			h = mix(h, math.Float64bits(v+0)+1)
		case string:
			if !exact {
				v = valueKey(v)
			}
			if c.Role != Stake || i > 0 {
				h = mix(h, maphash.String(digestSeed, v))
			}
		}
	}
	if h == 0 {
		return 0
	}
	return mix(h, uint64(c.ID))
}

func mix(a, b uint64) digest { return maphash.Comparable(digestSeed, [2]uint64{a, b}) }

// sumOf is the digest of some of a row's cells. It depends neither on their order nor on empty ones.
func sumOf(cells []digest, places []int) (sum digest) {
	for _, i := range places {
		sum += cells[i]
	}
	return sum
}

// ledger is what the sheets of one file share as they go into one dataset. Each row that was stored
// before the file can be claimed by one of the file's rows. A row that claims none is added, so
// that a file which has a row three times leaves it there three times, however often it is imported.
type ledger struct {
	claimed []bool // by RowID
	// rows and keys are those met in the file so far.
	rows, keys map[digest]struct{}
}

func newLedger(r *record) *ledger {
	return &ledger{claimed: make([]bool, r.Rows+1), rows: map[digest]struct{}{}, keys: map[digest]struct{}{}}
}

// met adds a digest to a set and reports whether it was there.
func met(set map[digest]struct{}, d digest) bool {
	before := len(set)
	set[d] = struct{}{}
	return len(set) == before
}

// merger decides what each row of one sheet is to the dataset.
type merger struct {
	*ledger
	readers []*reader
	// These are places among readers. key is empty unless the sheet has the whole key. content is all
	// but serial numbers. core is the content that every file has had, without the key.
	all, key, content, core []int
	keyed                   bool

	// stored has the digests of each earlier row's cells, len(readers) of them, by RowID.
	stored []digest
	// byKey holds the rows that have a key, and byCore the rest. byContent holds them all.
	byKey, byCore, byContent *chains
}

func newMerger(r *record, readers []*reader, l *ledger) *merger {
	m := &merger{ledger: l, readers: readers, keyed: len(r.Key) > 0}
	for i, reader := range readers {
		c := reader.into
		if m.all = append(m.all, i); c.Serial {
			continue
		}
		if m.content = append(m.content, i); r.inKey(c) {
			m.key = append(m.key, i)
		} else if !c.Partial {
			m.core = append(m.core, i)
		}
	}
	if len(m.key) < len(r.Key) {
		m.key = nil
	}
	m.byKey, m.byCore, m.byContent = newChains(l), newChains(l), newChains(l)
	return m
}

func (m *merger) digests(values []any, into []digest) {
	for i, r := range m.readers {
		// Under a key, any change to a text is an update.
		into[i] = r.into.digest(values[r.at:r.end], m.keyed && !slices.Contains(m.key, i))
	}
}

func (m *merger) hasKey(cells []digest) bool {
	return len(m.key) > 0 && !slices.ContainsFunc(m.key, func(i int) bool { return cells[i] == 0 })
}

func (m *merger) cellsOf(id int32) []digest {
	return m.stored[int(id)*len(m.readers):][:len(m.readers)]
}

// recall reads the rows that were stored before the file, last first, so that each chain starts with its earliest.
func (m *merger) recall(ctx context.Context, c *change, r *record, slots []string) error {
	m.stored = make([]digest, len(m.claimed)*len(m.readers))
	return eachRow(ctx, c.tx, func(values []any) error {
		id := int32(values[len(slots)].(int64))
		cells := m.cellsOf(id)
		m.digests(values, cells)
		m.byContent.push(sumOf(cells, m.content), id)
		if m.hasKey(cells) {
			m.byKey.push(sumOf(cells, m.key), id)
		} else {
			m.byCore.push(sumOf(cells, m.core), id)
		}
		return nil
	}, fmt.Sprintf("SELECT %s, %[2]s FROM %s WHERE %[2]s < ? ORDER BY %[2]s DESC", strings.Join(slots, ", "), RowID, r.RowsTable()), len(m.claimed))
}

// verdict is what to do with a row of a file.
type verdict struct {
	action action
	// id is the stored row to update or fill.
	id int32
	// repeated is set if the file has had this very row before, and sameKey if it has had its key.
	repeated, sameKey, keyless bool
}

type action int

const (
	add action = iota
	leave
	// update overwrites a stored row's cells, and fill only its empty ones.
	update
	fill
)

// judge claims the stored row that a file's row stands for. A key that has lost digits is not trusted.
func (m *merger) judge(cells []digest, trustKey bool) verdict {
	hasKey := trustKey && m.hasKey(cells)
	v := verdict{repeated: met(m.rows, sumOf(cells, m.all)), keyless: len(m.key) > 0 && !hasKey}
	if hasKey {
		v.sameKey = met(m.keys, sumOf(cells, m.key))
		if v.repeated {
			v.action = leave
			return v
		}
	}
	if v.id = m.byContent.claim(sumOf(cells, m.content), nil); v.id != 0 {
		v.action = leave
	} else if v.id = m.claimByKey(cells, hasKey); v.id != 0 {
		v.action = update
	} else if v.id = m.byCore.claim(sumOf(cells, m.core), func(id int32) int { return m.agreement(cells, id, true) }); v.id != 0 {
		v.action = fill
	}
	return v
}

// claimByKey picks, where a key has several rows, the one that is most like the file's.
func (m *merger) claimByKey(cells []digest, hasKey bool) int32 {
	if !hasKey {
		return 0
	}
	return m.byKey.claim(sumOf(cells, m.key), func(id int32) int { return m.agreement(cells, id, false) })
}

// agreement counts the cells that a row shares with a stored one. If strict, it is 0 when any two differ.
func (m *merger) agreement(cells []digest, id int32, strict bool) (same int) {
	stored := m.cellsOf(id)
	for _, i := range m.content {
		switch {
		case cells[i] == 0 || stored[i] == 0:
		case cells[i] == stored[i]:
			same++
		case strict:
			return 0
		}
	}
	return same
}

// chains are lists of stored rows by digest, in a form that the garbage collector need not walk.
type chains struct {
	claimed []bool
	first   map[digest]int32
	next    []int32
}

func newChains(l *ledger) *chains {
	return &chains{claimed: l.claimed, first: map[digest]int32{}, next: make([]int32, len(l.claimed))}
}

func (c *chains) push(d digest, id int32) { c.next[id], c.first[d] = c.first[d], id }

// maxCompared is how many rows that would all do are compared for the best.
const maxCompared = 64

// claim takes the free row with the highest positive score, or with no score the first. It returns 0 if there is none.
func (c *chains) claim(d digest, score func(id int32) int) (best int32) {
	for c.first[d] != 0 && c.claimed[c.first[d]] {
		c.first[d] = c.next[c.first[d]]
	}
	if score == nil {
		best = c.first[d]
	}
	for id, top, compared := c.first[d], 0, 0; score != nil && id != 0 && compared < maxCompared; id = c.next[id] {
		if s := score(id); s > 0 && !c.claimed[id] {
			if compared++; s > top {
				best, top = id, s
			}
		}
	}
	c.claimed[best] = best != 0
	return best
}
