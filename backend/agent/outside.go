package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/grammar"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/skill"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

const largestArguments = 64 << 10

// ToolCall is another program's call of a tool, with personal values as tokens.
type ToolCall struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	// Fault is why the arguments were not accepted. They are then not kept.
	Fault string `json:"fault,omitempty"`
}

// called is the result of a ToolCall, or its fault as plain text.
type called struct {
	Data    any      `json:"data"`
	Notes   []string `json:"notes,omitempty"`
	TraceID string   `json:"trace_id"`
	fault   string
}

// calledWith returns the type of a result whose data is of this type.
func calledWith(data reflect.Type) reflect.Type {
	fields := slices.DeleteFunc(reflect.VisibleFields(reflect.TypeFor[called]()), func(f reflect.StructField) bool { return !f.IsExported() })
	fields[0].Type = data
	return reflect.StructOf(fields)
}

// Served is what another program gets. All of it is masked.
type Served struct {
	// Result meets the offer's output schema. It is absent if the call failed, and Fault then says why.
	Result  json.RawMessage `json:"result,omitempty"`
	Fault   string          `json:"fault,omitempty"`
	TraceID string          `json:"trace_id"`
}

// Serve does what another program asks of one of the Offers, as a recorded trial. Even faulty arguments leave a trace.
func (a *Agent) Serve(ctx context.Context, name string, arguments []byte) (served Served, _ error) {
	started, all := time.Now(), offers()
	at := slices.IndexFunc(all, func(o offer) bool { return o.name == name })
	if at < 0 {
		return served, message.Fail("outside.no_offer", name)
	}
	request, err := a.admit(context.WithoutCancel(ctx), all[at], arguments) // a call that is stopped at once is recorded too
	if err != nil {
		return served, err
	}
	reply, left, err := a.conduct(ctx, &trace.Run{}, request, started)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return served, err
	}
	var result any = withoutDisplay(reply)
	switch served.TraceID = reply.TraceID; {
	case reply.Status == answer.Failed:
		served.Fault, err = a.mask(ctx, cmp.Or(left.called.fault, reply.Text), true)
		return served, err
	case request.Call != nil:
		left.called.TraceID = reply.TraceID
		result = left.called
	}
	served.Result, err = a.maskValue(ctx, result, true)
	return served, err
}

// admit returns the prepared request of a call, or one that only records what is wrong with it.
func (a *Agent) admit(ctx context.Context, o offer, arguments []byte) (Request, error) {
	prepare := func(r Request) (Request, error) {
		if r.Trial, r.Outside = true, true; r.Query != nil || r.Call != nil {
			r.Question = message.New("outside.subject", titleOf(o.name)).Text(message.LangOf(ctx))
		}
		return a.prepare(ctx, r)
	}
	var r Request
	in, err := o.read(arguments)
	if len(arguments) > largestArguments {
		err = message.Fail("outside.too_large", largestArguments>>10)
	}
	if err == nil {
		r, err = o.request(a, ctx, in)
	}
	if err == nil {
		r, err = prepare(r)
	}
	if err == nil {
		return r, nil
	}
	fault, err := a.Mask(ctx, message.Explain(err).Text(message.LangOf(ctx)))
	if err != nil {
		return Request{}, err
	}
	return prepare(Request{Call: &ToolCall{Name: o.name, Fault: fault}})
}

// call is the run of a request that has a Call.
func (a *Agent) call(ctx context.Context, request Request, s situation) (answer.Answer, legacy) {
	notes, err := a.freshen(ctx, *request.Call, s)
	var data any
	if err == nil {
		data, err = request.Call.make(ctx, a.taskOf(request, s, step{}, nil), s.skills)
	}
	outcome, left := skill.Say(ctx, answer.Answered, message.New("outside.served")), legacy{called: called{Data: data}}
	if err != nil {
		outcome, left.called.fault = skill.Say(ctx, answer.Failed, message.Explain(err)), message.Explain(err).Text(request.Lang)
	}
	outcome.Note(ctx, notes...)
	for _, note := range notes {
		left.called.Notes = append(left.called.Notes, note.Text(request.Lang))
	}
	return compose(request, plan{{}}, []skill.Outcome{outcome}), left
}

// freshen checks the warehouse tables that a traffic tool may read, and says how fresh they are, as an analysis does.
func (a *Agent) freshen(ctx context.Context, c ToolCall, s situation) (_ []message.Message, err error) {
	analysis := step{Analysis: grammar.Diagnosis}
	attached := slices.DeleteFunc(slices.Clone(s.catalog.Datasets), func(d *dataset.Dataset) bool { return !isAttached(d) || !analysis.reads(d) })
	if len(attached) == 0 || c.Fault != "" || c.Name == skill.ListDatasets || c.Name == string(tool.SearchKnowledge) {
		return nil, nil
	}
	s.faults, err = trace.Read(ctx, "warehouses", nil, func() (map[string]string, error) { return a.catchUp(ctx, attached), nil })
	return s.withFreshness(plan{analysis})[0].notes, err
}

func (c ToolCall) make(ctx context.Context, task skill.Task, library skill.Library) (any, error) {
	if c.Fault != "" {
		return nil, message.Fail("common.text", c.Fault)
	}
	for _, d := range skill.Directs {
		if d.Name == c.Name {
			in := reflect.New(d.In).Interface()
			if err := json.Unmarshal(c.Arguments, in); err != nil {
				return nil, err
			}
			return d.Call(ctx, task, library, in)
		}
	}
	return nil, message.Fail("outside.no_offer", c.Name)
}

// maskValue returns a value as JSON with every text masked.
func (a *Agent) maskValue(ctx context.Context, value any, prose bool) (json.RawMessage, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return privacy.Reword(encoded, func(text string) (string, error) { return a.mask(ctx, text, prose) })
}

// withoutDisplay drops what only the window can use, and would fill a model's context.
func withoutDisplay(reply answer.Answer) answer.Answer {
	reply.Files = nil
	for i := range reply.Tables {
		reply.Tables[i].Chart = nil
	}
	for i := range reply.Citations {
		reply.Citations[i].Matched = nil // a stretch may be a part of a name, which would not be masked
	}
	return reply
}
