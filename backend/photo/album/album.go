// Package album keeps a workspace's photos: their originals, what was proposed of each, and what people decided.
package album

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"path"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/picture"
	"luzheng/backend/privacy"
	"luzheng/backend/workspace"
)

// Album is the photos of one workspace.
type Album struct {
	db    *workspace.Database
	vault *privacy.Vault
	dir   string
}

// Of returns a workspace's album.
func Of(ws *workspace.Workspace) Album { return Album{ws.Runs, privacy.NewVault(ws.Data), ws.Dir} }

// Add keeps a file as a photo. A file that is there already keeps its id and its name.
func (a Album) Add(ctx context.Context, name string, file []byte) (photo.Photo, error) {
	p, _, err := a.add(ctx, name, file)
	return p, err
}

// AddDrawn is Add for a picture that is no photograph.
func (a Album) AddDrawn(ctx context.Context, name string, file []byte) (photo.Photo, error) {
	p, err := a.Add(ctx, name, file)
	if err != nil || p.Drawn {
		return p, err
	}
	p.Drawn = true
	return p, a.db.Exec(ctx, "UPDATE photos SET facts = json_set(facts, '$.drawn', json('true')) WHERE id = ?", p.ID)
}

func (a Album) add(ctx context.Context, name string, file []byte) (p photo.Photo, fresh bool, err error) {
	sum := Digest(file)
	if known, err := a.find(ctx, "number = (SELECT number FROM photo_ids WHERE sha256 = ?)", sum); err != nil {
		return p, false, err
	} else if known != nil {
		return known.Photo, false, a.restore(ctx, *known, file)
	}
	read, err := picture.Read(ctx, file, Large)
	if err != nil {
		return p, false, err
	}
	kept := stored{Photo: photo.Photo{SHA256: sum, Width: read.Width, Height: read.Height, Taken: read.Taken}, extension: read.Extension, hash: read.Hash()}
	if read.Located {
		kept.Position = &photo.Position{Latitude: read.Latitude, Longitude: read.Longitude}
	}
	if kept.Name, err = a.masked(ctx, name); err != nil {
		return p, false, err
	}
	if err := a.cacheCopies(sum, read); err != nil {
		return p, false, err
	}
	if fresh, err = a.insert(ctx, &kept, file); err != nil {
		return p, false, err
	}
	p, err = a.Photo(context.WithoutCancel(ctx), kept.ID)
	return p, fresh, err
}

// insert gives a photo its id. The original is on the disk before the row that names it is.
func (a Album) insert(ctx context.Context, s *stored, file []byte) (fresh bool, err error) {
	facts, err := json.Marshal(s.Photo)
	if err != nil {
		return false, err
	}
	err = a.db.Write(ctx, func(tx *sql.Tx) error {
		var number int64
		err := tx.QueryRowContext(ctx, "INSERT INTO photo_ids (sha256) VALUES (?) ON CONFLICT DO UPDATE SET sha256 = sha256 RETURNING number, id", s.SHA256).Scan(&number, &s.ID)
		if err != nil {
			return err
		}
		added, err := tx.ExecContext(ctx, "INSERT INTO photos (number, id, extension, hash, facts) VALUES (?, ?, ?, coalesce(?, x''), ?) ON CONFLICT DO NOTHING",
			number, s.ID, s.extension, []byte(s.hash), string(facts))
		if err != nil {
			return err
		}
		n, err := added.RowsAffected()
		fresh = n > 0
		return errors.Join(err, writeWhole(a.originalPath(*s), file))
	})
	return fresh, err
}

// masked returns a file's own name, with its personal values as tokens.
func (a Album) masked(ctx context.Context, name string) (string, error) {
	name = path.Base(strings.ReplaceAll(strings.ToValidUTF8(name, "_"), `\`, "/"))
	matches, err := a.vault.Find(ctx, name)
	return privacy.Replace(name, matches), err
}

// Digest returns a file's SHA-256.
func Digest(file []byte) string {
	sum := sha256.Sum256(file)
	return hex.EncodeToString(sum[:])
}

// stored is a photo's row.
type stored struct {
	photo.Photo
	extension string
	hash      picture.Hash
}

func (a Album) rows(ctx context.Context, where string, args ...any) ([]stored, error) {
	return workspace.Collect(ctx, a.db.Read, func(rows *sql.Rows, s *stored) error {
		return rows.Scan(asJSON{&s.Photo}, &s.extension, (*[]byte)(&s.hash))
	}, "SELECT photo, extension, hash FROM photos WHERE "+where+" ORDER BY number", args...)
}

func (a Album) find(ctx context.Context, where string, args ...any) (*stored, error) {
	return first(a.rows(ctx, where, args...))
}

func (a Album) stored(ctx context.Context, id string) (stored, error) {
	s, err := a.find(ctx, "id = upper(?)", strings.TrimSpace(id))
	if err != nil {
		return stored{}, err
	} else if s == nil {
		return stored{}, message.Fail("album.not_found", id)
	}
	return *s, nil
}

// Photo returns the photo of this id, written in either case.
func (a Album) Photo(ctx context.Context, id string) (photo.Photo, error) {
	s, err := a.stored(ctx, id)
	return s.Photo, err
}

// OfCase returns the photos that are linked to a case, oldest first.
func (a Album) OfCase(ctx context.Context, number string) ([]photo.Photo, error) {
	return workspace.Collect(ctx, a.db.Read, workspace.ScanJSON[photo.Photo], "SELECT photo FROM photos WHERE case_number = nullif(?, '') ORDER BY number", number)
}

// Link ties a photo to a case, or with an empty number to none. The caller has found the case in the ledger.
func (a Album) Link(ctx context.Context, id, number string) error {
	return a.db.Exec(ctx, "UPDATE photos SET case_number = ? WHERE id = ?", number, id)
}

// Remove deletes a photo that nobody has reviewed, and all that was made of it. Its id is never given to another.
func (a Album) Remove(ctx context.Context, id string) error {
	s, err := a.stored(ctx, id)
	if err != nil {
		return err
	}
	err = a.db.Write(ctx, func(tx *sql.Tx) error {
		var reviewed bool
		if err := tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM photo_reviews WHERE photo = ?)", s.ID).Scan(&reviewed); err != nil {
			return err
		} else if reviewed {
			return message.Fail("album.reviewed", s.ID)
		}
		_, err := tx.ExecContext(ctx, "DELETE FROM photos WHERE id = ?", s.ID)
		return err
	})
	if err != nil {
		return err
	}
	defer a.db.EmptyLog(ctx)
	return a.erase(context.WithoutCancel(ctx), s)
}
