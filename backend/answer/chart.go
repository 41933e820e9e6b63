package answer

import (
	"slices"

	"luzheng/backend/query"
)

const (
	mostSlices  = 6
	mostColumns = 12 // more points in time read better as a line
	mostSeries  = 12
)

// chartFor picks the chart that fits a result, or none where a table says it as well.
func chartFor(q query.Query, t Table) *Chart {
	first := len(q.Groups)
	switch {
	case first == 0 && q.Compare != nil && t.Rows[0][query.FigureChange] != nil:
		return &Chart{Kind: Columns, Values: []int{query.FigureBase, query.FigureCurrent}}
	case first == 0 || len(t.Rows) < 2 || q.Standing != nil:
		return nil
	}
	c := &Chart{Kind: Bars, Label: new(0), Values: []int{first}}
	if q.Order != nil {
		c.Values[0] += q.Order.Figure
		if !q.Within {
			c.Leaders = len(leaders(t.Rows, c.Values[0], q.Order.Descending))
		}
	} else if at := slices.IndexFunc(q.Measures, func(m query.Measure) bool { return m.Ratio == query.Rate || m.Ratio == query.Share }); at >= 0 && q.Compare == nil {
		c.Values[0] += at
	} else if q.Compare != nil {
		c.Values = []int{first + query.FigureBase, first + query.FigureCurrent}
	}
	if first == 2 {
		return withSeries(c, q, t)
	}
	shares := slices.ContainsFunc(q.Measures, func(m query.Measure) bool { return m.Ratio == query.Share })
	whole := q.Limit == 0 && len(q.Thresholds) == 0
	switch g := q.Groups[0]; {
	case q.Order != nil:
	case stepsInTime(g) && len(t.Rows) > mostColumns:
		c.Kind = Line
	case g.Grain != "":
		c.Kind = Columns
	case shares && whole && len(t.Rows) <= mostSlices:
		c.Kind = Pie
	}
	return c
}

// withSeries puts time along the axis if there is any, and the other group into series.
func withSeries(c *Chart, q query.Query, t Table) *Chart {
	label, series := 0, 1
	if q.Groups[1].Grain != "" && q.Groups[0].Grain == "" {
		label, series = 1, 0
	}
	names := map[any]bool{}
	for _, row := range t.Rows {
		names[row[series]] = true
	}
	if len(names) > mostSeries || len(c.Values) > 1 {
		return nil
	}
	c.Label, c.Series, c.Leaders = &label, &series, 0
	c.Stacked = q.Compare == nil && q.Measures[c.Values[0]-len(q.Groups)].Adds()
	if q.Groups[label].Grain != "" && q.Order == nil {
		c.Kind, c.Stacked = Line, false
	}
	return c
}
