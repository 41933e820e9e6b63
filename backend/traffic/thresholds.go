package traffic

import (
	"cmp"

	"luzheng/backend/message"
)

// Thresholds say what counts as congestion, and as a faulty detector, in every analysis.
// A user sets them once, in the diagnosis's skill file.
type Thresholds struct {
	// Congested, Moderate and Severe are the shares of the free-flow speed below which each grade begins.
	Congested float64 `json:"congested" yaml:"congested"`
	Moderate  float64 `json:"moderate" yaml:"moderate"`
	Severe    float64 `json:"severe" yaml:"severe"`
	// FaultMinutes is how long readings must be unchanged, zero or missing to count as a fault.
	FaultMinutes int `json:"fault_minutes" yaml:"fault_minutes"`
}

// CommonThresholds are those of the shipped skill.
var CommonThresholds = Thresholds{Congested: 0.7, Moderate: 0.5, Severe: 0.3, FaultMinutes: 30}

// Validate names the first threshold that is out of range.
func (t Thresholds) Validate() error {
	return cmp.Or(
		message.CheckSetting("congested", t.Congested, 0.2, 0.95),
		message.CheckSetting("moderate", t.Moderate, 0.05, t.Congested),
		message.CheckSetting("severe", t.Severe, 0.05, t.Moderate),
		message.CheckSetting("fault_minutes", t.FaultMinutes, 10, 720),
	)
}

// SegmentGrade is how a segment's speed stands against its free flow.
type SegmentGrade string

// The grades. All but Free are congestion.
const (
	Free     SegmentGrade = "free"
	Mild     SegmentGrade = "mild"
	Moderate SegmentGrade = "moderate"
	Severe   SegmentGrade = "severe"
)

// Grade grades a speed by its share of the free flow.
func (t Thresholds) Grade(share float64) SegmentGrade {
	switch {
	case share < t.Severe:
		return Severe
	case share < t.Moderate:
		return Moderate
	case share < t.Congested:
		return Mild
	}
	return Free
}

// Name is the grade in a reader's words.
func (g SegmentGrade) Name() message.Message { return message.New("traffic.grade_" + string(g)) }
