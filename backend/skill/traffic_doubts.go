package skill

import (
	"cmp"
	"context"
	"math"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

const namedDetectors = 3

// detectorDoubts warns of the stuck and silent detectors behind an answer's figures, which it leaves as they are.
func detectorDoubts(ctx context.Context, task Task, o Outcome) (notes []message.Message) {
	d := task.Catalog.Dataset(task.Query.Dataset)
	if o.Status != answer.Answered || len(o.Tables) == 0 || d != task.Catalog.OfKind(dataset.TrafficMetrics) || task.Reading != nil && task.Reading.NeedsSQL {
		return nil
	}
	q := *cmp.Or(o.Tables[len(o.Tables)-1].Query, task.Query) // which an earlier step may have narrowed
	scopes := [][]query.Filter{q.Filters}
	if q.Compare != nil {
		sides := q.Sides(d, task.Today)
		scopes = [][]query.Filter{sides.With(sides.Current), sides.With(sides.Base)}
	}
	_, exact := traffic.MomentAsked(q)
	for _, filters := range scopes {
		result := tool.Call(ctx, task.Tools, tool.CheckDetectors, overview.Check{
			Filters: filters, Today: task.Today, Most: namedDetectors, Thresholds: cmp.Or(task.Inquiry.Thresholds, traffic.CommonThresholds),
		})
		if result.Status != tool.OK {
			return append(notes, message.New("roads.unchecked"))
		}
		notes = slices.Concat(notes, stuckNotes(&task.Catalog.Network, result.Data), absenceNotes(&task.Catalog.Network, result.Data, exact))
	}
	return notes
}

func stuckNotes(n *dataset.Network, d overview.Doubts) []message.Message {
	if d.Faulty == 0 {
		return nil
	}
	var runs []message.Message
	for _, f := range d.Faults {
		until := f.Until.String()
		if f.Until.Day() == f.From.Day() {
			until = language.FormatClock(f.Until.Second())
		}
		runs = append(runs, message.New("roads.stuck_run", n.Label(f.ID), f.From, until))
	}
	note := message.New("roads.stuck", someSegments(runs, d.Faulty))
	if d.CheckedFrom != nil {
		note = sentences(note, message.New("roads.checked_from", d.CheckedFrom.String()))
	}
	return []message.Message{note}
}

func absenceNotes(n *dataset.Network, d overview.Doubts, exact bool) []message.Message {
	var absent []message.Message
	for _, a := range d.Absent {
		switch label := n.Label(a.ID); {
		case a.Last == nil:
			absent = append(absent, message.New("roads.absent_all_day", label))
		case a.Speed == nil:
			absent = append(absent, message.New("roads.absent_since", label, language.FormatClock(a.Last.Second())))
		default:
			absent = append(absent, message.New("roads.absent_late", label, language.FormatClock(a.Last.Second()), math.Round(*a.Speed*10)/10))
		}
	}
	switch {
	case len(absent) == 0:
		return nil
	case exact:
		return []message.Message{message.New("roads.absent_now", someSegments(absent, d.Absences))}
	}
	return []message.Message{message.New("roads.absent", someSegments(absent, d.Absences))}
}

func someSegments(named []message.Message, total int) message.Message {
	if total > len(named) {
		return message.New("roads.and_more", named, total)
	}
	return message.New("common.text", named)
}
