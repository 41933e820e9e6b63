package grammar

import (
	"cmp"
	"reflect"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

func (p *parser) foldMeasure(first, last int, f query.Function, c *dataset.Column) *token {
	m := query.Measure{Function: f}
	if c != nil {
		m.Column = c.Name
	}
	return p.fold(first, last, token{kind: measure, measure: m})
}

// defaultMeasure is what a measure's name means alone: the total of an amount, the average of a speed.
func (p *parser) defaultMeasure(c *dataset.Column) query.Measure {
	level := p.onReadings() || p.data.Kind.IsReference() && c.Field != dataset.FieldLength
	if level || words().Lists.Averaged.foundIn(language.Fold(c.Name)) && !p.isMoney(c) {
		return query.Measure{Function: query.Average, Column: c.Name}
	}
	return query.Measure{Function: query.Sum, Column: c.Name}
}

// averagesOverTime reads 平均每天 as 日均, and 平均每个执法队 likewise.
func (p *parser) averagesOverTime() {
	for i := 0; i < len(p.tokens); i++ {
		if t := p.at(i); !t.is(function) || t.arg != string(query.Average) {
			continue
		}
		if p.averageOfOne(i) {
			continue
		}
		marker := p.at(i + 1)
		name := p.tokens.skip(i+2, 1, classifier)
		if !marker.is(each) && !(marker.is(number) && marker.number == 1) {
			continue
		}
		switch by := p.at(name); {
		case by.isCalendarUnit():
			p.fold(i, name, token{kind: per, arg: by.arg})
		case by.is(record):
			p.fold(i, name, *p.at(i)) // 平均每个案件
		case name > i+2 && p.at(name-1).arg == ofRecords:
			p.fold(i, name-1, *p.at(i)) // 平均一宗
		case by.is(column) && by.splits():
			p.fold(i, name, token{kind: per, column: by.column})
		}
	}
}

// averageOfOne reads what stands before the 平均 at i: 月平均 and 一个月平均 are 月均, and 一件平均 is a plain average.
func (p *parser) averageOfOne(i int) bool {
	first, step := i-1, p.at(i-1)
	if one := p.tokens.skip(i-2, -1, classifier); p.at(one).is(number) && p.at(one).number == 1 {
		first = one
	}
	switch {
	case step.end != p.at(i).start || inWord(p.text[step.start]) || p.at(p.tokens.skip(first-1, -1, classifier, number)).is(each, which, best):
		return false
	case step.isCalendarUnit():
		p.fold(first, i, token{kind: per, arg: step.arg})
	case first < i-1 && (step.is(record) || step.is(classifier) && step.arg == ofRecords):
		p.fold(first, i, *p.at(i))
	default:
		return false
	}
	return true
}

// aggregates reads a function with its column, either way round: 平均罚款, 罚款总额.
func (p *parser) aggregates() {
	last := p.measuredBefore()
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		if t.is(howMuch) {
			p.howMuch(i)
		}
		if t.isColumn(dataset.Measure) && !t.column.Flag {
			last = t.column
		}
		if !t.is(function, together) || t.is(together) && p.at(i-1).is(measure) {
			continue
		}
		f := query.Function(t.arg)
		if t.is(together) {
			f = query.Sum
		}
		before, after := p.tokens.skip(i-1, -1, among), p.tokens.skip(i+1, 1, verb, has, record)
		switch {
		case p.at(after).isColumn(dataset.Measure) && !p.at(after+1).is(record) && (f != query.Sum || !p.at(before).isColumn(dataset.Measure)):
			last = p.at(after).column
			p.foldMeasure(i, after, f, last)
		case p.at(before).isColumn(dataset.Measure) && !p.at(before-1).is(has, not):
			p.foldMeasure(before, i, f, last)
			i = before
		case t.is(together):
		case p.at(i+1).is(and) && p.nextMeasured(i) != nil: // 平均和最高罚款
			p.foldMeasure(i, i, f, p.nextMeasured(i))
		case p.at(before).is(measure) && p.at(before).measure.Function == f:
			t.used = true // 总罚款总额
		case (p.at(before).is(and, pause) || p.before != nil || p.onReadings() && f == query.Average) && last != nil && !p.at(after).is(count) && !p.at(after+1).is(classifier) && !p.tokens[i:after].have(record):
			p.foldMeasure(i, i, f, last) // 罚款总额和平均值, or 平均呢
		case f == query.Sum && t.end-t.start > 1 && p.text[t.end-1] == '额' && p.moneyColumn() != nil:
			p.foldMeasure(i, i, f, p.moneyColumn())
		case f == query.Sum:
			t.kind = together // 总案件数
		}
	}
}

// nextMeasured returns the column of the measure that closely follows the 和 after a token, if one does.
func (p *parser) nextMeasured(i int) *dataset.Column {
	switch t := p.at(p.tokens.skip(i+1, 1, and, best, function)); {
	case t.isColumn(dataset.Measure):
		return t.column
	case t.is(measure) && t.measure.Function != query.Distinct:
		return p.data.Column(t.measure.Column)
	}
	return nil
}

// measuredBefore returns the measure column of the question that this one follows, if there is one.
func (p *parser) measuredBefore() *dataset.Column {
	if p.before == nil || p.before.Lists() || p.before.Measures[0].Function == query.Distinct {
		return nil
	}
	return p.data.Column(p.before.Measures[0].Column)
}

// howMuch reads 多少钱: the question word of an amount that is named, or else the fines.
func (p *parser) howMuch(i int) {
	named := slices.ContainsFunc(p.tokens, func(t *token) bool { return t.isColumn(dataset.Measure) || t.is(measure) && t.measure.Column != "" })
	bounded := p.tokens.have(compare, bound, to) && !p.at(p.tokens.skip(i-1, -1, has, verb, together)).is(column, measure)
	if t := p.at(i); named && !bounded {
		t.kind = wording
	} else if c := p.moneyColumn(); c != nil {
		t.kind, t.column = column, c
		p.aggregatesBefore(i)
	}
}

// aggregatesBefore gives the column at i the function that stands just before it.
func (p *parser) aggregatesBefore(i int) {
	if before := p.at(i - 1); before.is(function) {
		before.kind = wording
		p.foldMeasure(i, i, query.Function(before.arg), p.at(i).column)
	}
}

// counts reads the words that count: records, different values, or the total of something like 死亡人数.
func (p *parser) counts() {
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		if !t.is(howMany, count) {
			continue
		}
		left := p.tokens.skip(i-1, -1, has, together, separately, verb)
		right := p.tokens.skip(i+1, 1, classifier, distinct)
		before, counter, after := p.at(left), p.at(i+1), p.at(right)
		ofRecord := t.arg == ofRecords || counter.is(classifier) && counter.arg == ofRecords || after.is(record)
		if counter.is(classifier) && counter.arg == ofSorts && !after.splits() && !before.splits() {
			if c := p.data.Field(dataset.FieldType); c != nil {
				p.foldMeasure(i, right-1, query.Distinct, c) // 多少种案件
			}
			continue
		}
		if _, yesOrNo := yesLabels(cmp.Or(after.column, before.column, &dataset.Column{})); yesOrNo {
			ofRecord = true // "how many accidents" counts the rows that say yes
		}
		switch {
		case !ofRecord && after.splits() && (t.is(howMany) || inWord(p.text[t.start])) && (after.arg != loose || counter.is(classifier)):
			p.distinctValues(i, right, after)
		case !ofRecord && after.isColumn(dataset.Measure) && !after.column.Flag && !p.at(right+1).is(record) && !before.is(record) && (t.is(howMany) || inWord(p.text[t.start])):
			p.foldMeasure(i, right, query.Sum, after.column) // 多少人受伤
		case !ofRecord && before.isColumn(dataset.Measure) && !t.of && !p.at(left+1).of && !before.column.Flag && (t.is(count) || counter.is(classifier)):
			p.foldMeasure(left, right-1, query.Sum, before.column) // 死亡多少人
			i = left
		case !ofRecord && before.splits() && before.arg != loose && p.countsValues(left, t):
			first := p.tokens.skip(left-1, -1, distinct) + 1
			p.distinctValues(first, right-1, before)
			i = first
		case counter.is(classifier) && counter.arg != ofRecords && counter.arg != ofAnything:
			// 多少人 and 多少辆 are not counts of records; the classifier is left over.
		case t.is(count) || ofRecord || counter.is(classifier) || before.is(record) && !p.tokens.have(share):
			p.foldMeasure(i, right-1, query.Count, nil)
		case !before.is(measure, column, share, outOf, rate, change, baseline, best, function, per) && !after.is(measure, column, share) && p.tokens.have(measure) && p.tokens.have(and):
			p.foldMeasure(i, i, query.Count, nil)
		}
	}
}

// countsValues tells 路线有几条, which counts routes, from 路线数量排名, which counts by route.
func (p *parser) countsValues(name int, counter *token) bool {
	return counter.is(howMany) && !p.at(name-1).is(best) || p.tokens.have(group) || !p.tokens.have(rank, sorted, best, top, distribution, share)
}

func (p *parser) distinctValues(first, last int, name *token) {
	t := p.foldMeasure(first, last, query.Distinct, p.columnOf(name))
	t.group = p.groupOf(name)
}

// bareMeasures gives its function to a measure that is only named, and counts the records in 案件最多.
func (p *parser) bareMeasures() {
	for i, t := range p.tokens {
		next := p.at(p.tokens.skip(i+1, 1, verb))
		switch {
		case t.isColumn(dataset.Measure):
			t.kind, t.arg, t.measure = measure, bare, p.defaultMeasure(t.column)
			if way := p.tokens.only(best, more, sorted, rank, limit).at(0); way.kind != "" && (t.single || way.single) {
				t.measure.Function = extremeOf(way) // 单笔罚款最高的单位
			}
		case t.is(record) && (next.is(best, more) || p.at(i-1).is(best, more) && !t.of || p.at(i-1).is(each) && p.tokens.have(limit, rank, sorted)),
			t.is(record) && next.is(and) && (p.at(i+2).is(measure) || p.at(i+2).isColumn(dataset.Measure)):
			t.kind, t.measure = measure, query.Measure{Function: query.Count}
		}
	}
}

// impliedCount ranks 超限最多的路线 by the number of records, though its fines are asked for afterwards.
func (p *parser) impliedCount() {
	at := p.tokens.find(best)
	of := p.at(p.tokens.skip(at-1, -1, verb))
	if of.is(condition) && of.filters[0].Values != nil && p.at(p.tokens.skip(at+1, 1, limit)).is(group) && !p.onReadings() &&
		!p.tokens[:at].have(measure, per, share, rate, outOf) && p.tokens[at:].have(measure) {
		p.tokens = slices.Insert(p.tokens, at, &token{kind: measure, measure: query.Measure{Function: query.Count}, start: of.end, end: of.end})
	}
}

// applyMeasures puts the measures into the query, in the order that they are named.
func (p *parser) applyMeasures() {
	q := &p.query
	var named []query.Measure
	for _, t := range p.tokens.only(measure) {
		t.used = true
		if t.measure.Function == query.Distinct && p.tally(t) {
			continue
		}
		if grain := t.group.Grain; grain != "" && grain != automatic && grain != query.Grain(language.UnitDay) {
			t.used = false // a time's different values are its days, so 几个月 has no figure
		}
		named = append(named, t.measure)
	}
	ordered := q.Limit > 0 || len(q.Thresholds) > 0
	if len(named) > 0 && !p.adding && !p.tokens.have(also) && (!ordered || p.tokens.have(best, rank, sorted, edit)) {
		q.Measures, q.Thresholds = nil, nil
		if q.Order != nil && q.Compare == nil {
			q.Order = &query.Order{Descending: q.Order.Descending}
		}
	}
	if len(named) == 0 && len(q.Measures) == 0 && !slices.ContainsFunc(p.tokens, func(t *token) bool { return t.arg == rowsOrGroups }) {
		named = p.unnamedMeasures()
	}
	for _, m := range p.perSomething(named) {
		p.figure(m)
	}
}

// tally reads 有几个执法队超过800起: the units are counted after the threshold has been applied to them.
func (p *parser) tally(t *token) bool {
	// 有几个单位环比下降 counts those that fell, and 比5月少了几个单位 compares their numbers.
	moved := p.tokens.only(change).at(0)
	keepsMoved := (moved.arg == "up" || moved.arg == "down") && p.countsGroups(t) && (t.start < moved.start || t.of)
	if !p.tokens.have(threshold) && !keepsMoved || len(p.query.Groups) > 0 {
		return false
	}
	p.query.Groups, p.query.Tally = []query.Group{t.group}, true
	return true
}

// perSomething turns measures into averages over days, or over the values of a column.
func (p *parser) perSomething(named []query.Measure) []query.Measure {
	for i, t := range p.tokens {
		if !t.is(per) {
			continue
		}
		t.used = true
		next := p.tokens[i:].only(measure).at(0)
		if !next.is(measure) {
			before := p.tokens[:i].only(measure)
			next = before.at(len(before) - 1)
		}
		whole := query.Measure{Function: query.Count}
		if next.is(measure) {
			whole = next.measure
		} else if len(named) == 0 && len(p.query.Measures) > 0 {
			whole = p.query.Measures[0]
		}
		average := whole
		average.Ratio, average.PerUnit = query.PerUnit, language.Unit(t.arg)
		if t.column != nil {
			average.Ratio, average.PerColumn = query.PerValue, t.column.Name
		}
		at := slices.IndexFunc(named, func(m query.Measure) bool { return reflect.DeepEqual(m, whole) })
		if at >= 0 && !p.tokens[:i].have(and) {
			named[at] = average
		} else {
			named = append(named, average)
		}
		t.measure = average
		if next.is(measure) {
			next.measure = average
		}
	}
	return named
}

// figure returns a measure's position in the query, adding it if it is new.
func (p *parser) figure(m query.Measure) int {
	at := slices.IndexFunc(p.query.Measures, func(other query.Measure) bool { return reflect.DeepEqual(m, other) })
	if at < 0 {
		at, p.query.Measures = len(p.query.Measures), append(p.query.Measures, m)
	}
	return at
}
