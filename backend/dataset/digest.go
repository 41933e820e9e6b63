package dataset

import (
	"hash/maphash"
	"math"
	"strings"
	"unicode"

	"luzheng/backend/sheet"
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
			if (c.Role != Stake || i > 0) && (c.Field != FieldNumber || identifies(v)) {
				h = mix(h, maphash.String(digestSeed, v))
			}
		}
	}
	if h == 0 {
		return 0
	}
	return mix(h, uint64(c.ID))
}

// identifies is false of a number that many rows may have: a placeholder such as 待立案, or one that was rounded.
func identifies(number string) bool {
	return strings.ContainsFunc(number, unicode.IsDigit) && number != "0" && !sheet.LostDigits(number)
}

func mix(a, b uint64) digest { return maphash.Comparable(digestSeed, [2]uint64{a, b}) }

// sumOf is the digest of some of a row's cells. It depends neither on their order nor on empty ones.
func sumOf(cells []digest, places []int) (sum digest) {
	for _, i := range places {
		sum += cells[i]
	}
	return sum
}

// A mark is half of a digest, which is enough to compare the cells of two rows that whole digests have paired.
// Only that of an empty cell is 0.
type mark uint32

func markOf(d digest) mark {
	if d == 0 {
		return 0
	}
	return max(mark(d), 1)
}

// digestSet takes a third of the room of a map.
type digestSet struct {
	// slots has 0 where it is free.
	slots          []digest
	size, expected int
}

// met adds a digest to the set and reports whether it was there.
func (s *digestSet) met(d digest) bool {
	if 4*s.size >= 3*len(s.slots) {
		old := s.slots
		s.slots = make([]digest, max(2*len(old), s.expected*3/2, 16))
		for _, d := range old {
			*s.slot(d) = d
		}
	}
	d = max(d, 1)
	slot := s.slot(d)
	if *slot == d {
		return true
	}
	*slot = d
	s.size++
	return false
}

// slot returns the slot that holds a digest, or the free one that would.
func (s *digestSet) slot(d digest) *digest {
	i := d % digest(len(s.slots))
	for s.slots[i] != 0 && s.slots[i] != d {
		i = (i + 1) % digest(len(s.slots))
	}
	return &s.slots[i]
}

// chains is a hash table of stored rows by digest. With a million rows it is half the size of a map.
type chains struct {
	claimed []bool
	// first is by bucket; next and digests are by place in the ledger.
	first, next []int32
	digests     []digest
}

// newChains takes no room until its first row, since a dataset seldom fills all four of a merger's.
func newChains(l *ledger) *chains { return &chains{claimed: l.claimed, first: make([]int32, 1)} }

func (c *chains) bucket(d digest) *int32 { return &c.first[d%digest(len(c.first))] }

func (c *chains) push(d digest, id int32) {
	if n := len(c.claimed); c.next == nil {
		c.first, c.next, c.digests = make([]int32, n), make([]int32, n), make([]digest, n)
	}
	first := c.bucket(d)
	c.digests[id], c.next[id], *first = d, *first, id
}

// maxCompared is how many rows that would all do are compared for the best.
const maxCompared = 64

// claim takes the free row with the highest positive score, or with no score the first. It returns 0 if there is none.
func (c *chains) claim(d digest, score func(id int32) int) (best int32) {
	for link, top, compared := c.bucket(d), 0, 0; *link != 0 && compared < maxCompared; {
		id := *link
		if c.claimed[id] {
			*link = c.next[id]
			continue
		}
		if link = &c.next[id]; c.digests[id] != d {
			continue
		}
		if score == nil {
			best = id
			break
		}
		if s := score(id); s > 0 {
			if compared++; s > top {
				best, top = id, s
			}
		}
	}
	c.claimed[best] = best != 0
	return best
}
