package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// fit is how much of a value some words name.
type fit int

const (
	part  fit = iota // 超限 in 超限运输
	stem             // 密云 in 密云区
	exact            // also 结案 in 已结案
)

// match is the values of one column that some words name.
type match struct {
	column *dataset.Column
	labels []string
	fit    fit
}

// longestDivisible is the most runes that a value may have and still be named by a part. In a longer
// one, nearly any word could be found.
const longestDivisible = 48

type spelling struct {
	column *dataset.Column
	label  string
	runes  []rune
	whole  bool
	// class marks a name that fits the value only as a part of it would.
	class bool
}

type occurrence struct {
	*spelling
	at int
}

// valueIndex finds, by their first rune, the places in values where a name for them could start.
type valueIndex map[rune][]occurrence

func (x valueIndex) add(c *dataset.Column, label, written string) {
	s := &spelling{column: c, label: label, runes: language.FoldRunes(strings.TrimSpace(written))}
	for at, r := range s.runes {
		if at == 0 || len(s.runes) <= longestDivisible && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			x[r] = append(x[r], occurrence{s, at})
		}
	}
}

// addWhole adds another name for a value, no part of which stands for it.
func (x valueIndex) addWhole(c *dataset.Column, label, name string) {
	x.addUndivided(&spelling{column: c, label: label, runes: []rune(name), whole: true})
}

// addClass adds a name that other values may have too, such as 国道. A value that is spelled so comes first.
func (x valueIndex) addClass(c *dataset.Column, label, name string) {
	x.addUndivided(&spelling{column: c, label: label, runes: []rune(name), whole: true, class: true})
}

func (x valueIndex) addUndivided(s *spelling) {
	x[s.runes[0]] = append(x[s.runes[0]], occurrence{s, 0})
}

// find returns, for each position at which a name that starts at start could end, the values named.
func (x valueIndex) find(text []rune, start int) map[int][]match {
	found := map[int][]match{}
	for _, o := range x[text[start]] {
		for i, j := start, o.at; i < len(text) && j < len(o.runes) && text[i] == o.runes[j]; {
			i, j = i+1, j+1
			if end, _, whole := wordEnd(text, start, i, false); whole {
				if fit, ok := o.fit(o.at, j); ok {
					found[end] = withMatch(found[end], o.spelling, fit)
				}
			}
			i, j = skipSpaces(text, i), skipSpaces(o.runes, j)
		}
	}
	return found
}

// runsPast reports whether the name of a value starts at one position and ends after another.
func (x valueIndex) runsPast(text []rune, start, end int) bool {
	for stop := range x.find(text, start) {
		if stop > end {
			return true
		}
	}
	return false
}

// withMatch adds a value. Within a column, one that is named whole puts out those that only contain the name.
func withMatch(matches []match, s *spelling, f fit) []match {
	at := slices.IndexFunc(matches, func(m match) bool { return m.column == s.column })
	switch {
	case at < 0:
		return append(matches, match{column: s.column, labels: []string{s.label}, fit: f})
	case f == exact && matches[at].fit != exact:
		matches[at].labels, matches[at].fit = []string{s.label}, exact
	case (f == exact) == (matches[at].fit == exact) && !slices.Contains(matches[at].labels, s.label):
		matches[at].labels, matches[at].fit = append(matches[at].labels, s.label), max(f, matches[at].fit)
	}
	return matches
}

// fit judges whether the runes from start to end are a whole word or code of the value.
func (s *spelling) fit(start, end int) (fit, bool) {
	if start == 0 && end == len(s.runes) {
		if s.class {
			return part, true
		}
		return exact, true
	}
	name, lists := s.runes[start:end], &words().Lists
	const shortestHotline = 5 // 12328 names 12328热线; a shorter number is an amount or a year
	if len(name) < 2 || s.whole || len(s.runes) > longestDivisible || len(name) < shortestHotline && !slices.ContainsFunc(name, unicode.IsLetter) ||
		!unicode.IsLetter(name[len(name)-1]) && !unicode.IsDigit(name[len(name)-1]) ||
		!s.divides(start) || !s.divides(end) || s.straddles(start, end) || lists.ValueNegations.foundIn(string(s.runes[max(start-2, 0):start])) {
		return part, false
	}
	before, after := s.stranded(start, -1), s.stranded(end, 1)
	if before != "" && !lists.ValueBeginnings.has(before) || after != "" && !lists.ValueEndings.has(after) {
		return part, false // 山区 is no part of 房山区
	}
	switch {
	case start == 1 && end == len(s.runes) && words().Words[string(already)].has(before):
		return exact, true
	case start == 0 && (end == len(s.runes)-1 || s.column.Field == dataset.FieldDistrict):
		return stem, true
	}
	return part, true
}

// divides reports whether the value can be cut before this position without splitting a word or a number.
func (s *spelling) divides(at int) bool {
	if at == 0 || at == len(s.runes) {
		return true
	}
	if _, end := language.ReadNumber(s.runes[at-1:], 0); end > 1 || !wordEdge(s.runes, at) {
		return false
	}
	before, after := string(s.runes[:at]), string(s.runes[at:])
	return !slices.ContainsFunc(words().Lists.WholeWords, func(word string) bool {
		for cut := range word {
			if cut > 0 && strings.HasSuffix(before, word[:cut]) && strings.HasPrefix(after, word[cut:]) {
				return true
			}
		}
		return false
	})
}

// straddles reports whether a part is most likely the halves of two words, as 面交 is in 增设平面交叉道口. Formal names
// are made of pairs of characters, so it is if it leaves an odd number on both sides, and no known word marks either cut.
func (s *spelling) straddles(start, end int) bool {
	lists, before, after := &words().Lists, string(s.runes[:start]), string(s.runes[end:])
	odd := func(side string) bool {
		return utf8.RuneCountInString(side)%2 == 1 && !strings.ContainsFunc(side, func(r rune) bool { return !unicode.Is(unicode.Han, r) })
	}
	marks := func(word string) bool {
		return word == string(s.runes[start:end]) || strings.HasSuffix(before, word) || strings.HasPrefix(after, word)
	}
	return end-start == 2 && odd(before) && odd(after) && !slices.ContainsFunc(slices.Concat(lists.WholeWords, lists.ValueEndings, lists.ValueBeginnings), marks)
}

// stranded returns the one Chinese character that a cut would leave on its own on that side, if any.
func (s *spelling) stranded(cut, side int) string {
	isHan := func(i int) bool { return 0 <= i && i < len(s.runes) && unicode.Is(unicode.Han, s.runes[i]) }
	next := cut + min(side, 0)
	if !isHan(next) || !isHan(next-side) {
		return ""
	}
	beyond, whole := string(s.runes[next+1:]), strings.HasPrefix
	if side < 0 {
		beyond, whole = string(s.runes[:next]), strings.HasSuffix
	}
	if isHan(next+side) && !slices.ContainsFunc(words().Lists.WholeWords, func(word string) bool { return whole(beyond, word) }) {
		return ""
	}
	return string(s.runes[next])
}

// wordEdge reports whether a position is outside every English word and code.
func wordEdge(text []rune, at int) bool {
	return at <= 0 || at >= len(text) || !inWord(text[at-1]) || !inWord(text[at])
}

func skipSpaces(text []rune, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}
