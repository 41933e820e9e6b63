package model_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/model/modeltest"
)

func TestEmbedding(t *testing.T) {
	texts := make([]string, 23)
	for i := range texts {
		texts[i] = fmt.Sprint("第", i, "条")
	}
	busy := reply{Status: 429, RetryAfter: "0"}
	for name, c := range map[string]struct {
		texts   []string
		reply   func(request) reply
		batches []int
		want    string
	}{
		"in tens": {texts, always(reply{}), []int{10, 10, 3}, ""},
		"halved on refusal": {texts[:13], func(r request) reply {
			if len(r.Texts) > 5 {
				return reply{Status: 400, Text: "batch size is invalid"}
			}
			return reply{}
		}, []int{10, 5, 5, 3}, ""},
		"bulk work waits out a rate limit": {texts[:11], inTurn(reply{}, busy, busy, busy, busy, busy, reply{}), []int{10, 1, 1, 1, 1, 1, 1}, ""},
		"a query does not":                 {texts[:1], always(busy), []int{1, 1, 1, 1}, "model.busy"},
		"always refused":                   {texts[:4], always(reply{Status: 400}), []int{4, 2, 1}, "model.refused"},
		"a vector missing":                 {texts[:2], always(reply{Vectors: [][]float32{{1}}}), []int{2}, "model.bad_vectors"},
		"a vector of zeros":                {texts[:1], always(reply{Vectors: [][]float32{{0, 0}}}), []int{1}, "model.bad_vectors"},
		"the size changes":                 {texts[:11], inTurn(reply{}, reply{Vectors: [][]float32{{1}}}), []int{10, 1}, "model.bad_vectors"},
	} {
		t.Run(name, func(t *testing.T) {
			server := modeltest.Server(t, c.reply).WithEmbedding()
			vectors, err := clientOn(t, server.Env()).Embed(t.Context(), c.texts)
			wantError(t, err, c.want)
			var batches []int
			for _, r := range server.Requests() {
				batches = append(batches, len(r.Texts))
			}
			if !slices.Equal(batches, c.batches) {
				t.Errorf("batches of %v", batches)
			}
			if err == nil && !slices.EqualFunc(vectors, c.texts, func(v []float32, text string) bool { return slices.Equal(v, modeltest.Vector(text)) }) {
				t.Error("the vectors are not those of the texts, in order")
			}
		})
	}
}

func TestALongTextIsEmbeddedByItsBeginning(t *testing.T) {
	server := modeltest.Server(t, func(r request) reply {
		if slices.ContainsFunc(r.Texts, func(text string) bool { return len([]rune(text)) > 512 }) {
			return reply{Status: 413}
		}
		return reply{}
	}).WithEmbedding()
	vectors, err := clientOn(t, server.Env()).Embed(t.Context(), []string{strings.Repeat("前", 600) + strings.Repeat("后", 300), "短"})
	wantError(t, err, "")
	if !slices.EqualFunc(vectors, [][]float32{modeltest.Vector(strings.Repeat("前", 400)), modeltest.Vector("短")}, slices.Equal) {
		t.Errorf("got %v", vectors)
	}
}
