package http

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"luzheng/backend/message"
	"luzheng/backend/service"
)

const (
	megabyte = 1 << 20
	maxBody  = 1 * megabyte
)

// statuses gives a failure's status by its code. Any other failure is a request that was understood
// and could not be met.
var statuses = map[string]int{
	"service.bad_input":     http.StatusBadRequest,
	"http.unreadable":       http.StatusBadRequest,
	"http.file_name":        http.StatusBadRequest,
	"http.no_upload":        http.StatusBadRequest,
	"http.limit":            http.StatusBadRequest,
	"http.parameter":        http.StatusBadRequest,
	"http.no_parameter":     http.StatusBadRequest,
	"trace.bad_status":      http.StatusBadRequest,
	"trace.bad_intent":      http.StatusBadRequest,
	"http.token":            http.StatusUnauthorized,
	"http.host":             http.StatusForbidden,
	"http.origin":           http.StatusForbidden,
	"http.no_route":         http.StatusNotFound,
	"service.no_method":     http.StatusNotFound,
	"trace.not_found":       http.StatusNotFound,
	"knowledge.no_document": http.StatusNotFound,
	"knowledge.stopped":     http.StatusConflict,
	"common.stopped":        http.StatusConflict,
	"workspace.busy":        http.StatusConflict,
	"http.too_large":        http.StatusRequestEntityTooLarge,
	"http.upload":           http.StatusInternalServerError,
	"common.unexpected":     http.StatusInternalServerError,
}

// contextOf gives a request its language. A browser sends a list such as "en-US,en;q=0.9" unasked,
// so only a plain "en" counts as a choice.
func contextOf(r *http.Request) context.Context {
	return message.WithLang(r.Context(), message.Lang(r.Header.Get("Accept-Language")))
}

func bodyOf(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, maxBody))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, message.Fail("http.too_large", maxBody/megabyte)
	}
	if err != nil {
		return nil, message.Wrap(err, "http.unreadable")
	}
	return body, nil
}

func setHeaders(w http.ResponseWriter, contentType string) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
}

// writeLine sends one JSON value and a line break. It can fail only when the caller has gone.
func writeLine(w http.ResponseWriter, value any) {
	if encoded, ok := value.(json.RawMessage); ok {
		_, _ = w.Write(append(encoded, '\n'))
		return
	}
	_ = json.NewEncoder(w).Encode(value)
}

func reply(w http.ResponseWriter, r *http.Request, value any, err error) {
	if err != nil {
		fail(w, r, err)
		return
	}
	setHeaders(w, "application/json")
	writeLine(w, value)
}

func fail(w http.ResponseWriter, r *http.Request, err error) {
	failure := service.Explain(contextOf(r), err)
	status, listed := statuses[failure.Code]
	if !listed {
		status = http.StatusUnprocessableEntity
	}
	setHeaders(w, "application/json")
	w.WriteHeader(status)
	writeLine(w, failure)
}
