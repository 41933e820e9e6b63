package agent

import (
	"cmp"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/planner"
	"luzheng/backend/query"
	"luzheng/backend/skill"
	"luzheng/backend/traffic"
)

// How sure a plan is of an intent.
const (
	certain = 1   // every word is accounted for, or a word of the law is there
	likely  = 0.5 // a model read the question, or nothing in it pointed elsewhere
	unsure  = 0   // the question is asked back
)

// step is one skill to run. Steps are numbered from 1, in the order of the plan.
type step struct {
	Intent     intent  `json:"intent"`
	Confidence float64 `json:"confidence"`
	// Slot is set where it is not the intent's own.
	Slot skill.Slot `json:"agent,omitempty"`
	// Question is the step's part of what was asked.
	Question string       `json:"question,omitempty"`
	Query    *query.Query `json:"query,omitempty"`
	Summary  bool         `json:"summary,omitempty"`
	// Analysis and Inquiry take the place of Query where more than a query is asked for.
	Analysis grammar.Analysis `json:"analysis,omitempty"`
	Inquiry  traffic.Inquiry  `json:"inquiry,omitzero"`
	// Photos are the ids of those that the step is about, and Words what the user said of them.
	Photos []string `json:"photos,omitempty"`
	Words  string   `json:"words,omitempty"`
	// After is the earlier step whose result this one takes, or 0.
	After int `json:"after,omitempty"`
	// Aside marks a step that only serves a later one, and so is shown after it.
	Aside bool `json:"aside,omitempty"`
	// Origin is who read the question, if not the grammar alone, and Reading is what a model made of it.
	Origin  answer.Origin    `json:"origin,omitempty"`
	Reading *planner.Reading `json:"reading,omitempty"`

	// notes are said after the step's answer. With a doubt the step is not run, and asks back.
	notes []message.Message
	doubt *grammar.Doubt
	// failure is why the step could not be planned.
	failure error
	// barred is why the step is not for this caller.
	barred *message.Message
	// reported is set on the steps of the incident pipeline.
	reported *reported
	photos   []photo.Photo
	// offersEvents turns the events that the step lists into choices.
	offersEvents bool
}

func (s step) slot() skill.Slot { return cmp.Or(s.Slot, s.Intent.slot()) }

type plan []step

// intents returns what was asked for, each once. A step that only serves another adds nothing.
func (p plan) intents() []string {
	names := []string{}
	for _, s := range p {
		if name := string(s.Intent); name != "" && !s.Aside && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (s situation) dataPlan(question string, read []grammar.Step) plan {
	steps := make(plan, len(read))
	for i, r := range read {
		steps[i] = step{
			Intent: intentOf(r.Analysis, s.catalog.Dataset(r.Query.Dataset), r.Query), Confidence: certain, Question: question,
			Summary: r.Summary, Analysis: r.Analysis, Inquiry: r.Inquiry, After: r.Leaders, Aside: r.Aside, notes: r.Notes,
		}
		if r.Analysis == "" || r.Analysis == grammar.EnforcementReport {
			steps[i].Query = &r.Query
		}
	}
	return steps
}

func (p plan) readBy(origin answer.Origin, notes ...message.Message) plan {
	for i := range p {
		p[i].Origin, p[i].notes = origin, slices.Concat(p[i].notes, notes)
	}
	return p
}

// then appends a plan whose steps were numbered on their own.
func (p plan) then(next plan) plan {
	before := len(p)
	for _, s := range next {
		if s.After > 0 {
			s.After += before
		}
		p = append(p, s)
	}
	return p
}
