package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/query"
)

// wantsList reports whether the sentence asks for records rather than figures.
func (p *parser) wantsList() bool {
	ts := p.tokens
	figures := ts.have(per, share, rate, outOf, baseline, trend, distribution, threshold) ||
		slices.ContainsFunc(ts, func(t *token) bool { return t.is(measure) && t.measure.Function != query.Count })
	counted := ts.have(measure, howMany)
	lookup := slices.ContainsFunc(ts, func(t *token) bool {
		return t.is(condition) && t.column.Role == dataset.Identifier && t.filters[0].Values != nil
	})
	switch {
	case figures, p.onReadings() && !ts.have(record, detail) && (p.before == nil || !p.before.Lists()):
		return false
	case lookup && !ts.have(measure), p.looksUp(), p.ranksRecords(), ts.have(latest) && !counted:
		return true
	case p.data.Kind == dataset.TrafficEvents && ts.says(group, chosen) && ts.have(list) && !counted && !ts.have(best, more, rank, limit):
		return true // 哪儿在施工，列一下
	case ts.have(group), ts.have(limit, best) && slices.ContainsFunc(ts, func(t *token) bool { return t.isColumn(dataset.Category) && t.of }):
		return false
	case ts.have(detail), ts.at(len(ts)-1).is(record) && ts.says(record, "listed") && p.before == nil && !counted && !ts.have(count, best, than, more, together, each, separately):
		return true
	}
	for i, t := range ts {
		if t.is(which) && !ts.have(best, more) && (p.namesRecords(i+1) || p.followsRecords(i)) {
			return true
		}
	}
	columns := slices.ContainsFunc(ts, func(t *token) bool { return t.splits() && t.arg != loose || t.isColumn(dataset.Measure) })
	ofSomeone := slices.ContainsFunc(ts, func(t *token) bool {
		return t.is(condition) && t.column.Role == dataset.Personal && t.filters[0].Values != nil
	})
	happened := p.data.Kind == dataset.TrafficEvents && p.before == nil && !ts.have(count)
	looks := (ts.says(verb, looking) && ts.have(record) && p.before == nil || ofSomeone || happened) && !ts.says(verb, overview) && !ts.have(together, separately, each, more, change, rank, sorted, limit) && !columns
	if (ts.have(list) || looks) && !counted && !ts.have(best, than) && (!columns || ts.have(record) && !ts.have(rank, sorted, limit) || p.sortsRecords()) {
		return true
	}
	return p.before != nil && p.before.Lists() && !counted && (!columns || p.sortsRecords())
}

// namesRecords reports whether the tokens from i on are records: 哪些(案件), 哪一(起).
func (p *parser) namesRecords(i int) bool {
	return p.at(i).is(classifier) && p.at(i).arg == ofRecords || p.at(p.tokens.skip(i, 1, classifier, condition, limit)).is(record)
}

// followsRecords reports whether the 哪些 at i asks about the records named before it: 昨天的案件有哪些.
func (p *parser) followsRecords(i int) bool {
	before := p.tokens.skip(i-1, -1, has, verb, separately, follow)
	return (p.at(before).is(record, condition) || before < 0 && p.before != nil && len(p.before.Groups) == 0) && !p.at(i+1).splits()
}

// sortsRecords reads 按罚款排序 and 按时间倒序.
func (p *parser) sortsRecords() bool {
	at := p.tokens.find(rank, sorted)
	return at > 0 && (p.at(at-1).isColumn(dataset.Measure, dataset.Time, dataset.Stake) || p.at(at+2).isColumn(dataset.Measure, dataset.Time))
}

// ranksRecords reports whether an order by a measure's cells picks records: 罚款最高的5起, 哪个案件罚款最高.
func (p *parser) ranksRecords() bool {
	at := p.tokens.find(best, limit, rank, sorted)
	if at < 0 || p.orderColumn() == nil {
		return false
	}
	if p.tokens.says(group, chosen) { // 罚款最高的案件是哪个单位办的 asks for the record's unit
		picked := p.tokens.skip(at+1, 1, limit)
		return p.at(picked).is(record) && p.at(at+1).of && p.tokens.find(group) > picked
	}
	for i, t := range p.tokens {
		switch {
		case t.splits() && t.arg != loose && i > at && p.at(p.tokens.skip(i-1, -1, classifier)).is(best, limit):
			return false
		case t.is(record) && (i > at || p.at(i+1).is(verb, has, column) && p.at(i-1).is(which, classifier, limit)), t.is(which) && p.namesRecords(i+1):
			return true
		}
	}
	return p.tokens.have(limit) && !p.tokens.have(group) && !slices.ContainsFunc(p.tokens, (*token).splits) && (p.before == nil || p.before.Lists())
}

// orderColumn returns the token of the measure, time or stake that records are to be sorted by.
func (p *parser) orderColumn() *token {
	for i, t := range p.tokens {
		beside := p.at(i+1).is(best, limit, rank, sorted) || p.at(p.tokens.skip(i-1, -1, each, record)).is(best, limit, rank, sorted)
		if t.isColumn(dataset.Time) && (t.arg == fromDataWords || p.tokens.have(best)) {
			continue // 时间最长 is about a duration, which a date is not
		}
		if beside && t.isColumn(dataset.Measure, dataset.Time, dataset.Stake) {
			return t
		}
	}
	return nil
}

// applyList makes the query a list of records.
func (p *parser) applyList() {
	q := &p.query
	if p.data.Kind.IsReference() {
		p.tokens.use(than)
	}
	if !q.Lists() {
		p.leaveFigures()
	}
	if q.Order == nil && p.data.Time != "" && !p.data.Kind.IsReference() {
		q.Order = &query.Order{Column: p.data.Time, Descending: true}
	}
	if by := p.orderColumn(); by != nil {
		down := p.direction(best, latest, sorted, rank, limit)
		if by.column.Role != dataset.Measure && !p.tokens.have(best, latest, sorted) {
			down = false // 按时间排序 runs forwards
		}
		by.used, q.Order = true, &query.Order{Column: by.column.Name, Descending: down}
	} else if at := p.tokens.find(latest); at >= 0 {
		down := p.direction(latest)
		q.Order = &query.Order{Column: p.columnOf(p.at(at)).Name, Descending: down}
	}
	p.tokens.use(limit, detail, which, each)
	if !p.tokens.have(limit) {
		p.tokens.use(measure) // a list says how many there are
	}
	p.applyLimit()
	if p.tokens.have(best, latest, limit) {
		q.Extreme = !p.tokens.have(limit)
	}
	if groups := p.tokens.only(group); len(groups) == 1 && groups[0].arg != chosen && (q.Extreme || q.Limit > 0) {
		groups[0].used = true
		q.Groups, q.Within, q.Limit, q.Extreme = []query.Group{groups[0].group}, true, max(q.Limit, 1), false
	}
	p.showColumns()
}

// leaveFigures keeps, of a question about figures, the rows that they were of.
func (p *parser) leaveFigures() {
	q := &p.query
	if len(q.Thresholds) > 0 || q.Compare != nil && q.Compare.Baseline == query.Named {
		return // no list has these rows, and the query's check says so
	}
	*q = query.Query{Dataset: q.Dataset, Filters: slices.Concat(q.Filters, q.Measures[0].Where)}
}

// showColumns narrows the list to the columns that the sentence names, after those that tell records apart.
func (p *parser) showColumns() {
	var named []string
	for _, t := range p.tokens {
		asked := t.is(column) && t.arg != loose && t.arg != fromDataWords || t.is(grain) || t.is(group) && (t.arg == chosen || p.data.Kind.IsReference())
		if asked && !t.used && p.query.Order != nil && p.query.Order.Column == p.columnOf(t).Name && p.tokens.have(each) {
			t.used = true // 按案发时间 only repeats the order
		}
		if asked && !t.used {
			t.used, named = true, append(named, p.columnOf(t).Name)
		}
	}
	if len(named) == 0 {
		return
	}
	all := slices.Concat(p.data.Key, []string{p.data.Time}, named)
	if p.data.Kind.IsReference() {
		all = slices.Concat(p.data.Key, named)
	}
	if p.query.Order != nil {
		all = append(all, p.query.Order.Column)
	}
	p.query.Columns = nil
	for _, name := range all {
		if name != "" && !slices.Contains(p.query.Columns, name) {
			p.query.Columns = append(p.query.Columns, name)
		}
	}
}
