package agent

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/incident"
	"luzheng/backend/incident/note"
	"luzheng/backend/incident/register"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

// Tidings are what is new about an incident. With no ID they open one, unless their event has one already.
type Tidings struct {
	ID          string                `json:"id,omitempty"`
	Event       string                `json:"event,omitempty"`
	Reports     []incident.Report     `json:"reports,omitempty"`
	Corrections []incident.Correction `json:"corrections,omitempty"`
	Simulate    bool                  `json:"simulate,omitempty"`
}

// pipeline is the five agents in their order.
var pipeline = []skill.Slot{skill.EventUnderstanding, skill.KnowledgeRetrieval, skill.RiskAssessment, skill.PlanGeneration, skill.Dispatch}

const incidentRead = "incident"

// reported is all that is known of an incident when its pipeline starts.
type reported struct {
	input incident.Input
	// before is the latest version so far, if there is one.
	before *incident.Incident
	// fresh is true if there is news since then.
	fresh bool
}

// skills returns the names that the pipeline runs with: the request's, and the incident's own for the other slots.
func (r *reported) skills(library skill.Library, named []string) []string {
	kept := slices.DeleteFunc(slices.Clone(r.input.Skills), func(name string) bool {
		own := library.Named(name)
		return own == nil || slices.ContainsFunc(named, func(name string) bool {
			other := library.Named(name)
			return other != nil && other.Slot == own.Slot
		})
	})
	return append(kept, named...)
}

// tidingsIn returns what a chat message says of an incident, or nil if it is not about one.
func (s situation) tidingsIn(text string) *Tidings {
	reports := []incident.Report{{Text: text}}
	switch {
	case s.focus.Incident != "" && grammar.AsksToSimulate(text):
		return &Tidings{ID: s.focus.Incident, Simulate: true}
	case s.focus.Incident != "" && note.IsFollowUp(text):
		return &Tidings{ID: s.focus.Incident, Reports: reports}
	case s.focus.Incident != "" && !note.IsReport(text) && grammar.AsksAgain(text):
		return &Tidings{ID: s.focus.Incident}
	case note.IsReport(text):
		return &Tidings{Reports: reports}
	}
	return nil
}

// incidentPlan adds tidings to what the register has, and plans the five agents on the whole.
func (a *Agent) incidentPlan(ctx context.Context, s situation, t Tidings) plan {
	last, err := trace.Read(ctx, incidentRead, []string{t.ID, t.Event}, func() (*register.Version, error) {
		last, err := register.Of(a.ws).Last(ctx, t.ID, t.Event)
		if last == nil && t.ID != "" {
			return nil, cmp.Or(err, message.Fail("register.not_found", t.ID))
		} else if last != nil {
			last.Answer = answer.Answer{Incident: last.Answer.Incident}
		}
		return last, err
	})
	if err != nil {
		return plan{{Intent: incidentResponse, failure: err}}
	}
	r := &reported{input: incident.Input{Event: t.Event}, fresh: last == nil || t.Reports != nil || t.Corrections != nil}
	if last != nil {
		r.input, r.before = last.Input, last.Answer.Incident
	}
	for _, report := range t.Reports {
		report.At = cmp.Or(report.At, s.now.Format(incident.TimeLayout))
		r.input.Reports = append(slices.Clip(r.input.Reports), report)
	}
	for _, c := range t.Corrections {
		c.After = len(r.input.Reports)
		r.input.Corrections = append(slices.Clip(r.input.Corrections), c)
	}
	r.input.Simulate = t.Simulate
	steps := make(plan, len(pipeline))
	for i, slot := range pipeline {
		steps[i] = step{Intent: incidentResponse, Confidence: certain, Slot: slot, After: i, reported: r}
	}
	for _, name := range r.input.Skills {
		if s.skills.Named(name) == nil {
			steps[0].notes = append(steps[0].notes, message.New("register.skill_gone", name))
		}
	}
	return steps
}

// whichIncident answers 某路段发生事故后应该如何处置: the procedure, then the events that are not over, to choose from.
func (s situation) whichIncident(q grammar.Question) plan {
	steps := lawPlan(message.New("register.procedure").Text(message.Chinese), "")
	q.Text, q.Focus = message.New("register.open_events").Text(message.Chinese), nil
	if open, doubt := s.grammar.Read(q); doubt == nil {
		steps = steps.then(s.dataPlan(q.Text, open))
		steps[1].offersEvents = true
	}
	for i := range steps {
		steps[i].Intent, steps[i].Slot = incidentResponse, steps[i].Intent.slot()
	}
	steps[len(steps)-1].notes = []message.Message{message.New("register.which_incident")}
	return steps
}

// enrol gives the incident that a pipeline made its id and its version. It returns the version to store, if it is a new one.
func (a *Agent) enrol(ctx context.Context, request Request, s situation, r *reported, last *skill.Outcome) (*register.Version, error) {
	it, lang := last.Incident, message.LangOf(ctx)
	skills := r.skills(s.skills, request.Skills)
	it.Version = 1
	if r.before != nil {
		// Another skill makes a version even if it finds the same, or the next report would not be assessed with it.
		r.fresh = r.fresh || !request.Trial && !slices.EqualFunc(peersOf(s.skills, "", skills), peersOf(s.skills, "", r.skills(s.skills, nil)), sameSkill)
		it.ID, it.Version = r.before.ID, r.before.Version
		if r.fresh = r.fresh || it.Changes != nil || !slices.EqualFunc(r.before.Actions, it.Actions, sameTask); r.fresh {
			it.Version++
			last.Paragraphs = slices.Insert(last.Paragraphs, 1, changeNote(it.Changes).Markdown(lang))
		}
	}
	if request.Outside {
		last.Note(ctx, message.New("outside.not_registered"))
	}
	if request.Trial {
		return nil, nil
	}
	if slices.ContainsFunc(it.Reports, func(r incident.Report) bool { return privacy.HasUnstored(r.Text) }) {
		lost := message.New("register.values_unstored")
		last.Note(ctx, lost)
		it.Remarks = append(slices.Clip(it.Remarks), lost.Text(lang))
	}
	if it.ID == "" {
		var err error
		if it.ID, err = trace.Read(ctx, "incident_id", nil, func() (string, error) { return register.Of(a.ws).Open(ctx, r.input.Event, s.now) }); err != nil {
			return nil, err
		}
	}
	last.Note(ctx, message.New("register.registered", it.ID, it.Version))
	if !r.fresh {
		return nil, nil
	}
	v := &register.Version{At: s.now.Format(incident.TimeLayout), Input: r.input}
	v.Input.Simulate, v.Input.Skills = false, skills
	if len(it.Reports) == len(v.Input.Reports) {
		v.Input.Reports = it.Reports // with the text of each file, which is then not read again
	}
	return v, nil
}

func sameTask(a, b incident.Action) bool { return a.ID == b.ID }

func sameSkill(a, b skill.Peer) bool { return a.Name == b.Name }

func changeNote(all []incident.Change) message.Message {
	if all == nil {
		return message.New("register.unchanged")
	}
	each := make([]message.Message, len(all))
	for i, c := range all {
		each[i] = message.New("register.change", c.Label, c.Before, c.After)
	}
	return message.New("register.changed", each)
}
