// Package risk grades an incident. The floors are in code, and a skill or a model can only add to them.
package risk

import (
	"cmp"
	"slices"

	"luzheng/backend/incident"
	"luzheng/backend/incident/scene"
	"luzheng/backend/message"
)

// Settings are a skill's. They hold no text that reaches a reader, so they cannot carry an action.
type Settings struct {
	Raises scene.Table[Raise] `yaml:"raises"`
	// Weights are by fact.
	Weights scene.Table[float64] `yaml:"weights"`
	// MinConfidence is the confidence under which an incident that has no floor is UNKNOWN.
	MinConfidence float64 `yaml:"min_confidence"`
}

// Raise is the least level of an incident that meets a condition.
type Raise struct {
	When  scene.Condition `yaml:"when"`
	Level incident.Level  `yaml:"level"`
}

// Raised are the levels to which something can be raised, gravest first.
var Raised = []incident.Level{incident.LevelI, incident.LevelII, incident.LevelIII}

// Validate returns the first fault of the settings.
func (s Settings) Validate() error {
	return cmp.Or(
		message.CheckSetting("min_confidence", s.MinConfidence, 0, 1),
		s.Raises.Check(func(name string, r Raise) error {
			if !slices.Contains(Raised, r.Level) {
				return message.Fail("risk.bad_level", name)
			}
			return r.When.CheckEarly(name)
		}),
		s.Weights.Check(func(name string, weight float64) error {
			if !slices.Contains(incident.AllFacts, incident.Fact(name)) {
				return message.Fail("fact.no_such", name)
			}
			return message.CheckSetting(name, weight, 0, 100)
		}),
	)
}

func say(key string, args ...any) message.Message { return message.New("risk."+key, args...) }
