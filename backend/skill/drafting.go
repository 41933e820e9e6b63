package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/report/draft"
)

// drafted is the answer that carries a report: its summary, and the table that answers.
func drafted(ctx context.Context, d *draft.Draft, doc answer.Document) Outcome {
	outcome := Outcome{Status: answer.Answered, Paragraphs: d.Paragraphs(draft.Summary), Tables: []answer.Table{*d.Headline}, Report: &doc}
	outcome.Note(ctx, message.New("draft.drafted", doc.Title))
	return outcome
}

// undrafted is the answer to a report whose data step failed.
func undrafted(ctx context.Context, why message.Message) Outcome {
	return Say(ctx, answer.Failed, message.New("draft.no_figures", why))
}

const rewordingTokens = 800

// reword has a model polish the paragraphs in one call, and says how that went. Any that it spoils stay as code wrote them.
// The verifier knows Chinese alone, so an English report is not offered.
func reword(ctx context.Context, task Task, offer draft.Rewording, d *dataset.Dataset) []message.Message {
	if task.Models == nil || len(offer.Paragraphs) == 0 || message.LangOf(ctx) == message.English {
		return nil
	}
	for _, c := range d.Columns {
		for _, v := range c.Values {
			offer.Sheet.Values = append(offer.Sheet.Values, v.Label)
		}
	}
	data := struct {
		Guide      string
		Paragraphs []draft.Offer
	}{firstRunes(task.Guide, guideRunes), offer.Paragraphs}
	reply, err := rewordingPrompt.Ask(ctx, task.Models, model.Request{Job: "word", MaxTokens: rewordingTokens}, data)
	if err != nil {
		return []message.Message{message.New("planner.model_failed", message.Explain(err))}
	}
	passed, rejected := offer.Accept(reply.Text)
	noteVerified(ctx, passed, rejected)
	if passed == 0 {
		return []message.Message{message.New("planner.not_worded")}
	}
	return []message.Message{message.New("draft.reworded", passed)}
}
