package daily

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

// metric is a gauge with the key of its words.
type metric struct {
	key string
	*overview.Gauge
}

// metricsOf returns those that were measured. The first leads the report.
func metricsOf(s *overview.Stretch) []metric {
	all := []metric{{"speed", s.Speed}, {"congestion", s.Congestion}, {"flow", s.Flow}}
	return slices.DeleteFunc(all, func(m metric) bool { return m.Gauge == nil })
}

func (m metric) name() message.Message { return say("mean_" + m.key) }

func (m metric) amount(f draft.Figure) message.Message {
	if m.Unit == "" {
		return draft.Plain(f)
	}
	return say("amount", f, m.Unit)
}

// The columns of a table of means. It has the last two if there is a usual.
const (
	meanValue = 1 + iota
	meanUsual
	meanChange
)

func (r *report) meanColumns(first column, unit string) []column {
	columns := []column{first, number("day", unit)}
	if r.UsualDays > 0 {
		columns = append(columns, number("usual", unit), column{"change", answer.Format{Kind: answer.Number, Unit: unit, Signed: true}})
	}
	return columns
}

func (r *report) meanCells(name string, m metric) []any {
	switch {
	case r.UsualDays == 0:
		return []any{name, draft.Round(*m.Value, *m.Value)}
	case m.Usual == nil:
		return []any{name, draft.Round(*m.Value, *m.Value), nil, nil}
	}
	// The difference is that of the figures as they are shown, so that a reader's subtraction agrees.
	size := max(*m.Value, *m.Usual)
	value, usual := draft.Round(*m.Value, size), draft.Round(*m.Usual, size)
	return []any{name, value, usual, draft.Round(value-usual, size)}
}

// leastDifference is the least that is a difference at all. An index near 0 moves by many per cent with no meaning.
const leastDifference = 0.02

// against words a row of means: the value, and how it stands against the usual.
func (r *report) against(t *answer.Table, row int, m metric) message.Message {
	mean := say("mean", m.name(), m.amount(draft.Cell(t, row, meanValue)))
	if r.UsualDays == 0 || !draft.Cell(t, row, meanChange).Known {
		return mean
	}
	usual, change := m.amount(draft.Cell(t, row, meanUsual)), draft.Cell(t, row, meanChange)
	switch {
	case math.Abs(change.Value) <= max(*m.Usual*r.settings.LevelWithin/100, leastDifference):
		return say("as_usual", mean, usual)
	case change.Value > 0:
		return say("above_usual", mean, usual, m.amount(change))
	}
	return say("below_usual", mean, usual, m.amount(change.Size()))
}

// when names the day, and the part of it that has readings.
func (r *report) when() message.Message {
	day, s := say("day", answer.DayName(r.Day), answer.WeekdayName(r.Day)), r.Whole
	hours := *cmp.Or(r.Shift.Hours, &language.Hours{To: language.SecondsPerDay})
	switch late, early := r.shortOf(s, hours); {
	case late:
		return say("day_part", day, r.span(s))
	case r.Shift.Hours != nil && early:
		return say("day_until", say("day_part", day, clockSpan(hours)), r.clock(s.Last))
	case r.Shift.Hours != nil:
		return say("day_part", day, clockSpan(hours))
	case early:
		return say("day_until", day, r.clock(s.Last))
	}
	return day
}

// shortOf reports whether a stretch's readings begin well after some hours do, and whether they end well before.
func (r *report) shortOf(s *overview.Stretch, h language.Hours) (late, early bool) {
	slack := traffic.Moment(2 * max(r.Step, 60))
	return h.From < h.To && s.First >= traffic.At(r.Day, h.From)+slack, h.From < h.To && s.Last < traffic.At(r.Day, h.To)-slack
}

func (r *report) span(s *overview.Stretch) message.Message {
	return clockSpan(language.Hours{From: s.First.Second(), To: s.Last.Second()})
}

// overall makes the headline, writes the state against the usual, and returns the summary's first sentences.
func (r *report) overall() []message.Message {
	metrics, s := metricsOf(r.Whole), r.Whole
	r.Headline = r.table(say("table_overall"), r.meanColumns(label("metric"), "")...)
	for _, m := range metrics {
		name := m.name()
		if m.Unit != "" {
			name = say("with_unit", name, m.Unit)
		}
		r.Headline.Rows = append(r.Headline.Rows, r.meanCells(r.Text(name), m))
	}
	n := r.counts(say("table_segments_counted"), []string{"segments", "graded", "congested", "severe"}, s.Segments, s.Graded, s.Congested, s.Severe)
	if metrics == nil {
		return []message.Message{say("nothing_measured", r.when(), r.area(), n[0])}
	}
	first := say("opening", r.when(), r.area(), n[0], r.against(r.Headline, 0, metrics[0]))
	var state message.Message
	switch {
	case s.Graded == 0:
		state = say("ungraded_" + metrics[0].key)
	case s.Congested == 0:
		state = say("none_congested")
	case s.Severe == 0:
		state = say("congested", n[2])
	case s.Severe == s.Congested:
		state = say("all_severe", n[3])
	default:
		state = say("congested_severe", n[2], n[3])
	}

	var others, sentences []message.Message
	for i, m := range metrics {
		others = append(others, r.against(r.Headline, i, m))
	}
	sentences = append(sentences, say("overall", r.area(), draft.Clauses(others...)))
	course := r.course(metrics[0])
	if at := extreme(course, metrics[0]); len(course.Rows) > 1 {
		sentences = append(sentences, draft.Sentence(say("extreme_"+metrics[0].key, course.Rows[at][0], metrics[0].amount(draft.Cell(course, at, 1)))))
	}
	if r.UsualDays == 0 {
		sentences = append(sentences, say("no_usual"))
	}
	r.Say(partOverall, sentences...)
	if r.Show(partOverall, r.Headline); len(course.Rows) > 2 {
		r.Draw(partOverall, course)
	}
	return []message.Message{first, state}
}

func (r *report) course(m metric) *answer.Table {
	t := r.table(say("table_course", m.name()), r.meanColumns(label("clock"), m.Unit)[:min(2+r.UsualDays, 3)]...)
	t.Chart = &answer.Chart{Kind: answer.Line, Label: new(0), Values: []int{meanValue}}
	if r.UsualDays > 0 {
		t.Chart.Values, t.Chart.Dashed = []int{meanValue, meanUsual}, []int{meanUsual}
	}
	for _, p := range m.Course {
		t.Rows = append(t.Rows, []any{p.Clock, cell(p.Value), cell(p.Usual)}[:len(t.Columns)])
	}
	return t
}

// extreme returns the row of a course with the least speed, or the most of anything else.
func extreme(course *answer.Table, m metric) (at int) {
	for row := range course.Rows {
		value, best := draft.Cell(course, row, 1), draft.Cell(course, at, 1)
		if value.Known && (!best.Known || value.Value != best.Value && (value.Value < best.Value) == (m.key == "speed")) {
			at = row
		}
	}
	return at
}

// nothing returns the summary of a shift with no readings.
func (r *report) nothing() []message.Message {
	r.Headline = r.table(say("table_overall"), number("segments", ""))
	r.Headline.Rows = append(r.Headline.Rows, []any{0.0})
	r.advise(onNoReadings, "")
	when := answer.DayName(r.Day)
	if r.Shift.Hours != nil {
		when = say("day_part", when, clockSpan(*r.Shift.Hours))
	}
	return []message.Message{say("no_readings", when, r.area(), answer.SpanName(*r.Covers))}
}
