package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// A check reads so many days of one segment at most, the latest first, and at least one day of all.
const mostSegmentDays = 400

// Check asks whether the detectors behind a query on readings were sound.
type Check struct {
	Filters []query.Filter `json:"filters,omitempty" jsonschema:"those on time, segments and a region are heeded"`
	Today   language.Day   `json:"today"`
	Most    int            `json:"most" jsonschema:"the most detectors of each sort to list"`

	Thresholds traffic.Thresholds `json:"thresholds"`
}

// Doubts are the detectors that a figure should not be trusted for.
type Doubts struct {
	// Faults are the latest stuck run of each segment, the longest first. Faulty counts those segments.
	Faults []Fault `json:"faults,omitempty"`
	Faulty int     `json:"faulty,omitempty"`
	// Absent are those missing from the moment asked about, or fallen silent on the latest day. Absences counts them.
	Absent   []Absence `json:"absent,omitempty"`
	Absences int       `json:"absences,omitempty"`
	// CheckedFrom is set if the period was too long, and earlier days were not checked.
	CheckedFrom *language.Day `json:"checked_from,omitempty"`
}

// Absence is a segment with no reading, and its last of that day if it has one.
type Absence struct {
	ID   string          `json:"id"`
	Last *traffic.Moment `json:"last,omitempty"`
	// Speed is that reading's, if the next is not yet overdue.
	Speed *float64 `json:"last_speed,omitempty"`
}

// DoubtsOf finds stuck and silent detectors by the Overview's rules.
func DoubtsOf(ctx context.Context, s traffic.Source, c Check) (doubts Doubts, err error) {
	d := s.Catalog.OfKind(dataset.TrafficMetrics)
	if d == nil || d.Places() == nil {
		return doubts, nil
	}
	dating := d.Column(d.Time)
	days := slices.DeleteFunc(query.Days(c.Filters, d, dating, c.Today), func(day language.Day) bool { return !dating.Covers.Has(day) })
	if len(days) == 0 {
		return doubts, nil
	}
	v := view{Source: s, Thresholds: c.Thresholds, to: traffic.At(dating.Covers.To, dating.LastSecond)}
	if v.members, err = c.segments(ctx, s, d, days[len(days)-1]); err != nil || len(v.members) == 0 {
		return doubts, err
	}
	most := max(mostSegmentDays/len(v.members), 1)
	if d.Remote != nil {
		most = 1
	}
	if len(days) > most {
		days = days[len(days)-most:]
		doubts.CheckedFrom = new(days[0])
	}
	moment, exact := traffic.MomentAsked(query.Query{Filters: c.Filters})
	if exact {
		v.to = moment
	}
	asked := c.times(d.Time)
	current := len(days) == 1 && days[0] == v.to.Day() && asked(v.to)
	if current && v.to.Second() < afterMidnight {
		days = []language.Day{days[0] - 1, days[0]}
	}
	if v.today, err = v.readings(ctx, v.members, days...); err != nil {
		return doubts, err
	}
	if current {
		doubts.Absent = v.absences(exact)
	}
	doubts.Faults, err = v.stuckAmong(ctx, asked)
	doubts.Faulty, doubts.Absences = len(doubts.Faults), len(doubts.Absent)
	doubts.Faults, doubts.Absent = doubts.Faults[:min(doubts.Faulty, c.Most)], doubts.Absent[:min(doubts.Absences, c.Most)]
	return doubts, err
}

// segments returns those that the filters on places leave.
func (c Check) segments(ctx context.Context, s traffic.Source, d *dataset.Dataset, day language.Day) ([]string, error) {
	ids := s.Segments()
	for _, clause := range query.Clauses(c.Filters) {
		f := clause[0]
		column := d.Column(f.Column)
		if len(clause) > 1 || column == nil || len(f.Values)+len(f.Contains) == 0 {
			continue
		}
		named := query.Labels(column, f)
		switch column.Field {
		case dataset.FieldSegment:
			ids = slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(named, id) == f.Not })
		case dataset.FieldDistrict:
			in, err := areaOf(ctx, s, cmp.Or(named...), day)
			if err != nil {
				return nil, err
			}
			ids = slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(named, in.regionOf[id]) == f.Not })
		}
	}
	return ids, nil
}

// times returns a test of whether the filters on a column of times let a moment through.
func (c Check) times(column string) func(traffic.Moment) bool {
	clauses := query.Clauses(c.Filters)
	return func(at traffic.Moment) bool {
		admits := func(f query.Filter) bool {
			return f.Column != column || !f.OnTime() || f.Not != (slices.Contains(f.Weekdays, at.Day().Weekday()) ||
				slices.ContainsFunc(f.Hours, func(h language.Hours) bool { return during(h, at) }) ||
				slices.ContainsFunc(f.Period, func(p language.Span) bool {
					return traffic.At(p.From, p.FromSecond) <= at && at < traffic.At(p.To, p.Hours().To)
				}))
		}
		return !slices.ContainsFunc(clauses, func(clause []query.Filter) bool { return !slices.ContainsFunc(clause, admits) })
	}
}

// stuckAmong returns each segment's latest stuck run that holds a reading which was asked about.
func (v *view) stuckAmong(ctx context.Context, asked func(traffic.Moment) bool) (faults []Fault, err error) {
	var suspects []string
	var repeats [][]traffic.Repeat
	for _, s := range v.today {
		found := slices.DeleteFunc(v.Repeats(s), func(r traffic.Repeat) bool { return !slices.ContainsFunc(s.Between(r.First, r.Last).At, asked) })
		if len(found) > 0 {
			suspects, repeats = append(suspects, s.Segment), append(repeats, found)
		}
	}
	if len(suspects) == 0 {
		return nil, nil
	}
	freeFlow, err := v.FreeFlow(ctx, suspects)
	if err != nil {
		return nil, err
	}
	for i, id := range suspects {
		s := v.today[slices.Index(v.members, id)]
		for _, r := range slices.Backward(repeats[i]) {
			if v.stuck(s.Until(r.Last), freeFlow[i]) {
				faults = append(faults, Fault{ID: id, Stuck: true, From: r.First, Until: r.Last})
				break
			}
		}
	}
	slices.SortStableFunc(faults, longerFirst)
	return faults, nil
}

// absences returns the silent detectors, and with exact all that have no reading at the very moment.
// Those that only missed their turn come first, the slowest leading, since they might have headed a ranking.
func (v *view) absences(exact bool) []Absence {
	var late, silent []Absence
	for _, s := range v.today {
		if s = s.Until(v.to); len(s.At) == 0 {
			silent = append(silent, Absence{ID: s.Segment})
			continue
		}
		switch last := s.At[len(s.At)-1]; {
		case v.silent(last, s):
			silent = append(silent, Absence{ID: s.Segment, Last: &last})
		case exact && last < v.to:
			late = append(late, Absence{ID: s.Segment, Last: &last, Speed: meanOf(traffic.Speed, s.Between(last, last))})
		}
	}
	slices.SortStableFunc(late, func(a, b Absence) int {
		return cmp.Compare(*cmp.Or(a.Speed, new(0.0)), *cmp.Or(b.Speed, new(0.0)))
	})
	return append(late, silent...)
}
