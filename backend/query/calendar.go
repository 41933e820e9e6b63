package query

import (
	"fmt"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// quietRows is how many rows may fail to appear by chance. A ledger with a row every other day that
// ends on 28 June still covers June; one with fifty a day does not.
const quietRows = 5

// Known returns the days that a time column can speak for: from its first row to its last, and a
// little beyond where rows are too sparse for their absence to mean anything.
func Known(d *dataset.Dataset, c *dataset.Column, today language.Day) language.Span {
	if c.Covers == nil {
		return language.Span{From: today, To: today - 1}
	}
	slack := language.Day(quietRows * c.Covers.Days() / max(d.Rows-c.Empty, 1))
	return language.Span{From: c.Covers.From - slack, To: max(min(c.Covers.To+slack, today), c.Covers.To)}
}

// Days returns the known days on which a row could meet the filters.
func Days(filters []Filter, d *dataset.Dataset, c *dataset.Column, today language.Day) []language.Day {
	span := Known(d, c, today)
	if c.Covers == nil {
		return nil
	}
	from, to := c.Covers.From, c.Covers.To // where the question names no end, the rows do
	if at := (Query{Filters: filters}).PeriodAt(); at >= 0 && filters[at].Column == c.Name {
		named := Envelope(filters[at].Period)
		if named.From != language.FirstDay {
			from = named.From
		}
		if named.To != language.LastDay {
			to = named.To
		}
	}
	span = span.Overlap(language.Span{From: from, To: to})
	clauses := Clauses(filters)
	var days []language.Day
	for day := span.From; day <= span.To; day++ {
		excluded := slices.ContainsFunc(clauses, func(clause []Filter) bool {
			return !slices.ContainsFunc(clause, func(f Filter) bool { return f.admits(c, day) })
		})
		if !excluded {
			days = append(days, day)
		}
	}
	return days
}

func (f Filter) admits(c *dataset.Column, day language.Day) bool {
	switch {
	case f.Column != c.Name:
		return true
	case len(f.Period) > 0:
		return f.Not != slices.ContainsFunc(f.Period, func(s language.Span) bool { return s.Has(day) && !(f.Not && s.Timed()) })
	case len(f.Weekdays) > 0:
		return f.Not != slices.Contains(f.Weekdays, day.Weekday())
	}
	return true
}

// Envelope returns the days from the first of the spans to the last.
func Envelope(spans []language.Span) language.Span {
	whole := language.Span{From: language.LastDay, To: language.FirstDay}
	for _, s := range spans {
		whole.From, whole.To = min(whole.From, s.From), max(whole.To, s.To)
	}
	return whole
}

// Label returns the label that a result gives to the day's group: a string, or a number for a year
// or a weekday.
func (g Grain) Label(day language.Day) any {
	year, month, _ := day.Time().Date()
	switch g {
	case Weekday:
		return float64(day.Weekday())
	case Grain(language.UnitYear):
		return float64(year)
	case Grain(language.UnitQuarter):
		return fmt.Sprintf("%04d-Q%d", year, (month+2)/3)
	case Grain(language.UnitMonth):
		return fmt.Sprintf("%04d-%02d", year, int(month))
	}
	return day.Whole(language.Unit(g)).From.String()
}

// SpanOf returns the days behind the label of a calendar group.
func SpanOf(label any, unit language.Unit) (language.Span, bool) {
	year, month, day := 0, 1, 1
	text := fmt.Sprint(label)
	if read, _ := fmt.Sscanf(text, "%4d-Q%d", &year, &month); read == 2 {
		month = month*3 - 2
	} else if read, _ = fmt.Sscanf(text, "%4d-%d-%d", &year, &month, &day); read == 0 {
		return language.Span{}, false
	}
	return language.Date(year, 1, day).Add(month-1, language.UnitMonth).Whole(unit), true
}

// CountUnits returns how many different weeks, months or other units the days, in order, lie in.
func CountUnits(days []language.Day, unit language.Unit) int {
	count, end := 0, language.FirstDay
	for _, day := range days {
		if day > end {
			count, end = count+1, day.Whole(unit).To
		}
	}
	return count
}
