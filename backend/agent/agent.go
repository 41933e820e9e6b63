// Package agent takes a question along its path: mask, judge, understand, plan, execute, compose, record.
package agent

import (
	"cmp"
	"context"
	"database/sql"
	"os/user"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/grammar"
	"luzheng/backend/incident/note"
	"luzheng/backend/incident/register"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/query"
	"luzheng/backend/skill"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
	"luzheng/backend/workspace"
)

// MaxQuestion is the longest question accepted, in characters.
const MaxQuestion = 500

// Agent answers questions on one workspace. It is safe for concurrent use.
type Agent struct {
	Tools         *tool.Registry
	Traces        *trace.Store
	Conversations Conversations

	ws       *workspace.Workspace
	datasets *dataset.Store
	models   *model.Client
	vault    *privacy.Vault
	now      func() time.Time

	grammars  latest[*grammar.Grammar]
	libraries latest[skill.Library]
}

// Parts are what an agent works with.
type Parts struct {
	Workspace *workspace.Workspace
	Datasets  *dataset.Store
	Knowledge *knowledge.Base
	Models    *model.Client
	Now       func() time.Time
}

// New returns the agent of a workspace.
func New(p Parts) *Agent {
	ws := p.Workspace
	return &Agent{
		Tools: tool.NewRegistry(ws, p.Datasets, p.Knowledge, p.Models), Traces: trace.NewStore(ws.Runs), Conversations: Conversations{ws.Runs},
		ws: ws, datasets: p.Datasets, models: p.Models, vault: privacy.NewVault(ws.Data), now: p.Now,
	}
}

// Request is what a run is asked to do. With the run's recorded calls it determines the answer.
type Request struct {
	// Question is the user's words, or a line that describes Query.
	Question string `json:"question,omitempty"`
	// Query, if set, is run in place of reading Question.
	Query *query.Query `json:"query,omitempty"`
	// Reading is set if Query corrects how a model read a question.
	Reading *Reading `json:"reading,omitempty"`
	// Tidings, if set, go to the incident pipeline in place of reading Question.
	Tidings *Tidings `json:"tidings,omitempty"`
	// Photos are the ids of those that come with the question.
	Photos []string `json:"photos,omitempty"`
	// Trial keeps the run out of the register and the journal.
	Trial bool `json:"trial,omitempty"`
	// Outside marks a trial that another program asked for. It is refused whatever needs a photo or would be recorded.
	Outside bool `json:"outside,omitempty"`
	// Call, if set, is a tool to call in place of reading Question.
	Call *ToolCall `json:"call,omitempty"`
	// RerunOf is the run that this one repeats, if any.
	RerunOf string `json:"rerun_of,omitempty"`
	// Statement, if set, is SQL to run.
	Statement    string       `json:"statement,omitempty"`
	Conversation string       `json:"conversation,omitempty"`
	Dataset      string       `json:"dataset,omitempty"`
	Skills       []string     `json:"skills,omitempty"`
	By           string       `json:"by,omitempty"`
	Lang         message.Lang `json:"lang"`
}

// Ask answers a request and records the run, whether it succeeds, fails or is stopped. The error is
// for a request that could not be started, or a run that could not be recorded.
func (a *Agent) Ask(ctx context.Context, request Request) (answer.Answer, error) {
	started := time.Now()
	request, err := a.prepare(ctx, request)
	if err != nil {
		return answer.Answer{}, err
	}
	return a.record(ctx, &trace.Run{}, request, started)
}

func (a *Agent) record(ctx context.Context, run *trace.Run, request Request, started time.Time) (answer.Answer, error) {
	reply, _, err := a.conduct(ctx, run, request, started)
	return reply, err
}

// conduct is record, and also returns what the run leaves.
func (a *Agent) conduct(ctx context.Context, run *trace.Run, request Request, started time.Time) (answer.Answer, legacy, error) {
	summary := trace.NewSummary(request.Question + request.Statement)
	reply, left := a.run(run.Start(ctx), request)
	reply.ModelCalls = run.Count(model.CallPrefix)
	reply.TraceID, reply.ElapsedMS, summary.Status = summary.ID, trace.Milliseconds(started), string(reply.Status)

	ctx, run.Durable = context.WithoutCancel(ctx), left.version != nil
	return reply, left, a.Traces.Save(ctx, summary, run, request, reply, func(tx *sql.Tx, number int64) error {
		if left.version != nil {
			left.version.Answer = reply
			if err := register.Add(ctx, tx, *left.version); err != nil {
				return err
			}
		}
		return addTurn(ctx, tx, request, number, left.focus)
	})
}

// legacy is what a run leaves for later ones.
type legacy struct {
	// focus is nil if what a follow-up would lean on has not changed.
	focus   *focus
	version *register.Version
	called  called
}

// prepare checks a request and turns its personal values into tokens, before anything records it.
func (a *Agent) prepare(ctx context.Context, r Request) (_ Request, err error) {
	r.Lang, r.Question = message.LangOf(ctx), strings.TrimSpace(strings.ToValidUTF8(r.Question, ""))
	r.By = cmp.Or(strings.TrimSpace(r.By), account())
	if r.Photos = distinct(r.Photos); r.Question == "" && len(r.Photos) > 0 {
		r.Question = message.New("request.assess").Text(r.Lang)
	}
	switch {
	case r.Query != nil || r.Call != nil:
	case r.Tidings != nil:
		err = a.maskTidings(ctx, &r)
	case len(r.Statement) > query.MaxStatement:
		err = message.Fail("sql.too_long", query.MaxStatement)
	case r.Statement != "":
		r.Statement, err = a.maskStatement(ctx, r.Statement)
	case r.Question == "":
		err = message.Fail("agent.empty")
	case utf8.RuneCountInString(r.Question) > note.Longest && note.IsReport(r.Question):
		err = message.Fail("agent.too_long", note.Longest)
	case utf8.RuneCountInString(r.Question) > MaxQuestion && !note.IsReport(r.Question):
		err = message.Fail("agent.too_long", MaxQuestion)
	default:
		r.Lang = grammar.LanguageOf(r.Question, r.Lang)
		r.Question, err = a.maskMessage(ctx, r)
	}
	return r, err
}

// account is the name that the system knows the user by.
var account = sync.OnceValue(func() string {
	u, err := user.Current()
	if err != nil {
		return ""
	}
	return cmp.Or(u.Name, u.Username)
})

// run reads nothing but the request and what comes through the trace.
func (a *Agent) run(ctx context.Context, request Request) (answer.Answer, legacy) {
	ctx = message.WithLang(ctx, request.Lang)
	if request.Outside {
		ctx = model.WithoutPictures(ctx)
	}
	only := func(what intent, outcome skill.Outcome) (answer.Answer, legacy) {
		return compose(request, plan{{Intent: what}}, []skill.Outcome{outcome}), legacy{}
	}
	if request.Statement != "" {
		return only(caseQuery, a.runStatement(ctx, request.Statement))
	}
	s, err := a.observe(ctx, request)
	if err != nil {
		return only("", skill.Say(ctx, answer.Failed, message.Explain(err)))
	}
	if request.Call != nil {
		return a.call(ctx, request, s)
	}
	if refusal := s.refusal(request); refusal != nil {
		trace.Note(ctx, "refusal", refusal)
		outcome := skill.Say(ctx, answer.Refused, refusal.Reason)
		outcome.Note(ctx, refusal.Instead)
		return only(unsafeOperation, outcome)
	}
	steps := s.withFreshness(s.orWithheld(request, a.understand(ctx, request, s)))
	trace.Note(ctx, "plan", steps)
	outcomes := execute(ctx, steps, func(ctx context.Context, step step, earlier *skill.Outcome) skill.Outcome {
		return a.perform(ctx, request, s, step, earlier)
	})
	var left legacy
	if at := slices.IndexFunc(steps, func(s step) bool { return s.Slot == skill.Dispatch }); at >= 0 && outcomes[at].Incident != nil {
		if left.version, err = a.enrol(ctx, request, s, steps[at].reported, &outcomes[at]); err != nil {
			return only(incidentResponse, skill.Say(ctx, answer.Failed, message.Explain(err)))
		}
	}
	left.focus = s.withPhotos(focusOf(s.catalog, steps, outcomes), request, steps, outcomes)
	return compose(request, steps, outcomes), left
}

func (a *Agent) runStatement(ctx context.Context, statement string) skill.Outcome {
	result := tool.Call(ctx, a.Tools, tool.RunSQL, tool.StatementInput{Statement: statement})
	if result.Status != tool.OK {
		return skill.Unsuccessful(ctx, result)
	}
	text, table := answer.Statement(result.Data, result.Evidence, message.LangOf(ctx))
	return skill.Outcome{Status: answer.Answered, Paragraphs: []string{text}, Tables: []answer.Table{table}}
}
