package grammar

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/query"
)

// applyShare reads a percentage: each group's share of all, or the rate at which rows meet a condition.
func (p *parser) applyShare() {
	q, at := &p.query, p.tokens.find(outOf, share, rate)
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
	case len(parts) > 0:
		p.rates(whole, parts)
	case p.at(at).is(rate):
		p.stopAt(message.New("grammar.share_of_what"), p.at(at))
	case len(q.Groups) > 0:
		p.figure(whole)
		whole.Ratio = query.Share
		if len(q.Groups) == 2 {
			whole.Ratio = query.ShareWithin
		}
		p.figure(whole)
	case p.before != nil && p.lastCondition() != nil:
		part := p.lastCondition()
		q.Filters = without(q.Filters, func(f query.Filter) bool { return rivals(f, part[0]) })
		p.rates(whole, [][]query.Filter{part})
	default:
		p.stopAt(message.New("grammar.share_of_what"), p.at(at))
	}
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

// parts returns the conditions whose rate is asked for: one set, or one for each item of a list. The
// conditions that it leaves are the whole.
//
//	通州区案件中超限的占比   what follows 中
//	通州区超限案件占全部的比例   all before 占
//	通州区超限案件的占比   the last one
//	超限案件各执法队的占比   none, since it comes before the group
func (p *parser) parts(at int) [][]query.Filter {
	from := 0
	for i, t := range p.tokens[:at] {
		if t.is(group) || t.is(among, subset) && !p.at(i-1).isPeriod() {
			from = i + 1
		}
	}
	candidates, whole := p.tokens[from:at].only(condition), p.tokens[at:].only(condition)
	namesWhole := p.at(at).is(outOf) && p.at(at+1).is(condition, record, all, together)
	if inWord(p.text[p.at(at).start]) && !p.at(at).is(outOf, rate) { // "the share of X"
		candidates, whole = slices.Concat(candidates, whole), nil
		if named := slices.DeleteFunc(slices.Clone(candidates), (*token).isPeriod); len(named) > 1 && from == 0 {
			p.stopAt(message.New("grammar.share_of_what"), named...)
		} else if p.tokens[at:].have(group) && !p.tokens[at:].have(best) {
			return nil
		}
	}
	timeAlone := len(p.query.Groups) == 0 && len(candidates) == 1 && len(whole) == 0 && (p.before == nil || p.tokens.have(subset))
	var part []query.Filter
	var items []query.Bucket
	for _, t := range slices.Backward(candidates) {
		if len(part) > 0 && !namesWhole && (from == 0 || p.at(from-1).is(group)) {
			break
		}
		own := t.filters
		if t.isPeriod() && !slices.ContainsFunc(whole, (*token).isPeriod) && (len(own) > 1 || !timeAlone) {
			t.filters, own = own[:1], own[1:] // 今年周末的占比: the year is the whole
		} else if t.used = true; slices.ContainsFunc(whole, func(w *token) bool { return sameValues(w, t) }) {
			continue
		}
		if len(own) == 1 && len(t.terms) > 1 && rivals(t.terms[0].Filter, own[0]) && p.tokens.have(separately, each) {
			items = t.terms
			p.tokens.use(each)
			if !namesWhole {
				break
			}
			continue
		}
		part = slices.Concat(own, part)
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
