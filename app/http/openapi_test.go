package http

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/answer"
	"luzheng/backend/service"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

// strictly returns a check of JSON against a schema in the description. It also refuses a field that is not described.
func strictly(t *testing.T, document string) func(schema *openapi3.SchemaRef, body string) error {
	local := strings.NewReplacer("#/components/schemas/", "#/$defs/")
	var d description
	testbed.Must(t, json.Unmarshal([]byte(local.Replace(document)), &d))
	for _, named := range d.Components.Schemas {
		if named.Type == "object" {
			named.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
		}
	}
	return func(schema *openapi3.SchemaRef, body string) error {
		var root jsonschema.Schema
		var value any
		encoded, _ := json.Marshal(schema)
		testbed.Must(t, json.Unmarshal([]byte(local.Replace(string(encoded))), &root))
		testbed.Must(t, json.Unmarshal([]byte(body), &value))
		root.Defs = d.Components.Schemas
		resolved, err := root.Resolve(nil)
		testbed.Must(t, err)
		return resolved.Validate(value)
	}
}

func TestRealRepliesMeetTheDescription(t *testing.T) {
	dir := t.TempDir()
	svc, err := service.Open(t.Context(), service.Config{Dir: filepath.Join(dir, "own"), SampleDir: filepath.Join(dir, "sample"), Sample: true})
	testbed.Must(t, err)
	t.Cleanup(func() { _ = svc.Close() })
	c := serve(t, svc)
	anonymous := c.request("GET /openapi.json", "")
	anonymous.Header.Del("Authorization")
	document := c.send(anonymous).body
	api, err := openapi3.NewLoader().LoadFromData([]byte(document))
	testbed.Must(t, err)
	testbed.Must(t, api.Validate(t.Context()))
	check := strictly(t, document)
	if check(api.Components.Schemas["service.Failure"], `{"status":"failed"}`) == nil {
		t.Error("the check passes a failure that has no text")
	}
	for _, m := range service.Methods {
		if api.Paths.Value("/api/"+m.Name) == nil {
			t.Errorf("%s is not described", m.Name)
		}
	}

	id := fetch[answer.Answer](c, "POST /agent/query", `{"query":"上个月各支队案件数"}`).TraceID
	for _, s := range []struct {
		route, body string
		status      int
	}{
		{"GET /health", "", 200},
		{"GET /tools", "", 200},
		{"POST /agent/query", `{"query":"今年每月罚款总额同比"}`, 200},
		{"POST /agent/query", `{"query":"占用公路施工如何处罚"}`, 200},
		{"POST /agent/query", `{"query":"今天最堵的路段为什么堵"}`, 200},
		{"POST /agent/query", `{"query":"生成上个月的执法报告"}`, 200},
		{"POST /agent/query", `{"query":"G15沈海高速K123+400两车追尾，占用第2车道，2人受伤。"}`, 200},
		{"POST /agent/query", `{"query":"删除所有案件"}`, 200},
		{"POST /agent/query", `{"query":""}`, 422},
		{"POST /rag/query", `{"query":"占用公路","top":2,"types":["guide"]}`, 200},
		{"GET /traces?status=answered&from=2020-01-01", "", 200},
		{"GET /traces?from=yesterday", "", 400},
		{"GET /traces/" + id, "", 200},
		{"GET /traces/none", "", 404},
		{"POST /eval/run", `{"cases":["general_chat"]}`, 200},
		{"GET /eval/summary", "", 200},
		{"POST /uploads?name=a.csv", "a,b", 200},
		{"POST /calls/none/cancel", "", 200},
		{"POST /api/datasets", "", 200},
		{"POST /api/overview", "", 200},
		{"POST /api/documents", "", 200},
		{"POST /api/incidents", "", 200},
		{"POST /api/incident", `{"id":"20260724-01"}`, 200},
		{"POST /api/timeline", `{"id":"` + id + `"}`, 200},
		{"POST /api/checkReplay", `{"id":"` + id + `"}`, 200},
		{"POST /api/exportTrace", `{"id":"` + id + `"}`, 200},
		{"POST /api/sql?call=one", `{"statement":"select 1, null, 'a'"}`, 200},
	} {
		r := c.request(s.route, s.body)
		path := strings.NewReplacer(id, "{id}", "none", "{id}").Replace(r.URL.Path)
		op, got := api.Paths.Value(path).GetOperation(r.Method), c.send(r)
		if got.status != s.status {
			t.Errorf("%s %s: %d %.200s", s.route, s.body, got.status, got.body)
			continue
		}
		if op.RequestBody != nil && strings.HasPrefix(s.body, "{") {
			if err := check(op.RequestBody.Value.Content.Get("application/json").Schema, s.body); err != nil {
				t.Errorf("%s: the request %s: %v", s.route, s.body, err)
			}
		}
		for line := range strings.Lines(got.body) {
			if err := check(op.Responses.Status(got.status).Value.Content.Get(got.header.Get("Content-Type")).Schema, line); err != nil {
				t.Errorf("%s %s: %.600v", s.route, s.body, err)
			}
		}
	}
}

func TestTracesAreFiltered(t *testing.T) {
	c := start(t)
	for _, question := range []string{"你好", "删除所有案件", "你能做什么"} {
		fetch[answer.Answer](c, "POST /agent/query", `{"query":"`+question+`"}`)
	}
	for query, want := range map[string]string{
		"":                            "你能做什么 删除所有案件 你好",
		"status=refused":              "删除所有案件",
		"intent=general_chat&limit=1": "你能做什么",
		"after=2&status=":             "你好",
		"text=" + url.QueryEscape("所有案件"): "删除所有案件",
		"to=2020-01-01":           "",
		"from=2020-01-01&limit=2": "你能做什么 删除所有案件",
	} {
		var subjects []string
		for _, run := range fetch[[]trace.Summary](c, "GET /traces?"+query, "") {
			subjects = append(subjects, run.Subject)
		}
		if got := strings.Join(subjects, " "); got != want {
			t.Errorf("%s gives %q, want %q", query, got, want)
		}
	}
	for _, query := range []string{"state=refused", "status=sad", "intent=x", "after=last", "to=2026-02-30"} {
		if got := c.send(c.request("GET /traces?"+query, "")); got.status != 400 {
			t.Errorf("%s: %d %s", query, got.status, got.body)
		}
	}
}
