package dataset

import (
	"maps"
	"math"
	"slices"
)

// tally adds up rows by group, for a rollup.
type tally struct {
	// by and measures are places in a row that is read.
	by, measures []int
	groups       map[group]*sums
}

// A group has the values that a rollup is by, each as an integer.
type group [4]int64

type sums struct {
	// values are the group's, as they were read.
	values   []any
	rows     int64
	measures []sum
}

// sum carries the rounding error of its total along, as SQLite's does.
type sum struct {
	count                  int64
	total, error, min, max float64
}

func (s *sum) add(v float64) {
	if s.count++; s.count == 1 {
		s.min, s.max = v, v
	}
	total := s.total + v
	if math.Abs(s.total) >= math.Abs(v) {
		s.error += s.total - total + v
	} else {
		s.error += v - total + s.total
	}
	s.total, s.min, s.max = total, min(s.min, v), max(s.max, v)
}

func (t *tally) count(row []any) {
	var g group
	for i, at := range t.by {
		switch v := row[at].(type) {
		case int64:
			g[i] = v
		case float64:
			g[i] = int64(math.Float64bits(v))
		default:
			g[i] = -1 // no stake, and as a float's bits no number
		}
	}
	s := t.groups[g]
	if s == nil {
		s = &sums{measures: make([]sum, len(t.measures))}
		for _, at := range t.by {
			s.values = append(s.values, row[at])
		}
		t.groups[g] = s
	}
	s.rows++
	for i, at := range t.measures {
		if v, ok := row[at].(float64); ok {
			s.measures[i].add(v)
		}
	}
}

// take returns the groups' sums in order, and begins afresh.
func (t *tally) take() []*sums {
	taken := make([]*sums, 0, len(t.groups))
	for _, g := range slices.SortedFunc(maps.Keys(t.groups), func(a, b group) int { return slices.Compare(a[:], b[:]) }) {
		taken = append(taken, t.groups[g])
	}
	clear(t.groups)
	return taken
}

// appendTo adds the number of rows, and then each measure's count, sum, least and greatest.
func (s *sums) appendTo(row []any) []any {
	row = append(row, s.rows)
	for _, m := range s.measures {
		if m.count == 0 {
			row = append(row, m.count, nil, nil, nil)
		} else {
			row = append(row, m.count, m.total+m.error, m.min, m.max)
		}
	}
	return row
}
