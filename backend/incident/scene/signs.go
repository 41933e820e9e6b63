package scene

import (
	"strings"

	"luzheng/backend/incident"
)

// sign is something that a condition can test. It has one of the three.
type sign struct {
	flag   func(Scene) bool
	number func(Scene) float64
	text   func(Scene) string
}

// levelSign is the one sign that is unknown until the risk has been assessed.
const levelSign = "level"

// signs are by their names in a skill file. The catalogue says each as scene.is_NAME.
var signs = map[string]sign{
	"always": {flag: func(Scene) bool { return true }},

	"deaths":             count(incident.FactDeaths),
	"seriously_injured":  count(incident.FactSeriouslyInjured),
	"trapped":            count(incident.FactTrapped),
	"missing":            count(incident.FactMissing),
	"vehicles":           count(incident.FactVehicles),
	"clear_minutes":      count(incident.FactClearMinutes),
	"injured":            whole(Scene.Injured),
	"possibly_serious":   whole(Scene.PossiblySerious),
	"lanes_blocked":      whole(Scene.Blocked),
	"queue_km":           {number: func(s Scene) float64 { return Or0(s.Facts.QueueKM) }},
	"casualties":         {flag: Scene.Casualties},
	"casualties_unknown": {flag: Scene.CasualtiesUnknown},
	"critical":           {flag: func(s Scene) bool { return s.PossiblySerious() > 0 && s.said(critical) }},

	"hazmat":        truth(incident.FactHazmat),
	"leak":          truth(incident.FactLeak),
	"tank_damaged":  truth(incident.FactTankDamaged),
	"fire":          truth(incident.FactFire),
	"fire_out":      {flag: func(s Scene) bool { return s.Facts.FireOut }},
	"tunnel":        truth(incident.FactTunnel),
	"suspect_cargo": {flag: Scene.SuspectCargo},
	"dangerous":     {flag: func(s Scene) bool { return Or0(s.Facts.Hazmat) && s.Release() || s.SuspectCargo() }},
	"road_closed":   {flag: Scene.Closed},
	"shoulder":      {flag: Scene.OnShoulder},
	"street":        {flag: func(s Scene) bool { return Or0(s.Road).Urban }},

	"crash":          kind(Crash),
	"breakdown":      kind(Breakdown),
	"debris":         kind(Debris),
	"road_damage":    kind(RoadDamage),
	"bad_weather":    kind(BadWeather),
	"low_visibility": kind(LowVisibility),
	"icy":            kind(Icy),

	"type":    {text: func(s Scene) string { return Or0(s.Facts.Type) }},
	"weather": {text: func(s Scene) string { return Or0(s.Facts.Weather) }},
	"cargo":   {text: func(s Scene) string { return Or0(s.Facts.Cargo) }},
	"lanes":   {text: func(s Scene) string { return strings.Join(s.Facts.Lanes, " ") }},
	"place":   {text: Scene.Place},
	levelSign: {text: func(s Scene) string { return string(s.Level) }},
}

func whole(of func(Scene) int) sign {
	return sign{number: func(s Scene) float64 { return float64(of(s)) }}
}

func count(fact incident.Fact) sign { return whole(func(s Scene) int { return s.Facts.Least(fact) }) }

func truth(fact incident.Fact) sign {
	return sign{flag: func(s Scene) bool { return s.Facts.Value(fact) == true }}
}

func kind(k Kind) sign { return sign{flag: func(s Scene) bool { return s.Is(k) }} }
