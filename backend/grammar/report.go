package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// The args of a paper, besides its period, and of a word that asks for one.
const (
	brief    = "brief"
	alsoVerb = "verb"
	summing  = "summary"
	suffix   = "suffix"
	halfYear = "half"
	fromThat = "from"
)

// IsReport reports whether the analysis writes a report.
func (a Analysis) IsReport() bool { return a == EnforcementReport || a == DailyReport }

// commission is a request for a report, with the words that ask for it taken out. What is left is its scope.
type commission struct {
	*parser
	question Question
	// covers is the period that the paper is named for, if any.
	covers string
	// named is true if the text names a paper, asked if it asks for one to be written, and wonders if it asks about it.
	named, asked, wonders bool
	// leans is true if it refers to what was asked before, and several if it names two papers.
	leans, several, brief bool
}

func commissionOf(q Question, v *vocabulary, request *trie) *commission {
	c := &commission{parser: parserOf(q, v, request), question: q}
	ts := meaningful(c.tokens)
	drafts := ts.have(draft)
	for i, t := range ts {
		ends := ts.at(i+1).is("", pause, stop)
		switch {
		case t.is(purpose) && ts.at(i-1).is(when) && !t.of && c.toCome(ts[i-1].when):
			ts[i-1].kind = purpose
		case t.is(cycle):
			c.covers = t.arg
		case !t.is(paper):
		case t.arg == suffix && !(ts.at(i-1).is(when) && ts[i-1].end == t.start && (ends || drafts)),
			t.arg == alsoVerb && !drafts && !(ends && i > 0 && !ts[i-1].is(pause, stop)),
			t.arg == summing && !drafts && !(ends && ts.at(i-1).is(cycle, when) && !t.of):
			t.kind = unknown
		case t.arg == "", t.arg == suffix, t.arg == alsoVerb, t.arg == summing, t.arg == brief:
			c.several = c.several || c.named && ts[:i].at(ts.skip(i-1, -1, when, value, verb, draft)).is(and)
			c.named, c.asked, c.brief = true, c.asked || drafts || ends, c.brief || t.arg == brief
		default:
			c.several = c.several || c.named && ts[:i].have(and, pause, stop)
			c.named, c.asked, c.covers = true, c.asked || drafts || ends, t.arg
		}
	}
	c.named = c.named && !ts.have(foreign)
	c.wonders = ts.have(about) || !drafts && ts.have(howMany, howMuch)
	c.leans = ts.have(pronoun, subset) || ts.says(draft, fromThat)
	c.tokens = slices.DeleteFunc(ts, func(t *token) bool { return t.is(paper, cycle, draft, purpose, pronoun, subset) })
	return c
}

// toCome reports whether a time has not passed, as that of a meeting.
func (c *commission) toCome(w language.When) bool {
	return len(w.Period) == 0 || query.Envelope(w.Period).From >= c.today()
}

// inherits reports whether the scope starts from the question before.
func (c *commission) inherits(conditions bool) bool {
	return !c.named || c.tokens.have(follow, edit) && c.question.Analysis.IsReport() || !conditions && (c.leans || c.covers == "" || c.question.sameBreath) ||
		c.leans && c.tokens.have(among, only, except, not)
}

// readReport returns neither steps nor a doubt if the text asks for no report, and does not follow up on one.
func (g *Grammar) readReport(q Question) ([]Step, *Doubt) {
	if !requests().papers.foundIn(string(language.FoldRunes(q.Text))) {
		return g.reportAgain(q)
	}
	step, doubt := g.oneReport(q)
	if step != nil {
		return []Step{*step}, nil
	}
	if steps, twice := g.reportAmongOthers(q); steps != nil || twice != nil {
		return steps, twice
	}
	if doubt == nil {
		return g.reportAgain(q)
	}
	return nil, doubt
}

// oneReport reads a text as a single request. It tries the likelier sort of report first, and keeps its doubt.
func (g *Grammar) oneReport(q Question) (*Step, *Doubt) {
	cases, daily := g.ofLedger(q), commissionOf(q, g.regions(), &requests().daily)
	if !cases.named {
		return nil, nil
	}
	if cases.several {
		return nil, &Doubt{Why: message.New("request.one_report"), Analysis: EnforcementReport}
	}
	readers := []func() (*Step, *Doubt){
		func() (*Step, *Doubt) { return cases.enforcement(g) },
		func() (*Step, *Doubt) { return daily.daily(g) },
	}
	switch text := string(cases.text); {
	case requests().ofCases.foundIn(text) || q.Dataset == string(dataset.Cases):
		readers = readers[:1]
	case requests().ofTraffic.foundIn(text) || g.places != nil && g.suggestsDaily(daily):
		slices.Reverse(readers)
	case g.places == nil:
		readers = readers[:1]
	}
	var first *Doubt
	for _, read := range readers {
		step, doubt := read()
		if doubt == nil && (first == nil || first.unknown) {
			return step, nil
		} else if first == nil {
			first = doubt
		}
	}
	if !cases.asked || cases.wonders {
		return nil, nil
	}
	return nil, first
}

// suggestsDaily reports whether a request with no word for either sort is more likely for the traffic's report.
func (g *Grammar) suggestsDaily(c *commission) bool {
	q, day := c.question, c.covers == string(language.UnitDay)
	if before := g.subjectBefore(q); before != "" && (c.leans || !day) && c.inherits(c.tokens.have(when, value, unknown)) {
		return before == DailyReport
	}
	if slices.ContainsFunc(c.tokens, func(t *token) bool { return len(t.when.Period) > 0 && query.Envelope(t.when.Period).Days() > 1 }) && !day {
		return g.catalog.OfKind(dataset.Cases) == nil
	}
	return day || c.covers == "" && (c.brief || c.tokens.have(when, value)) || g.catalog.OfKind(dataset.Cases) == nil
}

// subjectBefore returns the sort of report that would write up the question before, if there was one.
func (g *Grammar) subjectBefore(q Question) Analysis {
	switch {
	case q.Focus != nil && g.catalog.Dataset(q.Focus.Dataset) != nil && !g.onTraffic(Step{Query: *q.Focus}):
		return EnforcementReport
	case q.Focus != nil || q.Analysis != "":
		return DailyReport
	}
	return ""
}

// reportAgain reads 那6月呢 after a report, which edits its scope. Anything else is some other question.
func (g *Grammar) reportAgain(q Question) (steps []Step, doubt *Doubt) {
	if !q.Analysis.IsReport() {
		return nil, nil
	}
	c, read := g.ofLedger(q), (*commission).enforcement
	if q.Analysis == DailyReport {
		c, read = commissionOf(q, g.regions(), &requests().daily), (*commission).daily
	}
	ts := c.tokens
	if c.wonders || !isFollowUp(ts) || len(ts.only(follow, stop, pause, verb)) == len(ts) ||
		ts.have(howMany, howMuch, count, function, which, each, list, detail, share, outOf, best, trend, distribution, baseline, than, rank, top, summary) {
		return nil, nil
	}
	marked := ts.have(follow, edit, only, except, also)
	step, doubt := read(c, g)
	switch {
	case step != nil:
		return []Step{*step}, nil
	case !marked || CitesRules(q.Text):
		return nil, nil
	}
	if _, _, other := g.readWhole(q); other == nil {
		return nil, nil
	}
	return nil, doubt
}

// reportAmongOthers reads 记一下E019已清障，然后出份日报: a report at either end, and a request of its own at the other.
func (g *Grammar) reportAmongOthers(q Question) ([]Step, *Doubt) {
	p := parserOf(q, g.general(), &requests().report)
	cuts := cutsOf(meaningful(p.tokens))
	if len(cuts) > mostCuts {
		return nil, nil
	}
	part := func(from, to int) (Question, bool) {
		part := q
		part.Text = string(p.written[from:to])
		return part, commissionOf(part, g.general(), &requests().report).named
	}
	var unclear *Doubt
	for _, cut := range slices.Backward(cuts) {
		head, first := part(0, cut.end)
		tail, last := part(cut.next, len(p.written))
		var steps []Step
		var doubt *Doubt
		switch {
		case first && last:
			a, _ := g.oneReport(head)
			if b, _ := g.oneReport(tail); a != nil && b != nil {
				return nil, &Doubt{Why: message.New("request.one_report"), Analysis: a.Analysis}
			}
		case first:
			steps = g.reportThen(head, tail)
		case last:
			steps, doubt = g.thenReport(head, tail)
		}
		if steps != nil {
			return steps, nil
		} else if doubt != nil {
			unclear = doubt
		}
	}
	return nil, unclear
}

func (g *Grammar) reportThen(report, other Question) []Step {
	step, _ := g.oneReport(report)
	if step == nil {
		return nil
	}
	other.Focus, other.About, other.Analysis = step.Focus(), step.Inquiry, ""
	steps := g.standalone(other)
	for i := range steps {
		if steps[i].Leaders > 0 {
			steps[i].Leaders++
		}
	}
	if steps == nil {
		return nil
	}
	return append([]Step{*step}, steps...)
}

func (g *Grammar) thenReport(other, report Question) ([]Step, *Doubt) {
	steps := g.standalone(other)
	if steps == nil {
		return nil, nil
	}
	last := &steps[len(steps)-1]
	report.Focus, report.About, report.Analysis, report.sameBreath = last.Focus(), last.Inquiry, last.Analysis, true
	if last.Leaders > 0 && !g.onTraffic(*last) {
		return nil, &Doubt{Why: message.New("request.no_scope_before"), Analysis: EnforcementReport}
	}
	step, doubt := g.oneReport(report)
	if step == nil {
		if doubt != nil {
			doubt.Open, doubt.Choices = false, nil // both would be of a part of the question
		}
		return nil, doubt
	}
	// 统计5月各单位的案件，并生成报告 is one request. The report has the total, and a breakdown is shown after it.
	if step.Analysis == EnforcementReport && step.inherited && len(steps) == 1 && !g.scanAll(other).have(which, list) {
		if q := last.Query; len(q.Groups) == 0 && q.Compare == nil && len(q.Measures) == 1 && q.Measures[0].Function == query.Count && q.Measures[0].Where == nil && q.Measures[0].Ratio == "" {
			steps = nil
		} else {
			last.Aside = true
		}
	}
	return append(steps, *step), nil
}

// standalone returns the steps of a text that asks for something itself, and could not be part of a report's scope.
func (g *Grammar) standalone(q Question) []Step {
	steps, _, _ := g.readData(q)
	if ts := g.scanAll(q); steps == nil || steps[0].Analysis != "" || asks(ts) || ts.have(list, each, rank, top, neighbour) || ts.says(verb, looking) {
		return steps
	}
	return nil
}

// Focus returns the query that a follow-up to the step edits, if there is one.
func (s Step) Focus() *query.Query {
	switch s.Analysis {
	case "":
		return &s.Query
	case EnforcementReport:
		s.Query.Measures = []query.Measure{{Function: query.Count}}
		return &s.Query
	}
	return nil
}
