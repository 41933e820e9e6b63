package warehouse

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"luzheng/backend/dataset"
)

// Table is an attached dataset's table. It writes the expressions for its columns, each of which is NULL for a cell
// that is empty or cannot be read, and runs statements that are made of them.
type Table struct {
	*dataset.Dataset
	engine *engine
	limit  time.Duration
	// password is set while one is being tried that has not been stored.
	password string
}

// Of returns the table of a dataset that has a Remote.
func Of(d *dataset.Dataset) Table {
	// An engine that this version does not know is refused when a statement is run.
	return Table{Dataset: d, engine: cmp.Or(engines[d.Remote.Server.Engine], &postgres), limit: timeLimit()}
}

// Within returns the table with another time limit for each statement.
func (t Table) Within(limit time.Duration) Table {
	t.limit = limit
	return t
}

func (t Table) name() string {
	name := quoted(t.Remote.Schema) + "." + quoted(t.Remote.Table)
	if t.Remote.Server.Engine == dataset.Trino {
		return quoted(t.Remote.Server.Database) + "." + name
	}
	return name
}

// Alias qualifies every column, so that none is mistaken for one of a result.
const Alias = "t"

// From is the table in a FROM clause.
func (t Table) From() string { return t.name() + " " + Alias }

// Raw is the column itself. This is the one place where a column is named, and a withheld one never is.
func (t Table) Raw(c *dataset.Column) string {
	if c.Withheld {
		return Cast("NULL", Varchar)
	}
	return Alias + "." + quoted(c.SQL.Name)
}

// written is the cell as text.
func (t Table) written(c *dataset.Column) string {
	switch raw, declared := t.Raw(c), c.SQL.Type; {
	case declared == dataset.SQLText:
		return raw
	case declared == dataset.SQLCode:
		return "rtrim(" + Cast(raw, Varchar) + ")"
	case declared.IsNumber() && declared != dataset.SQLInteger && declared != dataset.SQLLong: // 15, and not 15.00 or 1.5E1
		return "regexp_replace(" + Cast(Cast(t.float(c), "decimal(30, 8)"), Varchar) + ", '[.]?0+$', '')"
	default:
		return Cast(raw, Varchar)
	}
}

// Text is an identifier, a stake or other text as it is written.
func (t Table) Text(c *dataset.Column) string { return "nullif(trim(" + t.written(c) + "), '')" }

// Label is a category's value, whichever way it is spelt. A value that is not known yet stands as it is written.
func (t Table) Label(c *dataset.Column) string {
	var branches string
	for _, blank := range c.SQL.Blanks {
		branches += " WHEN " + t.Literal(blank) + " THEN NULL"
	}
	for _, v := range c.Values {
		for _, cell := range v.Spellings() {
			if cell != v.Label {
				branches += " WHEN " + t.Literal(cell) + " THEN " + t.Literal(v.Label)
			}
		}
	}
	if branches == "" {
		return t.written(c)
	}
	return "CASE " + t.written(c) + branches + " ELSE " + t.written(c) + " END"
}

// OneOf tests that a category has one of some labels.
func (t Table) OneOf(c *dataset.Column, labels []string) string {
	wanted := make(map[string]bool, len(labels))
	for _, label := range labels {
		wanted[label] = true
	}
	var cells []string
	for _, v := range c.Values {
		if wanted[v.Label] {
			cells = append(cells, v.Spellings()...)
		}
	}
	return t.among(c, cells)
}

// among compares the column itself where it can, so that an index or a partition serves.
func (t Table) among(c *dataset.Column, cells []string) string {
	if len(cells) == 0 {
		return "FALSE"
	}
	if c.SQL.Type.IsExact() && !slices.ContainsFunc(cells, func(cell string) bool { _, err := strconv.ParseInt(cell, 10, 64); return err != nil }) {
		return t.Raw(c) + " IN (" + commas(cells) + ")"
	}
	literals := make([]string, len(cells))
	for i, cell := range cells {
		literals[i] = t.Literal(cell)
	}
	return t.written(c) + " IN (" + commas(literals) + ")"
}

// Amount is a measure, in a type that adds up with no rounding if the column's does.
func (t Table) Amount(c *dataset.Column) string {
	amount := t.Raw(c)
	if !c.SQL.Type.IsExact() {
		amount = t.float(c)
	}
	if c.SQL.Shift > 0 {
		return "(" + Cast(amount, "decimal(28, 10)") + " * 1" + strings.Repeat("0", min(c.SQL.Shift, 9)) + ")"
	}
	return amount
}

// Number is a measure as a float.
func (t Table) Number(c *dataset.Column) string { return Cast(t.Amount(c), Double) }

func (t Table) float(c *dataset.Column) string {
	switch raw := t.Raw(c); c.SQL.Type {
	case dataset.SQLDouble:
		return fmt.Sprintf(t.engine.finite, raw)
	case dataset.SQLReal: // by way of its digits, or 0.1 would be 0.10000000149
		return fmt.Sprintf(t.engine.finite, Cast(Cast(raw, Varchar), Double))
	case dataset.SQLBoolean:
		return Cast(Cast(raw, "integer"), Double)
	case dataset.SQLText, dataset.SQLCode:
		return when(t.matches(t.Text(c), "^-?[0-9]{1,18}([.][0-9]{1,18})?$"), Cast(t.Text(c), Double))
	default:
		return Cast(raw, Double)
	}
}

// The stakes that a server is asked to read, which language.ParseStake reads in the same way: K12+300 with words or the end
// of a range after it, 12+300, and a number of kilometres. Any other is counted as unread.
const stakeForms = "^([YZ]?K[0-9]{1,4}[+][0-9]{1,3}([^0-9.+a-zA-Z][^0-9]*|[-~至]K[0-9]{1,4}[+][0-9]{1,3})?|[0-9]{1,4}[+][0-9]{3}|K?[0-9]{1,4}([.][0-9]{1,3})?)$"

// Kilometres is a stake's distance, to the metre.
func (t Table) Kilometres(c *dataset.Column) string {
	if c.SQL.Type.IsNumber() {
		return when(t.Raw(c)+" >= 0", "round("+t.float(c)+" * 1000) / 1000")
	}
	stake := "translate(" + t.written(c) + ", 'kＫ＋０１２３４５６７８９ ', 'KK+0123456789')"
	kilometres, past := Cast(t.captured(stake, "([0-9]+[.]?[0-9]*)"), Double), Cast(t.captured(stake, "[+]([0-9]+)"), Double)
	return when(t.matches(stake, stakeForms), "round("+kilometres+" * 1000 + coalesce("+past+", 0)) / 1000")
}

// Cell is a column's value as people see it.
func (t Table) Cell(c *dataset.Column) string {
	switch c.Role {
	case dataset.Category:
		return t.Label(c)
	case dataset.Measure:
		return t.Number(c)
	case dataset.Time:
		return t.timeText(c)
	}
	return t.Text(c)
}

// Cells selects the columns that mean some fields, as dataset.Dataset.Cells does. One that is withheld is empty.
func (t Table) Cells(fields []dataset.Field) string {
	cells := make([]string, len(fields))
	for i, field := range fields {
		if c := t.Field(field); c != nil && !c.Withheld {
			cells[i] = t.Cell(c)
		} else {
			cells[i] = Cast("NULL", Varchar)
		}
	}
	return commas(cells)
}
