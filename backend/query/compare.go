package query

import (
	"fmt"
	"slices"

	"luzheng/backend/language"
)

// compared computes the measure on each side, and sets the two next to each other group by group.
func (c *compiler) compared() string {
	sides := c.Sides(c.data, c.today)
	current := c.steps.add("this_side", c.grouped(sides.With(sides.Current), []string{"_value"}, "1 AS _current"))
	base := c.steps.add("other_side", c.grouped(sides.With(sides.Base), []string{"_value"}, "0 AS _current"))

	value, moved, having := c.figures[FigureCurrent], slices.Clone(c.labels), ""
	for i, g := range c.Groups {
		if unit, ok := g.Unit(); ok && c.Compare.Baseline != Named {
			moved[i] = c.forward(c.labels[i], unit)
			if unit == language.UnitDay && c.Compare.Baseline == YearBefore {
				having = fmt.Sprintf("\nHAVING date(%[1]s, '+0 days') = %[1]s", c.labels[i]) // last year's 29 February has no partner
			}
		}
	}
	both := c.steps.add("both_sides", fmt.Sprintf("SELECT * FROM %s\nUNION ALL\nSELECT %s FROM %s", current, commas(append(moved, "_value", "_current")), base))

	pick := "max"
	if c.Measures[0].Adds() {
		pick = "total" // a side without the group has 0 of it
	}
	columns := append(slices.Clone(c.labels),
		fmt.Sprintf("%s(_value) FILTER (WHERE _current) AS %s", pick, value),
		fmt.Sprintf("%s(_value) FILTER (WHERE NOT _current) AS %s", pick, c.figures[FigureBase]))
	paired := c.steps.add("paired", "SELECT "+commas(columns)+"\nFROM "+both+clause("GROUP BY", ", ", c.labels)+having)

	return fmt.Sprintf("SELECT *, %[1]s - %[2]s AS %[3]s, 100.0 * (%[1]s - %[2]s) / abs(%[2]s) AS %[4]s\nFROM %[5]s",
		value, c.figures[FigureBase], c.figures[FigureDifference], c.figures[FigureChange], paired)
}

// forward turns the label of a baseline's month, or other unit, into that of the one compared with it.
func (c *compiler) forward(label string, unit language.Unit) string {
	switch {
	case unit == language.UnitYear:
		return label + " + 1"
	case c.Compare.Baseline == YearBefore:
		return fmt.Sprintf("(substr(%[1]s, 1, 4) + 1) || substr(%[1]s, 5)", label)
	case unit == language.UnitQuarter:
		return fmt.Sprintf("(substr(%[1]s, 1, 4) + substr(%[1]s, 7) / 4) || '-Q' || (substr(%[1]s, 7) %% 4 + 1)", label)
	case unit == language.UnitMonth:
		return "strftime('%Y-%m', " + label + " || '-01', '+1 month')"
	case unit == language.UnitWeek:
		return "date(" + label + ", '+7 days')"
	}
	return "date(" + label + ", '+1 day')"
}
