package dataset

import (
	"hash/maphash"
	"math"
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
