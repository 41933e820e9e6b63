package answer

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/query"
)

// fillsTimes reports whether the days, months or hours that have no rows belong in the table, as zeros.
func fillsTimes(q query.Query) bool {
	return len(q.Groups) == 1 && q.Groups[0].Grain != "" && q.Compare == nil && q.Limit == 0 && q.Standing == nil && len(q.Thresholds) == 0 && q.Measures[0].Adds()
}

// quietTimes returns the labels of the known days, or other units of the group, that the rows lack.
func (w Writer) quietTimes(q query.Query, rows [][]any) []any {
	g := q.Groups[0]
	present := map[any]bool{}
	for _, row := range rows {
		present[row[0]] = true
	}
	var quiet []any
	consider := func(label any) {
		if !present[label] {
			present[label], quiet = true, append(quiet, label)
		}
	}
	days := query.Days(q.Filters, w.Data, w.Data.Column(g.Column), w.Today)
	timed := func(f query.Filter) bool { return len(f.Hours) > 0 || len(f.Period) > 0 && f.Period[0].Timed() }
	if g.Grain == query.Hour {
		for hour := 0; hour < 24 && len(days) > 0 && !slices.ContainsFunc(q.Filters, timed); hour++ {
			consider(float64(hour))
		}
		return quiet
	}
	for _, day := range days {
		if !w.inGap(q.Filters, day) { // a day that is missing is not a day with none
			consider(g.Grain.Label(day))
		}
	}
	return quiet
}

// Unthresholded returns a query less its thresholds, if a time with no rows would pass them, as in 哪天没有超限案件.
// Only its result tells such a time from one that the thresholds left out.
func (w Writer) Unthresholded(q query.Query) (all query.Query, needed bool) {
	all = q
	all.Thresholds, all.Tally = nil, false
	if len(q.Thresholds) == 0 || !fillsTimes(all) || !q.SeeksZero() || w.Data.Kind == dataset.TrafficMetrics {
		return all, false
	}
	return all, !slices.ContainsFunc(q.Thresholds, func(t query.Threshold) bool { return !q.Measures[t.Figure].Adds() })
}

func (w Writer) withQuietTimes(q query.Query, rows [][]any) [][]any {
	if !fillsTimes(q) || len(rows) == 0 || w.Data.Kind == dataset.TrafficMetrics { // an hour with no readings had some traffic
		return rows
	}
	return withZeros(q, rows, w.quietTimes(q, rows))
}

// withZeros adds a row for each of some times, in the query's order.
func withZeros(q query.Query, rows [][]any, quiet []any) [][]any {
	if len(quiet) == 0 || len(rows)+len(quiet) > query.MaxGroups {
		return rows
	}
	for _, label := range quiet {
		row := []any{label}
		for _, m := range q.Measures {
			row = append(row, pick[any](m.Adds() || m.Ratio == query.Share || m.Function == query.Distinct, 0.0, nil))
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b []any) int { return compareCells(a[0], b[0]) })
	if q.Order != nil {
		sortByFigure(rows, 1+q.Order.Figure, q.Order.Descending)
	}
	return rows
}
