package note

import (
	"slices"

	"luzheng/backend/incident"
)

// unread is a clause that was not wholly taken into the facts.
type unread struct {
	*clause
	report, passage int
	// about are the facts on casualties or cargo that it may speak of, and that nothing later has settled.
	about []incident.Fact
	// answered is true if a model has found a fact in it.
	answered bool
}

func (u unread) grave() bool { return len(u.about) > 0 }

// casualties is the value of 伤亡, which speaks of two facts.
const casualties = "casualties"

// bearsOn returns the facts on casualties or cargo that a token may speak of.
func (t token) bearsOn() []incident.Fact {
	switch {
	case t.value == casualties:
		return []incident.Fact{incident.FactDeaths, incident.FactInjured}
	case t.is(harm, victim, hint, freed):
		return []incident.Fact{incident.Fact(t.value)}
	case t.is(hospital, unhurt):
		return []incident.Fact{incident.FactInjured}
	case t.is(late):
		return []incident.Fact{incident.FactDeaths}
	case t.is(hazmat, substance, fuel, carries, load, tank), t.isTanker():
		return []incident.Fact{incident.FactHazmat}
	case t.is(leak):
		return []incident.Fact{incident.FactLeak}
	case t.is(fire):
		return []incident.Fact{incident.FactFire}
	}
	return nil
}

func (t token) isTanker() bool { return t.means(vehicle, "tanker") || t.means(vehicle, "oiler") }

func (r *reader) leaveGrave(c *clause, about ...incident.Fact) {
	r.unread = append(r.unread, unread{clause: c, report: r.source.Report, passage: r.serial, about: about})
}

// keepUnread lists the clause if some of it is left over after every reader has had its turn.
func (r *reader) keepUnread(c *clause) {
	if c.has(mistaken) { // the rumour is laid to rest
		r.unread = slices.DeleteFunc(r.unread, func(u unread) bool { return u.text == c.text && u.has(rumour, guess) && c.sentence-u.sentence <= 1 })
	}
	left, strange := unread{clause: c, report: r.source.Report, passage: r.serial}, 0
	for i, t := range c.tokens {
		if t.is(other) || t.means(code, "") || t.is(number) && !t.used {
			strange += t.width()
		}
		switch {
		case t.used || t.mood == named || t.mood == unreal && !(t.is(harm) && c.has(number)) || t.mood == withdrawn:
		case t.mood == doubted && c.hasWord(rumour, "other"):
			c.unsure = true
		case t.mood == doubted && t.means(vehicle, "bus") && !c.at(i+1).is(role): // its passengers are in no count
			left.about = append(left.about, incident.FactDeaths, incident.FactInjured)
		case t.mood == doubted && t.means(vehicle, "carrier"):
			left.about = append(left.about, incident.FactHazmat)
		case t.is(hint, hospital, late) && t.stated() && r.explains(t, c):
		case t.is(number) && (c.at(i+1).is(people) || c.at(i+1).is(piece) && c.at(i-1).is(among)) && !c.at(i+2).is(role) && c.part(i, len(c.tokens)).has(other) && !c.has(aboard, inside, carries, safe, sent, helper, queue):
			left.about = append(left.about, incident.FactInjured) // something befell these people
		default:
			left.about = append(left.about, t.bearsOn()...)
			c.unsure = c.unsure || t.mood == doubted && (t.predicate() || t.is(lane, vehicle))
		}
	}
	if left.grave() || c.unsure || !c.gave && strange > 1 {
		r.unread = append(r.unread, left)
	}
}

// explains reports whether the facts already account for a hint: 送医 after 2人受伤, 浓烟 after 起火.
func (r *reader) explains(t token, c *clause) bool {
	fact := t.bearsOn()[0]
	if t.mood == denied || t.is(hospital) && c.has(helper) && !c.has(role) || t.is(late) && c.has(harm) && r.said(fact) {
		return true
	}
	if fact == incident.FactDeaths && t.is(hint) && slices.ContainsFunc(c.tokens, func(t token) bool { return t.is(among) || t.is(harm) && isInjury(incident.Fact(t.value)) }) {
		return false // 其中一个重伤的不行了 is not of those already counted as dead
	}
	if fact.CountsPeople() {
		return r.facts.Known(fact) && r.facts.Least(fact) > 0 && !c.has(also, more) && (fact == incident.FactInjured || fact == incident.FactTrapped || r.said(fact)) ||
			t.is(late) && !c.has(other) && r.facts.Least(incident.FactInjured) > 0
	}
	return r.facts.Value(fact) == true
}

// settle takes a fact off the clauses that had left it in doubt. One about casualties takes a later passage to settle.
func (r *reader) settle(fact incident.Fact) {
	kept := r.unread[:0]
	for _, u := range r.unread {
		if u.grave() && (u.passage < r.serial || !fact.CountsPeople() && (r.facts.Value(fact) == true || fact == incident.FactFire || !u.has(rumour, guess, hint))) {
			if u.about = slices.DeleteFunc(u.about, func(f incident.Fact) bool { return f == fact }); !u.grave() {
				continue
			}
		}
		kept = append(kept, u)
	}
	r.unread = kept
}
