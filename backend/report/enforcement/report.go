// Package enforcement drafts the report on a case ledger, for any period, unit, road or type.
//
// Each part runs the typed queries that it needs and words their results. What stands out from chance becomes a finding,
// which the summary names, the analysis explains and the skill file's advice answers.
package enforcement

import (
	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// Ask runs a query, and returns its number as evidence.
type Ask func(query.Query) (result query.Result, evidence string, err error)

// Report is a report in the making.
type Report struct {
	*draft.Draft
	// Leading are the types of case with the most rows, whose legal bases the report should cite.
	Leading []string

	settings Settings
	w        answer.Writer
	scope    query.Query
	run      Ask
	// err is that of the first query that failed. No other is run after it.
	err error

	// confirmed and pending pick the rows of those statuses. Either is nil if the ledger has none.
	confirmed, pending *query.Filter
	total              draft.Figure
	// fined is the fines by status, or nil if the ledger has none.
	fined *answer.Table
	// baselines are the comparisons that missing data does not distort.
	baselines []baseline
	findings  []finding
	// smallBases name what has changed from too few cases for a percentage.
	smallBases []string
}

// finding is something worth saying. Its headline has no figure, and its subject is what advice is about.
type finding struct {
	sort              string
	headline, subject message.Message
	sentences         []message.Message
}

// Write drafts all but the legal bases, for the rows that the scope's filters pick. If any query fails there is no report.
func Write(w answer.Writer, scope query.Query, settings Settings, run Ask) (*Report, error) {
	r := &Report{Draft: draft.New(w.Lang), settings: settings, w: w, run: run}
	r.scope = query.Query{Dataset: scope.Dataset, Filters: scope.Filters, WithoutRepeats: scope.WithoutRepeats}
	r.confirmed, r.pending = r.statusFilter(settings.Confirmed), r.statusFilter(settings.Pending)
	r.Subject = r.title()

	if r.countCases(); r.total.Value == 0 {
		r.nothing()
	} else {
		opening := r.overall()
		opening = append(opening, r.types()...)
		r.units()
		r.sources()
		r.trend()
		r.roads()
		r.repeats()
		r.backlog()
		r.examples()
		r.Say(draft.Summary, opening...)
		r.conclude()
	}
	r.uncertainties()
	if !r.Has(partAdvice) {
		r.Advise(partAdvice, settings.Layout, onNoAdvice, r.Subject)
	}
	r.Say(partReferences, r.ledger())
	if r.err != nil {
		return nil, r.err
	}
	return r, nil
}

// conclude writes the findings into the summary, the analysis and the advice. Those of a sort share their advice.
func (r *Report) conclude() {
	var headlines []message.Message
	var sorts []string
	subjects := map[string][]message.Message{}
	for _, f := range r.findings {
		r.Point(Findings, draft.Sentence(f.headline), f.sentences...)
		if f.sort != onLeading {
			headlines = append(headlines, f.headline)
		}
		if subjects[f.sort] == nil {
			sorts = append(sorts, f.sort)
		}
		subjects[f.sort] = append(subjects[f.sort], f.subject)
	}
	for _, sort := range sorts {
		r.Advise(partAdvice, r.settings.Layout, sort, draft.Plain(subjects[sort]))
	}
	if headlines != nil {
		r.Say(draft.Summary, say("attention", draft.Clauses(headlines...)))
	}
	if r.few() {
		r.Say(Findings, say("too_few"))
	} else if r.findings == nil {
		r.Say(Findings, say("nothing_stands_out"))
	}
}

func (r *Report) find(sort string, headline, subject message.Message, sentences ...message.Message) {
	r.findings = append(r.findings, finding{sort, headline, subject, sentences})
}

// few reports whether there are too few cases for shares to mean anything.
func (r *Report) few() bool { return r.total.Value < float64(r.settings.LeastBase) }

func say(key string, args ...any) message.Message { return message.New("enforcement."+key, args...) }
