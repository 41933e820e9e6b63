package forecast

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/traffic"
)

// Request asks for a forecast.
type Request struct {
	Segment string         `json:"segment,omitempty" jsonschema:"absent for the segments expected to be slowest"`
	Now     traffic.Moment `json:"now" jsonschema:"what the horizon is counted from; later readings are not used"`
	Minutes int            `json:"minutes,omitempty" jsonschema:"how far ahead, up to 60; absent for 15, 30, 45 and 60"`
	// StaleMinutes is the greatest age of a segment's last speed at which it is still forecast.
	StaleMinutes int `json:"stale_minutes"`
	// Thresholds tell a stuck detector.
	Thresholds traffic.Thresholds `json:"thresholds"`
	// Shortlist is how many segments are forecast in full when none is named.
	Shortlist int `json:"shortlist,omitempty"`
}

// Outlook is one segment's forecast, or why it has none.
type Outlook struct {
	Segment  string  `json:"segment"`
	Declined Reason  `json:"declined,omitempty"`
	History  History `json:"history"`
	// StuckSince is the first of the readings that repeat, if it was declined for them.
	StuckSince *traffic.Moment `json:"stuck_since,omitempty"`
	// Unusable is its latest reading, if that is later than its last speed: one with no speed, or a 0 with no vehicles.
	Unusable *traffic.Moment `json:"unusable,omitempty"`
	// Usual is the usual speed at the time of the last one. It is set only if the last is far below it.
	Usual    *float64        `json:"usual,omitempty"`
	FreeFlow float64         `json:"free_flow"`
	Events   []traffic.Event `json:"events,omitempty"`
	// EventsAhead are the open ones of the last day on the segments downstream, whose queue may reach this one.
	EventsAhead []traffic.Event `json:"events_ahead,omitempty"`

	// Recent ends with the last speed, and Path runs on from there to the furthest of Horizons.
	Recent   []Reading `json:"recent,omitempty"`
	Path     []Point   `json:"path,omitempty"`
	Horizons []Horizon `json:"horizons,omitempty"`
	Peers    []string  `json:"peers,omitempty"`
	// TrialFrom starts the part of the history that the model was tested on.
	TrialFrom *traffic.Moment `json:"trial_from,omitempty"`
}

// Reading is the mean speed of a slot. It is nil in a gap.
type Reading struct {
	At    traffic.Moment `json:"at"`
	Speed *float64       `json:"speed,omitempty"`
}

// Horizon is the point nearest to some minutes from now, with the model's errors that far ahead in its trial.
type Horizon struct {
	Minutes int    `json:"minutes"`
	Point   Point  `json:"point"`
	Trial   Errors `json:"trial"`
}

// Forecast is the answer to a request.
type Forecast struct {
	Unit string `json:"unit,omitempty"`
	// Outlooks has the segment asked about. With none named it has the shortlist, slowest first against
	// free flow, and then those that would have been on it but could not be forecast.
	Outlooks []Outlook `json:"outlooks"`
	// Segments counts those with readings, and Current those of them that the shortlist was drawn from.
	Segments int `json:"segments"`
	Current  int `json:"current,omitempty"`
}

// Last returns the speed that the forecast starts from.
func (o Outlook) Last() float64 { return *o.Recent[len(o.Recent)-1].Speed }

// After returns the part of the path that is still to come.
func (o Outlook) After(now traffic.Moment) []Point {
	return slices.DeleteFunc(slices.Clone(o.Path), func(p Point) bool { return p.At <= now })
}

// Slowest returns the slowest point that is still to come.
func (o Outlook) Slowest(now traffic.Moment) Point {
	return slices.MinFunc(o.After(now), func(a, b Point) int { return cmp.Compare(a.Speed, b.Speed) })
}

func (o Outlook) worstShare(now traffic.Moment) float64 {
	if o.Declined != "" || o.FreeFlow == 0 {
		return math.Inf(1)
	}
	return o.Slowest(now).Speed / o.FreeFlow
}
