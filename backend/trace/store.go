package trace

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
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
	// Status is the answer's, or Stopped.
	Status string `json:"status"`

	// The rest is filled in by the store. Number orders the runs.
	Number    int64    `json:"number"`
	Intents   []string `json:"intents"`
	ElapsedMS float64  `json:"elapsed_ms"`
	// RerunOf is the run that this one repeats, if any. It may have been deleted.
	RerunOf string `json:"rerun_of,omitempty"`
}

// Stopped is the status of a run that the user stopped, whatever it had answered by then.
const Stopped = "stopped"

const summaryColumns = "id, started, subject, status, number, intents, elapsed_ms, rerun_of"

// scan reads summaryColumns, and then more.
func (s *Summary) scan(row func(...any) error, more ...any) error {
	var intents []byte
	if err := row(append([]any{&s.ID, &s.Started, &s.Subject, &s.Status, &s.Number, &intents, &s.ElapsedMS, &s.RerunOf}, more...)...); err != nil {
		return err
	}
	return json.Unmarshal(intents, &s.Intents)
}

// Record is a whole run. The trace does not know what requests and answers look like.
type Record struct {
	Summary
	Request json.RawMessage `json:"request"`
	Calls   []Call          `json:"calls"`
	Answer  json.RawMessage `json:"answer"`
}

// Store keeps records in a workspace's runs database.
type Store struct{ db *workspace.Database }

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
	if slices.ContainsFunc(run.calls, func(c Call) bool { return c.Stopped }) {
		summary.Status = Stopped
	}
	args := []any{summary.ID, summary.Started, summary.Subject, summary.Status}
	for _, part := range []any{request, run.calls, answer, slices.Sorted(maps.Keys(run.stable))} {
		encoded, err := json.Marshal(part)
		if err != nil {
			return err
		}
		args = append(args, string(encoded))
	}
	insert, err := s.db.Writes.Statement(ctx, "INSERT INTO runs (id, started, subject, status, request, calls, answer, blobs) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	exists, err := s.db.Writes.Statement(ctx, "SELECT EXISTS (SELECT 1 FROM blobs WHERE hash = ?)")
	if err != nil {
		return err
	}
	write := s.db.WriteQuickly
	if run.Durable {
		write = s.db.Write
	}
	return write(ctx, func(tx *sql.Tx) error {
		if err := saveBlobs(ctx, tx, tx.StmtContext(ctx, exists), run.stable); err != nil {
			return err
		}
		inserted, err := tx.StmtContext(ctx, insert).ExecContext(ctx, args...) //nolint:sqlclosecheck // it closes with the transaction
		if err != nil {
			return err
		}
		number, err := inserted.LastInsertId()
		if err != nil {
			return err
		}
		return also(tx, number)
	})
}

// saveBlobs asks the database each time which it has, since another process may have deleted some.
func saveBlobs(ctx context.Context, tx *sql.Tx, exists *sql.Stmt, values map[string]any) error {
	for hash, value := range values {
		var stored bool
		if err := exists.QueryRowContext(ctx, hash).Scan(&stored); err != nil {
			return err
		}
		if stored {
			continue
		}
		body, err := json.Marshal(value)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "INSERT INTO blobs (hash, body) VALUES (?, ?)", hash, string(body)); err != nil {
			return err
		}
	}
	return nil
}

// Load returns a run, with its stable inputs put back in place.
func (s *Store) Load(ctx context.Context, id string) (r Record, err error) {
	err = s.db.Snapshot(ctx, func(tx *sql.Tx) error {
		var calls []byte
		row := tx.QueryRowContext(ctx, "SELECT "+summaryColumns+", request, calls, answer FROM runs WHERE id = ?", id)
		if err := r.scan(row.Scan, (*[]byte)(&r.Request), &calls, (*[]byte)(&r.Answer)); errors.Is(err, sql.ErrNoRows) {
			return message.Fail("trace.not_found", id)
		} else if err != nil {
			return err
		}
		if err := json.Unmarshal(calls, &r.Calls); err != nil {
			return err
		}
		for i, call := range r.Calls {
			if call.Blob != "" {
				if err := tx.QueryRowContext(ctx, "SELECT body FROM blobs WHERE hash = ?", call.Blob).Scan((*[]byte)(&r.Calls[i].Output)); err != nil {
					return err
				}
			}
		}
		return nil
	})
	return r, err
}
