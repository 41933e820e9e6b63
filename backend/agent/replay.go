package agent

import (
	"context"
	"encoding/json"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/trace"
)

func (a *Agent) load(ctx context.Context, id string) (record trace.Record, request Request, err error) {
	if record, err = a.Traces.Load(ctx, id); err == nil {
		err = json.Unmarshal(record.Request, &request)
	}
	return record, request, err
}

// Replay computes a run's answer again with today's code, from its record alone. The divergence is nil if it made
// exactly the recorded reads.
func (a *Agent) Replay(ctx context.Context, record trace.Record) (answer.Answer, *trace.Divergence, error) {
	started := time.Now()
	var request Request
	if err := json.Unmarshal(record.Request, &request); err != nil {
		return answer.Answer{}, nil, err
	}
	run := trace.Replay(record)
	reply, _ := a.run(run.Start(ctx), request)
	reply.TraceID, reply.ElapsedMS = record.ID, trace.Milliseconds(started)
	return reply, run.Divergence(), nil
}

// Rerun asks a run's question again, of today's data and skill files, as a new run. It keeps the moment, the
// conversation and the incident as they were then, so that the question means the same, and it adds to none of them.
// Nil skills keep the run's own choice. Another chat model, or none, is chosen with model.WithChat.
func (a *Agent) Rerun(ctx context.Context, id string, skills []string) (answer.Answer, error) {
	started := time.Now()
	record, request, err := a.load(ctx, id)
	if err != nil {
		return answer.Answer{}, err
	}
	request.Conversation, request.Trial, request.RerunOf = "", true, id
	if skills != nil {
		request.Skills = skills
	}
	run := trace.Keeping(record, "clock", "conversation", incidentRead)
	if name, _ := model.ChatOf(ctx); name != "" && a.models.Model(model.Chat) == "" {
		return answer.Answer{}, message.Fail("trace.no_endpoint", name)
	}
	return a.record(ctx, run, request, started)
}
