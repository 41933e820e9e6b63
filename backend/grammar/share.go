package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/query"
)

// applyShare reads a percentage: each group's share of all, or the rate at which rows meet a condition.
func (p *parser) applyShare() {
	q, at := &p.query, p.tokens.find(outOf, share, rate)
	if at < 0 && p.tokens.says(distribution, inShares) && len(q.Groups) > 0 && q.Compare == nil && len(q.Measures) == 1 && q.Measures[0].Adds() && q.Measures[0].Ratio == "" {
		p.shares(q.Measures[0])
	}
	if at < 0 || q.Compare != nil && (p.at(at-1).is(change, baseline) || p.at(at-2).is(change, baseline)) {
		p.tokens.use(share, rate) // 增长了百分之多少 is part of a comparison
		return
	}
	p.tokens.use(outOf, share, rate)
	whole := query.Measure{Function: query.Count}
	if i := slices.IndexFunc(q.Measures, func(m query.Measure) bool { return m.Ratio == "" }); i >= 0 {
		whole = q.Measures[i]
		whole.Where = nil
	}
	if near := p.tokens[:at].only(measure); len(near) > 0 {
		whole = near[len(near)-1].measure
	}
	parts := p.parts(at)
	switch {
	case p.at(at).is(rate) && p.at(at-1).is(measure): // 死亡率 is not this year's part of the deaths
		p.stopAt(message.New("grammar.share_of_what"), p.at(at))
	case len(parts) > 0:
		p.rates(whole, parts)
	case p.at(at).is(rate):
		p.stopAt(message.New("grammar.share_of_what"), p.at(at))
	case len(q.Groups) > 0:
		p.shares(whole)
	case p.before != nil && p.lastCondition() != nil:
		part := p.lastCondition()
		q.Filters = without(q.Filters, func(f query.Filter) bool { return rivals(f, part[0]) })
		p.rates(whole, [][]query.Filter{part})
	default:
		p.stopAt(message.New("grammar.share_of_what"), p.at(at))
	}
}

// shares gives each group's figure, and its share of them all.
func (p *parser) shares(m query.Measure) {
	p.figure(m)
	m.Ratio = query.Share
	if len(p.query.Groups) == 2 {
		m.Ratio = query.ShareWithin
	}
	p.figure(m)
}

// lastCondition is what 占多少 refers to after a question with conditions.
func (p *parser) lastCondition() []query.Filter {
	for _, m := range slices.Backward(p.query.Measures) {
		if len(m.Where) > 0 {
			return m.Where
		}
	}
	for _, clause := range slices.Backward(query.Clauses(p.query.Filters)) {
		if clause[0].Period == nil {
			return clause
		}
	}
	return nil
}

// candidates returns the conditions that could be the part, and those that are named as the whole. If
// every is true the part is all of them, and otherwise the last.
//
//	通州区案件中超限的占比         what follows 中
//	通州区超限案件占全部的比例     all before 占
//	通州区超限案件的占比           the last one
//	通州区案件有多大比例是超限     what follows the question
//	超限案件各执法队的占比         none, since it comes before the group
//	超限案件在各执法队中的占比     but here each unit is a whole
func (p *parser) candidates(at int) (parts, whole tokens, every bool) {
	t, after := p.at(at), p.tokens[at:].only(condition)
	if !t.is(outOf, rate) && inWord(p.text[t.start]) {
		return p.englishParts(at), nil, true
	}
	if next := p.at(p.tokens.skip(at+1, 1, verb, has)); t.is(share) && (p.inQuestion(t) || p.at(at-1).is(howMany)) && next.is(condition) && !next.isPeriod() {
		return tokens{next}, nil, true
	}
	from := 0
	for i, t := range p.tokens[:at] {
		if t.is(group) || t.is(among, subset) && !p.at(i-1).isPeriod() {
			from = i + 1
		}
	}
	parts = p.tokens[from:at].only(condition)
	inside := p.at(from - 1).is(among)
	if grouped := p.tokens.find(group); len(parts) == 0 && grouped >= 0 && (inside && grouped < from || p.tokens[at:].have(own)) {
		return p.tokens[:grouped].only(condition), after, false
	}
	namesWhole := t.is(outOf) && p.at(at+1).is(condition, record, all, together, own)
	return parts, after, namesWhole || inside || p.at(from-1).is(subset)
}

// englishParts reads "the share of X", "what share were X" and "what share of Y are X".
func (p *parser) englishParts(at int) tokens {
	parts := slices.DeleteFunc(p.tokens[at:].only(condition), func(t *token) bool { return t.isPeriod() && len(t.filters) == 1 })
	for i, t := range parts {
		if words().Lists.EnglishCopulas.foundIn(string(p.text[p.at(at).end:t.start])) {
			return parts[i:]
		}
	}
	if len(parts) > 1 {
		p.stopAt(message.New("grammar.share_of_what"), parts...)
	}
	// "The share of X by unit" splits X among the units; "within each unit" it is a rate.
	if grouped := p.tokens.find(group); grouped > at && !p.tokens.have(best) && !strings.Contains(string(p.text[p.at(at).end:p.at(grouped).end]), "in each") {
		return nil
	}
	return parts
}

// parts returns the conditions whose rate is asked for: one set, or one for each item of a list. The
// conditions that it leaves are the whole.
func (p *parser) parts(at int) [][]query.Filter {
	candidates, whole, every := p.candidates(at)
	timeAlone := len(p.query.Groups) == 0 && len(candidates) == 1 && len(whole) == 0 && (p.before == nil || p.tokens.have(subset))
	var part []query.Filter
	var items []query.Bucket
	for _, t := range slices.Backward(candidates) {
		if len(part) > 0 && !every {
			break
		}
		mine := t.filters
		if t.isPeriod() && !slices.ContainsFunc(whole, (*token).isPeriod) && (len(mine) > 1 || !timeAlone) {
			t.filters, mine = mine[:1], mine[1:] // 今年周末的占比: the year is the whole
		} else if t.used = true; slices.ContainsFunc(whole, func(w *token) bool { return sameValues(w, t) }) {
			continue
		}
		if len(mine) == 1 && len(t.terms) > 1 && rivals(t.terms[0].Filter, mine[0]) && p.tokens.have(separately, each) {
			items = t.terms
			p.tokens.use(each)
			if !every {
				break
			}
			continue
		}
		part = slices.Concat(mine, part)
	}
	var parts [][]query.Filter
	for _, item := range items {
		parts = append(parts, append(slices.Clone(part), item.Filter))
	}
	if len(parts) == 0 && len(part) > 0 {
		parts = append(parts, part)
	}
	return parts
}

func sameValues(a, b *token) bool {
	return a.column == b.column && a.filters[0].Values != nil && slices.Equal(a.filters[0].Values, b.filters[0].Values)
}

// rates gives each part's figure, the whole's, and the percentages; a comparison has room for a percentage alone.
func (p *parser) rates(whole query.Measure, parts [][]query.Filter) {
	q := &p.query
	if !p.adding {
		q.Measures = slices.DeleteFunc(q.Measures, func(m query.Measure) bool {
			return m.Function == whole.Function && m.Column == whole.Column
		})
	}
	for _, ratio := range []query.Ratio{"", query.Rate} {
		if ratio == "" && q.Compare != nil {
			continue
		}
		for _, part := range parts {
			p.figure(query.Measure{Function: whole.Function, Column: whole.Column, Where: part, Ratio: ratio})
		}
		if ratio == "" {
			p.figure(whole)
		}
	}
}
