package eval

import (
	"encoding/json"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/skill"
	"luzheng/backend/timeline"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

const incidentResponse = "incident_response"

// workflows are the intents that take several tools or agents in a fixed order, or that search and then quote.
var workflows = []string{
	"congestion_diagnosis", incidentResponse, "traffic_daily_report", "signal_optimization", "knowledge_qa",
	"enforcement_report", "image_case_search", "image_assessment",
}

func isTool(name string) bool {
	return slices.ContainsFunc(skill.Descriptions, func(d skill.Description) bool { return slices.Contains(d.Tools, name) })
}

func toolsOf(record trace.Record) (names []string) {
	for _, call := range record.Calls {
		if !call.Note && isTool(call.Name) {
			names = append(names, call.Name)
		}
	}
	return names
}

// tools asks for the case's tools in their order, and for no other that is foreign to its intents.
func (h hearing) tools() *Miss {
	allowed, called := slices.Clone(h.Tools), toolsOf(*h.record)
	for _, d := range skill.Descriptions {
		intent := strings.ReplaceAll(string(d.Slot), "-", "_")
		if d.Pipeline {
			intent = incidentResponse
		}
		if len(h.Tools) > 0 && (len(h.Intents) == 0 || slices.Contains(h.Intents, intent)) {
			allowed = append(allowed, d.Tools...)
		}
	}
	foreign := slices.ContainsFunc(called, func(name string) bool { return !slices.Contains(allowed, name) })
	if foreign || !inOrder(h.Tools, called, func(a, b string) bool { return a == b }) {
		return miss("tools", h.Tools, slices.Compact(called)...)
	}
	return nil
}

func (h hearing) isWorkflow() bool {
	several := len(h.Intents) > 1 || len(h.Tables) > 1
	return h.Status == answer.Answered && (several || slices.ContainsFunc(h.Intents, func(i string) bool { return slices.Contains(workflows, i) }))
}

// workflow asks that every part ran to its end, and that what it is for was delivered. SUMO is optional.
func (h hearing) workflow() *Miss {
	delivered := h.reply.Status == answer.Answered && len(h.reply.Unread) == 0 && len(h.reply.Tables) >= len(h.Tables)
	for _, intent := range h.Intents {
		delivered = delivered && slices.Contains(h.reply.Intents, intent)
		if it := h.reply.Incident; intent == incidentResponse {
			delivered = delivered && it != nil && len(it.Actions) > 0 && len(it.Dispatch) > 0
		} else if strings.HasSuffix(intent, "_report") {
			delivered = delivered && h.reply.Report != nil && len(h.reply.Report.Sections) > 0
		}
	}
	if !delivered {
		return miss("unfinished", nil)
	}
	if h.record == nil {
		return nil
	}
	for _, call := range h.record.Calls {
		var result struct {
			Status tool.Status
			Code   string
		}
		if isTool(call.Name) && (json.Unmarshal(call.Output, &result) != nil || result.Status == tool.Failed && result.Code != "sumo.absent") {
			return miss("tool_failed", nil, call.Name)
		}
	}
	return nil
}

// structure holds the answer to the shape that other programs rely on, and a model's JSON to its schema.
func (h hearing) structure() *Miss {
	for _, e := range h.exchanges() {
		if e.error == message.New("model.not_json", e.Model).Text(h.reply.Lang) {
			return miss("not_json", nil, e.Model)
		}
	}
	a := h.reply
	_, unencodable := json.Marshal(a)
	for _, field := range []struct {
		name  string
		valid bool
	}{
		{"status", slices.Contains(timeline.Statuses, string(a.Status))},
		{"text", strings.TrimSpace(a.Text) != ""},
		{"intents", a.Intents != nil && all(a.Intents, func(i string) bool { return slices.Contains(timeline.Intents(), i) })},
		{"tables", a.Tables != nil && unencodable == nil && all(a.Tables, isRectangular)},
		{"citations", a.Citations != nil && all(a.Citations, func(c answer.Citation) bool { return c.Document != "" && c.Quote != "" })},
		{"verdict", a.Verdict == "" || slices.Contains(verdicts, a.Verdict)},
		{"incident", a.Incident == nil || slices.Contains(levels, a.Incident.Level)},
		{"trace_id", a.TraceID != ""},
	} {
		if !field.valid {
			return miss("malformed", nil, field.name)
		}
	}
	return nil
}

func isRectangular(t answer.Table) bool {
	return len(t.Columns) > 0 && all(t.Rows, func(row []any) bool { return len(row) == len(t.Columns) })
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
