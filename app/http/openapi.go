package http

import (
	_ "embed"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v3"

	"luzheng/backend/progress"
	"luzheng/backend/service"
)

//go:embed openapi.yaml
var outline []byte

// description is as much of an OpenAPI 3.1 document as is filled in here.
type description struct {
	OpenAPI    string                           `json:"openapi"`
	Info       json.RawMessage                  `json:"info"`
	Servers    json.RawMessage                  `json:"servers"`
	Security   json.RawMessage                  `json:"security"`
	Paths      map[string]map[string]*operation `json:"paths"`
	Components struct {
		SecuritySchemes json.RawMessage               `json:"securitySchemes"`
		Responses       map[string]content            `json:"responses"`
		Schemas         map[string]*jsonschema.Schema `json:"schemas"`
	} `json:"components"`
	Summaries map[string]string `json:"x-summaries,omitempty"`
}

type operation struct {
	ID          string             `json:"operationId"`
	Summary     string             `json:"summary,omitempty"`
	Tags        []string           `json:"tags,omitempty"`
	Parameters  []parameter        `json:"parameters,omitempty"`
	RequestBody *content           `json:"requestBody,omitempty"`
	Responses   map[string]content `json:"responses"`
}

type parameter struct {
	Name        string             `json:"name"`
	In          string             `json:"in"`
	Required    bool               `json:"required,omitempty"`
	Description string             `json:"description,omitempty"`
	Schema      *jsonschema.Schema `json:"schema"`
}

// content is a request's body or a response.
type content struct {
	Ref         string           `json:"$ref,omitempty"`
	Description string           `json:"description,omitempty"`
	Required    bool             `json:"required,omitempty"`
	Content     map[string]media `json:"content,omitempty"`
}

type media struct {
	Schema *jsonschema.Schema `json:"schema,omitempty"`
}

func asJSON(schema *jsonschema.Schema) map[string]media {
	return map[string]media{"application/json": {schema}}
}

func openAPI(w http.ResponseWriter, r *http.Request) {
	encoded, err := describe()
	reply(w, r, encoded[:len(encoded):len(encoded)], err) // the line break must not be appended to the shared copy
}

// describe completes the outline from the service's methods.
var describe = sync.OnceValues(func() (json.RawMessage, error) {
	var plain any
	if err := yaml.Unmarshal(outline, &plain); err != nil {
		return nil, err
	}
	var d description
	encoded, _ := json.Marshal(plain) // one that fails is empty, and is not read
	if err := json.Unmarshal(encoded, &d); err != nil {
		return nil, err
	}
	types := newSchemas()
	for _, rt := range routes {
		op := types.routed(rt)
		op.Summary = d.Summaries[rt.method]
		d.Paths[rt.path] = map[string]*operation{strings.ToLower(rt.verb): op}
	}
	for _, m := range service.Methods {
		d.Paths["/api/"+m.Name] = map[string]*operation{"post": types.called(m)}
	}
	for status, failure := range d.Components.Responses {
		failure.Content = asJSON(types.of(reflect.TypeFor[service.Failure]()))
		d.Components.Responses[status] = failure
		for _, verbs := range d.Paths {
			for _, op := range verbs {
				op.Responses[status] = content{Ref: "#/components/responses/" + status}
			}
		}
	}
	d.Components.Schemas, d.Summaries = types.named, nil
	return json.Marshal(d)
})

func (s schemas) posted(id string, m service.Method) *operation {
	return &operation{
		ID: id, RequestBody: &content{Required: len(s.object(m.In).Required) > 0, Content: asJSON(s.present(m.In))},
		Responses: map[string]content{"200": {Description: "The result", Content: asJSON(s.of(m.Out))}},
	}
}

func (s schemas) routed(rt route) *operation {
	op := s.posted(rt.method, rt.served())
	if rt.verb == http.MethodGet {
		op.RequestBody = nil
		for _, f := range fieldsOf(rt.served().In) {
			p := parameter{Name: f.name, In: "query", Schema: s.present(f.Type)}
			if rt.inPath(f.name) {
				p.In, p.Required = "path", true
			}
			op.Parameters = append(op.Parameters, p)
		}
	}
	return op
}

func (s schemas) called(m service.Method) *operation {
	op := s.posted("api_"+m.Name, m)
	op.Tags = []string{"methods"}
	op.Parameters = []parameter{{
		Name: "call", In: "query", Schema: &jsonschema.Schema{Type: "string"},
		Description: "An id to cancel the call by. The reply is then application/x-ndjson",
	}}
	op.Responses["200"].Content["application/x-ndjson"] = media{&jsonschema.Schema{
		Type: "object", Description: "One line: progress, or at the end the result or the failure",
		Properties: map[string]*jsonschema.Schema{
			"progress": s.of(reflect.TypeFor[progress.Progress]()), "result": s.of(m.Out), "failure": s.of(reflect.TypeFor[service.Failure]()),
		},
	}}
	return op
}
