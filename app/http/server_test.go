package http

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/service"
)

// client calls a real server on an empty workspace.
type client struct {
	t          *testing.T
	url, token string
	// stop returns when Serve has.
	stop func()
}

func start(t *testing.T) client {
	t.Helper()
	dir := t.TempDir()
	svc, err := service.Open(t.Context(), service.Config{Dir: filepath.Join(dir, "own"), SampleDir: filepath.Join(dir, "sample")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = svc.Close() })
	return serve(t, svc)
}

func serve(t *testing.T, svc *service.Service) client {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	ready, ended := make(chan client), make(chan error)
	go func() {
		ended <- Serve(ctx, svc, "127.0.0.1:0", func(url, token string) { ready <- client{t: t, url: url, token: token} })
	}()
	select {
	case err := <-ended:
		cancel()
		t.Fatal(err)
		return client{}
	case c := <-ready:
		c.stop = sync.OnceFunc(func() {
			http.DefaultClient.CloseIdleConnections()
			cancel()
			if err := <-ended; err != nil {
				t.Error(err)
			}
		})
		t.Cleanup(c.stop)
		return c
	}
}

// request makes one such as "GET /health", with the token.
func (c client) request(route, body string) *http.Request {
	method, path, _ := strings.Cut(route, " ")
	r, err := http.NewRequest(method, c.url+path, strings.NewReader(body))
	if err != nil {
		c.t.Fatal(err)
	}
	r.Header.Set("Authorization", "Bearer "+c.token)
	return r
}

type response struct {
	status int
	header http.Header
	body   string
}

func (c client) send(r *http.Request) response {
	c.t.Helper()
	got, err := http.DefaultClient.Do(r)
	if err != nil {
		c.t.Fatal(err)
	}
	defer got.Body.Close()
	body, err := io.ReadAll(got.Body)
	if err != nil {
		c.t.Fatal(err)
	}
	return response{got.StatusCode, got.Header, string(body)}
}

// fetch returns the reply to a request that must succeed.
func fetch[T any](c client, route, body string) (value T) {
	c.t.Helper()
	got := c.send(c.request(route, body))
	if err := json.Unmarshal([]byte(got.body), &value); err != nil || got.status != http.StatusOK {
		c.t.Fatalf("%s: %d %s (%v)", route, got.status, got.body, err)
	}
	return value
}

func TestRequests(t *testing.T) {
	c := start(t)
	for _, s := range []struct {
		name, route, body, header string
		status                    int
		want                      string
	}{
		{name: "health", route: "GET /health", status: 200, want: `"ok"`},
		{name: "tools", route: "GET /tools", status: 200, want: `"name"`},
		{name: "a method with no input", route: "POST /api/workspace", status: 200, want: `"today"`},
		{name: "the page needs no token", route: "GET /", header: "Authorization: ", status: 200, want: "路证"},
		{name: "localhost", route: "GET /health", header: "Host: localhost:1", status: 200},
		{name: "its own page", route: "POST /api/workspace", header: "Origin: " + c.url, status: 200},

		{name: "no token", route: "GET /traces", header: "Authorization: ", status: 401, want: "访问令牌"},
		{name: "an empty token", route: "POST /uploads?name=a.csv", header: "Authorization: Bearer ", status: 401},
		{name: "part of the token", route: "POST /api/datasets", header: "Authorization: Bearer " + c.token[1:], status: 401},
		{name: "another host", route: "GET /", header: "Host: site.invalid", status: 403, want: "http.host"},
		{name: "a host that only looks local", route: "GET /health", header: "Host: 127.0.0.1.site.invalid", status: 403},
		{name: "another site", route: "POST /agent/query", header: "Origin: http://site.invalid", status: 403, want: "http.origin"},
		{name: "another local port", route: "POST /agent/query", header: "Origin: http://127.0.0.1:1", status: 403},
		{name: "a sandboxed page", route: "POST /agent/query", header: "Origin: null", status: 403},

		{name: "no such route", route: "GET /agent/query", status: 404, want: "http.no_route"},
		{name: "no such method", route: "POST /api/close", status: 404, want: "service.no_method"},
		{name: "no such trace", route: "GET /traces/none", status: 404, want: `"failed"`},
		{name: "not JSON", route: "POST /agent/query", body: "多少案件", status: 400, want: "service.bad_input"},
		{name: "a bad limit", route: "GET /traces?limit=-1", status: 400, want: "http.limit"},
		{name: "a huge body", route: "POST /agent/query", body: strings.Repeat(" ", maxBody+1), status: 413},
		{name: "an upload with no name", route: "POST /uploads", status: 400, want: "http.file_name"},
		{name: "an upload named as a path", route: "POST /uploads?name=../a.csv", status: 400, want: "http.file_name"},
		{name: "an upload named as the parent", route: "POST /uploads?name=..", status: 400, want: "http.file_name"},
		{name: "an upload that climbs out of its folder", route: "POST /uploads?name=a/../../b.md", status: 400, want: "http.file_name"},
		{name: "an upload into a folder that is not one", route: "POST /uploads?name=a/b.md&into=" + url.QueryEscape(filepath.Join(t.TempDir(), "a")), status: 400, want: "http.no_upload"},
		{name: "a missing file", route: "POST /api/import", body: `{"paths":["none.csv"]}`, status: 422, want: "none.csv"},

		{name: "English by choice", route: "POST /api/x", header: "Accept-Language: en", status: 404, want: "no method"},
		{name: "a browser's default", route: "POST /api/x", header: "Accept-Language: en-US,en;q=0.9", status: 404, want: "没有"},
	} {
		t.Run(s.name, func(t *testing.T) {
			r := c.request(s.route, s.body)
			if name, value, _ := strings.Cut(s.header, ": "); name == "Host" {
				r.Host = value
			} else if name != "" {
				r.Header.Set(name, value)
			}
			if got := c.send(r); got.status != s.status || !strings.Contains(got.body, s.want) {
				t.Errorf("got %d %s, want %d with %s", got.status, got.body, s.status, s.want)
			}
		})
	}
}

func TestThePageIsConfinedAndHoldsNoToken(t *testing.T) {
	c := start(t)
	page := c.send(c.request("GET /", ""))
	if policy := page.header.Get("Content-Security-Policy"); !strings.Contains(policy, "script-src 'self';") {
		t.Errorf("the policy is %q", policy)
	}
	if strings.Contains(page.body, c.token) {
		t.Error("the page gives the token away")
	}
}

func TestAnAnswerHasItsTrace(t *testing.T) {
	c := start(t)
	id := fetch[answer.Answer](c, "POST /agent/query", `{"query":"你好"}`).TraceID
	for _, route := range []string{"GET /traces?limit=1", "GET /traces/" + id} {
		if got := fetch[json.RawMessage](c, route, ""); id == "" || !strings.Contains(string(got), id) {
			t.Errorf("%s does not have the trace %q: %s", route, id, got)
		}
	}
}

func TestAPanicFailsOneCall(t *testing.T) {
	c := serve(t, nil) // any use of this service panics
	if got := c.send(c.request("POST /api/datasets", "")); got.status != 500 || !strings.Contains(got.body, "common.unexpected") {
		t.Errorf("got %d %s", got.status, got.body)
	}
	fetch[json.RawMessage](c, "GET /health", "")
}

func TestAddresses(t *testing.T) {
	taken := strings.TrimPrefix(start(t).url, "http://")
	for addr, code := range map[string]string{
		":0": "http.address", "0.0.0.0:0": "http.address", "[::]:0": "http.address", "127.0.0.1": "http.address",
		taken: "http.listen",
	} {
		ctx, cancel := context.WithCancel(t.Context())
		if err := Serve(ctx, nil, addr, func(string, string) { cancel() }); err == nil || message.Explain(err).ID != code {
			t.Errorf("%s: got %v, want %s", addr, err, code)
		}
		cancel()
	}
}
