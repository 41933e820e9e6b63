package diagnosis

import (
	"cmp"

	"luzheng/backend/message"
	"luzheng/backend/traffic"
)

// Settings are the thresholds. The skill file holds their values, and says what each means to a user.
type Settings struct {
	traffic.Thresholds `yaml:",inline"`
	// Index and Occupancy stand for Congested where there is no speed to go by.
	Index     float64 `json:"index" yaml:"index"`
	Occupancy float64 `json:"occupancy" yaml:"occupancy"`
	// MinMinutes is the shortest episode, and BreakMinutes the longest recovery within one.
	MinMinutes   int `json:"min_minutes" yaml:"min_minutes"`
	BreakMinutes int `json:"break_minutes" yaml:"break_minutes"`

	// HistoryDays and MinDays bound the days that make the usual pattern.
	HistoryDays int `json:"history_days" yaml:"history_days"`
	MinDays     int `json:"min_days" yaml:"min_days"`
	// Recurring is the share of those days that must be congested too.
	Recurring float64 `json:"recurring" yaml:"recurring"`
	// Abnormal, FlowDrop and Surge are shares of the usual, and NearCapacity of the capacity.
	Abnormal     float64 `json:"abnormal" yaml:"abnormal"`
	FlowDrop     float64 `json:"flow_drop" yaml:"flow_drop"`
	Surge        float64 `json:"surge" yaml:"surge"`
	NearCapacity float64 `json:"near_capacity" yaml:"near_capacity"`

	// An event fits an onset if it was logged from EventLead minutes before it to EventLag after.
	// EventLasts is how long an incident with no recorded end is taken to matter.
	EventLead  int `json:"event_lead" yaml:"event_lead"`
	EventLag   int `json:"event_lag" yaml:"event_lag"`
	EventLasts int `json:"event_lasts" yaml:"event_lasts"`

	// Reach is how many segments are followed each way.
	Reach int `json:"reach" yaml:"reach"`
}

// Validate names the first setting that is out of range.
func (s Settings) Validate() error {
	share, whole := message.CheckSetting[float64], message.CheckSetting[int]
	return cmp.Or(
		s.Thresholds.Validate(),
		share("index", s.Index, 0.05, 0.95),
		share("occupancy", s.Occupancy, 0.05, 0.95),
		whole("min_minutes", s.MinMinutes, 1, 240),
		whole("break_minutes", s.BreakMinutes, 0, 120),
		whole("history_days", s.HistoryDays, 1, 60),
		whole("min_days", s.MinDays, 1, s.HistoryDays),
		share("recurring", s.Recurring, 0.1, 1),
		share("abnormal", s.Abnormal, 0.1, 1),
		share("flow_drop", s.FlowDrop, 0.1, 1),
		share("surge", s.Surge, 1, 3),
		share("near_capacity", s.NearCapacity, 0.5, 1.5),
		whole("event_lead", s.EventLead, 0, 240),
		whole("event_lag", s.EventLag, 0, 240),
		whole("event_lasts", s.EventLasts, 0, 1440),
		whole("reach", s.Reach, 1, 20),
	)
}
