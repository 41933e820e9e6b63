package agent

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/incident"
	"luzheng/backend/message"
	"luzheng/backend/planner"
	"luzheng/backend/query"
	"luzheng/backend/safety"
	"luzheng/backend/trace"
)

// understand makes the plan. It asks a model only about a question on the data that nothing else can read.
func (a *Agent) understand(ctx context.Context, request Request, s situation) plan {
	switch {
	case request.Query != nil && request.Reading != nil:
		trace.Note(ctx, readingNote, request.Reading)
		return s.dataPlan(request.Question, []grammar.Step{{Query: *request.Query}}).readBy(answer.Saved)
	case request.Query != nil:
		return s.dataPlan(request.Question, []grammar.Step{{Query: *request.Query}})
	case request.Tidings != nil:
		return a.incidentPlan(ctx, s, *request.Tidings)
	case len(request.Photos) == 0 && grammar.IsSmallTalk(request.Question):
		return plan{{Intent: generalChat, Confidence: certain}}
	}
	if steps := a.photoPlan(ctx, request, s); steps != nil {
		return steps
	}
	steps := a.understandText(ctx, s.question(request), s)
	if last := &steps[len(steps)-1]; len(request.Photos) > 0 {
		last.notes = append(slices.Clip(last.notes), message.New("request.photo_unused", request.Photos))
	}
	return steps
}

// understandText plans a question that is about no photo.
func (a *Agent) understandText(ctx context.Context, q grammar.Question, s situation) plan {
	if tidings := s.tidingsIn(q.Text); tidings != nil && (utf8.RuneCountInString(q.Text) > MaxQuestion || !s.grammar.Reads(q)) {
		return a.incidentPlan(ctx, s, *tidings)
	}
	if data, rules, dataFirst := divide(q, s.grammar); rules != "" {
		q.Text = data
		onData, onRules := a.understandOne(ctx, q, s), lawPlan(rules, "")
		if !dataFirst {
			return onRules.then(onData)
		}
		steps := onData.then(onRules)
		if grammar.Leans(rules) {
			steps[len(steps)-1].After = len(onData)
		}
		return steps
	}
	return a.understandOne(ctx, q, s)
}

func (s situation) question(r Request) grammar.Question {
	return grammar.Question{Text: r.Question, Now: s.now, Focus: s.focus.Query, About: s.focus.About, Analysis: s.focus.Analysis, Dataset: r.Dataset}
}

// refusal returns why a request is not served, or nil. What reads as an order is served after all if every word of it is
// part of a what-if, as 周期调到90秒 is after another, or if it only asks for something that was done to be recorded.
func (s situation) refusal(r Request) *safety.Refusal {
	refusal := safety.Judge(r.Question)
	if refusal == nil || r.Query != nil || r.Tidings != nil {
		return nil
	}
	if utf8.RuneCountInString(r.Question) > MaxQuestion {
		return refusal // a duty note, and too long for either
	}
	if steps, _ := s.grammar.Read(s.question(r)); len(steps) == 1 {
		if in := steps[0].Inquiry; in.Action != "" {
			return safety.Judge(in.Action)
		} else if in.Changes != nil && (s.focus.About.Changes != nil || grammar.Supposes(r.Question)) || in.FreeCycle && in.Changes == nil {
			return nil
		}
	}
	return refusal
}

// divide parts a request that asks about both the records and the rules. It returns no rules for any other.
func divide(q grammar.Question, g *grammar.Grammar) (data, rules string, dataFirst bool) {
	if !grammar.CitesRules(q.Text) || g.Analyses(q) {
		return "", "", false
	}
	clauses := grammar.Clauses(q.Text)
	for cut := 1; cut < len(clauses); cut++ {
		parts := []string{strings.Join(clauses[:cut], ""), strings.Join(clauses[cut:], "")}
		for i := range parts {
			// The clause beside the cut must be of its side's kind, or the cut is in the wrong place.
			edge := clauses[cut-i]
			if q.Text = parts[i]; grammar.CitesRules(edge) && !grammar.CitesRules(q.Text) && g.Counts(q) {
				return parts[i], parts[1-i], i == 0
			}
		}
	}
	return "", "", false
}

func lawPlan(question, before string) plan {
	s := step{Intent: knowledgeQA, Confidence: likely, Question: question}
	if grammar.CitesRules(question) {
		s.Confidence = certain
	}
	if grammar.Leans(question) {
		s.Question = before + question
	}
	return plan{s}
}

func (a *Agent) understandOne(ctx context.Context, q grammar.Question, s situation) plan {
	steps, doubt := s.grammar.Read(q)
	if doubt == nil && steps[0].Analysis == "" && s.grammar.AsksTheTariff(q.Text, steps) {
		return lawPlan(q.Text, "")
	}
	if doubt == nil {
		return a.planOf(ctx, s, q.Text, steps)
	}
	if grammar.AsksWhichIncident(q.Text) {
		return s.whichIncident(q)
	}
	if saved := a.savedPlan(ctx, q, s); saved != nil {
		return saved
	}
	if doubt.Analysis == "" && (s.focus.Rules != "" && grammar.Leans(q.Text) || !doubt.Leans && s.grammar.AboutRules(q)) {
		if grammar.Tells(q.Text) {
			choice := message.New("agent.rules_on", strings.TrimRight(q.Text, "。！!")).Text(message.LangOf(ctx))
			return plan{{Intent: generalChat, Confidence: unsure, doubt: &grammar.Doubt{Why: message.New("agent.not_a_question"), Choices: []string{choice}}}}
		}
		return lawPlan(q.Text, s.focus.Rules)
	}
	askBack := step{Intent: intentOf(doubt.Analysis, doubt.Dataset, query.Query{}), Confidence: unsure, doubt: doubt}
	if s.models == nil || !doubt.Open {
		return plan{askBack}
	}
	reading, err := planner.Read(ctx, s.models, s.grammar, q, doubt)
	if err != nil {
		askBack.notes = []message.Message{message.Explain(err)}
		return plan{askBack}
	}
	return s.modelPlan(ctx, q.Text, reading)
}

// planOf turns what the grammar read into steps. A request for a response is the whole pipeline.
func (a *Agent) planOf(ctx context.Context, s situation, question string, read []grammar.Step) plan {
	at := slices.IndexFunc(read, func(r grammar.Step) bool { return r.Analysis == grammar.Response })
	if at < 0 {
		return s.dataPlan(question, read)
	}
	tidings := Tidings{Event: read[at].Inquiry.Event}
	if read[at].Remark != "" {
		tidings.Reports = []incident.Report{{Text: read[at].Remark}}
	}
	rest := slices.DeleteFunc(slices.Clone(read[at:]), func(r grammar.Step) bool { return r.Analysis == grammar.Response || r.Leaders > 0 })
	if len(rest) < len(read[at:])-1 {
		return plan{{Intent: incidentResponse, doubt: &grammar.Doubt{Why: message.New("register.one_event")}}}
	}
	return s.dataPlan(question, read[:at]).then(a.incidentPlan(ctx, s, tidings)).then(s.dataPlan(question, rest))
}

func (s situation) modelPlan(ctx context.Context, question string, reading planner.Reading) plan {
	if reading.AboutRules {
		return lawPlan(question, "")
	}
	var notes, words []message.Message
	if !reading.NeedsSQL {
		trace.Note(ctx, readingNote, Reading{Question: question, Meaning: reading.Meaning})
		notes = append(notes, message.New("planner.read_as", reading.Meaning))
	}
	for _, w := range reading.Words {
		if w.Meaning != "" {
			words = append(words, message.New("planner.word", w.Word, w.Meaning))
		} else if !reading.NeedsSQL {
			words = append(words, message.New("planner.word_ignored", w.Word))
		}
	}
	if len(words) > 0 {
		notes = append(notes, message.New("planner.read_words", words))
	}
	steps := s.dataPlan(question, reading.Steps).readBy(answer.ByModel, notes...)
	for i := range steps {
		steps[i].Confidence, steps[i].Reading = likely, &reading
	}
	return steps
}
