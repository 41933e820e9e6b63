// Package enforcement drafts the report on a case ledger, for any period, unit, road or type.
//
// Each part runs the typed queries that it needs and words their results. What stands out from chance becomes a finding,
// which the summary names, the analysis explains and the skill file's advice answers.
package enforcement

import (
	"cmp"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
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
	// baselines are the comparisons that missing data does not distort.
	baselines []baseline
	findings  []finding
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
	switch {
	case len(headlines) > 0:
		r.Say(draft.Summary, say("attention", draft.Clauses(headlines...)))
	case r.few():
		r.Say(Findings, say("too_few"))
	case len(r.findings) == 0:
		r.Say(Findings, say("nothing_stands_out"))
	}
}

func (r *Report) find(sort string, headline, subject message.Message, sentences ...message.Message) {
	r.findings = append(r.findings, finding{sort, headline, subject, sentences})
}

// few reports whether there are too few cases for shares to mean anything.
func (r *Report) few() bool { return r.total.Value < float64(r.settings.LeastBase) }

// ask runs a query within the report's scope.
func (r *Report) ask(title message.Message, q query.Query) *answer.Table {
	q.Filters = slices.Concat(r.scope.Filters, q.Filters)
	return r.askOutside(title, q)
}

// askOutside runs a query with its own filters alone. After a failure its table has no rows.
func (r *Report) askOutside(title message.Message, q query.Query) *answer.Table {
	q.Dataset, q.WithoutRepeats = r.scope.Dataset, q.WithoutRepeats || r.scope.WithoutRepeats
	if r.err != nil {
		return &answer.Table{Query: &q}
	}
	result, evidence, err := r.run(q)
	if r.err = cmp.Or(r.err, err); err != nil {
		return &answer.Table{Query: &q}
	}
	t := r.w.Table(q, result)
	t.Title, t.Evidence = r.Text(title), evidence
	return &t
}

// rename gives a table's last columns the headings of a report, which its SQL then has too.
func (r *Report) rename(t *answer.Table, headings ...message.Message) {
	if len(t.Columns) < len(headings) {
		return // its query failed
	}
	for i, heading := range headings {
		t.Columns[len(t.Columns)-len(headings)+i] = r.Text(heading)
	}
	t.SQL = t.Query.SQL(r.w.Data, r.w.Today, t.Columns)
}

// column returns the name of the ledger's column that means a field and has one of these roles, or "".
func (r *Report) column(field dataset.Field, roles ...dataset.Role) string {
	if c := r.w.Data.Field(field); c != nil && slices.Contains(roles, c.Role) && c.Empty < r.w.Data.Rows {
		return c.Name
	}
	return ""
}

func (r *Report) category(field dataset.Field) string { return r.column(field, dataset.Category) }

func (r *Report) statusFilter(words []string) *query.Filter {
	f := query.Filter{Column: r.category(dataset.FieldStatus)}
	if f.Column == "" {
		return nil
	}
	for _, v := range r.w.Data.Column(f.Column).Values {
		if among(words, v.Label) && !slices.Contains(f.Values, v.Label) {
			f.Values = append(f.Values, v.Label)
		}
	}
	if f.Values == nil {
		return nil
	}
	return &f
}

// label names a row of a table that is grouped one way.
func (r *Report) label(t *answer.Table, row int) message.Message {
	return r.w.LabelName(t.Query.Groups[0], t.Rows[row][0])
}

func say(key string, args ...any) message.Message { return message.New("enforcement."+key, args...) }

var (
	counting  = query.Measure{Function: query.Count}
	sharing   = query.Measure{Function: query.Count, Ratio: query.Share}
	mostFirst = &query.Order{Descending: true}
)

func countOf(f query.Filter) query.Measure {
	return query.Measure{Function: query.Count, Where: []query.Filter{f}}
}

func by(columns ...string) (groups []query.Group) {
	for _, column := range columns {
		groups = append(groups, query.Group{Column: column})
	}
	return groups
}

func filled(column string) query.Filter { return query.Filter{Column: column, Empty: true, Not: true} }

// rowsWhere returns the positions of the rows that pass a test.
func rowsWhere(t *answer.Table, test func(row int) bool) (rows []int) {
	for row := range t.Rows {
		if test(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

func everyRow(int) bool { return true }

// labelled returns the rows whose first label is not empty.
func labelled(t *answer.Table) []int {
	return rowsWhere(t, func(row int) bool { return t.Rows[row][0] != nil })
}
