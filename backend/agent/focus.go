package agent

import (
	"cmp"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/grammar"
	"luzheng/backend/query"
	"luzheng/backend/skill"
	"luzheng/backend/traffic"
)

// focus is what a follow-up leans on: the last query, analysis or question on the rules, and the place that it was about.
type focus struct {
	Query    *query.Query     `json:"query,omitempty"`
	Analysis grammar.Analysis `json:"analysis,omitempty"`
	Rules    string           `json:"rules,omitempty"`
	// Incident is the id of the one that a follow-up report adds to.
	Incident string          `json:"incident,omitempty"`
	About    traffic.Inquiry `json:"about,omitzero"`
	// Photos are the last that were given or asked about, and OnPhotos is true if that was the last turn.
	Photos   []string `json:"photos,omitempty"`
	OnPhotos bool     `json:"on_photos,omitempty"`
	// Undescribed is true if a search for their like has just asked for a description.
	Undescribed bool `json:"undescribed,omitempty"`
}

// focusOf returns what the answered steps were last about, or nil if nothing.
func focusOf(catalog *dataset.Catalog, steps plan, outcomes []skill.Outcome) (last *focus) {
	var f focus
	for i, outcome := range outcomes {
		switch s := steps[i]; {
		case s.doubt != nil || s.Photos != nil:
			continue
		case s.Slot == skill.Dispatch && outcome.Incident != nil:
			f = focus{Incident: outcome.Incident.ID, About: traffic.Inquiry{Event: outcome.Incident.Event, Segment: *cmp.Or(outcome.Incident.Facts.Segment, new(""))}}
		case s.Analysis == grammar.EnforcementReport:
			f.Query, f.Analysis, f.About = grammar.Step{Analysis: s.Analysis, Query: *s.Query}.Focus(), s.Analysis, traffic.Inquiry{}
		case s.Analysis != "":
			f.Query, f.Analysis, f.About = nil, s.Analysis, s.inquiry(catalog, outcomes)
		case s.Intent == knowledgeQA && outcome.Status == answer.Answered:
			f.Rules = s.Question
		case mainTable(outcome).Query != nil:
			f.Query, f.Analysis, f.About = mainTable(outcome).Query, "", subjectOf(catalog, mainTable(outcome))
		default:
			continue
		}
		last = &f
	}
	return last
}

func mainTable(o skill.Outcome) answer.Table {
	if at := slices.IndexFunc(o.Tables, func(t answer.Table) bool { return t.Query != nil }); at >= 0 {
		return o.Tables[at]
	}
	return answer.Table{}
}

// inquiry returns what an analysis is about, with the segment that leads the ranking that it follows, if it follows one.
func (s step) inquiry(catalog *dataset.Catalog, outcomes []skill.Outcome) traffic.Inquiry {
	if s.After == 0 {
		return s.Inquiry
	}
	return s.inquiryAfter(catalog, outcomes[s.After-1])
}

func (s step) inquiryAfter(catalog *dataset.Catalog, ranking skill.Outcome) traffic.Inquiry {
	in := s.Inquiry
	in.Segment = subjectOf(catalog, mainTable(ranking)).Segment
	if j := catalog.Network.JunctionsOf(in.Segment); len(j) > 0 && s.Analysis == grammar.Advice {
		in.Junction = j[0]
	}
	return in
}

// subjectOf returns the one place, and the part of one day, that a traffic query's table is about, as far as there is one.
func subjectOf(catalog *dataset.Catalog, t answer.Table) (about traffic.Inquiry) {
	if t.Query == nil || !catalog.Dataset(t.Query.Dataset).Kind.IsTraffic() {
		return about
	}
	q, d := *t.Query, catalog.Dataset(t.Query.Dataset)
	ids := map[dataset.Field]*string{dataset.FieldSegment: &about.Segment, dataset.FieldIntersection: &about.Junction, dataset.FieldNumber: &about.Event}
	for _, f := range q.Filters {
		switch span := query.Envelope(f.Period); {
		case f.Not || f.Or:
		case len(f.Values) == 1 && ids[d.Column(f.Column).Field] != nil:
			*ids[d.Column(f.Column).Field] = f.Values[0]
		case len(f.Hours) == 1:
			about.Hours = &f.Hours[0]
		case len(f.Period) == 1 && f.Period[0].IsMoment():
			about.Latest = true
		case len(f.Period) == 1 && span.Days() == 1:
			if about.Day = &span.From; f.Period[0].Timed() {
				about.Hours = new(f.Period[0].Hours())
			}
		}
	}
	if len(t.Rows) > 0 && q.RanksSegments(d) {
		about.Segment, _ = t.Rows[0][0].(string)
	}
	for i, c := range q.Shown(d) {
		if id := ids[c.Field]; id != nil && q.Lists() && len(t.Rows) == 1 {
			*id, _ = t.Rows[0][i].(string)
		}
	}
	return about
}
