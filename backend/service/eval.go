package service

import (
	"context"
	"slices"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/eval"
	"luzheng/backend/message"
)

var evalMethods = []Method{
	method("runEval", (*Service).RunEval),
	method("evalSummary", (*Service).EvalSummary),
	method("evalReport", (*Service).EvalReport),
	method("compareEvals", (*Service).CompareEvals),
	method("deleteEval", (*Service).DeleteEval),
	method("caseFromTrace", (*Service).CaseFromTrace),
}

// EvalSummary is what can be run, and what has been.
type EvalSummary struct {
	// Latest is absent until there is a run. Runs are all of them, newest first.
	Latest *eval.Run   `json:"latest,omitempty"`
	Runs   []eval.Run  `json:"runs"`
	Groups []EvalGroup `json:"groups"`
	// Own are the user's cases, which are files in Folder. Faults say why any file there is left out.
	Own    []OwnCase `json:"own"`
	Folder string    `json:"folder"`
	Faults []string  `json:"faults,omitempty"`
}

// EvalGroup is the cases of one intent or kind.
type EvalGroup struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Cases int    `json:"cases"`
}

// OwnCase is one of the user's cases in a list.
type OwnCase struct {
	ID       string `json:"id"`
	Question string `json:"question"`
	File     string `json:"file"`
}

// EvalSummary lists the groups of cases and the stored runs, with their scores.
func (s *Service) EvalSummary(ctx context.Context, _ None) (EvalSummary, error) {
	ws, lang := s.current().ws, message.LangOf(ctx)
	runs, err := eval.StoreOf(ws).Runs(ctx)
	summary := EvalSummary{Runs: append([]eval.Run{}, runs...), Own: []OwnCase{}, Folder: ws.EvalsDir()}
	for i := range summary.Runs {
		summary.Runs[i].Word(lang)
		summary.Latest = &summary.Runs[0]
	}
	suite := eval.Load(ws.EvalsDir())
	summary.Faults = suite.FaultTexts(lang)
	for _, c := range suite.Cases {
		if !slices.ContainsFunc(summary.Groups, func(g EvalGroup) bool { return g.Name == c.Group }) {
			summary.Groups = append(summary.Groups, EvalGroup{Name: c.Group, Label: eval.GroupLabel(c.Group).Text(lang)})
		}
		if summary.Groups[len(summary.Groups)-1].Cases++; c.Group == eval.Own {
			summary.Own = append(summary.Own, OwnCase{c.ID, c.Question(), c.File})
		}
	}
	return summary, err
}

// EvalRequest names a stored run.
type EvalRequest struct {
	ID int64 `json:"id"`
}

// EvalReport returns a run with each of its cases. With no id it is the latest.
func (s *Service) EvalReport(ctx context.Context, r EvalRequest) (eval.Report, error) {
	return s.current().evalReport(ctx, r.ID)
}

func (d *desk) evalReport(ctx context.Context, id int64) (eval.Report, error) {
	report, err := eval.StoreOf(d.ws).Report(ctx, id)
	report.Word(message.LangOf(ctx))
	return report, err
}

// CompareEvalsRequest names two stored runs.
type CompareEvalsRequest struct {
	Before int64 `json:"before"`
	After  int64 `json:"after"`
}

// CompareEvals sets two runs side by side, over the cases that both have.
func (s *Service) CompareEvals(ctx context.Context, r CompareEvalsRequest) (eval.Comparison, error) {
	d := s.current()
	before, err := d.evalReport(ctx, r.Before)
	if err != nil {
		return eval.Comparison{}, err
	}
	after, err := d.evalReport(ctx, r.After)
	if err != nil {
		return eval.Comparison{}, err
	}
	c := eval.Compare(before, after)
	c.Before.Word(message.LangOf(ctx))
	c.After.Word(message.LangOf(ctx))
	return c, nil
}

// DeleteEval removes a run and its traces.
func (s *Service) DeleteEval(ctx context.Context, r EvalRequest) (None, error) {
	return None{}, eval.StoreOf(s.current().ws).Delete(ctx, r.ID)
}

// KeptCase is a case of the user's own, and the path of its file.
type KeptCase struct {
	ID   string `json:"id"`
	Path string `json:"path"`
	// Existed is true if the trace was a case already. Its file was then left as it is.
	Existed bool `json:"existed,omitempty"`
}

// CaseFromTrace turns a run of the history into a case that expects the same answer again.
func (s *Service) CaseFromTrace(ctx context.Context, r TraceRequest) (KeptCase, error) {
	d := s.current()
	if err := d.inHistory(ctx, r.ID); err != nil {
		return KeptCase{}, err
	}
	record, err := d.agent.Traces.Load(ctx, r.ID)
	if err != nil {
		return KeptCase{}, err
	}
	c, err := eval.Capture(record, func(name string) ([]answer.Answer, error) { return s.Conversation(ctx, agent.Turns{Name: name}) })
	if err != nil {
		return KeptCase{}, err
	}
	path, existed, err := eval.Keep(d.ws.EvalsDir(), record.ID, c, message.LangOf(ctx))
	return KeptCase{ID: eval.Own + "/" + record.ID, Path: path, Existed: existed}, err
}
