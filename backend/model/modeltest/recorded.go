package modeltest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"luzheng/backend/model"
)

// recording is a file of real exchanges.
type recording struct {
	// Models are the settings that named the models.
	Models    map[string]string `json:"models"`
	Exchanges []exchange        `json:"exchanges"`
}

type exchange struct {
	Path        string          `json:"path"`
	Request     json.RawMessage `json:"request,omitempty"`
	Status      int             `json:"status"`
	ContentType string          `json:"content_type"`
	// Response is the body as it came, split into events.
	Response []string `json:"response"`
}

// Recorded starts a server that replays the exchanges in a file, in any order. A request that the file does not
// have, to the letter, fails the test. Its environment names the models that were recorded.
//
// With LUZHENG_RECORD_FROM set to a base URL on this machine, it passes new requests there, for the models that
// LUZHENG_MODEL and its kin name, and rewrites the file with the exchanges that the test used. So each test has
// a file of its own.
func Recorded(t testing.TB, path string) *Endpoint {
	t.Helper()
	source := os.Getenv("LUZHENG_RECORD_FROM")
	if source != "" && !(model.Endpoint{BaseURL: source}).Local() {
		t.Fatal("LUZHENG_RECORD_FROM is not an address on this machine")
	}
	var before recording
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &before)
	}
	if err != nil && source == "" {
		t.Fatalf("%v; docs/development.md says how to record it", err)
	}

	var mu sync.Mutex
	now := recording{Models: before.Models}
	e := start(t, func(w http.ResponseWriter, r *http.Request, request Request) {
		mu.Lock()
		defer mu.Unlock()
		found, again := now.find(request)
		if !again {
			var known bool
			if found, known = before.find(request); !known && source == "" {
				t.Errorf("%s does not have this request; docs/development.md says how to record it again:\n%s", path, request.Body)
				Reply{Status: http.StatusGone}.write(w, r, request)
				return
			} else if !known {
				found = forward(t, r, source, request)
			}
			now.Exchanges = append(now.Exchanges, found)
		}
		w.Header().Set("Content-Type", found.ContentType)
		w.WriteHeader(found.Status)
		_, _ = io.WriteString(w, strings.Join(found.Response, "\n\n"))
	})
	if source != "" {
		now.Models = map[string]string{}
		for _, name := range []string{"LUZHENG_MODEL", "LUZHENG_VISION_MODEL", "LUZHENG_EMBEDDING_MODEL"} {
			now.Models[name] = os.Getenv(name)
		}
		t.Cleanup(func() {
			mu.Lock()
			defer mu.Unlock()
			if err := now.save(path); err != nil {
				t.Error(err)
			}
		})
	}
	for name, value := range now.Models {
		e.With(name, value)
	}
	return e
}

func (r recording) find(request Request) (exchange, bool) {
	at := slices.IndexFunc(r.Exchanges, func(e exchange) bool {
		return e.Path == request.Path && compact(e.Request) == compact([]byte(request.Body))
	})
	if at < 0 {
		return exchange{}, false
	}
	return r.Exchanges[at], true
}

func compact(text []byte) string {
	var out bytes.Buffer
	_ = json.Compact(&out, text) // a request with no body stays empty
	return out.String()
}

func (r recording) save(path string) error {
	text, err := json.MarshalIndent(r, "", " ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o750)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o600)
}

func forward(t testing.TB, r *http.Request, source string, request Request) exchange {
	e := exchange{Path: request.Path, Request: json.RawMessage(request.Body), Status: http.StatusGone}
	out, err := http.NewRequestWithContext(r.Context(), r.Method, strings.TrimRight(source, "/")+request.Path, strings.NewReader(request.Body))
	if err != nil {
		t.Error(err)
		return e
	}
	out.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultTransport.RoundTrip(out)
	if err != nil {
		t.Error(err)
		return e
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Error(err)
		return e
	}
	e.Status, e.ContentType, e.Response = response.StatusCode, response.Header.Get("Content-Type"), strings.Split(string(body), "\n\n")
	return e
}
