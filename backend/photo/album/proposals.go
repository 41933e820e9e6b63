package album

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"

	"luzheng/backend/photo"
	"luzheng/backend/trace"
	"luzheng/backend/workspace"
)

// Proposal is what a run made of a photo. The database keeps one whenever it saves a run that assessed a photo.
type Proposal struct {
	TraceID string      `json:"trace_id"`
	Study   photo.Study `json:"study"`
	number  int64
}

// Proposal returns what this run proposed of a photo, or with no run named what the latest did. It is nil if there is none.
func (a Album) Proposal(ctx context.Context, id, traceID string) (*Proposal, error) {
	return first(workspace.Collect(ctx, a.db.Read, func(rows *sql.Rows, p *Proposal) error {
		return rows.Scan(&p.number, &p.TraceID, asJSON{&p.Study})
	}, "SELECT number, trace_id, study FROM photo_proposals WHERE photo = ? AND ?2 IN ('', trace_id) ORDER BY number DESC LIMIT 1", id, traceID))
}

// Study returns a run's proposal, or the latest, with what may have changed since: the photo's case, its features and its copies.
func (a Album) Study(ctx context.Context, p photo.Photo, traceID string) (study photo.Study, run string, err error) {
	proposal, err := a.Proposal(ctx, p.ID, traceID)
	if err != nil {
		return study, "", err
	} else if proposal != nil {
		study, run = proposal.Study, proposal.TraceID
	}
	if study.Photo = p; study.Features == nil {
		if study.Features, err = a.Features(ctx, p.ID, ""); err != nil {
			return study, "", err
		}
	}
	study.Reused, err = a.Reused(ctx, p)
	return study, run, err
}

// Trace returns a run's record as JSON: the copy that a review keeps, or else the history's. It is nil if both are gone.
func (a Album) Trace(ctx context.Context, traceID string) ([]byte, error) {
	var copied []byte
	var live bool
	err := a.db.Read.QueryRowContext(ctx, `SELECT
		(SELECT run FROM photo_reviews WHERE run IS NOT NULL AND proposal IN (SELECT number FROM photo_proposals WHERE trace_id = ?1)),
		EXISTS (SELECT 1 FROM runs WHERE id = ?1)`, traceID).Scan(&copied, &live)
	switch {
	case err != nil:
		return nil, err
	case len(copied) > 0:
		reader, err := gzip.NewReader(bytes.NewReader(copied))
		if err != nil {
			return nil, err
		}
		return io.ReadAll(reader)
	case !live:
		return nil, nil
	}
	record, loadErr := trace.NewStore(a.db).Load(ctx, traceID)
	encoded, err := json.Marshal(record)
	return encoded, errors.Join(loadErr, err)
}

func compressed(content []byte) []byte {
	if content == nil {
		return nil
	}
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(content) // a buffer takes anything
	_ = writer.Close()
	return out.Bytes()
}
