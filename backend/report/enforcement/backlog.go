package enforcement

import (
	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// mostOverdueListed is how many of the oldest undecided cases the report lists.
const mostOverdueListed = 5

// backlog writes the cases that are still undecided, with their age today, and those left over from before the period.
func (r *Report) backlog() {
	if r.pending == nil || r.fixed(r.pending.Column) && len(r.statusRows(r.pending)) == 0 {
		return
	}
	name, rows := r.pendingName(), r.statusRows(r.pending)
	sentences, told := []message.Message{say("no_backlog", name)}, []message.Message(nil)
	var oldest *answer.Table
	if len(rows) > 0 {
		sentences[0] = say("backlog", name, draft.Sum(r.Headline, rows, statusCount, name))
	}
	if len(rows) > 0 && r.covers() != nil {
		overdue := r.countPending(say("table_overdue", r.settings.OverdueDays, name), r.scope.Filters, r.due())
		if overdue.Value == 0 {
			sentences = append(sentences, say("none_overdue", answer.DayName(r.w.Today), r.settings.OverdueDays))
		} else {
			oldest = r.oldestPending()
			sentences = append(sentences, say("overdue", answer.DayName(r.w.Today), r.settings.OverdueDays, overdue, r.age(oldest)))
			told = append(told, say("backlog_own", overdue, r.settings.OverdueDays))
		}
	}
	if span, ok := r.period(); ok && span.From != language.FirstDay && r.covers() != nil && r.covers().From < span.From {
		others := r.without(func(f query.Filter) bool { return f.Column == r.w.Data.Time && len(f.Period) > 0 })
		if earlier := r.countPending(say("table_earlier", name), others, span.From); earlier.Value > 0 {
			sentences = append(sentences, say("earlier_backlog", earlier, name))
			if span.From > r.due() {
				earlier = r.countPending(say("table_overdue", r.settings.OverdueDays, name), others, r.due())
			}
			if earlier.Value > 0 {
				told = append(told, say("backlog_earlier", earlier, r.settings.OverdueDays))
			}
		}
	}
	if r.Say(partBacklog, sentences...); oldest != nil && len(oldest.Rows) > 0 {
		r.Show(partBacklog, oldest)
	}
	if told != nil {
		r.find(onBacklog, say("backlog_found"), name, draft.Sentence(draft.Clauses(told...)), say("backlog_means"))
	}
}

// due is the first day whose cases are not overdue.
func (r *Report) due() language.Day { return r.w.Today - language.Day(r.settings.OverdueDays) }

// countPending counts the undecided cases from before a day.
func (r *Report) countPending(title message.Message, filters []query.Filter, before language.Day) draft.Figure {
	q := query.Query{Measures: []query.Measure{counting}}
	q.Filters = append(append(q.Filters, filters...), *r.pending, r.before(before))
	t := r.askOutside(title, q)
	r.rename(t, title)
	return draft.Sum(t, rowsWhere(t, everyRow), 0, title)
}

func (r *Report) before(day language.Day) query.Filter {
	return query.Filter{Column: r.w.Data.Time, Period: []language.Span{{From: language.FirstDay, To: day - 1}}}
}

func (r *Report) oldestPending() *answer.Table {
	q := query.Query{
		Filters: []query.Filter{*r.pending, r.before(r.due())},
		Order:   &query.Order{Column: r.w.Data.Time}, Limit: mostOverdueListed, Columns: []string{r.w.Data.Time},
	}
	fields := []dataset.Field{dataset.FieldNumber, dataset.FieldType}
	if !r.fixed(r.category(dataset.FieldUnit)) {
		fields = append(fields, dataset.FieldUnit)
	}
	return r.records(say("table_oldest", r.pendingName()), q, fields...)
}

// age is the days since the first row of a list that opens with its time.
func (r *Report) age(t *answer.Table) draft.Figure {
	day := r.w.Today
	if len(t.Rows) > 0 {
		day, _ = dayIn(t.Rows[0][0])
	}
	return draft.Derived(t, float64(r.w.Today-day), say("label_age"))
}
