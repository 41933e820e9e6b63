package query

import (
	"fmt"
	"strconv"
	"strings"

	"luzheng/backend/language"
)

// The compiler writes values into its SQL rather than binding them, so that the SQL shown beside an
// answer can be run as it stands. All that comes from a user or a file passes through this file.

func name(identifier string) string { return `"` + strings.ReplaceAll(identifier, `"`, `""`) + `"` }

// quoting keeps line breaks out of the statement's text, where indenting would change them.
var quoting = strings.NewReplacer("'", "''", "\x00", "", "\n", "' || char(10) || '")

func literal(text string) string { return "'" + quoting.Replace(text) + "'" }

func asText(value string) string { return "CAST(" + value + " AS VARCHAR)" }

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// pattern is a GLOB pattern for any spelling of the text.
func pattern(text string) string {
	var glob strings.Builder
	for _, r := range text {
		if forms := language.Spellings(r); len(forms) > 1 {
			// A class takes ']' only as its first member, and '^' only as a later one.
			glob.WriteString("[" + strings.Replace(string(forms), "^＾", "＾^", 1) + "]")
		} else {
			glob.WriteRune(forms[0])
		}
	}
	return glob.String()
}

// tokenNumber returns the 417 of 当事人#417, which has no other spelling.
func tokenNumber(text string) (digits string, isToken bool) {
	_, digits, isToken = strings.Cut(text, "#")
	return digits, isToken && strings.Trim(digits, "0123456789") == ""
}

// telltales returns a few pieces, one of which is in every spelling of a text: its longest run of characters that have
// no other form, or else the forms of its first character.
func telltales(text string) []string {
	if digits, token := tokenNumber(text); token {
		return []string{"#" + digits}
	}
	var first []string
	var run, longest string
	for _, r := range text {
		forms := language.Spellings(r)
		if first == nil {
			first = strings.Split(string(forms), "")
		}
		if len(forms) > 1 {
			run = ""
		} else if run += string(forms); len(run) > len(longest) {
			longest = run
		}
	}
	if longest != "" {
		return []string{longest}
	}
	return first
}

func mapped[T any](items []T, write func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return texts
}

func in(expression string, literals []string) string {
	if len(literals) == 1 {
		return expression + " = " + literals[0]
	}
	return expression + " IN (" + commas(literals) + ")"
}

func commas(parts []string) string { return strings.Join(parts, ", ") }

func allOf(conditions []string) string { return strings.Join(conditions, " AND ") }

func anyOf(conditions []string) string {
	if len(conditions) == 1 {
		return conditions[0]
	}
	return "(" + strings.Join(conditions, " OR ") + ")"
}

// clause is a line of a statement, or nothing if it has no parts.
func clause(keyword, separator string, parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	return "\n" + keyword + " " + strings.Join(parts, separator)
}

func whereClause(conditions []string) string { return clause("WHERE", "\n  AND ", conditions) }

// steps builds a statement in which each SELECT reads the one before it.
type steps []string

// add names a SELECT and returns the name.
func (s *steps) add(title, body string) string {
	*s = append(*s, fmt.Sprintf("%s AS (\n  %s\n)", title, strings.ReplaceAll(body, "\n", "\n  ")))
	return title
}

func (s *steps) finish(last string) string {
	if len(*s) == 0 {
		return last
	}
	return "WITH " + commas(*s) + "\n" + last
}
