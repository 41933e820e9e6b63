package grammar

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

func bounded(operator string, n float64) query.Range {
	switch operator {
	case "gt", "ge":
		return query.Range{Min: &n, StrictMin: operator == "gt"}
	case "lt", "le":
		return query.Range{Max: &n, StrictMax: operator == "lt"}
	}
	return *query.Exactly(n)
}

// amounts is a run of tokens that bounds a number: 超过1万元, 1000到3000之间, 800起以上.
type amounts struct {
	first, last int
	bounds      query.Range
	unit        *token
	// plain is true of a number with no word of comparison.
	plain bool
}

// ranges reads bounds on a measure's cells, which are conditions, and on a group's figure, which are thresholds.
func (p *parser) ranges() {
	for i := 0; i < len(p.tokens) && p.doubt == nil; i++ {
		if p.at(i).is(number) && !p.at(i-1).is(top, best, latest, which) {
			if a := p.amounts(i); p.bind(a) {
				i = max(a.first-2, 0)
			}
		}
	}
}

func (p *parser) amounts(i int) amounts {
	a := amounts{first: p.tokens.skip(i-1, -1, money) + 1, unit: &token{}}
	readUnit := func(at int) int {
		if t := p.at(at + 1); t.is(money, percent, kilometre, unit, classifier, grain) {
			a.unit = t
			return at + 1
		}
		return at
	}
	low := p.at(i).number
	a.last = readUnit(i)
	next, upper := p.at(a.last+1), p.at(a.last+2)
	switch {
	case upper.is(number) && (next.is(to) || next.is(and) && p.tokens.have(between)):
		if scale := p.scaleOf(upper); p.scaleOf(p.at(i)) == 1 && a.last == i && low*scale <= upper.number {
			low *= scale // 1到3万
		}
		a.bounds = query.Range{Min: new(min(low, upper.number)), Max: new(max(low, upper.number))}
		a.first, a.last = p.tokens.skip(a.first-1, -1, between)+1, p.tokens.skip(readUnit(a.last+2)+1, 1, between)-1
	case p.at(a.first - 1).is(compare):
		a.first--
		a.bounds = bounded(p.at(a.first).arg, low)
		if next.is(bound) && (next.arg == "ge") == (a.bounds.Min != nil) {
			a.last++ // 超过1万以上
		}
	case p.at(a.first-1).isColumn(dataset.Measure) && p.at(a.first-2).is(compare): // 至少罚5000
		a.first--
		p.tokens[a.first-1], p.tokens[a.first] = p.tokens[a.first], p.tokens[a.first-1]
		p.at(a.first-1).start, a.bounds = p.at(a.first).start, bounded(p.at(a.first).arg, low)
	case next.is(bound):
		a.last, a.bounds = a.last+1, bounded(next.arg, low)
	default:
		a.bounds, a.plain = *query.Exactly(low), true
	}
	return a
}

// scaleOf returns what the last character of a number such as 3万 multiplies it by.
func (p *parser) scaleOf(t *token) float64 {
	if scale, end := language.ReadNumber([]rune{'1', p.text[t.end-1]}, 0); end == 2 && scale >= 1000 {
		return scale
	}
	return 1
}

// bind finds what the amounts are of, and folds them with it. It leaves a number that is of nothing.
func (p *parser) bind(a amounts) bool {
	left := p.tokens.skip(a.first-1, -1, verb, has, together)
	earlier := p.at(p.tokens.skip(left, -1, both, and, or, pause))
	subject, right := p.at(left), p.at(a.last+1)
	counts := a.unit.is(classifier) && (a.unit.arg == ofRecords || a.unit.arg == ofAnything)
	switch {
	case a.plain && a.unit.arg == ofRecords && !inWord(p.text[p.at(a.first).start]) && *a.bounds.Min == 1:
		return false // 速度和指数一起 gives the index no value
	case subject.isColumn(dataset.Measure, dataset.Stake):
		return p.bindColumn(left, a.last, subject.column, a)
	case a.plain && words().Lists.Unequal.has(p.folded(subject)) && p.at(left-1).isColumn(dataset.Measure):
		bound := p.bindColumn(left-1, a.last, p.at(left-1).column, a) && p.at(left-1).is(condition)
		if bound {
			p.at(left - 1).filters[0].Not = true
		} else {
			p.stopAt(message.New("grammar.negation", p.wordsOf(subject)), subject)
		}
		return bound
	case right.is(column) && right.column.Field == dataset.FieldLanes: // 4车道, 3条车道以上
		if after := p.at(a.last + 2); after.is(bound) && a.plain {
			a.bounds = bounded(after.arg, *a.bounds.Min)
			return p.bindColumn(a.first, a.last+2, right.column, a)
		}
		return p.bindColumn(a.first, a.last+1, right.column, a)
	case subject.is(measure) && !p.countsGroups(subject) && !(a.plain && p.inQuestion(subject)) && (a.unit.kind == "" || counts == (subject.measure.Function == query.Count) || subject.measure.Function == query.Distinct):
		return p.bindFigure(a, "", subject.measure)
	case subject.is(share, outOf, rate) && a.unit.is(percent), subject.is(change) && !a.plain:
		return p.bindFigure(a, string(subject.kind), query.Measure{})
	case !a.plain && (counts || a.unit.kind == "" && (subject.is(record) || right.is(record) && !right.of)):
		start := p.at(a.first).start
		p.tokens = slices.Insert(p.tokens, a.first, &token{kind: measure, start: start, end: start, measure: query.Measure{Function: query.Count}})
		a.first, a.last = a.first+1, a.last+1
		return p.bindFigure(a, "", query.Measure{Function: query.Count})
	case right.isColumn(dataset.Measure) && (!a.plain || a.unit.is(money) || a.unit.is(classifier) && !counts):
		return p.bindColumn(a.first, a.last+1, right.column, a)
	case a.plain && subject.is(or, and) && earlier.is(condition) && earlier.filters[0].Range != nil: // 罚200或500
		subject.kind = or
		return p.bindColumn(a.first, a.last, earlier.column, a)
	case a.plain && !a.unit.is(money):
		return false
	case earlier.is(threshold) && earlier.arg != rowsOrGroups:
		return p.bindFigure(a, earlier.arg, earlier.measure)
	case earlier.is(condition) && earlier.filters[0].Range != nil:
		return p.bindColumn(a.first, a.last, earlier.column, a)
	case p.before != nil && len(p.before.Thresholds) > 0 && p.before.Compare == nil: // 超过900的呢
		return p.bindFigure(a, "", p.before.Measures[p.before.Thresholds[0].Figure])
	case p.splitBefore() && p.before.Compare == nil && p.tokens.have(which, howMany) && p.boundedBefore() == nil:
		return p.bindFigure(a, "", p.before.Measures[0]) // 超过500万的有哪些
	case p.boundedBefore() != nil:
		return p.bindColumn(a.first, a.last, p.boundedBefore(), a)
	case p.moneyColumn() != nil && (a.unit.is(money) || p.isSumOfMoney(a)):
		return p.bindColumn(a.first, a.last, p.moneyColumn(), a)
	case a.unit.is(kilometre) && p.data.Field(dataset.FieldStake) != nil:
		return p.bindColumn(a.first, a.last, p.data.Field(dataset.FieldStake), a)
	}
	return false
}

// isSumOfMoney reports whether a bound with no unit can only be on each record's amount: 1万以上的案子.
// It is a round figure that describes the records, and they have no other measure.
func (p *parser) isSumOfMoney(a amounts) bool {
	const round = 100
	figure, described := *cmp.Or(a.bounds.Min, a.bounds.Max), p.at(p.tokens.skip(a.last+1, 1, condition))
	other := func(c *dataset.Column) bool { return c.Role == dataset.Measure && c != p.moneyColumn() }
	return a.unit.kind == "" && math.Mod(figure, round) == 0 && p.at(a.last+1).of && !slices.ContainsFunc(p.data.Columns, other) &&
		(described.is(record) || !p.tokens.have(group) && !slices.ContainsFunc(p.tokens, (*token).splits))
}

// boundedBefore returns the measure that the question before had a bound on, if it had one.
func (p *parser) boundedBefore() *dataset.Column {
	if p.before != nil {
		for _, f := range p.before.Filters {
			if c := p.data.Column(f.Column); f.Range != nil && c.Role == dataset.Measure {
				return c
			}
		}
	}
	return nil
}

func (p *parser) bindColumn(first, last int, c *dataset.Column, a amounts) bool {
	if a = a.asFractionsOf(c); !p.suits(a.unit, c) {
		p.stopAt(message.New("grammar.wrong_unit", c.Name, p.wordsOf(a.unit)), a.unit)
		return false
	}
	// 罚款超过10万的执法队 is about each unit's total; 罚款超过1万的案件 is about each case.
	after, chooses := p.at(last+1), false
	for _, g := range p.tokens[:first].only(group) {
		chooses = g.arg == chosen && !p.tokens.have(record, measure, best, more, share, rate)
	}
	if figures := p.tokens.only(measure); len(figures) == 1 && p.countsGroups(figures[0]) && !p.tokens.have(record, group) {
		chooses = figures[0].start < p.at(first).start || figures[0] == after && after.of // 有几个月罚款超过400万
	}
	ofOneRecord := p.at(first).single || a.plain && *a.bounds.Min != 0 // 哪些当事人被罚了3万
	if c.Role == dataset.Measure && !ofOneRecord && (chooses || after.of && after.splits() && after.arg != loose && !p.tokens[last:].have(distribution)) {
		m := p.defaultMeasure(c)
		p.fold(first, last, token{kind: threshold, arg: rowsOrGroups, measure: m, bounds: a.bounds})
		return true
	}
	p.foldCondition(first, last, c, query.Filter{Column: c.Name, Range: &a.bounds})
	return true
}

func (p *parser) bindFigure(a amounts, arg string, m query.Measure) bool {
	if c := p.data.Column(m.Column); c != nil && m.Function != query.Distinct {
		if a = a.asFractionsOf(c); !p.suits(a.unit, c) {
			return false
		}
	}
	t := p.fold(a.first, a.last, token{kind: threshold, arg: arg, measure: m, bounds: a.bounds})
	if a.unit.is(percent) {
		t.number = 1
	}
	return true
}
