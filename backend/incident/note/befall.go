package note

import (
	"slices"

	"luzheng/backend/incident"
)

// referTo reads 伤者 or 被困人员 as the subject of what follows: people who are already counted.
func (r *reader) referTo(c *clause, i int, m *mention) {
	t := c.tokens[i]
	if !t.stated() {
		return
	}
	known, counted := r.count(m.fact)
	if !counted || known.n == 0 {
		r.befall(c, i, *m)
		known, _ = r.count(m.fact)
	}
	c.tokens[i].used, m.pool = true, m.fact
	if !m.numbered {
		m.subject = subject{heads: known, present: true}
		if known.n > 1 && c.at(c.next(i, filler, late, at, hospital)).means(harm, string(incident.FactDeaths)) {
			m.heads = heads{1, true}
		}
	}
}

// befall takes in what the word at i says of the subject.
func (r *reader) befall(c *clause, i int, m mention) {
	t := &c.tokens[i]
	switch {
	case t.mood == withdrawn && t.is(harm):
		for _, fact := range t.bearsOn() {
			if !c.has(rumour) && !r.corrected(c, m, fact) {
				r.state(fact, nil, c)
			}
		}
		r.toll.remember(c, m)
		return
	case t.mood == unsettled && t.is(harm):
		r.leaveOpen(c, *t)
		m.rough = true
		r.toll.remember(c, m)
		return
	case !t.stated() || t.is(freed, unhurt) && t.mood == denied:
		t.used = t.is(freed) && t.mood != doubted
		return
	case m.strange > longestGap, t.width() == 1 && t.value == string(incident.FactDeaths) && c.at(i-1).is(other):
		r.toll.remember(c, m)
		return
	case t.is(unhurt):
		t.used = !m.present && r.toll.lastIn != c || r.spare(c, m, incident.FactDeaths, incident.FactInjured)
		return
	case t.mood == denied || m.numbered && m.all() == heads{} && t.value == casualties:
		t.used = r.spare(c, m, t.bearsOn()...)
		return
	case t.value == casualties:
		return
	}
	if !m.numbered && t.is(harm) && (c.at(i+1).is(count) || c.at(i+1).is(colon) && !c.has(yes)) {
		r.toll.remember(c, m) // a label, whose value may be in the next clause
		return
	}
	if !m.present && !r.inherit(c, i, &m) {
		if t.width() == 1 {
			return // 伤 within some other word
		}
		m.heads = heads{1, true}
	}
	veiled := m.all().n > 1 && m.veiled(c, i)
	if veiled {
		m.heads, m.listed = heads{1, true}, heads{}
	}
	if m.numbered {
		c.tokens[m.figure].used = true
		for j := range c.tokens[:m.figure] {
			c.tokens[j].used = c.tokens[j].used || c.at(j+1).is(people)
		}
	}
	m.heads, m.listed = m.all(), heads{}
	switch t.class {
	case freed:
		t.used, m.freed = r.free(c, m), true
	case victim:
		t.used = true
		if known, _ := r.count(m.fact); m.n <= known.n && !m.also && !m.more && !m.total && (m.rough || !known.rough) && (m.figure < i || !c.has(other)) && !r.recounts(c, i, m) {
			m.heads = known
			break
		}
		fallthrough
	default:
		r.tally(c, m)
		// A rough number is as much as a person would want to check.
		t.used = !veiled && (!m.rough || m.same || !m.numbered && r.facts.Known(m.fact))
	}
	r.toll.remember(c, m)
}

// recounts reports whether the victims at i are counted anew by a later passage: 更正：伤者1人.
func (r *reader) recounts(c *clause, i int, m mention) bool {
	return m.figure > i && !r.said(m.fact) && c.only(update, colon, now, filler, victim, number, people, joiner, becomes, yes, but)
}

// corrected reports whether what a clause takes back has been replaced already: 没有死人，之前说1人死亡是报错了.
func (r *reader) corrected(c *clause, m mention, fact incident.Fact) bool {
	known, counted := r.count(fact)
	return counted && !known.rough && !c.has(not) && (known.n == 0 || m.numbered && m.all().n > known.n)
}

// inherit gives a mention with no subject the people just spoken of: 司机被困，受轻伤.
func (r *reader) inherit(c *clause, i int, m *mention) bool {
	last := r.toll.last
	if m.rest && last.fact != "" { // 其余轻伤
		whole, _ := r.count(incident.FactInjured)
		part, counted := r.count(otherGrade(m.fact))
		m.heads, m.same = heads{whole.n - part.n, whole.rough || part.rough}, true
		return counted && isGrade(m.fact) && m.n > 0
	}
	if !last.present || c.at(i-1).means(yes, "") || c.at(i-1).is(joiner) || c.has(colon) && !c.has(update) {
		return false
	}
	near := r.toll.lastIn != nil && c.sentence-r.toll.lastIn.sentence <= 1
	if regraded := isGrade(m.fact) && isInjury(last.fact) && (r.fixing || c.has(every)); !near && !regraded {
		return false
	}
	if last.all().n > 1 && c.at(i).is(harm) && c.has(other, open) && !c.has(every) && !m.late { // it may have a subject of its own
		return false
	}
	if m.fact == incident.FactDeaths && last.fact != m.fact && (c.has(other) && !m.late || last.all().n > 1 && !c.has(every) && !m.late) {
		return false
	}
	if last.fact == incident.FactDeaths && m.fact != last.fact || last.fact == "" && last.all().n > 1 && !c.has(every) && (last.aboard || r.toll.lastIn.has(inside)) {
		return false
	}
	m.subject, m.same, m.pool = last.subject, last.fact != "", last.fact
	m.numbered, m.freed = false, last.freed
	if last.presumed && isInjury(m.fact) && (last.n == 1 || c.has(every)) { // 1人送医，确认轻伤
		m.rough = false
		r.amend(incident.FactInjured, m.all().n, c)
		r.unread = slices.DeleteFunc(r.unread, func(u unread) bool {
			return u.clause == r.toll.lastIn && !slices.ContainsFunc(u.about, func(f incident.Fact) bool { return f != incident.FactInjured })
		})
	}
	return true
}
