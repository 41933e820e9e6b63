package grammar

import (
	"reflect"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/query"
)

func (p *parser) listsAlternatives() bool {
	return slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(condition) && !t.used && len(t.terms) > 1 })
}

// splitLists gives each item of a list its own figure when the question asks for that: 通州和怀柔各多少,
// 5月和6月哪个多. So does 十支队排名, for the values that one name stands for.
func (p *parser) splitLists() {
	loneMarker := slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(each, which, than) && !t.used })
	ranks := p.tokens.have(rank, sorted, best, more, limit, distribution) && !p.tokens.have(group) && p.before == nil
	if !p.tokens.have(separately) && !loneMarker && !ranks {
		return
	}
	if p.tokens.have(share, outOf, rate) && !p.tokens.have(group) {
		p.splitWholes()
		return
	}
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		several := len(t.terms) > 1 || len(t.terms) == 1 && len(t.terms[0].Filter.Values) > 1 && !p.tokens.have(group)
		grouped := slices.ContainsFunc(p.tokens, func(g *token) bool { return g.is(group) && g.column == t.column })
		if !t.is(condition) || t.used || !several || grouped {
			continue
		}
		if g, ok := p.groupFor(t); ok {
			p.splitBy(i, g)
		} else {
			t.arg = string(separately)
		}
		p.tokens.use(each, which, than, separately)
	}
	if !p.tokens.have(group) && len(p.tokens.only(measure)) < 2 && slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(each, separately) && !t.used }) {
		p.splitTime()
	}
}

// splitWholes reads 一大队和二大队的超限占比分别是多少 as the rate within each. A list that comes last is of parts instead.
func (p *parser) splitWholes() {
	at := p.tokens.find(share, outOf, rate)
	if p.at(at).is(outOf) && p.at(at+1).is(condition, record, all, together) {
		return // the whole is named
	}
	for i, t := range p.tokens[:at] {
		isPart := func(other *token) bool { return other.is(condition) && !other.isPeriod() }
		if !t.is(condition) || t.used || len(t.terms) < 2 || !slices.ContainsFunc(p.tokens[i+1:at], isPart) {
			continue
		}
		if g, ok := p.groupFor(t); ok {
			p.splitBy(i, g)
		}
		return
	}
}

// splitBy adds a group after the condition at i.
func (p *parser) splitBy(i int, g query.Group) {
	t := p.at(i)
	p.tokens = slices.Insert(p.tokens, i+1, &token{kind: group, column: t.column, group: g, start: t.end, end: t.end})
}

// splitTime reads 4到6月分别多少 by month, 最近7天各多少 by day, and 周六周日各多少 by weekday.
func (p *parser) splitTime() {
	for i, t := range slices.Backward(p.tokens) {
		if !t.is(condition) || t.used || !t.filters[0].OnTime() {
			continue
		}
		g, f := query.Group{Column: t.column.Name, Grain: automatic}, t.filters[len(t.filters)-1]
		switch span := query.Envelope(f.Period); {
		case len(f.Weekdays) > 1:
			g.Grain = query.Weekday
		case f.Period == nil || t.when.Unit != "":
			return
		case span.From == span.From.Whole(language.UnitYear).From && span.To == span.To.Whole(language.UnitYear).To:
			g.Grain = query.Grain(language.UnitYear)
		case query.WholeMonths(span) > 1:
			g.Grain = query.Grain(language.UnitMonth)
		}
		p.splitBy(i, g)
		return
	}
}

// groupFor returns the group that parts a list's items, unless one row could belong to two of them.
func (p *parser) groupFor(t *token) (query.Group, bool) {
	g := query.Group{Column: t.column.Name}
	single := !slices.ContainsFunc(t.terms, func(b query.Bucket) bool {
		return len(b.Filter.Values) != 1 || b.Filter.Not || b.Filter.Column != g.Column
	})
	switch {
	case single || len(t.terms) == 1:
		return g, true
	case t.when.Unit != "" && t.terms[0].Filter.Period != nil:
		g.Grain = query.Grain(t.when.Unit)
		return g, true
	}
	g.Buckets = t.terms
	for i, a := range t.terms {
		for _, b := range t.terms[:i] {
			if overlap(a.Filter, b.Filter) {
				return g, false
			}
		}
	}
	return g, true
}

// overlap reports whether a row might meet both filters.
func overlap(a, b query.Filter) bool {
	switch {
	case a.Not != b.Not && reflect.DeepEqual(positive(a), positive(b)):
		return false
	case a.Column != b.Column || a.Not || b.Not:
	case a.Values != nil && b.Values != nil:
		return slices.ContainsFunc(a.Values, func(v string) bool { return slices.Contains(b.Values, v) })
	case a.Weekdays != nil && b.Weekdays != nil:
		return slices.ContainsFunc(a.Weekdays, func(d int) bool { return slices.Contains(b.Weekdays, d) })
	case a.Period != nil && b.Period != nil:
		return query.Envelope(a.Period).Overlap(query.Envelope(b.Period)).Days() > 0
	case len(a.Hours) == 1 && len(b.Hours) == 1:
		starts := func(h, in language.Hours) bool {
			day := language.SecondsPerDay
			return (h.From-in.From+day)%day < (in.To-in.From+day-1)%day+1
		}
		return starts(a.Hours[0], b.Hours[0]) || starts(b.Hours[0], a.Hours[0])
	}
	return true
}
