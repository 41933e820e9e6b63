package grammar

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/query"
)

// alternatives joins conditions with 或, and with 和 where they are of one column.
func (p *parser) alternatives() {
	for i := 0; i < len(p.tokens) && p.doubt == nil; i++ {
		joint := p.tokens.skip(i+1, 1, record, verb, place)
		a, b := p.at(i), p.at(joint+1)
		if !a.is(condition) || !p.at(joint).is(and, or) || !b.is(condition) {
			continue
		}
		if p.joinTimes(i, joint+1) {
			i--
			continue
		}
		sameColumn := a.column == b.column && !a.filters[0].Not && !b.filters[0].Not && a.filters[0].Contains == nil
		if p.at(joint).is(and) && (!sameColumn && !p.tokens.have(separately, each) || opposedBounds(a, b)) {
			p.at(joint).used = opposedBounds(a, b) || a.filters[0].Not || b.filters[0].Not || inWord(p.text[p.at(joint).start])
			continue
		}
		if len(query.Clauses(a.filters)) > 1 || len(query.Clauses(b.filters)) > 1 {
			p.stopAt(message.New("grammar.alternatives"), a, b)
			return
		}
		joined := token{kind: condition, column: a.column, filters: slices.Concat(a.filters, b.filters), terms: slices.Concat(p.termsOf(a), p.termsOf(b))}
		joined.filters[len(a.filters)].Or = true
		if len(joined.filters) == 2 && sameColumn && a.filters[0].Values != nil && b.filters[0].Values != nil {
			joined.filters = []query.Filter{{Column: a.column.Name, Values: slices.Concat(a.filters[0].Values, b.filters[0].Values)}}
		}
		p.fold(i, joint+1, joined)
		i--
	}
}

// eitherMore reads 周六的案子多还是周日的多 as 周六还是周日的案子多.
func (p *parser) eitherMore() {
	first := p.tokens.find(more)
	joint := p.tokens.skip(first+1, 1, pause)
	second := p.tokens.skip(joint+2, 1, record, verb, column, measure)
	if first < 0 || !p.at(joint).is(or) || !p.at(joint+1).is(condition) || !p.at(second).is(more) || p.at(second).arg != p.at(first).arg {
		return
	}
	side := p.tokens.skip(first-1, -1, record, verb, column, measure)
	what, again := p.tokens[side+1:first], p.tokens[joint+2:second].only(record, column, measure)
	same := func(a, b *token) bool { return a.is(record) && b.is(record) || p.folded(a) == p.folded(b) }
	if p.at(side).is(condition) && p.at(side).column == p.at(joint+1).column && (len(again) == 0 || slices.EqualFunc(what.only(record, column, measure), again, same)) {
		p.tokens = slices.Concat(p.tokens[:side+1], p.tokens[joint:joint+2], what, p.tokens[second:])
	}
}

// sums reads 一大队加二大队 and 5月加上6月 as one condition, whose parts get no figures of their own.
func (p *parser) sums() {
	for i := 0; i < len(p.tokens); i++ {
		a, joint, b := p.at(i), p.at(i+1), p.at(i+2)
		if !a.is(condition) || !b.is(condition) || a.column != b.column || !joint.is(plus) && !(joint.is(also) && joint.arg == string(plus)) {
			continue
		}
		if len(a.filters) == 1 && len(b.filters) == 1 && a.filters[0].Values != nil && b.filters[0].Values != nil {
			p.foldCondition(i, i+2, a.column, query.Filter{Column: a.column.Name, Values: slices.Concat(a.filters[0].Values, b.filters[0].Values)})
		} else if !p.joinTimes(i, i+2) {
			continue
		}
		p.at(i).terms, p.at(i).when.Unit = nil, ""
		i--
	}
}

// opposedBounds reports whether two conditions are the ends of one range: over 1000 and under 5000.
func opposedBounds(a, b *token) bool {
	low, high := a.filters[0].Range, b.filters[0].Range
	return a.column == b.column && low != nil && high != nil && low.Max == nil && high.Min == nil && *low.Min < *high.Max
}

// joinTimes reads 今年工作日和周末 and 5月的案件和6月: lists of times that one expression did not hold.
func (p *parser) joinTimes(first, last int) bool {
	a, b := p.at(first), p.at(last)
	mine, other := a.filters[len(a.filters)-1], b.filters[0]
	alike := (mine.Period != nil) == (other.Period != nil) && (mine.Hours != nil) == (other.Hours != nil)
	if len(b.filters) > 1 || !mine.OnTime() || !other.OnTime() || !alike || mine.Not || other.Not || a.column != b.column {
		return false
	}
	terms := a.terms
	if len(terms) == 0 || (terms[0].Filter.Period != nil) != (mine.Period != nil) {
		terms = []query.Bucket{{Label: p.wordsOf(a), Filter: mine}}
	}
	mine.Period, mine.Hours, mine.Weekdays = slices.Concat(mine.Period, other.Period), slices.Concat(mine.Hours, other.Hours), slices.Concat(mine.Weekdays, other.Weekdays)
	joined := token{kind: condition, column: a.column, terms: slices.Concat(terms, p.termsOf(b))}
	joined.filters = append(slices.Clone(a.filters[:len(a.filters)-1]), mine)
	if a.when.Unit == b.when.Unit {
		joined.when.Unit = a.when.Unit
	}
	p.fold(first, last, joined)
	return true
}

// termsOf returns a condition's alternatives, each with a name.
func (p *parser) termsOf(t *token) []query.Bucket {
	if len(t.terms) > 0 {
		return t.terms
	}
	terms := make([]query.Bucket, len(t.filters))
	for i, f := range t.filters {
		f.Or = false
		terms[i] = query.Bucket{Label: p.wordsOf(t), Filter: f}
	}
	return terms
}
