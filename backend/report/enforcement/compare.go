package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// baseline is a comparison of the scope's period with an earlier one.
type baseline struct {
	query.Baseline
	query.Sides
}

func (b baseline) word(key string) message.Message { return say(key + "_" + string(b.Baseline)) }

// base names the earlier period, as in 上期（2026年4月）.
func (b baseline) base() message.Message {
	return say("base", b.word("base"), answer.SpanName(b.Base.Period[0]))
}

func (b baseline) query(groups ...string) query.Query {
	return query.Query{Measures: []query.Measure{counting}, Groups: by(groups...), Compare: &query.Comparison{Baseline: b.Baseline}}
}

// change is one row of a comparison. Its percentage is unknown where data is missing, or the base is 0.
type change struct{ current, base, difference, percent draft.Figure }

func changeAt(t *answer.Table, row int) change {
	cell := func(figure int) draft.Figure { return draft.Cell(t, row, len(t.Query.Groups)+figure) }
	return change{cell(query.FigureCurrent), cell(query.FigureBase), cell(query.FigureDifference), cell(query.FigureChange)}
}

// compare writes 同比 and 环比 of the total, and returns the summary's sentence on them.
func (r *Report) compare() []message.Message {
	var full, short []message.Message
	key := "compared"
	for _, kind := range []query.Baseline{query.YearBefore, query.PeriodBefore} {
		b := baseline{Baseline: kind}
		q := b.query()
		if q.Filters = r.scope.Filters; q.Check(r.w.Data) != nil || r.covers() == nil {
			r.Say(partStatus, say("no_period"))
			return nil
		}
		b.Sides = q.Sides(r.w.Data, r.w.Today)
		if kind == query.PeriodBefore && b.Base.Period[0] == yearBefore(q, r.w) {
			continue // a whole year's 环比 is its 同比
		}
		if b.Cut && full == nil {
			full, key = append(full, say("like_for_like", answer.SpanName(b.Current.Period[0]))), "compared_cut"
		}
		sentences, clause := r.compareWith(b)
		full, short = append(full, sentences...), append(short, clause)
	}
	r.Say(partStatus, full...)
	return []message.Message{say(key, draft.Clauses(short...))}
}

func yearBefore(q query.Query, w answer.Writer) language.Span {
	q.Compare = &query.Comparison{Baseline: query.YearBefore}
	return q.Sides(w.Data, w.Today).Base.Period[0]
}

// totalDeviations is enough for the total. It is one test, where the largest change among many groups needs more.
const totalDeviations = 2

// compareWith returns sentences for the statistics, and a clause for the summary.
func (r *Report) compareWith(b baseline) (sentences []message.Message, clause message.Message) {
	if r.w.Uncovered(b.Base) {
		return []message.Message{say("base_outside", b.base(), b.word("against"))}, say("short_outside", b.word("base"), b.word("against"))
	}
	t := r.ask(say("table_compared", b.word("against")), b.query())
	if len(t.Rows) == 0 {
		return nil, clause
	}
	c := changeAt(t, 0)
	r.baselines = append(r.baselines, b)
	if !r.complete(b) {
		return []message.Message{say("base_incomplete", b.base(), c.base, b.word("against"))}, say("short_incomplete", b.word("against"))
	}
	moved := r.movement(say("all_cases"), c)
	sentences, clause = []message.Message{say("base_is", b.base(), c.base, b.word("against"), moved)}, say("short", b.word("against"), moved)
	once := r.once(t)(0)
	if once.current.Value != c.current.Value || once.base.Value != c.base.Value {
		moved = r.movement(say("all_cases"), once)
		sentences = append(sentences, say("base_once", once.base, b.word("against"), moved))
		clause = say("short_once", clause, moved)
	}
	if r.notable(b, min(r.settings.Deviations, totalDeviations), c, once) {
		r.findChange(b, c, say("all_cases"), say("all_cases_subject"))
	}
	return sentences, clause
}

// once gives each row of a comparison as it is when identical rows count once, since a file that was entered twice looks like a change.
func (r *Report) once(t *answer.Table) func(row int) change {
	if !r.countsRepeats() {
		return func(row int) change { return changeAt(t, row) }
	}
	q := *t.Query
	q.WithoutRepeats = true
	single := r.askOutside(say("table_once", draft.Verbatim(t.Title)), q)
	return func(row int) change {
		at := slices.IndexFunc(single.Rows, func(other []any) bool { return len(q.Groups) == 0 || other[0] == t.Rows[row][0] })
		if at < 0 {
			return changeAt(t, row) // its query failed
		}
		return changeAt(single, at)
	}
}

// complete reports whether the data covers both sides, with no gap.
func (r *Report) complete(b baseline) bool {
	return !slices.ContainsFunc([]query.Filter{b.Current, b.Base}, func(side query.Filter) bool {
		return r.w.Outside([]query.Filter{side}) || len(r.w.Gaps(b.With(side))) > 0
	})
}
