package dataset

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// merger decides what each row of one sheet is to the dataset.
type merger struct {
	*ledger
	readers []*reader
	// These are places among readers. key is empty unless the sheet has the whole key. content is all
	// but serial numbers. core is the content that every file has had, without the key.
	key, content, core []int
	keyed              bool

	// cells are the digests of the row in hand.
	cells []digest
	// stored has the marks of each earlier row's cells, len(readers) of them, by its place in the ledger.
	stored []mark
	// byContent holds every row. Those with a key are in byKey and keyedByCore, the rest in byCore.
	byContent, byKey, keyedByCore, byCore *chains
}

func newMerger(r *record, readers []*reader, l *ledger) *merger {
	m := &merger{ledger: l, readers: readers, keyed: len(r.Key) > 0, cells: make([]digest, len(readers))}
	for i, reader := range readers {
		c := reader.into
		if c.Serial {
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
	m.byContent, m.byKey, m.keyedByCore, m.byCore = newChains(l), newChains(l), newChains(l), newChains(l)
	return m
}

// digests hashes a row's cells. The text that says which row it is is compared loosely, so that an
// export with other spacing doubles nothing. Under a key, any other change to a text is an update.
func (m *merger) digests(values []any, into []digest) {
	for i, r := range m.readers {
		into[i] = r.into.digest(values[r.at:r.end], m.keyed && !slices.Contains(m.key, i))
	}
}

// identity is the same for rows that are identical.
func (m *merger) identity(values []any, cells []digest) (sum digest) {
	for i, r := range m.readers {
		if m.keyed {
			sum += cells[i]
		} else {
			sum += r.into.digest(values[r.at:r.end], true)
		}
	}
	return sum
}

func (m *merger) hasKey(cells []digest) bool {
	return len(m.key) > 0 && !slices.ContainsFunc(m.key, func(i int) bool { return cells[i] == 0 })
}

func (m *merger) marksOf(id int32) []mark {
	return m.stored[int(id)*len(m.readers):][:len(m.readers)]
}

// recall reads the rows that were stored before the file, last first, so that each chain starts with its earliest.
func (m *merger) recall(ctx context.Context, c *change, r *record, slots []string) error {
	m.stored = make([]mark, len(m.claimed)*len(m.readers))
	claimable, argument := m.claimable()
	return eachRow(ctx, c.tx, func(values []any) error {
		id := m.placeOf(int32(values[len(slots)].(int64)))
		cells, marks := m.cells, m.marksOf(id)
		m.digests(values, cells)
		for i, cell := range cells {
			marks[i] = markOf(cell)
		}
		m.byContent.push(sumOf(cells, m.content), id)
		if m.hasKey(cells) {
			m.byKey.push(sumOf(cells, m.key), id)
			m.keyedByCore.push(sumOf(cells, m.core), id)
		} else {
			m.byCore.push(sumOf(cells, m.core), id)
		}
		return nil
	}, fmt.Sprintf("SELECT %s, %[2]s FROM %s WHERE %s ORDER BY %[2]s DESC", strings.Join(slots, ", "), RowID, r.RowsTable(), claimable), argument)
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

// judge claims the stored row that a file's row stands for.
func (m *merger) judge(values []any) verdict {
	cells := m.cells
	m.digests(values, cells)
	hasKey := m.hasKey(cells)
	v := verdict{repeated: m.rows.met(m.identity(values, cells)), keyless: len(m.key) > 0 && !hasKey}
	if hasKey {
		v.sameKey = m.keys.met(sumOf(cells, m.key))
		if v.repeated {
			v.action = leave
			return v
		}
	}
	if v.id = m.byContent.claim(sumOf(cells, m.content), nil); v.id != 0 {
		v.action = leave
	} else if v.id = m.claimByKey(cells, hasKey); v.id != 0 {
		v.action = update
	} else if v.id = m.claimByCore(cells, hasKey); v.id != 0 {
		v.action = fill
	}
	v.id = m.idAt(v.id)
	return v
}

// claimByKey picks, where a key has several rows, the one that is most like the file's.
func (m *merger) claimByKey(cells []digest, hasKey bool) int32 {
	if !hasKey {
		return 0
	}
	return m.byKey.claim(sumOf(cells, m.key), func(id int32) int { return m.agreement(cells, id, false) })
}

// claimByCore finds the same row as another file told it: with fewer columns, or before or after it had its key.
func (m *merger) claimByCore(cells []digest, hasKey bool) int32 {
	core, agrees := sumOf(cells, m.core), func(id int32) int { return m.agreement(cells, id, true) }
	if id := m.byCore.claim(core, agrees); id != 0 || hasKey {
		return id
	}
	return m.keyedByCore.claim(core, agrees)
}

// agreement counts the cells that a row shares with a stored one. If strict, it is 0 when any two differ.
func (m *merger) agreement(cells []digest, id int32, strict bool) (same int) {
	stored := m.marksOf(id)
	for _, i := range m.content {
		switch {
		case cells[i] == 0 || stored[i] == 0:
		case markOf(cells[i]) == stored[i]:
			same++
		case strict:
			return 0
		}
	}
	return same
}
