package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

// Shift is the part of a day, and of the network, that a daily report is about.
type Shift struct {
	Region string           `json:"region,omitempty"`
	Day    *language.Day    `json:"day,omitempty" jsonschema:"the latest day with data if none is given"`
	Hours  *language.Hours  `json:"hours,omitempty" jsonschema:"seconds of the day; all of it if none are given"`
	Peaks  []language.Hours `json:"peaks,omitempty" jsonschema:"stretches to sum up on their own"`
	Most   int              `json:"most" jsonschema:"the most segments, faults and events to list"`

	Thresholds traffic.Thresholds `json:"thresholds"`
}

// Review is how a shift went. Its means are those of the Overview, and of questions.
type Review struct {
	Day language.Day `json:"day"`
	// Covers is nil if there are no readings at all, and Whole if the shift has none.
	Covers *language.Span `json:"covers,omitempty"`
	Whole  *Stretch       `json:"whole,omitempty"`
	// Peaks has one entry for each that was asked for, which is nil if it has no readings.
	Peaks []*Stretch `json:"peaks,omitempty"`
	// Latest marks a shift that ends with the latest reading of all.
	Latest    bool `json:"latest,omitempty"`
	Step      int  `json:"step_seconds"`
	UsualDays int  `json:"usual_days"`
	// Estimated counts the segments whose free flow is not in the road table, and was taken from their readings.
	Estimated int `json:"estimated,omitempty"`

	// Worst are the congested segments, or where none can be graded the first by RankedBy.
	RankedBy Ranking `json:"ranked_by,omitempty"`
	Worst    []Jam   `json:"worst,omitempty"`
	// Unusual is the segment that fell furthest below its usual speeds while congested.
	Unusual *Jam `json:"unusual,omitempty"`
	// Slowest are the ids of the segments with the least share of their free flow at the last reading.
	Slowest []string `json:"slowest,omitempty"`

	// Faults are the longest first, and Faulty counts the segments that have any.
	Faults []Fault `json:"faults,omitempty"`
	Faulty int     `json:"faulty,omitempty"`
	// Events is nil if no table of events covers the day.
	Events *Handling `json:"events,omitempty"`
}

// Stretch is the network between two readings. Only its first gauge has a course.
type Stretch struct {
	First      traffic.Moment `json:"first"`
	Last       traffic.Moment `json:"last"`
	Speed      *Gauge         `json:"speed,omitempty"`
	Congestion *Gauge         `json:"congestion,omitempty"`
	Flow       *Gauge         `json:"flow,omitempty"`
	// Segments counts those with readings. Graded, Congested and Severe go by their sound readings.
	Segments  int `json:"segments"`
	Graded    int `json:"graded"`
	Congested int `json:"congested"`
	Severe    int `json:"severe"`
}

// shiftView is a day's readings with all that a review needs of each segment, in the order of members.
type shiftView struct {
	view
	past []traffic.Series
	// sound are the day's readings without those that a faulty detector sent.
	sound []traffic.Series
}

// ReviewOf returns the review of a shift.
func ReviewOf(ctx context.Context, s traffic.Source, shift Shift) (r Review, err error) {
	days, err := s.Days(ctx)
	if err != nil || len(days) == 0 {
		return r, err
	}
	r.Covers = &language.Span{From: days[0], To: days[len(days)-1]}
	r.Day = *cmp.Or(shift.Day, &r.Covers.To)
	in, err := areaOf(ctx, s, shift.Region, r.Day)
	if err != nil {
		return r, err
	}
	hours := *cmp.Or(shift.Hours, &allDay)
	if r.Events, err = handlingOf(ctx, s, in, r.Day, hours, shift.Most); err != nil {
		return r, err
	}
	last, found, err := s.Latest(ctx, "", endOf(r.Day))
	if err != nil || !found || last.Day() != r.Day {
		return r, err
	}

	v := shiftView{view: view{Source: s, Thresholds: shift.Thresholds, to: last, whole: true, history: traffic.ComparableDays(days, r.Day, usualDays)}}
	if err := v.load(ctx, in); err != nil {
		return r, err
	}
	if r.Whole = v.stretch(hours); r.Whole == nil {
		return r, nil
	}
	for _, peak := range shift.Peaks {
		r.Peaks = append(r.Peaks, v.stretch(hours, peak))
	}
	r.Latest, r.Step, r.UsualDays = r.Day == r.Covers.To && during(hours, last), v.step, len(v.history)
	for i := range v.members {
		if v.freeFlow[i] > 0 && v.estimated(i) {
			r.Estimated++
		}
	}
	v.jams(&r, hours, shift.Most)
	if r.Latest {
		r.Slowest = v.slowest(shift.Most)
	}
	return r, v.faults(ctx, &r, hours, shift.Most)
}

func (v *shiftView) load(ctx context.Context, in area) (err error) {
	if err = v.read(ctx, in); err != nil || len(v.members) == 0 {
		return err
	}
	if v.freeFlow, err = v.FreeFlow(ctx, v.members); err != nil {
		return err
	}
	if v.past, err = v.readings(ctx, v.members, v.history...); err != nil {
		return err
	}
	for i, s := range v.today {
		if v.peakOnly(i) && !spansDay(v.past[i]) {
			v.freeFlow[i] = 0
		}
		stuck := v.stuckRuns(i)
		v.sound = append(v.sound, only(s, func(n int) bool {
			return !empty(s, n) && !slices.ContainsFunc(stuck, func(f Fault) bool { return f.From <= s.At[n] && s.At[n] <= f.Until })
		}))
	}
	return nil
}

// peakOnly reports whether a segment's free flow is a guess that its day's readings are too few hours to support.
// Unless other days do, an index is then the better guide, as in a diagnosis.
func (v *view) peakOnly(i int) bool {
	return v.estimated(i) && v.today[i].Values[traffic.Congestion] != nil && !spansDay(v.today[i])
}

func (v *view) estimated(i int) bool {
	road := v.Catalog.Network.Road(v.members[i])
	return road == nil || road.FreeFlow == 0
}

// spansDay reports whether the readings of some day run over half of it.
func spansDay(s traffic.Series) bool {
	return slices.ContainsFunc(s.At, func(at traffic.Moment) bool {
		return len(s.Between(at+language.SecondsPerDay/2, endOf(at.Day())).At) > 0
	})
}

// empty reports whether a reading's speed is no speed: below 0, or 0 with no vehicle counted or standing on the detector.
func empty(s traffic.Series, n int) bool {
	some := func(m traffic.Metric) bool { return s.Values[m] != nil && s.Values[m][n] > 0 }
	speeds := s.Values[traffic.Speed]
	return speeds != nil && (speeds[n] < 0 || speeds[n] == 0 && !some(traffic.Flow) && !some(traffic.Occupancy))
}

// stretch sums up the readings that lie within all of these hours, or returns nil if there are none.
func (v *shiftView) stretch(hours ...language.Hours) *Stretch {
	out, measured := Stretch{First: v.to}, make([]traffic.Series, len(v.today))
	for i := range v.today {
		s := within(v.today[i], hours...)
		if measured[i] = s; len(s.At) > 0 {
			out.Segments, out.First, out.Last = out.Segments+1, min(out.First, s.At[0]), max(out.Last, s.At[len(s.At)-1])
		}
	}
	if out.Segments == 0 {
		return nil
	}
	drawn := false
	gauge := func(m traffic.Metric) *Gauge {
		g := v.gaugeOf(m, measured, v.past)
		if g == nil || g.Value == nil {
			return nil
		}
		g.Course = slices.DeleteFunc(g.Course, func(p CoursePoint) bool { return drawn || p.Value == nil && !v.missed(p, out, hours) })
		drawn = true
		return g
	}
	out.Speed, out.Congestion, out.Flow = gauge(traffic.Speed), gauge(traffic.Congestion), gauge(traffic.Flow)
	states := make([]SegmentState, len(v.members))
	for i := range states {
		if states[i] = v.state(i, within(v.sound[i], hours...)); states[i].Grade == traffic.Severe {
			out.Severe++
		}
	}
	out.Graded, out.Congested = tally(states)
	return &out
}

// missed reports whether a point with no value lies among those of a stretch, so that its line should break there.
func (v *shiftView) missed(p CoursePoint, s Stretch, hours []language.Hours) bool {
	var at traffic.Moment
	return at.UnmarshalText([]byte(v.to.Day().String()+" "+p.Clock)) == nil && s.First < at && at < s.Last &&
		!slices.ContainsFunc(hours, func(h language.Hours) bool { return !during(h, at) })
}

// during reports whether a moment's time of day is within some hours, which may run past midnight or be a single minute.
func during(h language.Hours, at traffic.Moment) bool {
	const minute = 60
	if second := at.Second(); h.From > h.To {
		return second >= h.From || second < h.To
	}
	return h.From <= at.Second() && at.Second() < max(h.To, h.From+minute)
}

func within(s traffic.Series, hours ...language.Hours) traffic.Series {
	return only(s, func(n int) bool {
		return !slices.ContainsFunc(hours, func(h language.Hours) bool { return !during(h, s.At[n]) })
	})
}

// only returns a copy of a series with the readings that pass a test.
func only(s traffic.Series, keep func(n int) bool) traffic.Series {
	kept := traffic.Series{Segment: s.Segment}
	for n, at := range s.At {
		if !keep(n) {
			continue
		}
		kept.At = append(kept.At, at)
		for m, values := range s.Values {
			if values != nil {
				kept.Values[m] = append(kept.Values[m], values[n])
			}
		}
	}
	return kept
}
