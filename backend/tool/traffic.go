package tool

import (
	"context"

	"luzheng/backend/journal"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

// The tools behind traffic queries and action records.
const (
	FreeFlowSpeeds Tool[SegmentsInput, []float64]        = "free_flow_speeds"
	CheckDetectors Tool[overview.Check, overview.Doubts] = "check_detectors"
	RecordAction   Tool[journal.Entry, []journal.Entry]  = "record_action"
	ListActions    Tool[EventInput, []journal.Entry]     = "list_actions"
)

// SegmentsInput is some segments.
type SegmentsInput struct {
	Segments []string `json:"segments" jsonschema:"their ids"`
}

// EventInput is an event.
type EventInput struct {
	Event string `json:"event" jsonschema:"its id"`
}

func registerTraffic(r *Registry, roads *traffic.Store, log journal.Journal) {
	register(r, FreeFlowSpeeds, func(ctx context.Context, in SegmentsInput) ([]float64, error) {
		return traffic.Read(ctx, roads, func(s traffic.Source) ([]float64, error) { return s.FreeFlow(ctx, in.Segments) })
	})
	register(r, CheckDetectors, func(ctx context.Context, in overview.Check) (overview.Doubts, error) {
		return traffic.Read(ctx, roads, func(s traffic.Source) (overview.Doubts, error) { return overview.DoubtsOf(ctx, s, in) })
	})
	register(r, RecordAction, log.Append)
	register(r, ListActions, func(ctx context.Context, in EventInput) ([]journal.Entry, error) { return log.On(ctx, in.Event) })
}
