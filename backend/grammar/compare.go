package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// applyComparison reads 同比 and 环比, and one period or value set against another.
func (p *parser) applyComparison() {
	p.relativeBaseline()
	for _, t := range p.tokens.only(baseline) {
		t.used = true
		p.addBaseline(t)
	}
	switch {
	case len(p.baselines) > 0:
		p.query.Compare = &query.Comparison{Baseline: p.baselines[0]}
	case p.tokens.have(than, change):
		p.namedSides()
	}
	if p.query.Compare == nil {
		if moved := p.tokens.only(change); len(moved) > 0 {
			doubt := p.stopAt(message.New("grammar.compare_with_what"), moved[0])
			for _, id := range []string{"grammar.year_before", "grammar.period_before"} {
				doubt.Choices = append(doubt.Choices, p.replaced(moved[0], message.New(id).Text(p.langOf(moved[0]))+p.wordsOf(moved[0])))
			}
		}
		return
	}
	if p.before != nil && p.before.Compare == nil {
		p.query.Order, p.query.Thresholds = nil, nil
		p.query.Measures = p.query.Measures[:min(len(p.query.Measures), 1)]
	}
	p.tokens.use(than, change, or)
	for i, t := range p.tokens {
		t.used = t.used || t.is(and) && p.at(p.tokens.skip(i+1, 1, condition, record)).is(than) // 6月超限和5月比
		if t.is(more) && !p.tokens.have(group) && !slices.ContainsFunc(p.tokens, p.countsGroups) {
			t.kind = wording // 6月比5月多吗
		} else if t.is(more) && p.tokens[:i].have(than) { // 哪些单位6月比5月多
			t.kind, t.arg, t.used = change, map[string]string{descending: "up", ascending: "down"}[t.arg], true
		}
		if t.is(measure) && t.measure.Function == query.Count && p.at(i-1).is(change) && len(p.tokens.only(measure)) > 1 {
			t.kind = wording // 多了多少起
		}
	}
}

func (p *parser) langOf(t *token) message.Lang {
	if inWord(p.text[t.start]) {
		return message.English
	}
	return message.Chinese
}

// shortBaselines are how far back 上月同期 and 上周同期 lie.
var shortBaselines = map[string]language.Unit{"month_before": language.UnitMonth, "week_before": language.UnitWeek}

func (p *parser) addBaseline(t *token) {
	b := query.Baseline(t.arg)
	if step, sameDates := shortBaselines[t.arg]; sameDates {
		// 上月同期 is 环比 only of a month.
		b = query.PeriodBefore
		for _, other := range p.tokens {
			if other.isPeriod() && other.when.Unit != step {
				p.stopAt(message.New("grammar.same_dates", p.wordsOf(t)), t)
			}
		}
		if step == language.UnitWeek && !slices.ContainsFunc(p.tokens, (*token).isPeriod) && p.before == nil {
			p.stopAt(message.New("query.compare_period"), t)
		}
	}
	if !slices.Contains(p.baselines, b) {
		p.baselines = append(p.baselines, b)
	}
}

// relativeBaseline reads 5月比上月 as 环比 and 5月比去年 as 同比: after 比 they count from the other period.
func (p *parser) relativeBaseline() {
	periods := slices.DeleteFunc(slices.Clone(p.tokens), func(t *token) bool { return !t.isPeriod() })
	for i, t := range p.tokens {
		if !t.isPeriod() || !p.at(i-1).is(than) && !(p.at(i-1).is(and) && p.tokens[i:].have(than)) && !(p.at(i+1).is(than) && len(periods) == 1) {
			continue
		}
		step := t.when.Unit
		if other := slices.IndexFunc(periods, func(o *token) bool { return o != t }); other >= 0 {
			step = periods[other].when.Unit
		} else if at := p.query.PeriodAt(); at >= 0 {
			if span := p.query.Filters[at].Period[0]; span != span.From.Whole(step) {
				step = ""
			}
		} else if step != language.UnitYear && step != language.UnitMonth {
			continue
		}
		text := strings.TrimPrefix(p.folded(t), "the ")
		switch lists := &words().Lists; {
		case lists.YearBefore.has(text):
			t.kind, t.arg = baseline, string(query.YearBefore)
		case lists.PeriodBefore.has(text) && step == t.when.Unit:
			t.kind, t.arg = baseline, string(query.PeriodBefore)
		}
	}
}

// namedSides finds the two things compared: two conditions on one column, a list of two, or one and
// its rival in the question before.
func (p *parser) namedSides() {
	conditions := slices.DeleteFunc(p.tokens.only(condition), func(t *token) bool {
		return slices.ContainsFunc(t.filters, func(f query.Filter) bool { return f.Not }) // a side is some values, never all the others
	})
	for i, a := range slices.Backward(conditions) {
		for _, b := range conditions[:i] {
			last := b.filters[len(b.filters)-1]
			if len(a.filters) == 1 && len(a.terms) < 2 && len(b.terms) < 2 && rivals(a.filters[0], last) && !overlapsWholly(last, a.filters[0]) {
				p.setSides(last, a.filters[0], b, a)
				return
			}
		}
	}
	for _, t := range conditions {
		if len(t.terms) == 2 && (t.terms[0].Filter.Period != nil || p.tokens.have(change)) {
			p.setSides(t.terms[0].Filter, t.terms[1].Filter, t)
			return
		}
	}
	for _, t := range conditions {
		if at := slices.IndexFunc(p.query.Filters, func(f query.Filter) bool { return rivals(f, t.filters[0]) }); at >= 0 && len(t.filters) == 1 && len(t.terms) < 2 {
			p.setSides(p.query.Filters[at], t.filters[0], t)
			return
		}
	}
}

// overlapsWholly reports whether the first period only says which year the second is in: 今年…6月.
func overlapsWholly(outer, inner query.Filter) bool {
	return len(outer.Period) == 1 && len(inner.Period) == 1 && outer.Period[0].Overlap(inner.Period[0]) == inner.Period[0] && outer.Period[0] != inner.Period[0]
}

// setSides compares a later period with an earlier one, and otherwise the first thing named with the second.
func (p *parser) setSides(current, base query.Filter, from ...*token) {
	if current.Period != nil && query.Envelope(current.Period).From < query.Envelope(base.Period).From {
		current, base = base, current
	}
	p.query.Compare = &query.Comparison{Baseline: query.Named, Current: &current, Base: &base}
	rival := func(f query.Filter) bool { return rivals(f, current) && !f.Not }
	p.query.Filters = without(p.query.Filters, rival)
	for _, t := range from {
		if rest := without(t.filters, rival); len(rest) > 0 {
			t.filters, t.terms = rest, nil
		} else {
			t.used = true
		}
	}
}
