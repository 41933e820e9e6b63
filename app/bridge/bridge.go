// Package bridge runs the calls that a page makes, whether it is in the window or in a browser.
package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"

	"luzheng/backend/message"
	"luzheng/backend/service"
)

// Calls keeps the calls in progress, so that they can be stopped.
type Calls struct {
	service *service.Service
	mu      sync.Mutex
	running map[*call]struct{}
	closed  bool
	ended   sync.WaitGroup
}

type call struct {
	id     string
	cancel context.CancelFunc
}

// New returns the calls of a service. The caller closes them before it closes the service.
func New(svc *service.Service) *Calls {
	return &Calls{service: svc, running: map[*call]struct{}{}}
}

// Run calls a method and returns its result as JSON. While it runs, Cancel stops it by its id,
// which may be empty. A panic, or a result that is not JSON, fails this call alone.
func (c *Calls) Run(ctx context.Context, id, method string, input []byte) (result json.RawMessage, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	running := &call{id: id, cancel: cancel}
	if !c.begin(running) {
		return nil, context.Canceled
	}
	defer c.end(running)
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("panic", "method", method, "cause", cause, "stack", string(debug.Stack()))
			result, err = nil, fmt.Errorf("%s: %v", method, cause)
		}
	}()

	output, err := c.service.Call(ctx, method, input)
	if err == nil {
		return json.Marshal(output)
	}
	if _, worded := errors.AsType[*message.Error](err); !worded && ctx.Err() != nil {
		return nil, ctx.Err() // SQLite reports an interruption in its own words
	}
	return nil, err
}

func (c *Calls) begin(running *call) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed {
		c.running[running] = struct{}{}
		c.ended.Add(1)
	}
	return !c.closed
}

func (c *Calls) end(running *call) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.running, running)
	c.ended.Done()
}

// Cancel asks the call with this id to stop. Its Run says whether it did.
func (c *Calls) Cancel(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for running := range c.running {
		if running.id == id {
			running.cancel()
		}
	}
}

// Close stops every call, waits until they have ended, and refuses new ones.
func (c *Calls) Close() {
	c.mu.Lock()
	c.closed = true
	for running := range c.running {
		running.cancel()
	}
	c.mu.Unlock()
	c.ended.Wait()
}

// Outcome is how a call ended, as the page's transport reads it.
type Outcome struct {
	Result  any              `json:"result,omitempty"`
	Failure *service.Failure `json:"failure,omitempty"`
}

// OutcomeOf words an error, if there is one, in the context's language.
func OutcomeOf(ctx context.Context, result any, err error) Outcome {
	if err != nil {
		return Outcome{Failure: new(service.Explain(ctx, err))}
	}
	return Outcome{Result: result}
}
