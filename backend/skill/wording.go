package skill

import (
	"context"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/evidence"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/progress"
)

// mostRepaired is how many failed sentences a model is asked to rewrite, and faultRunes how much of each it is shown.
const mostRepaired, faultRunes = 4, 80

// paraphrase returns paragraphs in which a model answers the task's question from the citations, marked
// as the model's and verified. With no model there are none; if no sentence is left, they say why.
func paraphrase(ctx context.Context, task Task, citations []answer.Citation) []string {
	sheet, room := evidence.Sheet{Question: task.Question}, evidenceRunes
	for _, c := range citations {
		// Passages go whole, since half of one may lack its exception.
		if room -= len([]rune(c.Quote)); room < 0 {
			break
		}
		sheet.Passages = append(sheet.Passages, evidence.Passage{Label: "《" + c.Document + "》" + c.Locator, Text: c.Quote})
	}
	if task.Models == nil || len(sheet.Passages) == 0 {
		return nil
	}
	return word(ctx, task, sheet)
}

// word has a model write from the sheet, and rewrite once what fails. A sentence is shown, in progress
// too, only after it has passed; the others go to the trace alone.
func word(ctx context.Context, task Task, sheet evidence.Sheet) (paragraphs []string) {
	lang, stream := message.LangOf(ctx), &evidence.Stream{Sheet: sheet}
	stream.OnPass = func() { progress.Of(ctx)(progress.Progress{Text: strings.Join(stream.Passed, "")}) }
	err := write(ctx, task, stream, nil)
	passed, failed := len(stream.Passed), stream.Rejected
	if err == nil && len(failed) > 0 {
		err = write(ctx, task, stream, failed[:min(len(failed), mostRepaired)])
	}
	noteVerified(ctx, len(stream.Passed), stream.Rejected)

	say := func(key string, args ...any) {
		paragraphs = append(paragraphs, message.New("planner."+key, args...).Markdown(lang))
	}
	if len(stream.Passed) > 0 {
		say("worded", "")
		paragraphs[0] += strings.Join(stream.Passed, "")
	}
	switch lost := len(failed) - (len(stream.Passed) - passed); {
	case ctx.Err() != nil:
		say("model_stopped")
	case err != nil:
		say("model_failed", message.Explain(err).Text(lang))
	case len(stream.Passed) == 0:
		say("not_worded")
	case lost > 0:
		say("worded_partly", lost)
	}
	return paragraphs
}

func write(ctx context.Context, task Task, stream *evidence.Stream, failed []evidence.Rejection) error {
	data := struct {
		evidence.Sheet
		Guide  string
		Faults []string
	}{Sheet: stream.Sheet, Guide: firstRunes(task.Guide, guideRunes)}
	job := "word"
	for _, r := range failed {
		job, data.Faults = "repair", append(data.Faults, firstRunes(r.Sentence, faultRunes)+"（"+message.New("planner.fault_"+string(r.Fault), r.Words).Text(message.Chinese)+"）")
	}
	passed, rejected := len(stream.Passed), len(stream.Rejected)
	retract := func() { stream.Retract(passed, rejected) }
	request := model.Request{Job: job, MaxTokens: wordingTokens, OnText: stream.Write, OnRetract: retract}
	if _, err := wordingPrompt.Ask(ctx, task.Models, request, data); err != nil {
		stream.Retract(passed, len(stream.Rejected)) // half a reply may lack the sentence that qualifies the rest
		return err
	}
	stream.Close()
	return nil
}
