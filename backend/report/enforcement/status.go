package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// The columns of the headline, where the ledger has statuses.
const (
	statusCount = 1 + iota
	statusShare
)

func (r *Report) fine() string { return r.column(dataset.FieldFine, dataset.Measure) }

// countCases makes the headline: the cases by status, or else their one count.
func (r *Report) countCases() {
	q, headings := query.Query{Measures: []query.Measure{counting}}, []message.Message{say("column_cases")}
	if status := r.category(dataset.FieldStatus); status != "" {
		q.Groups, q.Order = by(status), mostFirst
		q.Measures, headings = append(q.Measures, sharing), append(headings, say("column_share"))
	}
	t := r.ask(say("table_status"), q)
	if len(t.Rows) == 0 {
		t, headings = r.ask(say("table_total"), query.Query{Measures: []query.Measure{counting}}), headings[:1]
	}
	r.rename(t, headings...)
	if t.Reading = r.reading(); len(t.Query.Groups) == 0 {
		t.Title = r.Text(say("table_total"))
	}
	r.Headline, r.total = t, draft.Sum(t, rowsWhere(t, everyRow), len(t.Query.Groups), say("label_total"))
	if r.fine() != "" && r.total.Value > 0 { // apart, since a 0 beside an undecided status would read as a decision
		r.fined = r.ask(say("table_fines"), query.Query{Measures: []query.Measure{{Function: query.Sum, Column: r.fine()}}, Groups: t.Query.Groups})
		r.rename(r.fined, say("column_fines"))
	}
}

func (r *Report) hasStatuses() bool { return len(r.Headline.Query.Groups) > 0 }

// statusRows returns the headline's rows whose status a filter picks.
func (r *Report) statusRows(f *query.Filter) []int { return rowsOfStatus(r.Headline, f) }

func rowsOfStatus(t *answer.Table, f *query.Filter) []int {
	return rowsWhere(t, func(row int) bool {
		status, _ := t.Rows[row][0].(string)
		return f != nil && slices.Contains(f.Values, status)
	})
}

// mostStatuses is how many statuses the opening sentence spells out.
const mostStatuses = 6

// overall writes the totals and the comparisons, and returns the summary's sentences on them.
func (r *Report) overall() []message.Message {
	opening, records := r.within()
	first := say("total_unsplit", opening, records, r.total)
	if r.hasStatuses() {
		first = say("total", opening, records, r.total, r.split(false))
		r.Say(partStatus, append([]message.Message{say("status_shares", r.total, r.split(!r.few()))}, r.fines()...)...)
		r.Show(partStatus, r.Headline)
	} else {
		r.Say(partStatus, append([]message.Message{say("status_absent", r.total)}, r.fines()...)...)
	}
	return slices.Concat([]message.Message{first}, r.compare(), r.fines())
}

// split gives each status its count, the confirmed first. It adds up to the total.
func (r *Report) split(shares bool) message.Message {
	t, confirmed := r.Headline, r.statusRows(r.confirmed)
	rows := slices.Concat(confirmed, rowsWhere(t, func(row int) bool { return !slices.Contains(confirmed, row) }))
	var rest []int
	if len(rows) > mostStatuses {
		rows, rest = rows[:mostStatuses-1], rows[mostStatuses-1:]
	}
	items := draft.Each(rows, func(row int) message.Message {
		name := r.label(t, row)
		if t.Rows[row][0] == nil {
			name = say("no_status")
		}
		if shares {
			return say("count_share", name, draft.Cell(t, row, statusCount), draft.Cell(t, row, statusShare))
		}
		return say("count", name, draft.Cell(t, row, statusCount))
	})
	if rest != nil {
		items = append(items, say("count", say("other_statuses"), draft.Sum(t, rest, statusCount, say("other_statuses"))))
	}
	if shares {
		return draft.Clauses(items...)
	}
	return draft.Plain(items)
}

// fines keeps the fines of confirmed violations apart from amounts on any other row.
func (r *Report) fines() []message.Message {
	if r.fined == nil {
		return nil
	}
	t, column := r.fined, len(r.fined.Columns)-1
	fined := func(row int) bool { return draft.Cell(t, row, column).Value != 0 }
	confirmed := slices.DeleteFunc(rowsOfStatus(t, r.confirmed), func(row int) bool { return !fined(row) })
	others := rowsWhere(t, func(row int) bool { return fined(row) && !slices.Contains(confirmed, row) })
	upheld, rest := r.money(draft.Sum(t, confirmed, column, say("label_fines"))), r.money(draft.Sum(t, others, column, say("label_other_fines")))
	switch {
	case len(confirmed) == 0 && len(others) == 0:
		return []message.Message{say("fines_none")}
	case len(others) == 0:
		return []message.Message{say("fines", upheld)}
	case len(confirmed) == 0:
		return []message.Message{say("fines_unconfirmed", rest)}
	}
	return []message.Message{say("fines_both", upheld, rest)}
}

func (r *Report) money(amount draft.Figure) message.Message {
	if unit := r.w.Data.Column(r.fine()).Unit; unit != "" {
		return say("amount", amount, r.Unit(unit))
	}
	return draft.Plain(amount)
}

// nothing writes the report of a scope with no rows. Other units' cases are given, as a limited reference.
func (r *Report) nothing() {
	opening, records := r.within()
	sentences := []message.Message{say("none", opening, records)}
	if covers := r.covers(); covers != nil {
		sentences = append(sentences, say("covers", answer.SpanName(*covers)))
	}
	if len(r.w.Gaps(r.scope.Filters)) > 0 {
		sentences = append(sentences, say("none_in_gap"))
	}
	r.Say(draft.Summary, append(sentences, say("none_means"))...)
	r.Say(partStatus, say("none_to_compare"))
	r.Advise(partAdvice, r.settings.Layout, onNoRows, r.Subject)

	unit := r.category(dataset.FieldUnit)
	others := r.without(func(f query.Filter) bool { return f.Column == unit })
	if len(others) == len(r.scope.Filters) {
		return
	}
	t := r.askOutside(say("table_other_units"), query.Query{
		Measures: []query.Measure{counting}, Groups: by(unit), Filters: append(others, filled(unit)), Order: mostFirst,
	})
	if len(t.Rows) == 0 {
		return
	}
	r.rename(t, say("column_cases"))
	reference := say("other_units", draft.Sum(t, rowsWhere(t, everyRow), 1, say("table_other_units")))
	r.Say(draft.Summary, reference)
	r.Say(partUnits, reference)
	if t = r.head(t); len(t.Rows) > 0 {
		r.Show(partUnits, t)
	}
}
