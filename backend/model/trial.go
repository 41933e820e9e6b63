package model

import (
	"bytes"
	"context"
	"encoding/json"
	"image/color"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/disintegration/imaging"
	"github.com/sashabaranov/go-openai"

	"luzheng/backend/message"
	"luzheng/backend/trace"
)

// probe prepares calls to an endpoint that need not be saved. It has no memory of earlier calls, and leaves none.
func (s *Settings) probe(ctx context.Context, e Endpoint, key string) (*link, error) {
	l, err := s.connect(ctx, e, key)
	if err == nil {
		l.memory = &memory{}
	}
	return l, err
}

// Models returns the names of an endpoint's models. An empty key means the one that belongs to its address.
func (s *Settings) Models(ctx context.Context, e Endpoint, key string) ([]string, error) {
	l, err := s.probe(ctx, e, key)
	if err != nil {
		return nil, err
	}
	names := []string{}
	err = l.do(ctx, call{silence: min(l.silence, querySilence), whenBusy: waiting, send: func(ctx context.Context, api *openai.Client, _ func()) error {
		list, err := api.ListModels(ctx)
		for _, m := range list.Models {
			names = append(names, m.ID)
		}
		return err
	}})
	slices.Sort(names)
	return slices.Compact(names), err
}

// Trial is the outcome of testing one capability.
type Trial struct {
	Name, Outcome message.Message
	OK            bool
	ElapsedMS     float64
}

type capability struct {
	name string
	try  func(*link, context.Context) (message.Message, error)
}

var capabilities = map[Role][]capability{
	Chat:      {{"chat", (*link).tryChat}, {"streaming", (*link).tryStreaming}, {"json", (*link).tryJSON}},
	Vision:    {{"vision", (*link).tryVision}, {"json", (*link).tryJSON}},
	Embedding: {{"embedding", (*link).tryEmbedding}},
}

// Try tests each capability that a role needs, with fixed texts and a drawn picture.
func (s *Settings) Try(ctx context.Context, role Role, e Endpoint, key string) (trials []Trial, err error) {
	if !slices.Contains(Roles, role) {
		return nil, message.Fail("model.bad_role", string(role))
	}
	if e.Model = strings.TrimSpace(e.Model); e.Model == "" {
		return nil, message.Fail("model.unnamed")
	}
	l, err := s.probe(ctx, e, key)
	if err != nil {
		return nil, err
	}
	for _, c := range capabilities[role] {
		started := time.Now()
		outcome, err := c.try(l, ctx)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			outcome = message.Explain(err)
		} else {
			s.memory.forgetFailures()
		}
		trials = append(trials, Trial{Name: message.New("model.try_" + c.name), Outcome: outcome, OK: err == nil, ElapsedMS: trace.Milliseconds(started)})
	}
	return trials, nil
}

func (l *link) tryChat(ctx context.Context) (message.Message, error) {
	reply, err := l.chat(ctx, Request{User: providers().Trials.Chat})
	if reply.CompletionTokens == 0 {
		return message.New("model.chat_uncounted"), err
	}
	return message.New("model.chat_works", reply.PromptTokens, reply.CompletionTokens), err
}

func (l *link) tryStreaming(ctx context.Context) (message.Message, error) {
	pieces := 0
	_, err := l.chat(ctx, Request{User: providers().Trials.Chat, OnText: func(string) { pieces++ }})
	if err == nil && pieces < 2 {
		err = message.Fail("model.not_streamed")
	}
	return message.New("model.streaming_works", pieces), err
}

func (l *link) tryJSON(ctx context.Context) (message.Message, error) {
	trials := providers().Trials
	reply, err := l.chat(ctx, Request{User: trials.JSON, Schema: json.RawMessage(trials.Schema)})
	if err == nil && !strings.Contains(reply.Text, trials.Road) {
		err = message.Fail("model.wrong_json")
	}
	return message.New("model.by_" + string(l.memory.dialect(l.Endpoint).format)), err
}

// tryVision needs both colours named, since a server may drop a picture and let the model guess.
func (l *link) tryVision(ctx context.Context) (message.Message, error) {
	const side, radius = 256, 80
	drawing := imaging.New(side, side, color.NRGBA{R: 255, G: 240, A: 255})
	for y := range side {
		for x := range side {
			if math.Hypot(float64(x-side/2), float64(y-side/2)) < radius {
				drawing.Set(x, y, color.NRGBA{R: 120, B: 170, A: 255})
			}
		}
	}
	var file bytes.Buffer
	if err := imaging.Encode(&file, drawing, imaging.JPEG); err != nil {
		return message.Message{}, err
	}
	reply, err := l.chat(ctx, Request{User: providers().Trials.Vision, Pictures: [][]byte{file.Bytes()}})
	for _, names := range providers().Trials.Colours {
		if err == nil && !mentions(reply.Text, names) {
			err = message.Fail("model.blind")
		}
	}
	return message.New("model.vision_works"), err
}

func (l *link) tryEmbedding(ctx context.Context) (message.Message, error) {
	e, err := l.embed(ctx, providers().Trials.Texts)
	if err != nil {
		return message.Message{}, err
	}
	if nearness(e.vectors[0], e.vectors[1]) <= nearness(e.vectors[0], e.vectors[2]) {
		err = message.Fail("model.no_meaning")
	}
	return message.New("model.embedding_works", len(e.vectors[0])), err
}

// nearness is the length of a vector in the direction of another.
func nearness(v, direction []float32) float64 {
	var product, squares float64
	for i, x := range direction {
		product += float64(v[i] * x)
		squares += float64(x * x)
	}
	return product / math.Sqrt(squares)
}
