package dataset

import (
	"slices"
	"strings"

	"luzheng/backend/sheet"
)

// profile is what one reading of a whole file shows of a column.
type profile struct {
	filled int
	// counts has each different cell, until there are too many for a category. If all is set it has them all.
	counts map[string]int
	all    bool
	// sample is spread evenly over the file: every stride-th cell that holds a value.
	sample []string
	stride int
	// orders has a date that proves each order and, under no order, one that could be read both ways.
	orders map[sheet.DateOrder]string
}

const (
	sampleSize = 512
	// maxSpellings leaves room for one value to be typed in several ways.
	maxSpellings = 4 * MaxValues
)

func newProfile(all bool) *profile {
	return &profile{counts: map[string]int{}, all: all, stride: 1, orders: map[sheet.DateOrder]string{}}
}

func (p *profile) add(cell string) {
	if cell == "" {
		return
	}
	if p.all || len(p.counts) <= maxSpellings {
		n := p.counts[cell]
		if n == 0 {
			cell = strings.Clone(cell) // or it would keep its whole row in memory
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

// outgrows reports whether the column's values, with those known already, are too many for a category.
func (p *profile) outgrows(known []Value) bool {
	if len(p.counts) > maxSpellings {
		return true
	}
	keys := map[string]bool{}
	for _, v := range known {
		keys[valueKey(v.spelling())] = true
	}
	for cell := range p.counts {
		keys[valueKey(cell)] = true
	}
	return len(keys) > MaxValues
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
