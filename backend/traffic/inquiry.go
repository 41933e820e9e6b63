// Package traffic reads detector readings and events as series, for the analyses in the packages below it.
package traffic

import "luzheng/backend/language"

// Inquiry is what a question for an analysis is about. Places are ids that the data has.
type Inquiry struct {
	Segment  string `json:"segment,omitempty"`
	Junction string `json:"junction,omitempty"`
	Event    string `json:"event,omitempty"`
	// Region narrows a daily report, and Segments a survey of detectors.
	Region   string   `json:"region,omitempty"`
	Segments []string `json:"segments,omitempty"`

	// Day is nil for the latest day with data. Hours is nil for all of the day, and has equal ends for a moment.
	Day   *language.Day   `json:"day,omitempty"`
	Hours *language.Hours `json:"hours,omitempty"`
	// Latest asks about the latest reading alone, as 现在 does.
	Latest bool `json:"latest,omitempty"`

	// Minutes is how far ahead to forecast, or 0 for every horizon. Models narrows the imported forecasts.
	Minutes int      `json:"minutes,omitempty"`
	Models  []string `json:"models,omitempty"`

	// Recovery asks a forecast when the segment will clear.
	Recovery bool `json:"recovery,omitempty"`

	// Changes make a request for signal advice a what-if.
	Changes []Change `json:"changes,omitempty"`
	// FreeCycle lets advice change the cycle of a coordinated junction.
	FreeCycle bool `json:"free_cycle,omitempty"`

	// Thresholds are what 拥堵 means to this user. Zero stands for CommonThresholds.
	Thresholds Thresholds `json:"-"`

	// Action is what a person did about Event, in their words.
	Action string `json:"action,omitempty"`
}

// Change is one supposition of a what-if.
type Change struct {
	Of Quantity `json:"of"`
	// Sides narrow a green or a demand to some traffic. All of them must fit it.
	Sides []Side `json:"sides,omitempty"`
	// Phase, if not 0, narrows a green to the phase of this number.
	Phase int `json:"phase,omitempty"`
	// Amount is in seconds, or a percentage of the present value. With Relative it is added, and may be negative.
	Amount   float64 `json:"amount"`
	Relative bool    `json:"relative,omitempty"`
	Percent  bool    `json:"percent,omitempty"`
}

// Quantity is what a what-if changes.
type Quantity string

// The quantities.
const (
	Cycle  Quantity = "cycle"
	Green  Quantity = "green"
	Yellow Quantity = "yellow"
	AllRed Quantity = "all_red"
	Demand Quantity = "demand"
)

// Side picks out traffic at a junction: by the arm that it comes from, by its road, or by its turn.
type Side string

// The sides.
const (
	East       Side = "east"
	South      Side = "south"
	West       Side = "west"
	North      Side = "north"
	EastWest   Side = "east_west"
	NorthSouth Side = "north_south"
	MainRoad   Side = "main"
	SideRoad   Side = "side"
	Left       Side = "left"
	Through    Side = "through"
	Right      Side = "right"
)
