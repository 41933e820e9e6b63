package query

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

const secondsPerHour = 3600

// cheapest returns the smallest table that has all that the query reads.
func cheapest(q Query, d *dataset.Dataset) storage {
	n := needs{data: d, rows: d.Time == "" || q.Lists()}
	for _, m := range q.Measures {
		n.measure(m)
	}
	for _, g := range q.Groups {
		n.group(g)
	}
	for _, f := range q.AllFilters() {
		n.filter(f)
	}
	if n.rows {
		return storage{data: d}
	}
	if n.rollup == "" {
		n.rollup = d.DailyTable()
	}
	return storage{data: d, rollup: n.rollup}
}

// needs gathers what a query reads: one rollup beyond the day, or else the rows.
type needs struct {
	data   *dataset.Dataset
	rollup string
	rows   bool
}

func (n *needs) table(rollup string) {
	n.rows = n.rows || n.rollup != "" && n.rollup != rollup
	n.rollup = rollup
}

// values notes that rows must be told apart by a column.
func (n *needs) values(column string) {
	switch c := n.data.Column(column); {
	case column == n.data.Time:
	case c.Role == dataset.Category && c.Rolled:
		n.table(n.data.DailyTableBy(c))
	default:
		n.rows = true
	}
}

func (n *needs) measure(m Measure) {
	switch m.Function {
	case Count:
	case Distinct:
		n.values(m.Column)
	default:
		n.rows = n.rows || !n.data.Column(m.Column).Rolled
	}
	if m.Ratio == PerValue {
		n.values(m.PerColumn)
	}
}

func (n *needs) group(g Group) {
	n.values(g.Column)
	if g.Grain == Hour {
		n.table(n.data.HourlyTable())
	}
}

func (n *needs) filter(f Filter) {
	n.values(f.Column)
	for _, h := range f.Hours {
		n.table(n.data.HourlyTable())
		n.rows = n.rows || h.From%secondsPerHour != 0 || h.To%secondsPerHour != 0
	}
	searchesTime := f.Column == n.data.Time && len(f.Contains) > 0
	n.rows = n.rows || searchesTime || slices.ContainsFunc(f.Period, language.Span.Timed)
}
