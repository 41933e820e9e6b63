package enforcement

import (
	"math"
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
			full = append(full, say("like_for_like", answer.SpanName(b.Current.Period[0])))
		}
		sentence, clause := r.compareWith(b)
		full, short = append(full, sentence), append(short, clause)
	}
	r.Say(partStatus, full...)
	return []message.Message{say("compared", draft.Clauses(short...))}
}

func yearBefore(q query.Query, w answer.Writer) language.Span {
	q.Compare = &query.Comparison{Baseline: query.YearBefore}
	return q.Sides(w.Data, w.Today).Base.Period[0]
}

// totalDeviations is enough for the total. It is one test, where the largest change among many groups needs more.
const totalDeviations = 2

// compareWith returns a sentence for the statistics, and a clause for the summary.
func (r *Report) compareWith(b baseline) (sentence, clause message.Message) {
	if r.w.Uncovered(b.Base) {
		return say("base_outside", b.base(), b.word("against")), say("short_outside", b.word("base"), b.word("against"))
	}
	t := r.ask(say("table_compared", b.word("against")), b.query())
	if len(t.Rows) == 0 {
		return sentence, clause
	}
	c := changeAt(t, 0)
	r.baselines = append(r.baselines, b)
	if !r.complete(b) {
		return say("base_incomplete", b.base(), c.base, b.word("against")), say("short_incomplete", b.word("against"))
	}
	if r.notable(b, c, min(r.settings.Deviations, totalDeviations)) {
		r.findChange(b, c, say("all_cases"), say("all_cases_subject"))
	}
	movement := r.movement(c)
	if b.Cut {
		return say("base_is", b.base(), c.base, b.word("against"), movement), say("short_cut", b.word("against"), movement)
	}
	return say("base_is", b.base(), c.base, b.word("against"), movement), say("short", b.word("against"), movement)
}

// complete reports whether the data covers both sides, with no gap.
func (r *Report) complete(b baseline) bool {
	return !slices.ContainsFunc([]query.Filter{b.Current, b.Base}, func(side query.Filter) bool {
		return r.w.Outside([]query.Filter{side}) || len(r.w.Gaps(b.With(side))) > 0
	})
}

// movement words a change. One from a small base gets no percentage.
func (r *Report) movement(c change) message.Message {
	way := "up"
	switch {
	case c.difference.Value == 0:
		return say("level")
	case c.difference.Value < 0:
		way = "down"
	}
	if !c.percent.Known || c.base.Value < float64(r.settings.LeastBase) {
		return say(way, c.difference.Size())
	}
	return say(way+"_by", c.difference.Size(), c.percent.Size())
}

// deviations is how far a count is from what chance would give it, if each of n cases fell to it with a probability.
func deviations(count, n, probability float64) float64 {
	if n == 0 || probability <= 0 || probability >= 1 {
		return 0
	}
	return (count - n*probability) / math.Sqrt(n*probability*(1-probability))
}

// notable reports whether a change is more than chance, and than the lengths of two months, would explain.
func (r *Report) notable(b baseline, c change, least float64) bool {
	now, then := float64(b.Current.Period[0].Days()), float64(b.Base.Period[0].Days())
	z, size := deviations(c.current.Value, c.current.Value+c.base.Value, now/(now+then)), c.difference.Size().Value
	return z*c.difference.Value > 0 && math.Abs(z) >= least &&
		size >= float64(r.settings.LeastCases) && 100*size >= r.settings.LeastChange*c.base.Value
}

// findChange makes a finding of a change, unless the same one has been found against the other baseline.
func (r *Report) findChange(b baseline, c change, name, subject message.Message) {
	sort := onRise
	if c.difference.Value < 0 {
		sort = onFall
	}
	told := say("change_told", c.current, b.base(), c.base, r.movement(c))
	at := slices.IndexFunc(r.findings, func(f finding) bool { return f.sort == sort && r.Text(f.subject) == r.Text(subject) })
	if at >= 0 {
		r.findings[at].sentences = slices.Insert(r.findings[at].sentences, 1, say("change_also", b.base(), c.base, r.movement(c)))
		return
	}
	sentences := []message.Message{told}
	if !slices.ContainsFunc(r.findings, func(f finding) bool { return f.sort == sort }) {
		sentences = append(sentences, say(sort+"_means"))
	}
	r.find(sort, say(sort, name, b.word("against")), subject, sentences...)
}

// changes names the values of a column that rose and fell most, against the nearest period that can be compared.
func (r *Report) changes(column string) []message.Message {
	for _, b := range slices.Backward(r.baselines) {
		t := r.ask(say("table_compared_by", column, b.word("against")), b.query(column))
		whole := r.complete(b)
		rows := slices.DeleteFunc(labelled(t), func(row int) bool { return !whole && !changeAt(t, row).percent.Known })
		if len(rows) == 0 {
			continue
		}
		var clauses []message.Message
		for _, way := range []float64{1, -1} {
			size := func(row int) float64 { return way * changeAt(t, row).difference.Value }
			slices.SortStableFunc(rows, func(a, b int) int { return int(size(b) - size(a)) })
			for _, row := range rows {
				if size(row) < float64(r.settings.LeastCases) || size(row) < size(rows[0]) || len(clauses) > r.settings.Named {
					break
				}
				clauses = append(clauses, say("moved", r.label(t, row), r.movement(changeAt(t, row))))
			}
			if at := slices.IndexFunc(rows, func(row int) bool { return size(row) > 0 && r.notable(b, changeAt(t, row), r.settings.Deviations) }); at >= 0 {
				name := say("cases_of", r.label(t, rows[at]))
				r.findChange(b, changeAt(t, rows[at]), name, name)
			}
		}
		switch {
		case clauses == nil:
			return nil
		case len(rows) < len(labelled(t)):
			return []message.Message{say("moved_most_of_whole", b.base(), draft.Clauses(clauses...))}
		}
		return []message.Message{say("moved_most", b.base(), draft.Clauses(clauses...))}
	}
	return nil
}
