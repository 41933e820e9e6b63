package skill

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/document"
	"luzheng/backend/incident"
	"luzheng/backend/incident/background"
	"luzheng/backend/incident/scene"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/tool"
)

type retrievalSettings struct {
	// Topics are searched in their order, as far as MostTopics.
	Topics       scene.Table[topic] `yaml:"topics"`
	MostTopics   int                `yaml:"most_topics"`
	Similar      int                `yaml:"similar"`
	SimilarDays  int                `yaml:"similar_days"`
	FreshMinutes int                `yaml:"fresh_minutes"`
	CurrentHours int                `yaml:"current_hours"`
}

// topic is a search to make for an incident that meets a condition.
type topic struct {
	When     scene.Condition `yaml:"when"`
	Search   scene.Template  `yaml:"search"`
	Passages int             `yaml:"passages"`
	Types    []document.Type `yaml:"types"`
}

// Validate returns the first fault of the settings.
func (s retrievalSettings) Validate() error {
	return cmp.Or(
		message.CheckSetting("most_topics", s.MostTopics, 0, 10), message.CheckSetting("similar", s.Similar, 0, 20), message.CheckSetting("similar_days", s.SimilarDays, 1, 3650),
		message.CheckSetting("fresh_minutes", s.FreshMinutes, 1, 60), message.CheckSetting("current_hours", s.CurrentHours, 1, 72),
		s.Topics.Check(func(name string, t topic) error {
			return cmp.Or(t.When.CheckEarly(name), scene.Needs(name, "search", t.Search != ""), message.CheckSetting(name+".passages", t.Passages, 0, 5))
		}),
	)
}

// knowledgeRetrieval finds the road's state, the procedures and earlier incidents. A search that fails costs only its part.
func knowledgeRetrieval(ctx context.Context, settings retrievalSettings, task Task) Outcome {
	s, lang := task.scene(), message.LangOf(ctx)
	s.Background = incident.Background{Procedures: []incident.Procedure{}, Similar: []incident.Precedent{}}
	var notes []message.Message
	succeeded := func(part string, status tool.Status, why string) bool {
		if status != tool.OK {
			notes = append(notes, message.New("background.failed_"+part, why))
		}
		return status == tool.OK
	}
	began := s.Began().Format(incident.TimeLayout)

	if segment := s.Facts.Segment; segment != nil {
		road := tool.Call(ctx, task.Tools, tool.RoadConditions, background.RoadInquiry{
			Segment: *segment, Began: began, Timed: s.Facts.Time != nil, Now: s.Now.Format(incident.TimeLayout),
			FreshMinutes: settings.FreshMinutes, CurrentHours: settings.CurrentHours,
		})
		if succeeded("road", road.Status, road.Text) {
			s.Road, notes = &road.Data, roadNotes(road.Data)
		}
	}

	outcome := Outcome{Status: answer.Answered, Incident: &s.Incident}
	topics := slices.DeleteFunc(slices.Clone(settings.Topics), func(row scene.Row[topic]) bool { return !row.Value.When.Holds(s) })
	for _, row := range topics[:min(len(topics), settings.MostTopics)] {
		most := max(row.Value.Passages, 1)
		found := tool.Call(ctx, task.Tools, tool.SearchKnowledge, knowledge.Inquiry{Question: row.Value.Search.Fill(s), Types: row.Value.Types, Most: most})
		if !succeeded("search", found.Status, found.Text) {
			break
		}
		for _, source := range found.Data.Sources[:min(len(found.Data.Sources), most)] {
			if c := source.Citation; !slices.ContainsFunc(outcome.Citations, func(other answer.Citation) bool { return other.PassageID == c.PassageID }) {
				outcome.Citations = append(outcome.Citations, c)
				s.Procedures = append(s.Procedures, incident.Procedure{Topic: row.Name, Citation: incident.Citation(c)})
			}
		}
	}

	similar := tool.Call(ctx, task.Tools, tool.SimilarIncidents, background.Likeness{
		ID: s.ID, Event: s.Event, Facts: s.Facts, Began: began, Days: settings.SimilarDays, Most: settings.Similar,
	})
	if succeeded("similar", similar.Status, similar.Text) {
		s.Similar = append(s.Similar, similar.Data...)
	}
	precedents := textTable(lang, "background", "similar", "id", "at", "summary", "why", "outcome")
	precedents.Evidence, precedents.Folded = similar.Evidence, true
	for _, p := range s.Similar {
		precedents.Rows = append(precedents.Rows, []any{p.ID, p.At, p.Summary, message.New("common.text", p.Why).Text(lang), p.Outcome})
	}
	outcome.Tables = filled(precedents)

	if len(s.Similar) > 0 {
		outcome.Note(ctx, message.New("background.lead", len(s.Procedures), len(s.Similar)))
	} else {
		outcome.Note(ctx, message.New("background.lead_alone", len(s.Procedures)))
	}
	outcome.Note(ctx, notes...)
	return outcome
}

func roadNotes(road incident.Road) (notes []message.Message) {
	if road.Live != nil {
		notes = append(notes, message.New("background.live", road.Label, road.Live.At, road.Live.Text))
	}
	for _, note := range road.Notes {
		notes = append(notes, message.New("background.road_note", road.Label, note))
	}
	return notes
}
