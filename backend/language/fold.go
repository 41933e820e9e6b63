// Package language reads the small things that people write in many ways: numbers, periods and stakes.
package language

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

//go:embed traditional.txt
var traditionalPairs string

var simplified = sync.OnceValue(func() map[rune]rune {
	forms := make(map[rune]rune, len(traditionalPairs)/6)
	for line := range strings.Lines(traditionalPairs) {
		pairs := []rune(strings.TrimSpace(line))
		for i := 0; line[0] != '#' && i+1 < len(pairs); i += 2 {
			forms[pairs[i]] = pairs[i+1]
		}
	}
	return forms
})

// FoldRunes folds width, case and traditional characters, and turns any blank into a space.
// It keeps one rune for each rune, so that a position in the result is a position in the text.
func FoldRunes(text string) []rune {
	runes := []rune(text)
	for i, r := range runes {
		runes[i] = foldRune(r)
	}
	return runes
}

// Fold returns the form in which two texts are compared: FoldRunes without the spaces.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r = foldRune(r); r != ' ' {
			return r
		}
		return -1
	}, norm.NFC.String(text))
}

func foldRune(r rune) rune {
	switch {
	case unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r):
		return ' '
	case r <= unicode.MaxASCII:
		return unicode.ToLower(r)
	}
	if simple, ok := simplified()[r]; ok {
		return simple
	}
	if narrow := width.LookupRune(r).Folded(); narrow != 0 {
		r = narrow
	}
	return unicode.ToLower(r)
}
