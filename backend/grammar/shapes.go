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

// longNumber is the fewest digits that no amount has.
const longNumber = 9

// documentNumber is how official papers are numbered: 京交罚〔2026〕第12号, or 京交路政2026-00012.
var documentNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\p{Han}{1,12})(?:[〔\[(【]\d{4}[〕\])】]\p{Han}?[a-z\d-]+|\d{4}-0\d{2,}|\d{4}-\d{5,}|\d{9,})号?`)
})

// codeEnd returns the position after something that could be a record's number, or this one. Of a
// document number it also counts the Chinese characters that it starts with, which may be other words.
func codeEnd(text []rune, at int) (end, prefix int) {
	if !inWord(text[at]) {
		digits := slices.IndexFunc(text[at:], unicode.IsDigit)
		if digits < 0 || len(text) < at+digits+7 || !unicode.IsDigit(text[at+digits+3]) || text[at+digits+4] == '年' {
			return at, 0 // the usual case, and cheaper than the pattern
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
	found := text[at:end]
	digits := slices.ContainsFunc(found, unicode.IsDigit)
	if digits && (slices.ContainsFunc(found, unicode.IsLetter) || len(found) >= longNumber && !slices.Contains(found, '-')) {
		return end, 0
	}
	return at, 0
}
