package grammar

import (
	"cmp"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/query"
)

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
		case t.is(howMany) && !ofRecord && after.splits() && p.at(right+1).of && !p.at(i-1).is(has) && !p.tokens.have(compare, bound, to, than, change, not):
			p.foldGroup(i, right, after, "") // 几个区的案件数
		case !ofRecord && after.splits() && (t.is(howMany) || inWord(p.text[t.start])) && (after.arg != loose || counter.is(classifier)):
			p.distinctValues(i, right, after)
		case !ofRecord && after.isColumn(dataset.Measure) && !after.column.Flag && !(counter.is(classifier) && p.isMoney(after.column)) &&
			!p.at(right+1).is(record) && !before.is(record) && (t.is(howMany) || inWord(p.text[t.start])):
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
	if p.at(name+1).is(verb) && (p.at(name+2).of || strings.HasSuffix(p.folded(p.at(name+1)), "的")) {
		return false // 大队办的有多少 counts what they handled
	}
	return counter.is(howMany) && !p.at(name-1).is(best) || p.tokens.have(group) || !p.tokens.have(rank, sorted, best, top, distribution, share)
}

func (p *parser) distinctValues(first, last int, name *token) {
	t := p.foldMeasure(first, last, query.Distinct, p.columnOf(name))
	t.group = p.groupOf(name)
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

// countsGroups reports whether a token asks how many units, months or the like there are.
func (p *parser) countsGroups(t *token) bool {
	return t.is(measure) && t.measure.Function == query.Distinct && p.inQuestion(t)
}
