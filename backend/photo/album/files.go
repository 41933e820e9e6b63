package album

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"luzheng/backend/message"
	"luzheng/backend/picture"
	"luzheng/backend/workspace"
)

// The longest sides of the two copies that are made when a photo is added.
const (
	Thumbnail = 320
	Large     = picture.Legible
)

// originalPath is in a folder of the album's own, which nothing that prunes runs or removes data ever sweeps.
func (a Album) originalPath(s stored) string {
	return filepath.Join(a.dir, "originals", "photos", s.SHA256+s.extension)
}

func (a Album) copyPath(sum string, side int) string {
	return filepath.Join(a.dir, "cache", "photos", fmt.Sprintf("%s-%d.jpg", sum, side))
}

// Original returns a photo's file as it was given, and the extension of its format. It fails if the file has changed.
func (a Album) Original(ctx context.Context, id string) (file []byte, extension string, err error) {
	s, err := a.stored(ctx, id)
	if err != nil {
		return nil, "", err
	}
	file, err = a.original(s)
	return file, s.extension, err
}

func (a Album) original(s stored) ([]byte, error) {
	file, err := os.ReadFile(a.originalPath(s))
	if err != nil || Digest(file) != s.SHA256 {
		return nil, message.Wrap(err, "album.original_lost", s.ID)
	}
	return file, nil
}

// restore puts back an original that was lost or changed.
func (a Album) restore(ctx context.Context, s stored, file []byte) error {
	if _, err := a.original(s); err == nil {
		return nil
	}
	return a.db.Write(ctx, func(*sql.Tx) error { return writeWhole(a.originalPath(s), file) })
}

// Reduced returns a photo as an upright JPEG with no metadata, which fits a square of this side.
func (a Album) Reduced(ctx context.Context, id string, side int) ([]byte, error) {
	s, err := a.stored(ctx, id)
	if err != nil {
		return nil, err
	}
	if side > Large {
		file, err := a.original(s)
		if err != nil {
			return nil, err
		}
		return picture.Reduce(ctx, file, side)
	}
	if side == Thumbnail {
		return a.cached(ctx, s, Thumbnail)
	}
	large, err := a.cached(ctx, s, Large)
	if err != nil || side >= min(Large, max(s.Width, s.Height)) {
		return large, err
	}
	return picture.Reduce(ctx, large, side)
}

// cached returns one of the two copies. They are made again if they are gone, or were cut short by a power cut.
func (a Album) cached(ctx context.Context, s stored, side int) ([]byte, error) {
	const endOfJPEG = "\xff\xd9"
	if made, _ := os.ReadFile(a.copyPath(s.SHA256, side)); len(made) > 2 && string(made[len(made)-2:]) == endOfJPEG {
		return made, nil
	}
	file, err := a.original(s)
	if err != nil {
		return nil, err
	}
	read, err := picture.Read(ctx, file, Large)
	if err != nil {
		return nil, err
	}
	_ = a.cacheCopies(s.SHA256, read) // a full disk need not keep a photo from being seen
	return read.JPEG(side)
}

func (a Album) cacheCopies(sum string, read *picture.Picture) error {
	for _, side := range []int{Large, Thumbnail} {
		made, err := read.JPEG(side)
		if err != nil {
			return err
		}
		path := a.copyPath(sum, side) // it is written in place, since cached knows one that is not whole
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, made, 0o600)); err != nil {
			return cannotKeep(err)
		}
	}
	return nil
}

// erase deletes a removed photo's files. It holds the write lock, lest the same file be added meanwhile.
func (a Album) erase(ctx context.Context, s stored) error {
	return a.db.Write(ctx, func(tx *sql.Tx) error {
		var back bool
		if err := tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM photos WHERE id = ?)", s.ID).Scan(&back); err != nil || back {
			return err
		}
		for _, path := range []string{a.originalPath(s), a.copyPath(s.SHA256, Large), a.copyPath(s.SHA256, Thumbnail)} {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return message.Wrap(err, "album.not_erased", s.ID, path)
			}
		}
		return nil
	})
}

// writeWhole makes a file appear complete and on the disk, or not at all. It is called within a write to the database.
func writeWhole(path string, content []byte) error {
	draft, err := workspace.Draft(filepath.Dir(path))
	if err != nil {
		return cannotKeep(err)
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return cannotKeep(err)
	}
	return cannotKeep(os.Rename(draft.Name(), path))
}

func cannotKeep(err error) error {
	if err == nil {
		return nil
	}
	return message.Wrap(err, "album.cannot_keep")
}
