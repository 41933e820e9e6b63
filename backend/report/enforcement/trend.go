package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

const (
	// mostDaysDrawn is the longest period that is drawn day by day.
	mostDaysDrawn = 62
	// busyHours is the length of the busiest stretch of the day. It is named if it has twice its even share.
	busyHours, hoursPerDay = 4, 24
)

// trend writes when the cases fell: by day or by month, and by the clock.
func (r *Report) trend() {
	if r.covers() == nil || r.few() {
		return
	}
	days := query.Days(r.scope.Filters, r.w.Data, r.w.Data.Column(r.w.Data.Time), r.w.Today)
	if len(days) < 2 {
		r.Say(partTrend, r.busiestHours()...)
		return
	}
	unit := language.UnitDay
	if days[len(days)-1]-days[0] >= mostDaysDrawn {
		unit = language.UnitMonth
	}
	t := r.over(say("table_by_"+string(unit)), query.Grain(unit))
	var sentences []message.Message
	if rows := labelled(t); len(rows) > 1 {
		most := draft.Cell(t, slices.MaxFunc(rows, func(a, b int) int { return int(draft.Cell(t, a, 1).Value - draft.Cell(t, b, 1).Value) }), 1)
		rows = slices.DeleteFunc(rows, func(row int) bool { return draft.Cell(t, row, 1).Value < most.Value })
		names, key := draft.Each(rows, func(row int) message.Message { return r.label(t, row) }), "busiest"
		if len(rows) > 1 {
			key = "busiest_tied"
		}
		sentences = append(sentences, say(key, say("by_"+string(unit)), draft.Some(names, r.settings.Named), most))
	}
	if r.Say(partTrend, append(sentences, r.busiestHours()...)...); len(sentences) > 0 {
		r.Draw(partTrend, t)
	}
}

func (r *Report) over(title message.Message, grain query.Grain) *answer.Table {
	t := r.ask(title, query.Query{Measures: []query.Measure{counting}, Groups: []query.Group{{Column: r.w.Data.Time, Grain: grain}}})
	r.rename(t, say("column_cases"))
	return t
}

func (r *Report) busiestHours() []message.Message {
	c := r.w.Data.Column(r.w.Data.Time)
	if c.Clocked < r.w.Data.Rows-c.Empty || slices.ContainsFunc(r.scope.Filters, func(f query.Filter) bool {
		return len(f.Hours) > 0 || slices.ContainsFunc(f.Period, language.Span.Timed)
	}) {
		return nil
	}
	t := r.over(say("table_by_hour"), query.Hour)
	var best draft.Figure
	var from int
	for start := range hoursPerDay {
		rows := rowsWhere(t, func(row int) bool {
			hour := draft.Cell(t, row, 0)
			return hour.Known && (int(hour.Value)-start+hoursPerDay)%hoursPerDay < busyHours
		})
		if sum := draft.Sum(t, rows, 1, say("label_hours")); sum.Value > best.Value {
			best, from = sum, start
		}
	}
	const even = float64(busyHours) / hoursPerDay
	if best.Value < 2*even*r.total.Value || deviations(best.Value, r.total.Value, even) < r.settings.Deviations {
		return nil
	}
	hours := say("hours", from, from+busyHours)
	if from+busyHours > hoursPerDay {
		hours = say("hours_overnight", from, from+busyHours-hoursPerDay)
	}
	return []message.Message{say("busiest_hours", hours, best, best.Of(r.total.Value, say("label_hours_share")))}
}
