package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// qualities stops where a word such as 最快 or 最重 has been made to rank by something that it cannot be said of.
// 哪个大队最快 is not the one with the most cases.
func (p *parser) qualities() {
	lists, q := &words().Lists, p.query
	if q.Order == nil || q.Compare != nil && p.tokens.have(change) { // 增长最快
		return
	}
	c := p.data.Column(q.Order.Column)
	if !q.Lists() && q.Compare == nil && q.Order.Figure < len(q.Measures) {
		c = p.data.Column(q.Measures[q.Order.Figure].Column)
	}
	measured := c != nil && c.Role == dataset.Measure
	named := measured && (p.before != nil || slices.ContainsFunc(p.tokens, func(t *token) bool { return t.column == c || t.measure.Column == c.Name }))
	for _, t := range p.tokens.only(best) {
		word, fits := p.folded(t), true
		switch {
		case lists.OfSpeed.has(word):
			fits = measured && (c.Field == dataset.FieldSpeed || c.Field == dataset.FieldPredictedSpeed || named && c.Field != dataset.FieldFine)
		case lists.OfLength.has(word):
			fits = named && c.Field != dataset.FieldFine
		case lists.OfWeight.has(word):
			fits = measured
		}
		if !fits {
			doubt := p.stopAt(message.New("grammar.best_by_what", p.wordsOf(t), p.data.Title), t)
			if q.Measures != nil && q.Measures[0].Function == query.Count && !inWord(p.text[t.start]) {
				doubt.Choices = []string{p.replaced(t, words().Words[string(best)+"."+t.arg][0])}
			}
		}
	}
}

// uncounted stops at a question that a plain count would seem to answer: 办案多久 asks for a time, 还剩多少 for a part,
// and 新增多少当事人 for those not seen before.
func (p *parser) uncounted() {
	lists, q := &words().Lists, p.query
	timed := slices.ContainsFunc(q.Measures, func(m query.Measure) bool {
		c := p.data.Column(m.Column)
		return c != nil && c.Role == dataset.Measure && c.Field != dataset.FieldFine && c.Field != dataset.FieldSpeed
	})
	narrowed := p.before != nil || q.Compare != nil || slices.ContainsFunc(q.AllFilters(), func(f query.Filter) bool {
		c := p.data.Column(f.Column)
		return f.Not || f.Empty || c != nil && c.Role == dataset.Category && !c.IsPlace() && c.Field != dataset.FieldType
	})
	distinct := q.Tally || slices.ContainsFunc(q.Measures, func(m query.Measure) bool { return m.Function == query.Distinct })
	for _, t := range p.said {
		switch word := p.folded(t); {
		case lists.HowLong.has(word) && !timed:
			p.stopAt(message.New("grammar.no_such_length", p.wordsOf(t), p.data.Title), t)
		case lists.Narrowing.has(word) && !narrowed:
			p.stopAt(message.New("grammar.which_records", p.wordsOf(t)), t)
		case lists.Newly.has(word) && distinct && q.Compare == nil:
			p.stopAt(message.New("grammar.first_seen", p.wordsOf(t)), t)
		}
	}
}

// milestones stops at 罚款超过400万了吗, which asks about the total and would be read as a condition on each record.
func (p *parser) milestones() {
	for _, t := range p.tokens.only(condition) {
		bounded := t.column != nil && p.isMoney(t.column) && t.filters[0].Range != nil
		if bounded && words().Lists.Yet.lengthAt(p.text, t.end) > 0 && !p.said.have(record, classifier, which, howMany) {
			p.stopAt(message.New("grammar.whether_reached", p.wordsOf(t)), t)
		}
	}
}

// receipts stops at 实际收到多少罚款: a fine that was imposed need not have been paid. A column or a status named for payment tells.
func (p *parser) receipts() {
	receiving := words().Lists.Receiving
	paid := func(f query.Filter) bool { return slices.ContainsFunc(f.Values, words().Lists.Paid.foundIn) }
	if !receiving.foundIn(string(p.text)) || slices.ContainsFunc(p.query.Filters, paid) {
		return
	}
	ts := p.scanText()
	for i, t := range ts {
		if !receiving.endsAt(p.text, t.end) {
			continue
		}
		object := ts.at(ts.skip(i+1, 1, filler, of, howMany, howMuch, money, together))
		if object.is("", pause, stop, when, value) {
			object = ts.at(ts.skip(i-1, -1, filler, of, has, howMany, howMuch, together))
		}
		if object.is(column) && object.column.Field == dataset.FieldFine && !words().Lists.Paid.foundIn(object.column.Name) {
			p.stopAt(message.New("grammar.not_received", p.wordsOf(t), object.column.Name), t)
		}
	}
}

// universals stops at 案件都罚款了吗. Neither a total nor a count of those that were says whether all were.
func (p *parser) universals() {
	lists, text := &words().Lists, string(p.text)
	yesOrNo := lists.AfterPredicate.foundIn(text) || lists.Guessing.foundIn(text) || inWord(p.text[0])
	if !yesOrNo || !lists.Every.foundIn(text) || len(p.query.Groups) > 0 ||
		words().Words[string(howMany)].foundIn(text) || p.said.have(howMuch, which, count, function, together, share, rate) {
		return
	}
	ts := p.scanText()
	for i, t := range ts {
		if lists.Every.has(p.folded(t)) && ts.at(ts.skip(i-1, -1, filler, has, all)).is(record) && ts.at(ts.skip(i+1, 1, filler, already, has)).is(column, value) {
			p.stopAt(message.New("grammar.whether_all", p.wordsOf(t)), t)
		}
	}
}

// absences stops where the groups with no records are asked for and cannot be listed: there is no roll of all parties.
func (p *parser) absences() {
	q := p.query
	if !slices.ContainsFunc(q.Thresholds, func(t query.Threshold) bool {
		return q.Compare == nil && q.Measures[t.Figure].Function == query.Count && t.Range.Has(0) && !t.Range.Has(1)
	}) {
		return
	}
	g := q.Groups[0]
	someHours := g.Grain == query.Hour && slices.ContainsFunc(q.Filters, func(f query.Filter) bool { return f.Hours != nil })
	if len(q.Groups) > 1 || someHours || g.Grain == "" && p.data.Column(g.Column).Role != dataset.Category || g.Grain != "" && p.onReadings() {
		p.stopAt(message.New("grammar.no_roll"))
	}
}

// stagesIn returns the different verbs that a question asks a figure for, as in 发现多少起，查处多少起.
func (s scanner) stagesIn(ts tokens) (verbs []string) {
	for i, t := range ts {
		if word := string(s.text[t.start:t.end]); (t.is(verb) && t.arg == "" || t.arg == fromDataWords) && ts.at(i+1).is(howMany) && !slices.Contains(verbs, word) {
			verbs = append(verbs, word)
		}
	}
	return verbs
}

// sameFigure is the doubt about a question whose verbs outnumber its figures, so that one figure would stand for two.
func sameFigure(stages []string, steps []Step) *Doubt {
	figures := 0
	for _, s := range steps {
		figures += max(len(s.Query.Measures), 1)
	}
	if len(stages) <= figures {
		return nil
	}
	last := stages[len(stages)-1]
	return &Doubt{Why: message.New("grammar.two_stages", last), Unread: []string{last}}
}
