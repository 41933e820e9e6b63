package query

import (
	"fmt"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/warehouse"
)

// remote is a table in a warehouse, and its dialect. The SQL that is shown of it is the SQL that runs.
type remote struct{ warehouse.Table }

func (r remote) table() string { return r.From() }

func (remote) standing(bool) []string { return nil }

func (r remote) everything() (columns, alias string) {
	return commas(mapped(r.Readable(), r.Raw)), " " + warehouse.Alias
}

// distinguishing starts with the time, so that an index gives the first page without a sort of all the rows.
func (r remote) distinguishing() (terms []string) {
	names := slices.Concat([]string{r.Time}, r.Key, mapped(r.Readable(), func(c *dataset.Column) string { return c.Name }))
	for i, name := range names {
		if c := r.Column(name); c != nil && !c.Withheld && slices.Index(names, name) == i {
			terms = append(terms, r.sortKeys(c)[0])
		}
	}
	return terms
}

func (r remote) cell(c *dataset.Column) string { return r.Cell(c) }

func (r remote) key(c *dataset.Column) string {
	if c.Role == dataset.Time {
		return r.Local(c)
	}
	return r.Cell(c)
}

func (r remote) sortKeys(c *dataset.Column) []string {
	switch {
	case c.Role == dataset.Time && c.SQL.Type.IsTime():
		return []string{r.Raw(c)}
	case c.Role == dataset.Stake:
		return []string{r.Kilometres(c)}
	case c.Role == dataset.Time, c.Role == dataset.Measure:
		return []string{r.key(c)}
	}
	return []string{r.Bytewise(r.Cell(c))}
}

func (r remote) oneOf(c *dataset.Column, labels []string) string { return r.OneOf(c, labels) }

func (r remote) kilometres(c *dataset.Column) string { return r.Kilometres(c) }

func (r remote) days(c *dataset.Column, from, to language.Day) string { return r.Days(c, from, to) }

func (r remote) clock(c *dataset.Column, operator string, second int) string {
	return r.Clock(c, operator, second)
}

func (r remote) grain(c *dataset.Column, g Grain) (key, label string) {
	asText := func(value string) string { return warehouse.Cast(value, warehouse.Varchar) }
	start := warehouse.Cast("date_trunc('"+string(g)+"', "+r.Local(c)+")", warehouse.Date)
	switch g {
	case Hour:
		key = r.Part("hour", r.Clocked(c))
	case Weekday:
		key = r.Weekday(r.Local(c))
	case Grain(language.UnitYear):
		key = r.Part("year", r.Local(c))
	case Grain(language.UnitQuarter):
		return start, asText(r.Part("year", start)) + " || '-Q' || " + asText(r.Part("quarter", start))
	case Grain(language.UnitMonth):
		return start, "substr(" + asText(start) + ", 1, 7)"
	case Grain(language.UnitDay):
		start = warehouse.Cast(r.Local(c), warehouse.Date)
		fallthrough
	default:
		return start, asText(start)
	}
	return key, key
}

func (r remote) aggregate(f Function, c *dataset.Column, suffix string) string {
	switch f {
	case Count:
		return rowAggregate(f, "", suffix)
	case Sum:
		return warehouse.Cast("coalesce(sum("+r.Amount(c)+")"+suffix+", 0)", warehouse.Double)
	case Average: // Trino's own mean of decimals is rounded to their scale
		return "(" + r.aggregate(Sum, c, suffix) + " / nullif(count(" + r.Amount(c) + ")" + suffix + ", 0))"
	}
	return warehouse.Cast(rowAggregate(f, r.Amount(c), suffix), warehouse.Double)
}

func (r remote) literal(text string) string { return r.Literal(text) }

func (remote) quotient(times int, dividend, divisor string) string {
	return fmt.Sprintf("%d * %s / nullif(%s, 0)", times, warehouse.Cast(dividend, warehouse.Double), divisor)
}

func (r remote) rounded(figure string) string { return r.Rounded(figure) }

func (remote) floor(number string) string { return warehouse.Cast("floor("+number+")", "integer") }

func (remote) untrue(condition string) string { return "NOT coalesce(" + condition + ", FALSE)" }

func (r remote) lowered(text string) string { return "lower(" + r.Literal(text) + ")" }

func (r remote) contains(cell, text string) string {
	return "strpos(lower(" + warehouse.Cast(cell, warehouse.Varchar) + "), " + r.lowered(text) + ") > 0"
}

func (r remote) caseless(cell string, texts []string) string {
	return in("lower("+cell+")", mapped(texts, r.lowered))
}

func (r remote) bytewise(text string) string { return r.Bytewise(text) }

func (remote) rising(term string) string { return term + " NULLS FIRST" }

func (remote) falling(term string) string { return term + " DESC NULLS LAST" }

func (remote) page(limit, offset int) string {
	if offset > 0 {
		return fmt.Sprintf("\nOFFSET %d LIMIT %d", offset, limit)
	}
	return fmt.Sprintf("\nLIMIT %d", limit)
}

func (remote) later(date string, count int, unit language.Unit) string {
	moved := fmt.Sprintf("%s + INTERVAL '%d' %s", warehouse.Cast(date, warehouse.Date), count, unit)
	return warehouse.Cast(warehouse.Cast(moved, warehouse.Date), warehouse.Varchar)
}
