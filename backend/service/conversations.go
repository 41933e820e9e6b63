package service

import (
	"context"
	"strings"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// Conversations lists the conversations, latest first.
func (s *Service) Conversations(ctx context.Context, _ None) ([]agent.Conversation, error) {
	return s.current().agent.Conversations.List(ctx)
}

// Conversation returns a conversation's answers in order, or the last few before one.
func (s *Service) Conversation(ctx context.Context, r agent.Turns) ([]answer.Answer, error) {
	return s.current().agent.Conversations.Answers(ctx, r)
}

// SearchConversationsRequest is words with spaces between.
type SearchConversationsRequest struct {
	Text string `json:"text"`
}

// FoundTurns are the latest turns that have every word. More is true if there are earlier ones.
type FoundTurns struct {
	Turns []agent.FoundTurn `json:"turns"`
	// Words are those that were looked for, with personal values as tokens.
	Words []string `json:"words"`
	More  bool     `json:"more,omitempty"`
}

const mostTurnsFound, mostSearchWords = 50, 20

// SearchConversations looks in questions, answers and titles. A name or a plate finds its token.
func (s *Service) SearchConversations(ctx context.Context, r SearchConversationsRequest) (FoundTurns, error) {
	d := s.current()
	text, err := d.agent.Mask(ctx, r.Text)
	if err != nil {
		return FoundTurns{}, err
	}
	words := strings.Fields(text)
	if len(words) > mostSearchWords {
		return FoundTurns{}, message.Fail("service.many_words", mostSearchWords)
	}
	turns, err := d.agent.Conversations.Search(ctx, words, mostTurnsFound+1)
	return FoundTurns{Turns: turns[:min(len(turns), mostTurnsFound)], Words: words, More: len(turns) > mostTurnsFound}, err
}

// RenameConversationRequest gives a conversation another title.
type RenameConversationRequest struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// RenameConversation gives a conversation another title.
func (s *Service) RenameConversation(ctx context.Context, r RenameConversationRequest) (None, error) {
	if r.Title = strings.TrimSpace(r.Title); r.Title == "" {
		return None{}, message.Fail("service.no_title")
	}
	return None{}, s.current().agent.Conversations.Rename(ctx, r.Name, r.Title)
}

// ConversationRequest names a conversation.
type ConversationRequest struct {
	Name string `json:"name"`
}

// DeleteConversation removes a conversation. Its traces stay.
func (s *Service) DeleteConversation(ctx context.Context, r ConversationRequest) (None, error) {
	return None{}, s.current().agent.Conversations.Delete(ctx, r.Name)
}
