package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// automatic is the grain of a trend until its period is known.
const automatic query.Grain = "automatic"

// columnOf returns the column that a token names. For a grain that is the dataset's time; with none,
// a stand-in that the query's check will refuse.
func (p *parser) columnOf(t *token) *dataset.Column {
	if t.column != nil {
		return t.column
	}
	for _, other := range p.tokens {
		if other.is(condition, verb) && other.column != nil && other.column.Role == dataset.Time {
			return other.column
		}
	}
	if c := p.data.Column(p.data.Time); c != nil {
		return c
	}
	p.stopAt(message.New("query.no_time", p.data.Title), t)
	return &dataset.Column{}
}

func (p *parser) groupOf(t *token) query.Group {
	g := query.Group{Column: p.columnOf(t).Name}
	if t.is(grain) {
		g.Grain = query.Grain(t.arg)
	} else if p.columnOf(t).Role == dataset.Time {
		g.Grain = automatic
	}
	return g
}

func (p *parser) foldGroup(first, last int, name *token, arg string) {
	p.fold(first, last, token{kind: group, arg: arg, column: p.columnOf(name), group: p.groupOf(name)})
}

// markedGroups reads 各执法队, 按月和类型, 哪条路线 and 哪3天.
func (p *parser) markedGroups() {
	for i := 0; i < len(p.tokens); i++ {
		t, arg := p.at(i), ""
		switch {
		case t.is(which):
			arg = chosen
		case t.is(and) && p.at(i-1).is(group):
			arg = p.at(i - 1).arg
		case t.is(distinct) && !p.tokens[:i].have(howMany, count) && !p.at(i+2).is(count), t.is(each):
		case t.is(all) && !p.at(i+2).is(howMany, together, has) && p.tokens.have(rank, sorted, separately):
		default:
			continue
		}
		at := p.tokens.skip(i+1, 1, each, classifier, distinct)
		if t.is(which) && p.at(i+1).is(number) {
			p.tokens[i], p.tokens[i+1] = p.tokens[i+1], t // 哪3个 is a limit of 3, and 哪个
			p.at(i).kind = limit
			continue
		}
		name := p.at(at)
		switch {
		case name.isColumn(dataset.Time) && p.at(at+1).is(grain): // 按发现时间的月份
			p.at(at + 1).column = name.column
			p.foldGroup(i, at+1, p.at(at+1), arg)
		case name.isColumn(dataset.Time) && p.tokens.have(rank, sorted, latest) && !p.tokens.have(count, howMany):
		case name.splits() && p.at(at+1).is(distinct): // 按车牌去重
			p.distinctValues(i, at+1, name)
		case name.splits():
			p.foldGroup(i, at, name, arg)
		case name.isColumn(dataset.Measure) && t.arg == according && p.splitBefore() && !p.at(at+1).is(distribution): // 按罚款算呢
			t.kind = edit
		case name.isColumn(dataset.Measure) && t.is(each) && p.groupsByMeasure(i, at):
			p.foldGroup(i, at, name, arg)
		case p.at(at-1).arg == ofSorts && p.data.Field(dataset.FieldType) != nil: // 各类案件
			p.foldGroup(i, at-1, &token{column: p.data.Field(dataset.FieldType)}, arg)
		case p.at(at-1).arg == ofUnits && p.data.Field(dataset.FieldUnit) != nil && words().Lists.Passive.lengthAt(p.text, p.at(at-1).end) == 0: // 哪家办得最少
			p.foldGroup(i, at-1, &token{column: p.data.Field(dataset.FieldUnit)}, arg)
		}
	}
	p.eachOnAverage()
}

// splitBefore reports whether the question before had figures for each of some groups.
func (p *parser) splitBefore() bool {
	return p.before != nil && len(p.before.Groups) > 0 && !p.before.Lists()
}

// groupsByMeasure tells 按罚款金额统计 from 按罚款金额排序 and from 通州和怀柔各罚款多少.
func (p *parser) groupsByMeasure(marker, name int) bool {
	return !p.tokens.have(rank, sorted, top, best) && !p.at(name+1).is(function, howMany, howMuch, together) && !p.at(name+1).is(compare, number) &&
		len(p.at(marker-1).terms) < 2
}

// eachOnAverage reads 每天平均多少起 and "average cases per day", where nothing but a count is there to average.
func (p *parser) eachOnAverage() {
	at := slices.IndexFunc(p.tokens, func(t *token) bool { return t.is(function) && t.arg == string(query.Average) })
	measured := slices.ContainsFunc(p.tokens[max(at-1, 0):], func(t *token) bool { return t.isColumn(dataset.Measure) || t.is(howMuch) })
	if at < 0 || measured {
		return
	}
	groups := p.tokens.only(group)
	by := groups.at(len(groups) - 1)
	if i := slices.IndexFunc(groups, func(t *token) bool { _, steps := t.group.Unit(); return steps && t.arg != chosen }); i >= 0 {
		by = groups[i]
	}
	if step, steps := by.group.Unit(); steps && by.group.Grain != automatic {
		*by = token{kind: per, arg: string(step), start: by.start, end: by.end}
	} else if by.is(group) && by.arg != chosen && by.group.Grain == "" {
		*by = token{kind: per, column: by.column, start: by.start, end: by.end}
	} else {
		return
	}
	p.at(at).kind = wording
}

// unmarkedGroups reads a column that no 各 or 哪 stands before: 最多的路线, 来源分布, 违法类型有哪些.
func (p *parser) unmarkedGroups() {
	if p.wantsList() {
		return
	}
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		if t.isColumn(dataset.Measure) && p.at(i+1).is(distribution) && !p.tokens.have(group) && !p.tokens.have(grain) {
			p.foldGroup(i, i, t, "") // 罚款金额分布
		}
		if !t.splits() {
			continue
		}
		before, after := p.at(p.tokens.skip(i-1, -1, classifier, record)), p.at(p.tokens.skip(i+1, 1, has, verb))
		switch {
		case before.is(pronoun, own):
			t.used = p.underDiscussion(t) && !p.at(p.tokens.skip(i-1, -1, classifier, pronoun)).is(not, except)
			before.used = t.used
		case before.is(best, limit, threshold, more, sorted) || before.is(number) && p.at(i-2).is(best) || after.is(which):
			p.foldGroup(i, i, t, chosen)
		case t.is(column) && after.is(best) && t.arg != loose && p.choosesOther(i): // 哪个单位涉及路线最多
			p.distinctValues(i, i, t)
		case after.is(distribution, rank, sorted, limit, share, trend, than, separately, each) || after.is(best) && t.arg != loose:
			p.foldGroup(i, i, t, "")
		case t.arg == loose || t.column != nil && t.column.Role != dataset.Category && !p.tokens.have(best, limit, threshold):
		case t.of && p.at(p.tokens.skip(i-1, -1, record, condition)).is(has) && p.tokens[:i].have(group): // 每天都有案件的单位
		case before.is(all) && !p.tokens.have(list):
			t.used = true
			p.lift(p.columnOf(t))
		case after.is(together), p.at(p.tokens.skip(i+1, 1, both, also, verb)).is(condition) && p.at(p.tokens.skip(i+1, 1, both, also, verb)).column == t.column:
			t.used = true // 大队一共多少, 状态既不是…
		case p.at(p.tokens.skip(i+1, 1, has, verb, condition, and, column)).is(measure, record, howMany, follow, per, baseline, function, "", stop) && (t.is(column) || after.is(measure, record)),
			after.is(and) && p.at(i+2).splits() && p.at(i+3).is(distribution): // 大队和案由的分布
			p.foldGroup(i, i, t, "")
		}
	}
	// 今年案件的变化 asks for a trend; beside 同比 or 比, 变化 is part of the comparison.
	for i, t := range p.tokens {
		changes := t.is(change) && t.arg == "difference" && !p.tokens.have(baseline, than) && !p.listsAlternatives() && (p.before == nil || p.before.Compare == nil)
		if !t.is(trend) && !changes {
			continue
		}
		t.kind = wording
		overTime := func(g query.Group) bool { return g.Grain != "" }
		if !slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(group) && overTime(t.group) }) {
			p.foldGroup(i, i, &token{start: t.start, end: t.end}, "")
		}
	}
}

// choosesOther reports whether the ranking after the column at i is of something else.
func (p *parser) choosesOther(i int) bool {
	ranked := p.at(p.tokens.skip(p.tokens.skip(i+1, 1, has, verb)+1, 1, limit))
	return p.tokens[:i].says(group, chosen) || ranked.splits() && ranked.column != p.at(i).column
}

// underDiscussion reports whether 这条路 or 本队 has something to refer to: a condition or a group on that column.
func (p *parser) underDiscussion(name *token) bool {
	c := p.columnOf(name)
	return slices.ContainsFunc(p.query.AllFilters(), func(f query.Filter) bool { return f.Column == c.Name }) ||
		slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(condition, group) && t.column == c })
}

// applyGroups puts the groups into the query. Those to go through come before the one to choose from.
func (p *parser) applyGroups() {
	q, named := &p.query, p.tokens.only(group)
	if q.Lists() {
		q.Groups, q.Order, q.Limit, q.Within, q.Extreme, q.Columns = nil, nil, 0, false, false, nil
	}
	slices.SortStableFunc(named, func(a, b *token) int { return len(a.arg) - len(b.arg) })
	var groups []query.Group
	for _, t := range named {
		t.used = true
		if !slices.ContainsFunc(groups, t.group.Same) {
			groups = append(groups, t.group)
		}
	}
	switch {
	case len(groups) == 0 || slices.EqualFunc(groups, q.Groups, query.Group.Same):
	case p.tokens.have(also) && len(q.Groups) == 1 && len(groups) == 1 && !p.adding:
		q.Groups = append(q.Groups, groups...)
	default:
		q.Groups, q.Thresholds, q.Within, q.Tally = groups, nil, false, false
		q.Measures = slices.DeleteFunc(q.Measures, func(m query.Measure) bool { return m.Ratio == query.ShareWithin })
		if p.adding || named[0].arg != chosen && groups[0].Grain != "" {
			q.Order, q.Limit = nil, 0
		}
		// 各执法队呢, after a question on one unit, is about all of them.
		q.Filters = without(q.Filters, func(f query.Filter) bool {
			return len(f.Values) == 1 && !f.Not && slices.ContainsFunc(groups, func(g query.Group) bool { return g.Column == f.Column })
		})
	}
	if len(q.Groups) > 0 {
		p.tokens.use(which, distribution, than, detail, each, separately)
	}
}

// countedGroup undoes a grouping by the very column whose values are counted, in which each group would count 1.
// 分几个路段 asks how many there are.
func (p *parser) countedGroup() {
	q := &p.query
	counted := func(g query.Group) bool {
		m := q.Measures[0]
		itself := m.Function == query.Distinct && m.Column == g.Column || m.Function == query.Count && slices.Equal(p.data.Key, []string{g.Column}) && p.data.SharedKeys == 0
		return len(q.Measures) == 1 && itself && g.Grain == "" && g.Buckets == nil
	}
	switch {
	case q.Lists() || !slices.ContainsFunc(q.Groups, counted):
	case len(q.Groups) == 1 && q.Order == nil && q.Thresholds == nil:
		q.Groups = nil
	default:
		p.stopAt(message.New("grammar.nothing_asked"))
	}
}

// namedPeople leaves the records with no plate or party out of a split by it. Together they would outrank any real one.
func (p *parser) namedPeople() {
	q := &p.query
	for _, g := range q.Groups {
		if p.groupsPeople(*q, g.Column) && !slices.ContainsFunc(q.Filters, func(f query.Filter) bool { return f.Column == g.Column }) {
			q.Filters = append(q.Filters, query.Filter{Column: g.Column, Empty: true, Not: true})
		}
	}
}

// groupsPeople reports whether a query splits by this column, and it is a personal one with empty cells.
func (p *parser) groupsPeople(q query.Query, column string) bool {
	c := p.data.Column(column)
	return c != nil && c.Role == dataset.Personal && c.Empty > 0 && slices.ContainsFunc(q.Groups, func(g query.Group) bool { return g.Column == column })
}
