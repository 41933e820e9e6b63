// Package plan turns a skill's table of departments into this incident's tasks, and estimates what they do for the queue.
package plan

import (
	"cmp"

	"luzheng/backend/incident/scene"
	"luzheng/backend/message"
)

// Settings are a skill's.
type Settings struct {
	Departments scene.Table[Department] `yaml:"departments"`
	Queue       QueueSettings           `yaml:"queue"`
}

// Department is someone to call, and all that they may be asked to do.
type Department struct {
	Name    string            `yaml:"name"`
	Channel string            `yaml:"channel"`
	Tasks   scene.Table[Task] `yaml:"tasks"`
}

// Task becomes an action in an incident that meets its condition.
type Task struct {
	When     scene.Condition `yaml:"when"`
	Target   scene.Template  `yaml:"target"`
	Text     scene.Template  `yaml:"text"`
	Sign     scene.Template  `yaml:"sign"`
	Priority int             `yaml:"priority"`
	Minutes  int             `yaml:"minutes"`
	// Reason stands in for the facts that met the condition.
	Reason  scene.Template `yaml:"reason"`
	Source  string         `yaml:"source"`
	Request bool           `yaml:"request"`
	// Rescue puts the task before all others when a life is at stake.
	Rescue bool `yaml:"rescue"`
	// Diverts is the share of traffic that the task is assumed to turn away, and Saves the minutes by which it speeds clearing.
	Diverts float64 `yaml:"diverts"`
	Saves   int     `yaml:"saves"`
}

// QueueSettings are what the estimate assumes where the report and the road data are silent.
type QueueSettings struct {
	LaneCapacity float64 `yaml:"lane_capacity"`
	Speed        float64 `yaml:"speed"`
	StreetSpeed  float64 `yaml:"street_speed"`
	JamDensity   float64 `yaml:"jam_density"`
	// Clearing gives the time to clear with no plan: the longest of the rows that hold.
	Clearing scene.Table[Clearing] `yaml:"clearing"`
	// Seeds and TimeLimit, in seconds, are those of a check in SUMO.
	Seeds     int     `yaml:"seeds"`
	TimeLimit float64 `yaml:"time_limit"`
}

// Clearing is how long an incident that meets a condition takes to clear.
type Clearing struct {
	When    scene.Condition `yaml:"when"`
	Minutes int             `yaml:"minutes"`
}

const (
	lowestPriority = 3
	day            = 24 * 60
	// A lane carries this many vehicles an hour, at the least and at the most.
	leastLaneCapacity, mostLaneCapacity = 300, 2600
)

// Validate returns the first fault of the settings.
func (s Settings) Validate() error {
	q := s.Queue
	return cmp.Or(
		message.CheckSetting("lane_capacity", q.LaneCapacity, leastLaneCapacity, mostLaneCapacity),
		message.CheckSetting("speed", q.Speed, 40, 120), message.CheckSetting("street_speed", q.StreetSpeed, 40, 120),
		message.CheckSetting("jam_density", q.JamDensity, 80, 180),
		message.CheckSetting("seeds", q.Seeds, 1, 10), message.CheckSetting("time_limit", q.TimeLimit, 1, 3600),
		q.Clearing.Check(func(name string, c Clearing) error {
			return cmp.Or(scene.Needs(name, "when", c.When.Given()), message.CheckSetting(name+".minutes", c.Minutes, 1, day))
		}),
		s.Departments.Check(func(id string, d Department) error {
			return cmp.Or(scene.Needs(id, "name", d.Name != ""), scene.Needs(id, "channel", d.Channel != ""), d.Tasks.Check(checkTask))
		}),
	)
}

func checkTask(name string, t Task) error {
	return cmp.Or(
		scene.Needs(name, "when", t.When.Given()), scene.Needs(name, "text", t.Text != ""),
		message.CheckSetting(name+".priority", t.Priority, 1, lowestPriority), message.CheckSetting(name+".minutes", t.Minutes, 1, day),
		message.CheckSetting(name+".diverts", t.Diverts, 0, 0.9), message.CheckSetting(name+".saves", t.Saves, 0, day),
	)
}

func say(key string, args ...any) message.Message { return message.New("response."+key, args...) }
