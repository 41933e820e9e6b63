package query

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

const secondsPerHour = 3600

// cheapest returns the smallest table that has all that the query reads.
func cheapest(q Query, d *dataset.Dataset, today language.Day) storage {
	n := needs{data: d, rows: d.Time == "" || q.Lists()}
	for _, m := range q.Measures {
		n.measure(m)
	}
	for _, g := range q.Groups {
		n.group(g)
	}
	filters := q.AllFilters()
	if q.Compare != nil {
		sides := q.Sides(d, today)
		filters = append(filters, sides.Current, sides.Base)
	}
	for _, f := range filters {
		n.filter(f)
	}
	return storage{data: d, rollup: n.rollup()}
}

// needs gathers what a query reads.
type needs struct {
	data *dataset.Dataset
	// columns are those that it tells rows apart by, besides the time.
	columns []*dataset.Column
	// day, hour and rows say that it looks within a month, a day or an hour, or at what no rollup keeps.
	day, hour, rows bool
}

// rollup names the table that meets the needs, or is "" if only the rows do.
func (n *needs) rollup() string {
	places, monthly := n.data.Places(), n.monthly()
	switch {
	case n.rows:
		return ""
	case len(n.columns) == 0 && n.hour:
		return n.data.HourlyTable()
	case len(n.columns) == 0:
		return n.data.DailyTable()
	case monthly != "":
		return monthly
	case len(n.columns) == 1 && !n.hour && n.columns[0].Role == dataset.Category && n.columns[0].Rolled:
		return n.data.DailyTableBy(n.columns[0])
	case slices.ContainsFunc(n.columns, func(c *dataset.Column) bool { return !slices.Contains(places, c) }):
		return ""
	case n.hour:
		return n.data.HourlyPlacesTable()
	}
	return n.data.PlacesTable()
}

// monthly names the shortest rollup by month that meets the needs, if there is one.
func (n *needs) monthly() (table string) {
	shortest := math.MaxInt
	for _, m := range n.data.Monthly {
		length, met := 1, 0
		for _, c := range n.data.Columns {
			if !slices.Contains(m.By, c.ID) {
				continue
			}
			if length *= cmp.Or(len(c.Values), dataset.MaxValues); slices.Contains(n.columns, c) {
				met++
			}
		}
		if met == len(n.columns) && length < shortest && !n.day && !n.hour {
			table, shortest = m.Table, length
		}
	}
	return table
}

// values notes that rows must be told apart by a column.
func (n *needs) values(column string) {
	if c := n.data.Column(column); column != n.data.Time && !slices.Contains(n.columns, c) {
		n.columns = append(n.columns, c)
	}
}

// distinct notes that a column's values are counted. A rollup keeps a stake only to its kilometre.
func (n *needs) distinct(column string) {
	n.values(column)
	n.day, n.rows = n.day || column == n.data.Time, n.rows || n.data.Column(column).Role == dataset.Stake
}

func (n *needs) measure(m Measure) {
	switch m.Function {
	case Count:
	case Distinct:
		n.distinct(m.Column)
	default:
		n.rows = n.rows || !n.data.Column(m.Column).Rolled
	}
	if m.Ratio == PerValue {
		n.distinct(m.PerColumn)
	}
}

var monthsOrMore = []Grain{Grain(language.UnitMonth), Grain(language.UnitQuarter), Grain(language.UnitYear)}

func (n *needs) group(g Group) {
	n.values(g.Column)
	n.day = n.day || g.Column == n.data.Time && !slices.Contains(monthsOrMore, g.Grain)
	n.hour = n.hour || g.Grain == Hour
}

func (n *needs) filter(f Filter) {
	column := n.data.Column(f.Column)
	n.values(f.Column)
	for _, h := range f.Hours {
		n.clock(h.From, h.To)
	}
	for _, s := range f.Period {
		if s.Timed() {
			n.clock(s.FromSecond, s.ToSecond)
		}
		n.day = n.day || cutsMonth(s, column)
	}
	n.day = n.day || len(f.Weekdays) > 0 || f.Column == n.data.Time && (len(f.Values) > 0 || f.Range != nil)
	n.rows = n.rows || f.Column == n.data.Time && len(f.Contains) > 0 || column.Role == dataset.Stake && !inKilometres(f.Range)
}

// clock notes that times of day are compared with these seconds.
func (n *needs) clock(from, to int) {
	n.hour, n.rows = true, n.rows || from%secondsPerHour != 0 || to%secondsPerHour != 0
}

// cutsMonth reports whether a period may have some of a month's rows but not all.
func cutsMonth(s language.Span, c *dataset.Column) bool {
	starts := s.From == language.FirstDay || s.From == s.From.Whole(language.UnitMonth).From
	ends := c.Covers == nil || s.To >= c.Covers.To || s.To == s.To.Whole(language.UnitMonth).To
	return !starts || !ends
}

// inKilometres reports whether a range of stakes has whole kilometres for its ends.
func inKilometres(r *Range) bool {
	whole := func(end *float64) bool { return end == nil || *end == math.Trunc(*end) }
	return r != nil && whole(r.Min) && whole(r.Max)
}
