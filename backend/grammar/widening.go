package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// liftings reads 不限区县, 金额不限 and 不分类型, which take a condition or a group out of the question before.
func (p *parser) liftings() {
	for i, t := range p.tokens {
		if !t.is(unlimited) {
			continue
		}
		name := p.at(i + 1)
		if !name.is(column, grain) {
			name = p.at(i - 1)
		}
		q, c := &p.query, (*dataset.Column)(nil)
		if name.is(column, grain) {
			c, name.kind = p.columnOf(name), wording
		} else if len(q.Groups) == 0 {
			continue
		}
		t.kind = wording
		grouped := len(q.Groups)
		for at, g := range slices.Backward(q.Groups) {
			if c == nil || g.Column == c.Name {
				q.RemoveGroup(at)
			}
		}
		if len(q.Groups) == grouped {
			p.lift(c)
		}
	}
}

func (p *parser) lift(c *dataset.Column) {
	p.query.Filters = without(p.query.Filters, func(f query.Filter) bool { return f.Column == c.Name })
}

// widenings reads 全市呢 and 所有案件呢 after a question on some of them. Beside 占 or 比 they name the whole, and lift nothing.
func (p *parser) widenings() {
	q := &p.query
	if p.before == nil || p.standing != nil || p.tokens.have(share, outOf, rate, than, subset) {
		return
	}
	onPlace := func(f query.Filter) bool {
		return !f.Not && (p.isPlace(f) || p.data.Kind.IsTraffic() && isPlaceColumn(p.data.Column(f.Column)))
	}
	for i, t := range p.tokens {
		switch {
		case !t.is(all):
		case t.arg == everywhere:
			q.Filters = without(q.Filters, onPlace)
		case t.arg == local && slices.ContainsFunc(q.Filters, onPlace):
			p.stopAt(message.New("grammar.unplaced", message.Quoted(p.wordsOf(t))), t)
		case t.arg == "" && p.at(i+1).is(record) && p.at(i+2).is(follow) && !p.tokens.have(condition):
			q.Filters = without(q.Filters, func(f query.Filter) bool { return !f.OnTime() })
		}
	}
}

// asksTotal reports whether a sentence opens with 合计 or 一共, and splits nothing, after a question with figures for each of some groups.
func (p *parser) asksTotal() bool {
	before, opening := p.before, p.at(p.tokens.skip(0, 1, follow, verb, pause))
	return p.splitBefore() && before.Limit == 0 && before.Thresholds == nil && before.Standing == nil &&
		opening.is(together) && p.tokens.have(howMany, howMuch, follow) && !slices.ContainsFunc(p.tokens, (*token).splits) &&
		!p.tokens.have(each, separately, which, best, top, rank, sorted, share, outOf, compare, bound)
}

// totals takes the groups out of the question before, if their total is asked for.
func (p *parser) totals() {
	for p.total && len(p.query.Groups) > 0 {
		p.query.RemoveGroup(0)
	}
}
