package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// storage is a dataset's rows table or, if rollup names one, a rollup of it.
type storage struct {
	inSQLite
	data   *dataset.Dataset
	rollup string
}

func (s storage) table() string {
	if s.rollup != "" {
		return s.rollup
	}
	return s.data.RowsTable()
}

func (storage) everything() (columns, alias string) { return "*", "" }

func (storage) distinguishing() []string { return []string{dataset.RowID} }

func (s storage) standing(withoutRepeats bool) []string {
	if s.data.Repeats > 0 && (withoutRepeats || s.data.RepeatsSetAside) {
		return []string{dataset.Repeated + " = 0"}
	}
	return nil
}

func (s storage) cell(c *dataset.Column) string {
	switch c.Role {
	case dataset.Category:
		return byCode(c, func(v dataset.Value) string { return literal(v.Label) })
	case dataset.Time:
		return c.StoredAsText()
	}
	return c.Stored()
}

// byCode is an expression that has a result for each of a category's values.
func byCode(c *dataset.Column, result func(dataset.Value) string) string {
	values := slices.SortedFunc(slices.Values(c.Values), func(a, b dataset.Value) int { return a.Code - b.Code })
	return searchCodes(c.Stored(), values, result)
}

// searchCodes halves a long list, because SQLite tries the branches of a CASE one by one.
func searchCodes(code string, values []dataset.Value, result func(dataset.Value) string) string {
	switch half := len(values) / 2; {
	case len(values) == 0:
		return "(NULL || '')" // a bare NULL is not allowed everywhere that an expression is
	case half > 16:
		return fmt.Sprintf("iif(%s < %d, %s, %s)", code, values[half].Code,
			searchCodes(code, values[:half], result), searchCodes(code, values[half:], result))
	}
	branches := mapped(values, func(v dataset.Value) string { return " WHEN " + strconv.Itoa(v.Code) + " THEN " + result(v) })
	return "CASE " + code + strings.Join(branches, "") + " END"
}

func (s storage) key(c *dataset.Column) string {
	switch {
	case c.Role == dataset.Time:
		return s.day(c)
	case c.Role != dataset.Category:
		return c.Stored()
	case slices.ContainsFunc(c.Values, func(v dataset.Value) bool { return v.Written != "" }):
		return s.cell(c) // merged values keep their own codes
	case c.Empty > 0:
		return fmt.Sprintf("nullif(%s, %d)", c.Stored(), dataset.NoCode)
	}
	return c.Stored()
}

func (s storage) sortKeys(c *dataset.Column) []string {
	switch c.Role {
	case dataset.Time:
		if s.data.Places() != nil {
			return []string{c.Stored(), c.StoredSecond()} // with the month as well, SQLite would not use the index of readings
		}
		return []string{c.Stored(), c.StoredMonth(), c.StoredSecond()} // as the index has them
	case dataset.Stake:
		return []string{c.StoredMetres()}
	}
	return []string{s.cell(c)}
}

func (storage) oneOf(c *dataset.Column, labels []string) string {
	var codes []string
	for _, v := range c.Values {
		if slices.Contains(labels, v.Label) {
			codes = append(codes, strconv.Itoa(v.Code))
		}
	}
	return in(c.Stored(), codes)
}

// contains first looks for a piece of the text with instr, which passes over a row several times as fast as GLOB.
func (s storage) contains(cell, text string) string {
	matches := s.inSQLite.contains(cell, text)
	if text == "" {
		return matches
	}
	hints := mapped(telltales(text), func(piece string) string { return "instr(" + cell + ", " + literal(piece) + ") > 0" })
	return "(" + allOf([]string{anyOf(hints), matches}) + ")"
}

func (storage) kilometres(c *dataset.Column) string { return "(" + c.StoredMetres() + " / 1000.0)" }

func (storage) days(c *dataset.Column, from, to language.Day) string {
	if from == to {
		return fmt.Sprintf("%s = %d", c.Stored(), from) // so that the next column of an index gives an order
	}
	return fmt.Sprintf("%s BETWEEN %d AND %d", c.Stored(), from, to)
}

func (s storage) day(c *dataset.Column) string {
	if s.rollup != "" && c.Empty > 0 {
		return fmt.Sprintf("nullif(%s, %d)", c.Stored(), dataset.NoDay)
	}
	return c.Stored()
}

func (s storage) hour(c *dataset.Column) string {
	switch {
	case s.rollup == "":
		return "(" + c.StoredSecond() + " / 3600)"
	case c.Clocked < s.data.Rows:
		return fmt.Sprintf("nullif(%s, %d)", dataset.RollupHour, dataset.NoHour)
	}
	return dataset.RollupHour
}

func (s storage) clock(c *dataset.Column, operator string, second int) string {
	if s.rollup != "" {
		return fmt.Sprintf("%s %s %d", s.hour(c), operator, second/secondsPerHour)
	}
	return fmt.Sprintf("%s %s %d", c.StoredSecond(), operator, second)
}

func (s storage) grain(c *dataset.Column, g Grain) (key, label string) {
	day, month := s.day(c), c.StoredMonth()
	if day != c.Stored() {
		month = "iif(" + day + " IS NULL, NULL, " + month + ")"
	}
	sinceMonday := "(" + day + " % 7 + 10) % 7"
	switch g {
	case Hour:
		return s.hour(c), s.hour(c)
	case Weekday:
		key = "(" + sinceMonday + " + 1)"
		return key, key
	case Grain(language.UnitYear):
		key = "(" + month + " / 100)"
		return key, key
	case Grain(language.UnitQuarter):
		return "(" + month + " / 100 * 4 + (" + month + " % 100 + 2) / 3)", "printf('%04d-Q%d', " + month + " / 100, (" + month + " % 100 + 2) / 3)"
	case Grain(language.UnitMonth):
		return month, "printf('%04d-%02d', " + month + " / 100, " + month + " % 100)"
	case Grain(language.UnitWeek):
		day = "(" + day + " - " + sinceMonday + ")"
	}
	return day, dateOf(day)
}

func dateOf(day string) string { return "date(" + day + " * 86400, 'unixepoch')" }

func (s storage) aggregate(f Function, c *dataset.Column, suffix string) string {
	switch {
	case f == Count && s.rollup == "":
		return rowAggregate(f, "", suffix)
	case s.rollup == "":
		return rowAggregate(f, c.Stored(), suffix)
	case f == Count:
		return "coalesce(sum(" + dataset.RollupRows + ")" + suffix + ", 0)"
	case f == Average:
		return "(" + s.aggregate(Sum, c, suffix) + " / sum(" + c.RolledUp(string(Count)) + ")" + suffix + ")"
	}
	return rowAggregate(f, c.RolledUp(string(f)), suffix)
}
