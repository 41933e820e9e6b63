package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/diff"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/timeline"
	"luzheng/backend/trace"
)

// Replay computes a run's answer again from its record. It fails if the record lacks something that today's code reads.
func (s *Service) Replay(ctx context.Context, r TraceRequest) (answer.Answer, error) {
	reply, divergence, err := s.current().replay(ctx, r.ID)
	return reply, cmp.Or(err, divergence.Err())
}

func (d *desk) replay(ctx context.Context, id string) (answer.Answer, *trace.Divergence, error) {
	record, err := d.record(ctx, id)
	if err != nil {
		return answer.Answer{}, nil, err
	}
	return d.agent.Replay(ctx, record)
}

// Replayed is a recomputed answer, and how it compares with the recorded one.
type Replayed struct {
	answer.Answer
	Replay ReplayCheck `json:"replay"`
}

// ReplayCheck says whether a replay kept to its record.
type ReplayCheck struct {
	// Identical is true if it made the same reads and gave the same answer, to the last field.
	Identical bool   `json:"identical"`
	Verdict   string `json:"verdict"`
	// Divergence is the first read that differs, if one does. Diff is set if there is an answer, and it reads differently.
	Divergence *timeline.Parting `json:"divergence,omitempty"`
	Diff       *diff.Diff        `json:"diff,omitempty"`
}

// CheckReplay is Replay, and says where it diverges. If the record lacks a read, the answer is a failed one.
func (s *Service) CheckReplay(ctx context.Context, r TraceRequest) (Replayed, error) {
	d, lang := s.current(), message.LangOf(ctx)
	recorded, err := d.timeline(ctx, r.ID)
	if err != nil {
		return Replayed{}, err
	}
	reply, divergence, err := d.replay(ctx, r.ID)
	if err != nil {
		return Replayed{}, err
	}
	var check ReplayCheck
	if divergence != nil {
		check.Divergence = new(timeline.Explain(divergence, lang))
		check.Verdict = check.Divergence.Text
	}
	if divergence != nil && divergence.Asked != nil { // what was computed without that read is no answer
		reply = answer.Answer{
			Status: answer.Failed, Question: reply.Question, Lang: lang, Text: message.New("common.text", check.Verdict).Markdown(lang),
			Intents: reply.Intents, Tables: []answer.Table{}, Citations: []answer.Citation{}, TraceID: reply.TraceID, ElapsedMS: reply.ElapsedMS,
		}
		return Replayed{reply, check}, nil
	}
	again, same, err := withAnswer(recorded, reply)
	switch differences := diff.Of(recorded, again, lang); {
	case !differences.Same:
		check.Diff, check.Verdict = &differences, differences.Verdict
	case !same:
		check.Verdict = message.New("trace.details_differ").Text(lang)
	case divergence == nil:
		check.Identical, check.Verdict = true, message.New("trace.identical").Text(lang)
	}
	return Replayed{reply, check}, err
}

// withAnswer returns a run as it would have been stored with another answer, and whether that is the one that it has.
func withAnswer(run timeline.Timeline, reply answer.Answer) (_ timeline.Timeline, same bool, _ error) {
	reply.ElapsedMS, reply.ModelCalls = run.Answer.ElapsedMS, run.Answer.ModelCalls
	if run.Status != trace.Stopped {
		run.Status = string(reply.Status)
	}
	was, err := json.Marshal(run.Answer)
	is, errAgain := json.Marshal(reply)
	run.Answer = answer.Answer{}
	err = errors.Join(err, errAgain, json.Unmarshal(is, &run.Answer))
	return run, bytes.Equal(was, is), err
}

// RerunRequest says what to do differently.
type RerunRequest struct {
	ID string `json:"id"`
	// Skills take the place of all that the run named. Without the field, those stay.
	Skills []string `json:"skills,omitempty"`
	// Model is another chat model at the endpoint that is set. NoModel does without one.
	Model   string `json:"model,omitempty"`
	NoModel bool   `json:"no_model,omitempty"`
}

// Reran is a new run's answer, and how that run differs from the one that it repeats.
type Reran struct {
	answer.Answer
	Diff diff.Diff `json:"diff"`
}

// Rerun asks a run's question again of today's data. It leaves a trace, and nothing in the register, the log or a conversation.
func (s *Service) Rerun(ctx context.Context, r RerunRequest) (Reran, error) {
	d := s.current()
	if err := d.inHistory(ctx, r.ID); err != nil {
		return Reran{}, err
	}
	if r.NoModel {
		ctx = model.WithChat(ctx, "")
	} else if name := strings.TrimSpace(r.Model); name != "" {
		ctx = model.WithChat(ctx, name)
	}
	reply, err := d.agent.Rerun(ctx, r.ID, r.Skills)
	if err != nil {
		return Reran{}, err
	}
	differences, err := d.diff(ctx, DiffRequest{r.ID, reply.TraceID})
	return Reran{reply, differences}, err
}

// DiffRequest names two runs.
type DiffRequest struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

// DiffTraces sets two runs side by side.
func (s *Service) DiffTraces(ctx context.Context, r DiffRequest) (diff.Diff, error) {
	return s.current().diff(ctx, r)
}

func (d *desk) diff(ctx context.Context, r DiffRequest) (diff.Diff, error) {
	before, err := d.timeline(ctx, r.Before)
	if err != nil {
		return diff.Diff{}, err
	}
	after, err := d.timeline(ctx, r.After)
	if err != nil {
		return diff.Diff{}, err
	}
	return diff.Of(before, after, message.LangOf(ctx)), nil
}
