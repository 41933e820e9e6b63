package shelf

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"luzheng/backend/message"
)

// Wording returns one version's wording.
func (s Shelf) Wording(ctx context.Context, id string, version int) (w Wording, err error) {
	var encoded []byte
	err = s.db.Read.QueryRowContext(ctx, "SELECT wording FROM report_versions WHERE (report, version) = (?, ?)", id, version).Scan(&encoded)
	if errors.Is(err, sql.ErrNoRows) {
		return w, message.Fail("shelf.no_version", version)
	}
	if err != nil {
		return w, err
	}
	return w, json.Unmarshal(encoded, &w)
}

// Save adds a version after base, which has to be the latest. A wording that changes nothing adds none.
func (s Shelf) Save(ctx context.Context, k Kept, base int, w Wording, by Stamp) error {
	if err := w.Validate(k.Original); err != nil {
		return err
	}
	return s.add(ctx, k.ID, Revision{Stamp: by, Number: base + 1}, w)
}

// Restore adds a version after base with the wording of an earlier one. It is a draft, even if that one was signed.
func (s Shelf) Restore(ctx context.Context, id string, base, version int, by Stamp) error {
	w, err := s.Wording(ctx, id, version)
	if err != nil {
		return err
	}
	return s.add(ctx, id, Revision{Stamp: by, Number: base + 1, Restores: version}, w)
}

func (s Shelf) add(ctx context.Context, id string, r Revision, w Wording) error {
	if strings.TrimSpace(w.Title) == "" {
		return message.Fail("shelf.no_title")
	}
	base, err := s.Wording(ctx, id, r.Number-1)
	if err != nil {
		return err
	}
	return s.onLatest(ctx, id, r.Number-1, r.Stamp, func(tx *sql.Tx) error {
		if reflect.DeepEqual(base, w.tidied()) {
			return nil
		}
		return insert(ctx, tx, id, r, w)
	})
}

func insert(ctx context.Context, tx *sql.Tx, id string, r Revision, w Wording) error {
	encoded, err := json.Marshal(w.tidied())
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "INSERT INTO report_versions (report, version, person, at, restores, wording) VALUES (?, ?, ?, ?, ?, ?)",
		id, r.Number, r.By, r.At, r.Restores, string(encoded))
	return err
}

// Sign records the review of the latest version. The reviewer acknowledges each flagged mention by its id.
func (s Shelf) Sign(ctx context.Context, k Kept, version int, acknowledged []string, by Stamp) error {
	w, err := s.Wording(ctx, k.ID, version)
	if err != nil {
		return err
	}
	open := slices.DeleteFunc(Flagged(Check(k.Original, w)), func(m Mention) bool { return slices.Contains(acknowledged, m.ID) })
	return s.onLatest(ctx, k.ID, version, by, func(tx *sql.Tx) error {
		if len(open) > 0 {
			return message.Fail("shelf.unacknowledged", len(open), open[0].Text)
		}
		added, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO report_reviews SELECT number, ?, ? FROM report_versions WHERE (report, version) = (?, ?)",
			by.By, by.At, k.ID, version)
		if err != nil {
			return err
		}
		if n, err := added.RowsAffected(); n == 0 {
			return message.Wrap(err, "shelf.signed", version)
		}
		return nil
	})
}

// onLatest makes a named person's change, provided that a version is still the latest.
func (s Shelf) onLatest(ctx context.Context, id string, version int, by Stamp, change func(*sql.Tx) error) error {
	if by.By == "" {
		return message.Fail("register.no_name")
	}
	return s.db.Write(ctx, func(tx *sql.Tx) error {
		var latest int
		var editor string
		err := tx.QueryRowContext(ctx, "SELECT version, person FROM report_versions WHERE report = ? ORDER BY version DESC LIMIT 1", id).Scan(&latest, &editor)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return message.Fail("shelf.not_found")
		case err != nil:
			return err
		case latest != version:
			return message.Fail("shelf.overtaken", editor, latest)
		}
		return change(tx)
	})
}
