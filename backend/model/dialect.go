package model

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// format is a way to ask for JSON.
type format = openai.ChatCompletionResponseFormatType

const (
	bySchema = openai.ChatCompletionResponseFormatTypeJSONSchema
	byObject = openai.ChatCompletionResponseFormatTypeJSONObject
	byPrompt = openai.ChatCompletionResponseFormatTypeText
)

// dialect is the form of request that a model's server accepts.
type dialect struct {
	format format
	// fields are the request's optional fields.
	fields map[string]any
	// limitField names the limit on a reply's length. OpenAI's newer models have renamed it.
	limitField string
	// thinksUntagged is true of a model whose thinking has a closing tag only.
	thinksUntagged bool
}

func firstDialect(e Endpoint) dialect {
	preset := e.Provider()
	fields := map[string]any{"temperature": 0, "stream_options": openai.StreamOptions{IncludeUsage: true}}
	maps.Copy(fields, preset.Fields)
	return dialect{format: preset.JSON, fields: fields, limitField: "max_tokens", thinksUntagged: mentions(e.Model, providers().Thinkers)}
}

// stepDown gives up whatever a server's objection points to, and reports whether anything was left to give up.
func (d *dialect) stepDown(objection string, wantsJSON bool) bool {
	if d.limitField == "max_tokens" && strings.Contains(objection, "max_completion_tokens") {
		d.limitField = "max_completion_tokens"
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(d.fields)) {
		if strings.Contains(objection, name) {
			delete(d.fields, name)
			return true
		}
	}
	switch {
	case wantsJSON && d.format == bySchema:
		d.format = byObject
	case wantsJSON && d.format == byObject:
		d.format = byPrompt
	case len(d.fields) > 0:
		clear(d.fields)
	default:
		return false
	}
	return true
}

// request puts a conversation into this dialect. The fields are those that go-openai cannot send.
func (d *dialect) request(model string, r Request, later []openai.ChatCompletionMessage) (request openai.ChatCompletionRequest, fields map[string]any) {
	request.Model = model
	system := r.System
	if r.Schema != nil {
		if d.format != byPrompt {
			request.ResponseFormat = &openai.ChatCompletionResponseFormat{Type: d.format}
		}
		if d.format == bySchema {
			request.ResponseFormat.JSONSchema = &openai.ChatCompletionResponseFormatJSONSchema{Name: "reply", Schema: r.Schema}
		} else {
			system = strings.TrimSpace(system + "\n\n" + schemaPrompt(r.Schema))
		}
	}
	if system != "" {
		request.Messages = append(request.Messages, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem, Content: system})
	}
	request.Messages = append(append(request.Messages, userMessage(r)), later...)
	fields = maps.Clone(d.fields)
	fields[d.limitField] = r.MaxTokens
	return request, fields
}

// schemaPrompt says "json", without which DashScope and DeepSeek refuse to reply in it.
func schemaPrompt(schema json.RawMessage) string {
	return providers().Prompts.Schema + "\n" + string(schema)
}

func userMessage(r Request) openai.ChatCompletionMessage {
	m := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser}
	if len(r.Pictures) == 0 {
		m.Content = r.User
		return m
	}
	for _, picture := range r.Pictures {
		// SiliconFlow takes the default detail for the lowest.
		image := &openai.ChatMessageImageURL{URL: dataURL(picture), Detail: openai.ImageURLDetailHigh}
		m.MultiContent = append(m.MultiContent, openai.ChatMessagePart{Type: openai.ChatMessagePartTypeImageURL, ImageURL: image})
	}
	if r.User != "" {
		m.MultiContent = append(m.MultiContent, openai.ChatMessagePart{Type: openai.ChatMessagePartTypeText, Text: r.User})
	}
	return m
}

func dataURL(jpeg []byte) string {
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg)
}
