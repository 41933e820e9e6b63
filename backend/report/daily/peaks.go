package daily

import (
	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic/overview"
)

// peaks writes each peak that has readings. A report on one peak alone has said it all already.
func (r *report) peaks() {
	lead := metricsOf(r.Whole)
	if lead == nil {
		return
	}
	t := r.table(say("table_peaks", lead[0].name()), r.meanColumns(label("peak"), lead[0].Unit)...)
	for i, s := range r.Peaks {
		peak := r.settings.Peaks[i]
		name := say("peak", peak.In(r.Lang), clockSpan(peak.Hours()))
		switch {
		case s == nil && r.Shift.Hours == nil:
			r.Say(partPeaks, say("peak_unmeasured", name))
		case s == nil || r.Shift.Hours != nil && s.First == r.Whole.First && s.Last == r.Whole.Last:
		case len(metricsOf(s)) > 0 && metricsOf(s)[0].key == lead[0].key:
			t.Rows = append(t.Rows, r.meanCells(peak.In(r.Lang), metricsOf(s)[0]))
			r.Say(partPeaks, r.peak(t, name, peak, s)...)
		}
	}
}

func (r *report) peak(t *answer.Table, name message.Message, peak Peak, s *overview.Stretch) []message.Message {
	m := metricsOf(s)[0]
	sentences := []message.Message{say("peak_mean", name, r.against(t, len(t.Rows)-1, m))}
	if late, early := r.shortOf(s, peak.Hours()); late || early {
		sentences[0] = say("peak_partly", name, r.span(s), r.against(t, len(t.Rows)-1, m))
	}
	var parts []message.Message
	if course := r.course(m); len(course.Rows) > 1 {
		at := extreme(course, m)
		course.Title = r.Text(say("with_unit", course.Title, peak.In(r.Lang)))
		parts = append(parts, say("extreme_"+m.key, course.Rows[at][0], m.amount(draft.Cell(course, at, 1))))
	}
	if n := r.counts(name, []string{"congested"}, s.Congested); s.Congested > 0 {
		parts = append(parts, say("peak_congested", n[0]))
	} else if s.Graded > 0 {
		parts = append(parts, say("peak_free"))
	}
	if parts == nil {
		return sentences
	}
	return append(sentences, draft.Sentence(draft.Clauses(parts...)))
}
