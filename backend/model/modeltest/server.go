// Package modeltest gives tests an OpenAI-compatible server on a loopback address.
package modeltest

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sashabaranov/go-openai"
)

// The models and the key of an Endpoint's environment.
const (
	ChatModel      = "test-chat"
	VisionModel    = "test-vision"
	EmbeddingModel = "test-embedding"
	Key            = "sk-7c1e9b40d2a6"
)

// Request is a request as the server received it.
type Request struct {
	// Path is /chat/completions, /embeddings or /models.
	Path, Model, Key string
	// System and User are the first message of each kind. Repair is the complaint in a second try at JSON.
	System, User, Repair string
	Pictures             [][]byte
	// Format is json_schema, json_object or "". Schema is set with the first.
	Format string
	Schema json.RawMessage
	// Texts are those to be embedded.
	Texts []string
	Body  string
}

// Endpoint is a server that ends with its test.
type Endpoint struct {
	// URL is the base URL.
	URL string

	mu       sync.Mutex
	env      map[string]string
	requests []Request
}

// Server starts a server that answers each request as reply says. Calls of reply can overlap.
// Its environment names a chat model only; WithVision and WithEmbedding add the others.
func Server(t testing.TB, reply func(Request) Reply) *Endpoint {
	t.Helper()
	return start(t, func(w http.ResponseWriter, r *http.Request, request Request) { reply(request).write(w, r, request) })
}

func start(t testing.TB, handle func(http.ResponseWriter, *http.Request, Request)) *Endpoint {
	e := &Endpoint{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, err := parse(r)
		if err != nil {
			t.Errorf("the model server could not read a request: %v", err)
		}
		e.mu.Lock()
		e.requests = append(e.requests, request)
		e.mu.Unlock()
		handle(w, r, request)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	e.URL = server.URL + "/v1"
	e.env = map[string]string{"LUZHENG_BASE_URL": e.URL, "LUZHENG_API_KEY": Key, "LUZHENG_MODEL": ChatModel}
	return e
}

// With sets a variable of the environment, or unsets it with "". LUZHENG_MODEL_TIMEOUT=0.2 makes a hang brief.
func (e *Endpoint) With(name, value string) *Endpoint {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.env[name] = value
	return e
}

// WithVision adds a vision model to the environment.
func (e *Endpoint) WithVision() *Endpoint { return e.With("LUZHENG_VISION_MODEL", VisionModel) }

// WithEmbedding adds an embedding model to the environment.
func (e *Endpoint) WithEmbedding() *Endpoint {
	return e.With("LUZHENG_EMBEDDING_MODEL", EmbeddingModel)
}

// Env returns a Getenv whose settings point to the server.
func (e *Endpoint) Env() func(string) string {
	return func(name string) string {
		e.mu.Lock()
		defer e.mu.Unlock()
		return e.env[name]
	}
}

// Requests returns the requests received so far.
func (e *Endpoint) Requests() []Request {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.requests)
}

func parse(r *http.Request) (Request, error) {
	text, err := io.ReadAll(r.Body)
	request := Request{Path: strings.TrimPrefix(r.URL.Path, "/v1"), Key: strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), Body: string(text)}
	if err != nil || len(text) == 0 {
		return request, err
	}
	var body struct {
		Model    string
		Messages []openai.ChatCompletionMessage
		Input    []string
		Format   struct {
			Type   string
			Schema struct{ Schema json.RawMessage } `json:"json_schema"`
		} `json:"response_format"`
	}
	if err := json.Unmarshal(text, &body); err != nil {
		return request, err
	}
	request.Model, request.Texts, request.Format, request.Schema = body.Model, body.Input, body.Format.Type, body.Format.Schema.Schema
	answered := false
	for _, m := range body.Messages {
		switch {
		case m.Role == openai.ChatMessageRoleSystem:
			request.System = m.Content
		case m.Role == openai.ChatMessageRoleAssistant:
			answered = true
		case answered:
			request.Repair = m.Content
		default:
			request.User = m.Content
		}
		for _, part := range m.MultiContent {
			if request.User += part.Text; part.ImageURL != nil {
				_, encoded, _ := strings.Cut(part.ImageURL.URL, ",")
				picture, err := base64.StdEncoding.DecodeString(encoded)
				if err != nil {
					return request, err
				}
				request.Pictures = append(request.Pictures, picture)
			}
		}
	}
	return request, nil
}
