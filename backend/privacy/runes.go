package privacy

import (
	"slices"
	"sync/atomic"
	"unicode"

	"luzheng/backend/language"
)

// folded remembers fold's results, since an import folds every character of every text cell.
var folded [1 << 16]atomic.Int32

// fold is language's folding, in upper case as plates are written, with one form of hyphen and of raised dot.
func fold(r rune) rune {
	if int(r) >= len(folded) {
		return foldAnew(r)
	}
	known := folded[r].Load()
	if known == 0 {
		known = foldAnew(r)
		folded[r].Store(known)
	}
	return known
}

func foldAnew(r rune) rune {
	switch r = language.FoldRunes(string(r))[0]; {
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r == '•' || r == '・' || r == '‧' || r == '∙' || r == '●':
		return '·'
	}
	return unicode.ToUpper(r)
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'A' <= r && r <= 'Z' }
func isAlnum(r rune) bool  { return isDigit(r) || isLetter(r) }
func isSpace(r rune) bool  { return r == ' ' }
func isHan(r rune) bool    { return r >= '⺀' && unicode.Is(unicode.Han, r) }

// isSpelled reports whether r is part of a word in a script that puts spaces between words.
func isSpelled(r rune) bool {
	return isAlnum(r) || r > unicode.MaxASCII && r < '⺀' && unicode.IsLetter(r)
}

func isMeaningful(r rune) bool { return isAlnum(r) || unicode.IsLetter(r) || unicode.IsNumber(r) }

// isSpacer reports whether r only lays a value out, as in (010) 6234-5678 or 京A·12345.
func isSpacer(r rune) bool { return r == ' ' || r == '-' || r == '·' || r == '(' || r == ')' }

// runeAt is 0 outside the text.
func runeAt(text []rune, at int) rune {
	if at < 0 || at >= len(text) {
		return 0
	}
	return text[at]
}

// skip returns the position after the run of such runes that starts here.
func skip(text []rune, at int, such func(rune) bool) int {
	for at < len(text) && such(text[at]) {
		at++
	}
	return at
}

// skipWord returns the position after the word if it is written here, and otherwise at.
func skipWord(text []rune, at int, word string) int {
	end := at
	for _, r := range word {
		if runeAt(text, end) != r {
			return at
		}
		end++
	}
	return end
}

// startsWith reports whether one of the words comes next, after any spaces.
func startsWith(text []rune, at int, words []string) bool {
	at = skip(text, at, isSpace)
	return slices.ContainsFunc(words, func(word string) bool { return skipWord(text, at, word) > at })
}
