package agent

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

// chosenSkill is what a trace says of the skill that a step ran with. Its text is in the run's record of the skills.
type chosenSkill struct {
	Name    string     `json:"name"`
	Slot    skill.Slot `json:"agent"`
	File    string     `json:"file"`
	Shipped bool       `json:"shipped"`
}

// perform runs a step with the skill that fills its slot.
func (a *Agent) perform(ctx context.Context, request Request, s situation, step step, earlier *skill.Outcome) (outcome skill.Outcome) {
	if step.reported != nil {
		request.Skills = step.reported.skills(s.skills, request.Skills)
	}
	if request.RerunOf != "" && step.Analysis.IsReport() && step.failure == nil {
		// Its period was read by the first run's clock, but it is written today.
		s.now, step.failure = trace.Read(ctx, "writing_clock", nil, func() (time.Time, error) { return a.now(), nil })
	}
	task := a.taskOf(request, s, step, earlier)
	switch {
	case step.failure != nil:
		return skill.Say(ctx, answer.Failed, message.Explain(step.failure))
	case step.barred != nil:
		return skill.Say(ctx, answer.Refused, *step.barred)
	case request.Outside && step.Inquiry.Action != "":
		return skill.Say(ctx, answer.Refused, message.New("outside.no_records"))
	case step.doubt != nil:
		outcome = skill.Say(ctx, answer.Clarify, step.doubt.Why)
		outcome.Choices = step.doubt.Choices
	case earlier != nil && step.Analysis != "" && task.Inquiry.Segment == "":
		return skill.Say(ctx, answer.NoEvidence, message.New("skill.no_leader"))
	case step.Analysis == grammar.Advice && task.Inquiry.Junction == "":
		return skill.Say(ctx, answer.Clarify, message.New("grammar.not_signalled", s.catalog.Network.Label(task.Inquiry.Segment)))
	default:
		choice, err := s.skills.Choose(step.slot(), request.Skills)
		if err != nil {
			return skill.Say(ctx, answer.Failed, message.Explain(err))
		}
		chosen := choice.Skill
		trace.Note(ctx, "skill", chosenSkill{chosen.Name, chosen.Slot, chosen.Source.File, chosen.Source.Shipped})
		outcome = choice.Run(ctx, task)
	}
	for i, t := range outcome.Tables {
		outcome.Tables[i].Origin = cmp.Or(t.Origin, step.Origin)
	}
	if step.offersEvents && len(outcome.Tables) > 0 {
		outcome.Choices = eventChoices(s, outcome.Tables[0], request.Lang)
		outcome.Paragraphs[0] = message.New("register.not_over", outcome.Tables[0].Total).Markdown(request.Lang)
	}
	if step.Intent == imageCaseSearch && len(step.Photos) == 1 && step.After == 0 && outcome.Status == answer.Answered {
		outcome.Choices = append(outcome.Choices, message.New("request.ask_assessment", step.Photos[0]).Text(request.Lang))
	}
	if at := slices.Index(pipeline, step.Slot); at >= 0 && outcome.Status == answer.Answered {
		progress.Of(ctx)(progress.Progress{Done: float64(at+1) / float64(len(pipeline)), Finished: &progress.Finished{Slot: string(step.Slot), Text: outcome.Paragraphs[0]}})
	}
	outcome.Note(ctx, step.notes...)
	return outcome
}

func (a *Agent) taskOf(request Request, s situation, step step, earlier *skill.Outcome) skill.Task {
	task := skill.Task{
		Tools: a.Tools, Catalog: s.catalog, Today: language.DayOf(s.now), Now: s.now, By: request.By, Models: s.models,
		Question: step.Question, Query: step.Query, Inquiry: step.Inquiry, Summary: step.Summary, Reading: step.Reading, Earlier: earlier,
		Photos: step.photos, Words: step.Words,
		Examples: func() []string { return s.grammar.Suggest(s.now, request.Lang) },
	}
	if request.Trial {
		task.Inquiry.Action = "" // it shows the log, and adds nothing to it
	}
	switch {
	case step.reported != nil:
		task.Reported, task.Before, task.Peers = step.reported.input, step.reported.before, peersOf(s.skills, step.Slot, request.Skills)
		if earlier != nil {
			task.Incident = *earlier.Incident
		} else if step.reported.before != nil {
			task.Incident.ID = step.reported.before.ID
		}
	case earlier != nil && step.Intent == knowledgeQA:
		task.Question = strings.Join(answer.Subject(mainTable(*earlier)), "、") + task.Question
	case earlier != nil && step.Analysis != "":
		task.Inquiry = step.inquiryAfter(s.catalog, *earlier)
	}
	if step.Analysis == grammar.Forecast || step.Analysis == grammar.DailyReport || step.Intent == trafficMetrics || step.Intent == congestionRanking {
		task.Inquiry.Thresholds = s.skills.Thresholds(request.Skills)
	}
	return task
}

// peersOf returns the metadata of the skills that fill the pipeline's other slots.
func peersOf(library skill.Library, own skill.Slot, names []string) (peers []skill.Peer) {
	for _, slot := range pipeline {
		if choice, err := library.Choose(slot, names); err == nil && slot != own {
			peers = append(peers, choice.Skill.Peer())
		}
	}
	return peers
}

const mostEventsOffered = 5

func eventChoices(s situation, events answer.Table, lang message.Lang) (choices []string) {
	for _, row := range events.Rows[:min(len(events.Rows), mostEventsOffered)] {
		events.Rows = [][]any{row}
		if id := subjectOf(s.catalog, events).Event; id != "" {
			choices = append(choices, message.New("register.ask_handling", id).Text(lang))
		}
	}
	return choices
}
