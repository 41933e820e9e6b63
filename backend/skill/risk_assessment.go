package skill

import (
	"context"
	"encoding/json"

	"luzheng/backend/answer"
	"luzheng/backend/evidence"
	"luzheng/backend/incident"
	"luzheng/backend/incident/risk"
	"luzheng/backend/incident/scene"
	"luzheng/backend/message"
	"luzheng/backend/model"
)

// mostAsked is how many questions the text puts. The table has them all.
const mostAsked = 3

// riskAssessment grades the incident by rule, and then lets a model raise the level or miss a fact.
func riskAssessment(ctx context.Context, settings risk.Settings, task Task) Outcome {
	s, lang := task.scene(), message.LangOf(ctx)
	byRule := risk.Assess(s, settings, risk.Opinion{}, lang)
	s.Assessment = byRule
	var notes []message.Message
	if task.Models != nil {
		opinion, rejected, err := secondOpinion(ctx, task, byRule)
		s.Assessment = risk.Assess(s, settings, opinion, lang)
		switch {
		case err != nil:
			notes = append(notes, message.New("planner.model_failed", message.Explain(err)))
		case s.Level != byRule.Level:
			notes = append(notes, message.New("risk.model_raised", byRule.LevelLabel))
		case len(rejected) > 0 && opinion.Level != byRule.Level:
			notes = append(notes, message.New("risk.model_dropped"))
		}
	}

	outcome := Outcome{Status: answer.Answered, Incident: &s.Incident, Tables: riskTables(s.Assessment, lang)}
	if s.Level == incident.Unknown {
		outcome.Note(ctx, message.New("risk.lead_unknown", s.Reasons[0].Text))
	} else {
		outcome.Note(ctx, message.New("risk.lead", s.LevelLabel, s.Reasons[0].Text))
	}
	if len(s.Gaps) > 0 && (s.Level == incident.Unknown || s.Provisional) {
		outcome.Note(ctx, message.New("risk.ask", questions(s.Gaps[:min(len(s.Gaps), mostAsked)])))
	}
	standing := message.New("risk.confidence", risk.Percent(s.Confidence))
	if s.Grade != "" {
		standing = message.New("risk.graded", s.GradeLabel, standing)
	}
	outcome.Note(ctx, standing)
	outcome.Note(ctx, notes...)
	return outcome
}

func riskTables(a incident.Assessment, lang message.Lang) []answer.Table {
	reasons := textTable(lang, "risk", "reasons", "level", "reason", "basis")
	for _, r := range a.Reasons {
		reasons.Rows = append(reasons.Rows, []any{scene.LevelLabel(r.Level, false).Text(lang), r.Text, r.BasisLabel})
	}
	gaps := textTable(lang, "risk", "gaps", "gap", "ask")
	for _, g := range a.Gaps {
		gaps.Rows = append(gaps.Rows, []any{g.Label, g.Ask})
	}
	return filled(reasons, gaps)
}

// These keep the request within a context of 4,000 tokens.
const (
	riskGuideRunes  = 800
	riskReportRunes = 1200
	riskPeerRunes   = 50
	riskTokens      = 300
)

// secondOpinion asks a model, and keeps what the reports bear out. On an error the opinion is empty.
func secondOpinion(ctx context.Context, task Task, byRule incident.Assessment) (risk.Opinion, []evidence.Rejection, error) {
	data := struct {
		incident.Assessment
		Guide, Reports string
		Peers          []string
	}{Assessment: byRule, Guide: firstRunes(task.Guide, riskGuideRunes)}
	for _, peer := range task.Peers {
		data.Peers = append(data.Peers, firstRunes(peer.Name+": "+peer.Description, riskPeerRunes+len(peer.Slot)))
	}
	reports := task.Incident.Reports
	for i := len(reports) - 1; i >= 0; i-- { // the latest have the first claim on the room
		if room := riskReportRunes - len([]rune(data.Reports)); room > 0 {
			data.Reports = firstRunes(reports[i].Text, room) + "\n" + data.Reports
		}
	}
	reply, err := riskPrompt.Ask(ctx, task.Models, model.Request{Job: "risk", Schema: risk.OpinionSchema(), MaxTokens: riskTokens}, data)
	var opinion risk.Opinion
	if err == nil {
		err = json.Unmarshal([]byte(reply.Text), &opinion)
	}
	if err != nil {
		return risk.Opinion{}, nil, err
	}
	opinion, rejected := opinion.Verified(reports)
	noteVerified(ctx, len(opinion.Concerns), rejected)
	return opinion, rejected, nil
}
