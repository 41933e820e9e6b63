package timeline

import (
	"encoding/json"
	"slices"
	"strings"

	"luzheng/backend/evidence"
	"luzheng/backend/incident/note"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/skill"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

// title names a call.
func (w words) title(name string) string {
	return w.first(name, "timeline.call_"+name, skill.ToolLabel(name).ID)
}

func (b *builder) event(position int) RunEvent {
	call := b.record.Calls[position]
	e := RunEvent{Kind: Observed, Title: b.title(call.Name), Error: call.Error, Calls: []int{position}, StartMS: call.StartMS, ElapsedMS: call.ElapsedMS}
	switch output := parse(call.Output); {
	case strings.HasPrefix(call.Name, model.CallPrefix):
		b.modelCall(&e, call)
	case call.Name == "plan":
		b.planned(&e, call)
	case call.Name == "skill":
		b.skill(&e, call)
	case call.Name == "verifier":
		b.verified(&e, call)
	case call.Name == "proposed_facts":
		b.proposed(&e, call)
	case call.Name == "refusal":
		e.Kind, e.Brief, e.Panels = Refused, b.line("kind", output.get("kind")), b.panel(b.say("grounds"), call.Name, output)
	case !output.get("evidence").empty():
		b.toolCall(&e, call)
	case call.Name == "photos":
		e.Brief, e.Panels = b.line(call.Name, parse(call.Input)), b.panel(b.say("output"), call.Name, output)
	case call.Name == "incident": // the version before, whose whole answer is another run's
		e.Panels = b.panel(b.say("output"), call.Name, output.without("answer"))
	default:
		e.Panels = b.panel(b.say("output"), call.Name, output)
	}
	if e.Kind == Observed && e.Panels == nil && e.Error == "" {
		e.Brief = b.say("none")
	}
	return e
}

func (b *builder) skill(e *RunEvent, call trace.Call) {
	used := decoded[UsedSkill](call.Output)
	used.Label = skill.Slot(used.Slot).Label().Text(b.lang)
	if at := slices.IndexFunc(b.sources, func(s skill.Source) bool { return s.File == used.File && s.Shipped == used.Shipped }); at >= 0 {
		used.Text = b.sources[at].Text
	}
	if !slices.Contains(b.Skills, used) {
		b.Skills = append(b.Skills, used)
	}
	whose := "own_file"
	if used.Shipped {
		whose = "shipped_file"
	}
	e.Kind, e.Brief, e.Panels = Skilled, used.Name, []EventPanel{{Title: b.say(whose, used.File), Text: used.Text}}
}

func (b *builder) toolCall(e *RunEvent, call trace.Call) {
	result := decoded[tool.Result[json.RawMessage]](call.Output)
	input, data := parse(call.Input), parse(result.Data)
	e.Kind, e.Evidence, e.Error = ToolCall, result.Evidence, result.Text
	switch rows := data.get("rows"); {
	case result.Status != tool.OK:
		e.Brief = StatusLabel(string(result.Status)).Text(b.lang)
	case call.Name == string(tool.SearchKnowledge):
		for _, source := range decoded[knowledge.Evidence](result.Data).Sources {
			e.Passages = append(e.Passages, source.Citation)
		}
		e.Brief, data = b.say("passage_count", len(e.Passages)), data.without("sources")
	case rows.list():
		e.Brief = b.say("rows", len(rows.items))
	case data.list():
		e.Brief = b.say("item_count", len(data.items))
	}
	if title := b.shownIn(result.Evidence); title != "" {
		e.Brief = strings.TrimSuffix(title+" · "+e.Brief, " · ")
	}
	sql, _ := data.get("executed").token.(string)
	e.Panels = slices.Concat(b.panel(b.say("input"), call.Name, input), b.panel(b.say("output"), call.Name, data.without("executed")), b.text("executed", sql))
}

func (b *builder) modelCall(e *RunEvent, call trace.Call) {
	done := decoded[model.Exchange](call.Output)
	done.PromptTokens += decoded[struct{ Tokens int }](call.Output).Tokens // an embedding's
	e.Kind, e.Brief, e.Tokens = ModelCall, done.Model, Tokens{done.PromptTokens, done.CompletionTokens}
	e.Title = b.first(b.say("model_call"), "timeline.call_"+call.Name)
	e.Panels = slices.Concat(b.text("reply", done.Text), b.text("user_prompt", done.Sent.User), b.text("system_prompt", done.Sent.System))
	b.ModelCalls++
	b.PromptTokens += done.PromptTokens
	b.CompletionTokens += done.CompletionTokens
}

func (b *builder) verified(e *RunEvent, call trace.Call) {
	verdicts := decoded[struct {
		Passed   int
		Rejected []evidence.Rejection
	}](call.Output)
	for _, r := range verdicts.Rejected {
		if r.Words == "" {
			r.Words = r.Sentence
		}
		e.Rejected = append(e.Rejected, HeldSentence{r.Sentence, message.New("planner.fault_"+string(r.Fault), r.Words).Text(b.lang)})
	}
	e.Kind, e.Brief = Verified, b.say("verified", verdicts.Passed, len(e.Rejected))
}

func (b *builder) proposed(e *RunEvent, call trace.Call) {
	proposals := decoded[[]struct {
		note.Proposal
		Rejected string
	}](call.Output)
	for _, p := range proposals {
		if p.Rejected != "" {
			e.Rejected = append(e.Rejected, HeldSentence{b.say("proposal", p.Fact.Label(b.lang), p.Value, p.Words), p.Rejected})
		}
	}
	e.Kind, e.Brief = Verified, b.say("facts_verified", len(proposals)-len(e.Rejected), len(e.Rejected))
	e.Panels = b.panel(b.say("proposals"), call.Name, parse(call.Output))
}
