package trace

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// Summary is a run in a list.
type Summary struct {
	ID string `json:"id"`
	// Started is the system's local time, as 2026-07-24 09:00:00.
	Started string `json:"started"`
	// Subject is the question or the statement.
	Subject string `json:"subject"`
	Status  string `json:"status"`
}

// Record is a whole run. The trace does not know what requests and answers look like.
type Record struct {
	Summary
	Request json.RawMessage `json:"request"`
	Calls   []Call          `json:"calls"`
	Answer  json.RawMessage `json:"answer"`
}

// Store keeps records in a workspace's runs database.
type Store struct {
	db *workspace.Database
	// saved holds the hashes of blobs that are known to be stored.
	saved sync.Map
}

// NewStore returns the store in a runs database.
func NewStore(db *workspace.Database) *Store { return &Store{db: db} }

// NewSummary starts the summary of a run that begins now.
func NewSummary(subject string) Summary {
	now := time.Now()
	return Summary{ID: now.Format("060102-150405-") + strings.ToLower(rand.Text()[:6]), Started: now.Format(time.DateTime), Subject: subject}
}

// Save stores a finished run. Then, in the same transaction, it calls also with the run's row number.
func (s *Store) Save(ctx context.Context, summary Summary, run *Run, request, answer any, also func(*sql.Tx, int64) error) error {
	slices.SortStableFunc(run.calls, func(a, b Call) int { return cmp.Compare(a.Step, b.Step) })
	args := []any{summary.ID, summary.Started, summary.Subject, summary.Status}
	for _, part := range []any{request, run.calls, answer} {
		encoded, err := json.Marshal(part)
		if err != nil {
			return err
		}
		args = append(args, string(encoded))
	}
	err := s.db.Write(ctx, func(tx *sql.Tx) error {
		if err := s.saveBlobs(ctx, tx, run.stable); err != nil {
			return err
		}
		inserted, err := tx.ExecContext(ctx, "INSERT INTO runs (id, started, subject, status, request, calls, answer) VALUES (?, ?, ?, ?, ?, ?, ?)", args...)
		if err != nil {
			return err
		}
		number, err := inserted.LastInsertId()
		if err != nil {
			return err
		}
		return also(tx, number)
	})
	for hash := range run.stable {
		if err == nil {
			s.saved.Store(hash, true)
		}
	}
	return err
}

func (s *Store) saveBlobs(ctx context.Context, tx *sql.Tx, values map[string]any) error {
	for hash, value := range values {
		if _, known := s.saved.Load(hash); known {
			continue
		}
		body, err := json.Marshal(value)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO blobs (hash, body) VALUES (?, ?)", hash, string(body)); err != nil {
			return err
		}
	}
	return nil
}

// List returns the latest runs, newest first.
func (s *Store) List(ctx context.Context, limit int) ([]Summary, error) {
	scan := func(rows *sql.Rows, r *Summary) error { return rows.Scan(&r.ID, &r.Started, &r.Subject, &r.Status) }
	return workspace.Collect(ctx, s.db.Read, scan, "SELECT id, started, subject, status FROM runs ORDER BY number DESC LIMIT ?", limit)
}

// Load returns a run, with its stable inputs put back in place.
func (s *Store) Load(ctx context.Context, id string) (Record, error) {
	var r Record
	var request, calls, answer []byte
	err := s.db.Read.QueryRowContext(ctx, "SELECT id, started, subject, status, request, calls, answer FROM runs WHERE id = ?", id).
		Scan(&r.ID, &r.Started, &r.Subject, &r.Status, &request, &calls, &answer)
	if errors.Is(err, sql.ErrNoRows) {
		return r, message.Fail("trace.not_found", id)
	}
	if err != nil {
		return r, err
	}
	r.Request, r.Answer = request, answer
	if err := json.Unmarshal(calls, &r.Calls); err != nil {
		return r, err
	}
	for i, call := range r.Calls {
		if call.Blob != "" {
			if err := s.db.Read.QueryRowContext(ctx, "SELECT body FROM blobs WHERE hash = ?", call.Blob).Scan((*[]byte)(&r.Calls[i].Output)); err != nil {
				return r, err
			}
		}
	}
	return r, nil
}
