package eval

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/progress"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

// Bench puts cases, one at a time, to an agent of its own.
type Bench struct {
	// Skills are used in place of those that fill their slots.
	Skills []string
	// Trial keeps the cases out of the workspace's register, journal and album.
	Trial bool

	agent *agent.Agent
	sees  bool
	// fixed is the clock of the case in hand, if it has one.
	fixed time.Time
	asked []string
	// libraries are the skills that runs have read, by hash.
	libraries map[string]skill.Library
}

// NewBench returns a bench on a workspace. The caller closes it.
func NewBench(parts agent.Parts) *Bench {
	b, now := &Bench{sees: parts.Models.Model(model.Vision) != "", libraries: map[string]skill.Library{}}, parts.Now
	parts.Now = func() time.Time { return cmp.Or(b.fixed, now()) }
	b.agent = agent.New(parts)
	return b
}

// Try runs a case and judges it. The record is nil if the trace could not be read back.
func (b *Bench) Try(ctx context.Context, c Case) (Result, *trace.Record) {
	ctx = progress.With(ctx, func(progress.Progress) {}) // a case's own progress is not the run's
	if b.fixed = (time.Time{}); c.Now != "" {
		b.fixed, _ = c.clock() // it was checked when the case was read
	}
	request := agent.Request{Skills: b.Skills, Trial: b.Trial, Dataset: c.Dataset}
	if len(c.Before) > 0 {
		request.Conversation = rand.Text()
	}
	for _, request.Question = range c.Before {
		_, _ = b.ask(ctx, request) // a failure shows in the turn that leans on it
	}
	request.Question, request.Statement, request.Photos = c.Ask, c.SQL, c.Photos
	if len(c.Reports) > 0 || c.Event != "" {
		request.Tidings = &agent.Tidings{Event: c.Event}
		for _, text := range c.Reports {
			request.Tidings.Reports = append(request.Tidings.Reports, incident.Report{Text: text})
		}
	}
	h := hearing{Case: c}
	if !b.sees || c.Seen == nil {
		h.Seen = slices.DeleteFunc([]photo.Verdict{c.Verdict}, func(v photo.Verdict) bool { return v == "" })
	}
	h.reply, h.err = b.ask(ctx, request)
	if record, err := b.agent.Traces.Load(ctx, h.reply.TraceID); err == nil {
		h.record, h.skills = &record, b.skillsOf(record)
	}
	return h.judge(), h.record
}

func (b *Bench) ask(ctx context.Context, request agent.Request) (answer.Answer, error) {
	reply, err := b.agent.Ask(ctx, request)
	if err == nil {
		b.asked = append(b.asked, reply.TraceID)
	}
	return reply, err
}

// skillsOf returns the skills that a run used, with the defaults that they inherit from.
func (b *Bench) skillsOf(record trace.Record) (used []*skill.Skill) {
	var library skill.Library
	for _, call := range record.Calls {
		var chosen struct{ Name string }
		switch {
		case call.Name == "skills" && call.Blob != "":
			if _, loaded := b.libraries[call.Blob]; !loaded {
				var sources skill.Sources
				_ = json.Unmarshal(call.Output, &sources) // the run itself encoded them
				b.libraries[call.Blob] = sources.Load()
			}
			library = b.libraries[call.Blob]
		case call.Name == "skill" && json.Unmarshal(call.Output, &chosen) == nil:
			s := library.Named(chosen.Name)
			used = append(used, s, library.Shipped(library.Default(s.Slot)))
		}
	}
	return used
}

// Close takes the bench's traces and conversations out of the workspace's history.
func (b *Bench) Close(ctx context.Context) error {
	_, err := b.agent.Traces.Delete(context.WithoutCancel(ctx), trace.Selection{IDs: b.asked})
	return err
}
