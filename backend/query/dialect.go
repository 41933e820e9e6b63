package query

import (
	"fmt"
	"strings"

	"luzheng/backend/language"
)

// A dialect spells what SQL's engines differ in, whatever is read.
type dialect interface {
	literal(text string) string
	// quotient is so many times one figure over another. It is never cut to an integer, and is NULL over 0.
	quotient(times int, dividend, divisor string) string
	// rounded is a figure to eight decimals.
	rounded(figure string) string
	// floor is the integer part of a number that is not negative.
	floor(number string) string
	// untrue holds where a condition is false or NULL.
	untrue(condition string) string

	// contains tests that a cell has a text in it, and caseless that it is one of some.
	contains(cell, text string) string
	caseless(cell string, texts []string) string
	// bytewise is text that sorts by its code points.
	bytewise(text string) string
	// rising sorts with NULL first, and falling with NULL last.
	rising(term string) string
	falling(term string) string
	page(limit, offset int) string

	// later is the text of the date that is some days or months after the text of another.
	later(date string, count int, unit language.Unit) string
}

type inSQLite struct{}

func (inSQLite) literal(text string) string { return literal(text) }

func (inSQLite) quotient(times int, dividend, divisor string) string {
	return fmt.Sprintf("%d.0 * %s / %s", times, dividend, divisor)
}

func (inSQLite) rounded(figure string) string { return "round(" + figure + ", 8)" }

func (inSQLite) floor(number string) string { return "CAST(" + number + " AS INTEGER)" }

func (inSQLite) untrue(condition string) string { return "(" + condition + ") IS NOT TRUE" }

func (inSQLite) contains(cell, text string) string {
	if digits, token := tokenNumber(text); token {
		return cell + " || ' ' GLOB " + literal("*"+strings.ReplaceAll(pattern(strings.TrimSuffix(text, digits)), "[#＃]", "#")+digits+"[^0-9]*") // #41 is not #417
	}
	return cell + " GLOB " + literal("*"+pattern(text)+"*")
}

func (inSQLite) caseless(cell string, texts []string) string {
	return in(cell+" COLLATE NOCASE", mapped(texts, literal))
}

func (inSQLite) bytewise(text string) string { return text }

func (inSQLite) rising(term string) string { return term }

func (inSQLite) falling(term string) string { return term + " DESC" }

func (inSQLite) page(limit, offset int) string {
	if offset > 0 {
		return fmt.Sprintf("\nLIMIT %d OFFSET %d", limit, offset)
	}
	return fmt.Sprintf("\nLIMIT %d", limit)
}

func (inSQLite) later(date string, count int, unit language.Unit) string {
	return fmt.Sprintf("date(%s, '+%d %s')", date, count, unit)
}
