package grammar

import (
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
	named := false
	for at, t := range p.tokens {
		named = named || t.isColumn(dataset.Measure) && !p.qualifies(at) || t.is(measure) && t.measure.Column != ""
	}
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
