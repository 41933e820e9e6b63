package service

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/grammar"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// AskRequest is a question.
type AskRequest struct {
	Query string `json:"query"`
	// Photos are the ids of photos that come with it, and Images the paths of files to add as such. With either, Query may be empty.
	Photos []string `json:"photos,omitempty"`
	Images []string `json:"images,omitempty"`
	// Conversation is any name; it is made on first use. Without one there are no follow-ups.
	Conversation string `json:"conversation,omitempty"`
	// Dataset narrows the question to one dataset.
	Dataset string `json:"dataset,omitempty"`
	// Skills are used in place of the shipped ones of their slots.
	Skills []string `json:"skills,omitempty"`
	// By is who asks, for a record that says who did something. The default is the system account.
	By string `json:"by,omitempty"`
}

// MayShowPhotos reports whether answering could show a vision model a photo.
func (r AskRequest) MayShowPhotos() bool {
	return len(r.Photos)+len(r.Images) > 0 || grammar.MentionsPhoto(r.Query)
}

// Ask answers a question.
func (s *Service) Ask(ctx context.Context, r AskRequest) (answer.Answer, error) {
	d := s.current()
	if len(r.Photos)+len(r.Images) > agent.MaxPhotos {
		return answer.Answer{}, message.Fail("request.too_many_photos", agent.MaxPhotos)
	}
	added, err := d.addPhotos(ctx, r.Images)
	if err != nil {
		return answer.Answer{}, err
	}
	return d.agent.Ask(ctx, agent.Request{
		Question: r.Query, Photos: slices.Concat(r.Photos, added), Conversation: r.Conversation, Dataset: r.Dataset, Skills: r.Skills, By: r.By,
	})
}

// SQLRequest is one SELECT.
type SQLRequest struct {
	Statement string `json:"statement"`
}

// SQL runs a user's own statement behind the guard.
func (s *Service) SQL(ctx context.Context, r SQLRequest) (answer.Answer, error) {
	if strings.TrimSpace(r.Statement) == "" {
		return answer.Answer{}, message.Fail("sql.empty")
	}
	return s.current().agent.Ask(ctx, agent.Request{Statement: r.Statement})
}

// Suggestions returns questions that the workspace's own data can answer.
func (s *Service) Suggestions(ctx context.Context, _ None) ([]string, error) {
	d := s.current()
	g, err := d.agent.Grammar(ctx)
	if err != nil {
		return nil, err
	}
	return g.Suggest(d.now(), message.LangOf(ctx)), nil
}

// ChipRequest points at a chip of a table's reading.
type ChipRequest struct {
	Query query.Query `json:"query"`
	Chip  string      `json:"chip"`
}

// Alternatives returns what a chip can be changed to.
func (s *Service) Alternatives(ctx context.Context, r ChipRequest) (answer.Alternatives, error) {
	w, err := s.current().writer(ctx, r.Query)
	if err != nil {
		return answer.Alternatives{}, err
	}
	return w.Alternatives(r.Query, r.Chip)
}

// RefineRequest changes a chip to Values, or removes it if there are none.
type RefineRequest struct {
	Conversation string      `json:"conversation,omitempty"`
	Query        query.Query `json:"query"`
	Chip         string      `json:"chip"`
	Values       []string    `json:"values,omitempty"`
	// TraceID is the answer that is being corrected. If a model read its question, the correction is saved.
	TraceID string `json:"trace_id,omitempty"`
}

// Refine answers a table's query with one part changed, as a new turn.
func (s *Service) Refine(ctx context.Context, r RefineRequest) (answer.Answer, error) {
	d := s.current()
	w, err := d.writer(ctx, r.Query)
	if err != nil {
		return answer.Answer{}, err
	}
	edited, line, err := w.Edit(r.Query, r.Chip, r.Values, d.now())
	if err != nil {
		return answer.Answer{}, err
	}
	request := agent.Request{Question: line, Query: &edited, Conversation: r.Conversation}
	if r.TraceID != "" {
		if request.Reading, err = d.agent.ReadingOf(ctx, r.TraceID); err != nil {
			return answer.Answer{}, err
		}
	}
	if request.Reading != nil {
		request.Reading.Corrections = append(request.Reading.Corrections, agent.Correction{Chip: r.Chip, Values: r.Values})
		if err := d.agent.SaveReading(ctx, request.Reading); err != nil {
			return answer.Answer{}, err
		}
	}
	return d.agent.Ask(ctx, request)
}

// writer returns the writer for a query that a caller sent, once it is known to fit the data as it is now.
func (d *desk) writer(ctx context.Context, q query.Query) (answer.Writer, error) {
	catalog, err := d.datasets.Current(ctx)
	if err != nil {
		return answer.Writer{}, err
	}
	w := answer.Writer{Data: catalog.Dataset(q.Dataset), Network: catalog.Network, Today: d.today(), Lang: message.LangOf(ctx)}
	return w, q.Check(w.Data)
}
