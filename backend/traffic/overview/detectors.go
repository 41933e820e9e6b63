package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

// Survey asks which detectors failed on a day.
type Survey struct {
	Segments []string        `json:"segments,omitempty" jsonschema:"all of them if none are given"`
	Day      *language.Day   `json:"day,omitempty" jsonschema:"the latest day with data if none is given"`
	Hours    *language.Hours `json:"hours,omitempty" jsonschema:"seconds of the day; all of it if none are given"`
	Latest   bool            `json:"latest,omitempty" jsonschema:"only the faults that last to the latest reading"`

	Thresholds traffic.Thresholds `json:"thresholds"`
}

// Detectors are those that had reported by the time in focus.
type Detectors struct {
	// At is the last reading of the day. It is nil if the time asked about has none.
	At     *traffic.Moment `json:"at,omitempty"`
	Total  int             `json:"total"`
	Faulty int             `json:"faulty"`
	// Outages are the ongoing first, then the latest to begin.
	Outages []Outage `json:"outages,omitempty"`
}

// Outage is a fault, which may have begun on an earlier day if it is a silence.
type Outage struct {
	Fault
	Name    string `json:"name,omitempty"`
	Ongoing bool   `json:"ongoing,omitempty"`
}

// DetectorsOf answers a survey by the Overview's rules.
func DetectorsOf(ctx context.Context, s traffic.Source, survey Survey) (d Detectors, err error) {
	last, found, err := s.Latest(ctx, "", endOf(*cmp.Or(survey.Day, new(language.LastDay))))
	if err != nil || !found || survey.Day != nil && last.Day() != *survey.Day {
		return d, err
	}
	days, err := s.Days(ctx)
	if err != nil {
		return d, err
	}
	v := view{Source: s, Thresholds: survey.Thresholds, to: last, whole: !survey.Latest, history: traffic.ComparableDays(days, last.Day(), usualDays)}
	if err := v.read(ctx, area{}); err != nil { // a silence is judged against all the others
		return d, err
	}
	hours := *cmp.Or(survey.Hours, &allDay)
	if !slices.ContainsFunc(v.today, func(s traffic.Series) bool { return len(within(s, hours).At) > 0 }) {
		return d, nil
	}
	if err := v.readFreeFlow(ctx); err != nil {
		return d, err
	}
	return v.detectors(ctx, survey.Segments, hours)
}

// detectors looks at some of the members, or at all. Unless the whole day is in focus, only an ongoing fault counts.
func (v *view) detectors(ctx context.Context, among []string, hours language.Hours) (d Detectors, err error) {
	d.At = new(v.to)
	first := v.first()
	for i, id := range v.members {
		if among != nil && !slices.Contains(among, id) {
			continue
		}
		last, heard, err := v.lastHeard(ctx, id, v.today[i])
		if err != nil {
			return d, err
		}
		if !heard {
			continue // it was installed later
		}
		own, err := v.outages(ctx, i, first, last)
		if err != nil {
			return d, err
		}
		own = slices.DeleteFunc(own, func(o Outage) bool { return !v.whole && !o.Ongoing || !o.touches(v.to.Day(), hours) })
		d.Total, d.Faulty, d.Outages = d.Total+1, d.Faulty+min(len(own), 1), append(d.Outages, own...)
	}
	slices.SortStableFunc(d.Outages, func(a, b Outage) int {
		switch {
		case a.Ongoing == b.Ongoing:
			return cmp.Compare(b.From, a.From)
		case a.Ongoing:
			return -1
		}
		return 1
	})
	return d, nil
}

// outages returns a member's faults. first is the day's first reading of all, and last the member's own last.
func (v *view) outages(ctx context.Context, i int, first, last traffic.Moment) (all []Outage, err error) {
	id, silent := v.members[i], v.silent(last, v.today[i])
	add := func(f Fault, ongoing bool) { all = append(all, Outage{f, nameOf(&v.Catalog.Network, id), ongoing}) }
	for _, f := range v.stuckRuns(i) {
		add(f, f.Until == last && !silent)
	}
	if silent {
		add(Fault{ID: id, From: last + v.stepOf(i), Until: v.to}, true)
	}
	if !v.whole {
		return all, nil
	}
	for _, f := range v.silences(i, first) {
		if f.Until >= last {
			continue
		}
		before, installed, err := v.Latest(ctx, id, f.From-1)
		if err != nil {
			return nil, err
		}
		if f.From = before + v.stepOf(i); installed {
			add(f, false)
		}
	}
	return all, nil
}

func (v *view) lastHeard(ctx context.Context, id string, today traffic.Series) (traffic.Moment, bool, error) {
	if n := len(today.At); n > 0 {
		return today.At[n-1], true, nil
	}
	return v.Latest(ctx, id, v.to)
}
