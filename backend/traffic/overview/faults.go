package overview

import (
	"cmp"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

// Fault is a stretch in which a detector sent nothing, or the same reading over and over.
type Fault struct {
	ID    string         `json:"id"`
	Stuck bool           `json:"stuck,omitempty"`
	From  traffic.Moment `json:"from"`
	Until traffic.Moment `json:"until"`
}

func longerFirst(a, b Fault) int { return cmp.Compare(b.Until-b.From, a.Until-a.From) }

// touches reports whether some of a fault lies within these hours of a day.
func (f Fault) touches(day language.Day, hours language.Hours) bool {
	opening := traffic.At(day, hours.From)
	return during(hours, max(f.From, traffic.At(day, 0))) || f.From <= opening && opening <= f.Until
}

func (v *view) silent(last traffic.Moment, s traffic.Series) bool {
	age := int(v.to - last)
	return age >= v.overdue() && age >= overdueSteps*s.Step()
}

// stuck reports whether a detector's latest reading is a repeat that an empty road would not give.
func (v *view) stuck(s traffic.Series, freeFlow float64) bool {
	r, repeating := v.Repeating(s)
	speeds := s.Values[traffic.Speed]
	return repeating && (r.Counted || speeds != nil && float64(speeds[len(speeds)-1]) < v.Congested*freeFlow)
}

// stuckRuns returns a segment's repeats that an empty road would not give.
func (v *view) stuckRuns(i int) (faults []Fault) {
	s := v.today[i]
	for _, r := range v.Repeats(s) {
		if v.stuck(s.Until(r.Last), v.freeFlow[i]) {
			faults = append(faults, Fault{ID: v.members[i], Stuck: true, From: r.First, Until: r.Last})
		}
	}
	return faults
}

// first returns the earliest of all the readings.
func (v *view) first() traffic.Moment {
	first := v.to
	for _, s := range v.today {
		if len(s.At) > 0 {
			first = min(first, s.At[0])
		}
	}
	return first
}

func (v *view) stepOf(i int) traffic.Moment { return traffic.Moment(max(v.step, v.today[i].Step())) }

// silences returns the stretches of the day in which others reported and a segment did not.
func (v *view) silences(i int, first traffic.Moment) (faults []Fault) {
	step := v.stepOf(i)
	before := first - step
	for _, at := range append(slices.Clip(v.today[i].At), v.to+step) {
		if at-before-step >= max(traffic.Moment(v.FaultMinutes*60), overdueSteps*step) || len(v.today[i].At) == 0 {
			faults = append(faults, Fault{ID: v.members[i], From: before + step, Until: max(at-step, before+step)})
		}
		before = at
	}
	return faults
}
