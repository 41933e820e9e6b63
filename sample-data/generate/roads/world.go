package roads

import (
	"bytes"
	_ "embed"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"
)

//go:embed world.yaml
var worldFile []byte

// world is world.yaml, which explains its fields.
type world struct {
	FirstDay time.Time `yaml:"first_day"`
	Tables   struct{ Segments, Readings, Events, Forecasts, Plans, Counts, Phases table }
	Words    struct {
		Signalized, Unsignalized, Resolved, Plan string
		Turns                                    [3]string
		EveryTurn                                string `yaml:"every_turn"`
	}
	Tides     map[string][24]float64
	Weekend   [24]float64
	Weekdays  [7]float64
	Corridors []*corridor
	Signals   struct {
		Saturation, Yellow int
		AllRed             int `yaml:"all_red"`
		Surveys            []time.Time
		SurveyHours        int `yaml:"survey_hours"`
	}
	Junctions []*junction
	Events    []event
	Faults    []fault
	Forecasts struct {
		Hours    int
		Horizons []int
		Models   []struct {
			Name   string
			Memory float64
		}
	}

	// segments are those of all corridors.
	segments []*segment
	// earlierEvents are those of the districts before this one.
	earlierEvents int
}

type table struct {
	File    string
	Columns []string
}

type corridor struct {
	Route, Type, Tide, Joins          string
	Speed, Capacity, Demand, Patience float64
	Segments                          []*segment
}

type segment struct {
	ID, Name, Region string
	Lanes, Metres    float64

	corridor *corridor
	// junction is the one at its end. Like next, it may be nil.
	junction *junction
	next     *segment
	upstream []*segment
}

// spell is a time during which something holds on a segment. With no minutes it has no end.
type spell struct {
	At      time.Time
	Minutes int
	Segment string
}

type event struct {
	spell                        `yaml:",inline"`
	Type, Severity, Status, Text string
	Blocks, Slows, Swells        float64
}

type fault struct {
	spell `yaml:",inline"`
	Stuck bool
}

func readWorld() (*world, error) {
	var w world
	decoder := yaml.NewDecoder(bytes.NewReader(worldFile))
	decoder.KnownFields(true)
	if err := decoder.Decode(&w); err != nil {
		return nil, err
	}
	for _, c := range w.Corridors {
		w.segments = append(w.segments, c.Segments...)
	}
	for _, c := range w.Corridors {
		for i, s := range c.Segments {
			s.corridor, s.next = c, w.segment(c.Joins)
			if i+1 < len(c.Segments) {
				s.next = c.Segments[i+1]
			}
			if s.next != nil {
				s.next.upstream = append(s.next.upstream, s)
			}
		}
	}
	for _, j := range w.Junctions {
		w.segment(j.Segment).junction = j
	}
	return &w, nil
}

// segment returns the segment with this id, or nil.
func (w *world) segment(id string) *segment {
	if i := slices.IndexFunc(w.segments, func(s *segment) bool { return s.ID == id }); i >= 0 {
		return w.segments[i]
	}
	return nil
}

// tide is the demand at a time, as a share of the peak's.
func (w *world) tide(name string, at time.Time) float64 {
	hours := w.Tides[name]
	if at.Weekday() == time.Saturday || at.Weekday() == time.Sunday {
		hours = w.Weekend
	}
	from, to := hours[at.Hour()], hours[(at.Hour()+1)%24]
	return (from + (to-from)*float64(at.Minute())/60) / 100 * w.Weekdays[at.Weekday()] / 100
}

func (s spell) end() time.Time { return s.At.Add(time.Duration(s.Minutes) * time.Minute) }

func (s spell) covers(at time.Time) bool {
	return !at.Before(s.At) && (s.Minutes == 0 || at.Before(s.end()))
}
