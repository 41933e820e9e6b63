package model_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
)

func TestAKeyGoesOnlyToItsAddress(t *testing.T) {
	first, second, bed := modeltest.Server(t, always(reply{Text: "好"})), modeltest.Server(t, always(reply{Text: "好"})), testbed.New(t)
	// The client has settings of its own, as another process would.
	settings, client := model.NewSettings(bed.Dir, env()), clientIn(bed, env("LUZHENG_API_KEY", "sk-of-no-address"))
	for _, step := range []struct {
		server             *modeltest.Endpoint
		suffix, typed, key string
	}{
		{first, "/", " " + modeltest.Key + "\n", modeltest.Key},
		{first, "/chat/completions", "", modeltest.Key},
		{second, "", "", ""},
		{first, "", "", ""},
	} {
		testbed.Must(t, settings.Save(t.Context(), model.Chat, model.Endpoint{BaseURL: step.server.URL + step.suffix, Model: "m"}, step.typed))
		_, err := client.Ask(t.Context(), model.Request{User: "问"})
		wantError(t, err, "")
		requests := step.server.Requests()
		if last := requests[len(requests)-1]; last.Key != step.key || last.Path != "/chat/completions" {
			t.Errorf("%+v: sent %q to %s", step, last.Key, last.Path)
		}
		if file, err := os.ReadFile(filepath.Join(bed.Dir, "models.json")); err != nil || strings.Contains(string(file), modeltest.Key) {
			t.Errorf("the file is %s, %v", file, err)
		}
	}
	if _, err := keyring.Get("luzheng", first.URL); !errors.Is(err, keyring.ErrNotFound) {
		t.Errorf("a key that no role uses is still stored: %v", err)
	}
}

func TestTheEnvironmentWinsRoleByRole(t *testing.T) {
	saved, set, bed := modeltest.Server(t, always(reply{Text: "好"})), modeltest.Server(t, always(reply{Text: "好"})), testbed.New(t)
	for _, role := range []model.Role{model.Chat, model.Embedding} {
		testbed.Must(t, model.NewSettings(bed.Dir, env()).Save(t.Context(), role, model.Endpoint{BaseURL: saved.URL, Model: "saved"}, ""))
	}
	client := clientIn(bed, set.Env())
	_, asked := client.Ask(t.Context(), model.Request{User: "问"})
	_, embedded := client.Embed(t.Context(), []string{"问"})
	testbed.Must(t, errors.Join(asked, embedded))
	if r := set.Requests(); len(r) != 1 || r[0].Model != modeltest.ChatModel || r[0].Key != modeltest.Key {
		t.Errorf("the environment's server got %+v", r)
	}
	if r := saved.Requests(); len(r) != 1 || r[0].Path != "/embeddings" || r[0].Key != "" {
		t.Errorf("the saved server got %+v", r)
	}
	named := clientIn(bed, env("LUZHENG_MODEL", "other", "LUZHENG_VISION_MODEL", "nowhere"))
	if chat, vision := named.Model(model.Chat), named.Model(model.Vision); chat != "other" || vision != "" {
		t.Errorf("with no address in the environment, the models are %q and %q", chat, vision)
	}
}

func TestWithoutAKeyring(t *testing.T) {
	server, bed := modeltest.Server(t, always(reply{Text: "好"})), testbed.New(t)
	settings, client, e := model.NewSettings(bed.Dir, env()), clientIn(bed, env()), model.Endpoint{BaseURL: server.URL, Model: "m"}
	ask := func() error {
		_, err := client.Ask(t.Context(), model.Request{User: "问"})
		return err
	}
	keyring.MockInitWithError(errors.New("no secret service"))
	t.Cleanup(keyring.MockInit)
	wantError(t, settings.Save(t.Context(), model.Chat, e, modeltest.Key), "model.no_keyring")
	wantError(t, ask(), "model.unset")
	wantError(t, settings.Save(t.Context(), model.Chat, e, ""), "")
	wantError(t, ask(), "")

	keyring.MockInit()
	wantError(t, settings.Save(t.Context(), model.Chat, e, modeltest.Key), "")
	keyring.MockInit() // the workspace is copied to another machine
	wantError(t, ask(), "model.key_lost")
}

func TestBadSettingsLoseNothing(t *testing.T) {
	dir := t.TempDir()
	settings, good := model.NewSettings(dir, env()), model.Endpoint{BaseURL: "http://127.0.0.1:1/v1", Model: "m"}
	testbed.Must(t, settings.Save(t.Context(), model.Chat, good, ""))
	for _, address := range []string{"", "127.0.0.1:1", "file:///v1", "http://", "http://127.0.0.1:1/v1?key=" + modeltest.Key} {
		wantError(t, settings.Save(t.Context(), model.Chat, model.Endpoint{BaseURL: address, Model: "m"}, ""), "model.bad_address")
	}
	wantError(t, settings.Save(t.Context(), "audio", good, ""), "model.bad_role")
	if got, err := settings.Endpoint(model.Chat); got != good || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	testbed.Must(t, os.WriteFile(filepath.Join(dir, "models.json"), []byte(`{"chat": `), 0o600))
	wantError(t, settings.Save(t.Context(), model.Vision, good, ""), "model.unreadable")
}

func BenchmarkModel(b *testing.B) {
	bed := testbed.New(b)
	testbed.Must(b, model.NewSettings(bed.Dir, env()).Save(b.Context(), model.Chat, model.Endpoint{BaseURL: "http://127.0.0.1:1/v1", Model: "m"}, ""))
	client := clientIn(bed, env())
	for b.Loop() {
		client.Model(model.Chat)
	}
}
