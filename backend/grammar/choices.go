package grammar

import (
	"cmp"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

const mostChoices = 5

// understood keeps the first of the questions that can be answered.
func (g *Grammar) understood(q Question, candidates []string) []string {
	var kept []string
	for _, q.Text = range candidates {
		if len(kept) == mostChoices || slices.Contains(kept, q.Text) {
			continue
		}
		if g.Reads(q) {
			kept = append(kept, q.Text)
		}
	}
	return kept
}

// nearChoices rewrites the question with the nearest values and columns in place of an unknown word,
// and last without the words at fault, so that the user can choose to drop them.
func (r *reader) nearChoices(doubt *Doubt) []string {
	isVerb := func(t *token) bool { return t.end < len(r.text) && r.text[t.end] == '了' } // no name can stand for it, and nor can nothing
	if len(doubt.about) == 0 || len(doubt.Choices) > 0 || slices.ContainsFunc(doubt.about, isVerb) {
		return nil
	}
	var choices []string
	dropped := slices.Clone(doubt.about)
	if doubt.unknown && len(doubt.about) == 1 {
		t := *doubt.about[0]
		var within *dataset.Column
		if next := r.scan(t.end, len(r.text)).at(0); next.isColumn(dataset.Category) {
			t.end, within, doubt.Open = next.end, next.column, false // 浦东执法队 is some unit, and not one of these
		}
		for _, name := range r.nearest(string(r.text[t.start:t.end]), within) {
			choices = append(choices, string(r.written[:t.start])+name+string(r.written[t.end:]))
		}
		dropped[0] = &t
	}
	choices = choices[:min(len(choices), mostChoices-1)]
	if dropped = r.removable(dropped); dropped != nil && (doubt.unknown || doubt.about.have(number) && doubt.about.have(compare, bound)) {
		choices = append(choices, r.withoutWords(r.written, dropped))
	}
	return choices
}

// removable returns the stretches to take out with some words: the words, or their clause if it says nothing else.
// It returns none if a fragment would be left, as when they are a negation, or the very thing that is asked.
func (s scanner) removable(dropped tokens) (stretches tokens) {
	rest := slices.DeleteFunc(meaningful(s.scanText()), func(t *token) bool {
		return slices.ContainsFunc(dropped, func(d *token) bool { return d.start <= t.start && t.end <= d.end })
	})
	for _, d := range dropped {
		next := len(rest)
		if at := slices.IndexFunc(rest, func(t *token) bool { return t.start >= d.end }); at >= 0 {
			next = at
		}
		before, after := rest.at(rest.skip(next-1, -1, verb)), rest.at(rest.skip(next, 1, verb))
		isFigure := after.is(best, more) || rest.at(rest.skip(next, 1, record)).is(share, outOf, rate) || before.isColumn(dataset.Measure) && after.is(howMany)
		isAsked := after.is("", pause, stop) && (words().Lists.AfterPredicate.lengthAt(s.text, d.end) > 0 || words().Lists.Able.endsAt(s.text, d.start))
		switch {
		case isFigure, isAsked, before.is(not, except, howMany, pronoun, which, each, than, and), words().Lists.ValueNegations.has(string(s.text[d.end-1])):
			return nil
		case before.is(pause) && after.is("", pause, stop):
			stretches = append(stretches, &token{start: before.start, end: cmp.Or(after.start, len(s.text))})
		default:
			stretches = append(stretches, d)
		}
	}
	if !rest.have(record, classifier, column, count, howMuch) && !(rest.have(value) && rest.have(howMany)) {
		return nil
	}
	return stretches
}

// withoutWords returns a question less some of its tokens, and the 的 after each.
func (s scanner) withoutWords(written []rune, dropped tokens) string {
	rest := slices.Clone(written)
	for _, t := range dropped {
		clear(rest[t.start : t.end+s.ofLengthAt(t.end)])
	}
	return strings.TrimSpace(strings.ReplaceAll(string(rest), "\x00", ""))
}

// nearest returns the values and headers most like a word, or, if its column is known, that column's values.
func (r *reader) nearest(word string, within *dataset.Column) []string {
	type candidate struct {
		name     string
		likeness float64
	}
	if other := words().Near[word]; other != "" {
		return []string{other}
	}
	var found []candidate
	consider := func(name string, sure bool) {
		if l := likeness(word, name); sure || l > 0.45 {
			found = append(found, candidate{name, l})
		}
	}
	for _, c := range r.data.Columns {
		if within == nil {
			consider(c.Name, false)
		}
		for _, l := range labelsOf(c) {
			if within == nil || within == c {
				consider(l.text, within == c)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) })
	names := make([]string, min(len(found), mostChoices))
	for i := range names {
		names[i] = found[i].name
	}
	return names
}

// likeness is the share of a word's pieces that are in a name: its characters, or pairs of its letters.
func likeness(word, name string) float64 {
	runes, name := []rune(language.Fold(word)), language.Fold(name)
	size := 1
	if len(runes) > 1 && inWord(runes[0]) {
		size = 2
	}
	pieces, common := max(len(runes)-size+1, 1), 0
	for i := 0; i+size <= len(runes); i++ {
		if strings.Contains(name, string(runes[i:i+size])) {
			common++
		}
	}
	return float64(common) / float64(pieces) * (1 - float64(len(name))/1000) // of two equals, the shorter
}
