package dataset

import (
	"slices"
	"strings"

	"luzheng/backend/sheet"
)

// profile is what one reading of a whole file shows of a column.
type profile struct {
	filled int
	// counts has each different cell, until there are more than room.
	counts map[string]int
	room   int
	// sample is spread evenly over the file: every stride-th cell that holds a value.
	sample []string
	stride int
	// orders has a date that proves each order and, under no order, one that could be read both ways.
	orders map[sheet.DateOrder]string
}

const (
	sampleSize = 512
	// fewCells are so few that their rows may stay in memory.
	fewCells = 1024
	// maxSpellings leaves room for one value to be typed in several ways.
	maxSpellings = 4 * MaxValues
	// maxKeyCells is the room for the cells of a segment or a time.
	maxKeyCells = 4 * MaxPlaces
)

func newProfile(room int) *profile {
	return &profile{counts: map[string]int{}, room: room, stride: 1, orders: map[sheet.DateOrder]string{}}
}

// complete reports whether counts has every cell.
func (p *profile) complete() bool { return len(p.counts) <= p.room }

func (p *profile) add(cell string) {
	if cell == "" {
		return
	}
	if p.complete() {
		// A cell keeps its whole row in memory, and a map takes the key of its latest assignment.
		n := p.counts[cell]
		if n == 0 || len(p.counts) > fewCells {
			cell = strings.Clone(cell)
		}
		p.counts[cell] = n + 1
	}
	if (p.filled%p.stride == 0 || len(p.sample) == 0) && !sheet.IsBlank(cell) {
		p.keep(cell)
		p.noteOrder(cell)
	} else if len(p.orders) > 0 { // looking is too slow for every cell of every column
		p.noteOrder(cell)
	}
	p.filled++
}

// shrink leaves the profile as if it had had the usual room.
func (p *profile) shrink() {
	if len(p.counts) <= maxSpellings {
		return
	}
	some := make(map[string]int, maxSpellings+1)
	for cell, n := range p.counts {
		if some[cell] = n; len(some) > maxSpellings {
			break
		}
	}
	p.counts, p.room = some, maxSpellings
}

func (p *profile) noteOrder(cell string) {
	if order, matters := sheet.OrderOf(cell); matters || order != "" {
		p.orders[order] = cell
	}
}

func (p *profile) keep(cell string) {
	if len(p.sample) == sampleSize {
		for i := range sampleSize / 2 {
			p.sample[i] = p.sample[2*i]
		}
		p.sample, p.stride = p.sample[:sampleSize/2], p.stride*2
	}
	p.sample = append(p.sample, cell)
}

// share is the part of the sample that passes a test.
func (p *profile) share(test func(cell string) bool) float64 {
	passed := 0
	for _, cell := range p.sample {
		if test(cell) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(p.sample), 1))
}

// outgrows reports whether the column's values, with those known already, are more than a limit.
func (p *profile) outgrows(known []Value, limit int) bool {
	if !p.complete() {
		return true
	}
	keys := map[string]bool{}
	for _, v := range known {
		keys[valueKey(v.spelling())] = true
	}
	for cell := range p.counts {
		keys[valueKey(cell)] = true
	}
	return len(keys) > limit
}

// varied reports whether most cells differ from one another.
func (p *profile) varied() bool { return len(p.counts) > min(p.filled/2, maxSpellings) }

// ticked reports whether the column is a tick box. Where it is otherwise left empty, one cell in a
// thousand may be a slip; next to zeros, a rare 2 is a count.
func (p *profile) ticked() bool {
	ticks, crosses, others := 0, 0, 0
	for cell, n := range p.counts {
		switch value, ok := readTick(cell); {
		case ok && value == 1:
			ticks += n
		case ok:
			crosses += n
		case !sheet.IsBlank(cell):
			others += n
		}
	}
	return others == 0 || crosses == 0 && others*1000 < ticks
}

func readTick(cell string) (value float64, ok bool) {
	cell = strings.ToLower(cell)
	if slices.Contains(vocabulary().Ticks, cell) {
		return 1, true
	}
	return 0, slices.Contains(vocabulary().Crosses, cell)
}
