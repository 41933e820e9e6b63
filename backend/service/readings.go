package service

import (
	"context"
)

// Reading is a question with the way that the user said it is to be read.
type Reading struct {
	Question string `json:"question"`
	// Meaning is the same question in words that need no model.
	Meaning string `json:"meaning"`
	// Corrected is true if the user then changed a part of it.
	Corrected bool `json:"corrected,omitempty"`
}

// ConfirmReading saves how a model read a run's question, so that it needs no model again.
func (s *Service) ConfirmReading(ctx context.Context, r TraceRequest) (None, error) {
	a := s.current().agent
	reading, err := a.ReadingOf(ctx, r.ID)
	if err != nil {
		return None{}, err
	}
	return None{}, a.SaveReading(ctx, reading)
}

// Readings lists the saved readings.
func (s *Service) Readings(ctx context.Context, _ None) ([]Reading, error) {
	saved, err := s.current().agent.Readings(ctx)
	readings := make([]Reading, len(saved))
	for i, r := range saved {
		readings[i] = Reading{Question: r.Question, Meaning: r.Meaning, Corrected: len(r.Corrections) > 0}
	}
	return readings, err
}

// ForgetReading removes a saved reading.
func (s *Service) ForgetReading(ctx context.Context, r Reading) (None, error) {
	return None{}, s.current().agent.ForgetReading(ctx, r.Question)
}
