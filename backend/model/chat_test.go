package model_test

import (
	"slices"
	"strings"
	"testing"

	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
)

func TestThinkingAloud(t *testing.T) {
	const answer = "不得擅自占用公路。"
	for name, c := range map[string]struct {
		model    string
		reply    reply
		retracts int
	}{
		"between tags":                     {"m", reply{Thinking: "让我想想", Text: answer}, 0},
		"in its own field":                 {"deepseek-r1", reply{Reasoning: "让我想想", Text: answer}, 0},
		"closing tag only, known by name":  {"DeepSeek-R1-Distill", reply{Text: "让我想想</think>" + answer}, 0},
		"closing tag only, learned by use": {"m", reply{Text: "让我想想</think>" + answer}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			client := clientOn(t, modeltest.Server(t, always(c.reply)).With("LUZHENG_MODEL", c.model).Env())
			retracts := 0
			for range 2 {
				var pieces []string
				got, err := client.Ask(t.Context(), model.Request{
					User: "问", OnText: func(piece string) { pieces = append(pieces, piece) }, OnRetract: func() { pieces, retracts = nil, retracts+1 },
				})
				wantError(t, err, "")
				if got.Text != answer || strings.Join(pieces, "") != answer || len(pieces) < 2 || got.PromptTokens != 1 || got.Model != c.model {
					t.Errorf("got %+v in pieces %q", got, pieces)
				}
			}
			if retracts != c.retracts {
				t.Errorf("text was taken back %d times", retracts)
			}
		})
	}
}

func TestEachProviderIsAskedInItsOwnWay(t *testing.T) {
	for preset, want := range map[string][]string{
		"dashscope":   {`"enable_thinking":false`, `"json_object"`, "one json value"},
		"siliconflow": {`"enable_thinking":false`, `"json_object"`},
		"deepseek":    {`"thinking":{"type":"disabled"}`, `"json_object"`, "one json value"},
		"ollama":      {`"reasoning_effort":"none"`, `"json_schema"`},
		"llamacpp":    {`"chat_template_kwargs":{"enable_thinking":false}`, string(roadSchema)},
		"openai":      {`"json_schema"`},
	} {
		server, bed := modeltest.Server(t, always(reply{Text: roadJSON})), testbed.New(t)
		settings := model.NewSettings(bed.Dir, env())
		testbed.Must(t, settings.Save(t.Context(), model.Chat, model.Endpoint{Preset: preset, BaseURL: server.URL, Model: "gpt-5"}, ""))
		_, err := model.NewClient(settings, privacy.NewVault(bed.Data)).Ask(t.Context(), model.Request{User: "问", Schema: roadSchema, MaxTokens: 50})
		wantError(t, err, "")
		for _, part := range append(want, `"temperature":0`, `"stream":true`, `"include_usage":true`, `"max_tokens":50`) {
			if body := server.Requests()[0].Body; !strings.Contains(body, part) {
				t.Errorf("%s: no %s in %s", preset, part, body)
			}
		}
	}
}

func TestAnAddressSuggestsItsProvider(t *testing.T) {
	for address, want := range map[string]string{"https://api.deepseek.com": "deepseek", "http://gpu:11434/v1": "ollama", "https://llm.example/v1": "llamacpp"} {
		if got := (model.Endpoint{BaseURL: address}).Provider().ID; got != want {
			t.Errorf("%s is taken for %s", address, got)
		}
	}
}

func TestSteppingDownIsRemembered(t *testing.T) {
	for name, c := range map[string]struct {
		// refuses maps a part of a request to the server's objection.
		refuses map[string]string
		formats []string
	}{
		"no schemas":       {map[string]string{"json_schema": "unavailable"}, []string{"json_schema", "json_object"}},
		"no formats":       {map[string]string{"response_format": "unavailable"}, []string{"json_schema", "json_object", ""}},
		"a named field":    {map[string]string{"chat_template_kwargs": "Unknown parameter: chat_template_kwargs"}, []string{"json_schema", "json_schema"}},
		"an unnamed field": {map[string]string{"stream_options": "bad request"}, []string{"json_schema", "json_object", "", ""}},
		"a reasoning model of OpenAI's": {
			map[string]string{`"max_tokens"`: "Use 'max_completion_tokens' instead.", "temperature": "'temperature' does not support 0"},
			[]string{"json_schema", "json_schema", "json_schema"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			server := modeltest.Server(t, func(r request) reply {
				for part, objection := range c.refuses {
					if strings.Contains(r.Body, part) {
						return reply{Status: 400, Text: objection}
					}
				}
				return reply{Text: roadJSON}
			})
			client := clientOn(t, server.Env())
			for range 2 {
				_, err := client.Ask(t.Context(), model.Request{User: "问", Schema: roadSchema})
				wantError(t, err, "")
			}
			var formats []string
			for _, r := range server.Requests() {
				formats = append(formats, r.Format)
				if string(r.Schema) != string(roadSchema) && !strings.Contains(r.System, string(roadSchema)) {
					t.Errorf("the schema is missing from %s", r.Body)
				}
			}
			if !slices.Equal(formats, append(c.formats, c.formats[len(c.formats)-1])) {
				t.Errorf("asked in %q", formats)
			}
		})
	}
}

func TestJSONIsValidatedAndRepairedOnce(t *testing.T) {
	for name, c := range map[string]struct {
		first, second, want, complaint string
		requests                       int
	}{
		"fenced":          {"好的：\n```json\n" + roadJSON + "\n```", "", "", "", 1},
		"a field missing": {`{"road":"G101"}`, roadJSON, "", "missing", 2},
		"a wrong type":    {`{"road":"G101","lanes":"两"}`, roadJSON, "", "type", 2},
		"empty":           {"", roadJSON, "", "", 2},
		"two answers":     {roadJSON + roadJSON, roadJSON, "", "after top-level value", 2},
		"prose twice":     {"是 G101", "还是 G101", "model.not_json", "no json", 2},
	} {
		t.Run(name, func(t *testing.T) {
			server := modeltest.Server(t, inTurn(reply{Text: c.first}, reply{Text: c.second}))
			shown := ""
			got, err := clientOn(t, server.Env()).Ask(t.Context(), model.Request{User: "问", Schema: roadSchema, OnText: func(piece string) { shown += piece }})
			wantError(t, err, c.want)
			requests := server.Requests()
			if len(requests) != c.requests || !strings.Contains(requests[len(requests)-1].Repair, c.complaint) {
				t.Errorf("requests: %+v", requests)
			}
			if shown != got.Text || err == nil && (got.Text != roadJSON || got.PromptTokens != c.requests) {
				t.Errorf("got %+v, and showed %q", got, shown)
			}
		})
	}
}
