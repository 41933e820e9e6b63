package overview

import (
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// Handling is the events that began in a shift, by the status that they have now.
type Handling struct {
	Total      int `json:"total"`
	Resolved   int `json:"resolved"`
	Processing int `json:"processing"`
	Open       int `json:"open"`
	Severe     int `json:"severe"`
	// Types are the commonest first.
	Types []TypeCount `json:"types,omitempty"`
	// Earlier counts the events from before the shift that are still not resolved.
	Earlier int `json:"earlier"`
	// Listed are the first few of both: the shift's own first, and of those the unresolved, then the severe.
	Listed []traffic.Event `json:"events,omitempty"`
}

// TypeCount is a type of event, as the data spells it, and how many there were.
type TypeCount struct {
	Type  string `json:"type"`
	Total int    `json:"total"`
}

// Unresolved reports whether an event's status says that it still needs handling.
func Unresolved(e traffic.Event) bool {
	status := language.TermOf("status", e.Status)
	return status == "open" || status == "processing"
}

// carriedDays is how long ago an unresolved event may have begun, and still be carried over.
const carriedDays = 30

func handlingOf(ctx context.Context, s traffic.Source, in area, day language.Day, hours language.Hours, most int) (*Handling, error) {
	table := s.Catalog.OfKind(dataset.TrafficEvents)
	if table == nil || table.Time == "" || !query.Known(table, table.Column(table.Time), day).Has(day) {
		return nil, nil
	}
	events, err := s.Events(ctx, traffic.At(day-carriedDays, 0), endOf(day))
	h := &Handling{}
	var own, earlier []traffic.Event
	for _, e := range events {
		switch {
		case !in.hasEvent(e):
		case e.At.Day() == day && during(hours, e.At):
			own = append(own, e)
			h.count(e)
		case e.At < traffic.At(day, hours.From) && Unresolved(e):
			earlier = append(earlier, e)
		}
	}
	slices.SortStableFunc(h.Types, func(a, b TypeCount) int { return b.Total - a.Total })
	slices.SortStableFunc(own, func(a, b traffic.Event) int { return urgency(b) - urgency(a) })
	slices.Reverse(earlier)
	h.Earlier, h.Listed = len(earlier), slices.Concat(own, earlier)
	h.Listed = h.Listed[:min(len(h.Listed), most)]
	return h, err
}

func isSevere(e traffic.Event) bool { return language.TermOf("severity", e.Severity) == "high" }

func urgency(e traffic.Event) (rank int) {
	if Unresolved(e) {
		rank = 2
	}
	if isSevere(e) {
		rank++
	}
	return rank
}

func (h *Handling) count(e traffic.Event) {
	h.Total++
	switch language.TermOf("status", e.Status) {
	case "resolved":
		h.Resolved++
	case "processing":
		h.Processing++
	case "open":
		h.Open++
	}
	if isSevere(e) {
		h.Severe++
	}
	if at := slices.IndexFunc(h.Types, func(t TypeCount) bool { return t.Type == e.Type }); at >= 0 {
		h.Types[at].Total++
	} else if e.Type != "" {
		h.Types = append(h.Types, TypeCount{e.Type, 1})
	}
}
