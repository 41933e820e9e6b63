package timeline

import (
	"slices"
	"strings"

	"luzheng/backend/incident"
	"luzheng/backend/incident/risk"
	"luzheng/backend/message"
	"luzheng/backend/skill"
)

// conclusion returns what an agent of the pipeline made of the incident, if it does more than call tools.
// Code computes that, so it is taken from the answer and not from the calls.
func (b *builder) conclusion(slot skill.Slot) []RunEvent {
	it := b.Answer.Incident
	if it == nil {
		return b.written(slot)
	}
	e := RunEvent{Kind: Concluded, Title: b.say("conclusion")}
	switch slot {
	case skill.EventUnderstanding:
		e.Brief = b.say("fact_count", len(it.Sources))
		e.Panels = slices.Concat(
			table(b.words, it.Sources, func(s incident.Source) []string {
				return []string{s.Fact.Label(b.lang), it.Facts.Show(s.Fact, b.lang), s.Words}
			}, "facts", "fact", "value", "quote"),
			table(b.words, it.Unread, func(u incident.Unread) []string { return []string{u.Words} }, "unread", "quote"))
	case skill.RiskAssessment:
		e.Brief = b.say("assessed", it.LevelLabel, message.Number(risk.Percent(it.Confidence)))
		e.Panels = slices.Concat(
			table(b.words, it.Reasons, func(r incident.Reason) []string { return []string{r.Text, r.BasisLabel} }, "reasons", "text", "basis"),
			table(b.words, it.Gaps, func(g incident.Gap) []string { return []string{g.Label, g.Ask} }, "missing_evidence", "fact", "question"))
	case skill.PlanGeneration:
		e.Brief = b.say("action_count", len(it.Actions))
		e.Panels = table(b.words, it.Actions, func(a incident.Action) []string {
			return []string{a.Department, a.Text, a.Reason}
		}, "actions", "department", "text", "reason")
	case skill.Dispatch:
		e.Brief = b.say("order_count", len(it.Dispatch))
		for _, p := range it.Dispatch {
			e.Panels = append(e.Panels, EventPanel{Title: p.Department, Text: strings.TrimSpace(it.Notice + "\n" + p.Text)})
		}
	default:
		return b.written(slot)
	}
	return []RunEvent{e}
}

// table returns a panel with a row for each item, or none if there are none.
func table[T any](w words, items []T, row func(T) []string, title string, columns ...string) []EventPanel {
	if len(items) == 0 {
		return nil
	}
	var n DataNode
	for _, key := range columns {
		n.Columns = append(n.Columns, w.label("", key))
	}
	for _, item := range items {
		n.Rows = append(n.Rows, row(item))
	}
	return []EventPanel{{Title: w.label("", title), Data: []DataNode{n}}}
}
