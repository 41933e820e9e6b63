package warehouse

import (
	"fmt"
	"strings"
)

// dialect is the little that the engines spell differently, as formats. All else is written in SQL that both read.
type dialect struct {
	// seconds counts from 1970 to a timestamp. part takes a field from one, as an integer, and weekday is the field in which Monday is 1.
	seconds, part, weekday string
	// matches tests text against a regular expression, and capture gives the expression's first group.
	matches, capture string
	// finite makes NULL of a float that is no number, and rounded leaves eight decimals.
	finite, rounded string
	// bytewise makes text sort by its code points, whatever the database's collation.
	bytewise string
	// escapes is set where a server's setting decides what a backslash means in a plain literal.
	escapes bool
}

func quoted(identifier string) string { return `"` + strings.ReplaceAll(identifier, `"`, `""`) + `"` }

// Literal writes text as a value. It has no line break, which indenting a statement would change.
func (t Table) Literal(text string) string {
	open := "'"
	if text = strings.ToValidUTF8(text, ""); t.engine.escapes && strings.Contains(text, `\`) {
		open, text = "E'", strings.ReplaceAll(text, `\`, `\\`)
	}
	return open + strings.NewReplacer("'", "''", "\x00", "", "\n", "' || chr(10) || "+open).Replace(text) + "'"
}

// Part is a field of a date or a timestamp, such as its year.
func (t Table) Part(field, of string) string { return fmt.Sprintf(t.engine.part, field, of) }

// Weekday is a timestamp's day of the week, from Monday's 1.
func (t Table) Weekday(of string) string { return t.Part(t.engine.weekday, of) }

// Rounded is a number to eight decimals.
func (t Table) Rounded(number string) string { return fmt.Sprintf(t.engine.rounded, number) }

// Bytewise is text that sorts as it does in the workspace.
func (t Table) Bytewise(text string) string { return fmt.Sprintf(t.engine.bytewise, text) }

func (t Table) matches(text, pattern string) string {
	return fmt.Sprintf(t.engine.matches, text, pattern)
}

func (t Table) captured(text, pattern string) string {
	return fmt.Sprintf(t.engine.capture, text, pattern)
}

// The types that values are cast to.
const (
	Double  = "double precision"
	Varchar = "varchar"
	Date    = "date"
)

// Cast converts a value.
func Cast(value, to string) string { return "CAST(" + value + " AS " + to + ")" }

func when(condition, value string) string {
	return "CASE WHEN " + condition + " THEN " + value + " END"
}

func commas(parts []string) string { return strings.Join(parts, ", ") }
