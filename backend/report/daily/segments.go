package daily

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/overview"
)

// segments writes the ranking and the causes, and returns the summary's sentences on them.
func (r *report) segments() (summary []message.Message) {
	if len(r.Worst) == 0 {
		if r.Whole.Graded > 0 {
			r.Say(partSegments, say("none_congested"))
		}
		return nil
	}
	t := r.ranking()
	switch n := r.counts(say("table_segments_counted"), []string{"congested"}, r.Whole.Congested); {
	case r.Whole.Graded == 0:
		r.Say(partSegments, say("ranked_only", say("by_"+string(r.RankedBy))))
	case r.Whole.Congested > len(r.Worst):
		r.Say(partSegments, say("ranked_first", n[0], say("by_"+string(r.RankedBy)), len(r.Worst)))
	case len(r.Worst) > 1:
		r.Say(partSegments, say("ranked", n[0], say("by_"+string(r.RankedBy))))
	}
	r.Show(partSegments, t)
	if r.Whole.Graded > 0 {
		r.Say(partSegments, say("ranking_means"))
		key := "worst"
		if r.Whole.Congested == 1 {
			key = "worst_alone"
		}
		summary = append(summary, say(key, r.label(r.Worst[0].ID), draft.Cell(t, 0, len(t.Columns)-2)))
	} else if r.RankedBy == overview.ByCongestion {
		summary = append(summary, say("worst_index", r.label(r.Worst[0].ID), draft.Cell(t, 0, 1)))
	}
	var ongoing []string
	for _, d := range r.Diagnoses {
		r.cause(d)
		if f := d.Data; r.Latest && f.Verdict == diagnosis.Congested && !slices.Contains(ongoing, r.label(f.Segment)) &&
			(f.Episode.Ongoing || slices.ContainsFunc(f.Others, func(e diagnosis.Episode) bool { return e.Ongoing })) {
			ongoing = append(ongoing, r.label(f.Segment))
		}
	}
	if jam := r.Unusual; jam != nil {
		speed := metric{"speed", r.Whole.Speed}
		t := r.table(say("table_unusual"), label("segment"), text("clock"), number("speed", speed.Unit), number("usual", speed.Unit))
		t.Rows = append(t.Rows, []any{r.label(jam.ID), jam.WorstAt.String(), cell(jam.Worst), cell(jam.Usual)})
		summary = append(summary, say("unusual", r.label(jam.ID), r.clock(*jam.WorstAt), speed.amount(draft.Cell(t, 0, 2)), speed.amount(draft.Cell(t, 0, 3))))
	}
	if ongoing != nil {
		summary = append(summary, say("ongoing", ongoing))
	}
	return summary
}

func (r *report) ranking() *answer.Table {
	type figure struct {
		column
		of func(overview.Jam) any
	}
	figures := []figure{{label("segment"), func(j overview.Jam) any { return r.label(j.ID) }}}
	switch r.RankedBy {
	case overview.ByCongestion:
		figures = append(figures, figure{number("congestion", ""), func(j overview.Jam) any { return cell(j.Congestion) }})
	case overview.ByFlow:
		figures = append(figures, figure{number("flow", r.Whole.Flow.Unit), func(j overview.Jam) any { return cell(j.Flow) }})
	}
	title := say("table_ranked_" + string(r.RankedBy))
	if r.Whole.Graded > 0 {
		title, figures = say("table_worst"), append(figures,
			figure{number("mean_speed", r.Whole.Speed.Unit), func(j overview.Jam) any { return cell(j.Speed) }},
			figure{number("lowest", r.Whole.Speed.Unit), func(j overview.Jam) any { return cell(j.Worst) }},
			figure{number("minutes", say("minutes").Text(r.Lang)), func(j overview.Jam) any { return float64(j.Minutes) }},
			figure{text("grade"), func(j overview.Jam) any { return r.Text(j.Grade.Name()) }},
		)
	}
	var columns []column
	for _, f := range figures {
		columns = append(columns, f.column)
	}
	t := r.table(title, columns...)
	for _, jam := range r.Worst {
		var row []any
		for _, f := range figures {
			row = append(row, f.of(jam))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
