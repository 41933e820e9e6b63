package album

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"luzheng/backend/photo"
	"luzheng/backend/picture"
	"luzheng/backend/workspace"
)

// Features returns what a model saw in a photo, or nil if it has not looked. With no model named, it returns the latest of any.
func (a Album) Features(ctx context.Context, id, model string) (*photo.Features, error) {
	return first(workspace.Collect(ctx, a.db.Read, workspace.ScanJSON[photo.Features],
		"SELECT features FROM photo_features WHERE photo = ? AND ?2 IN ('', model) ORDER BY number DESC LIMIT 1", id, model))
}

// KeepFeatures stores what a model saw in a photo.
func (a Album) KeepFeatures(ctx context.Context, id, model string, features photo.Features) error {
	encoded, err := json.Marshal(features)
	if err != nil {
		return err
	}
	return a.db.Exec(ctx, "INSERT OR REPLACE INTO photo_features (photo, model, features) VALUES (?, ?, ?)", id, model, string(encoded))
}

// Alike returns the other photos that are copies of this one, resized or recompressed, the nearest first.
func (a Album) Alike(ctx context.Context, id string) ([]photo.Likeness, error) {
	s, err := a.stored(ctx, id)
	if err != nil {
		return nil, err
	}
	all, err := workspace.Collect(ctx, a.db.Read, func(rows *sql.Rows, l *photo.Likeness) error {
		var hash sql.RawBytes
		err := rows.Scan(&l.Photo.ID, &hash)
		l.Distance = s.hash.Distance(picture.Hash(hash))
		return err
	}, "SELECT id, hash FROM photos WHERE id <> ? ORDER BY number", s.ID)
	if err != nil {
		return nil, err
	}
	alike := slices.DeleteFunc(all, func(l photo.Likeness) bool { return l.Distance > picture.Alike })
	for i := range alike {
		if alike[i].Photo, err = a.Photo(ctx, alike[i].Photo.ID); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(alike, func(a, b photo.Likeness) int { return cmp.Compare(a.Distance, b.Distance) })
	return alike, nil
}

// Reused returns the copies of a photo that are linked to a case other than its own.
func (a Album) Reused(ctx context.Context, p photo.Photo) ([]photo.Likeness, error) {
	alike, err := a.Alike(ctx, p.ID)
	return p.InOtherCases(alike), err
}
