package daily

import (
	"cmp"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/journal"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

// events writes the events and their handling, and returns the summary's sentence on them.
func (r *report) events() []message.Message {
	h := r.Events
	if h == nil {
		r.Say(partEvents, say("no_log"))
		return nil
	}
	n := r.counts(say("table_events_counted"), []string{"events", "resolved", "processing", "open", "unstated", "unresolved", "severe_events", "earlier"},
		h.Total, h.Resolved, h.Processing, h.Open, h.Total-h.Resolved-h.Processing-h.Open, h.Processing+h.Open, h.Severe, h.Earlier)
	total, unresolved, severe, earlier := n[0], n[5], n[6], n[7]

	when := say("that_day") // its events are all counted, though its readings may cover less
	if r.Shift.Hours != nil {
		when = say("those_hours")
	}
	summary, sentences := say("no_events", when), []message.Message{say("no_events", when)}
	if h.Total > 0 {
		if summary = say("events", when, total); unresolved.Value > 0 {
			summary = say("events_unresolved", when, total, unresolved)
		}
		sentences = []message.Message{r.eventTypes(when, total)}
		if severe.Value > 0 {
			sentences = append(sentences, say("events_severe", severe))
		}
		var states []message.Message
		for i, key := range []string{"resolved", "processing", "open", "unstated"} {
			if n[1+i].Value > 0 {
				states = append(states, say("count", say("column_"+key), n[1+i]))
			}
		}
		sentences = append(sentences, say("events_handling", states))
	}
	if h.Earlier > 0 {
		sentences = append(sentences, say("events_earlier", earlier))
	}
	if r.Say(partEvents, sentences...); len(h.Listed) > 0 {
		r.Show(partEvents, r.eventTable())
	}
	for _, e := range h.Listed {
		r.actionsOn(e)
		if overview.Unresolved(e) {
			r.advise(onOpenEvents, cmp.Or(e.ID, r.place(e)))
		}
	}
	if r.Actions.Failure != "" {
		r.Say(partEvents, say("no_journal", r.Actions.Failure))
	}
	return []message.Message{summary}
}

func (r *report) eventTypes(when message.Message, total draft.Figure) message.Message {
	t := r.table(say("table_event_types"), label("type"), number("events", ""))
	var items []message.Message
	for i, kind := range r.Events.Types {
		t.Rows = append(t.Rows, []any{r.term("event", kind.Type), float64(kind.Total)})
		items = append(items, say("count", t.Rows[i][0], draft.Cell(t, i, 1)))
	}
	if items == nil {
		return say("events", when, total)
	}
	return say("events_typed", when, total, draft.Some(items, r.settings.Listed))
}

func (r *report) place(e traffic.Event) string { return cmp.Or(r.label(e.Segment), e.Region) }

// eventTable lists the events, without the columns that none of them has.
func (r *report) eventTable() *answer.Table {
	h := r.Events
	title := say("table_events")
	if len(h.Listed) < h.Total+h.Earlier {
		title = say("table_events_first", len(h.Listed))
	}
	columns, rows := []column{label("event"), text("began"), text("place"), text("type"), text("severity"), text("status")}, [][]any{}
	for _, e := range h.Listed {
		began := r.Text(r.clock(e.At))
		if e.At.Day() != r.Day {
			began = (e.At - e.At%60).String()
		}
		rows = append(rows, []any{e.ID, began, r.place(e), r.term("event", e.Type), r.term("severity", e.Severity), r.term("status", e.Status)})
	}
	for i := range slices.Backward(columns) {
		if !slices.ContainsFunc(rows, func(row []any) bool { return row[i] != "" }) {
			columns = slices.Delete(columns, i, i+1)
			for n := range rows {
				rows[n] = slices.Delete(rows[n], i, i+1)
			}
		}
	}
	t := r.table(title, columns...)
	t.Rows = rows
	return t
}

func (r *report) actionsOn(e traffic.Event) {
	entries := slices.DeleteFunc(slices.Clone(r.Actions.Data), func(entry journal.Entry) bool { return entry.Subject != e.ID })
	if len(entries) == 0 {
		return
	}
	r.Say(partEvents, say("actions", e.ID, draft.Clauses(draft.Each(entries, func(entry journal.Entry) message.Message {
		var at traffic.Moment
		when := draft.Plain(entry.At)
		if at.UnmarshalText([]byte(entry.At)) == nil {
			when = r.clock(at)
		}
		return say("action", when, entry.By, draft.Verbatim(entry.Text))
	})...)))
}
