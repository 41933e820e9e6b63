package note

import (
	"math"
	"slices"
)

// sceneMetres is how far from the incident's stake a crash is another one.
const sceneMetres = 2000

// happenings are the classes that say what an incident is.
var happenings = []class{collision, mishap, accident, obstacle, fire}

// setMoods gives each token its mood, from its own clause and from those round it.
func setMoods(clauses []*clause) {
	hearsay, away := -1, -1 // the sentences in which a rumour, and a crash somewhere else, are being told
	scene, happened := -1.0, false
	for i, c := range clauses {
		if c.has(update, mistaken, becomes) {
			scene, away = -1, -1
		}
		here := c.at(c.find(stake))
		far := here.is(stake) && happened && scene >= 0 && math.Abs(here.number-scene) > sceneMetres && !c.hasWord(field, "place")
		if far && (c.has(accident, collision, mishap) || c.only(stake, plain, also) && i+1 < len(clauses) && clauses[i+1].has(accident, collision, mishap)) {
			away = c.sentence
		}
		if here.is(stake) && (scene < 0 || !happened) && !c.part(0, c.find(stake)).has(queue) {
			scene = here.number
		}
		happened = happened || c.has(collision, mishap, accident, fire) && !c.has(rumour)
		if c.has(update, but, mistaken) || c.has(helper, moment) && !c.has(rumour) {
			hearsay = -1
		}
		c.setPolarity()
		if away == c.sentence {
			c.forward(-1, doubted)
		}
		if hearsay == c.sentence {
			c.doubtGrave()
		}
		if c.setStance(); c.has(rumour) {
			hearsay = c.sentence
		}
		if i > 0 {
			c.lookBack(clauses[i-1], clauses[i+1:])
		}
	}
}

func (c *clause) setPolarity() {
	for i, t := range c.tokens {
		switch t.class {
		case not:
			c.deny(i)
		case colon:
			c.answer(i)
		}
	}
}

// setStance reads the words by which the writer stands back from what is said.
func (c *clause) setStance() {
	for i, t := range c.tokens {
		switch t.class {
		case rumour:
			c.forward(i, doubted)
		case guess:
			// 估计3公里 is how a length is told.
			if after := c.next(i, yes, about, filler); !c.at(after).is(duration) && !c.at(after+1).is(distance) {
				c.forward(i, doubted)
			}
		case whether:
			if !c.part(i, len(c.tokens)).answered() {
				c.forward(i, unsettled)
			}
		case asks:
			if c.asksAbout() >= 0 {
				c.backward(i, unsettled)
			}
		case not:
			if t.value == "is" && c.at(i+1).is(not) { // 不是没有伤亡
				c.part(i, c.next(i+1, people, filler)+1).forward(-1, unsettled)
			}
		case feared:
			if t.value != "soon" || c.at(i+1).is(closes, reopens, filler, way, mainline, duration, moment) {
				c.forward(i, unreal) // but not 将伤者送医
			}
		case open:
			c.leaveOpen(i)
		case apart:
			if t.value == "clause" {
				c.forward(-1, unreal)
			}
			c.forward(c.prev(i, filler, vehicle, hazmat, substance, fuel, carries, of, number, vehicleUnit), unreal)
		case freed, out, reopens, cleared:
			if t.mood == affirmed && c.onlyTried(i) {
				c.tokens[i].mood = unreal
			}
		case risk:
			c.backward(i, unreal)
		case mistaken:
			said := c.part(0, i)
			if at := said.find(stake); slices.ContainsFunc(said.tokens[at+1:], token.grave) { // the stake only says which incident
				said = c.part(at+1, i)
			}
			said.withdraw()
		}
	}
}

// onlyTried reports whether the end at i has not been reached: 正在抢通, 一直没有办法救出.
func (c *clause) onlyTried(i int) bool {
	for _, t := range slices.Backward(c.tokens[:i]) {
		switch {
		case t.is(not), t.means(plain, "ongoing"):
			return true
		case t.means(filler, "done"), t.is(but, update, then), t.predicate() && (t.mood == denied || !t.is(victim, fire)):
			return false
		}
	}
	return false
}

// asksAbout returns the position of the word that the clause ends by asking about, as in 起火了吗, or -1.
func (c *clause) asksAbout() int {
	last := len(c.tokens) - 1
	if i := c.prev(last, filler, people); c.at(last).means(asks, "") && c.at(last).width() == 1 && c.at(i).grave() {
		return i
	}
	return -1
}

// withdraw takes back what the clause says. A denial that is taken back leaves the matter open.
func (c *clause) withdraw() {
	for i, t := range c.tokens {
		if c.tokens[i].mood = withdrawn; t.mood == denied && t.is(hazmat, substance, leak, fire) {
			c.tokens[i].mood = unsettled
		}
	}
}

// lookBack reads a clause that only passes judgement on the one before it: 尚待核实, 不对, or the 没有 that answers a question.
func (c *clause) lookBack(previous *clause, later []*clause) {
	switch asked := previous.asksAbout(); {
	case c.hasWord(open, "unconfirmed") && c.only(open, filler, but, now):
		previous.doubtGrave()
	case asked >= 0 && c.has(not) && c.only(not, filler):
		previous.tokens[asked].mood = denied
	case c.has(mistaken) && !slices.ContainsFunc(c.tokens, func(t token) bool { return t.predicate() || t.is(number, vehicle, lane, heading, direction, field) }):
		// What follows shows what was wrong. If it is the same matter, it will take the place of the old.
		next := &clause{}
		if len(later) > 0 {
			next = later[0]
		}
		if !slices.ContainsFunc(next.tokens, token.grave) && next.has(stake, vehicle, vehicleUnit, lane, laneUnit, distance, heading, direction, moment) {
			return
		}
		for i, t := range slices.Backward(previous.tokens) {
			if t.grave() && t.stated() {
				if !next.hasWord(t.class, t.value) {
					previous.part(i, i+1).withdraw()
				}
				return
			}
		}
	}
}
