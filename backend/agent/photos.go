package agent

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/incident"
	"luzheng/backend/incident/note"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
	"luzheng/backend/workspace"
)

// MaxPhotos is how many photos one question may be about.
const MaxPhotos = 20

// atHand returns the photos that a question could mean without naming them.
func (s situation) atHand(request Request) ([]string, grammar.AtHand) {
	switch {
	case len(request.Photos) > 0:
		return request.Photos, grammar.AttachedPhotos
	case len(s.focus.Photos) == 0:
		return nil, grammar.NoPhotos
	case s.focus.OnPhotos:
		return s.focus.Photos, grammar.PhotosJustDiscussed
	}
	return s.focus.Photos, grammar.EarlierPhotos
}

// photoPlan returns the plan of a request about photos, or nil if it is about none.
func (a *Agent) photoPlan(ctx context.Context, request Request, s situation) plan {
	ids, at := s.atHand(request)
	q := s.question(request)
	asked := s.grammar.ReadPhotos(q, at)
	if asked == nil && s.focus.Undescribed && at == grammar.PhotosJustDiscussed && !grammar.CitesRules(q.Text) {
		if asked = s.grammar.ReadPhotos(q, grammar.AttachedPhotos); asked != nil && !asked.Explicit && asked.Asked[0] == grammar.Assessment {
			asked.Asked[0] = grammar.SimilarCases
		}
	}
	if at == grammar.AttachedPhotos && (asked == nil || !asked.Explicit) && s.tidingsIn(q.Text) != nil && !s.grammar.Reads(q) {
		asked = &grammar.PhotoRequest{Asked: []grammar.Analysis{grammar.Response}}
	}
	if asked == nil || at != grammar.AttachedPhotos && asked.Named == nil && note.IsReport(q.Text) {
		return nil
	}
	if request.Outside {
		return plan{{Intent: intentOfAnalysis[asked.Asked[0]], Confidence: certain, barred: new(message.New("outside.no_photos"))}}
	}
	photos, doubt, err := a.photosOf(ctx, *asked, ids, at)
	var steps plan
	for i, what := range asked.Asked {
		steps = append(steps, step{Intent: intentOfAnalysis[what], Confidence: certain, Question: q.Text, Words: asked.Words, After: i, photos: photos})
		if !asked.Explicit {
			steps[i].Confidence = likely
		}
		for _, p := range photos {
			steps[i].Photos = append(steps[i].Photos, p.ID)
		}
		if doubt != nil || err != nil {
			steps[i].Confidence, steps[i].After, steps[i].doubt, steps[i].failure = unsure, 0, doubt, err
		}
	}
	if photos != nil && asked.Asked[0] == grammar.Response {
		return a.photographedIncident(ctx, s, q, photos)
	}
	if q.Text = asked.Before; q.Text != "" {
		steps = a.understandText(ctx, q, s).then(steps)
	}
	if q.Text = asked.After; q.Text != "" {
		steps = steps.then(a.understandText(ctx, q, s))
	}
	return steps
}

// photosOf returns the photos that a request means: those named, with any that come with it, or else those at hand.
func (a *Agent) photosOf(ctx context.Context, asked grammar.PhotoRequest, ids []string, at grammar.AtHand) ([]photo.Photo, *grammar.Doubt, error) {
	doubt := func(why string, args ...any) ([]photo.Photo, *grammar.Doubt, error) {
		return nil, &grammar.Doubt{Why: message.New("request."+why, args...)}, nil
	}
	switch {
	case asked.Named != nil && at == grammar.AttachedPhotos:
		ids = distinct(slices.Concat(ids, asked.Named))
	case asked.Named != nil:
		ids = asked.Named
	case len(ids) == 0:
		return doubt("no_photo")
	case slices.Max(append([]int{0}, asked.Picked...)) > len(ids):
		return doubt("no_nth_photo", len(ids), slices.Max(asked.Picked))
	case asked.Picked != nil:
		all := ids
		ids = nil
		for _, n := range asked.Picked {
			ids = distinct(append(ids, all[n-1]))
		}
	}
	if len(ids) > MaxPhotos {
		return doubt("too_many_photos", MaxPhotos)
	}
	photos, err := trace.Read(ctx, "photos", ids, func() (found []photo.Photo, _ error) {
		for _, id := range ids {
			if p, err := album.Of(a.ws).Photo(ctx, id); err == nil {
				found = append(found, p)
			} else if message.Explain(err).ID != "album.not_found" {
				return nil, err
			}
		}
		return found, nil
	})
	unknown := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		return slices.ContainsFunc(photos, func(p photo.Photo) bool { return p.ID == id })
	})
	if err == nil && len(unknown) > 0 {
		return doubt("unknown_photo", unknown)
	}
	return photos, nil, err
}

// distinct returns ids in capitals, each once.
func distinct(ids []string) (each []string) {
	for _, id := range ids {
		if id = strings.ToUpper(strings.TrimSpace(id)); !slices.Contains(each, id) {
			each = append(each, id)
		}
	}
	return each
}

// photographedIncident hands photos to the incident pipeline, with whatever the words themselves report.
func (a *Agent) photographedIncident(ctx context.Context, s situation, q grammar.Question, photos []photo.Photo) plan {
	t := &Tidings{}
	if said := s.tidingsIn(q.Text); said != nil && said.Reports != nil {
		t = said
	} else if read, _ := s.grammar.Read(grammar.Question{Text: q.Text, Now: q.Now}); len(read) == 1 && read[0].Analysis == grammar.Response {
		t.Event = read[0].Inquiry.Event
	}
	for _, p := range photos {
		original, err := trace.Read(ctx, "photo_file", p.ID, func() (string, error) { return a.keepForIncident(ctx, p.ID) })
		if err != nil {
			return plan{{Intent: incidentResponse, failure: err}}
		}
		t.Reports = append(t.Reports, incident.Report{File: p.Name, Original: original})
	}
	return a.incidentPlan(ctx, s, *t)
}

// keepForIncident copies a photo among the runs' originals, where it stays even if the photo is removed.
func (a *Agent) keepForIncident(ctx context.Context, id string) (name string, err error) {
	file, extension, err := album.Of(a.ws).Original(ctx, id)
	if err != nil {
		return "", err
	}
	scratch, err := workspace.NewScratch()
	if err != nil {
		return "", err
	}
	defer scratch.Remove()
	path := filepath.Join(scratch.Dir, "photo"+extension)
	if err := os.WriteFile(path, file, 0o600); err != nil {
		return "", message.Wrap(err, "register.unreadable", id)
	}
	err = a.ws.Runs.Write(ctx, func(*sql.Tx) (err error) {
		name, err = a.ws.Runs.Originals().Keep(path)
		return err
	})
	return name, err
}

// withPhotos carries the conversation's last photos into its next focus, which may be nil if nothing else has changed.
func (s situation) withPhotos(next *focus, request Request, steps plan, outcomes []skill.Outcome) *focus {
	ids, onPhotos := request.Photos, false
	if at := slices.IndexFunc(steps, func(s step) bool { return s.Photos != nil }); at >= 0 {
		ids, onPhotos = steps[at].Photos, true
	}
	switch {
	case next == nil && len(ids) == 0:
		return nil
	case next == nil && onPhotos:
		next = &focus{}
	case next == nil:
		next = new(s.focus)
	case len(ids) == 0:
		ids = s.focus.Photos
	}
	next.Photos, next.OnPhotos = ids, onPhotos
	next.Undescribed = onPhotos && len(steps) == 1 && steps[0].Intent == imageCaseSearch && outcomes[0].Status == answer.Clarify
	return next
}
