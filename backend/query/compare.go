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

	value, moved, paired := c.figures[FigureCurrent], slices.Clone(c.labels), []string{}
	for i, g := range c.Groups {
		if unit, ok := g.Unit(); ok && c.Compare.Baseline != Named {
			moved[i] = c.forward(c.labels[i], unit)
			if unit == language.UnitDay && c.Compare.Baseline == YearBefore {
				paired = append(paired, "substr("+c.labels[i]+", 6) <> '02-29'") // last year's 29 February has no partner
			}
		}
	}
	both := c.steps.add("both_sides", fmt.Sprintf("SELECT * FROM %s\nUNION ALL\nSELECT %s FROM %s%s",
		current, commas(append(moved, "_value", "_current")), base, whereClause(paired)))

	pick := "max(_value) FILTER (WHERE _current = %d) AS %s"
	if c.Measures[0].Adds() {
		pick = "coalesce(max(_value) FILTER (WHERE _current = %d), 0) AS %s" // a side without the group has 0 of it
	}
	before := c.figures[FigureBase]
	columns := append(slices.Clone(c.labels), fmt.Sprintf(pick, 1, value), fmt.Sprintf(pick, 0, before))
	pairs := c.steps.add("paired", "SELECT "+commas(columns)+"\nFROM "+both+clause("GROUP BY", ", ", c.labels))

	difference := value + " - " + before
	return fmt.Sprintf("SELECT *, %s AS %s, %s AS %s\nFROM %s", difference, c.figures[FigureDifference],
		c.from.quotient(100, "("+difference+")", "abs("+before+")"), c.figures[FigureChange], pairs)
}

// forward turns the label of a baseline's month, or other unit, into that of the one compared with it.
func (c *compiler) forward(label string, unit language.Unit) string {
	year, quarter := "CAST(substr("+label+", 1, 4) AS INTEGER)", "CAST(substr("+label+", 7) AS INTEGER)"
	switch {
	case unit == language.UnitYear:
		return label + " + 1"
	case c.Compare.Baseline == YearBefore:
		return asText(year+" + 1") + " || substr(" + label + ", 5)"
	case unit == language.UnitQuarter:
		return asText(year+" + "+quarter+" / 4") + " || '-Q' || " + asText(quarter+" % 4 + 1")
	case unit == language.UnitMonth:
		return "substr(" + c.from.later(label+" || '-01'", 1, unit) + ", 1, 7)"
	case unit == language.UnitWeek:
		return c.from.later(label, 7, language.UnitDay)
	}
	return c.from.later(label, 1, language.UnitDay)
}
