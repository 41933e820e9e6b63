package incident

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/message"
)

// The facts.
const (
	FactTime             Fact = "time"
	FactRoad             Fact = "road"
	FactStake            Fact = "stake"
	FactDirection        Fact = "direction"
	FactPlace            Fact = "place"
	FactSegment          Fact = "segment"
	FactTunnel           Fact = "tunnel"
	FactType             Fact = "type"
	FactWeather          Fact = "weather"
	FactVehicles         Fact = "vehicles"
	FactDeaths           Fact = "deaths"
	FactInjured          Fact = "injured"
	FactSeriouslyInjured Fact = "seriously_injured"
	FactSlightlyInjured  Fact = "slightly_injured"
	FactTrapped          Fact = "trapped"
	FactMissing          Fact = "missing"
	FactHazmat           Fact = "hazmat"
	FactCargo            Fact = "cargo"
	FactLeak             Fact = "leak"
	FactTankDamaged      Fact = "tank_damaged"
	FactFire             Fact = "fire"
	FactLanesBlocked     Fact = "lanes_blocked"
	FactLanes            Fact = "lanes"
	FactLanesTotal       Fact = "lanes_total"
	FactRoadClosed       Fact = "road_closed"
	FactQueueKM          Fact = "queue_km"
	FactDemand           Fact = "demand"
	FactClearMinutes     Fact = "clear_minutes"
)

// AllFacts are the facts in the order in which they are shown.
var AllFacts = []Fact{
	FactTime, FactRoad, FactStake, FactDirection, FactPlace, FactSegment, FactTunnel, FactType, FactWeather, FactVehicles,
	FactDeaths, FactInjured, FactSeriouslyInjured, FactSlightlyInjured, FactTrapped, FactMissing,
	FactHazmat, FactCargo, FactLeak, FactTankDamaged, FactFire,
	FactLanesBlocked, FactLanes, FactLanesTotal, FactRoadClosed, FactQueueKM, FactDemand, FactClearMinutes,
}

// Label is the fact's name for a reader.
func (f Fact) Label(lang message.Lang) string { return message.New("fact." + string(f)).Text(lang) }

// CountsPeople reports whether the fact is a number of casualties.
func (f Fact) CountsPeople() bool {
	return slices.Contains([]Fact{FactDeaths, FactInjured, FactSeriouslyInjured, FactSlightlyInjured, FactTrapped, FactMissing}, f)
}

// fieldOf has the position of each fact's field in Facts.
var fieldOf = sync.OnceValue(func() map[Fact]int {
	positions := map[Fact]int{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Facts]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); slices.Contains(AllFacts, Fact(name)) {
			positions[Fact(name)] = field.Index[0]
		}
	}
	return positions
})

// field returns the address of a fact's field, or nil if there is no such fact.
func (f *Facts) field(fact Fact) any {
	position, known := fieldOf()[fact]
	if !known {
		return nil
	}
	return reflect.ValueOf(f).Elem().Field(position).Addr().Interface()
}

// Value returns a fact as a string, int, float64, bool or []string, or nil if it is unknown.
func (f Facts) Value(fact Fact) any {
	switch field := f.field(fact).(type) {
	case **string:
		return load(*field)
	case **int:
		return load(*field)
	case **float64:
		return load(*field)
	case **bool:
		return load(*field)
	case *[]string:
		if len(*field) > 0 {
			return *field
		}
	}
	return nil
}

// Put stores a value of the type that Value gives. Any other, such as nil, makes the fact unknown.
func (f *Facts) Put(fact Fact, value any) {
	switch field := f.field(fact).(type) {
	case **string:
		store(field, value)
	case **int:
		store(field, value)
	case **float64:
		store(field, value)
	case **bool:
		store(field, value)
	case *[]string:
		*field, _ = value.([]string)
	}
	if fact.CountsPeople() {
		f.putUncounted(fact, value)
	}
	if fact == FactFire {
		f.FireOut = false
	}
}

// Some is the value for Put when there are such casualties and their number is unknown.
type Some struct{ AtLeast int }

// putUncounted builds Uncounted and AtLeast anew, since copies of the facts share them.
func (f *Facts) putUncounted(fact Fact, value any) {
	f.Uncounted = slices.DeleteFunc(slices.Clone(f.Uncounted), func(other Fact) bool { return other == fact })
	bounds := map[Fact]int{}
	maps.Copy(bounds, f.AtLeast)
	delete(bounds, fact)
	if some, ok := value.(Some); ok {
		f.Uncounted = append(f.Uncounted, fact)
		if some.AtLeast > 1 {
			bounds[fact] = some.AtLeast
		}
	}
	if f.AtLeast = bounds; len(bounds) == 0 {
		f.AtLeast = nil
	}
	if len(f.Uncounted) == 0 {
		f.Uncounted = nil
	}
}

// Least is the fewest casualties of a kind that there can be: their number, their lower bound, or 0 if nothing is known.
func (f Facts) Least(fact Fact) int {
	if slices.Contains(f.Uncounted, fact) {
		return max(f.AtLeast[fact], 1)
	}
	n, _ := f.Value(fact).(int)
	return n
}

func load[T any](field *T) any {
	if field == nil {
		return nil
	}
	return *field
}

func store[T any](field **T, value any) {
	*field = nil
	if v, ok := value.(T); ok {
		*field = &v
	}
}

// Known reports whether the fact has a value. Casualties that are only Uncounted have none.
func (f Facts) Known(fact Fact) bool { return f.Value(fact) != nil }

// Show returns a fact in a reader's words, which Set reads back. It is "" if nothing is known of it.
func (f Facts) Show(fact Fact, lang message.Lang) string {
	switch value := f.Value(fact).(type) {
	case string:
		return value
	case []string:
		return strings.Join(value, message.New("common.separator").Text(lang))
	case bool:
		if value {
			return message.New("fact.true").Text(lang)
		}
		return message.New("fact.false").Text(lang)
	case int, float64:
		return message.New(fact.unit(), value).Text(lang)
	}
	if least, bounded := f.AtLeast[fact]; bounded {
		return message.New("fact.at_least", least).Text(lang)
	}
	if slices.Contains(f.Uncounted, fact) {
		return message.New("fact.uncounted").Text(lang)
	}
	return ""
}

// unit is the message that shows a number with its unit.
func (f Fact) unit() string {
	if f.CountsPeople() {
		return "fact.unit_people"
	}
	return "fact.unit_" + string(f)
}
