package grammar

import (
	"reflect"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// without returns the filters less each clause in which one is dropped.
func without(filters []query.Filter, drop func(query.Filter) bool) []query.Filter {
	return slices.Concat(slices.DeleteFunc(query.Clauses(filters), func(clause []query.Filter) bool { return slices.ContainsFunc(clause, drop) })...)
}

// rivals reports whether two filters set the same thing, so that the later takes the place of the earlier.
func rivals(a, b query.Filter) bool {
	return a.Column == b.Column && (a.Period != nil) == (b.Period != nil) && (a.Hours != nil) == (b.Hours != nil) &&
		(a.Weekdays != nil) == (b.Weekdays != nil) && (a.Contains != nil) == (b.Contains != nil)
}

// applyFilters adds the conditions that no comparison or share has taken.
func (p *parser) applyFilters() {
	var mine []query.Filter
	var earlier tokens
	for _, t := range p.tokens {
		if !t.is(condition) || t.used {
			continue
		}
		t.used = true
		if t.arg == string(separately) {
			p.measureEach(t)
		}
		for _, other := range earlier {
			mine = p.reconcile(mine, other, t)
		}
		mine, earlier = append(mine, t.filters...), append(earlier, t)
	}
	var kept []query.Filter
	for _, clause := range query.Clauses(mine) {
		if p.before == nil || !p.edit(&clause[0]) {
			kept = append(kept, clause...)
		}
	}
	p.query.Filters = append(p.query.Filters, kept...)
}

// reconcile deals with two conditions on one column. The later may narrow the earlier, as 6月 does
// 今年; if no row could meet both, the question cannot have meant that.
func (p *parser) reconcile(mine []query.Filter, earlier, later *token) []query.Filter {
	a, b := earlier.filters[0], later.filters[0]
	switch {
	case rivals(a, b) && a.Not && !b.Not && p.tokens.have(also): // 没解决的，处理中的也算上
		p.stopAt(message.New("grammar.alternatives"), earlier, later)
	case a.Not != b.Not && !overlap(a, b), a.Period != nil && overlapsWholly(b, a) && p.listed(earlier, later): // 6月案件数和今年累计
		p.stopAt(message.New("grammar.conflict_apart", p.wordsOf(earlier), p.wordsOf(later)), earlier, later)
	case !rivals(a, b) || a.Not || b.Not || a.Range != nil || a.Contains != nil:
	case !overlap(a, b) || p.tokens.have(also):
		p.stopAt(message.New("grammar.conflict", p.wordsOf(earlier), p.wordsOf(later)), earlier, later)
	case len(a.Period) == 1 && a.Period[0].Overlap(query.Envelope(b.Period)) == query.Envelope(b.Period):
		return without(mine, func(f query.Filter) bool { return reflect.DeepEqual(f, a) })
	}
	return mine
}

// listed reports whether a 和 stands between two tokens.
func (p *parser) listed(first, second *token) bool {
	return slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(and) && first.end <= t.start && t.end <= second.start })
}

// measureEach gives each alternative its own figure, where groups cannot because a row may meet several.
func (p *parser) measureEach(t *token) {
	var measures []query.Measure
	for _, m := range p.query.Measures {
		for _, term := range t.terms {
			each := m
			each.Where = append(slices.Clone(m.Where), term.Filter)
			measures = append(measures, each)
		}
	}
	p.query.Measures = measures
}

// edit makes room in the query before for a follow-up's filter. It reports whether that has spent the filter.
func (p *parser) edit(f *query.Filter) (spent bool) {
	q := &p.query
	rival := func(old query.Filter) bool { return rivals(old, *f) && !old.Not }
	at := slices.IndexFunc(q.Filters, rival)
	if p.tokens.have(subset) && (f.Range != nil || f.Contains != nil) {
		return false // 其中不超过1万的 narrows what there is
	}
	if f.Not {
		// 不是超限的呢, after a question on 超限 alone, turns that condition round.
		q.Filters = without(q.Filters, func(old query.Filter) bool { return reflect.DeepEqual(old, positive(*f)) })
		return false
	}
	for i, m := range q.Measures {
		if slices.ContainsFunc(m.Where, rival) {
			q.Measures[i].Where, spent = append(without(m.Where, rival), *f), true
		}
	}
	if at >= 0 && f.Values != nil && p.tokens.have(also) && !p.adding && !p.tokens.have(list, group, measure) {
		f.Values = slices.Concat(q.Filters[at].Values, f.Values) // 加上怀柔
	}
	q.Filters = without(q.Filters, func(old query.Filter) bool {
		return rivals(old, *f) && (!old.Not || overlap(positive(old), *f) && f.Values != nil)
	})
	if p.isPlace(*f) && !p.tokens.have(only, subset, also) {
		q.Filters = without(q.Filters, p.isPlace) // 通州区呢, after a question on a unit, is another place
	}
	q.Groups = slices.DeleteFunc(q.Groups, func(g query.Group) bool {
		return len(g.Buckets) > 0 && rival(g.Buckets[0].Filter) && !slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(group) && t.group.Same(g) })
	})
	if c := q.Compare; c != nil && c.Baseline == query.Named && c == p.before.Compare && rival(*c.Current) {
		q.Compare, q.Order, q.Thresholds = nil, nil, nil
	}
	return spent
}

func (p *parser) isPlace(f query.Filter) bool {
	field := p.data.Column(f.Column).Field
	return !f.Not && (field == dataset.FieldUnit || field == dataset.FieldDistrict)
}

func positive(f query.Filter) query.Filter {
	f.Not = false
	return f
}
