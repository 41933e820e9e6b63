package scene

import (
	"cmp"
	"slices"

	"luzheng/backend/incident"
	"luzheng/backend/message"
)

func (s Scene) casualties() string {
	f := s.Facts
	if !s.Casualties() && f.Deaths == nil && f.Injured == nil {
		return zh("casualties_pending")
	} else if !s.Casualties() && f.Deaths != nil && f.Injured != nil {
		return zh("nobody_hurt")
	}
	dead := cmp.Or(s.when("deaths"), s.orPending(incident.FactDeaths, zh("nobody_dead")))
	return clauses(dead, s.injuries(), s.when("trapped"), s.when("missing"))
}

func (s Scene) injuries() string {
	if s.Injured() == 0 {
		return s.orPending(incident.FactInjured, zh("nobody_injured"))
	}
	detail, slight := s.when("seriously_injured"), Or0(s.Facts.SlightlyInjured)
	if slight > 0 {
		detail = clauses(detail, zh("slightly_injured", slight))
	}
	uncounted := slices.Contains(s.Facts.Uncounted, incident.FactInjured)
	switch serious := s.Facts.Least(incident.FactSeriouslyInjured); {
	case detail != "" && !uncounted && Or0(s.Facts.Injured) <= Or0(s.Facts.SeriouslyInjured)+slight:
		return detail
	case s.PossiblySerious() <= serious && !uncounted:
		detail = cmp.Or(detail, zh("none_serious"))
	case detail == "" && uncounted:
		return s.when("injured")
	case detail == "":
		detail = zh("severity_pending")
	default:
		detail = clauses(detail, zh("rest_pending"))
	}
	return zh("aside", s.when("injured"), detail)
}

func (s Scene) hazards() string {
	f := s.Facts
	var cargo, leak string
	switch {
	case Or0(f.Hazmat):
		cargo = zh("aside", s.when("hazmat"), cmp.Or(Or0(f.Cargo), zh("name_pending")))
		leak = zh("leak_pending")
		if f.Leak != nil {
			leak = zh("no_leak")
		}
	case f.Hazmat != nil:
		cargo = zh("no_hazmat")
	case !s.NoVehicle():
		cargo = zh("hazmat_pending")
	}
	return clauses(cargo, cmp.Or(s.when("leak"), leak), s.when("tank_damaged"), s.when("fire"), s.when("fire_out"))
}

func (s Scene) blockage() string {
	switch f := s.Facts; {
	case s.Closed():
		return s.when("road_closed")
	case len(f.Lanes) > 0 && len(f.Lanes) >= s.Blocked():
		return zh("is_lanes", f.Lanes)
	case f.LanesBlocked == nil:
		return zh("blockage_pending")
	}
	return cmp.Or(s.when("lanes_blocked"), zh("no_blockage"))
}

func (s Scene) queue() string {
	return cmp.Or(s.when("queue_km"), s.orPending(incident.FactQueueKM, zh("no_queue")))
}

// Situation is the incident in a few sentences, with what is unknown said to be so.
func (s Scene) Situation() string {
	event := zh("happened", s.place(), cmp.Or(Or0(s.Facts.Type), zh("some_incident")))
	var weather, tunnel, unread string
	if s.Facts.Weather != nil {
		weather = zh("is_weather", *s.Facts.Weather)
	}
	if s.Facts.Place == nil {
		tunnel = s.when("tunnel")
	}
	if grave := s.Grave(); len(grave) > 0 {
		unread = zh("unread", message.Quoted(grave...))
	}
	if s.Facts.Time == nil {
		event = zh("aside", event, pending(incident.FactTime))
	} else {
		event = clauses(s.clock(*s.Facts.Time), event)
	}
	var text string
	for _, sentence := range []string{clauses(event, tunnel, s.vehicles()), s.casualties(), s.hazards(), clauses(s.blockage(), s.when("queue_km"), weather), unread} {
		if sentence != "" {
			text += zh("sentence", sentence)
		}
	}
	return text
}
