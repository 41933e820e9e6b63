package skill

import (
	"context"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/tool"
)

// imageAssessment finds the standards and the cases, then has the vision model go through the elements. Code derives the
// verdict. Whatever fails leaves a checklist for a person to tick.
func imageAssessment(ctx context.Context, settings imageAssessmentSettings, task Task) Outcome {
	if len(task.Photos) == 0 {
		return Say(ctx, answer.Clarify, assessed("no_photo"))
	}
	lang, outcome := message.LangOf(ctx), Outcome{Status: answer.Answered}
	blank, notes := settings.checklist(ctx, task)
	named := settings.named(task.Question)
	if len(named) == 0 {
		named = settings.named(task.Words)
	}
	for _, p := range task.Photos {
		study, more := settings.assessPhoto(ctx, task, p, blank.Clone(), named)
		if ctx.Err() != nil {
			return Say(ctx, answer.Failed, message.Explain(ctx.Err()))
		}
		outcome.Photos, notes = append(outcome.Photos, study), append(notes, more...)
	}

	several := len(outcome.Photos) > 1
	if several {
		outcome.Note(ctx, tally(outcome.Photos))
	}
	for _, study := range outcome.Photos {
		o := opinion{Study: study, cited: &outcome.Citations}
		table := o.checklist(lang)
		if table.Folded = true; several {
			table.Title = assessed("led", assessed("of_photo", study.Photo.ID), table.Title).Text(lang)
		}
		outcome.Paragraphs, outcome.Tables = append(outcome.Paragraphs, o.paragraphs(lang, several)...), append(outcome.Tables, table)
		if !several && o.undecided() {
			for _, row := range settings.Violations {
				outcome.Choices = append(outcome.Choices, assessed("choice", study.Photo.ID, row.Value.Name).Text(lang))
			}
		}
	}
	outcome.Note(ctx, append(notes, assessed("draft"))...)
	outcome.Report = new(draftAssessments(outcome.Photos, task.Today, lang))
	return outcome
}

// checklist returns the blank checklist, with the standards that the knowledge base has for it.
func (s imageAssessmentSettings) checklist(ctx context.Context, task Task) (photo.Assessment, []message.Message) {
	a := s.blank()
	a.Device = s.says(task.Question, s.DeviceWords) || s.says(task.Words, s.DeviceWords)
	var inquiries []tool.StandardInquiry
	for _, row := range s.acts() {
		act := row.Value
		inquiries = append(inquiries, tool.StandardInquiry{
			Articles: act.Articles, Search: act.Search, Penalties: act.Penalties, PenaltySearch: act.PenaltySearch, Words: act.Words,
		})
	}
	found := tool.Call(ctx, task.Tools, tool.FindStandards, append(inquiries, tool.StandardInquiry{Articles: s.CheckArticles}))
	if found.Status != tool.OK {
		return a, []message.Message{assessed("standards_failed", found.Text)}
	}
	for i := range a.Acts {
		a.Acts[i].Standards = found.Data[i]
	}
	a.Basis = found.Data[len(a.Acts)]
	return a, nil
}

func (s imageAssessmentSettings) assessPhoto(ctx context.Context, task Task, p photo.Photo, a photo.Assessment, named []string) (photo.Study, []message.Message) {
	review := tool.Call(ctx, task.Tools, tool.LatestReview, tool.ReviewInquiry{Photo: p.ID})
	study, notes := precedents(ctx, task, p)
	if a.Earlier = review.Data.Decision; review.Status != tool.OK {
		notes = append(notes, assessed("review_failed", p.ID, review.Text))
	}
	lang := message.LangOf(ctx)
	if !slices.ContainsFunc(a.Acts, func(act photo.Act) bool { return len(act.Standards) > 0 }) {
		a.Unseen = assessed("not_asked").Text(lang)
	} else if seen := tool.Call(ctx, task.Tools, tool.InspectPhoto, inspection(study, a, named, task.Guide)); seen.Status != tool.OK {
		a.Unseen = assessed("model_failed", seen.Text).Text(lang)
	} else if seen.Data.Withheld {
		a.Unseen = assessed("withheld").Text(lang)
	} else if a.Model = seen.Data.Model; a.Model == "" {
		a.Unseen = assessed("no_vision").Text(lang)
	} else {
		takeSightings(ctx, a, seen.Data.Findings)
	}
	if a.Suspected = a.Suspecting(named); a.Suspected == "" && study.CaseType != "" {
		how := "presumed"
		if a.Suspected = a.Suspecting(s.mentioned(study.CaseType)); a.Suspected == "" {
			how = "not_presumed"
		}
		a.Presumed = assessed(how, p.Case, study.CaseType).Text(lang)
	}
	a.Conclusion, study.Assessment = photo.Decide(a, lang), &a
	return study, notes
}
