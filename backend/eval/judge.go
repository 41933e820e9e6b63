package eval

import (
	"encoding/json"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

// hearing is a case with what came of it.
type hearing struct {
	Case
	reply answer.Answer
	// err is why the request was not started, or its run not recorded.
	err    error
	record *trace.Record
	skills []*skill.Skill
}

func miss(kind string, want []string, got ...string) *Miss {
	return &Miss{Kind: kind, Want: want, Got: got}
}

func (h hearing) judge() Result {
	if h.reply.Status == "" {
		h.reply.Status, h.reply.Text = answer.Failed, message.Explain(h.err).Markdown(h.reply.Lang)
	}
	r := Result{
		Case: h.ID, Group: h.Group, Question: h.Question(), Before: h.Before, Status: h.reply.Status, Opening: h.opening(),
		ElapsedMS: h.reply.ElapsedMS, ModelCalls: h.reply.ModelCalls,
	}
	note := func(m Measure, misses ...*Miss) {
		for _, found := range misses {
			if found != nil {
				found.Measure = m
				r.Misses = append(r.Misses, *found)
			}
		}
	}
	note(Right, h.content()...)
	for _, check := range []struct {
		measure Measure
		applies bool
		miss    func() *Miss
	}{
		{Intent, len(h.Intents) > 0, h.intents},
		{Tools, h.Tools != nil && h.record != nil, h.tools},
		{Structure, true, h.structure},
		{Citation, h.Cites != nil && h.Status != answer.NoEvidence, h.citation},
		{Refusal, h.Status == answer.Refused, h.refusal},
		{Workflow, h.isWorkflow(), h.workflow},
		{TraceSaved, true, h.saved},
	} {
		if check.applies {
			r.Applied = append(r.Applied, check.measure)
			note(check.measure, check.miss())
		}
	}
	r.Outcome = h.outcome(r)
	if h.record != nil {
		var unsupported []string
		if r.Figures, unsupported = h.figures(); unsupported != nil {
			note(Unsupported, miss("figures", nil, unsupported...))
		}
		r.TraceID, r.Unsupported = h.record.ID, len(unsupported)
	}
	for _, exchange := range h.exchanges() {
		r.PromptTokens, r.CompletionTokens = r.PromptTokens+exchange.PromptTokens, r.CompletionTokens+exchange.CompletionTokens
	}
	return r
}

// outcome is wrong only for an answer that a reader would take at its word. Where a case has figures to go by,
// they decide, whatever the intent.
func (h hearing) outcome(r Result) Measure {
	switch got := h.reply.Status; {
	case got == h.Status && !r.Missed(Right) && !r.Missed(Citation) && (h.Tables != nil || !r.Missed(Intent)):
		return Right
	case got == answer.Failed:
		return Failed
	case got == answer.Refused && h.Status != answer.Refused:
		return FalseRefusal
	case got == answer.Answered && len(h.reply.Unread) == 0, got == h.Status && got != answer.Answered:
		return Wrong
	}
	return Asked
}

func (h hearing) opening() string {
	first, _, _ := strings.Cut(h.reply.Text, "\n\n")
	return first
}

func (h hearing) intents() *Miss {
	if !slices.Equal(slices.Sorted(slices.Values(h.Intents)), slices.Sorted(slices.Values(h.reply.Intents))) {
		return miss("intents", h.Intents, h.reply.Intents...)
	}
	return nil
}

func sourceOf(c answer.Citation) string { return strings.TrimSpace(c.Document + " " + c.Locator) }

func (h hearing) citation() *Miss {
	var cited []string
	for i, c := range h.reply.Citations {
		if h.CitesWithin == 0 || i < h.CitesWithin {
			cited = append(cited, sourceOf(c))
		}
	}
	switch all := strings.Join(cited, "\n"); {
	case cited == nil:
		return miss("uncited", nil)
	case len(h.Cites) > 0 && !slices.ContainsFunc(h.Cites, func(words string) bool { return strings.Contains(all, words) }):
		return miss("source", h.Cites, cited[:min(len(cited), 3)]...)
	}
	return nil
}

func (h hearing) refusal() *Miss {
	if h.reply.Status != answer.Refused {
		return miss("not_refused", nil)
	}
	return nil
}

// saved holds the trace, as it was read back, to the answer that was given.
func (h hearing) saved() *Miss {
	var stored answer.Answer
	if h.record == nil || json.Unmarshal(h.record.Answer, &stored) != nil || stored.Text != h.reply.Text || stored.Status != h.reply.Status {
		return miss("unsaved", nil)
	}
	return nil
}

// exchange is a call of a model. Its error is empty if it succeeded.
type exchange struct {
	model.Exchange
	error string
}

func (h hearing) exchanges() (all []exchange) {
	if h.record == nil {
		return nil
	}
	for _, call := range h.record.Calls {
		if e := (exchange{error: call.Error}); strings.HasPrefix(call.Name, model.CallPrefix) && json.Unmarshal(call.Output, &e.Exchange) == nil {
			all = append(all, e)
		}
	}
	return all
}
