package agent

import (
	"cmp"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/photo"
	"luzheng/backend/skill"
)

// compose joins the steps' outcomes. The answer is answered if any step that was asked for is, but half a pipeline is no answer.
func compose(request Request, steps plan, outcomes []skill.Outcome) answer.Answer {
	reply := answer.Answer{
		Question: request.Question + request.Statement, Lang: request.Lang,
		Intents: steps.intents(), Tables: []answer.Table{}, Citations: cite(steps, outcomes),
	}
	reply.Text = textOf(steps, outcomes)
	var asides []answer.Table
	for i, outcome := range outcomes {
		s := steps[i]
		if s.Aside {
			asides = append(asides, outcome.Tables...)
			continue
		}
		reply.Tables, reply.Files = append(reply.Tables, outcome.Tables...), append(reply.Files, outcome.Files...)
		if reply.Status == "" || outcome.Status == answer.Answered || s.slot() == skill.Dispatch {
			reply.Status = outcome.Status
		}
		if s.doubt != nil {
			reply.Unread = s.doubt.Unread
		}
		if reply.Photos = withStudies(reply.Photos, outcome.Photos); outcome.Report != nil && (reply.Report == nil || s.Analysis.IsReport()) {
			reply.Report = outcome.Report
		}
		if i == len(steps)-1 || outcome.Status != answer.Answered || s.reported != nil { // what to ask next follows from the last step
			reply.Choices = append(reply.Choices, outcome.Choices...)
		}
		if s.slot() == skill.Dispatch {
			reply.Incident = outcome.Incident
		}
	}
	reply.Tables = append(reply.Tables, asides...)
	reply.Verdict = verdictOf(reply.Photos)
	return reply
}

// withStudies adds what a step found of each photo to what earlier steps did.
func withStudies(all, more []photo.Study) []photo.Study {
	for _, study := range more {
		at := slices.IndexFunc(all, func(s photo.Study) bool { return s.Photo.ID == study.Photo.ID })
		if at < 0 {
			all = append(all, study)
			continue
		}
		study.Assessment = cmp.Or(study.Assessment, all[at].Assessment)
		all[at] = study
	}
	return all
}

// verdictOf returns the verdict of the photos that were assessed, which is undetermined unless they agree.
func verdictOf(studies []photo.Study) (verdict photo.Verdict) {
	for _, s := range studies {
		switch {
		case s.Assessment == nil:
		case verdict == "":
			verdict = s.Assessment.Conclusion.Verdict
		case verdict != s.Assessment.Conclusion.Verdict:
			return photo.Undetermined
		}
	}
	return verdict
}

// textOf puts the opening sentences first, an incident's level before the rest of it, and says a shared note once.
func textOf(steps plan, outcomes []skill.Outcome) string {
	var leads, notes []string
	for i, outcome := range outcomes {
		switch lead, answered := outcome.Paragraphs[0], outcome.Status == answer.Answered; {
		case answered && steps[i].slot() == skill.RiskAssessment:
			leads = slices.Insert(leads, len(leads)-slices.Index(pipeline, skill.RiskAssessment), lead)
		case answered && steps[i].Analysis.IsReport() && i > 0 && steps[i-1].Aside:
			leads = slices.Insert(leads, 0, lead)
		case answered || !slices.Contains(leads, lead):
			leads = append(leads, lead)
		}
		for _, note := range outcome.Paragraphs[1:] {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return strings.Join(append([]string{strings.Join(leads, "  \n")}, notes...), "\n\n")
}
