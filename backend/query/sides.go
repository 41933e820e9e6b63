package query

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// Sides are the two sets of rows that a comparison sets against each other.
type Sides struct {
	// Shared are the filters that hold on both sides.
	Shared        []Filter
	Current, Base Filter
	// Cut is true if the current period is unfinished, so that both stop at the same point.
	Cut bool
}

// With returns the filters of one side.
func (s Sides) With(side Filter) []Filter { return append(slices.Clone(s.Shared), side) }

// Sides works out a comparison's periods. The query has passed Check.
func (q Query) Sides(d *dataset.Dataset, today language.Day) Sides {
	if q.Compare.Baseline == Named {
		return namedSides(q, d, today)
	}
	at := q.PeriodAt()
	column, span := d.Column(q.Filters[at].Column), q.Filters[at].Period[0]
	if span.From == language.FirstDay && column.Covers != nil {
		span.From = column.Covers.From
	}
	steps, unit := q.stepBack(span)
	current := finished(span, Known(d, column, today), today)
	return Sides{
		Shared:  slices.Delete(slices.Clone(q.Filters), at, at+1),
		Current: Filter{Column: column.Name, Period: []language.Span{current}},
		Base:    Filter{Column: column.Name, Period: []language.Span{back(current, steps, unit)}},
		Cut:     current != span,
	}
}

// namedSides cuts two periods of the same length, such as this month and last, like for like.
func namedSides(q Query, d *dataset.Dataset, today language.Day) Sides {
	sides := Sides{Shared: q.Filters, Current: *q.Compare.Current, Base: *q.Compare.Base}
	if len(sides.Current.Period) != 1 || len(sides.Base.Period) != 1 {
		return sides
	}
	span, base := sides.Current.Period[0], sides.Base.Period[0]
	current := finished(span, Known(d, d.Column(sides.Current.Column), today), today)
	steps, unit := int(span.From-base.From), language.UnitDay
	if WholeMonths(span) > 0 {
		steps, unit = monthsBetween(base.From, span.From), language.UnitMonth
	}
	if current != span && back(span, steps, unit) == base {
		sides.Current.Period, sides.Base.Period = []language.Span{current}, []language.Span{back(current, steps, unit)}
		sides.Cut = true
	}
	return sides
}

// stepBack says how far before the period its baseline lies.
func (q Query) stepBack(span language.Span) (int, language.Unit) {
	if q.Compare.Baseline == YearBefore {
		return 1, language.UnitYear
	}
	for _, g := range q.Groups {
		if unit, ok := g.Unit(); ok {
			return 1, unit
		}
	}
	if months := WholeMonths(span); months > 0 {
		return months, language.UnitMonth
	}
	if span.Timed() && span.ToSecond != 0 && span.ToSecond <= span.FromSecond {
		return span.Days() - 1, language.UnitDay // one night touches two days
	}
	return span.Days(), language.UnitDay
}

// finished returns the part of a period that has happened and that the data has reached.
func finished(span, known language.Span, today language.Day) language.Span {
	if end := min(known.To, today); span.From <= end && end < span.To {
		span.To, span.ToSecond = end, 0
	}
	return span
}

func back(span language.Span, steps int, unit language.Unit) language.Span {
	byMonths := unit != language.UnitDay && unit != language.UnitWeek
	endsMonth := span.To == span.To.Whole(language.UnitMonth).To && span.From != span.To
	span.From, span.To = span.From.Add(-steps, unit), span.To.Add(-steps, unit)
	if byMonths && endsMonth {
		span.To = span.To.Whole(language.UnitMonth).To
	}
	return span
}

// WholeMonths returns how many months the span is, or 0 if it starts or ends within one.
func WholeMonths(span language.Span) int {
	if span.Timed() || span.From != span.From.Whole(language.UnitMonth).From || span.To != span.To.Whole(language.UnitMonth).To {
		return 0
	}
	return monthsBetween(span.From, span.To) + 1
}

func monthsBetween(from, to language.Day) int {
	a, b := from.Month(), to.Month()
	return (b/100-a/100)*12 + b%100 - a%100
}

// BaseSpan returns the days that a calendar group's days are compared with.
func (q Query) BaseSpan(current language.Span) language.Span {
	steps, unit := q.stepBack(current)
	return back(current, steps, unit)
}
