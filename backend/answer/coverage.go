package answer

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

// gapsIn returns the dataset's gaps that could hide rows which meet the filters.
func (w Writer) gapsIn(filters []query.Filter) []dataset.Gap {
	if len(w.Data.Gaps) == 0 {
		return nil
	}
	days := query.Days(filters, w.Data, w.Data.Column(w.Data.Time), w.Today)
	return slices.DeleteFunc(slices.Clone(w.Data.Gaps), func(gap dataset.Gap) bool {
		return !slices.ContainsFunc(days, gap.Span.Has) || leavesOut(filters, gap)
	})
}

// leavesOut reports whether the filters exclude the unit that a gap is of.
func leavesOut(filters []query.Filter, gap dataset.Gap) bool {
	return slices.ContainsFunc(query.Clauses(filters), func(clause []query.Filter) bool {
		f := clause[0]
		return len(clause) == 1 && f.Column == gap.Column && (f.Empty && !f.Not || len(f.Values) > 0 && slices.Contains(f.Values, gap.Value) == f.Not)
	})
}

// inGap reports whether all the rows that the filters ask for are missing on a day.
func (w Writer) inGap(filters []query.Filter, day language.Day) bool {
	return slices.ContainsFunc(w.Data.Gaps, func(gap dataset.Gap) bool {
		return gap.Span.Has(day) && (gap.Column == "" || slices.ContainsFunc(filters, func(f query.Filter) bool {
			return f.Column == gap.Column && !f.Not && slices.Equal(f.Values, []string{gap.Value})
		}))
	})
}

// outside reports whether a period of the filters reaches beyond the days that the data can speak for.
func (w Writer) outside(filters []query.Filter) bool {
	return slices.ContainsFunc(filters, func(f query.Filter) bool {
		if len(f.Period) == 0 || f.Not {
			return false
		}
		named, known := query.Envelope(f.Period), query.Known(w.Data, w.Data.Column(f.Column), w.Today)
		return named.From != language.FirstDay && named.From < known.From || named.To != language.LastDay && min(named.To, w.Today) > known.To || w.uncovered(f)
	})
}

// uncovered reports whether the data can speak for no day of a period.
func (w Writer) uncovered(f query.Filter) bool {
	return len(f.Period) > 0 && query.Envelope(f.Period).Overlap(query.Known(w.Data, w.Data.Column(f.Column), w.Today)).Days() == 0
}

// unreliable reports whether either side of a comparison's row lacks data, so that a fall may be no fall.
// Two units are compared over the same days, however many of them the data covers.
func (w Writer) unreliable(q query.Query, row []any) bool {
	sameDays := q.Compare.Baseline == query.Named && !q.Compare.Current.OnTime() && !q.Compare.Base.OnTime()
	return slices.ContainsFunc([]int{query.FigureCurrent, query.FigureBase}, func(side int) bool {
		filters := w.filtersBehind(q, row, side)
		lacksDays := w.outside(narrowest(filters)) && (!sameDays || w.uncovered(narrowest(filters)[0]))
		return lacksDays || len(w.gapsIn(filters)) > 0
	})
}

// narrowest keeps the last period alone: that of a row's own month, where there is one.
func narrowest(filters []query.Filter) []query.Filter {
	for _, f := range slices.Backward(filters) {
		if len(f.Period) > 0 && !f.Not {
			return []query.Filter{f}
		}
	}
	return nil
}

// withholdChanges takes the percentage out of each row that missing data would distort.
func (w Writer) withholdChanges(q query.Query, rows [][]any) {
	column := len(q.Groups) + query.FigureChange
	for i, row := range rows {
		if row[column] != nil && w.unreliable(q, row) {
			rows[i] = append(slices.Clone(row[:column]), nil)
		}
	}
	if q.Order != nil && q.Order.Figure == query.FigureChange && !q.Within {
		sortByFigure(rows, column, q.Order.Descending)
	}
}
