package http

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/service"
)

// route serves a method at an address of its own. A POST has the input as its body, and a GET in its path or its query.
type route struct{ verb, path, method string }

var routes = []route{
	{http.MethodPost, "/agent/query", "ask"},
	{http.MethodPost, "/rag/query", "searchKnowledge"},
	{http.MethodGet, "/tools", "tools"},
	{http.MethodGet, "/traces", "traces"},
	{http.MethodGet, "/traces/{id}", "trace"},
	{http.MethodPost, "/eval/run", "runEval"},
	{http.MethodGet, "/eval/summary", "evalSummary"},
}

func (rt route) served() service.Method {
	return service.Methods[slices.IndexFunc(service.Methods, func(m service.Method) bool { return m.Name == rt.method })]
}

func (rt route) inPath(name string) bool { return strings.Contains(rt.path, "{"+name+"}") }

// input returns a request's input as JSON. An unknown parameter is refused, or a misspelt filter would pass everything.
func (rt route) input(r *http.Request) ([]byte, error) {
	if rt.verb == http.MethodPost {
		return bodyOf(r)
	}
	query, values := r.URL.Query(), map[string]json.RawMessage{}
	for _, f := range fieldsOf(rt.served().In) {
		text := query.Get(f.name)
		if query.Del(f.name); rt.inPath(f.name) {
			text = r.PathValue(f.name)
		}
		if text == "" {
			continue
		}
		if n, err := strconv.Atoi(text); f.name == "limit" && (err != nil || n < 1) {
			return nil, message.Fail("http.limit", text)
		}
		if values[f.name] = valueOf(text, f.Type); values[f.name] == nil {
			return nil, message.Fail("http.parameter", f.name, text)
		}
	}
	for name := range query {
		return nil, message.Fail("http.no_parameter", name)
	}
	return json.Marshal(values)
}

// valueOf reads a parameter as a string or else as a number or a truth value. It is nil if the type takes neither.
func valueOf(text string, t reflect.Type) json.RawMessage {
	quoted, _ := json.Marshal(text) // any string encodes
	for _, value := range [][]byte{quoted, []byte(text)} {
		if json.Unmarshal(value, reflect.New(t).Interface()) == nil {
			return value
		}
	}
	return nil
}
