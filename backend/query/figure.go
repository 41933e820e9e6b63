package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// figure is the expression of one measure. Of the query's filters, those in scope are not in the
// WHERE clause and have to be applied here.
func (c *compiler) figure(m Measure, filters, scope []Filter, keys []string) string {
	value := c.aggregate(m.Function, m.Column, slices.Concat(scope, standalone(m.Where)))
	switch m.Ratio {
	case Share:
		return c.from.quotient(100, value, "sum("+value+") OVER ()")
	case ShareWithin:
		return c.from.quotient(100, value, "sum("+value+") OVER (PARTITION BY "+keys[0]+")")
	case Rate:
		return c.from.quotient(100, value, c.aggregate(m.Function, m.Column, scope))
	case PerValue:
		return c.from.quotient(1, value, c.aggregate(Distinct, m.PerColumn, scope))
	case PerUnit:
		return c.from.quotient(1, value, c.units(m, filters))
	}
	return value
}

func (c *compiler) aggregate(f Function, columnName string, where []Filter) string {
	suffix := ""
	if len(where) > 0 {
		suffix = " FILTER (WHERE " + allOf(c.conditions(where)) + ")"
	}
	column := c.data.Column(columnName)
	if f != Distinct {
		return c.from.aggregate(f, column, suffix)
	}
	key := c.from.key(column)
	if column.Role == dataset.Time {
		key, _ = c.from.grain(column, Grain(language.UnitDay))
	}
	return "count(DISTINCT " + key + ")" + suffix
}

// units is the number of days, or other units, that an average over time divides by. Days without
// rows count too, so it comes from the calendar and not from the rows.
func (c *compiler) units(m Measure, filters []Filter) string {
	column := c.TimeColumn(c.data)
	filters = slices.Concat(filters, standalone(m.Where))
	count := func(days []language.Day) string { return strconv.Itoa(CountUnits(days, m.PerUnit)) }
	days := Days(filters, c.data, column, c.today)
	at := slices.IndexFunc(c.Groups, func(g Group) bool { return g.Column == column.Name && g.Grain != Hour })
	if at < 0 || len(days) == 0 {
		return count(days)
	}
	group := c.Groups[at]
	var branches []string
	for _, b := range group.Buckets {
		branches = append(branches, "WHEN "+c.from.literal(b.Label)+" THEN "+count(Days(append(slices.Clone(filters), b.Filter), c.data, column, c.today)))
	}
	if group.Grain != "" {
		byLabel := map[string][]language.Day{}
		for _, day := range days {
			label := labelLiteral(group.Grain.Label(day))
			byLabel[label] = append(byLabel[label], day)
		}
		for label, days := range byLabel {
			branches = append(branches, "WHEN "+label+" THEN "+count(days))
		}
		slices.Sort(branches)
	}
	_, label := c.group(group)
	return "CASE " + label + " " + strings.Join(branches, " ") + " END"
}

func labelLiteral(label any) string {
	if text, ok := label.(string); ok {
		return literal(text)
	}
	return fmt.Sprint(label)
}

// TimeColumn returns the time that the query is about: that of its period or its groups, or else the
// dataset's own. It is nil if there is none.
func (q Query) TimeColumn(d *dataset.Dataset) *dataset.Column {
	for _, f := range q.AllFilters() {
		if len(f.Period) > 0 {
			return d.Column(f.Column)
		}
	}
	for _, g := range q.Groups {
		if g.Grain != "" {
			return d.Column(g.Column)
		}
	}
	return d.Column(d.Time)
}
