package timeline

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"luzheng/backend/agent"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

func (b *builder) question(r agent.Request) RunEvent {
	e := RunEvent{Kind: Asked, Title: b.say("question"), Brief: b.Subject, Panels: b.text("as_asked", b.Subject)}
	if r.Tidings != nil {
		e.Title = b.say("report")
	}
	// A conversation's name is the window's own random key.
	e.Panels = append(e.Panels, b.panel(b.say("request"), "request", parse(b.record.Request).without("question", "statement", "conversation"))...)
	return e
}

// situationReads are those that every run starts with. They are shown as one event.
var situationReads = []string{"clock", "writing_clock", "catalog", "warehouses", "vocabulary", "skills", "skill_choices", "settings", "conversation"}

// observe keeps what later events need of the situation.
func (b *builder) observe(call trace.Call) {
	switch call.Name {
	case "skills":
		b.sources = decoded[skill.Sources](call.Output)
	case "settings":
		b.Model = decoded[string](call.Output)
	}
}

func (b *builder) situation(positions []int) RunEvent {
	e := RunEvent{Kind: Observed, Title: b.say("situation"), Calls: positions, StartMS: b.record.Calls[positions[0]].StartMS}
	var data []DataNode
	for _, i := range positions {
		call := b.record.Calls[i]
		e.ElapsedMS, e.Error = e.ElapsedMS+call.ElapsedMS, cmp.Or(e.Error, call.Error)
		n := DataNode{Label: b.title(call.Name)}
		switch call.Name {
		case "clock":
			n.Value = decoded[time.Time](call.Output).Format(time.DateTime)
			e.Brief = n.Value
		case "catalog":
			n.Columns = []string{b.label("", "name"), b.say("row_count")}
			for _, d := range decoded[dataset.Catalog](call.Output).Datasets {
				n.Rows = append(n.Rows, []string{d.Title, message.Number(float64(d.Rows))})
			}
		case "skills":
			own := len(slices.DeleteFunc(slices.Clone(b.sources), func(s skill.Source) bool { return s.Shipped }))
			n.Value = b.say("skill_count", len(b.sources)-own, own)
		case "skill_choices":
			for _, chosen := range parse(call.Output).items {
				n.Children = append(n.Children, DataNode{Label: IntentLabel(chosen.key).Text(b.lang), Value: b.line("", chosen)})
			}
		default:
			n = b.node(n.Label, call.Name, parse(call.Output))
		}
		if n.Value == "" && n.Children == nil && n.Rows == nil {
			n = DataNode{Label: n.Label, Value: b.say("none")}
		}
		data = append(data, n)
	}
	e.Panels = []EventPanel{{Title: b.say("situation_then"), Data: data}}
	return e
}

// plannedStep is what is shown of a step in the plan's table.
type plannedStep struct {
	Intent     string  `json:"intent"`
	Confidence float64 `json:"confidence"`
	Slot       string  `json:"agent"`
	After      int     `json:"after"`
}

func (s plannedStep) slot() skill.Slot {
	return skill.Slot(cmp.Or(s.Slot, strings.ReplaceAll(s.Intent, "_", "-")))
}

func (s plannedStep) label() message.Message { return IntentLabel(cmp.Or(s.Slot, s.Intent)) }

func (b *builder) planned(e *RunEvent, call trace.Call) {
	b.plan = decoded[[]plannedStep](call.Output)
	table := DataNode{Columns: []string{b.say("step"), b.label("", "intent"), b.label("", "agent"), b.label("", "confidence"), b.say("takes")}}
	var details []EventPanel
	var intents []string
	for i, step := range b.plan {
		number, intent, takes := strconv.Itoa(i+1), IntentLabel(step.Intent).Text(b.lang), "—"
		if step.After > 0 {
			takes = b.say("step_n", step.After)
		}
		table.Rows = append(table.Rows, []string{number, intent, step.label().Text(b.lang), message.Number(step.Confidence*100) + "%", takes})
		details = append(details, b.panel(b.say("step_n", i+1), "step", parse(call.Output).items[i].without("intent", "confidence", "agent", "after"))...)
		intents = append(intents, intent)
	}
	e.Kind, e.Brief = Planned, b.say("plan_brief", len(b.plan), slices.Compact(intents))
	e.Panels = append([]EventPanel{{Title: b.say("steps"), Data: []DataNode{table}}}, details...)
}

// decoded returns as much of a recorded value as today's type can hold.
func decoded[T any](encoded json.RawMessage) (v T) {
	_ = json.Unmarshal(encoded, &v)
	return v
}
