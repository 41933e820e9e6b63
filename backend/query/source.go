package query

import (
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/warehouse"
)

// A source is a place where a dataset's rows can be read, and spells the few things that differ
// between such places. The compiler is written once over it: against the view for the SQL that people read, against
// storage for the SQL that runs, and against a remote table for both. Every expression is NULL for an empty cell.
type source interface {
	dialect
	table() string
	// everything selects all that a row has, for a subquery that takes the table's place under this alias.
	everything() (columns, alias string)
	// distinguishing orders the rows that are otherwise equal, so that pages never overlap.
	distinguishing() []string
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

// shown returns the source of the SQL that people read.
func shown(d *dataset.Dataset) source {
	if d.Remote != nil {
		return remote{warehouse.Of(d)}
	}
	return view{data: d}
}

// running returns the source of the SQL that runs.
func running(q Query, d *dataset.Dataset, today language.Day) source {
	if d.Remote != nil {
		return shown(d)
	}
	return cheapest(q, d, today)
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
