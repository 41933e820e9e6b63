package note

import (
	"slices"

	"luzheng/backend/incident"
)

// die takes in the death of people who may have been counted as injured, trapped or missing.
func (r *reader) die(c *clause, m mention) {
	if m.pool == "" && !m.also {
		m.pool = incident.FactInjured
	}
	how := adds
	if told := r.toll.told[m.fact]; told != nil && (told.total || told.includes(m.subject)) {
		how = repeats
	}
	r.apply(c, m, m.fact, how)
	if !isInjury(m.pool) {
		if !m.freed {
			r.take(c, m.pool, m.heads)
		}
		return
	}
	injured, _ := r.count(incident.FactInjured)
	serious, _ := r.count(incident.FactSeriouslyInjured)
	if told := r.toll.told[incident.FactInjured]; injured.n < m.n || how == repeats && told != nil || told != nil && told.total && r.serial > 1 {
		return // the injured were counted after this death
	}
	r.take(c, incident.FactInjured, m.heads)
	switch {
	case isGrade(m.pool):
		r.take(c, m.pool, m.heads)
	case serious == injured:
		r.take(c, incident.FactSeriouslyInjured, m.heads)
	case serious.n > 0: // the note does not say whether it was one of these
		r.facts.Put(incident.FactSeriouslyInjured, nil)
	}
	r.dropStaleGrades()
	delete(r.toll.told, incident.FactInjured)
}

// take lowers a fact by some people, if it counts any.
func (r *reader) take(c *clause, fact incident.Fact, some heads) {
	switch known, _ := r.count(fact); {
	case known.n == 0:
	case !known.rough && !some.rough:
		r.amend(fact, max(known.n-some.n, 0), c)
	default:
		r.amend(fact, incident.Some{}, c)
	}
}

// free takes in people who were got out, or found.
func (r *reader) free(c *clause, m mention) bool {
	known, _ := r.count(m.fact)
	if m.fact == incident.FactTrapped && known.n == 0 && r.facts.Least(incident.FactMissing) > 0 {
		m.fact = incident.FactMissing
		known, _ = r.count(m.fact)
	}
	switch {
	case known.n == 0:
	case m.also && r.said(m.fact) && r.toll.told[m.fact] != nil: // 1人被困，另2人已脱困 are three people
		return true
	case !m.numbered && (m.heads == known || m.rough && m.role == "" || c.has(every)), c.has(every) && m.n >= known.n:
		r.amend(m.fact, 0, c)
	case m.numbered && m.pool == "" && r.toll.within == "" && r.said(m.fact) && r.toll.lastIn == r.previous && c.only(number, people, freed) && c.at(0).is(number):
		r.amend(m.fact, incident.Some{AtLeast: known.n - m.n}, c) // 31人失联，1人获救 may be of 31 people or of 32
	case m.total && r.said(m.fact) && known.n < m.n:
		return false
	default:
		r.take(c, m.fact, m.heads)
	}
	delete(r.toll.told, m.fact)
	return true
}

// spare takes in that people were not harmed. It reports whether that could be squared with the facts.
func (r *reader) spare(c *clause, m mention, facts ...incident.Fact) bool {
	// One driver who is unhurt says nothing of another vehicle's people.
	weak := m.partial() && m.role != "" && !m.rough || m.numbered && m.n > 0 && !c.has(every, inside)
	if m.numbered && !m.rough && slices.Contains(facts, incident.FactInjured) {
		r.toll.spared += m.all().n
	}
	if r.fleet.count() > 1 && (weak && m.all().n == 1 || c.ofOneVehicle()) {
		return len(r.toll.told) > 0 || r.facts.Known(incident.FactInjured)
	}
	others := len(r.toll.told) > 0
	for _, fact := range facts {
		known, _ := r.count(fact)
		switch {
		case known.n > 0 && (m.rest || m.more || m.also || weak || c.has(more)):
		case known.n > 0 && r.toll.told[fact] != nil:
			if r.toll.lastIn != c && !c.has(helper, vehicle, role, opposite, accident, collision, site, stake, then, inside, unhurt, other) {
				r.doubt(fact, c)
			}
		case (m.rest || weak && others) && len(facts) > 1, c.has(more):
		default:
			r.state(fact, 0, c)
			r.toll.told[fact] = &telling{weak: weak, sentence: c.sentence}
		}
	}
	r.dropStaleGrades()
	c.gave = true
	return true
}

// clearSome lowers the injured of an earlier passage when this one accounts for them all, and finds some unhurt:
// 3人受伤, then 2人轻伤，另1人未受伤.
func (r *reader) clearSome(c *clause) {
	graded := 0
	for _, fact := range []incident.Fact{incident.FactSeriouslyInjured, incident.FactSlightlyInjured} {
		if r.said(fact) {
			graded += r.facts.Least(fact)
		}
	}
	if graded > 0 && r.toll.spared > 0 && !r.said(incident.FactInjured) && r.facts.Value(incident.FactInjured) == graded+r.toll.spared {
		r.state(incident.FactInjured, graded, c)
	}
}

// ofOneVehicle reports whether the clause speaks of the people in one vehicle: 小车上没人受伤.
func (c *clause) ofOneVehicle() bool {
	i := c.find(vehicle)
	n, _ := c.at(c.prev(i, vehicleUnit, piece)).whole()
	return i >= 0 && c.at(i).value != "any" && n < 2 && c.at(i+1).is(nearly, inside, of, people, not) && !c.has(collision, mishap, accident, joiner)
}

// leaveOpen takes in that a figure is not known. That undoes only a nought that was never sure.
func (r *reader) leaveOpen(c *clause, t token) {
	for _, fact := range t.bearsOn() {
		if told := r.toll.told[fact]; told != nil && told.weak || r.fixing && !r.said(fact) {
			r.state(fact, nil, c)
		}
	}
}
