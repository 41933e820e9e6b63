package model

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/sashabaranov/go-openai"

	"luzheng/backend/message"
)

// chatInJSON returns a reply that meets the request's schema, whatever the server claims to enforce.
// The model has one chance to repair it.
func (l *link) chatInJSON(ctx context.Context, r Request) (Reply, error) {
	var schema jsonschema.Schema
	if err := json.Unmarshal(r.Schema, &schema); err != nil {
		return Reply{}, err
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		return Reply{}, err
	}
	onText := r.OnText
	r.OnText = nil
	first, err := l.turn(ctx, r, nil)
	if err != nil {
		return Reply{}, err
	}
	reply := first
	var flaw error
	if reply.Text, flaw = validJSON(first.Text, resolved); flaw != nil {
		if reply, err = l.turn(ctx, r, l.repair(r, first.Text, flaw)); err != nil {
			return Reply{}, err
		}
		if reply.Text, flaw = validJSON(reply.Text, resolved); flaw != nil {
			return Reply{}, message.Fail("model.not_json", l.Model)
		}
		reply.PromptTokens += first.PromptTokens
		reply.CompletionTokens += first.CompletionTokens
	}
	if onText != nil {
		onText(reply.Text)
	}
	return reply, nil
}

// repair continues the conversation after a flawed reply. An empty one, which DeepSeek gives at times, is just asked for again.
func (l *link) repair(r Request, reply string, flaw error) []openai.ChatCompletionMessage {
	if reply == "" {
		return nil
	}
	complaint := providers().Prompts.Repair + " " + flaw.Error()
	if l.memory.dialect(l.Endpoint).format == bySchema {
		complaint += "\n" + schemaPrompt(r.Schema) // the server took the schema, and did not show it to the model
	}
	return []openai.ChatCompletionMessage{{Role: openai.ChatMessageRoleAssistant, Content: reply}, {Role: openai.ChatMessageRoleUser, Content: complaint}}
}

// validJSON returns the JSON value in a reply, which a model that was only prompted may wrap in a fence or a sentence.
func validJSON(reply string, schema *jsonschema.Resolved) (string, error) {
	if !json.Valid([]byte(reply)) {
		first, last := strings.IndexAny(reply, "{["), strings.LastIndexAny(reply, "}]")
		if first < 0 || last < first {
			return "", errors.New("it holds no json")
		}
		reply = reply[first : last+1]
	}
	var value any
	if err := json.Unmarshal([]byte(reply), &value); err != nil {
		return "", err
	}
	return reply, schema.Validate(value)
}
