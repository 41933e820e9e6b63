// Package tool holds all that a skill can do. No tool changes imported data or acts on the world.
package tool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/trace"
)

// Tool names a tool and carries the types of its input and output.
type Tool[In, Out any] string

// Status says how a call ended.
type Status string

// The statuses.
const (
	OK      Status = "ok"
	Refused Status = "refused"
	Failed  Status = "failed"
)

// Result is what every tool returns.
type Result[Out any] struct {
	Status Status `json:"status"`
	Data   Out    `json:"data,omitzero"`
	// Evidence is the call's number in the run, which whatever is shown from Data cites.
	Evidence string `json:"evidence"`
	// Code and Text say why a call did not succeed.
	Code      string  `json:"code,omitempty"`
	Text      string  `json:"text,omitempty"`
	Truncated bool    `json:"truncated,omitempty"`
	ElapsedMS float64 `json:"elapsed_ms"`
}

// Registry is the tools of one workspace.
type Registry struct {
	tools []registered
}

type registered struct {
	name    string
	in, out func() (*jsonschema.Resolved, error)
	run     any // func(context.Context, In) (Out, error)
}

func register[In, Out any](r *Registry, t Tool[In, Out], run func(context.Context, In) (Out, error)) {
	r.tools = append(r.tools, registered{name: string(t), in: sync.OnceValues(schemaOf[In]), out: sync.OnceValues(schemaOf[Out]), run: run})
}

// Call runs a tool, checks its input and output against their schemas, and records the call in the
// run's trace. In a replay it returns what was recorded.
func Call[In, Out any](ctx context.Context, r *Registry, t Tool[In, Out], in In) Result[Out] {
	evidence := trace.Next(ctx)
	result, err := trace.Read(ctx, string(t), in, func() (Result[Out], error) {
		started := time.Now()
		out, err := run(ctx, r, t, in)
		result := Result[Out]{Status: OK, Data: out}
		if err != nil {
			result = failure[Out](ctx, err)
		} else if rows, ok := any(out).(query.Result); ok {
			result.Truncated = rows.Truncated
		}
		result.Evidence, result.ElapsedMS = evidence, trace.Milliseconds(started)
		return result, nil
	})
	if err != nil {
		return failure[Out](ctx, err)
	}
	return result
}

func run[In, Out any](ctx context.Context, r *Registry, t Tool[In, Out], in In) (out Out, err error) {
	for _, entry := range r.tools {
		if entry.name != string(t) {
			continue
		}
		if err := validate(entry.in, in); err != nil {
			return out, fmt.Errorf("input of %s: %w", t, err)
		}
		if out, err = entry.run.(func(context.Context, In) (Out, error))(ctx, in); err != nil {
			return out, err
		}
		return out, validate(entry.out, out)
	}
	return out, fmt.Errorf("no tool %s", t)
}

func validate(schema func() (*jsonschema.Resolved, error), value any) error {
	resolved, err := schema()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	var instance any
	if err := json.Unmarshal(encoded, &instance); err != nil {
		return err
	}
	return resolved.Validate(instance)
}

func failure[Out any](ctx context.Context, err error) Result[Out] {
	why, status := message.Explain(err), Failed
	if errors.Is(err, query.ErrRefused) {
		status = Refused
	}
	return Result[Out]{Status: status, Code: why.ID, Text: why.Text(message.LangOf(ctx))}
}

// Spec describes a tool to another program.
type Spec struct {
	Name        string          `json:"name"`
	Title       string          `json:"title,omitempty"`
	Description string          `json:"description"`
	Input       json.RawMessage `json:"input_schema"`
	Output      json.RawMessage `json:"output_schema"`
}

// Specs describes every tool.
func (r *Registry) Specs(lang message.Lang) ([]Spec, error) {
	specs := make([]Spec, len(r.tools))
	for i, entry := range r.tools {
		specs[i] = Spec{Name: entry.name, Description: message.New("tool." + entry.name).Text(lang)}
		for into, schema := range map[*json.RawMessage]func() (*jsonschema.Resolved, error){&specs[i].Input: entry.in, &specs[i].Output: entry.out} {
			resolved, err := schema()
			if err == nil {
				*into, err = json.Marshal(resolved.Schema())
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return specs, nil
}
