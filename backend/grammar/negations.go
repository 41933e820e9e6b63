package grammar

import (
	"reflect"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// negations reads 不是X, 除了X以外 and X除外, and 没有案件的 as a count of 0.
func (p *parser) negations() {
	for i := 0; i < len(p.tokens) && p.doubt == nil; i++ {
		switch t, next := p.at(i), p.at(i+1); {
		case t.is(not) && p.meansNone(i):
			p.fold(i, i, token{kind: threshold, measure: query.Measure{Function: query.Count}, bounds: *query.Exactly(0)})
		case t.is(not, except) && next.is(condition) && !next.of:
			p.negate(i, i+1)
		case t.is(condition) && p.closesExclusion(p.tokens.skip(i+1, 1, record, verb, place, also)):
			i += p.splitFrame(i)
			p.negate(i, i)
		}
	}
}

// splitFrame parts 今年6月 before 以外 into the period that is kept and the part of it that is left out.
// It returns the number of tokens that it has put before that part.
func (p *parser) splitFrame(i int) int {
	t := p.at(i)
	if !t.isPeriod() {
		return 0
	}
	frame := query.Filter{Column: t.column.Name}
	switch frames := p.framesOf(t); {
	case len(t.filters) == 2: // 今年周末
		frame, t.filters, t.terms = t.filters[0], t.filters[1:], nil
	case len(t.filters) == 1 && len(frames) == 0:
		return 0
	case len(t.filters) == 1 && len(frames) == 1 && words().Lists.FromToday.lengthAt(p.text, t.start) > 0:
		frame.Period = frames
	default: // 2025年6月以外 may be the rest of 2025, or of all time
		p.stopAt(message.New("grammar.outside_of_what", p.wordsOf(t)), t)
		return 0
	}
	p.tokens = slices.Insert(p.tokens, i, &token{kind: condition, start: t.start, end: t.end, column: t.column, filters: []query.Filter{frame}})
	return 1
}

// framesOf returns the longer periods that a period's words begin with: 今年 and 今年6月, of 今年6月上旬.
func (p *parser) framesOf(t *token) (frames []language.Span) {
	part := query.Envelope(t.filters[0].Period)
	for end := t.start + 1; end < t.end; end++ {
		w, stop := language.ReadWhen(p.text[:end], t.start, p.now)
		if stop == end && len(w.Period) == 1 && w.Period[0] != part && w.Period[0].Overlap(part) == part && !slices.Contains(frames, w.Period[0]) {
			frames = append(frames, w.Period[0])
		}
	}
	return frames
}

// questionTags reads the 没 of 有案子没 and 查到超限没有 as 吗. After 哪些 it may be a real one: 哪些队有，哪些没有.
func (p *parser) questionTags() {
	for i, t := range p.tokens {
		next := p.at(i + 1)
		closes := next.is("", pause, stop) || next.is(howMany, howMuch, together) && next.start > t.end
		if !t.is(not) || !closes || !words().Lists.QuestionTags.has(p.folded(t)) || p.tokens[:i].have(which, not, howMany) {
			continue
		}
		if p.tokens[:i].have(has, verb) || t.start > 0 && p.text[t.start-1] == '了' {
			t.kind = wording
		}
	}
}

// closesExclusion reports whether the token excludes what comes before it: 以外, or 不算 at the end of a clause.
func (p *parser) closesExclusion(i int) bool {
	return p.at(i).is(besides) || p.at(i).is(except) && (i == len(p.tokens)-1 || p.at(i+1).is(pause, stop, follow))
}

// meansNone tells 哪些执法队没有超限案件, which asks for groups with no such rows, from 不是超限的案件.
func (p *parser) meansNone(i int) bool {
	if !slices.Contains([]rune("没无未莫冇木n"), p.text[p.at(i).start]) && p.text[p.at(i).end-1] != '没' {
		return false
	}
	next := p.tokens.skip(i+1, 1, verb, has, all)
	aboutRecords := p.at(next).is(record) || p.at(next).is(condition) && (p.at(next).filters[0].Values != nil || reflect.DeepEqual(p.at(next).filters[0], aboveZero(p.at(next).column)))
	after := p.at(p.tokens.skip(next, 1, condition, record))
	chooses := slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(group) && t.arg == chosen || t.measure.Function == query.Distinct })
	return aboutRecords && !p.at(next).of && !p.tokens.have(best, more) && (chooses || after.of && after.splits())
}

// negate turns round the condition at first, and those listed after it, and takes in the words around them.
func (p *parser) negate(opening, first int) {
	last := first
	for opening < first && p.at(last+1).is(and, or) && p.at(last+2).is(condition) {
		last += 2
	}
	var filters []query.Filter
	for _, t := range p.tokens[first : last+1].only(condition) {
		clauses := query.Clauses(t.filters)
		if len(clauses) > 1 && slices.ContainsFunc(clauses, func(c []query.Filter) bool { return len(c) > 1 }) {
			p.stopAt(message.New("grammar.negation", p.wordsOf(t)), t)
		}
		for n, f := range t.filters {
			f.Not, f.Or = !f.Not, n > 0 && !f.Or // De Morgan
			filters = append(filters, f)
		}
	}
	closing := p.tokens.skip(last+1, 1, record, verb, place, also)
	switch next := p.at(closing); {
	case p.closesExclusion(closing), p.at(opening).is(except) && words().Lists.Afterwards.has(p.folded(next)) && !p.at(closing+1).is(number):
		last = closing
	case p.at(opening).is(except) && next.is(condition) && (!next.filters[0].OnTime() || p.tokens[closing:].have(besides)):
		p.stopAt(message.New("grammar.negation", string(p.written[p.at(opening).start:next.end])), p.at(opening))
	}
	// In 除一大队外其他单位, the column's name only says what the rest are.
	c, name := p.at(first).column, p.tokens.skip(last+1, 1, pause, others, all)
	if p.at(name).column == c && p.at(name).is(column) && !p.tokens.have(rank, sorted, best, distribution, separately, which, share, outOf) && !p.at(name+1).is(each) {
		last = name
	}
	p.foldCondition(opening, last, c, filters...)
	p.tokens.use(others)
}
