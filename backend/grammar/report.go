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

// longestTitle, in characters, tells a report asked for by its title alone from a note that has the word in it.
const longestTitle = 20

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
	// refers is true if it points at what was asked before, and leans if it may, as 写成报告 does.
	refers, leans bool
	// several is true if it names two papers.
	several, brief bool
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
		case t.is(bound, latest) && ts.at(i-1).is("", pause, stop) && ts.at(i+1).is(draft, also):
			t.kind = purpose // 之后再写
		case t.is(pronoun, subset):
			c.refers = c.refers || !ts.at(i-1).is(value, stake) // but not G101上面的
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
	c.asked = c.asked && (drafts || strangeShare(ts) <= mostStrangeInData || len(c.text) < longestTitle)
	c.leans = c.refers || ts.says(draft, fromThat)
	// 处罚后要写报告吗 is a question on the rules, and 5月雨天的报告能出吗 a request.
	asks := CitesRules(q.Text) && (!drafts || ts.says(paper, alsoVerb)) || words().Lists.Questioning.foundIn(string(c.text))
	c.wonders = ts.have(about) || !drafts && ts.have(howMany, howMuch) || c.named && asks && !(drafts && ts.have(when))
	c.tokens = slices.DeleteFunc(ts, func(t *token) bool { return t.is(paper, cycle, draft, purpose, pronoun, subset) })
	return c
}

// toCome reports whether a time has not passed, as that of a meeting.
func (c *commission) toCome(w language.When) bool {
	return len(w.Period) == 0 || query.Envelope(w.Period).From >= c.today()
}

// inherits reports whether the scope starts from the question before.
func (c *commission) inherits(conditions bool) bool {
	return !c.named || c.refers || c.tokens.have(follow, edit) && c.question.Analysis.IsReport() || !conditions && (c.leans || c.covers == "" || c.question.sameBreath)
}

// readReport returns neither steps nor a doubt if the text asks for no report, and does not follow up on one.
func (g *Grammar) readReport(q Question) ([]Step, *Doubt) {
	if !requests().papers.foundIn(string(language.FoldRunes(q.Text))) {
		return g.reportAgain(q)
	}
	step, doubt := g.oneReport(q)
	steps, unclear := g.reportAmongOthers(q)
	switch {
	case step != nil && (steps == nil || !steps[0].Analysis.IsReport()): // but 出月报，再查超限案件 does not narrow the report
		return []Step{*step}, nil
	case steps != nil || unclear != nil:
		return steps, unclear
	}
	if doubt == nil {
		return g.reportAgain(q)
	}
	if steps, _ := g.readAnalysis(q); steps != nil {
		return nil, nil // 记录 E010 已写入日报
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
