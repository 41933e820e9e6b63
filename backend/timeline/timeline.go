// Package timeline lays a run's record out for a reader: stages, and within each what was read and decided, in order.
package timeline

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

// Timeline is a run from its question to its answer. Labels are in the reader's language; what the run wrote is as it wrote it.
type Timeline struct {
	trace.Summary
	// Model is the chat model that was set, whether or not it was called.
	Model      string `json:"model,omitempty"`
	ModelCalls int    `json:"model_calls"`
	Tokens
	// Skills are those that ran, one for each slot.
	Skills []UsedSkill   `json:"skills"`
	Stages []RunStage    `json:"stages"`
	Answer answer.Answer `json:"answer"`
}

// Tokens are as the endpoint counted them.
type Tokens struct {
	PromptTokens     int `json:"prompt_tokens,omitempty"`
	CompletionTokens int `json:"completion_tokens,omitempty"`
}

// UsedSkill is a skill with the text that it had in the run.
type UsedSkill struct {
	Name    string `json:"name"`
	Slot    string `json:"agent"`
	Label   string `json:"label"`
	File    string `json:"file"`
	Shipped bool   `json:"shipped"`
	Text    string `json:"text"`
}

// RunStage is the preparation, one step of the plan, or the answer.
type RunStage struct {
	Title  string     `json:"title"`
	Events []RunEvent `json:"events"`
}

// RunEventKind is a sort of event.
type RunEventKind string

// The sorts of event.
const (
	Asked     RunEventKind = "question"
	Observed  RunEventKind = "read"
	Planned   RunEventKind = "plan"
	Refused   RunEventKind = "refusal"
	Skilled   RunEventKind = "skill"
	Skipped   RunEventKind = "skipped"
	ToolCall  RunEventKind = "tool"
	ModelCall RunEventKind = "model"
	Verified  RunEventKind = "verifier"
	Concluded RunEventKind = "conclusion"
	Answered  RunEventKind = "answer"
)

// RunEvent is one thing that a run read or decided.
type RunEvent struct {
	Kind  RunEventKind `json:"kind"`
	Title string       `json:"title"`
	// Brief is how it came out, in a few words, and Error why it failed.
	Brief string `json:"brief,omitempty"`
	Error string `json:"error,omitempty"`
	// Calls are the positions in the record's calls that it shows.
	Calls []int `json:"calls,omitempty"`
	// Evidence is the number that the answer's tables cite a tool call by.
	Evidence  string  `json:"evidence,omitempty"`
	StartMS   float64 `json:"start_ms"`
	ElapsedMS float64 `json:"elapsed_ms"`
	Tokens
	Panels   []EventPanel      `json:"panels,omitempty"`
	Passages []answer.Citation `json:"passages,omitempty"`
	Rejected []HeldSentence    `json:"rejected,omitempty"`
}

// EventPanel is a text, word for word, or else labelled data.
type EventPanel struct {
	Title string     `json:"title"`
	Text  string     `json:"text,omitempty"`
	Data  []DataNode `json:"data,omitempty"`
}

// HeldSentence is one of a model's that never reached the reader.
type HeldSentence struct {
	Sentence string `json:"sentence"`
	Why      string `json:"why"`
}

// builder reads one record. A part that today's types cannot decode is shown as plain data.
type builder struct {
	words
	Timeline
	record  trace.Record
	sources skill.Sources
	plan    []plannedStep
}

// Of lays out a record.
func Of(record trace.Record, lang message.Lang) (Timeline, error) {
	b := builder{words: words{lang}, record: record, Timeline: Timeline{Summary: record.Summary, Skills: []UsedSkill{}}}
	var request agent.Request
	if err := errors.Join(json.Unmarshal(record.Request, &request), json.Unmarshal(record.Answer, &b.Answer)); err != nil {
		return Timeline{}, err
	}
	// Step 0 is what comes before the steps and, once the plan is noted, what comes after them.
	var situation []int
	var before, after []RunEvent
	steps := map[int][]RunEvent{}
	for _, i := range inOrder(record.Calls) {
		switch call := record.Calls[i]; {
		case call.Name == "stopped": // the status says so
		case call.Step > 0:
			steps[call.Step] = append(steps[call.Step], b.event(i))
		case b.plan != nil:
			after = append(after, b.event(i))
		case slices.Contains(situationReads, call.Name):
			situation = append(situation, i)
			b.observe(call)
		default:
			before = append(before, b.event(i))
		}
	}
	opening := []RunEvent{b.question(request)}
	if situation != nil {
		opening = append(opening, b.situation(situation))
	}
	b.Stages = []RunStage{{b.say("stage_understand"), append(opening, before...)}}
	for i, step := range b.plan {
		if steps[i+1] == nil {
			steps[i+1] = []RunEvent{{Kind: Skipped, Title: b.say("not_run"), Brief: b.say("not_run_why")}}
		}
		b.Stages = append(b.Stages, RunStage{b.say("stage_step", i+1, step.label()), append(steps[i+1], b.conclusion(step.slot())...)})
	}
	end := RunEvent{Kind: Answered, Title: b.say("answer"), Brief: StatusLabel(record.Status).Text(lang), StartMS: record.ElapsedMS}
	b.Stages = append(b.Stages, RunStage{b.say("stage_answer"), append(after, end)})
	return b.Timeline, nil
}

// inOrder returns the calls' positions, with a read before those that were made within it, which end sooner.
func inOrder(calls []trace.Call) []int {
	positions := make([]int, len(calls))
	for i := range positions {
		positions[i] = i
	}
	slices.SortStableFunc(positions, func(i, j int) int {
		return cmp.Or(calls[i].Step-calls[j].Step, cmp.Compare(calls[i].StartMS, calls[j].StartMS))
	})
	return positions
}
