// Package trace records all that a run reads, so that the run can be shown and replayed.
//
// A run reads the clock, the data and everything else that can change through Read or ReadStable.
// Each read is keyed by its step and its ordinal within the step, which makes the record the same
// however parallel steps interleave.
package trace

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"luzheng/backend/message"
)

// Call is one read of a run, or one note on what the run decided.
type Call struct {
	Step    int             `json:"step"`
	Ordinal int             `json:"ordinal"`
	Name    string          `json:"name"`
	Input   json.RawMessage `json:"input,omitempty"`
	Output  json.RawMessage `json:"output,omitempty"`
	// Blob is the hash under which a large, stable output is stored once for all runs.
	Blob string `json:"blob,omitempty"`
	// Error is the sentence that the read failed with. Output is then as far as it got.
	Error string `json:"error,omitempty"`
	// Stopped marks a read that ended after the user had stopped the run.
	Stopped bool `json:"stopped,omitempty"`
	// Note marks something computed rather than read. A replay computes it afresh.
	Note bool `json:"note,omitempty"`
	// Nested marks a note of a read made within the read of the same step and ordinal.
	Nested bool `json:"nested,omitempty"`
	// StartMS counts from the start of the run.
	StartMS   float64 `json:"start_ms"`
	ElapsedMS float64 `json:"elapsed_ms"`
}

// Run gathers the calls of one run or, in a replay, hands them out again.
type Run struct {
	// Durable makes Save wait for the disk, for a run that leaves more than its trace.
	Durable bool

	started time.Time
	// replay is nil unless this is one.
	replay *replay
	// given are the outputs, by name, of reads that a live run does not make.
	given map[string]json.RawMessage

	mu     sync.Mutex
	calls  []Call
	stable map[string]any
}

// Keeping returns a live run in which the reads of these names give what they gave in an earlier run.
func Keeping(record Record, names ...string) *Run {
	run := &Run{given: map[string]json.RawMessage{}}
	for _, c := range slices.Backward(record.Calls) {
		if !c.Note && c.Error == "" && slices.Contains(names, c.Name) {
			run.given[c.Name] = c.Output
		}
	}
	return run
}

// step numbers the reads of one goroutine.
type step struct {
	run             *Run
	number, ordinal int
	// reading is true while a read is under way.
	reading bool
}

type stepKey struct{}

// Start returns a context whose reads belong to step 0 of the run.
func (r *Run) Start(ctx context.Context) context.Context {
	if r.started = time.Now(); r.replay != nil {
		ctx, r.replay.stop = context.WithCancel(ctx)
	}
	return context.WithValue(ctx, stepKey{}, &step{run: r})
}

// InStep returns a context whose reads belong to another step of the same run. One goroutine uses it.
func InStep(ctx context.Context, number int) context.Context {
	return context.WithValue(ctx, stepKey{}, &step{run: stepOf(ctx).run, number: number})
}

func stepOf(ctx context.Context) *step { return ctx.Value(stepKey{}).(*step) }

// InRun reports whether the context's reads belong to a run.
func InRun(ctx context.Context) bool { return ctx.Value(stepKey{}) != nil }

// Next returns the key that the context's next read will have, as step.ordinal.
func Next(ctx context.Context) string {
	s := stepOf(ctx)
	return strconv.Itoa(s.number) + "." + strconv.Itoa(s.ordinal+1)
}

// Read returns what live returns, and records it. In a replay it returns what was recorded.
// The input, which may be nil, must be all that live depends on. Outside a run it only calls live.
func Read[T any](ctx context.Context, name string, input any, live func() (T, error)) (T, error) {
	return read(ctx, name, input, live, nil)
}

// ReadStable is Read for a large value that seldom changes. It is stored once under its hash.
func ReadStable[T any](ctx context.Context, name string, live func() (T, error), hash func(T) string) (T, error) {
	return read(ctx, name, nil, live, hash)
}

func read[T any](ctx context.Context, name string, input any, live func() (T, error), hash func(T) string) (value T, err error) {
	s, traced := ctx.Value(stepKey{}).(*step)
	if !traced {
		return live()
	}
	if s.reading { // such as the embedding of a search's query; a replay never gets that far
		return observe(ctx, s.run, Call{Step: s.number, Ordinal: s.ordinal, Name: name, Note: true, Nested: true}, live, hash)
	}
	s.ordinal++
	call := Call{Step: s.number, Ordinal: s.ordinal, Name: name}
	if input != nil {
		if call.Input, err = json.Marshal(input); err != nil {
			return value, err
		}
	}
	if s.run.replay != nil {
		err = s.run.replay.recall(call, &value)
		return value, err
	}
	if output, given := s.run.given[name]; given {
		live = func() (value T, err error) {
			err = json.Unmarshal(output, &value)
			return value, err
		}
	}
	s.reading = true
	defer func() { s.reading = false }()
	return observe(ctx, s.run, call, live, hash)
}

// observe makes a call, and adds it to the run.
func observe[T any](ctx context.Context, run *Run, call Call, live func() (T, error), hash func(T) string) (T, error) {
	call.StartMS = Milliseconds(run.started)
	started := time.Now()
	value, err := live()
	call.ElapsedMS, call.Stopped = Milliseconds(started), ctx.Err() != nil
	switch {
	case err != nil:
		call.Error = message.Explain(err).Text(message.LangOf(ctx))
		if !reflect.ValueOf(&value).Elem().IsZero() {
			call.Output, _ = json.Marshal(value) // the read's own error matters more
		}
	case hash != nil:
		call.Blob = hash(value)
	default:
		call.Output, err = json.Marshal(value)
	}
	run.add(call, value)
	return value, err
}

// Count returns how many of the run's calls have names that start so.
func (r *Run) Count(prefix string) (n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, call := range r.calls {
		if strings.HasPrefix(call.Name, prefix) {
			n++
		}
	}
	return n
}

// Note puts what a run decided into its record.
func Note(ctx context.Context, name string, value any) {
	s := stepOf(ctx)
	if output, err := json.Marshal(value); err == nil {
		s.run.add(Call{Step: s.number, Ordinal: s.ordinal, Name: name, Output: output, Note: true, StartMS: Milliseconds(s.run.started)}, nil)
	}
}

func (r *Run) add(call Call, value any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls = append(r.calls, call)
	if call.Blob != "" {
		if r.stable == nil {
			r.stable = map[string]any{}
		}
		r.stable[call.Blob] = value
	}
}

// Milliseconds returns the time since a moment, to the microsecond.
func Milliseconds(since time.Time) float64 { return float64(time.Since(since).Microseconds()) / 1000 }
