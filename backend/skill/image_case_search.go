package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/similar"
	"luzheng/backend/tool"
)

// imageCaseSearch describes each photo and finds the cases like it. It gives no verdict.
func imageCaseSearch(ctx context.Context, limits similar.Limits, task Task) Outcome {
	photos := task.Photos
	if len(photos) == 0 {
		photos = []photo.Photo{{}} // the user's words alone
	}
	w := caseWriter{lang: message.LangOf(ctx), Outcome: Outcome{Status: answer.Clarify}}
	for _, p := range photos {
		s := searchCases(ctx, task, p, firstRunes(task.Guide, guideRunes), limits)
		if s.found.Status != tool.OK {
			return Unsuccessful(ctx, s.found)
		}
		w.write(s)
	}
	return w.finish()
}

// precedents returns a study of a photo with its features, its reuse and the cases like it, for another slot.
// What an earlier step found is not searched for again. A search that fails costs only its part, and the notes say so.
func precedents(ctx context.Context, task Task, p photo.Photo) (study photo.Study, notes []message.Message) {
	if task.Earlier != nil {
		for _, earlier := range task.Earlier.Photos {
			if earlier.Photo.ID == p.ID {
				return earlier, nil
			}
		}
	}
	s := searchCases(ctx, task, p, "", similar.Limits{})
	if s.found.Status != tool.OK {
		notes = append(notes, message.New("similar.not_searched", s.found.Text))
	}
	return s.study(), notes
}

// caseSearch is the two calls that are made for a photo.
type caseSearch struct {
	photo     photo.Photo
	described tool.Result[similar.Description]
	found     tool.Result[similar.Found]
}

func searchCases(ctx context.Context, task Task, p photo.Photo, guide string, limits similar.Limits) caseSearch {
	s := caseSearch{photo: p}
	if p.ID != "" {
		s.described = tool.Call(ctx, task.Tools, tool.DescribePhoto, similar.Subject{Photo: p.ID, Guide: guide})
	}
	inquiry := similar.Inquiry{Photo: p.ID, Words: task.Words, Features: s.described.Data.Features, Now: task.Now, Limits: limits}
	s.found = tool.Call(ctx, task.Tools, tool.SimilarCases, inquiry)
	return s
}

func (s caseSearch) study() photo.Study {
	found := s.found.Data
	return photo.Study{Photo: s.photo, Features: s.described.Data.Features, CaseType: found.CaseType, Reused: found.Reused, Precedents: found.Precedents}
}
