package grammar

import (
	"cmp"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// ofLedger scans a request with the case ledger's words.
func (g *Grammar) ofLedger(q Question) *commission {
	v := g.general
	if at := slices.Index(g.catalog.Datasets, g.catalog.OfKind(dataset.Cases)); at >= 0 {
		v = g.vocabularies[at]
	}
	return commissionOf(q, v(), &requests().report)
}

// enforcement reads an enforcement report's scope: a ledger question's conditions, and nothing else.
func (c *commission) enforcement(g *Grammar) (*Step, *Doubt) {
	if g.catalog.OfKind(dataset.Cases) == nil {
		return nil, &Doubt{Why: message.New("request.no_ledger"), Analysis: EnforcementReport, unknown: true}
	}
	step := &Step{Analysis: EnforcementReport}
	c.query = query.Query{Dataset: c.data.Name}
	conditions := len(c.tokens.only(inScope...)) < len(c.tokens)
	if before := c.question.Focus; c.inherits(conditions) && before != nil && before.Dataset == c.data.Name && before.Check(c.data) == nil {
		c.inherit(*before)
		step.inherited = true
	} else if c.leans && !conditions || c.refers && !c.tokens.have(when) {
		c.stopAt(message.New("request.nothing_before"))
	}
	if !c.named && !c.tokens.have(only, also) {
		c.tokens = slices.DeleteFunc(c.tokens, func(t *token) bool { return t.is(follow) })
	}
	c.run(c.phrases, c.liftings, c.widenings, c.applyFilters, func() { c.tokens.use(inScope...) }, c.scopeAlone, c.leftovers)
	if step.inherited && c.named && !c.question.sameBreath {
		step.Notes = append(step.Notes, message.New("request.scope_before"))
	}
	if c.doubt == nil {
		step.Notes = append(step.Notes, c.usualPeriod(step.inherited)...)
	}
	if step.Query = c.query; c.doubt == nil {
		c.doubt = check(*step.Focus(), c.data)
	}
	if c.doubt == nil {
		return step, nil
	}
	r := &reader{scanner: c.scanner, written: c.written}
	c.doubt.Analysis, c.doubt.Dataset, c.doubt.Choices = EnforcementReport, c.data, slices.Concat(c.doubt.Choices, r.nearChoices(c.doubt))
	return nil, c.doubt
}

// inScope are the kinds that say nothing of a scope. Every report has its totals, 同比 and 环比.
var inScope = []kind{pause, stop, verb, has, record, together, all, ever, follow, edit, only, also, both, wording, summary, count, baseline, and, list}

// inherit starts the scope from the conditions of the query before, unless some of them are not among its filters.
func (c *commission) inherit(before query.Query) {
	before.DropStanding()
	unfiltered := func(g query.Group) bool {
		return len(g.Buckets) > 0 && !slices.ContainsFunc(before.Filters, func(f query.Filter) bool { return f.Column == g.Column })
	}
	if before.Compare != nil && before.Compare.Baseline == query.Named || slices.ContainsFunc(before.Groups, unfiltered) {
		c.stopAt(message.New("request.no_scope_before"))
	}
	c.before = &query.Query{Dataset: before.Dataset, Filters: before.Filters}
	c.query = c.before.Clone()
	c.rereadAfter(before)
}

// scopeAlone stops at words that ask for a figure or a split, and at conditions that cannot be one report's.
func (c *commission) scopeAlone() {
	var asking tokens
	for i, t := range c.tokens {
		switch {
		case t.is(measure) && t.measure.Function == query.Count && t.measure.Where == nil && t.measure.Ratio == "" && !slices.Contains(c.text[t.start:t.end], '多'):
			t.used = true
		case t.is(howMany, howMuch, measure, group, each, separately, which), t.is(condition) && t.arg == string(separately),
			t.is(and) && c.at(i-1).is(condition) && c.at(i+1).is(condition) && c.text[t.start] != '、':
			asking = append(asking, t)
		}
	}
	if len(asking) > 0 {
		doubt := c.stopAt(message.Message{}, asking...)
		doubt.Why = message.New("request.not_a_scope", message.Quoted(doubt.Unread...))
	}
}

// usualPeriod gives a scope with no period the last whole one that its paper is named for, and says so.
func (c *commission) usualPeriod(inherited bool) []message.Message {
	at := slices.IndexFunc(c.query.Filters, func(f query.Filter) bool { return f.Period != nil && !f.Not })
	switch {
	case at >= 0 && c.covers == string(language.UnitDay) && query.Envelope(c.query.Filters[at].Period).Days() > 1:
		c.stopAt(message.New("request.one_day"))
		return nil
	case at >= 0 || c.data.Time == "":
		return nil
	case c.tokens.have(ever) || c.covers == "" && (inherited || c.tokens.have(record) && c.tokens.have(all, pause)):
		return []message.Message{message.New("request.every_day")}
	}
	covers := cmp.Or(c.covers, string(language.UnitMonth))
	last := wholeAround(wholeAround(c.today(), covers).From-1, covers)
	span := c.nearestWithRows(last, covers)
	c.query.Filters = slices.Insert(c.query.Filters, 0, query.Filter{Column: c.data.Time, Period: []language.Span{span}})
	if span != last {
		return []message.Message{message.New("request.latest_with_rows", last.From.String(), last.To.String(), span.From.String(), span.To.String())}
	}
	return []message.Message{message.New("request.last_"+covers, span.From.String(), span.To.String())}
}

// nearestWithRows returns a period if the ledger has rows in it, or else the latest like it that has some.
func (c *commission) nearestWithRows(span language.Span, covers string) language.Span {
	dated := c.data.Column(c.data.Time).Covers
	if dated == nil || dated.From > c.today() || covers == string(language.UnitDay) { // a day with no cases is no surprise
		return span
	}
	inGap := slices.ContainsFunc(c.data.Gaps, func(g dataset.Gap) bool { return g.Column == "" && g.Span.Has(span.From) && g.Span.Has(span.To) })
	if inGap || dated.To < span.From || span.To < dated.From {
		return wholeAround(min(dated.To, c.today()), covers)
	}
	return span
}

// wholeAround returns the day, week, month, quarter, half-year or year that a day is in.
func wholeAround(day language.Day, covers string) language.Span {
	if covers != halfYear {
		return day.Whole(language.Unit(covers))
	}
	start := day.Whole(language.UnitYear).From
	if july := start.Add(6, language.UnitMonth); day >= july {
		start = july
	}
	return language.Span{From: start, To: start.Add(6, language.UnitMonth) - 1}
}
