package tool

import (
	"context"

	"luzheng/backend/journal"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/forecast"
	"luzheng/backend/traffic/overview"
	"luzheng/backend/traffic/signal"
	"luzheng/backend/traffic/sumo"
)

// The tools behind traffic queries and action records.
const (
	FreeFlowSpeeds  Tool[SegmentsInput, []float64]            = "free_flow_speeds"
	CheckDetectors  Tool[overview.Check, overview.Doubts]     = "check_detectors"
	SurveyDetectors Tool[overview.Survey, overview.Detectors] = "survey_detectors"
	RecordAction    Tool[journal.Entry, []journal.Entry]      = "record_action"
	ListActions     Tool[EventInput, []journal.Entry]         = "list_actions"
)

// The tools behind the analyses and the daily report. None can reach a signal's controller.
const (
	DiagnoseCongestion Tool[diagnosis.Request, diagnosis.Finding] = "diagnose_congestion"
	ForecastSpeed      Tool[forecast.Request, forecast.Forecast]  = "forecast_speed"
	ImportedForecasts  Tool[forecast.Selection, forecast.Issue]   = "imported_forecasts"
	AnalyseSignal      Tool[signal.Request, signal.Advice]        = "analyse_signal"
	SimulateSignal     Tool[sumo.Trial, sumo.Comparison]          = "simulate_signal"
	ReviewTraffic      Tool[overview.Shift, overview.Review]      = "review_traffic"
)

// SegmentsInput is some segments.
type SegmentsInput struct {
	Segments []string `json:"segments" jsonschema:"their ids"`
}

// EventInput is an event.
type EventInput struct {
	Event string `json:"event" jsonschema:"its id"`
}

// onRoads makes a tool's function of one that reads a snapshot of the traffic data.
func onRoads[In, Out any](roads *traffic.Store, read func(context.Context, traffic.Source, In) (Out, error)) func(context.Context, In) (Out, error) {
	return func(ctx context.Context, in In) (Out, error) {
		return traffic.Read(ctx, roads, func(s traffic.Source) (Out, error) { return read(ctx, s, in) })
	}
}

func registerTraffic(r *Registry, roads *traffic.Store, log journal.Journal) {
	register(r, FreeFlowSpeeds, onRoads(roads, func(ctx context.Context, s traffic.Source, in SegmentsInput) ([]float64, error) {
		return s.FreeFlow(ctx, in.Segments)
	}))
	register(r, CheckDetectors, onRoads(roads, overview.DoubtsOf))
	register(r, SurveyDetectors, onRoads(roads, overview.DetectorsOf))
	register(r, RecordAction, log.Append)
	register(r, ListActions, func(ctx context.Context, in EventInput) ([]journal.Entry, error) { return log.On(ctx, in.Event) })
}

func registerAnalyses(r *Registry, roads *traffic.Store) {
	register(r, DiagnoseCongestion, onRoads(roads, diagnosis.Diagnose))
	register(r, ForecastSpeed, onRoads(roads, forecast.Ahead))
	register(r, ImportedForecasts, onRoads(roads, forecast.Imported))
	register(r, AnalyseSignal, onRoads(roads, signal.Advise))
	register(r, SimulateSignal, sumo.Compare)
	register(r, ReviewTraffic, onRoads(roads, overview.ReviewOf))
}
