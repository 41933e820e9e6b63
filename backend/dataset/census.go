package dataset

import (
	"maps"
	"slices"

	"luzheng/backend/language"
)

// Census is what aggregates say of some of a warehouse's rows.
type Census struct {
	Rows       int `json:"rows"`
	SharedKeys int `json:"shared_keys,omitempty"`
	// Columns are by name.
	Columns map[string]Count `json:"columns,omitempty"`
	// Days has, for each cell of the Reporter, the runs of days on which it has rows. Rows without one are under "".
	Days map[string][]language.Span `json:"days,omitempty"`
}

// Count is a column's part of a census.
type Count struct {
	// Filled counts the cells that are not empty, and Read those of them that are what the role needs.
	Filled int `json:"filled,omitempty"`
	Read   int `json:"read,omitempty"`
	// Clocked counts the times that show a time of day. First and Last are seconds since 1970, on the local clock.
	Clocked int   `json:"clocked,omitempty"`
	First   int64 `json:"first,omitempty"`
	Last    int64 `json:"last,omitempty"`
	// Of a measure, Larger counts the values over 1, Fractions the other positive ones, and Ticks the zeros and ones.
	Larger    int `json:"larger,omitempty"`
	Fractions int `json:"fractions,omitempty"`
	Ticks     int `json:"ticks,omitempty"`
	// Cells counts the rows of each cell of a category, unless it has Outgrown its limit.
	Cells    map[string]int `json:"cells,omitempty"`
	Outgrown bool           `json:"outgrown,omitempty"`
}

// With returns the census of the rows of both, which have no day in common.
func (c Census) With(other Census) Census {
	sum := Census{Rows: c.Rows + other.Rows, SharedKeys: c.SharedKeys + other.SharedKeys}
	for _, part := range []Census{c, other} {
		for name, count := range part.Columns {
			put(&sum.Columns, name, sum.Columns[name].with(count))
		}
		for cell, runs := range part.Days {
			put(&sum.Days, cell, joined(slices.Concat(sum.Days[cell], runs)))
		}
	}
	return sum
}

func (c Count) with(other Count) Count {
	if c.Read == 0 {
		c.First, c.Last = other.First, other.Last
	} else if other.Read > 0 {
		c.First, c.Last = min(c.First, other.First), max(c.Last, other.Last)
	}
	c.Filled, c.Read, c.Clocked = c.Filled+other.Filled, c.Read+other.Read, c.Clocked+other.Clocked
	c.Larger, c.Fractions, c.Ticks = c.Larger+other.Larger, c.Fractions+other.Fractions, c.Ticks+other.Ticks
	c.Cells, c.Outgrown = maps.Clone(c.Cells), c.Outgrown || other.Outgrown
	for cell, rows := range other.Cells {
		put(&c.Cells, cell, c.Cells[cell]+rows)
	}
	return c
}

// Forget takes out the days before a moment of the dating column, whose rows the warehouse has dropped. The counts stay.
func (c *Census) Forget(dating string, first int64, day language.Day) {
	count := c.Columns[dating]
	count.First = first
	put(&c.Columns, dating, count)
	for cell, runs := range c.Days {
		if runs = slices.DeleteFunc(runs, func(run language.Span) bool { return run.To < day }); len(runs) > 0 {
			runs[0].From = max(runs[0].From, day)
		}
		c.Days[cell] = runs
	}
}

// joined puts runs of days in order, and makes one of those that touch.
func joined(runs []language.Span) (all []language.Span) {
	slices.SortFunc(runs, func(a, b language.Span) int { return int(a.From - b.From) })
	for _, run := range runs {
		if last := len(all) - 1; last >= 0 && run.From <= all[last].To+1 {
			all[last].To = max(all[last].To, run.To)
		} else {
			all = append(all, run)
		}
	}
	return all
}

// DaysIn lists the days of some runs.
func DaysIn(runs []language.Span) (days []language.Day) {
	for _, run := range runs {
		for day := run.From; day <= run.To; day++ {
			days = append(days, day)
		}
	}
	return days
}

// RunsOf returns days as runs, in order.
func RunsOf(days []language.Day) []language.Span {
	runs := make([]language.Span, len(days))
	for i, day := range days {
		runs[i] = language.Span{From: day, To: day}
	}
	return joined(runs)
}
