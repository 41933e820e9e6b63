package eval

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/message"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

// These keep a captured case short enough to read and to correct.
const (
	mostRowsKept  = 20
	mostTurnsKept = 8
)

// Capture makes a case that asks what a run asked, at its moment, and expects what it answered. Turns gives the
// answers of a conversation.
func Capture(record trace.Record, turns func(conversation string) ([]answer.Answer, error)) (Case, error) {
	var request agent.Request
	var reply answer.Answer
	if err := errors.Join(json.Unmarshal(record.Request, &request), json.Unmarshal(record.Answer, &reply)); err != nil {
		return Case{}, err
	}
	c := Case{Ask: request.Question, SQL: request.Statement, Photos: request.Photos, Dataset: request.Dataset}
	for _, call := range record.Calls {
		var now time.Time
		if call.Name == "clock" && json.Unmarshal(call.Output, &now) == nil {
			c.Now = now.Format(clockLayout)
		}
	}
	switch it := reply.Incident; {
	case request.Query != nil, request.Tidings != nil && it == nil, it != nil && !fromWordsAlone(it):
		return Case{}, message.Fail("eval.not_askable")
	case it != nil: // a trial has no register to follow up on, so the reports go together
		c.Ask, c.Event = "", it.Event
		for _, report := range it.Reports {
			c.Reports = append(c.Reports, report.Text)
		}
	case request.Conversation != "":
		all, err := turns(request.Conversation)
		if err != nil {
			return Case{}, err
		}
		at := slices.IndexFunc(all, func(a answer.Answer) bool { return a.TraceID == record.ID })
		for _, turn := range all[max(at-mostTurnsKept, 0):max(at, 0)] {
			c.Before = append(c.Before, turn.Question)
		}
	}
	if c.Status = answer.Answered; reply.Status != answer.Failed && record.Status != trace.Stopped {
		c.Expectation = expectationOf(reply, record)
	}
	return c, nil
}

func fromWordsAlone(it *incident.Incident) bool {
	return !slices.ContainsFunc(it.Reports, func(r incident.Report) bool { return r.File != "" }) &&
		!slices.ContainsFunc(it.Sources, func(s incident.Source) bool { return s.Origin == incident.ByPerson })
}

func expectationOf(reply answer.Answer, record trace.Record) Expectation {
	e := Expectation{Status: reply.Status, Intents: reply.Intents}
	tools := slices.Compact(toolsOf(record))
	if slices.Contains(tools, string(tool.RecordAction)) { // which a trial does not call
		return e
	}
	e.Tools = tools
	if len(reply.Citations) > 0 && reply.Incident == nil {
		e.Cites = []string{sourceOf(reply.Citations[0])}
	}
	switch {
	case reply.Incident != nil:
		e.Level, e.Facts = reply.Incident.Level, factsOf(reply.Incident.Facts)
		stated := factsOf(incident.Facts{})
		maps.DeleteFunc(e.Facts, func(fact incident.Fact, value any) bool {
			_, plain := stated[fact]
			return !plain || value == nil || fact == "time" // which may count from the moment of an earlier report
		})
	case reply.Verdict != "":
		e.Verdict = reply.Verdict
	case len(reply.Tables) > 0:
		rows := reply.Tables[0].Rows
		e.Tables = []Table{{Top: len(rows) > mostRowsKept, Rows: rows[:min(len(rows), mostRowsKept)]}}
	}
	return e
}
