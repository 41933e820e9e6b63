package skill

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/evidence"
	"luzheng/backend/language"
	"luzheng/backend/photo"
	"luzheng/backend/privacy"
	"luzheng/backend/tool"
)

// These keep the vision model's request within a context of 4,000 tokens, and its notes short.
const (
	inspectionGuideRunes = 200
	inspectionLawRunes   = 260
	inspectionCaseRunes  = 60
	inspectionCases      = 2
	sightingRunes        = 60
)

// inspection asks about every element that a photo can show, so that naming one act hides no other.
func inspection(study photo.Study, a photo.Assessment, named []string, guide string) tool.Inspection {
	in := tool.Inspection{Photo: study.Photo.ID, Guide: abridged(guide, inspectionGuideRunes)}
	var first, rest []photo.Standard
	for _, act := range a.Acts {
		for _, e := range act.Elements {
			if !e.OffPhoto {
				in.Items = append(in.Items, tool.Item{Key: act.KeyOf(e), Text: e.Text})
			}
		}
		if standard := act.Standards[:min(len(act.Standards), 1)]; slices.Contains(named, act.Key) {
			first = append(first, standard...)
		} else {
			rest = append(rest, standard...)
		}
	}
	room := inspectionLawRunes
	for _, s := range append(first, rest...) {
		// Passages go whole, since half of one may lack its exception.
		text := strings.Join(strings.Fields(s.Applicable()), " ")
		if length := len([]rune(text)); length <= room && !slices.Contains(in.Standards, text) {
			in.Standards, room = append(in.Standards, text), room-length
		}
	}
	for _, p := range study.Precedents[:min(len(study.Precedents), inspectionCases)] {
		in.Cases = append(in.Cases, abridged(strings.Join(strings.Fields(p.Text), " "), inspectionCaseRunes))
	}
	return in
}

// takeSightings fills a checklist in. A note that no picture bears out is dropped, and stays in the trace alone. A
// contradiction can clear an act, so it counts only with a note that says what was seen. Two findings on one element cancel out.
func takeSightings(ctx context.Context, a photo.Assessment, sightings []tool.Sighting) {
	rejected := []evidence.Rejection{}
	for _, s := range sightings {
		e := a.Element(s.Key)
		differs := func(other tool.Sighting) bool { return other.Key == s.Key && other.Finding != s.Finding }
		if e == nil || e.OffPhoto || s.Finding == photo.NotVisible || slices.ContainsFunc(sightings, differs) {
			continue
		}
		note := strings.TrimRight(strings.Join(strings.Fields(s.Note), " "), "。.")
		if r := evidence.CheckObservation(note, tokensIn(note)...); r != nil {
			rejected, note = append(rejected, *r), ""
		}
		if s.Finding == photo.Seen || note != "" {
			e.Finding, e.Note, e.ByModel = s.Finding, abridged(note, sightingRunes), true
		}
	}
	noteVerified(ctx, len(sightings)-len(rejected), rejected)
}

func tokensIn(note string) (tokens []string) {
	text := language.FoldRunes(note)
	for at := range text {
		if _, token, end := privacy.ReadToken(text, at); end > at {
			tokens = append(tokens, token)
		}
	}
	return tokens
}
