package http

import (
	"encoding/json"
	"net/http"
	"slices"
	"sync"

	"luzheng/app/bridge"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

func health(w http.ResponseWriter, r *http.Request) {
	reply(w, r, json.RawMessage(`{"status":"ok"}`), nil)
}

func noRoute(w http.ResponseWriter, r *http.Request) {
	fail(w, r, message.Fail("http.no_route", r.Method, r.URL.Path))
}

// forward serves a method at a route of its own, with the input that inputOf makes of the request.
func (s *server) forward(method string, inputOf func(*http.Request) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		input, err := inputOf(r)
		if err != nil {
			fail(w, r, err)
			return
		}
		result, err := s.run(r, method, input, nil)
		reply(w, r, result, err)
	}
}

// callMethod serves any method. A call that has an id can be cancelled, and its reply is a line for
// each report of progress and then one for its outcome.
func (s *server) callMethod(w http.ResponseWriter, r *http.Request) {
	method := r.PathValue("method")
	if callID(r) == "" {
		s.forward(method, bodyOf)(w, r)
		return
	}
	input, err := bodyOf(r)
	if err != nil {
		fail(w, r, err)
		return
	}
	setHeaders(w, "application/x-ndjson")
	var writing sync.Mutex // steps that run together may report together
	result, err := s.run(r, method, input, func(step progress.Progress) {
		writing.Lock()
		defer writing.Unlock()
		writeLine(w, struct {
			Progress progress.Progress `json:"progress"`
		}{step})
		_ = http.NewResponseController(w).Flush() // a caller who has gone cancels the request's context
	})
	writeLine(w, bridge.OutcomeOf(contextOf(r), result, err))
}

func callID(r *http.Request) string { return r.URL.Query().Get("call") }

func (s *server) run(r *http.Request, method string, input []byte, report func(progress.Progress)) (json.RawMessage, error) {
	ctx := contextOf(r)
	if report != nil {
		ctx = progress.With(ctx, report)
	}
	result, err := s.calls.Run(ctx, callID(r), method, input)
	// After a preview or a failure the files stay, for the user to try again with her corrections.
	if err == nil {
		s.uploads.remove(consumed(method, input))
	}
	return result, err
}

// consumed returns the paths that a method has no more use for once it has succeeded.
func consumed(method string, input []byte) []string {
	var named struct {
		Path  string   `json:"path"`
		Paths []string `json:"paths"`
	}
	if !slices.Contains([]string{"import", "addDocuments", "replaceDocument", "reportIncident", "addPhotos", "restore"}, method) || json.Unmarshal(input, &named) != nil {
		return nil
	}
	return append(named.Paths, named.Path)
}

func (s *server) cancelCall(w http.ResponseWriter, r *http.Request) {
	s.calls.Cancel(r.PathValue("id"))
	reply(w, r, bridge.Outcome{Result: service.None{}}, nil)
}
