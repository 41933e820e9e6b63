// Package overview describes the network at a glance: how it runs against the usual, and what needs a look.
//
// Its figures are those that questions get: an average is the plain mean of the readings.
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

const (
	// usualDays is how many comparable days make the usual, at most.
	usualDays = 10
	// A reading is overdue after so many of the usual steps between readings, but never before leastOverdue seconds.
	overdueSteps = 3
	leastOverdue = 15 * 60
	// For so many seconds of a day, some detectors' latest readings may be those of the day before.
	afterMidnight = 3600
)

var allDay = language.Hours{To: language.SecondsPerDay}

// Focus narrows the overview.
type Focus struct {
	Region string `json:"region,omitempty"`
	// Day asks for the means of a whole day. Without it the figures are of the latest reading.
	Day *language.Day `json:"day,omitempty"`
}

// Overview is the network, or a region of it, at its latest reading or over a day.
type Overview struct {
	// Regions and Covers are what a Focus can choose from. Covers is nil if there are no readings at all.
	Regions []string       `json:"regions,omitempty"`
	Covers  *language.Span `json:"covers,omitempty"`
	// At is the latest reading, or the last of the day in focus. It is nil if there is none.
	At *traffic.Moment `json:"at,omitempty"`
	// StaleMinutes is the age of the latest reading, if the next is overdue. Ahead marks one that is well after the clock.
	StaleMinutes int  `json:"stale_minutes,omitempty"`
	Ahead        bool `json:"ahead,omitempty"`

	// A gauge is nil if its metric is not measured.
	Speed      *Gauge `json:"speed,omitempty"`
	Congestion *Gauge `json:"congestion,omitempty"`
	Flow       *Gauge `json:"flow,omitempty"`
	// UsualDays counts the earlier days that the usual comes from.
	UsualDays int `json:"usual_days"`

	// Thresholds are those that the grades go by.
	Thresholds traffic.Thresholds `json:"thresholds"`
	// Graded counts the segments whose speed could be set against free flow, and Congested those of them that are not free.
	Graded    int            `json:"graded"`
	Congested int            `json:"congested"`
	RankedBy  Ranking        `json:"ranked_by,omitempty"`
	Worst     []WorstSegment `json:"worst,omitempty"`
	Corridors []Corridor     `json:"corridors,omitempty"`

	// Events is nil if there is no table of events, or if it is in a warehouse and EventsFault says why it was not read.
	Events      *EventList `json:"events,omitempty"`
	EventsFault string     `json:"events_fault,omitempty"`
	Detectors   Detectors  `json:"detectors"`
}

// view is the readings that an overview is made of.
type view struct {
	traffic.Source
	traffic.Thresholds
	// members are the ids of the segments in focus, today their readings on the day and freeFlow their speeds on an empty road, in the same order.
	members  []string
	today    []traffic.Series
	freeFlow []float64
	// history are the comparable days.
	history []language.Day
	// to is the latest reading. The figures are of each detector's last, or with whole of all that day's.
	to    traffic.Moment
	whole bool
	// step is the usual seconds between readings.
	step int
}

// Of returns the overview. The clock only tells how fresh the latest reading is.
func Of(ctx context.Context, s traffic.Source, focus Focus, t traffic.Thresholds, now traffic.Moment, lang message.Lang) (o Overview, err error) {
	days, err := s.Days(ctx)
	if err != nil {
		return o, err
	}
	o.Regions, o.Thresholds = regions(s.Catalog), t
	if len(days) > 0 {
		o.Covers = &language.Span{From: days[0], To: days[len(days)-1]}
	}
	at, found, err := s.Latest(ctx, "", endOf(*cmp.Or(focus.Day, new(language.LastDay))))
	if err != nil {
		return o, err
	}
	day := now.Day()
	if focus.Day != nil {
		day = *focus.Day
	} else if found {
		day = at.Day()
	}
	area, err := areaOf(ctx, s, focus.Region, day)
	if err != nil {
		return o, err
	}
	o.Events, err = eventsOf(ctx, s, focus, area, day, lang)
	if table := s.Catalog.OfKind(dataset.TrafficEvents); err != nil && table.Remote != nil && ctx.Err() == nil {
		o.Events, o.EventsFault, err = nil, message.New("warehouse.events_unread", table.Title, message.Explain(err)).Text(lang), nil
	}
	if err != nil || !found || at.Day() != day {
		return o, err
	}

	v := view{Source: s, Thresholds: t, to: at, whole: focus.Day != nil, history: traffic.ComparableDays(days, day, usualDays)}
	if err := v.read(ctx, area); err != nil {
		return o, err
	}
	o.At, o.Ahead, o.UsualDays = &at, at > now+leastOverdue, len(v.history)
	if age := int(now - at); focus.Day == nil && age > v.overdue() {
		o.StaleMinutes = age / 60
	}
	if err := v.gauge(ctx, &o); err != nil {
		return o, err
	}
	states, err := v.states(ctx)
	if err != nil {
		return o, err
	}
	o.Graded, o.Congested = tally(states)
	o.Corridors = corridors(&s.Catalog.Network, states)
	if o.RankedBy, o.Worst, err = v.worst(ctx, states); err != nil {
		return o, err
	}
	o.Detectors, err = v.detectors(ctx, nil, allDay)
	return o, err
}

func (v *view) read(ctx context.Context, in area) (err error) {
	v.members = slices.DeleteFunc(slices.Clone(v.Segments()), func(id string) bool { return !in.has(id) })
	days := []language.Day{v.to.Day()}
	if !v.whole && v.to.Second() < afterMidnight {
		days = append(days, v.to.Day()-1)
	}
	if v.today, err = v.readings(ctx, v.members, days...); err != nil {
		return err
	}
	var steps []int
	for _, series := range v.today {
		if len(series.At) > 1 {
			steps = append(steps, series.Step())
		}
	}
	if slices.Sort(steps); len(steps) > 0 {
		v.step = steps[len(steps)/2]
	}
	return nil
}

// inFocus returns the readings that count: the day's, or the last one. Detectors need not report at the same second,
// so that is each one's own, unless it has fallen silent.
func (v *view) inFocus(s traffic.Series) traffic.Series {
	if v.whole || len(s.At) == 0 {
		return s
	}
	if last := s.At[len(s.At)-1]; !v.silent(last, s) {
		return s.Between(last, last)
	}
	return traffic.Series{}
}

// readings gives none for no segments or no days, where the source would give all.
func (v *view) readings(ctx context.Context, segments []string, days ...language.Day) ([]traffic.Series, error) {
	if len(segments) == 0 || len(days) == 0 {
		return make([]traffic.Series, len(segments)), nil
	}
	return v.Readings(ctx, segments, days)
}

func (v *view) overdue() int { return max(overdueSteps*v.step, leastOverdue) }

func endOf(day language.Day) traffic.Moment { return traffic.At(day, language.SecondsPerDay-1) }

// nameOf returns a segment's name, or "".
func nameOf(n *dataset.Network, id string) string {
	if road := n.Road(id); road != nil {
		return road.Name
	}
	return ""
}
