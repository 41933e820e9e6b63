package model_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
)

func TestFailingModels(t *testing.T) {
	for name, c := range map[string]struct {
		reply    reply
		want     string
		requests int
		// rests is true if the next call is not even sent.
		rests bool
	}{
		"hangs":                  {reply{Hang: true}, "model.silent", 1, true},
		"hangs halfway":          {reply{Text: "根据公路法", Hang: true}, "model.silent", 1, true},
		"never finishes":         {reply{Text: strings.Repeat("又", 3000), Pause: 10 * time.Millisecond}, "model.too_slow", 1, true},
		"cuts its stream":        {reply{Text: "可以处三万", Cut: true}, "model.cut", 1, false},
		"aborts":                 {reply{Text: "可以处三万", Finish: "abort"}, "model.cut", 1, false},
		"never stops thinking":   {reply{Text: "<think>嗯"}, "model.cut", 1, false},
		"runs out of tokens":     {reply{Text: "可以处三万", Finish: "length"}, "model.length", 1, false},
		"is filtered":            {reply{Finish: "content_filter"}, "model.filtered", 1, false},
		"only thinks":            {reply{Thinking: "嗯"}, "model.empty", 1, false},
		"401 that shows the key": {reply{Status: 401, Text: "Incorrect key " + modeltest.Key}, "model.wrong_key", 1, false},
		"402":                    {reply{Status: 402, Text: "No balance on\n" + modeltest.Key[:9] + "****"}, "model.forbidden", 1, false},
		"404":                    {reply{Status: 404}, "model.not_found", 1, false},
		"400":                    {reply{Status: 400, Text: "no"}, "model.refused", 2, false},
		"400 for the length":     {reply{Status: 400, Text: "exceeds the available context size"}, "model.too_long", 1, false},
		"429":                    {reply{Status: 429, RetryAfter: "0"}, "model.busy", 4, true},
		"429 for a minute":       {reply{Status: 429, RetryAfter: "60"}, "model.busy", 1, true},
		"429 until a date":       {reply{Status: 429, RetryAfter: time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)}, "model.busy", 1, true},
		"500":                    {reply{Status: 500}, "model.failing", 4, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := modeltest.Server(t, always(c.reply))
			if c.reply.Hang || c.reply.Pause > 0 {
				server.With("LUZHENG_MODEL_TIMEOUT", "1")
			}
			client := clientOn(t, server.Env())
			got, err := client.Ask(t.Context(), model.Request{User: "问"})
			wantError(t, err, c.want)
			if got != (model.Reply{}) || len(server.Requests()) != c.requests {
				t.Errorf("got %+v after %d requests", got, len(server.Requests()))
			}
			_, err = client.Ask(t.Context(), model.Request{User: "再问"})
			if rested := len(server.Requests()) == c.requests; rested != c.rests || rested != (message.Explain(err).ID == "model.resting") {
				t.Errorf("the next call gave %v, after %d requests in all", err, len(server.Requests()))
			}
		})
	}
}

func TestModelsThatGetThere(t *testing.T) {
	for name, replies := range map[string][]reply{
		"busy, then failing, then well":        {{Status: 429, RetryAfter: "0"}, {Status: 503, RetryAfter: "0"}, {Text: "好"}},
		"reasons for longer than it is silent": {{Reasoning: strings.Repeat("想", 150), Text: "好", Pause: 45 * time.Millisecond}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := modeltest.Server(t, inTurn(replies...)).With("LUZHENG_MODEL_TIMEOUT", "2")
			got, err := clientOn(t, server.Env()).Ask(t.Context(), model.Request{User: "问"})
			if err != nil || got.Text != "好" {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestStoppingIsNoFailureOfTheModel(t *testing.T) {
	client := clientOn(t, modeltest.Server(t, inTurn(reply{Text: "第一句。", Hang: true}, reply{Text: "好"})).Env())
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := client.Ask(ctx, model.Request{User: "问", OnText: func(string) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	_, err := client.Ask(t.Context(), model.Request{User: "问"})
	wantError(t, err, "")
}

func TestOddServers(t *testing.T) {
	elsewhere := modeltest.Server(t, always(reply{Text: "好"}))
	body := func(status int, kind, text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", kind)
			w.WriteHeader(status)
			fmt.Fprint(w, text)
		}
	}
	const events, whole = "text/event-stream", `{"choices": [{"message": {"content": "好"},` + "\n" + `"finish_reason": "stop"}]}`
	for name, c := range map[string]struct {
		handler    http.HandlerFunc
		want, says string
	}{
		"does not stream":     {body(200, "application/json", whole), "", ""},
		"a web page":          {body(200, "text/html", "<html>\n登录</html>\n"), "model.garbled", ""},
		"an error page":       {body(403, "text/html", "<script>alert(1)</script>"), "model.forbidden", ""},
		"an error as a word":  {body(404, "application/json", `{"error":"no <b>m</b>"}`), "model.not_found", `no \<b\>m\</b\>`},
		"an error at the top": {body(400, "application/json", `{"message":"Model does not exist"}`), "model.refused", "Model does not exist"},
		"an error in a stream": {
			body(200, events, `data: {"choices":[{"delta":{"content":"好"}}]}`+"\n\n"+`data: {"error":{"message":"out of memory `+modeltest.Key+`"}}`+"\n\n"),
			"model.cut", "out of memory",
		},
		"drops the connection": {func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "1000")
			body(200, events, `data: {"choices":[{"delta":{"content":"好"}}]}`+"\n\n")(w, r)
		}, "model.cut", ""},
		"redirects elsewhere": {func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.URL+"/chat/completions", http.StatusTemporaryRedirect)
		}, "model.redirected", ""},
		"redirects within itself": {func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/moved" {
				http.Redirect(w, r, "/moved", http.StatusTemporaryRedirect)
				return
			}
			body(200, "application/json", whole)(w, r)
		}, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(c.handler)
			defer server.Close()
			client := clientOn(t, env("LUZHENG_BASE_URL", server.URL, "LUZHENG_MODEL", "m", "LUZHENG_API_KEY", modeltest.Key))
			got, err := client.Ask(t.Context(), model.Request{User: "问"})
			wantError(t, err, c.want)
			if err == nil && got.Text != "好" {
				t.Errorf("got %q", got.Text)
			}
			if err != nil {
				if text := message.Explain(err).Markdown(message.Chinese); !strings.Contains(text, c.says) || strings.Contains(text, "script") {
					t.Errorf("the sentence is %q", text)
				}
			}
		})
	}
	if len(elsewhere.Requests()) > 0 {
		t.Error("a redirect to another server was followed")
	}
}

func TestCallsThatCannotBeMade(t *testing.T) {
	untrusted := httptest.NewTLSServer(http.NotFoundHandler())
	defer untrusted.Close()
	closed := httptest.NewServer(http.NotFoundHandler())
	closed.Close()
	for want, settings := range map[string][]string{
		"model.unset":       {"LUZHENG_MODEL", ""},
		"model.bad_address": {"LUZHENG_BASE_URL", strings.Replace(closed.URL, "//", "//me:"+modeltest.Key+"@", 1)},
		"model.bad_key":     {"LUZHENG_API_KEY", modeltest.Key + "（测试）"},
		"model.bad_timeout": {"LUZHENG_MODEL_TIMEOUT", "soon"},
		"model.unreachable": {},
		"model.certificate": {"LUZHENG_BASE_URL", untrusted.URL},
	} {
		client := clientOn(t, env(append(settings, "LUZHENG_BASE_URL", closed.URL, "LUZHENG_MODEL", "m")...))
		_, err := client.Ask(t.Context(), model.Request{User: "问"})
		wantError(t, err, want)
	}
}
