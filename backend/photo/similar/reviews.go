package similar

import (
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
)

// matchReviews lists the reviewed photos that match best, the latest review first among equals.
func (s *search) matchReviews(reviewed []album.Reviewed) {
	cases := map[string]circumstances{}
	for _, r := range s.rows {
		cases[r.number] = r.circumstances
	}
	delete(cases, "")
	var candidates []candidate
	for _, r := range reviewed {
		if r.Photo.ID == s.photo.ID || r.Photo.Case != "" && r.Photo.Case == s.photo.Case {
			continue
		}
		texts := findings(r.Review.Assessment)
		if r.Features != nil {
			texts = append(texts, phrases(*r.Features)...)
		}
		m := s.compare(readScene(append(texts, r.Review.Reason)...))
		where := cases[r.Photo.Case]
		if where.position = r.Photo.Position; r.Photo.Taken != "" {
			where.at = momentOf(r.Photo.Taken)
		}
		s.place(&m, where)
		if slices.ContainsFunc(s.alike, func(l photo.Likeness) bool { return l.Photo.ID == r.Photo.ID }) {
			m.add(sameLook, true, "why_alike")
		}
		if m.enough {
			candidates = append(candidates, candidate{m, func() photo.Precedent { return s.precedentOfReview(r, texts) }})
		}
	}
	s.list(candidates)
}

// findings are the names of the acts that a review was about, and what was seen of them.
func findings(a photo.Assessment) (texts []string) {
	for _, act := range a.Acts {
		if act.Key != a.Suspected && !slices.ContainsFunc(a.Apparent(), func(other photo.Act) bool { return other.Key == act.Key }) {
			continue
		}
		texts = append(texts, act.Name)
		for _, e := range act.Elements {
			if e.Finding == photo.Seen {
				texts = append(texts, e.Note)
			}
		}
	}
	return withoutEmpty(texts)
}

func (s *search) precedentOfReview(r album.Reviewed, texts []string) photo.Precedent {
	day, _, _ := strings.Cut(r.Review.At, " ")
	p := photo.Precedent{
		Source: photo.FromReview, Photo: r.Photo.ID, Title: r.Photo.ID, Text: brief(message.New("common.text", withoutEmpty(texts)).Text(s.lang)),
		Decided: say("decided_review", r.Review.Assessment.Conclusion.Verdict.Label(), r.Review.By, day, brief(r.Review.Reason)).Text(s.lang),
	}
	if r.Photo.Case != "" {
		p.Title = say("of_case", r.Photo.ID, r.Photo.Case).Text(s.lang)
	}
	if r.Photo.Drawn {
		p.Title = say("of_drawing", p.Title).Text(s.lang)
	}
	return p
}
