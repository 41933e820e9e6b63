package service

import (
	"context"
	"encoding/json"

	"luzheng/backend/agent"
	"luzheng/backend/message"
	"luzheng/backend/tool"
)

// Tools describes the tools, with their schemas.
func (s *Service) Tools(ctx context.Context, _ None) ([]tool.Spec, error) {
	return s.current().agent.Tools.Specs(message.LangOf(ctx))
}

// Offers describes what another program's model may use: questions, and the tools that only read.
func (s *Service) Offers(ctx context.Context, _ None) ([]tool.Spec, error) {
	return agent.Offers(message.LangOf(ctx))
}

// OfferRequest is a call of one of the offers.
type OfferRequest struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
}

// UseOffer serves a call with personal values masked both ways. It leaves a trace and, if asked, a conversation's turn.
func (s *Service) UseOffer(ctx context.Context, r OfferRequest) (agent.Served, error) {
	return s.current().agent.Serve(ctx, r.Name, r.Arguments)
}
