package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

// Jam is a segment over a shift, by its sound readings.
type Jam struct {
	SegmentState
	// Minutes is the time for which its readings were congested, and WorstAt the slowest of them.
	Minutes int             `json:"minutes"`
	WorstAt *traffic.Moment `json:"worst_at,omitempty"`
	// Worst is the speed at that moment, and Usual the usual one then.
	Worst *float64 `json:"worst,omitempty"`
	Usual *float64 `json:"usual,omitempty"`
}

func (v *shiftView) state(i int, s traffic.Series) SegmentState {
	return v.stateOf(v.members[i], s, v.freeFlow[i])
}

const (
	// A congested reading is unusual below this share of the usual speed, on leastUsualDays or more.
	unusualShare   = 0.6
	leastUsualDays = 3
)

func (v *shiftView) jams(r *Review, hours language.Hours, most int) {
	states, jams, greatest := make([]SegmentState, len(v.members)), map[string]Jam{}, 0.0
	for i := range states {
		s := within(v.sound[i], hours)
		if states[i] = v.state(i, s); states[i].Grade == "" || states[i].Grade == traffic.Free {
			continue
		}
		jam, unusual, loss := v.jam(i, states[i], s)
		if jams[jam.ID] = jam; loss > greatest {
			r.Unusual, greatest = &unusual, loss
		}
	}
	var ranked []SegmentState
	r.RankedBy, ranked = rank(states)
	for _, state := range ranked {
		jam, congested := jams[state.ID]
		if jam.SegmentState = state; len(r.Worst) < most && (congested || r.Whole.Graded == 0) {
			r.Worst = append(r.Worst, jam)
		}
	}
}

// jam measures a segment's congested readings, and those of them that were unusual. loss adds up how far these fell short.
func (v *shiftView) jam(i int, state SegmentState, s traffic.Series) (all, unusual Jam, loss float64) {
	all.SegmentState, unusual.SegmentState = state, state
	usual, step := traffic.UsualOf(v.past[i], traffic.Speed), max(v.today[i].Step(), 1)
	var seconds, unusualSeconds int
	for n, value := range s.Values[traffic.Speed] {
		speed := float64(value)
		if !(speed < v.Congested*v.freeFlow[i]) {
			continue
		}
		median, _, days := usual.At(s.At[n].Second())
		note := func(j *Jam) {
			if j.Worst == nil || speed < *j.Worst {
				if j.Worst, j.WorstAt, j.Usual = known(speed), &s.At[n], nil; days > 0 {
					j.Usual = known(median)
				}
			}
		}
		note(&all)
		if seconds += step; days >= leastUsualDays && speed < unusualShare*median {
			note(&unusual)
			unusualSeconds, loss = unusualSeconds+step, loss+(median-speed)/v.freeFlow[i]
		}
	}
	if all.Minutes, unusual.Minutes = seconds/60, unusualSeconds/60; unusualSeconds < spell {
		loss = 0
	}
	return all, unusual, loss
}

func (v *shiftView) slowest(most int) (ids []string) {
	var states []SegmentState
	for i, s := range v.sound {
		if n := len(s.At); n > 0 && !v.silent(s.At[n-1], s) {
			if state := v.state(i, s.Between(s.At[n-1], s.At[n-1])); state.Share != nil {
				states = append(states, state)
			}
		}
	}
	slices.SortStableFunc(states, func(a, b SegmentState) int { return cmp.Compare(*a.Share, *b.Share) })
	for _, state := range states[:min(len(states), most)] {
		ids = append(ids, state.ID)
	}
	return ids
}

func (v *shiftView) faults(ctx context.Context, r *Review, hours language.Hours, most int) error {
	first := v.first()
	for i, id := range v.members {
		_, installed, err := v.lastHeard(ctx, id, v.today[i])
		if err != nil {
			return err
		}
		own := slices.DeleteFunc(append(v.silences(i, first), v.stuckRuns(i)...), func(f Fault) bool { return !f.touches(r.Day, hours) })
		if installed && len(own) > 0 {
			r.Faults, r.Faulty = append(r.Faults, own...), r.Faulty+1
		}
	}
	slices.SortStableFunc(r.Faults, longerFirst)
	r.Faults = r.Faults[:min(len(r.Faults), most)]
	return nil
}
