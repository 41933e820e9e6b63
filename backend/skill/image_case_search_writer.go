package skill

import (
	"cmp"
	"fmt"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/tool"
)

// caseWriter words the searches for one photo after another.
type caseWriter struct {
	Outcome
	lang message.Lang
}

func aboutCases(key string, args ...any) message.Message { return message.New("similar."+key, args...) }

func (w *caseWriter) say(key string, args ...any) {
	w.Paragraphs = append(w.Paragraphs, aboutCases(key, args...).Markdown(w.lang))
}

func (w *caseWriter) write(s caseSearch) {
	found, subject := s.found.Data, aboutCases("subject_words")
	if s.photo.ID != "" {
		w.Photos, subject = append(w.Photos, s.study()), aboutCases("subject_photo", s.photo.ID)
	}
	switch {
	case len(found.Precedents) > 0:
		w.Status = answer.Answered
		w.say("found", subject, len(found.Precedents), countBySource(found.Precedents))
		w.Tables = append(w.Tables, w.table(s, subject))
	case len(found.Clues) > 0:
		if w.Status == answer.Clarify {
			w.Status = answer.NoEvidence
		}
		w.say("none", subject)
	case s.photo.ID == "":
		w.say("no_photo")
	default:
		w.say("no_clues", s.photo.ID)
	}
	for _, like := range found.Reused {
		w.Status = answer.Answered
		w.say("reused", s.photo.ID, like.Photo.ID, like.Photo.Case)
	}
	w.sayWhatWasSeen(s)
	if len(found.Clues) > 0 {
		w.say("clues", inTurn(found.Clues))
	}
	for _, note := range found.Notes {
		w.Paragraphs = append(w.Paragraphs, verbatim(note).Markdown(w.lang))
	}
}

func (w *caseWriter) sayWhatWasSeen(s caseSearch) {
	if s.photo.Drawn {
		w.Paragraphs = append(w.Paragraphs, assessed("drawn", s.photo.ID).Markdown(w.lang))
	}
	switch d := s.described.Data; {
	case s.photo.ID == "":
	case s.described.Status != tool.OK:
		w.say("not_described", s.described.Text)
	case d.Features == nil:
		w.Paragraphs = append(w.Paragraphs, assessed("no_vision").Markdown(w.lang))
	default:
		f := d.Features
		var parts []string
		for i, phrases := range [][]string{{f.Setting}, f.Actors, f.Objects, f.Behaviour, f.Relations} {
			if cmp.Or(phrases...) != "" {
				parts = append(parts, aboutCases([]string{"setting", "actors", "objects", "behaviour", "relations"}[i], phrases).Text(w.lang))
			}
		}
		w.say("described", d.Model, inTurn(parts))
	}
}

func (w *caseWriter) finish() Outcome {
	if len(w.Tables) > 0 {
		w.say("no_verdict")
	}
	return w.Outcome
}

func countBySource(precedents []photo.Precedent) (counts []message.Message) {
	bySource := map[photo.Source]int{}
	for _, p := range precedents {
		bySource[p.Source]++
	}
	for _, source := range []photo.Source{photo.FromReview, photo.FromLedger, photo.FromDocument} {
		if n := bySource[source]; n > 0 {
			counts = append(counts, aboutCases("count_"+string(source), n))
		}
	}
	return counts
}

// table also cites the documents that it lists.
func (w *caseWriter) table(s caseSearch, subject message.Message) answer.Table {
	t := titledTable(w.lang, "similar", aboutCases("title", subject), "source", "case", "facts", "why", "decided")
	t.Evidence = s.found.Evidence
	for _, p := range s.found.Data.Precedents {
		title := p.Title
		if p.Source == photo.FromDocument {
			from := s.found.Data.Citations
			at := slices.IndexFunc(from, func(c answer.Citation) bool { return c.PassageID == p.PassageID })
			title += fmt.Sprintf(" [%d]", cite(&w.Citations, from[at]))
		}
		t.Rows = append(t.Rows, []any{aboutCases("source_" + string(p.Source)).Text(w.lang), title, p.Text, inTurn(p.Why).Text(w.lang), p.Decided})
	}
	return t
}
