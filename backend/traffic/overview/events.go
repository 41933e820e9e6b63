package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/traffic"
)

const mostEvents = 6

// EventList is the events that are not resolved, or else those of a day.
type EventList struct {
	// OfDay is set if a day is in focus, or if the table does not say what became of an event.
	OfDay *language.Day `json:"of_day,omitempty"`
	// Total counts them all, and Open those that nobody has taken up.
	Total int `json:"total"`
	Open  int `json:"open"`
	// Latest are the first few, newest first.
	Latest []ListedEvent `json:"latest,omitempty"`
}

// ListedEvent is an event in the reader's language.
type ListedEvent struct {
	ID string         `json:"id,omitempty"`
	At traffic.Moment `json:"at"`
	// Place is the segment's id and name, or else the region.
	Place    string `json:"place,omitempty"`
	Type     string `json:"type,omitempty"`
	Severity string `json:"severity,omitempty"`
	Status   string `json:"status,omitempty"`
	Severe   bool   `json:"severe,omitempty"`
	Open     bool   `json:"open,omitempty"`
}

func eventsOf(ctx context.Context, s traffic.Source, focus Focus, in area, day language.Day, lang message.Lang) (*EventList, error) {
	table := s.Catalog.OfKind(dataset.TrafficEvents)
	if table == nil {
		return nil, nil
	}
	list, first, last := &EventList{}, language.FirstDay, language.LastDay
	if focus.Day != nil || table.Field(dataset.FieldStatus) == nil {
		list.OfDay, first, last = &day, day, day
	}
	events, err := s.Events(ctx, traffic.At(first, 0), endOf(last))
	slices.SortStableFunc(events, func(a, b traffic.Event) int { return cmp.Compare(b.At, a.At) })
	status := map[string]language.Term{}
	for _, e := range events {
		if _, met := status[e.Status]; !met {
			status[e.Status] = language.TermOf("status", e.Status)
		}
		if !in.hasEvent(e) || e.At.Day() < first || list.OfDay == nil && status[e.Status] == "resolved" {
			continue
		}
		if list.Total++; status[e.Status] == "open" {
			list.Open++
		}
		if len(list.Latest) < mostEvents {
			list.Latest = append(list.Latest, listed(e, &s.Catalog.Network, lang == message.English))
		}
	}
	return list, err
}

func listed(e traffic.Event, n *dataset.Network, english bool) ListedEvent {
	return ListedEvent{
		ID: e.ID, At: e.At, Place: cmp.Or(n.Label(e.Segment), e.Region),
		Type: language.Say("event", e.Type, english), Severity: language.Say("severity", e.Severity, english), Status: language.Say("status", e.Status, english),
		Severe: isSevere(e), Open: language.TermOf("status", e.Status) == "open",
	}
}
