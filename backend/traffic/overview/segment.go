package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/traffic"
)

const (
	mostWorst = 8
	// spell is the seconds over which a day's lowest speed is taken, so that one stray reading is no jam.
	spell = 15 * 60
)

// SegmentState is a segment's means. One with no free flow has no Share or Grade, and a silent or stuck one no figures.
type SegmentState struct {
	ID         string   `json:"id"`
	Name       string   `json:"name,omitempty"`
	Speed      *float64 `json:"speed,omitempty"`
	Congestion *float64 `json:"congestion,omitempty"`
	Flow       *float64 `json:"flow,omitempty"`
	// Share is the speed over the free flow.
	Share *float64 `json:"share,omitempty"`
	// Lowest is the speed of the slowest spell. The grade goes by it, since a day's mean would hide its peaks.
	Lowest *float64             `json:"lowest,omitempty"`
	Grade  traffic.SegmentGrade `json:"grade,omitempty"`
}

// lowest returns the least mean speed of the spells that start at a reading. Only the first may be cut short.
func (v *view) lowest(s traffic.Series) (least *float64) {
	for i := range s.Values[traffic.Speed] {
		if least != nil && s.At[i]+spell > s.At[len(s.At)-1]+traffic.Moment(v.step) {
			continue
		}
		var speed mean
		for j := i; j < len(s.At) && s.At[j] < s.At[i]+spell; j++ {
			speed.add(float64(s.Values[traffic.Speed][j]))
		}
		if least == nil || speed.value() < *least {
			least = known(speed.value())
		}
	}
	return least
}

func (v *view) stateOf(id string, s traffic.Series, freeFlow float64) SegmentState {
	state := SegmentState{
		ID: id, Name: nameOf(&v.Catalog.Network, id),
		Speed: meanOf(traffic.Speed, s), Congestion: meanOf(traffic.Congestion, s), Flow: meanOf(traffic.Flow, s),
	}
	if state.Speed != nil && freeFlow > 0 {
		state.Share, state.Lowest = new(*state.Speed/freeFlow), v.lowest(s)
		state.Grade = v.Grade(*state.Lowest / freeFlow)
	}
	return state
}

func (v *view) states(ctx context.Context) ([]SegmentState, error) {
	if len(v.members) == 0 {
		return nil, nil
	}
	if err := v.readFreeFlow(ctx); err != nil {
		return nil, err
	}
	states := make([]SegmentState, len(v.members))
	for i, series := range v.today {
		if series = v.inFocus(series); !v.whole && v.stuck(v.today[i], v.freeFlow[i]) {
			series = traffic.Series{}
		}
		states[i] = v.stateOf(v.members[i], series, v.freeFlow[i])
	}
	return states, nil
}

// readFreeFlow gives 0 for a free flow that would rest on a peak alone, so that a jam is not graded against itself.
func (v *view) readFreeFlow(ctx context.Context) (err error) {
	if v.freeFlow, err = v.FreeFlow(ctx, v.members); err != nil {
		return err
	}
	var doubted []int
	for i := range v.members {
		if v.peakOnly(i) {
			doubted = append(doubted, i)
		}
	}
	for _, day := range v.history { // one whole day settles it, so the rest are seldom read
		ids := make([]string, len(doubted))
		for n, i := range doubted {
			ids[n] = v.members[i]
		}
		past, err := v.readings(ctx, ids, day)
		if err != nil {
			return err
		}
		var left []int
		for n, i := range doubted {
			if !spansDay(past[n]) {
				left = append(left, i)
			}
		}
		doubted = left
	}
	for _, i := range doubted {
		v.freeFlow[i] = 0
	}
	return nil
}

func tally(states []SegmentState) (graded, congested int) {
	for _, state := range states {
		if state.Grade != "" {
			graded++
		}
		if state.Grade != "" && state.Grade != traffic.Free {
			congested++
		}
	}
	return graded, congested
}

// Ranking is what puts a segment among the worst.
type Ranking string

// The rankings, in the order that they are tried. Flow does not tell congestion: it gives the busiest.
const (
	ByCongestion Ranking = "congestion"
	ByShare      Ranking = "share"
	ByFlow       Ranking = "flow"
)

func (r Ranking) figure(s SegmentState) *float64 {
	switch r {
	case ByCongestion:
		return s.Congestion
	case ByShare:
		return s.Share
	}
	return s.Flow
}

// WorstSegment is a segment of the ranking.
type WorstSegment struct {
	SegmentState
	// Trend is its speed over the day, or where none is measured the figure that it is ranked by.
	Trend *Gauge `json:"trend"`
}

func (v *view) worst(ctx context.Context, states []SegmentState) (Ranking, []WorstSegment, error) {
	by, ranked := rank(states)
	if len(ranked) == 0 {
		return "", nil, nil
	}
	ids := make([]string, min(len(ranked), mostWorst))
	for i := range ids {
		ids[i] = ranked[i].ID
	}
	history, err := v.readings(ctx, ids, v.history...)
	if err != nil {
		return "", nil, err
	}
	worst := make([]WorstSegment, len(ids))
	for i, id := range ids {
		trend := func(m traffic.Metric) *Gauge {
			return v.gaugeOf(m, []traffic.Series{v.today[slices.Index(v.members, id)]}, history[i:i+1])
		}
		worst[i] = WorstSegment{ranked[i], cmp.Or(trend(traffic.Speed), trend(traffic.Congestion), trend(traffic.Flow))}
	}
	return by, worst, nil
}

// rank returns the segments that have the first figure that any has, worst first.
func rank(states []SegmentState) (Ranking, []SegmentState) {
	for _, by := range []Ranking{ByCongestion, ByShare, ByFlow} {
		ranked := slices.DeleteFunc(slices.Clone(states), func(s SegmentState) bool { return by.figure(s) == nil })
		slices.SortFunc(ranked, func(a, b SegmentState) int {
			order := cmp.Compare(*by.figure(b), *by.figure(a))
			if by == ByShare {
				order = -order
			}
			return cmp.Or(order, cmp.Compare(a.ID, b.ID))
		})
		if len(ranked) > 0 {
			return by, ranked
		}
	}
	return "", nil
}
