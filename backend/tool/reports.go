package tool

import (
	"context"

	"luzheng/backend/dataset"
	"luzheng/backend/incident"
	"luzheng/backend/incident/note"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/traffic"
	"luzheng/backend/workspace"
)

// The tools that fetch what has been reported of an incident.
const (
	ReadReports Tool[ReportsInput, []Transcript] = "read_reports"
	ReadEvent   Tool[EventInput, StoredEvent]    = "read_event"
)

// StoredEvent is the events table's row for an id, if it has one.
type StoredEvent struct {
	Record *note.Record `json:"record,omitempty"`
}

func registerReports(r *Registry, ws *workspace.Workspace, roads *traffic.Store, models *model.Client) {
	register(r, ReadReports, transcriber{ws: ws, vault: privacy.NewVault(ws.Data), models: models}.read)
	register(r, ReadEvent, onRoads(roads, storedEvent))
}

func storedEvent(ctx context.Context, s traffic.Source, in EventInput) (StoredEvent, error) {
	if d := s.Catalog.OfKind(dataset.TrafficEvents); d == nil || d.Field(dataset.FieldNumber) == nil {
		return StoredEvent{}, nil
	}
	fields := []dataset.Field{dataset.FieldTime, dataset.FieldSegment, dataset.FieldType, dataset.FieldDescription}
	rows, err := s.Rows(ctx, dataset.TrafficEvents, fields, dataset.FieldNumber, in.Event)
	if err != nil || len(rows) == 0 {
		return StoredEvent{}, err
	}
	record := note.Record{ID: in.Event}
	for i, text := range []*string{&record.At, &record.Segment, &record.Type, &record.Description} {
		*text, _ = rows[0][i].(string)
	}
	if len(record.At) < len(incident.TimeLayout) { // a day with no time
		record.At = ""
	} else {
		record.At = record.At[:len(incident.TimeLayout)]
	}
	return StoredEvent{Record: &record}, nil
}
