package album

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/privacy"
)

// Dossier is a photo as it is handed in.
type Dossier struct {
	// Study has the proposal that the last review was of, however many runs came later. With no review it has the latest.
	Study   photo.Study
	TraceID string
	// Reviews come oldest first.
	Reviews []photo.Review
}

// Standing returns the review that stands, or nil.
func (d Dossier) Standing() *photo.Review {
	if len(d.Reviews) == 0 {
		return nil
	}
	return &d.Reviews[len(d.Reviews)-1]
}

// Dossier returns a photo's dossier.
func (a Album) Dossier(ctx context.Context, id string) (d Dossier, err error) {
	p, err := a.Photo(ctx, id)
	if err != nil {
		return d, err
	}
	if d.Reviews, err = a.Reviews(ctx, p.ID); err != nil {
		return d, err
	}
	if review := d.Standing(); review != nil {
		d.TraceID = review.TraceID
	}
	d.Study, d.TraceID, err = a.Study(ctx, p, d.TraceID)
	return d, err
}

// Assessment returns the one that stands: the last review's, or else the proposal. It is nil if there is neither.
func (d Dossier) Assessment() *photo.Assessment {
	if review := d.Standing(); review != nil {
		return &review.Assessment
	}
	return d.Study.Assessment
}

// Revealed returns a copy with each text passed through reveal. What it quotes of other cases is about other people, and stays masked.
func (d Dossier) Revealed(reveal func(string) (string, error)) (shown Dossier, _ error) {
	precedents, reused := d.Study.Precedents, d.Study.Reused
	d.Study.Precedents, d.Study.Reused = nil, nil
	encoded, err := json.Marshal(d)
	if err != nil {
		return shown, err
	}
	if encoded, err = privacy.Reword(encoded, reveal); err != nil {
		return shown, err
	}
	err = json.Unmarshal(encoded, &shown)
	shown.Study.Precedents, shown.Study.Reused = precedents, reused
	return shown, err
}

// Sources returns, word for word as they were found, the passages that the assessment rests on and the cases that it was shown.
func (d Dossier) Sources(lang message.Lang) string {
	var parts []string
	say := func(key string, args ...any) {
		if text := message.New("pack."+key, args...).Text(lang); !slices.Contains(parts, text) {
			parts = append(parts, text)
		}
	}
	a := d.Assessment()
	var standards []photo.Standard
	for _, act := range a.InQuestion() {
		standards = append(standards, act.Standards...)
	}
	say("standards")
	if len(standards) == 0 {
		say("no_standards")
	}
	for _, s := range slices.Concat(standards, a.TellingApart(), a.Basis) {
		if s.Guide {
			say("guide", s.Document, s.Locator, s.Quote)
		} else {
			say("standard", s.Document, s.Locator, s.Quote)
		}
	}
	if len(d.Study.Precedents) > 0 {
		say("precedents")
	}
	for _, p := range d.Study.Precedents {
		say("precedent", p.Title, p.Text, p.Why, p.Decided)
	}
	return strings.Join(parts, "\n\n")
}
