package service

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
)

func TestSettingAModelOnThePage(t *testing.T) {
	keyring.MockInit()
	r, server := newRig(t), modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{} })
	form := EndpointRequest{Role: model.Chat, Preset: "ollama", BaseURL: server.URL, Model: modeltest.ChatModel, Key: modeltest.Key}
	settings, err := r.SaveEndpoint(t.Context(), form)
	testbed.Must(t, err)
	if chat := settings.Endpoints[0]; chat.Preset != "ollama" || !chat.HasKey || !chat.Local || r.current().models.Model(model.Chat) != form.Model {
		t.Errorf("saved %+v", chat)
	}
	if page, _ := json.Marshal(settings); strings.Contains(string(page), modeltest.Key) || strings.Contains(string(page), `"model.`) || len(settings.Presets) != 6 {
		t.Errorf("the page gets %s", page)
	}

	names, err := r.ListModels(t.Context(), EndpointRequest{Role: model.Vision, BaseURL: server.URL})
	if err != nil || !slices.Equal(names, []string{modeltest.ChatModel, modeltest.EmbeddingModel, modeltest.VisionModel}) || server.Requests()[0].Key != modeltest.Key {
		t.Errorf("listed %q, %v", names, err)
	}
	_, err = r.ListModels(t.Context(), EndpointRequest{Role: model.Chat, BaseURL: server.URL + "/other"})
	if err != nil || server.Requests()[1].Key != "" {
		t.Errorf("another address got the stored key, or %v", err)
	}

	settings, err = r.SaveEndpoint(t.Context(), EndpointRequest{Role: model.Chat})
	if err != nil || settings.Endpoints[0].HasKey || r.current().models.Model(model.Chat) != "" {
		t.Errorf("cleared to %+v, %v", settings.Endpoints, err)
	}
}

func TestThePageSaysWhatLeavesTheMachine(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		role                 model.Role
		address, says, omits string
	}{
		{model.Chat, "http://localhost:11434/v1", "不向本机以外发送", "未加密"},
		{model.Vision, "https://models.example/v1", "人脸、车牌和文字不会被遮盖", "未加密"},
		{model.Embedding, "http://localhost.example/v1", "未加密", "不向本机以外发送"},
	} {
		settings, err := r.SaveEndpoint(t.Context(), EndpointRequest{Role: c.role, BaseURL: c.address, Model: "m"})
		testbed.Must(t, err)
		if text := strings.Join(settings.Endpoints[slices.Index(model.Roles, c.role)].Sends, ""); !strings.Contains(text, c.says) || strings.Contains(text, c.omits) {
			t.Errorf("%s: %s", c.address, text)
		}
	}
}

func TestThePageCannotOverruleTheEnvironment(t *testing.T) {
	server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{} })
	s, err := Open(t.Context(), Config{Dir: t.TempDir(), Getenv: server.Env()})
	testbed.Must(t, err)
	defer s.Close()
	if _, err := s.SaveEndpoint(t.Context(), EndpointRequest{Role: model.Chat}); err == nil || message.Explain(err).ID != "model.from_environment" {
		t.Errorf("got %v", err)
	}
	settings, err := s.ModelSettings(t.Context(), None{})
	if err != nil || !settings.Endpoints[0].FromEnvironment || !settings.Endpoints[0].HasKey || settings.Endpoints[1].FromEnvironment {
		t.Errorf("got %+v, %v", settings.Endpoints, err)
	}
}

func TestEachCapabilityIsTried(t *testing.T) {
	r := newRig(t)
	for name, c := range map[string]struct {
		role  model.Role
		reply modeltest.Reply
		ok    []bool
	}{
		"able":                     {model.Chat, modeltest.Reply{Text: `{"road":"G101"}`}, []bool{true, true, true}},
		"one word, whatever asked": {model.Chat, modeltest.Reply{Text: "好"}, []bool{true, false, false}},
		"a wrong key":              {model.Chat, modeltest.Reply{Status: 401}, []bool{false, false, false}},
		"sees":                     {model.Vision, modeltest.Reply{Text: `Purple on yellow. {"road":"G101"}`}, []bool{true, true}},
		"guesses":                  {model.Vision, modeltest.Reply{Text: "A yellow disc on white."}, []bool{false, false}},
		"knows meaning":            {model.Embedding, modeltest.Reply{Vectors: [][]float32{{1, 0}, {2, 1}, {3, 9}}}, []bool{true}},
		"knows none":               {model.Embedding, modeltest.Reply{Vectors: [][]float32{{1, 2}, {1, 2}, {1, 2}}}, []bool{false}},
	} {
		server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return c.reply })
		got, err := r.TestEndpoint(t.Context(), EndpointRequest{Role: c.role, BaseURL: server.URL, Model: "m"})
		if err != nil || !slices.EqualFunc(got, c.ok, func(c Capability, ok bool) bool { return c.OK == ok && !strings.Contains(c.Name+c.Text, "model.") }) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
		if pictures := len(server.Requests()[0].Pictures); pictures > 0 != (c.role == model.Vision) {
			t.Errorf("%s: %d pictures were sent", name, pictures)
		}
	}
}
