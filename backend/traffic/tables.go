package traffic

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

// Event is a row of the events table, as the data spells it.
type Event struct {
	ID          string  `json:"id,omitempty"`
	At          Moment  `json:"at"`
	Ended       *Moment `json:"ended,omitempty"`
	Segment     string  `json:"segment,omitempty"`
	Region      string  `json:"region,omitempty"`
	Type        string  `json:"type,omitempty"`
	Severity    string  `json:"severity,omitempty"`
	Status      string  `json:"status,omitempty"`
	Description string  `json:"description,omitempty"`
}

var eventFields = []dataset.Field{
	dataset.FieldTime, dataset.FieldEnded, dataset.FieldNumber, dataset.FieldSegment, dataset.FieldDistrict,
	dataset.FieldType, dataset.FieldSeverity, dataset.FieldStatus, dataset.FieldDescription,
}

// Events returns, oldest first, the events that began between two moments, both included, and those that began
// earlier and are recorded as ending no sooner than the first.
func (s Source) Events(ctx context.Context, from, to Moment) ([]Event, error) {
	d := s.Catalog.OfKind(dataset.TrafficEvents)
	if d == nil || d.Time == "" {
		return nil, nil
	}
	filters := []query.Filter{during(d.Column(d.Time), language.FirstDay, to.Day()), during(d.Column(d.Time), from.Day(), language.LastDay)}
	if ended := d.Field(dataset.FieldEnded); ended != nil {
		filters = append(filters, during(ended, from.Day(), language.LastDay))
		filters[2].Or = true
	}
	rows, err := query.Cells(ctx, s.DB, d, eventFields, filters...)
	if err != nil {
		return nil, err
	}
	events := make([]Event, len(rows))
	for i, row := range rows {
		e := &events[i]
		e.At, e.Ended = *momentIn(row[0]), momentIn(row[1])
		for j, text := range []*string{&e.ID, &e.Segment, &e.Region, &e.Type, &e.Severity, &e.Status, &e.Description} {
			*text, _ = row[2+j].(string)
		}
	}
	events = slices.DeleteFunc(events, func(e Event) bool { return e.At > to || e.At < from && (e.Ended == nil || *e.Ended < from) })
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.At, b.At) })
	return events, nil
}

func during(c *dataset.Column, from, to language.Day) query.Filter {
	return query.Filter{Column: c.Name, Period: []language.Span{{From: from, To: to}}}
}

func momentIn(cell any) *Moment {
	var m Moment
	if text, _ := cell.(string); m.UnmarshalText([]byte(text)) != nil {
		return nil
	}
	return &m
}

// Rows returns some fields of a kind's rows, as dataset.Dataset.Cells does: those where a field has a value,
// or with no such field all of them. A category is a string even if it looks like a number.
func (s Source) Rows(ctx context.Context, kind dataset.Kind, fields []dataset.Field, where dataset.Field, value string) ([][]any, error) {
	d := s.Catalog.OfKind(kind)
	if d == nil {
		return nil, nil
	}
	if where == "" {
		return query.Cells(ctx, s.DB, d, fields)
	}
	c := d.Field(where)
	if c == nil {
		return nil, nil
	}
	return query.Cells(ctx, s.DB, d, fields, query.Filter{Column: c.Name, Values: []string{value}})
}

// LastRows returns some fields of a dated table's rows on the last day that has any which is not after a moment.
func (s Source) LastRows(ctx context.Context, d *dataset.Dataset, fields []dataset.Field, notAfter Moment) ([][]any, error) {
	dating, next := d.Column(d.Time), notAfter+1
	later := query.Filter{Column: d.Time, Not: true, Period: []language.Span{{From: next.Day(), FromSecond: next.Second(), To: language.LastDay}}}
	if dating.Clocked == 0 {
		later.Period = []language.Span{{From: notAfter.Day() + 1, To: language.LastDay}}
	}
	last, err := query.Run(ctx, s.DB, d, notAfter.Day(), query.Query{
		Dataset: d.Name, Columns: []string{d.Time}, Order: &query.Order{Column: d.Time, Descending: true}, Limit: 1,
		Filters: []query.Filter{during(dating, language.FirstDay, notAfter.Day()), later},
	})
	if err != nil || len(last.Rows) == 0 {
		return nil, err
	}
	day, _ := query.SpanOf(last.Rows[0][0], language.UnitDay)
	return query.Cells(ctx, s.DB, d, fields, during(dating, day.From, day.To))
}
