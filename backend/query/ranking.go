package query

import (
	"fmt"
	"slices"
)

// leading keeps the first groups in order, with those that tie with the last.
func (c *compiler) leading(result string) string {
	return fmt.Sprintf("SELECT %s\nFROM %s\nWHERE _place <= %d", commas(slices.Concat(c.labels, c.figures)), c.ranked(result, ""), c.Limit)
}

// placed keeps the groups that the query's Standing picks, each with its place.
func (c *compiler) placed(result string) string {
	picked, ties := in(c.labels[0], mapped(c.Standing.Of, c.from.literal)), ""
	if n := c.Standing.Place; n > 0 {
		picked = fmt.Sprintf("_place <= %d AND _place + _tied > %[1]d", n)
		ties = fmt.Sprintf(", count(*) OVER (PARTITION BY %s) AS _tied", c.comparable(c.Order.Figure))
	}
	return fmt.Sprintf("SELECT %s, _place AS %s\nFROM %s\nWHERE %s", commas(slices.Concat(c.labels, c.figures)), c.place, c.ranked(result, ties), picked)
}

// ranked adds the step that gives each group with a figure its _place, and some extra columns, and returns its name.
func (c *compiler) ranked(result, extra string) string {
	order, partition := c.order(), ""
	if c.Within {
		partition = "PARTITION BY " + c.labels[0] + " "
	}
	return c.steps.add("ranked", fmt.Sprintf("SELECT *, rank() OVER (%sORDER BY %s) AS _place%s\nFROM %s\nWHERE %s IS NOT NULL",
		partition, c.direction(c.comparable(order.Figure), order.Descending), extra, c.steps.add("candidates", result), c.figures[order.Figure]))
}
