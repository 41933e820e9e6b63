package note

import "luzheng/backend/incident"

// mention is one thing that befell some people.
type mention struct {
	subject
	fact incident.Fact
	// same is true if these are the people just spoken of, and pool is the fact that already counts them.
	same bool
	pool incident.Fact
	// freed is true if they have already been taken out of that pool.
	freed bool
	// presumed is true if they were counted, and are taken to be hurt only because they went to hospital.
	presumed bool
	// These are set by 另有, 又, 共, 其余 and 抢救无效.
	also, more, total, rest, late bool
}

// people reads casualties. It goes along the clause, gathering a subject until a word says what befell it.
func (r *reader) people(c *clause) {
	r.toll.enter(c)
	var m mention
	tail := c // what is left after the last word for what befell them
	for i := 0; i < len(c.tokens); i++ {
		if c.at(i).means(late, "fatal") && !c.part(i, len(c.tokens)).has(harm) { // 1人抢救无效
			c.tokens[i].word, m.late = word{harm, string(incident.FactDeaths)}, true
		}
		if c.at(i).means(victim, string(incident.FactDeaths)) && (m.pool == incident.FactMissing || m.pool == incident.FactTrapped) { // 失踪者遗体
			c.tokens[i].class = harm
		}
		t := c.tokens[i]
		switch t.class {
		case number, role, people, vehicle, then, joiner, masked, collision, mishap, some, other:
			m.gather(c, i)
		case also:
			m.also = true
		case more:
			m.more = true
		case total:
			m.total, m.listed = true, heads{}
		case rest:
			m.rest = true
		case among:
			r.toll.within, m.pool, m.subject = r.toll.last.fact, r.toll.last.fact, subject{}
		case late, hospital:
			m.late = true
			if t.is(hospital) && t.mood == affirmed && m.numbered && r.facts.Least(incident.FactInjured) == 0 && !c.has(harm, victim, helper, unhurt) {
				// People who are taken to hospital may only be there for a check.
				m.presumed = !m.rough && !c.hasWord(hospital, "treated")
				m.fact, m.rough = incident.FactInjured, m.rough || m.presumed
				r.befall(c, i, m)
			}
		case animal:
			if next := c.next(i, filler, every, other, number); c.at(next).is(harm) && !m.present {
				c.tokens[next].used, i = true, next
			}
		case harm, victim, freed, unhurt:
			i = r.fate(c, i, &m)
			tail = c.part(i+1, len(c.tokens))
		}
	}
	r.clearSome(c)
	switch {
	case m.numbered && r.toll.last.fact != "" && c.restatesFigure() && (r.fixing || r.toll.last.rough || c.has(becomes, yes, count)):
		m.fact, m.total, c.tokens[m.figure].used = r.toll.last.fact, true, true // ……有误，应为3人
		r.tally(c, m)
	case r.toll.last.fact != "" && r.said(r.toll.last.fact) && (tail == c || tail.at(0).spaced) && r.strayHeads(tail):
		r.apply(c, mention{}, r.toll.last.fact, conflicts)
	case m.present && (m.numbered || m.role != "") && !c.has(safe, sent, helper):
		last := r.toll.last // 第一批8人，第二批5人，均为轻伤
		m.rough = m.rough || m.numbered && !m.aboard && !m.total && (m.also || last.numbered && last.fact == "" && r.toll.lastIn == r.previous)
		r.toll.last, r.toll.lastIn = m, c
		r.toll.last.fact = ""
	}
}

// fate reads the word at i, which says what befell people, and starts the next mention. It returns the last position taken.
func (r *reader) fate(c *clause, i int, m *mention) int {
	t := c.tokens[i]
	beast, rescued := c.next(i, filler, number, but, other), c.next(i, filler, every, number, people, piece)
	buried := c.at(c.prev(i, filler, every))
	switch {
	case t.value == string(incident.FactTrapped) && !m.present && (buried.is(vehicle, lane, mainline, way) || buried.means(plain, "surface")): // 一辆小客车被掩埋
		return i
	case t.is(harm) && !m.present && c.at(i+1).is(number) && c.at(beast).is(animal): // 死了三百只鸡
		c.tokens[i].used = true
		return beast
	case t.is(freed) && c.at(rescued).is(victim): // 两名群众救出被困司机
		m.subject, m.fact = subject{}, incident.Fact(c.at(rescued).value)
		m.gather(c, c.next(i, filler, every))
		r.referTo(c, rescued, m)
		m.fact = incident.Fact(t.value)
		r.befall(c, i, *m)
		*m = mention{}
		return rescued
	case t.is(victim) && m.numbered && c.part(m.figure, i).has(helper, hospital, at): // 3名医护人员正在抢救伤者
		m.subject = subject{}
	}
	m.fact = incident.Fact(t.value)
	end := m.takeFigureAfter(c, i)
	if t.is(victim) && end == i && c.part(i+1, len(c.tokens)).has(harm, freed) {
		r.referTo(c, i, m)
		return i
	}
	r.befall(c, i, *m)
	listed := c.at(end+1).is(joiner, number)
	next := mention{total: m.total && end == i, more: m.more && listed}
	if listed { // 客车上2人死亡、10人受伤
		next.vehicle = m.vehicle
	}
	*m = next
	return end
}

// strayHeads reports whether a clause gives a number of people, and nothing that is understood says who they are.
// It may then be amending the last count: 核减1人.
func (r *reader) strayHeads(c *clause) bool {
	i := c.find(number)
	bare := c.at(i+1).is(people) && c.at(i+1).value == "" || c.at(i+1).is(piece) && !c.at(i+2).is(other, plain)
	if !bare || c.at(i).used || c.at(i).mood != affirmed || r.facts.Least(r.toll.last.fact) == 0 || c.has(safe, sent, helper, aboard, inside, carries, rest, queue, role, vehicle, lane, harm, unhurt, freed) {
		return false
	}
	if r.toll.within != "" { // 其中1人…… may have died, unless it only says who they are
		return c.part(i, len(c.tokens)).has(other) && !c.has(yes, becomes) && c.has(among)
	}
	return (c.has(other, update, now, total, more, also) || r.fixing) && !c.has(hospital)
}

// restatesFigure reports whether the clause is a bare number of people.
func (c *clause) restatesFigure() bool {
	return c.only(becomes, yes, number, people, piece, at, update, colon, filler, about, but, total, count, not, now)
}
