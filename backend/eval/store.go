package eval

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/trace"
	"luzheng/backend/workspace"
)

// TracedRuns is how many of the latest runs keep their traces. All keep their results.
const TracedRuns = 10

// Traces are a run's records, packed, by id. The inputs that they share are there once, by hash.
type Traces map[string][]byte

func (t Traces) add(record trace.Record) error {
	record.Calls = slices.Clone(record.Calls)
	for i, call := range record.Calls {
		if call.Blob != "" {
			if err := t.pack(call.Blob, call.Output); err != nil {
				return err
			}
			record.Calls[i].Output = nil
		}
	}
	return t.pack(record.ID, record)
}

func (t Traces) pack(name string, value any) error {
	if t[name] != nil {
		return nil
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(w).Encode(value), w.Close())
	t[name] = packed.Bytes()
	return err
}

// Store keeps a workspace's runs.
type Store struct{ db *workspace.Database }

// StoreOf returns the store of a workspace.
func StoreOf(ws *workspace.Workspace) Store { return Store{ws.Runs} }

// Save stores a run, and returns its id.
func (s Store) Save(ctx context.Context, run Run, results []Result, traces Traces) (id int64, err error) {
	summary, err := json.Marshal(run)
	each, errEach := json.Marshal(results)
	if err := errors.Join(err, errEach); err != nil {
		return 0, err
	}
	err = s.db.Write(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, "INSERT INTO evals (summary, results) VALUES (?, ?) RETURNING number", string(summary), string(each)).Scan(&id); err != nil {
			return err
		}
		for name, body := range traces {
			if _, err := tx.ExecContext(ctx, "INSERT INTO eval_traces VALUES (?, ?, ?)", id, name, body); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, "DELETE FROM eval_traces WHERE run <= (SELECT number FROM evals ORDER BY number DESC LIMIT 1 OFFSET ?)", TracedRuns)
		return err
	})
	return id, err
}

// Runs lists the runs, newest first.
func (s Store) Runs(ctx context.Context) ([]Run, error) {
	return workspace.Collect(ctx, s.db.Read, workspace.ScanJSON[Run], "SELECT json_set(summary, '$.id', number) FROM evals ORDER BY number DESC")
}

// Report returns a run with its cases. Id 0 is the latest.
func (s Store) Report(ctx context.Context, id int64) (r Report, err error) {
	var summary, results []byte
	err = s.db.Read.QueryRowContext(ctx, `
		SELECT json_set(summary, '$.id', number), results, EXISTS (SELECT 1 FROM eval_traces WHERE run = number)
		FROM evals WHERE ? IN (number, 0) ORDER BY number DESC LIMIT 1`, id).Scan(&summary, &results, &r.Traced)
	switch {
	case errors.Is(err, sql.ErrNoRows) && id == 0:
		return r, message.Fail("eval.no_runs")
	case errors.Is(err, sql.ErrNoRows):
		return r, message.Fail("eval.no_such_run", id)
	case err != nil:
		return r, err
	}
	err = errors.Join(json.Unmarshal(summary, &r.Run), json.Unmarshal(results, &r.Results))
	return r, err
}

// Delete removes a run and its traces.
func (s Store) Delete(ctx context.Context, id int64) error {
	return s.db.Write(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, "DELETE FROM evals WHERE number = ? RETURNING number", id).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return message.Fail("eval.no_such_run", id)
		}
		return err
	})
}

// Trace returns the record of a case, as the history would.
func (s Store) Trace(ctx context.Context, id string) (record trace.Record, err error) {
	if err := s.unpack(ctx, id, &record); errors.Is(err, sql.ErrNoRows) || err == nil && record.ID != id {
		return trace.Record{}, message.Fail("trace.not_found", id)
	} else if err != nil {
		return record, err
	}
	for i, call := range record.Calls {
		if call.Blob != "" {
			err = errors.Join(err, s.unpack(ctx, call.Blob, &record.Calls[i].Output))
		}
	}
	return record, err
}

func (s Store) unpack(ctx context.Context, name string, into any) error {
	var body []byte
	if err := s.db.Read.QueryRowContext(ctx, "SELECT body FROM eval_traces WHERE name = ?", name).Scan(&body); err != nil {
		return err
	}
	r, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return json.NewDecoder(r).Decode(into)
}
