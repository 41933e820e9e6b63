package service

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/skill"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

const defaultTraces = 50

// Tools describes the tools, with their schemas.
func (s *Service) Tools(ctx context.Context, _ None) ([]tool.Spec, error) {
	return s.current().agent.Tools.Specs(message.LangOf(ctx))
}

// SkillInfo is a skill in a list.
type SkillInfo struct {
	Name        string `json:"name"`
	Slot        string `json:"agent"`
	Description string `json:"description"`
	File        string `json:"file"`
	Shipped     bool   `json:"shipped"`
	// Fault is why the file cannot be used.
	Fault string `json:"fault,omitempty"`
}

// Skills lists the shipped skills and the workspace's own.
func (s *Service) Skills(ctx context.Context, _ None) ([]SkillInfo, error) {
	sources, err := skill.ReadSources(s.current().ws.SkillsDir())
	infos := make([]SkillInfo, len(sources))
	for i, file := range sources.Load() {
		infos[i] = SkillInfo{Name: file.Name, Slot: string(file.Slot), Description: file.Description, File: file.Source.File, Shipped: file.Source.Shipped}
		if file.Fault != nil {
			infos[i].Fault = Explain(ctx, file.Fault).Text
		}
	}
	return infos, err
}

// TracesRequest says how many runs to list.
type TracesRequest struct {
	Limit int `json:"limit,omitempty"`
}

// Traces lists the latest runs, newest first.
func (s *Service) Traces(ctx context.Context, r TracesRequest) ([]trace.Summary, error) {
	if r.Limit <= 0 {
		r.Limit = defaultTraces
	}
	return s.current().agent.Traces.List(ctx, r.Limit)
}

// TraceRequest names a run.
type TraceRequest struct {
	ID string `json:"id"`
}

// Trace returns the record of a run.
func (s *Service) Trace(ctx context.Context, r TraceRequest) (trace.Record, error) {
	return s.current().agent.Traces.Load(ctx, r.ID)
}

// Replay computes a run's answer again from its record.
func (s *Service) Replay(ctx context.Context, r TraceRequest) (answer.Answer, error) {
	return s.current().agent.Replay(ctx, r.ID)
}
