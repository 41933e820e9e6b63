package query

import (
	"regexp"
	"strings"
	"sync"

	"luzheng/backend/message"
)

// MaxStatement is the longest statement accepted, in bytes.
const MaxStatement = 100_000

// lexemes matches what can hide a semicolon or a bracket from SQLite (strings, quoted names and
// comments, closed or not), and those marks themselves.
var lexemes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)'[^']*'?|"[^"]*"?|` + "`[^`]*`?" + `|\[[^\]]*\]?|--[^\n]*|/\*.*?(?:\*/|$)|[;()$@:#?\x00]`)
})

// single returns the statement without comments or a closing semicolon. It fails if more than one
// statement is there, or if the brackets would let it out of the query that it is wrapped in.
func single(statement string) (string, error) {
	if len(statement) > MaxStatement {
		return "", message.Fail("sql.too_long", MaxStatement)
	}
	var depth int
	var broken, parameter bool
	const end = "\x00"
	bare := lexemes().ReplaceAllStringFunc(statement, func(lexeme string) string {
		switch {
		case strings.HasPrefix(lexeme, "--"), strings.HasPrefix(lexeme, "/*"):
			return " "
		case lexeme == ";":
			return end
		case lexeme == "(":
			depth++
		case lexeme == ")":
			depth--
		case len(lexeme) == 1 && strings.ContainsAny(lexeme, "$@:#?"): // $name(…) is one token to SQLite, whatever is inside
			parameter = true
		}
		broken = broken || depth < 0 || strings.Contains(lexeme, end)
		return lexeme
	})
	bare = strings.Trim(bare, end+" \t\r\n")
	switch {
	case bare == "":
		return "", message.Fail("sql.empty")
	case strings.Contains(bare, end):
		return "", message.Wrap(ErrRefused, "sql.several")
	case parameter:
		return "", message.Fail("sql.parameter")
	case broken || depth != 0:
		return "", message.Fail("sql.brackets")
	}
	return bare, nil
}

// InQuotes reports whether the beginning of a statement ends within a string, a quoted name or a comment.
func InQuotes(beginning string) bool {
	found := lexemes().FindAllStringIndex(beginning+" ", -1) // only an open lexeme takes in the space
	return len(found) > 0 && found[len(found)-1][1] > len(beginning)
}
