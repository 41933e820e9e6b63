package query

import (
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// conditions returns one condition for each clause of the filters.
func (c *compiler) conditions(filters []Filter) []string {
	return mapped(Clauses(filters), func(clause []Filter) string { return anyOf(mapped(clause, c.condition)) })
}

func (c *compiler) condition(f Filter) string {
	if f.Not {
		return c.from.untrue(c.test(f))
	}
	return c.test(f)
}

func (c *compiler) test(f Filter) string {
	column := c.data.Column(f.Column)
	switch {
	case f.Empty:
		return c.from.key(column) + " IS NULL"
	case f.Range != nil && column.Role == dataset.Stake:
		return within(c.from.kilometres(column), *f.Range)
	case f.Range != nil:
		return within(c.from.key(column), *f.Range)
	case len(f.Period) > 0:
		return anyOf(mapped(f.Period, func(s language.Span) string { return c.during(column, s) }))
	case len(f.Hours) > 0:
		return anyOf(mapped(f.Hours, func(h language.Hours) string { return c.between(column, h) }))
	case len(f.Weekdays) > 0:
		weekday, _ := c.from.grain(column, Weekday)
		return in(weekday, mapped(f.Weekdays, strconv.Itoa))
	case column.Role == dataset.Category:
		return c.from.oneOf(column, Labels(column, f))
	case len(f.Contains) > 0 || column.Role == dataset.Personal: // a cell may name several people
		return anyOf(mapped(slices.Concat(f.Contains, f.Values), func(text string) string { return c.from.contains(c.from.cell(column), text) }))
	case column.Role == dataset.Identifier:
		return c.from.caseless(c.from.key(column), f.Values)
	}
	return in(c.from.key(column), mapped(f.Values, c.from.literal))
}

// Labels returns the values of a category that a filter's Values or Contains picks.
func Labels(c *dataset.Column, f Filter) []string {
	labels := slices.Clone(f.Values)
	for _, text := range f.Contains {
		for _, v := range c.Values {
			if strings.Contains(language.Fold(v.Label), language.Fold(text)) && !slices.Contains(labels, v.Label) {
				labels = append(labels, v.Label)
			}
		}
	}
	return labels
}

func within(expression string, r Range) string {
	if r.Min != nil && r.Max != nil && !r.StrictMin && !r.StrictMax {
		if *r.Min == *r.Max {
			return expression + " = " + number(*r.Min)
		}
		return expression + " BETWEEN " + number(*r.Min) + " AND " + number(*r.Max)
	}
	var bounds []string
	bound := func(limit *float64, operator string, strict bool) {
		if limit == nil {
			return
		}
		if !strict {
			operator += "="
		}
		bounds = append(bounds, expression+" "+operator+" "+number(*limit))
	}
	bound(r.Min, ">", r.StrictMin)
	bound(r.Max, "<", r.StrictMax)
	return allOf(bounds)
}

func (c *compiler) during(column *dataset.Column, s language.Span) string {
	if s.IsMoment() && s.FromSecond == column.LastSecond { // the latest reading is each detector's own
		s.FromSecond -= column.Round
	}
	parts := []string{c.from.days(column, s.From, s.To)}
	edge := func(day language.Day, operator string, second int) {
		if second != 0 && s.From == s.To {
			parts = append(parts, c.from.clock(column, operator, second))
		} else if second != 0 {
			parts = append(parts, anyOf([]string{"NOT " + c.from.days(column, day, day), c.from.clock(column, operator, second)}))
		}
	}
	edge(s.From, ">=", s.FromSecond)
	edge(s.To, "<", s.ToSecond)
	return allOf(parts)
}

func (c *compiler) between(column *dataset.Column, h language.Hours) string {
	ends := []string{c.from.clock(column, ">=", h.From), c.from.clock(column, "<", h.To)}
	if h.From >= h.To {
		return anyOf(ends)
	}
	return allOf(ends)
}
