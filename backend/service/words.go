package service

import (
	"context"

	"luzheng/backend/grammar"
)

// Word is a synonym: in a question, Word stands for Meaning.
type Word grammar.Synonym

// Words lists the user's synonyms.
func (s *Service) Words(ctx context.Context, _ None) ([]Word, error) {
	synonyms, err := s.current().agent.Synonyms(ctx)
	words := make([]Word, len(synonyms))
	for i, synonym := range synonyms {
		words[i] = Word(synonym)
	}
	return words, err
}

// AddWord stores a synonym, or gives it a new meaning.
func (s *Service) AddWord(ctx context.Context, w Word) (None, error) {
	return None{}, s.current().agent.AddSynonym(ctx, grammar.Synonym(w))
}

// RemoveWord forgets a synonym.
func (s *Service) RemoveWord(ctx context.Context, w Word) (None, error) {
	return None{}, s.current().agent.RemoveSynonym(ctx, w.Word)
}
