package shelf

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/language"
	"luzheng/backend/privacy"
)

// token is a piece of a paragraph: a quantity, a name, a trend, a stop, a word or a character.
type token struct {
	start, end int
	// text is folded. For a quantity it is the same however the number is written.
	text     string
	quantity *quantity
	labels   []label
	trend    string
	stop     stop
}

// stop is what a punctuation mark ends.
type stop int

const (
	endsClause stop = iota + 1
	endsSentence
)

// tokensOf cuts a folded paragraph. Spaces, brackets and quotation marks are left out.
func tokensOf(text []rune, known names) (tokens []token) {
	for at := 0; at < len(text); {
		next := readTokens(text, at, known)
		at = next[len(next)-1].end
		if last := next[len(next)-1]; last.quantity != nil {
			// 约 or 百分之 was a word until its number came.
			tokens = slices.DeleteFunc(tokens, func(t token) bool { return t.quantity == nil && t.start >= next[0].start })
			if n := len(tokens); n > 0 {
				next[0].quantity.start = max(next[0].start, tokens[n-1].end)
			}
		}
		if next[0].text != "" {
			tokens = append(tokens, next...)
		}
	}
	return tokens
}

// codes is the column of whatever a code or a token names, whether or not a table has it: G101, S007, 当事人#417.
const codes = "#"

// readName reads a known name, a code, or a name that starts with a code.
func readName(text []rune, at int, known names) (labels []label, end int) {
	labels, end = known.at(text, at)
	_, _, code := privacy.ReadToken(text, at)
	if word := skip(text, at, inWord); isLatin(text[at]) && isDigit(text[word-1]) {
		if _, stake := language.ReadStake(text, at); stake == at {
			code = word
		}
	}
	if code > at {
		labels = append(slices.Clip(labels), label{codes, string(text[at:code])})
	}
	return labels, max(end, code)
}

// plainEnd returns the end of a word that states nothing by itself, or at. An idiom gives way to a longer quantity: 十分, but 十分钟.
func plainEnd(text []rune, at int) int {
	w := words()
	if _, end := w.Idioms.at(text, at); end > at && slices.ContainsFunc(readQuantities(text, at), func(q quantity) bool { return q.end > end }) {
		return at
	}
	for _, plain := range []lexicon{w.Idioms, w.PercentBefore, w.Before, w.Respectively, w.Totals} {
		if _, end := plain.at(text, at); end > at && (end == len(text) || !isNumeral(text[end-1]) || !isNumeral(text[end])) {
			return end
		}
	}
	return at
}

func readTokens(text []rune, at int, known names) (found []token) {
	w, r := words(), text[at]
	word := func(end int) token { return token{start: at, end: end, text: string(text[at:end])} }
	if labels, end := readName(text, at, known); end > at {
		return []token{{start: at, end: end, text: labels[0].value, labels: labels}}
	}
	if end := plainEnd(text, at); end > at {
		return []token{word(end)}
	}
	if trend, end := w.Trends.at(text, at); end > at+1 || end > at && end < len(text) && isDigit(text[end]) {
		t := word(end)
		if _, start := w.Negations.before(text, at); start < at {
			trend = "not " + trend
		}
		t.trend, t.text = trend, bareTrend
		return []token{t}
	}
	for _, q := range readQuantities(text, at) {
		found = append(found, token{start: q.start, end: q.end, text: q.key(), quantity: &q})
	}
	switch {
	case found != nil:
		return found
	case inWord(r):
		return []token{word(skip(text, at, inWord))}
	case unicode.IsLetter(r):
		return []token{word(at + 1)}
	}
	t := word(at + 1)
	switch {
	case strings.ContainsRune("。!?\n", r), r == '.' && (at+1 == len(text) || text[at+1] == ' '):
		t.stop = endsSentence
	case strings.ContainsRune(",;、:", r):
		t.stop = endsClause
	default:
		t.text = ""
	}
	return []token{t}
}
