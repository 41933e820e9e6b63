package note

import (
	"math"
	"strconv"

	"luzheng/backend/incident"
)

// traffic reads the queue, the flow that feeds it, and how long clearing will take.
func (r *reader) traffic(c *clause) {
	for i, t := range c.tokens {
		switch {
		case t.is(number) && c.at(i+1).is(distance):
			r.queueLength(c, i)
		case t.is(number) && c.isDemand(i):
			if n, ok := t.whole(); ok && t.mood != doubted {
				r.state(incident.FactDemand, n, c)
			}
		case t.is(duration) && c.isTimeToClear(i):
			r.state(incident.FactClearMinutes, int(math.Round(t.number)), c)
		case t.is(queue) && t.mood == denied && !c.has(distance), t.is(gone) && t.mood == affirmed && c.has(queue):
			r.state(incident.FactQueueKM, 0.0, c)
		}
	}
}

func (r *reader) queueLength(c *clause, i int) {
	t := c.tokens[i]
	runsOn := r.previous != nil && r.previous.has(queue) && c.only(number, distance, about, nearly, count, filler, becomes, yes, plain, now, guess, update, but, also)
	before := c.at(c.prev(i, about, nearly, count, filler, becomes, yes, colon, vehicle, guess, now, from, number, distance, through, mainline, total, plain, other, then, every, not))
	if c.at(i + 2).is(outside) { // 2公里外
		return
	}
	after := c.at(c.next(i+1, of, filler, vehicle, count, mainline, plain))
	ofAQueue := runsOn || before.is(queue) || before.means(blocks, "jam") || after.is(queue) && !c.at(i+2).is(plain)
	renews := c.has(now, update, becomes, yes, but, total, moment) || runsOn
	if !ofAQueue && t.mood == affirmed && r.said(incident.FactQueueKM) && (c.has(now) || r.previous != nil && r.spans[incident.FactQueueKM] == r.previous.span()) &&
		c.next(i+1, filler, plain) == len(c.tokens) && !c.has(helper, at, safe, fixed, damaged, site, obstacle, bystander, opposite, nearly) {
		r.doubt(incident.FactQueueKM, c) // a new length, of nothing that is named
	}
	if !ofAQueue || t.mood != affirmed || c.part(0, i).has(opposite) && r.said(incident.FactQueueKM) {
		return
	}
	scale, _ := strconv.ParseFloat(c.at(i+1).value, 64)
	if c.at(i + 2).is(half) {
		t.number += 0.5
	}
	km := math.Round(t.number*scale*1000) / 1000
	differs := r.said(incident.FactQueueKM) && r.facts.Value(incident.FactQueueKM) != km && r.spans[incident.FactQueueKM].to <= c.span().from
	if t.rough || km > incident.FactQueueKM.Most() || differs && !renews {
		r.doubt(incident.FactQueueKM, c)
	} else {
		r.state(incident.FactQueueKM, km, c)
	}
}

// isDemand reports whether the number at i is vehicles an hour.
func (c *clause) isDemand(i int) bool {
	after, before := c.at(c.next(i, vehicleUnit)), c.at(c.prev(i, about, becomes, colon, yes, count, filler, nearly))
	return after.is(hourly) && !c.at(i-1).is(plain) || before.is(hourly) && after.is(none, plain) || before.is(flow) && after.is(none) && c.at(i).number >= 100 && !c.has(duration, moment)
}

// isTimeToClear reports whether the duration at i is one that is expected, of clearing or reopening.
func (c *clause) isTimeToClear(i int) bool {
	expected := c.hasWord(feared, "expected") || c.has(guess, about, colon, becomes) && c.has(clearing, helper, reopens) || c.only(helper, clearing, duration, filler)
	about := c.has(clearing, cleared, reopens) || c.only(feared, helper, duration, filler, about, plain, colon) && (c.at(i-1).is(helper) || c.at(i+1).is(none) || c.at(i+1).is(helper))
	return expected && about && c.at(i).mood != denied
}
