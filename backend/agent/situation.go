package agent

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/grammar"
	"luzheng/backend/model"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

// situation is all that a run knows before it calls a tool.
type situation struct {
	now     time.Time
	catalog *dataset.Catalog
	// faults say why some attached datasets could not be checked for new rows.
	faults  map[string]string
	grammar *grammar.Grammar
	skills  skill.Library
	focus   focus
	// models is nil unless a chat model is set.
	models *model.Client
}

// observe reads the situation through the trace. It stays the same for the whole run.
func (a *Agent) observe(ctx context.Context, request Request) (situation, error) {
	return a.observeWith(ctx, request, func() (*dataset.Catalog, map[string]string, error) { return a.catalogFor(ctx, request) })
}

func (a *Agent) observeWith(ctx context.Context, request Request, catalog func() (*dataset.Catalog, map[string]string, error)) (s situation, err error) {
	if s.now, err = trace.Read(ctx, "clock", nil, func() (time.Time, error) { return a.now(), nil }); err != nil {
		return s, err
	}
	if s.catalog, s.faults, err = catalog(); err != nil {
		return s, err
	}
	synonyms, err := trace.Read(ctx, "vocabulary", nil, func() ([]grammar.Synonym, error) { return a.Synonyms(ctx) })
	if err != nil {
		return s, err
	}
	if s.skills, err = a.library(ctx); err != nil {
		return s, err
	}
	s.grammar = a.grammarOf(s.catalog, synonyms, s.skills.Peaks(request.Skills))
	chat, err := trace.Read(ctx, "settings", nil, func() (string, error) {
		if name, other := model.ChatOf(ctx); other {
			return name, nil
		}
		return a.models.Model(model.Chat), nil
	})
	if err != nil {
		return s, err
	}
	if chat != "" {
		s.models = a.models
	}
	s.focus, err = trace.Read(ctx, "conversation", nil, func() (focus, error) { return a.Conversations.focus(ctx, request.Conversation) })
	return s, err
}

// Grammar returns the grammar of the data as it is now, for use outside a run.
func (a *Agent) Grammar(ctx context.Context) (*grammar.Grammar, error) {
	catalog, err := a.datasets.Catalog(ctx, a.ws.Data.Read)
	if err != nil {
		return nil, err
	}
	synonyms, err := a.Synonyms(ctx)
	if err != nil {
		return nil, err
	}
	library, err := a.library(ctx)
	return a.grammarOf(catalog, synonyms, library.Peaks(nil)), err
}

// library returns the skills as they are now, with the user's choices among them.
func (a *Agent) library(ctx context.Context) (skill.Library, error) {
	folder := skill.FolderOf(a.ws)
	sources, err := trace.ReadStable(ctx, "skills", func() (skill.Sources, error) {
		if drafts, ok := ctx.Value(draftsKey{}).(skill.Sources); ok {
			return drafts, nil
		}
		return folder.Sources(ctx)
	}, skill.Sources.Hash)
	if err != nil {
		return skill.Library{}, err
	}
	chosen, err := trace.Read(ctx, "skill_choices", nil, func() (map[skill.Slot]string, error) { return folder.Chosen(ctx) })
	return a.libraries.get(sources.Hash(), sources.Load).Preferring(chosen), err
}

type draftsKey struct{}

// Try is Ask as a trial, with these skill files in place of the folder's. They are recorded as the folder's would be.
func (a *Agent) Try(ctx context.Context, request Request, drafts skill.Sources) (answer.Answer, error) {
	request.Trial = true
	return a.Ask(context.WithValue(ctx, draftsKey{}, drafts), request)
}

// grammarOf returns the grammar with the user's own words, and after them those for the peaks.
func (a *Agent) grammarOf(catalog *dataset.Catalog, synonyms []grammar.Synonym, peaks map[string]string) *grammar.Grammar {
	for _, word := range slices.Sorted(maps.Keys(peaks)) {
		synonyms = append(synonyms, grammar.Synonym{Word: word, Meaning: peaks[word]})
	}
	return a.grammars.get(fmt.Sprintf("%p %q", catalog, synonyms), func() *grammar.Grammar { return grammar.New(catalog, synonyms) })
}

// latest remembers the last value made, and what it was made from.
type latest[T any] struct {
	entry atomic.Pointer[keyed[T]]
}

type keyed[T any] struct {
	key   string
	value T
}

func (l *latest[T]) get(key string, build func() T) T {
	entry := l.entry.Load()
	if entry == nil || entry.key != key {
		entry = &keyed[T]{key, build()}
		l.entry.Store(entry)
	}
	return entry.value
}
