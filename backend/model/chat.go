package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/sashabaranov/go-openai"

	"luzheng/backend/message"
)

const defaultMaxTokens = 1024

// chat sends a request whose text and pictures are fit to leave the machine.
func (l *link) chat(ctx context.Context, r Request) (Reply, error) {
	r.MaxTokens = cmp.Or(r.MaxTokens, defaultMaxTokens)
	if r.Schema != nil {
		return l.chatInJSON(ctx, r)
	}
	reply, err := l.turn(ctx, r, nil)
	if err == nil && reply.Text == "" {
		return Reply{}, message.Fail("model.empty", l.Model)
	}
	return reply, err
}

// turn gets one reply. It asks in ever plainer dialects until the server accepts one, and remembers that one.
func (l *link) turn(ctx context.Context, r Request, later []openai.ChatCompletionMessage) (Reply, error) {
	d := l.memory.dialect(l.Endpoint)
	for {
		var reply Reply
		filter := &thinkingFilter{onText: r.OnText, onRetract: r.OnRetract, hold: d.thinksUntagged}
		request, fields := d.request(l.Model, r, later)
		err := l.do(ctx, call{fields: fields, silence: l.silence, whenBusy: waiting, send: func(ctx context.Context, api *openai.Client, heard func()) error {
			stream, err := api.CreateChatCompletionStream(ctx, request)
			if err != nil {
				return err
			}
			defer stream.Close()
			reply, err = l.read(stream, filter, heard)
			return err
		}})
		if err == nil {
			d.thinksUntagged = d.thinksUntagged || filter.untagged
			l.memory.learn(l.Endpoint, d)
			return reply, nil
		}
		if f, ok := errors.AsType[*fault](err); !ok || !f.malformed() || f.tooLong() || !d.stepDown(f.reason, r.Schema != nil) {
			return Reply{}, err
		}
	}
}

// chunk is an event of a stream, or a whole reply. go-openai's own type drops `reasoning`, which shows that a model is at work.
type chunk struct {
	Choices []struct {
		Delta, Message words
		FinishReason   string `json:"finish_reason"`
	}
	Usage *openai.Usage
	Error *openai.APIError
}

type words struct {
	Content, Reasoning string
	ReasoningContent   string `json:"reasoning_content"`
}

func (l *link) read(stream *openai.ChatCompletionStream, filter *thinkingFilter, heard func()) (Reply, error) {
	reply := Reply{Model: l.Model}
	finish, chunks := "", 0
	for ; ; chunks++ {
		c, err := nextChunk(stream)
		if err != nil {
			// Only the token counts follow the reason for finishing, and a reply is whole without them.
			if finish != "" || errors.Is(err, io.EOF) {
				break
			}
			return Reply{}, err
		}
		if c.Usage != nil {
			reply.PromptTokens, reply.CompletionTokens = c.Usage.PromptTokens, c.Usage.CompletionTokens
		}
		for _, choice := range c.Choices {
			w := cmp.Or(choice.Delta, choice.Message)
			if w != (words{}) {
				heard()
			}
			if w.Reasoning != "" || w.ReasoningContent != "" {
				filter.hold = false // the server has set the thinking apart
			}
			filter.write(w.Content)
			finish = cmp.Or(choice.FinishReason, finish)
		}
	}
	switch {
	case chunks == 0:
		return Reply{}, message.Fail("model.garbled", l.Host())
	case finish == "length":
		return Reply{}, message.Fail("model.length", l.Model)
	case finish == "content_filter":
		return Reply{}, message.Fail("model.filtered", l.Host())
	case finish != "stop" && finish != "eos" || filter.inside:
		return Reply{}, message.Fail("model.cut", l.Host(), "")
	}
	reply.Text = filter.finish()
	return reply, nil
}

func nextChunk(stream *openai.ChatCompletionStream) (c chunk, err error) {
	raw, err := stream.RecvRaw()
	if err == nil {
		err = json.Unmarshal(raw, &c)
	}
	if c.Error != nil {
		return c, c.Error
	}
	return c, err
}
