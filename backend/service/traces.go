package service

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/eval"
	"luzheng/backend/message"
	"luzheng/backend/timeline"
	"luzheng/backend/trace"
)

var traceMethods = []Method{
	method("traces", (*Service).Traces),
	method("traceFilters", (*Service).TraceFilters),
	method("trace", (*Service).Trace),
	method("timeline", (*Service).Timeline),
	method("exportTrace", (*Service).ExportTrace),
	method("deleteTraces", (*Service).DeleteTraces),
	method("replay", (*Service).Replay),
	method("checkReplay", (*Service).CheckReplay),
	method("rerun", (*Service).Rerun),
	method("diffTraces", (*Service).DiffTraces),
}

// DefaultTraces is the length of a page of the history.
const DefaultTraces = 50

// TracesRequest asks for a page of the history.
type TracesRequest struct {
	trace.Search
	Limit int `json:"limit,omitempty"`
}

// Traces lists the runs that match, newest first.
func (s *Service) Traces(ctx context.Context, r TracesRequest) (_ []trace.Summary, err error) {
	d := s.current()
	switch {
	case r.Status != "" && !slices.Contains(timeline.Statuses, r.Status):
		return nil, message.Fail("trace.bad_status", r.Status, timeline.Statuses)
	case r.Intent != "" && !slices.Contains(timeline.Intents(), r.Intent):
		return nil, message.Fail("trace.bad_intent", r.Intent, timeline.Intents())
	case r.Limit <= 0:
		r.Limit = DefaultTraces
	}
	if r.Text, err = d.agent.Mask(ctx, r.Text); err != nil { // a name finds the runs that hold its token
		return nil, err
	}
	return d.agent.Traces.List(ctx, r.Search, r.Limit)
}

// TraceFilters are the statuses and the intents that a run can have, with their names.
type TraceFilters struct {
	Statuses []answer.Option `json:"statuses"`
	Intents  []answer.Option `json:"intents"`
}

// TraceFilters returns what the history can be narrowed to.
func (s *Service) TraceFilters(ctx context.Context, _ None) (TraceFilters, error) {
	options := func(values []string, label func(string) message.Message) (options []answer.Option) {
		for _, value := range values {
			options = append(options, answer.Option{Value: value, Label: label(value).Text(message.LangOf(ctx))})
		}
		return options
	}
	return TraceFilters{options(timeline.Statuses, timeline.StatusLabel), options(timeline.Intents(), timeline.IntentLabel)}, nil
}

// TraceRequest names a run.
type TraceRequest struct {
	ID string `json:"id"`
}

// Trace returns the record of a run.
func (s *Service) Trace(ctx context.Context, r TraceRequest) (trace.Record, error) {
	return s.current().record(ctx, r.ID)
}

// record finds a run in the history, or else among the cases of the stored evals.
func (d *desk) record(ctx context.Context, id string) (trace.Record, error) {
	record, err := d.agent.Traces.Load(ctx, id)
	if err != nil && message.Explain(err).ID == "trace.not_found" {
		return eval.StoreOf(d.ws).Trace(ctx, id)
	}
	return record, err
}

// inHistory fails for a run that is not there. That of an eval case can be opened like any other, so it is told apart.
func (d *desk) inHistory(ctx context.Context, id string) error {
	if n, err := d.agent.Traces.Count(ctx, trace.Selection{IDs: []string{id}}); n > 0 || err != nil {
		return err
	}
	_, err := eval.StoreOf(d.ws).Trace(ctx, id)
	return cmp.Or(err, message.Fail("trace.of_eval", id))
}

// Timeline returns a run laid out for a reader.
func (s *Service) Timeline(ctx context.Context, r TraceRequest) (timeline.Timeline, error) {
	return s.current().timeline(ctx, r.ID)
}

func (d *desk) timeline(ctx context.Context, id string) (timeline.Timeline, error) {
	record, err := d.record(ctx, id)
	if err != nil {
		return timeline.Timeline{}, err
	}
	return timeline.Of(record, message.LangOf(ctx))
}

// ExportTrace returns a run as a JSON file that needs no workspace: its timeline, and its whole record.
func (s *Service) ExportTrace(ctx context.Context, r TraceRequest) (File, error) {
	record, err := s.Trace(ctx, r)
	if err != nil {
		return File{}, err
	}
	laidOut, err := timeline.Of(record, message.LangOf(ctx))
	if err != nil {
		return File{}, err
	}
	data, err := json.MarshalIndent(struct {
		Format   string            `json:"format"`
		Timeline timeline.Timeline `json:"timeline"`
		Trace    trace.Record      `json:"trace"`
	}{"luzheng-trace/1", laidOut, record}, "", "  ")
	return File{Name: "trace-" + record.ID + ".json", Data: data}, err
}

// DeleteTracesRequest selects runs. With DryRun they are only counted.
type DeleteTracesRequest struct {
	trace.Selection
	DryRun bool `json:"dry_run,omitempty"`
}

// DeleteTraces removes runs and the turns that showed them, and returns how many. Incidents and the action log stay.
func (s *Service) DeleteTraces(ctx context.Context, r DeleteTracesRequest) (int64, error) {
	d := s.current()
	if len(r.IDs) == 0 && r.Before == nil {
		return 0, message.Fail("trace.nothing_selected")
	}
	for _, id := range r.IDs {
		if err := d.inHistory(ctx, id); err != nil {
			return 0, err
		}
	}
	if r.DryRun {
		return d.agent.Traces.Count(ctx, r.Selection)
	}
	return d.agent.Traces.Delete(ctx, r.Selection)
}
