package agent

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/skill"
)

// intent is what a step is for. Its name is part of the answer.
type intent string

const (
	caseQuery   intent = "case_query"
	generalChat intent = "general_chat"
)

var slotOf = map[intent]skill.Slot{caseQuery: skill.CaseQuery, generalChat: skill.GeneralChat}

// step is one skill to run. Steps are numbered from 1, in the order of the plan.
type step struct {
	Intent intent `json:"intent"`
	// Confidence is 1 when every word of the question is accounted for, and 0 when it must be asked back.
	Confidence float64      `json:"confidence"`
	Query      *query.Query `json:"query,omitempty"`
	// After is the earlier step whose result this one takes, or 0.
	After int `json:"after,omitempty"`
	// Aside marks a step that only serves a later one, and so is shown after it.
	Aside bool `json:"aside,omitempty"`
}

type plan []step

// understand makes the plan. With a doubt, the plan only says what the question seemed to be for.
func understand(request Request, s situation) (plan, *grammar.Doubt) {
	switch {
	case request.Query != nil:
		return plan{{Intent: caseQuery, Confidence: 1, Query: request.Query}}, nil
	case grammar.IsSmallTalk(request.Question):
		return plan{{Intent: generalChat, Confidence: 1}}, nil
	}
	read, doubt := s.grammar.Read(grammar.Question{Text: request.Question, Now: s.now, Focus: s.focus, Dataset: request.Dataset})
	switch {
	case doubt != nil && doubt.AboutData:
		return plan{{Intent: caseQuery}}, doubt
	case doubt != nil:
		return plan{{}}, doubt
	}
	steps := make(plan, len(read))
	for i, r := range read {
		steps[i] = step{Intent: caseQuery, Confidence: 1, Query: &r.Query, After: r.Leaders, Aside: r.Aside}
	}
	return steps, nil
}

// perform runs a step with the skill that fills its slot.
func (a *Agent) perform(ctx context.Context, request Request, s situation, step step, earlier *skill.Outcome) skill.Outcome {
	choice, err := s.skills.Choose(slotOf[step.Intent], request.Skills)
	if err != nil {
		return skill.Say(ctx, answer.Failed, message.Explain(err))
	}
	return choice.Run(ctx, skill.Task{
		Tools: a.Tools, Catalog: s.catalog, Today: language.DayOf(s.now), Query: step.Query, Earlier: earlier,
		Examples: func() []string { return s.grammar.Suggest(s.now, request.Lang) },
	})
}
