package note

import (
	"slices"

	"luzheng/backend/incident"
)

// toll is what a passage has said of casualties.
type toll struct {
	told map[incident.Fact]*telling
	// last is the latest mention. lastIn is its clause, or nil if that was in an earlier passage.
	last   mention
	lastIn *clause
	// within is the fact that 其中 is breaking down, until the sentence ends.
	within   incident.Fact
	sentence int
	// spared are the people whom the passage has counted as unhurt.
	spared int
}

// telling is how a passage arrived at a figure.
type telling struct {
	// parts are the people that it was added up from, if no whole was given.
	parts []subject
	// total is true if it was given as a total, graded if it is a sum of serious and slight injuries,
	// and weak if it is a nought that only some of the people vouch for.
	total, graded, weak bool
	sentence            int
}

func (t *toll) enter(c *clause) {
	if c.sentence != t.sentence {
		t.within, t.sentence = "", c.sentence
	}
	if c.aside && t.lastIn != nil && t.lastIn.sentence == c.sentence && t.within == "" {
		t.within = t.last.fact
	}
}

func (t *toll) remember(c *clause, m mention) { t.last, t.lastIn = m, c }

func (t *telling) includes(s subject) bool {
	return slices.ContainsFunc(t.parts, func(part subject) bool {
		return part.role == s.role && (part.vehicle == s.vehicle || part.vehicle == "" || s.vehicle == "")
	})
}

func isGrade(fact incident.Fact) bool {
	return fact == incident.FactSeriouslyInjured || fact == incident.FactSlightlyInjured
}

func isInjury(fact incident.Fact) bool { return isGrade(fact) || fact == incident.FactInjured }

func otherGrade(fact incident.Fact) incident.Fact {
	if fact == incident.FactSeriouslyInjured {
		return incident.FactSlightlyInjured
	}
	return incident.FactSeriouslyInjured
}

func (r *reader) count(fact incident.Fact) (h heads, counted bool) {
	rough := slices.Contains(r.facts.Uncounted, fact)
	return heads{r.facts.Least(fact), rough}, rough || r.facts.Known(fact)
}

// relation is how a mention stands to the figure so far.
type relation int

const (
	replaces relation = iota
	adds
	repeats
	conflicts
)

func (r *reader) relate(c *clause, m mention, fact incident.Fact) relation {
	known, _ := r.count(fact)
	earlier := r.toll.told[fact]
	switch {
	case m.more:
		return adds
	case m.total:
		return replaces
	case earlier == nil && m.also && len(r.toll.told) == 0:
		return adds
	case earlier == nil && (m.partial() || m.rough) && !r.fixing && known.n > 0:
		return repeats
	case earlier == nil || known.n == 0:
		return replaces
	case m.also:
		return adds
	case m.same || r.toll.within == fact || earlier.includes(m.subject):
		return repeats
	case m.partial() && len(earlier.parts) > 0:
		return adds
	case known.rough && m.n >= known.n && !m.partial():
		return replaces
	case earlier.graded && !m.rough:
		return conflicts
	case m.partial() || m.rough:
		return repeats
	case m.n == known.n && (earlier.sentence != c.sentence || !c.has(other, vehicle)):
		return repeats
	case earlier.sentence != c.sentence && m.n > known.n && !c.has(other):
		return replaces
	}
	return conflicts
}

// tally takes a mention into its fact, and into those that follow from it.
func (r *reader) tally(c *clause, m mention) {
	switch {
	case isGrade(m.fact):
		r.grade(c, m)
	case m.fact == incident.FactDeaths && r.toll.within != m.fact && !m.total && (m.late || m.pool != "" && m.pool != m.fact):
		r.die(c, m)
	default:
		r.apply(c, m, m.fact, r.relate(c, m, m.fact))
	}
	if m.fact == incident.FactDeaths && r.toll.last.freed && r.toll.last.fact != m.fact && !m.same && !m.total && r.toll.lastIn != nil && r.toll.lastIn.sentence == c.sentence {
		r.take(c, r.toll.last.fact, heads{rough: true}) // the dead may be among those who were not got out
	}
	if m.fact == incident.FactInjured {
		r.dropStaleGrades()
	}
}

func (r *reader) apply(c *clause, m mention, fact incident.Fact, how relation) {
	known, _ := r.count(fact)
	told := r.toll.told[fact]
	if told == nil || how == replaces {
		told = &telling{total: m.total, sentence: c.sentence}
		r.toll.told[fact] = told
	}
	if m.partial() && (how == replaces || how == adds) {
		told.parts = append(told.parts, m.subject)
	}
	switch told.weak = false; how {
	case replaces:
		r.state(fact, m.value(), c)
	case adds:
		r.amend(fact, known.plus(m.heads).value(), c)
	case repeats:
		if c.gave = true; m.n > known.n {
			r.amend(fact, heads{m.n, m.rough || known.rough}.value(), c)
		}
	case conflicts:
		r.amend(fact, heads{max(m.n, known.n), true}.value(), c)
		r.leaveGrave(c, fact)
	}
}

// grade takes in serious or slight injuries, which are also injuries.
func (r *reader) grade(c *clause, m mention) {
	whole := r.toll.told[incident.FactInjured]
	injured, _ := r.count(incident.FactInjured)
	other, _ := r.count(otherGrade(m.fact))
	fresh := len(r.toll.told) == 0
	how := r.relate(c, m, m.fact)
	if c.has(worsens) && !m.total {
		how = adds
	}
	r.apply(c, m, m.fact, how)
	if m.pool == otherGrade(m.fact) && (c.has(worsens) || r.fixing) {
		r.take(c, m.pool, m.heads)
	}
	this, _ := r.count(m.fact)
	if !r.said(otherGrade(m.fact)) {
		other = heads{}
	}
	graded := this.plus(other)
	counted := isInjury(m.pool) || isInjury(r.toll.within) && graded.n <= injured.n || c.has(worsens)
	switch {
	case counted && m.n <= injured.n:
	case m.more, m.also && (whole != nil || fresh):
		r.apply(c, m, incident.FactInjured, adds)
	case whole == nil || whole.graded || injured.n == 0:
		if graded.n >= injured.n || other.n > 0 {
			r.amend(incident.FactInjured, graded.value(), c)
		}
		if whole == nil || !whole.graded {
			whole = &telling{graded: true, sentence: c.sentence}
			r.toll.told[incident.FactInjured] = whole
		}
		if m.partial() {
			whole.parts = append(whole.parts, m.subject)
		}
	case m.partial() && len(whole.parts) > 0 && !whole.includes(m.subject):
		r.apply(c, m, incident.FactInjured, adds)
	case graded.n > injured.n:
		m.heads = graded
		r.apply(c, m, incident.FactInjured, conflicts)
	}
	// People who are graded anew leave the grade that they had.
	injured, _ = r.count(incident.FactInjured)
	if stale, _ := r.count(otherGrade(m.fact)); !injured.rough && stale.n > 0 && this.n+stale.n > injured.n {
		r.amend(otherGrade(m.fact), heads{max(injured.n-this.n, 0), this.rough}.value(), c)
	}
}

// dropStaleGrades forgets grades that are more than the injured now are.
func (r *reader) dropStaleGrades() {
	serious, slight := r.facts.Least(incident.FactSeriouslyInjured), r.facts.Least(incident.FactSlightlyInjured)
	if r.facts.Injured == nil || serious+slight <= *r.facts.Injured {
		return
	}
	r.facts.Put(incident.FactSlightlyInjured, nil)
	if serious > *r.facts.Injured {
		r.facts.Put(incident.FactSeriouslyInjured, nil)
	}
}
