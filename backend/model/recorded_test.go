package model_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
)

func TestRealChat(t *testing.T) {
	client := clientOn(t, modeltest.Recorded(t, "testdata/llamacpp-chat.json").Env())
	var pieces []string
	got, err := client.Ask(t.Context(), model.Request{User: "Count from one to five, in words.", OnText: func(piece string) { pieces = append(pieces, piece) }})
	wantError(t, err, "")
	if !strings.Contains(strings.ToLower(got.Text), "three") || len(pieces) < 2 || strings.Join(pieces, "") != got.Text || got.PromptTokens == 0 || got.CompletionTokens == 0 {
		t.Errorf("got %+v in %q", got, pieces)
	}

	got, err = client.Ask(t.Context(), model.Request{User: "Road G101 has 4 lanes. Give this as JSON.", Schema: roadSchema})
	wantError(t, err, "")
	var road struct{ Lanes int }
	if err := json.Unmarshal([]byte(got.Text), &road); err != nil || road.Lanes != 4 {
		t.Errorf("got %s", got.Text)
	}

	_, err = client.Ask(t.Context(), model.Request{User: "Describe a highway.", MaxTokens: 3})
	wantError(t, err, "model.length")
	_, err = client.Ask(t.Context(), model.Request{User: strings.Repeat("1", 4200)})
	wantError(t, err, "model.too_long")
}

func TestRealEmbeddingOfALongText(t *testing.T) {
	client := clientOn(t, modeltest.Recorded(t, "testdata/llamacpp-embedding.json").Env())
	vectors, err := client.Embed(t.Context(), []string{strings.Repeat("不得擅自占用、挖掘公路。", 70), "超限"})
	wantError(t, err, "")
	if len(vectors) != 2 || len(vectors[0]) != 384 {
		t.Errorf("got %d vectors", len(vectors))
	}
}

func TestRealTrials(t *testing.T) {
	server := modeltest.Recorded(t, "testdata/llamacpp-trials.json")
	settings := model.NewSettings(t.TempDir(), server.Env())
	chat, err := settings.Endpoint(model.Chat)
	testbed.Must(t, err)
	embedding, err := settings.Endpoint(model.Embedding)
	testbed.Must(t, err)
	for _, c := range []struct {
		role     model.Role
		endpoint model.Endpoint
		want     []string
	}{
		{model.Chat, chat, []string{"model.chat_works", "model.streaming_works", "model.by_json_schema"}},
		{model.Embedding, embedding, []string{"model.embedding_works"}},
		{model.Vision, chat, []string{"model.refused", "model.by_json_schema"}},
		{model.Embedding, chat, []string{"model.refused"}},
		{model.Embedding, model.Endpoint{BaseURL: server.URL, Model: "retired"}, []string{"model.refused"}},
	} {
		trials, err := settings.Try(t.Context(), c.role, c.endpoint, "")
		testbed.Must(t, err)
		if !slices.EqualFunc(trials, c.want, func(trial model.Trial, id string) bool { return trial.Outcome.ID == id }) {
			t.Errorf("%s as %s: %+v", c.endpoint.Model, c.role, trials)
		}
	}
}
