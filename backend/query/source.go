package query

import (
	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// A source is a place where a dataset's rows can be read, and spells the few things that differ
// between such places. The compiler is written once over it: against the view for the SQL that
// people read, and against storage for the SQL that runs. Every expression is NULL for an empty cell.
type source interface {
	table() string
	// standing are the conditions that keep repeated rows out, if they are to be.
	standing(withoutRepeats bool) []string

	// cell is the value as people see it.
	cell(c *dataset.Column) string
	// key is equal in rows whose cells are equal, and may be cheaper than cell.
	key(c *dataset.Column) string
	// sortKeys order rows by the column.
	sortKeys(c *dataset.Column) []string
	// oneOf tests a category.
	oneOf(c *dataset.Column, labels []string) string
	// kilometres is a stake's distance.
	kilometres(c *dataset.Column) string

	// days tests that a time's day lies between two days, both included.
	days(c *dataset.Column, from, to language.Day) string
	// clock compares a time's time of day with a second.
	clock(c *dataset.Column, operator string, second int) string
	// grain returns the key and the label of a time's month, weekday or other grain.
	grain(c *dataset.Column, g Grain) (key, label string)

	// aggregate applies Count, Sum, Average, Min or Max. The suffix, a FILTER clause or nothing, follows
	// each aggregate call.
	aggregate(f Function, c *dataset.Column, suffix string) string
}

// rowAggregate is source.aggregate for a source with one row for each record.
func rowAggregate(f Function, argument, suffix string) string {
	switch f {
	case Count:
		return "count(*)" + suffix
	case Sum:
		return "total(" + argument + ")" + suffix // 0, not NULL, with no rows
	}
	return string(f) + "(" + argument + ")" + suffix
}
