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

// ConversationRequest names a conversation.
type ConversationRequest struct {
	Name string `json:"name"`
}

// Conversation returns a conversation's answers in order.
func (s *Service) Conversation(ctx context.Context, r ConversationRequest) ([]answer.Answer, error) {
	return s.current().agent.Conversations.Answers(ctx, r.Name)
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

// DeleteConversation removes a conversation. Its traces stay.
func (s *Service) DeleteConversation(ctx context.Context, r ConversationRequest) (None, error) {
	return None{}, s.current().agent.Conversations.Delete(ctx, r.Name)
}
