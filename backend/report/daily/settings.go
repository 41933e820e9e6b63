package daily

import (
	"cmp"
	"time"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/forecast"
	"luzheng/backend/traffic/overview"
)

// Settings are the skill file's, which says what each means to a user.
type Settings struct {
	draft.Layout `yaml:",inline"`
	Peaks        []Peak `yaml:"peaks"`
	// Listed bounds a table, and Diagnosed and Forecast the segments that get those analyses.
	Listed    int `yaml:"listed"`
	Diagnosed int `yaml:"diagnosed"`
	Forecast  int `yaml:"forecast"`
	// LevelWithin is the percentage within which a mean is said to be as usual.
	LevelWithin  float64 `yaml:"level_within"`
	StaleMinutes int     `yaml:"stale_minutes"`
}

// Shift returns what to review of a region and a time: as many jams as are listed, and each peak.
func (s Settings) Shift(region string, day *language.Day, hours *language.Hours, thresholds traffic.Thresholds) overview.Shift {
	shift := overview.Shift{Region: region, Day: day, Hours: hours, Most: s.Listed, Thresholds: thresholds}
	for _, peak := range s.Peaks {
		shift.Peaks = append(shift.Peaks, peak.Hours())
	}
	return shift
}

// Peak is a named part of the day.
type Peak struct {
	draft.Words `yaml:",inline"`
	From        Clock `yaml:"from"`
	To          Clock `yaml:"to"`
}

// Hours are the peak's times.
func (p Peak) Hours() language.Hours { return language.Hours{From: int(p.From), To: int(p.To)} }

// Clock is a second of the day, written 07:30.
type Clock int

// UnmarshalYAML implements yaml.Unmarshaler.
func (c *Clock) UnmarshalYAML(node *yaml.Node) error {
	t, err := time.Parse("15:04", node.Value)
	if err != nil {
		return message.Fail("daily.not_a_clock", node.Value)
	}
	*c = Clock(t.Hour()*3600 + t.Minute()*60)
	return nil
}

// The parts of the report. Ahead only holds others.
const (
	partPeaks         draft.Part = "peaks"
	partSegments      draft.Part = "segments"
	partEvents        draft.Part = "events"
	partAhead         draft.Part = "ahead"
	partOutlook       draft.Part = "outlook"
	partAdvice        draft.Part = "advice"
	partUncertainties draft.Part = "uncertainties"
	partOverall       draft.Part = "overall"
)

var parts = []draft.Part{draft.Summary, partOverall, partPeaks, partSegments, partEvents, partAhead, partOutlook, partAdvice, partUncertainties}

// The sorts of finding that there can be advice for, besides the kinds of cause.
const (
	onUnexplained = "unexplained"
	onCleared     = "cleared"
	onOpenEvents  = "open_events"
	onNoReadings  = "no_readings"
	onNoAdvice    = "routine"
)

var causes = []diagnosis.Kind{
	diagnosis.Incident, diagnosis.Roadwork, diagnosis.Weather, diagnosis.SignalFault, diagnosis.Blockage, diagnosis.Spillback,
	diagnosis.Demand, diagnosis.LaneDrop, diagnosis.Signal, diagnosis.Recurring, diagnosis.Detector,
}

// Validate names the first setting that cannot be followed.
func (s Settings) Validate() error {
	findings := []string{onUnexplained, onCleared, onOpenEvents, onNoReadings, onNoAdvice}
	for _, kind := range causes {
		findings = append(findings, string(kind))
	}
	for _, p := range s.Peaks {
		if p.Zh == "" || p.From >= p.To {
			return message.Fail("daily.bad_peak", p.Hours())
		}
	}
	whole := message.CheckSetting[int]
	return cmp.Or(
		s.Check(parts, findings),
		whole("listed", s.Listed, 1, 50),
		whole("diagnosed", s.Diagnosed, 0, 20),
		whole("forecast", s.Forecast, 0, 10),
		message.CheckSetting("level_within", s.LevelWithin, 0, 50),
		whole("stale_minutes", s.StaleMinutes, 1, forecast.LongestMinutes),
	)
}
