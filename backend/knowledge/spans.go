package knowledge

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"luzheng/backend/document"
	"luzheng/backend/language"
)

// span is a word of the question, with the law's words for it.
type span struct {
	from, to int
	means    []string
	// loose marks one that is not written as the vocabulary has it.
	loose bool
	// own marks a word of the user's.
	own bool
}

// termsIn finds the vocabulary's words, but for those that lie within a longer one.
func (v vocabulary) termsIn(text []rune) (spans []span) {
	reached := 0
	for from := range text {
		for to := min(len(text), from+longestTerm); to > max(from, reached); to-- {
			if term, ok := v[string(text[from:to])]; ok && !splitsUnit(text, from) && !splitsUnit(text, to) {
				spans, reached = append(spans, span{from: from, to: to, means: term.Means, own: !term.Shipped}), to
			}
		}
	}
	return spans
}

// splitsUnit reports whether a position lies within a number or a Latin word.
func splitsUnit(text []rune, at int) bool {
	return at > 0 && at < len(text) && len(unitsIn(text[at-1:at+1])) == 1 && text[at-1] != ' ' && text[at] != ' '
}

// looseTermsIn finds the vocabulary's words that the text has with something in between, as 盖个房子 has
// 盖房子, or with their halves swapped, as 驾照丢了 has 丢驾照.
func (v vocabulary) looseTermsIn(text []rune, strict []span) (spans []span) {
	const longestGap, longestHalf = 3, 4
	bare := withoutFillers(text)
	for from := range text {
		for cut := from + 1; cut <= min(from+longestHalf, len(text)); cut++ {
			for resume := cut; resume <= min(cut+longestGap, len(text)) && isHan(text[resume-1]); resume++ {
				idle := !slices.ContainsFunc(bare[cut:resume], func(r rune) bool { return r != blank })
				for to := resume + 1; to <= min(resume+longestHalf, len(text)); to++ {
					term, ok := v.joined(text[from:cut], text[resume:to], idle)
					known := func(s span) bool { return slices.Equal(s.means, term.Means) || s.from <= from && to <= s.to }
					if ok && !slices.ContainsFunc(strict, known) && !slices.ContainsFunc(spans, known) {
						spans = append(spans, span{from: from, to: to, means: term.Means, loose: true, own: !term.Shipped})
					}
				}
			}
		}
	}
	return spans
}

// joined returns the term that two halves make. A half of one character is too likely to be chance,
// unless what stood between them is idle.
func (v vocabulary) joined(head, rest []rune, idle bool) (Term, bool) {
	if len(head)+len(rest) < 3 || !idle && min(len(head), len(rest)) < 2 {
		return Term{}, false
	}
	term, ok := v[string(head)+string(rest)]
	if !ok {
		term, ok = v[string(rest)+string(head)]
	}
	return term, ok
}

// numbersIn gives each quantity in both of the ways that laws write it: 50米 and 五十米.
func numbersIn(text []rune) (spans []span) {
	for at := 0; at < len(text); at++ {
		value, end := language.ReadNumber(text, at)
		if n := int(value); end > at && end < len(text) && isHan(text[end]) && float64(n) == value && n > 1 && n < 10000 {
			measure := string(text[end])
			spans = append(spans, span{from: at, to: end + 1, means: []string{strconv.Itoa(n) + measure, document.Numeral(n) + measure}})
		}
		at = max(at, end-1)
	}
	return spans
}

// withoutFillers blanks out the words that say nothing of the subject.
func withoutFillers(text []rune) []rune {
	kept := slices.Clone(text)
	for at, whole := 0, 0; at < len(text); at++ {
		rest := string(text[at:min(at+longestTerm, len(text))])
		filler := utf8.RuneCountInString(words().Fillers.longestAt(rest))
		if n := utf8.RuneCountInString(words().Whole.longestAt(rest)); n > filler {
			whole = at + n
		}
		if at >= whole && filler > 0 {
			for i := range filler {
				kept[at+i] = blank
			}
			at += filler - 1
		}
	}
	return kept
}
