package service

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/agent"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/progress"
)

// AddPhotosRequest brings pictures in. With nothing in it, it resumes a drop that was stopped.
type AddPhotosRequest struct {
	// Paths are files and folders, and Files those that have no path, such as a pasted picture.
	Paths []string `json:"paths,omitempty"`
	Files []File   `json:"files,omitempty"`
	// Case, if set, is linked to each photo that has none yet.
	Case string `json:"case,omitempty"`
}

// AddedPhotos is what became of some files.
type AddedPhotos struct {
	// Photos are in the order of their files. Known counts the files that were in the album already.
	Photos []photo.Photo `json:"photos"`
	Known  int           `json:"known"`
	// Skipped counts the files in folders that are not pictures.
	Skipped int            `json:"skipped"`
	Failed  []PhotoFailure `json:"failed"`
}

// PhotoFailure says why a file was not added, or a photo not assessed.
type PhotoFailure struct {
	// Name is the file's name or the photo's id.
	Name string `json:"name"`
	Code string `json:"code"`
	Text string `json:"text"`
}

func photoFailure(ctx context.Context, name string, err error) PhotoFailure {
	failure := Explain(ctx, err)
	return PhotoFailure{Name: name, Code: failure.Code, Text: failure.Text}
}

// AddPhotos adds files and folders to the album, with progress. A bad file does not stop the rest.
func (s *Service) AddPhotos(ctx context.Context, r AddPhotosRequest) (AddedPhotos, error) {
	d, added := s.current(), AddedPhotos{Photos: []photo.Photo{}, Failed: []PhotoFailure{}}
	photos := album.Of(d.ws)
	number, err := d.caseNumber(ctx, r.Case)
	if err != nil {
		return added, err
	}
	var paths []string
	if len(r.Paths)+len(r.Files) == 0 {
		paths, err = photos.Arriving(ctx)
	} else if paths, added.Skipped, err = album.Gather(ctx, r.Paths); err == nil && len(paths)+len(r.Files) == 0 {
		err = message.Fail("album.no_pictures")
	}
	if err != nil {
		return added, err
	}
	arrivals, err := photos.Admit(ctx, paths)
	if err != nil {
		return added, err
	}
	unnamed := message.New("album.pasted").Text(message.LangOf(ctx))
	for _, file := range r.Files {
		arrivals = append(arrivals, photos.Receive(ctx, cmp.Or(file.Name, unnamed), file.Data))
	}
	for _, arrival := range arrivals {
		if arrival.Fault != nil {
			added.Failed = append(added.Failed, photoFailure(ctx, arrival.Name, arrival.Fault))
			continue
		}
		if !arrival.Fresh {
			added.Known++
		}
		p := arrival.Photo
		if slices.ContainsFunc(added.Photos, func(listed photo.Photo) bool { return listed.ID == p.ID }) {
			continue
		}
		if p.Case == "" {
			if err := d.link(ctx, p, number, ""); err != nil {
				return added, err
			}
			p.Case = number
		}
		added.Photos = append(added.Photos, p)
	}
	return added, nil
}

// addPhotos adds the pictures that come with a question, and returns their ids. Any bad one fails it.
func (d *desk) addPhotos(ctx context.Context, paths []string) (ids []string, _ error) {
	var arrivals []album.Arrival
	for _, path := range paths {
		arrivals = append(arrivals, album.Of(d.ws).Fetch(ctx, path))
	}
	for _, arrival := range arrivals {
		if arrival.Fault != nil {
			return nil, message.Wrap(arrival.Fault, "album.file_fault", arrival.Name, message.Explain(arrival.Fault))
		}
		if !slices.Contains(ids, arrival.Photo.ID) {
			ids = append(ids, arrival.Photo.ID)
		}
	}
	return ids, nil
}

// AbandonPhotos gives up the files of a drop that was stopped.
func (s *Service) AbandonPhotos(ctx context.Context, _ None) (None, error) {
	return None{}, album.Of(s.current().ws).Abandon(ctx)
}

// AssessPhotosRequest names the photos to assess afresh. With none it means all that wait.
type AssessPhotosRequest struct {
	IDs    []string `json:"ids,omitempty"`
	Skills []string `json:"skills,omitempty"`
	// ByHand gives each a blank checklist, and sends no picture anywhere.
	ByHand bool `json:"by_hand,omitempty"`
}

// AssessedPhotos is what a pass through the queue did.
type AssessedPhotos struct {
	Assessed int            `json:"assessed"`
	Failed   []PhotoFailure `json:"failed"`
	// Paused says why the rest was left, if it was.
	Paused string      `json:"paused,omitempty"`
	Tally  album.Tally `json:"tally"`
}

// mostFailuresInARow is taken to mean that the model is out of reach, which no photo should wait for in turn.
const mostFailuresInARow = 5

// AssessPhotos asks the same of each photo that a user would, one run each, with progress. Each run is saved
// with its proposal, so after a stop or a crash the next call goes on from there.
func (s *Service) AssessPhotos(ctx context.Context, r AssessPhotosRequest) (done AssessedPhotos, err error) {
	d, lang := s.current(), message.LangOf(ctx)
	photos, ids := album.Of(d.ws), r.IDs
	if r.ByHand {
		ctx = model.WithoutPictures(ctx)
	}
	if done.Failed = []PhotoFailure{}; len(ids) == 0 {
		rest, err := s.AddPhotos(ctx, AddPhotosRequest{})
		if err != nil {
			return done, err
		}
		done.Failed = rest.Failed
		if ids, err = photos.Unassessed(ctx, d.sees(ctx)); err != nil {
			return done, err
		}
	}
	report, failures := progress.Of(ctx), 0
	quiet := progress.With(ctx, func(progress.Progress) {})
	for i, id := range ids {
		if failures == mostFailuresInARow {
			done.Paused = message.New("album.gave_up", failures).Text(lang)
			break
		}
		report(progress.Progress{File: id, Rows: i, Done: float64(i) / float64(len(ids)), Stage: message.New("album.assessing", i+1, len(ids)).Text(lang)})
		fault := d.assess(quiet, id, r.Skills)
		switch {
		case ctx.Err() != nil:
			return done, ctx.Err()
		case fault == nil:
			done.Assessed, failures = done.Assessed+1, 0
			continue
		case message.Explain(fault).ID == "album.model_failed":
			failures++
		}
		done.Failed = append(done.Failed, photoFailure(ctx, id, fault))
	}
	done.Tally, err = photos.Tally(ctx)
	return done, err
}

// sees reports whether a vision model is to look at the photos.
func (d *desk) sees(ctx context.Context) bool {
	return d.models.Model(model.Vision) != "" && !model.PicturesWithheld(ctx)
}

func (d *desk) assess(ctx context.Context, id string, skills []string) error {
	if _, err := album.Of(d.ws).Reduced(ctx, id, album.Large); err != nil {
		return err // the photo's fault, not the model's
	}
	question := message.New("album.question").Text(message.LangOf(ctx))
	a, err := d.agent.Ask(ctx, agent.Request{Question: question, Photos: []string{id}, Skills: skills})
	switch {
	case err != nil:
		return err
	case len(a.Photos) == 0 || a.Photos[0].Assessment == nil:
		return message.Fail("album.run_failed", a.Text)
	case a.Photos[0].Assessment.Model == "" && d.sees(ctx):
		return message.Fail("album.model_failed", a.Photos[0].Assessment.Unseen)
	}
	return nil
}
