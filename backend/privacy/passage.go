package privacy

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// passage is a text made ready for searching. Its buffers are reused from one text to the next.
type passage struct {
	// runes is the folded text, rune for rune.
	runes []rune
	// squeezed is the text without its spacers, which is the form that keys have. letters are its runes.
	squeezed []byte
	letters  []letter
}

// letter places one rune of the squeezed text.
type letter struct {
	at     int // in runes
	offset int // in squeezed
}

// span is a personal value in a passage. A span with no kind is a token that was already written there.
type span struct {
	start, end int
	kind       Kind
	key        string
	// number is 0 until the value has been looked up and found.
	number int
}

// The shortest values that are looked for inside prose. A shorter one would be found in amounts and words.
const (
	shortestHan    = 2
	shortestLatin  = 3
	shortestDigits = 7
)

func read(text string) *passage { return new(passage).read(text) }

func (p *passage) read(text string) *passage {
	p.runes, p.squeezed, p.letters = p.runes[:0], p.squeezed[:0], p.letters[:0]
	for _, r := range text {
		p.runes = append(p.runes, fold(r))
	}
	for at, r := range p.runes {
		if !isSpacer(r) || p.isNumbering(at) {
			p.letters = append(p.letters, letter{at, len(p.squeezed)})
			p.squeezed = utf8.AppendRune(p.squeezed, r)
		}
	}
	return p
}

// isNumbering reports whether a hyphen carries meaning, as in a date or in flat 3-1-201. A phone's groups are longer.
func (p *passage) isNumbering(at int) bool {
	if p.runes[at] != '-' || !isDigit(runeAt(p.runes, at-1)) {
		return false
	}
	digits := skip(p.runes, at+1, isDigit) - at - 1
	return digits == 1 || digits == 2
}

// offset is where a letter starts in squeezed. The letter after the last starts at its end.
func (p *passage) offset(letter int) int {
	if letter == len(p.letters) {
		return len(p.squeezed)
	}
	return p.letters[letter].offset
}

// key returns the letters from first up to but not including last.
func (p *passage) key(first, last int) []byte { return p.squeezed[p.offset(first):p.offset(last)] }

// canStart reports whether a value may start at this letter, which it may not inside a spelled word or a number.
func (p *passage) canStart(letter int) bool {
	at := p.letters[letter].at
	return !isSpelled(p.runes[at]) || !isSpelled(runeAt(p.runes, at-1))
}

// known returns the span of a stored value whose key is these letters, unless they only happen to spell it.
func (p *passage) known(first, last int, kind Kind, number int) (span, bool) {
	s := span{start: p.letters[first].at, end: p.letters[last-1].at + 1, kind: kind, number: number}
	written, shortest := p.runes[s.start:s.end], shortestLatin
	switch {
	case isSpelled(p.runes[s.end-1]) && isSpelled(runeAt(p.runes, s.end)):
		return s, false
	case slices.ContainsFunc(written, isHan):
		shortest = shortestHan
	case !slices.ContainsFunc(written, func(r rune) bool { return isMeaningful(r) && !isDigit(r) }):
		if shortest = shortestDigits; p.isQuantity(s.start, s.end) {
			return s, false
		}
	}
	return p.withBrackets(s), last-first >= shortest || last-first == len(p.letters)
}

// withBrackets widens a span to take in the other half of a pair of brackets that it cuts.
func (p *passage) withBrackets(s span) span {
	written := p.runes[s.start:s.end]
	opens, closes := slices.Index(written, '('), slices.Index(written, ')')
	if closes >= 0 && (opens < 0 || closes < opens) && runeAt(p.runes, s.start-1) == '(' {
		s.start--
	}
	if opens >= 0 && !slices.Contains(written[opens:], ')') && runeAt(p.runes, s.end) == ')' {
		s.end++
	}
	return s
}

// tokens returns the tokens that are already written in the passage.
func (p *passage) tokens() []span {
	if !slices.Contains(p.runes, '#') {
		return nil
	}
	var spans []span
	for at := range p.runes {
		if _, _, end := ReadToken(p.runes, at); end > at {
			spans = append(spans, span{start: at, end: end})
		}
	}
	return spans
}

// choose returns, in order, the spans that overlap neither a longer span nor a token.
func (p *passage) choose(spans []span) []span {
	if len(spans) == 0 {
		return nil
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Or((b.end-b.start)-(a.end-a.start), a.start-b.start) })
	taken, chosen := make([]bool, len(p.runes)), spans[:0]
	for _, s := range append(p.tokens(), spans...) {
		if slices.Contains(taken[s.start:s.end], true) {
			continue
		}
		for at := s.start; at < s.end; at++ {
			taken[at] = true
		}
		if s.kind != "" {
			chosen = append(chosen, s)
		}
	}
	slices.SortFunc(chosen, func(a, b span) int { return a.start - b.start })
	return chosen
}

// in returns the span as the text spells it.
func (s span) in(text string) string {
	at, start := 0, 0
	for offset := range text {
		switch at {
		case s.start:
			start = offset
		case s.end:
			return text[start:offset]
		}
		at++
	}
	return text[start:]
}

func matches(spans []span) []Match {
	var found []Match
	for _, s := range spans {
		found = append(found, Match{s.start, s.end, s.kind, s.kind.token(s.number)})
	}
	return found
}
