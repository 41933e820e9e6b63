package agent

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/skill"
)

// compose joins the steps' outcomes. Their opening sentences come first, and a note that several
// share is said once. The answer is answered if any step that was asked for is.
func compose(request Request, steps plan, outcomes []skill.Outcome) answer.Answer {
	reply := answer.Answer{Question: request.Question + request.Statement, Lang: request.Lang, Intents: []string{}, Tables: []answer.Table{}, Citations: []answer.Citation{}}
	var leads, notes []string
	var asides []answer.Table
	for i, outcome := range outcomes {
		if name := string(steps[i].Intent); name != "" && !slices.Contains(reply.Intents, name) {
			reply.Intents = append(reply.Intents, name)
		}
		if steps[i].Aside {
			asides = append(asides, outcome.Tables...)
		} else {
			reply.Tables = append(reply.Tables, outcome.Tables...)
			if reply.Status == "" || outcome.Status == answer.Answered {
				reply.Status = outcome.Status
			}
		}
		if steps[i].doubt != nil {
			reply.Unread = steps[i].doubt.Unread
		}
		reply.Citations = append(reply.Citations, outcome.Citations...) // a plan has one step on the rules at most
		leads, reply.Choices = append(leads, outcome.Paragraphs[0]), append(reply.Choices, outcome.Choices...)
		for _, note := range outcome.Paragraphs[1:] {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	reply.Tables = append(reply.Tables, asides...)
	reply.Text = strings.Join(append([]string{strings.Join(leads, "  \n")}, notes...), "\n\n")
	return reply
}

// focusOf returns what the answered steps were last about, or nil if nothing.
func focusOf(steps plan, outcomes []skill.Outcome) *focus {
	var f focus
	for i, outcome := range outcomes {
		if len(outcome.Tables) > 0 {
			f.Query = outcome.Tables[len(outcome.Tables)-1].Query
		}
		if steps[i].Intent == knowledgeQA && outcome.Status == answer.Answered {
			f.Rules = steps[i].Question
		}
	}
	if f == (focus{}) {
		return nil
	}
	return &f
}
