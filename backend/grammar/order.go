package grammar

import (
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// extremes reads 最高 as a figure (最高罚款是多少) where it is not an order (罚款最高的执法队).
func (p *parser) extremes() {
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		if !t.is(best) {
			continue
		}
		f := extremeOf(t)
		amount := p.at(i+3).is(and, howMany, wording) || p.at(i+3).isColumn(dataset.Measure)
		if p.at(i+1).is(number) && p.at(i+1).number == 1 && p.at(i+2).is(classifier) && amount {
			p.fold(i, i+2, *t) // 最高的一笔罚款, 最高的一笔是多少
		}
		before, after, beyond := p.at(i-1), p.at(i+1), p.at(i+2)
		chooses := slices.ContainsFunc(p.tokens, func(t *token) bool { return t.is(which, top) || t.is(group) && t.arg == chosen })
		ordered := p.tokens[i+1:].have(best, rank, sorted) && !beyond.is(and, pause)
		switch {
		case after.is(and) && !before.is(column, measure, record) && p.nextMeasured(i) != nil: // 最高和平均罚款
			p.foldMeasure(i, i, f, p.nextMeasured(i))
		case after.isColumn(dataset.Measure) && (ordered || !chooses && !beyond.of && !beyond.is(number) && !before.is(number)):
			p.foldMeasure(i, i+1, f, after.column)
		case after.isColumn(dataset.Measure) && p.tokens[i:].says(group, chosen) && !after.of && !beyond.of && words().Lists.Extremes.has(p.folded(t)):
			after.single = true // 最高罚款出现在哪个月
		case after.is(measure) && after.measure.Function == query.Sum && p.inQuestion(after) && !chooses: // 最多死亡几人
			after.measure.Function, t.kind = f, wording
		case p.splitBefore() && after.is("", stop) && p.ofLengthAt(t.end) > 0: // 罚款最多的呢
		case before.isColumn(dataset.Measure) && !chooses && (!after.of || after.is(howMany, wording)) && !after.is(number, record) && !after.splits() && !p.tokens.have(list, detail):
			p.foldMeasure(i-1, i, f, before.column)
			i--
		case p.measuredBefore() != nil && len(p.before.Groups) == 0 && !chooses && !p.tokens.have(column, grain, group, record, measure, number):
			p.foldMeasure(i, i, f, p.measuredBefore()) // 最高呢
		case before.is(and, pause) && p.at(i-2).is(measure) && p.at(i-2).measure.Column != "" && !chooses && !after.of && !after.is(measure, record):
			p.foldMeasure(i, i, f, p.data.Column(p.at(i-2).measure.Column)) // 罚款最高和最低
		}
	}
}

// extremeOf returns the function that a word of order points to.
func extremeOf(way *token) query.Function {
	if way.arg == ascending {
		return query.Min
	}
	return query.Max
}

// inQuestion reports whether a token holds a question word, as 罚了多少 does.
func (p *parser) inQuestion(t *token) bool {
	return words().Words[string(howMany)].foundIn(p.folded(t))
}

// limits reads 前3名, 倒数5个, and the number in 最多的3条 and "the 5 latest".
func (p *parser) limits() {
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		if t.is(top) && inWord(p.text[t.start]) && p.at(i+1).splits() {
			t.kind = best // "the top route"
		}
		if !t.is(number, limit) {
			continue
		}
		first, last := i, p.tokens.skip(i+1, 1, classifier)-1
		found := token{kind: limit, arg: t.arg, number: t.number}
		if p.at(i - 1).is(top) {
			first, found.arg = i-1, p.at(i-1).arg
		} else if t.is(number) && !p.at(p.tokens.skip(i-1, -1, column, verb)).is(best, latest, list, sorted) && !p.tokens[i:].have(best, latest) {
			continue
		}
		if t.number < 1 || t.number != math.Trunc(t.number) || t.number > query.MaxRecords {
			p.stopAt(message.New("grammar.limit", query.MaxRecords), t)
			return
		}
		counter := p.at(i + 1)
		ofRecord, sorts := counter.is(classifier) && counter.arg == ofRecords, counter.is(classifier) && counter.arg == ofSorts
		folded := p.fold(first, last, found)
		if ofRecord {
			p.tokens = slices.Insert(p.tokens, first+1, &token{kind: record, start: folded.end, end: folded.end, of: true})
		} else if c := p.data.Field(dataset.FieldType); sorts && c != nil && !p.at(first+1).splits() {
			p.tokens = slices.Insert(p.tokens, first+1, &token{kind: column, column: c, start: folded.end, end: folded.end})
		}
	}
}

// direction reads which way the words of order point. 后3名 is from the bottom whatever else is said.
func (p *parser) direction(kinds ...kind) (down bool) {
	var way *token
	for _, t := range p.tokens.only(kinds...) {
		t.used = true
		switch {
		case t.arg == "" || t.is(limit) && t.arg == descending:
		case way != nil && way.arg != t.arg:
			p.stopAt(message.New("grammar.two_orders"), way, t)
		default:
			way = t
		}
	}
	return way == nil || way.arg == descending
}

func (p *parser) applyLimit() {
	if limits := p.tokens.only(limit); len(limits) > 1 {
		p.stopAt(message.New("grammar.two_orders"), limits...)
	} else if len(limits) == 1 {
		p.query.Limit = int(limits[0].number)
	}
}

// applyOrder sorts the groups and keeps the first of them.
func (p *parser) applyOrder() {
	q := &p.query
	at := p.tokens.find(best, more, sorted, rank, limit)
	if at < 0 || len(q.Groups) == 0 {
		return
	}
	down := p.direction(best, more, sorted, rank, limit)
	if at := p.tokens.find(limit); p.at(at+1).is(record) && at >= 0 {
		p.at(at).used = false // 最高的5起 counts records, which a ranking of groups has none of
	}
	if bests := p.tokens.only(best); len(bests) > 1 {
		p.stopAt(message.New("grammar.two_orders"), bests...)
	}
	if q.Order != nil && !p.tokens.have(best, more, sorted, measure) && p.tokens.only(limit).at(0).arg != ascending {
		down = q.Order.Descending // 只看前3 keeps the order that there was
	}
	if explicit := p.tokens.find(best, more, sorted, rank); explicit >= 0 {
		at = explicit
	}
	figure, reversed := p.figureNear(at)
	q.Order = &query.Order{Figure: figure, Descending: down != reversed}
	if p.tokens.have(best) && !p.adding && p.before != nil && !p.tokens.have(follow) {
		q.Limit = 0
	}
	if p.applyLimit(); q.Standing != nil {
		q.Limit = 0
	}
	groups := p.tokens.only(group)
	throughOne := slices.ContainsFunc(groups, func(t *token) bool { return t.arg != chosen })
	if len(q.Groups) == 2 && (throughOne || len(groups) < 2) && (q.Limit > 0 || p.tokens.have(best)) {
		q.Within, q.Limit = true, max(q.Limit, 1)
	}
}

// figureNear returns the figure that a word of order or a threshold is about: the one named last
// before it, or else first after it. A fall is a rise reversed.
func (p *parser) figureNear(at int) (figure int, reversed bool) {
	kinds := []kind{measure, per, share, rate, outOf}
	if p.query.Compare != nil {
		kinds = []kind{measure, change, baseline}
	}
	near := p.tokens[:at].only(kinds...)
	slices.Reverse(near)
	if p.at(at+1).is(kinds...) && !p.at(at+1).of && !p.at(at-1).is(kinds...) {
		near = nil // "the highest average fine"
	}
	switch t := append(near, p.tokens[at:].only(kinds...)...).at(0); {
	case t.is(change):
		figure = query.FigureDifference
		if t.arg == "rate" || t.arg == "fall" || words().Lists.OfSpeed.has(p.folded(p.at(at))) {
			figure = query.FigureChange
		}
		return figure, t.arg == "down" || t.arg == "fall"
	case t.is(baseline):
		return query.FigureChange, false
	case t.is(share, rate, outOf):
		return len(p.query.Measures) - 1, false
	case t.is(measure, per) && p.query.Compare == nil && !(p.query.Tally && t.measure.Function == query.Distinct):
		return p.figure(t.measure), false
	case p.query.Order != nil:
		return p.query.Order.Figure, false
	}
	return 0, false
}

// applyThresholds keeps the groups whose figure is in range.
func (p *parser) applyThresholds() {
	q := &p.query
	if len(q.Groups) == 0 {
		return
	}
	if p.tokens.have(threshold) {
		q.Thresholds = nil
	}
	for i, t := range p.tokens {
		if !t.is(threshold) {
			continue
		}
		t.used = true
		figure, reversed := 0, false
		if t.measure.Function == "" {
			figure, reversed = p.figureNear(i)
		} else if q.Compare == nil {
			figure = p.figure(p.averaged(t.measure))
		}
		if figure == query.FigureDifference && q.Compare != nil && t.number == 1 {
			figure = query.FigureChange // 增长超过10%
		}
		q.Thresholds = append(q.Thresholds, query.Threshold{Figure: figure, Range: mirrored(t.bounds, reversed)})
	}
	// 哪些执法队同比下降 keeps those that fell.
	moved := p.tokens.only(change).at(0)
	chooses := p.tokens.says(group, chosen)
	if q.Compare != nil && (chooses || q.Tally) && (moved.arg == "up" || moved.arg == "down") && !p.tokens.have(threshold, best, more, limit, rank, sorted) {
		q.Thresholds = []query.Threshold{{Figure: query.FigureDifference, Range: mirrored(bounded("gt", 0), moved.arg == "down")}}
	}
}

// averaged returns a measure as the sentence's 日均 has made it, if it has one.
func (p *parser) averaged(m query.Measure) query.Measure {
	if t := p.tokens.only(per).at(0); t.is(per) && t.measure.Function == m.Function && t.measure.Column == m.Column {
		return t.measure
	}
	return m
}

func mirrored(r query.Range, reversed bool) query.Range {
	if !reversed {
		return r
	}
	m := query.Range{StrictMin: r.StrictMax, StrictMax: r.StrictMin}
	if r.Max != nil {
		m.Min = new(0 - *r.Max)
	}
	if r.Min != nil {
		m.Max = new(0 - *r.Min)
	}
	return m
}
