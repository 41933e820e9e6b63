package model

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sashabaranov/go-openai"

	"luzheng/backend/message"
)

const (
	// batchSize is DashScope's limit, and the lowest that is known.
	batchSize = 10
	// querySilence is how long a search waits for its query's vector, since it can do without.
	querySilence = 20 * time.Second
	// shortestCut is the length, in characters, below which a text is not cut any further.
	shortestCut = 64
)

// embedded is the outcome of an Embed. Its trace holds no vectors.
type embedded struct {
	Model   string `json:"model"`
	Tokens  int    `json:"tokens"`
	vectors [][]float32
}

// embed returns the vectors of texts that are fit to leave the machine.
func (l *link) embed(ctx context.Context, texts []string) (embedded, error) {
	e := embedded{Model: l.Model}
	c := call{silence: l.silence, whenBusy: pacing}
	if len(texts) == 1 {
		c.silence = min(l.silence, querySilence)
	}
	if len(texts) < batchSize {
		c.whenBusy = waiting
	}
	for batch := range slices.Chunk(texts, batchSize) {
		if err := l.embedBatch(ctx, c, batch, &e); err != nil {
			return embedded{}, err
		}
	}
	return e, nil
}

// embedBatch halves a batch that the server refuses, and shortens a single text that is too long for the model.
func (l *link) embedBatch(ctx context.Context, c call, texts []string, into *embedded) error {
	var response openai.EmbeddingResponse
	c.send = func(ctx context.Context, api *openai.Client, _ func()) (err error) {
		response, err = api.CreateEmbeddings(ctx, openai.EmbeddingRequestStrings{Input: texts, Model: openai.EmbeddingModel(l.Model)})
		return err
	}
	err := l.do(ctx, c)
	if err == nil {
		return l.collect(response, len(texts), into)
	}
	f, ok := errors.AsType[*fault](err)
	if !ok || !f.malformed() && !f.tooLong() {
		return err
	}
	if half := len(texts) / 2; half > 0 {
		if err := l.embedBatch(ctx, c, texts[:half], into); err != nil {
			return err
		}
		return l.embedBatch(ctx, c, texts[half:], into)
	}
	if runes := []rune(texts[0]); f.tooLong() && len(runes) > shortestCut {
		return l.embedBatch(ctx, c, []string{string(runes[:len(runes)*2/3])}, into)
	}
	return err
}

// collect checks that each text got a vector, and that all are of one size.
func (l *link) collect(response openai.EmbeddingResponse, texts int, into *embedded) error {
	if len(response.Data) != texts {
		return message.Fail("model.bad_vectors", l.Model)
	}
	slices.SortStableFunc(response.Data, func(a, b openai.Embedding) int { return cmp.Compare(a.Index, b.Index) })
	for _, item := range response.Data {
		into.vectors = append(into.vectors, item.Embedding)
		if len(item.Embedding) != len(into.vectors[0]) || !slices.ContainsFunc(item.Embedding, func(x float32) bool { return x != 0 }) {
			return message.Fail("model.bad_vectors", l.Model)
		}
	}
	into.Tokens += response.Usage.PromptTokens
	return nil
}
