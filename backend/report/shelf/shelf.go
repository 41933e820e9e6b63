// Package shelf keeps the reports that people work on: their versions, who signed which, and whether
// an edited figure still matches its evidence.
package shelf

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// Shelf is the reports of one workspace.
type Shelf struct{ db *workspace.Database }

// Of returns a workspace's shelf.
func Of(ws *workspace.Workspace) Shelf { return Shelf{ws.Runs} }

// Kept is a report with its history.
type Kept struct {
	// ID is that of the run that wrote it.
	ID string `json:"id"`
	// Original is the report as written. Its tables are the evidence of every version.
	Original answer.Document `json:"original"`
	// Versions come oldest first, and count from 1.
	Versions []Revision `json:"versions"`
	Probes   []Probe    `json:"-"`
}

// Probe is a read of the data that a report was written from, with a digest of what it gave.
type Probe struct {
	Tool   string          `json:"tool"`
	Input  json.RawMessage `json:"input"`
	Digest string          `json:"digest"`
}

// Stamp says who did something, and when by the local clock.
type Stamp struct {
	By string `json:"by"`
	At string `json:"at"`
}

// Revision is one version of a report. Nobody made the first.
type Revision struct {
	Stamp
	Number int `json:"number"`
	// Restores is the earlier version that it brought back, if any.
	Restores int `json:"restores,omitempty"`
	// Signed is nil for a draft.
	Signed *Stamp `json:"signed,omitempty"`
}

// Keep puts a report on the shelf, unless it is there.
func (s Shelf) Keep(ctx context.Context, k Kept, at string) error {
	original, err := json.Marshal(k.Original)
	if err != nil {
		return err
	}
	probes, err := json.Marshal(k.Probes)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(tx *sql.Tx) error {
		added, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO reports VALUES (?, ?, ?)", k.ID, string(original), string(probes))
		if err != nil {
			return err
		}
		if n, err := added.RowsAffected(); n == 0 {
			return err
		}
		return insert(ctx, tx, k.ID, Revision{Stamp: Stamp{At: at}, Number: 1}, WordingOf(k.Original))
	})
}

// Has reports whether a report is on the shelf.
func (s Shelf) Has(ctx context.Context, id string) (has bool, err error) {
	err = s.db.Read.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM reports WHERE id = ?)", id).Scan(&has)
	return has, err
}

// Report returns a report.
func (s Shelf) Report(ctx context.Context, id string) (k Kept, err error) {
	err = s.db.Snapshot(ctx, func(tx *sql.Tx) error {
		var original, probes []byte
		err := tx.QueryRowContext(ctx, "SELECT id, original, probes FROM reports WHERE id = ?", id).Scan(&k.ID, &original, &probes)
		if errors.Is(err, sql.ErrNoRows) {
			return message.Fail("shelf.not_found")
		}
		if err != nil {
			return err
		}
		k.Versions, err = workspace.Collect(ctx, tx, workspace.ScanJSON[Revision], `
			SELECT json_object('number', v.version, 'by', v.person, 'at', v.at, 'restores', restores,
				'signed', json((SELECT json_object('by', person, 'at', at) FROM report_reviews r WHERE r.version = v.number)))
			FROM report_versions v WHERE report = ? ORDER BY v.version`, id)
		return errors.Join(err, json.Unmarshal(original, &k.Original), json.Unmarshal(probes, &k.Probes))
	})
	return k, err
}

// Shelved is a report in a list, as its latest version has it.
type Shelved struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Version int    `json:"version"`
	Updated string `json:"updated"`
	Signed  bool   `json:"signed"`
}

// List returns the reports that have a text in their latest wording, the last to change first.
func (s Shelf) List(ctx context.Context, search string, limit int) ([]Shelved, error) {
	return workspace.Collect(ctx, s.db.Read, func(rows *sql.Rows, r *Shelved) error {
		return rows.Scan(&r.ID, &r.Title, &r.Version, &r.Updated, &r.Signed)
	}, `SELECT report, wording ->> 'title', version, at, EXISTS (SELECT 1 FROM report_reviews r WHERE r.version = v.number)
		FROM report_versions v WHERE number IN (SELECT max(number) FROM report_versions GROUP BY report) AND EXISTS (
			SELECT 1 FROM json_tree(wording) WHERE type = 'text' AND key NOT IN ('key', 'original') AND instr(lower(atom), lower(?))
		) ORDER BY number DESC LIMIT ?`, search, limit)
}

// Delete removes a report with all its versions.
func (s Shelf) Delete(ctx context.Context, id string) error {
	defer s.db.EmptyLog(ctx)
	return s.db.Exec(ctx, "DELETE FROM reports WHERE id = ?", id)
}
