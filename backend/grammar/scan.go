package grammar

import (
	"slices"
	"time"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/privacy"
)

// A reading pays for each token and much more for each rune that nothing explains. So the cheapest
// explains the most with the longest words.
const (
	costToken   = 10
	costCode    = 60 // more than the three tokens of K10-K20
	costUnknown = 100
)

// scanner cuts a text into tokens.
type scanner struct {
	*vocabulary
	// request, if set, has the words that ask for a report or about a photo.
	request *trie
	text    []rune
	now     time.Time
	// depth counts the phrases that are being expanded.
	depth int
	// timeless is set where digits are known not to be a year.
	timeless bool

	// reach[i] is the cheapest reading of the text before i.
	reach []path
}

func (v *vocabulary) scannerOf(text string, now time.Time) scanner {
	return scanner{vocabulary: v, text: language.FoldRunes(text), now: now}
}

// scanText returns the tokens of the whole text, fillers included.
func (s scanner) scanText() tokens { return s.scan(0, len(s.text)) }

// ofLengthAt is the length of the 的 that starts at a place in the text, or 0.
func (s scanner) ofLengthAt(at int) int { return words().Words[string(of)].lengthAt(s.text, at) }

type path struct {
	found  bool
	cost   int
	from   int
	tokens tokens
}

// scan returns the tokens from one position to another, fillers included.
func (s scanner) scan(from, to int) tokens {
	s.text = s.text[:to]
	s.reach = make([]path, to+1)
	s.reach[from].found = true
	for at := from; at < to; at++ {
		switch {
		case !s.reach[at].found:
		case s.text[at] == ' ':
			s.offer(at, at+1, -costToken)
		default:
			s.offerValues(at) // of two equal offers the first stands
			s.offerElided(at)
			s.offerOrdinal(at)
			if s.request != nil {
				s.offerWords(s.request, at)
			}
			s.offerWords(common(), at)
			s.offerWords(&s.own, at)
			s.offerShapes(at)
			end := at + 1
			for !wordEdge(s.text, end) {
				end++
			}
			s.offer(at, end, costUnknown*(end-at), token{kind: unknown})
		}
	}
	var found tokens
	for at := to; at > from; at = s.reach[at].from {
		found = append(s.reach[at].tokens, found...)
	}
	return found
}

func (s *scanner) offer(from, to, cost int, meanings ...token) {
	cost += s.reach[from].cost + costToken
	if to == from || s.reach[to].found && s.reach[to].cost <= cost {
		return
	}
	found := make(tokens, len(meanings))
	for i, t := range meanings {
		t.start, t.end = from, to
		found[i] = &t
	}
	s.reach[to] = path{found: true, cost: cost, from: from, tokens: found}
}

func (s *scanner) offerWords(node *trie, start int) {
	for at := start; at < len(s.text); at = skipSpaces(s.text, at+1) {
		if node = node.next[s.text[at]]; node == nil {
			return
		}
		for _, e := range node.entries {
			if end, plural, ok := wordEnd(s.text, start, at+1, true); ok && e.token.kind == phrase {
				s.offerPhrase(start, end, e)
			} else if ok {
				s.offer(start, end, e.cost+plural*costGuess, e.token)
			}
		}
	}
}

// wordEnd returns where a word ends, after the letters of a plural if it has one. With beforeDigits
// a number may follow at once, as in top5.
func wordEnd(text []rune, start, end int, beforeDigits bool) (_, plural int, ok bool) {
	if wordEdge(text, end) {
		return end, 0, true
	}
	if end-start < 3 || !unicode.IsLetter(text[end-1]) {
		return end, 0, false
	}
	for _, ending := range [][]rune{{'s'}, {'e', 's'}} {
		if stop := end + len(ending); stop <= len(text) && slices.Equal(text[end:stop], ending) && wordEdge(text, stop) {
			return stop, 1, true
		}
	}
	return end, 0, beforeDigits && unicode.IsDigit(text[end])
}

func (s *scanner) offerPhrase(start, end int, e entry) {
	const deepest = 2 // a user's synonym may use a shipped phrase, and no synonym can go round for ever
	if s.depth == deepest {
		return
	}
	inner := s.scannerOf(e.token.arg, s.now)
	inner.depth = s.depth + 1
	found := inner.scanText()
	if found.have(unknown) {
		return
	}
	meanings := make([]token, len(found))
	for i, t := range found {
		meanings[i] = *t
	}
	s.offer(start, end, e.cost, meanings...)
}

func (s *scanner) offerValues(start int) {
	if !wordEdge(s.text, start) {
		return
	}
	for end, matches := range s.values.find(s.text, start) {
		cost := costPartOfValue
		if slices.ContainsFunc(matches, func(m match) bool { return m.fit == exact }) {
			cost = costExactValue
		}
		s.offer(start, end, cost, token{kind: value, matches: matches})
	}
}

func (s *scanner) offerShapes(at int) {
	if !s.timeless && !s.afterBest(at) {
		period, end := language.ReadWhen(s.text, at, s.now)
		cost := costShape
		if period.Problem != "" {
			cost = costGuess
		}
		s.offer(at, end, cost, token{kind: when, when: period})
		s.offerSameDates(at)
		for inner := at + 1; inner < end; inner++ {
			// In 今年夜间巡查 the period stops where a value starts.
			if s.values.runsPast(s.text, inner, end) {
				period, end := language.ReadWhen(s.text[:inner], at, s.now)
				s.offer(at, end, costShape, token{kind: when, when: period})
			}
		}
	}
	// A number costs more than a period, so that 6月平均 is 6月 and 平均, not 6 and 月平均.
	n, end := language.ReadNumber(s.text[at:], 0)
	s.offer(at, at+end, costPhrase, token{kind: number, number: n})
	if slices.ContainsFunc(s.data.Columns, func(c *dataset.Column) bool { return c.Role == dataset.Stake }) {
		metres, end := language.ReadStake(s.text, at)
		s.offer(at, end, costShape, token{kind: stake, number: float64(metres) / 1000})
	}
	_, name, end := privacy.ReadToken(s.text, at)
	s.offer(at, end, costShape, token{kind: personal, arg: name})
	s.offer(at, quoteEnd(s.text, at), costGuess, token{kind: quoted})
	if end, prefix := codeEnd(s.text, at); end > at {
		s.offer(at, end, costCode+prefix*costToken*2, token{kind: code})
	}
}

// afterBest reports whether 最多的 or the like comes just before, which makes 前3个月 a top 3 and 那天 the day that is asked for.
func (s *scanner) afterBest(at int) bool {
	last := s.reach[at]
	if last.tokens.at(0).is(of) {
		last = s.reach[last.from]
	}
	return last.tokens.at(0).is(best) && slices.ContainsFunc(s.lookup(string(s.text[at])), func(e entry) bool { return e.token.is(top) || e.token.is(follow) && s.reach[at].tokens.at(0).is(of) })
}
