package note

import "luzheng/backend/incident"

// burning reads a word for fire, and reports whether it is one.
func (r *reader) burning(c *clause, i int) bool {
	t := c.tokens[i]
	if t.width() == 1 && (c.at(i-1).is(other) || c.at(i+1).is(other)) {
		return false // part of some other word
	}
	if !c.has(out) || !r.facts.Known(incident.FactFire) {
		r.flag(incident.FactFire, t.mood == affirmed, c)
	}
	if t.mood == affirmed && !t.aftermath {
		r.facts.FireOut = false
	}
	return true
}

// putOut reads a word for a fire's end. A fire that is told with its end is still a fire. It is over when a later report says so.
func (r *reader) putOut(c *clause, i int) {
	c.gave = true
	switch {
	case c.at(i).mood != affirmed || r.facts.Value(incident.FactFire) != true:
	case c.part(0, i).has(among, some): // 其中一辆已扑灭
	case r.said(incident.FactFire):
		r.facts.FireOut = true
	default:
		r.state(incident.FactFire, false, c)
	}
}
