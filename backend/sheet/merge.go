package sheet

import (
	"slices"
	"sort"
)

// merge is a block of merged cells, ends included. Rows count from 1 and columns from 0.
type merge struct {
	top, bottom, left, right int
	// value is the top left cell, once its row has been read.
	value string
}

// mergesUpTo returns the merges that start in or above a row.
func mergesUpTo(merges []merge, row int) []merge {
	return merges[:sort.Search(len(merges), func(i int) bool { return merges[i].top > row })]
}

// filler copies merged values into the cells that they cover, row after row.
type filler struct {
	waiting, open []merge
	width         int
}

// fillDown moves on to a row, fills the first column of each merge that reaches into it, and returns those columns.
func (f *filler) fillDown(row record) (copied []int) {
	for ; len(f.waiting) > 0 && f.waiting[0].top <= row.number; f.waiting = f.waiting[1:] {
		if m := f.waiting[0]; m.top == row.number && m.left < f.width && row.cells[m.left] != "" {
			m.value = row.cells[m.left]
			f.open = append(f.open, m)
		}
	}
	f.open = slices.DeleteFunc(f.open, func(m merge) bool { return m.bottom < row.number })
	for _, m := range f.open {
		if m.top < row.number {
			row.cells[m.left], copied = m.value, append(copied, m.left)
		}
	}
	return copied
}

// fillAcross fills the other columns of the row that fillDown was given.
func (f *filler) fillAcross(row record) (copied []int) {
	for _, m := range f.open {
		for i := m.left + 1; i <= m.right && i < f.width; i++ {
			row.cells[i], copied = m.value, append(copied, i)
		}
	}
	return copied
}
