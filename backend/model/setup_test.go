package model_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
)

func TestMain(m *testing.M) {
	keyring.MockInit() // tests leave the developer's own keyring alone
	os.Exit(m.Run())
}

type (
	request = modeltest.Request
	reply   = modeltest.Reply
)

var roadSchema = json.RawMessage(`{"type":"object","properties":{"road":{"type":"string"},"lanes":{"type":"integer"}},"required":["road","lanes"],"additionalProperties":false}`)

const roadJSON = `{"road":"G101","lanes":2}`

func always(r reply) func(request) reply { return func(request) reply { return r } }

// inTurn gives the replies one after another, and then keeps giving the last.
func inTurn(replies ...reply) func(request) reply {
	queue := make(chan reply, len(replies))
	for _, r := range replies {
		queue <- r
	}
	return func(request) reply {
		select {
		case r := <-queue:
			return r
		default:
			return replies[len(replies)-1]
		}
	}
}

func clientOn(t testing.TB, getenv func(string) string) *model.Client {
	return clientIn(testbed.New(t), getenv)
}

func clientIn(bed *testbed.Bed, getenv func(string) string) *model.Client {
	return model.NewClient(model.NewSettings(bed.Dir, getenv), privacy.NewVault(bed.Data))
}

// env takes names and values in turn.
func env(pairs ...string) func(string) string {
	return func(name string) string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1]
			}
		}
		return ""
	}
}

// wantError checks an error's id, "" meaning none, and that its sentence is whole and shows no key.
func wantError(t *testing.T, err error, id string) {
	t.Helper()
	if err == nil || id == "" {
		if err != nil || id != "" {
			t.Fatalf("got error %v, want %q", err, id)
		}
		return
	}
	m := message.Explain(err)
	if m.ID != id {
		t.Errorf("got %s (%v), want %s", m.ID, err, id)
	}
	for _, lang := range []message.Lang{message.Chinese, message.English} {
		if text := m.Text(lang); text == m.ID || strings.ContainsAny(text, "{\n") || strings.Contains(text, modeltest.Key[:8]) {
			t.Errorf("the sentence is %q", text)
		}
	}
}
