package answer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// RowsBehind returns the query that lists the records behind one figure of a table.
func (w Writer) RowsBehind(q query.Query, row []any, column int) (query.Query, error) {
	figure := column - len(q.Groups)
	if q.Lists() || figure < 0 || figure >= q.Figures() || len(row) < len(q.Groups) {
		return query.Query{}, message.Fail("query.malformed", "column")
	}
	rows := query.Query{Dataset: q.Dataset, Filters: w.filtersBehind(q, row, figure), WithoutRepeats: q.WithoutRepeats}
	if w.Data.Time != "" {
		rows.Order = &query.Order{Column: w.Data.Time, Descending: true}
	}
	return rows, rows.Check(w.Data)
}

func (w Writer) filtersBehind(q query.Query, row []any, figure int) []query.Filter {
	filters, measure := slices.Clone(q.Filters), figure
	var sides query.Sides
	if q.Compare != nil {
		sides, measure = q.Sides(w.Data, w.Today), 0
		filters = sides.With(pick(figure == query.FigureBase, sides.Base, sides.Current))
	}
	for i, g := range q.Groups {
		f := w.groupFilter(g, row[i])
		if stepsInTime(g) && q.Compare != nil && q.Compare.Baseline != query.Named && len(f.Period) == 1 {
			f.Period[0] = f.Period[0].Overlap(sides.Current.Period[0])
			if figure == query.FigureBase {
				f.Period[0] = q.BaseSpan(f.Period[0])
			}
		}
		filters = append(filters, f)
	}
	return append(filters, q.Measures[measure].Where...)
}

// groupFilter is the condition that the rows of one group meet.
func (w Writer) groupFilter(g query.Group, label any) query.Filter {
	f := query.Filter{Column: g.Column}
	text, _ := label.(string)
	n, _ := label.(float64)
	unit, steps := g.Unit()
	switch role := w.Data.Column(g.Column).Role; {
	case label == nil:
		f.Empty = true
	case len(g.Buckets) > 0:
		if at := slices.IndexFunc(g.Buckets, func(b query.Bucket) bool { return b.Label == text }); at >= 0 {
			return g.Buckets[at].Filter
		}
	case steps:
		if span, ok := query.SpanOf(label, unit); ok {
			f.Period = []language.Span{span}
		}
	case g.Grain == query.Hour:
		f.Hours = []language.Hours{{From: int(n) * 3600, To: int(n+1) * 3600}}
	case g.Grain == query.Weekday:
		for day := 1; day <= 7; day++ {
			if name := weekdayName(day); day == int(n) || text == name.Text(message.Chinese) || text == name.Text(message.English) {
				f.Weekdays = []int{day}
			}
		}
	case role == dataset.Measure:
		f.Range = query.Exactly(n)
	case role == dataset.Stake:
		km, _ := strconv.ParseFloat(strings.TrimPrefix(text, "K"), 64)
		f.Range = &query.Range{Min: &km, Max: new(km + 1), StrictMax: true}
	default:
		f.Values = []string{fmt.Sprint(label)}
	}
	return f
}

// AboutLeaders narrows a query to the groups that lead a ranking, and reports whether there are any.
func (w Writer) AboutLeaders(q query.Query, ranking Table) (query.Query, bool) {
	of, rows := ranking.Query, ranking.Rows
	if of.Limit == 0 && of.Standing == nil {
		rows = leaders(rows, 1+of.Order.Figure, of.Order.Descending)
	}
	by := of.Groups[0]
	if of.Dataset != q.Dataset { // only segments are carried from one table to another
		by.Column = w.Data.Field(dataset.FieldSegment).Name
	}
	var clause []query.Filter
	for _, row := range rows {
		f := w.groupFilter(by, row[0])
		if last := len(clause) - 1; last >= 0 && f.Values != nil && clause[last].Values != nil {
			clause[last].Values = append(clause[last].Values, f.Values...)
		} else {
			f.Or = last >= 0
			clause = append(clause, f)
		}
	}
	filters := slices.Clone(q.Filters)
	if at := q.PeriodAt(); at >= 0 && len(clause) == 1 && len(clause[0].Period) == 1 && len(filters[at].Period) == 1 {
		clause[0].Period = []language.Span{clause[0].Period[0].Overlap(filters[at].Period[0])}
		filters = slices.Delete(filters, at, at+1)
	}
	q.Filters = slices.Concat(filters, clause)
	return q, len(clause) > 0
}
