package grammar

import (
	"regexp"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"
)

var closingQuote = map[rune]rune{'“': '”', '‘': '’', '"': '"', '\'': '\'', '「': '」', '『': '』'}

// quoteEnd returns the position after the quotation that starts at this one, or this one.
func quoteEnd(text []rune, at int) int {
	if closing, ok := closingQuote[text[at]]; ok && (at == 0 || !inWord(text[at-1])) {
		if length := slices.Index(text[at+1:], closing); length > 0 {
			return at + length + 2
		}
	}
	return at
}

// documentNumber is how official papers are numbered: 京交罚〔2026〕第12号.
var documentNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\p{Han}{1,12})[〔\[(【]\d{4}[〕\])】]\p{Han}?[a-z\d-]+\x{53F7}?`)
})

// codeEnd returns the position after something that could be a record's number, or this one. Of a
// document number it also counts the Chinese characters that it starts with, which may be other words.
func codeEnd(text []rune, at int) (end, prefix int) {
	if !inWord(text[at]) {
		if !slices.ContainsFunc(text[at:], func(r rune) bool { return unicode.Is(unicode.Ps, r) }) {
			return at, 0
		}
		if found := documentNumber().FindStringSubmatch(string(text[at:])); found != nil {
			return at + utf8.RuneCountInString(found[0]), utf8.RuneCountInString(found[1])
		}
		return at, 0
	}
	joins := func(i int) bool { return (text[i] == '-' || text[i] == '_') && i+1 < len(text) && inWord(text[i+1]) }
	for end = at; end < len(text) && (inWord(text[end]) || joins(end)); {
		end++
	}
	const longNumber = 9 // no amount has so many digits
	found := text[at:end]
	digits := slices.ContainsFunc(found, unicode.IsDigit)
	if digits && (slices.ContainsFunc(found, unicode.IsLetter) || len(found) >= longNumber && !slices.Contains(found, '-')) {
		return end, 0
	}
	return at, 0
}
