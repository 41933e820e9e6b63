package similar

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/workspace"
)

// Finder searches one workspace.
type Finder struct {
	Workspace *workspace.Workspace
	Datasets  *dataset.Store
	Knowledge *knowledge.Base
	Models    *model.Client
}

// search is one inquiry under way.
type search struct {
	Inquiry
	clues
	lang  message.Lang
	photo photo.Photo
	alike []photo.Likeness
	// rows are those of the ledger that were read.
	rows  []row
	found Found
}

func say(key string, args ...any) message.Message { return message.New("similar."+key, args...) }

func (s *search) note(key string, args ...any) {
	s.found.Notes = append(s.found.Notes, say(key, args...).Text(s.lang))
}

// Find returns the earlier cases that resemble a photo. Its own case is none of them.
func (f Finder) Find(ctx context.Context, in Inquiry) (Found, error) {
	if err := in.Limits.Validate(); err != nil {
		return Found{}, err
	}
	in.Limits = Limits{cmp.Or(in.Limits.Most, defaults.Most), cmp.Or(in.Limits.Metres, defaults.Metres), cmp.Or(in.Limits.Rows, defaults.Rows)}
	s, photos := &search{Inquiry: in, lang: message.LangOf(ctx)}, album.Of(f.Workspace)
	reviewed, err := photos.Reviewed(ctx)
	if err != nil {
		return Found{}, err
	}
	if in.Photo != "" {
		if s.photo, err = photos.Photo(ctx, in.Photo); err != nil {
			return Found{}, err
		}
		if s.alike, err = photos.Alike(ctx, in.Photo); err != nil {
			return Found{}, err
		}
	}
	err = f.Workspace.Data.Snapshot(ctx, func(tx *sql.Tx) error {
		catalog, err := f.Datasets.Catalog(ctx, tx)
		if err != nil {
			return err
		}
		return s.consult(ctx, ledger{Dataset: catalog.OfKind(dataset.Cases), tx: tx}, reviewed)
	})
	if err != nil || len(s.found.Clues) == 0 {
		return s.found, err
	}
	s.matchReviews(reviewed)
	s.matchRows()
	if err := s.matchDocuments(ctx, f.Knowledge); err != nil {
		return Found{}, err
	}
	s.found.Reused = s.photo.InOtherCases(s.alike)
	if unused := s.unused(); len(unused) > 0 {
		s.note("unused", message.Quoted(unused...))
	}
	return s.found, nil
}

// consult gathers the clues, and reads the rows of the ledger that they point to.
func (s *search) consult(ctx context.Context, l ledger, reviewed []album.Reviewed) (err error) {
	var linked *row
	attached := l.Dataset != nil && l.Remote != nil
	if s.photo.Case != "" && !attached {
		if linked, err = l.numbered(ctx, s.photo.Case); err != nil {
			return err
		}
		if linked == nil {
			s.note("no_case", s.photo.Case)
		} else {
			s.found.CaseType = linked.kind
		}
	}
	var own *photo.Review
	if at := slices.IndexFunc(reviewed, func(r album.Reviewed) bool { return r.Photo.ID == s.photo.ID }); at >= 0 {
		own = &reviewed[at].Review
	}
	switch s.gather(l, linked, own); {
	case len(s.found.Clues) == 0:
	case l.Dataset == nil:
		s.note("no_ledger")
	case attached:
		s.found.Notes = append(s.found.Notes, message.New("warehouse.no_similar", l.Title).Text(s.lang))
	default:
		if s.rows, err = l.likely(ctx, s.clues, s.Limits); len(s.rows) < l.size() {
			s.note("partly", l.size(), len(s.rows))
		}
	}
	return err
}
