// Package scene is an incident as a skill file sees it: the conditions that a rule can test, and the
// placeholders that a text can hold.
package scene

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/incident"
	"luzheng/backend/message"
)

// Scene is an incident, as far as the agents have got with it, at one moment.
type Scene struct {
	incident.Incident
	// Before is its latest version in the register, if it has one.
	Before *incident.Incident
	Now    time.Time
}

// Kind is a sort of incident, or of weather, that words.yaml defines.
type Kind string

// The kinds.
const (
	Crash         Kind = "crash"
	Breakdown     Kind = "breakdown"
	Debris        Kind = "debris"
	RoadDamage    Kind = "road_damage"
	Everyday      Kind = "everyday"
	LowVisibility Kind = "low_visibility"
	Icy           Kind = "icy"
	BadWeather    Kind = "bad_weather"
	shoulder      Kind = "shoulder"
	ownFluid      Kind = "own_fluid"
	tanker        Kind = "tanker"
	critical      Kind = "critical"
)

//go:embed words.yaml
var wordsFile []byte

var words = sync.OnceValue(func() (kinds map[Kind][]string) {
	if err := yaml.Unmarshal(wordsFile, &kinds); err != nil {
		panic(fmt.Sprintf("scene/words.yaml: %v", err))
	}
	return kinds
})

// In reports whether a text has one of the kind's words.
func (k Kind) In(text string) bool { return hasAny(text, words()[k]) }

func hasAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// Is reports whether the incident, or its weather, is of a kind.
func (s Scene) Is(k Kind) bool { return k.In(Or0(s.Facts.Type)) || k.In(Or0(s.Facts.Weather)) }

// Or0 returns a fact, or the zero value if it is unknown.
func Or0[T any](fact *T) (value T) {
	if fact != nil {
		value = *fact
	}
	return value
}

// Injured is the fewest that can be hurt, whichever of the counts were given.
func (s Scene) Injured() int {
	return max(s.Facts.Least(incident.FactInjured), s.Facts.Least(incident.FactSeriouslyInjured)+s.Facts.Least(incident.FactSlightlyInjured))
}

// PossiblySerious counts the seriously injured, and the injured whose state nobody has given.
func (s Scene) PossiblySerious() int {
	ruledOut := s.Facts.SeriouslyInjured != nil && s.Facts.Least(incident.FactSeriouslyInjured) == 0
	if ruledOut && s.reportOf(incident.FactSeriouslyInjured) >= s.reportOf(incident.FactInjured) { // it says nothing of those reported later
		return 0
	}
	return s.Injured() - s.Facts.Least(incident.FactSlightlyInjured)
}

// AsFirstTold reports whether a fact is as the stored event, or else the first report, gave it.
func (s Scene) AsFirstTold(fact incident.Fact) bool {
	n := s.reportOf(fact)
	return n < 0 || n == 0 && s.Event == ""
}

// reportOf numbers the report that gave a fact. A stored event comes before them all, and a person's correction after.
func (s Scene) reportOf(fact incident.Fact) int {
	for _, source := range s.Sources {
		if source.Fact == fact && source.Origin == incident.ByPerson {
			return len(s.Reports)
		} else if source.Fact == fact {
			return source.Report
		}
	}
	return 0
}

// Casualties reports whether anyone is known to be dead, hurt, trapped or missing.
func (s Scene) Casualties() bool {
	return s.Injured()+s.Facts.Least(incident.FactDeaths)+s.Facts.Least(incident.FactTrapped)+s.Facts.Least(incident.FactMissing) > 0
}

// CasualtiesUnknown reports whether people may be hurt for all that the reports say. "Nobody died" leaves that open.
// A lone breakdown or a fallen plank does not raise the question.
func (s Scene) CasualtiesUnknown() bool {
	harmless := s.Is(Everyday) && !s.Is(Crash) && Or0(s.Facts.Vehicles) <= 1 && !Or0(s.Facts.Fire) && !s.Unsettled()
	return !s.Casualties() && s.Facts.Injured == nil && !harmless
}

// Grave returns the unread clauses that may speak of casualties or cargo.
func (s Scene) Grave() []string { return s.grave(false) }

// UnreadFiles returns the names of the attachments that could not be read.
func (s Scene) UnreadFiles() []string { return s.grave(true) }

// Unsettled reports whether something that was not read may speak of casualties or cargo.
func (s Scene) Unsettled() bool { return len(s.Grave())+len(s.UnreadFiles()) > 0 }

func (s Scene) grave(files bool) (words []string) {
	for _, u := range s.Unread {
		if u.Grave && u.File == files {
			words = append(words, u.Words)
		}
	}
	return words
}

// NoVehicle reports whether the incident, such as a landslide, involves none as far as is known.
func (s Scene) NoVehicle() bool {
	return s.Facts.Type != nil && !s.Is(Crash) && !s.Is(Breakdown) && Or0(s.Facts.Vehicles) == 0 && !s.Release()
}

// Release reports whether there is a leak, a fire or a damaged tank.
func (s Scene) Release() bool {
	return Or0(s.Facts.Leak) || Or0(s.Facts.Fire) || Or0(s.Facts.TankDamaged)
}

// SuspectCargo reports whether a load is escaping, or may, and nobody has said if it is dangerous.
// Oil from a vehicle that is no tanker is not a load.
func (s Scene) SuspectCargo() bool {
	return s.Facts.Hazmat == nil && (Or0(s.Facts.TankDamaged) || Or0(s.Facts.Leak) && (s.said(tanker) || !s.said(ownFluid)))
}

// said reports whether any report has one of a kind's words.
func (s Scene) said(k Kind) bool {
	return slices.ContainsFunc(s.Reports, func(r incident.Report) bool { return k.In(r.Text) })
}

// OnShoulder reports whether the hard shoulder is among the blocked lanes.
func (s Scene) OnShoulder() bool { return slices.ContainsFunc(s.Facts.Lanes, shoulder.In) }

// Blocked counts the running lanes that are blocked, which the hard shoulder is not.
func (s Scene) Blocked() int {
	running := len(slices.DeleteFunc(slices.Clone(s.Facts.Lanes), shoulder.In))
	if n := s.Facts.LanesBlocked; n != nil && (*n != len(s.Facts.Lanes) || !s.OnShoulder()) {
		return *n
	}
	return running
}

// Lanes is the running lanes in this direction, by the report or else the road table. It is 0 if unknown.
func (s Scene) Lanes() int { return cmp.Or(Or0(s.Facts.LanesTotal), Or0(s.Road).Lanes) }

// Closed reports whether nothing can pass.
func (s Scene) Closed() bool {
	return Or0(s.Facts.RoadClosed) || s.Lanes() > 0 && s.Blocked() >= s.Lanes()
}

// Received returns when the first report came, and the latest.
func (s Scene) Received() (first, latest time.Time) {
	if len(s.Reports) == 0 {
		return s.Now, s.Now
	}
	return s.timeOf(s.Reports[0].At, s.Now), s.timeOf(s.Reports[len(s.Reports)-1].At, s.Now)
}

// Began is when the incident happened, or if that is unknown, when it was first reported.
func (s Scene) Began() time.Time {
	first, _ := s.Received()
	return s.timeOf(Or0(s.Facts.Time), first)
}

func (s Scene) timeOf(text string, otherwise time.Time) time.Time {
	if t, err := time.ParseInLocation(incident.TimeLayout, text, s.Now.Location()); err == nil {
		return t
	}
	return otherwise
}

// Gap returns an unknown fact with the question that would settle it.
func Gap(fact incident.Fact, lang message.Lang) incident.Gap {
	return incident.Gap{Fact: fact, Label: fact.Label(lang), Ask: say("ask_" + string(fact)).Text(lang)}
}

func say(key string, args ...any) message.Message { return message.New("scene."+key, args...) }
