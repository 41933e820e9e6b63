// Package model is the one client of chat, vision and embedding models.
package model

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/trace"
)

// CallPrefix starts the name of every model call in a trace.
const CallPrefix = "model."

// Client calls the models that the settings name. All text is masked on its way out, and every picture
// is rotated, reduced and stripped. It is safe for concurrent use.
type Client struct {
	settings *Settings
	vault    *privacy.Vault
}

// NewClient returns a client that masks the personal values of a workspace.
func NewClient(settings *Settings, vault *privacy.Vault) *Client {
	return &Client{settings: settings, vault: vault}
}

// Model returns the name of a role's model, or "" if it has none. It is cheap: every question calls it.
func (c *Client) Model(role Role) string {
	e, _ := c.settings.Endpoint(role) // the Settings page reports a damaged file
	return e.Model
}

// Request is one turn.
type Request struct {
	// Job names the call in the trace, after CallPrefix.
	Job    string `json:"job"`
	System string `json:"system"`
	User   string `json:"user"`
	// Schema, if set, is the JSON Schema that the reply must meet. The reply's Text is then the JSON alone.
	Schema json.RawMessage `json:"schema,omitempty"`
	// MaxTokens is 1,024 unless set.
	MaxTokens int `json:"max_tokens"`
	// Pictures are image files. With any, the request goes to the vision model.
	Pictures [][]byte `json:"-"`
	// Learn stores the personal values in a plain reply before it is masked, as those of a typed duty note are.
	Learn bool `json:"-"`
	// OnText, if set, gets the reply piece by piece, without its thinking. In a replay, or with a Schema, it
	// gets it whole. The call can still fail afterwards. The reply's Text is what counts.
	OnText func(string) `json:"-"`
	// OnRetract, if set, is told that the pieces so far were thinking after all, and that the reply starts now.
	// That happens once with a model whose thinking has a closing tag only; its later replies are held back.
	OnRetract func() `json:"-"`
}

// Reply is a complete reply. One that was cut short is an error.
type Reply struct {
	Text             string `json:"text"`
	Model            string `json:"model"`
	PromptTokens     int    `json:"prompt_tokens"`
	CompletionTokens int    `json:"completion_tokens"`
}

// fingerprint stands for a call's input in a trace. It is taken before masking, because the same
// request is masked differently once more data has been imported, and must still replay.
type fingerprint struct {
	Text     string   `json:"sha256"`
	Pictures []string `json:"pictures,omitempty"`
}

// Exchange is what a trace keeps of an Ask. One that failed has only Sent and the model's name.
type Exchange struct {
	Reply
	Sent Request `json:"sent"`
}

// Ask sends a request, through the run's trace if there is one. Within a run the reply is masked too, for the caller as
// for the record, so that a replay computes from the same words.
func (c *Client) Ask(ctx context.Context, r Request) (Reply, error) {
	input, role := fingerprint{Text: hash(fmt.Appendf(nil, "%q %q %q %d", r.System, r.User, r.Schema, r.MaxTokens))}, Chat
	for _, picture := range r.Pictures {
		input.Pictures, role = append(input.Pictures, hash(picture)), Vision
	}
	replayed := true
	done, err := trace.Read(ctx, CallPrefix+r.Job, input, func() (done Exchange, err error) {
		replayed = false
		l, err := c.link(ctx, role)
		if err != nil {
			return done, err
		}
		if done.Sent, err = c.outgoing(ctx, r); err != nil {
			return done, err
		}
		if trace.InRun(ctx) {
			done.Reply, err = c.chatMasked(ctx, l, done.Sent)
		} else {
			done.Reply, err = l.chat(ctx, done.Sent)
		}
		done.Model = l.Model
		return done, err
	})
	if err != nil {
		return Reply{}, err
	}
	if replayed && r.OnText != nil {
		r.OnText(done.Text)
	}
	return done.Reply, nil
}

// Embed returns a vector for each text. A text that is too long for the model is embedded by its beginning.
// Ten texts or more count as bulk work, which waits out a rate limit.
//
// Traces hold no vectors, so within a run it is called from a tool, whose result is replayed in its place.
func (c *Client) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	done, err := trace.Read(ctx, CallPrefix+"embed", fingerprint{Text: hash(fmt.Appendf(nil, "%q", texts))}, func() (embedded, error) {
		l, err := c.link(ctx, Embedding)
		if err != nil {
			return embedded{}, err
		}
		masked := make([]string, len(texts))
		for i, text := range texts {
			if masked[i], err = c.mask(ctx, text); err != nil {
				return embedded{}, err
			}
		}
		return l.embed(ctx, masked)
	})
	if err == nil && done.vectors == nil {
		return nil, message.Fail("model.no_recorded_vectors")
	}
	return done.vectors, err
}

type chatKey struct{}

// WithChat returns a context whose requests go to another chat model at the same endpoint, or with "" to none.
func WithChat(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, chatKey{}, name)
}

// ChatOf returns the model that WithChat named, and whether it was called.
func ChatOf(ctx context.Context) (name string, other bool) {
	name, other = ctx.Value(chatKey{}).(string)
	return name, other
}

func (c *Client) link(ctx context.Context, role Role) (*link, error) {
	e, err := c.settings.Endpoint(role)
	if err != nil {
		return nil, err
	}
	if name, other := ChatOf(ctx); other && role == Chat {
		e.Model = name
	}
	if e.Model == "" {
		return nil, message.Fail("model.unset", message.New("model.role_"+string(role)))
	}
	return c.settings.connect(ctx, e, "")
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
