package dataset

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"sync/atomic"
	"time"

	"luzheng/backend/privacy"
	"luzheng/backend/workspace"
)

// Store is the datasets of one workspace. It is safe for concurrent use.
type Store struct {
	db *workspace.Database
	// others are the rest of the workspace, where tokens of the data may be kept.
	others []workspace.Querier
	now    func() time.Time
	latest atomic.Pointer[Catalog]
}

// NewStore returns the store of a workspace, which the caller keeps open while it is used.
func NewStore(ws *workspace.Workspace, now func() time.Time) *Store {
	s := &Store{db: ws.Data, others: []workspace.Querier{ws.Knowledge.Read, ws.Runs.Read}, now: now}
	s.latest.Store(noData)
	return s
}

var noData = catalogOf(nil).sealed()

func catalogOf(records []*record) *Catalog {
	catalog := &Catalog{Datasets: []*Dataset{}}
	for _, r := range records {
		catalog.Datasets = append(catalog.Datasets, r.public())
	}
	return catalog
}

// sealed gives a catalogue that is complete its hash.
func (c *Catalog) sealed() *Catalog {
	hash := sha256.Sum256([]byte(toJSON(c)))
	c.Hash = hex.EncodeToString(hash[:])
	return c
}

// Catalog returns the catalogue as db sees it: the same value for as long as nothing changes.
func (s *Store) Catalog(ctx context.Context, db workspace.Querier) (*Catalog, error) {
	known := s.latest.Load()
	var hash, body string
	err := db.QueryRowContext(ctx, "SELECT hash, iif(hash = ?, '', body) FROM catalog", known.Hash).Scan(&hash, &body)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return noData, nil
	case err != nil:
		return nil, err
	case hash == known.Hash:
		return known, nil
	}
	catalog := &Catalog{Hash: hash}
	if err := (asJSON{catalog}).Scan(body); err != nil {
		return nil, err
	}
	s.latest.Store(catalog)
	return catalog, nil
}

// Current returns the catalogue as it is now.
func (s *Store) Current(ctx context.Context) (*Catalog, error) { return s.Catalog(ctx, s.db.Lookups) }

// Now is the time on the workspace's clock.
func (s *Store) Now() time.Time { return s.now() }

// change is one write transaction, and the datasets as it leaves them.
type change struct {
	tx        *sql.Tx
	originals workspace.Originals
	records   []*record
	// orphans are the tokens of a dataset that it removes.
	orphans privacy.Orphans
}

func (c *change) exec(ctx context.Context, statement string, args ...any) error {
	_, err := c.tx.ExecContext(ctx, statement, args...)
	return err
}

// write runs work, then saves the records and the catalogue, all or nothing.
func (s *Store) write(ctx context.Context, work func(*change) error) error {
	began := false
	err := s.db.Write(ctx, func(tx *sql.Tx) (err error) {
		began = true
		c := &change{tx: tx, originals: s.db.Originals()}
		if c.records, err = loadRecords(ctx, tx); err != nil {
			return err
		}
		if err := work(c); err != nil {
			return err
		}
		if err := c.save(ctx); err != nil {
			return err
		}
		return c.orphans.Erase(ctx, tx, s.others...)
	})
	if began {
		s.sweep(context.WithoutCancel(ctx))
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err() // not whatever the interrupted statement made of it
	}
	return err
}

// edit is a write to one dataset.
func (s *Store) edit(ctx context.Context, name string, work func(*change, *record) error) error {
	return s.write(ctx, func(c *change) error {
		r, err := recordNamed(c.records, name)
		if err != nil {
			return err
		}
		return work(c, r)
	})
}

func (c *change) save(ctx context.Context) (err error) {
	for _, r := range c.records {
		if err := c.exec(ctx, "UPDATE datasets SET state = ? WHERE id = ?", toJSON(r), r.ID); err != nil {
			return err
		}
	}
	catalog := catalogOf(c.records)
	if catalog.Network, err = c.networkOf(ctx, catalog); err != nil {
		return err
	}
	return c.exec(ctx, "REPLACE INTO catalog VALUES (1, ?, ?)", catalog.sealed().Hash, toJSON(catalog))
}

// sweep deletes the originals that no import names. The change before it stands whatever happens
// here, and what one sweep cannot delete the next one does.
func (s *Store) sweep(ctx context.Context) {
	_ = s.db.Write(ctx, func(tx *sql.Tx) error {
		used, err := workspace.Collect(ctx, tx, scanOne[string], "SELECT original FROM imports")
		if err != nil {
			return err
		}
		return s.db.Originals().Sweep(used)
	})
}

func scanOne[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }
