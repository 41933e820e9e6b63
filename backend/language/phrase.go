package language

// moment is one end of a period: a date, and perhaps a time on it.
type moment struct {
	date  date
	clock *clock
}

// filters are the weekdays and hours that follow a period, or stand alone.
type filters struct {
	weekdays []int
	hours    []stretch[clock]
}

func (f *filters) filtered() bool { return f.weekdays != nil || f.hours != nil }

// phrase is one item of a list. Its days are a stretch of dates, or fixed when counted back from now.
type phrase struct {
	stretch[moment]
	dated bool
	fixed *Span
	filters
	problem Problem
	label   string
}

// closed reports whether the phrase names days that have two ends.
func (ph *phrase) closed() bool {
	return ph.fixed != nil || ph.dated && (ph.bound == exact || ph.isRange())
}

func (ph *phrase) unit() Unit {
	if ph.bound != exact {
		return ""
	}
	return ph.from.date.unit
}

func (p *parser) phrase() (ph phrase, ok bool) {
	start := p.next()
	hasDays := p.counted(&ph) || p.period(&ph)
	ph.filters = p.filters(hasDays)
	if !hasDays && !ph.filtered() && !p.hoursFromDay(&ph) {
		return ph, false
	}
	if p.skip(roughly) {
		ph.problem = Vague
	}
	ph.label = string(p.text[start:p.pos])
	if p.borrowedAt == p.pos {
		ph.label += string(p.borrowed.text)
	}
	return ph, true
}

// period reads a stretch of dates. A clock time is part of it only where it marks an instant
// (截至昨天18点, 昨晚10点到今天6点); elsewhere it is left to be read as a filter.
func (p *parser) period(ph *phrase) bool {
	start := p.pos
	read := func(timed bool) (stretch[moment], bool) {
		return readStretch(p, func(first *moment) (moment, bool) {
			return p.moment(first, timed && (first == nil || first.clock != nil))
		})
	}
	r, ok := read(true)
	if r.from.clock != nil && (!ok || r.bound == exact || !r.opened && (r.bound == before || r.bound == after)) {
		p.pos = start
		r, ok = read(false)
	}
	if ok {
		ph.stretch, ph.dated = r, true
	}
	return ok
}

// hoursFromDay reads 从昨天8点到10点, where 从 opens the hours though it stands before the day.
func (p *parser) hoursFromDay(ph *phrase) bool {
	return p.try(func() bool {
		if !p.skipNamed(opener, string(from)) || !p.period(ph) {
			return false
		}
		ph.filters = p.filters(true)
		return ph.hours != nil && ph.hours[0].bound != exact
	})
}

// moment reads a date and, if timed, the clock time on it. first is the start of the range that it ends.
func (p *parser) moment(first *moment, timed bool) (m moment, ok bool) {
	mayBeNow := first != nil || p.opening == until || p.opening == upTo
	// 至今日均 is 至今 and 日均.
	if !mayBeNow || !p.ahead(func() bool { return p.skip(present) && p.sees(other) }) {
		m.date, ok = p.date()
	}
	switch {
	case ok:
	case mayBeNow && p.skip(present):
		return moment{date: dateAt(p.today, UnitDay)}, true
	case first != nil && first.date.unit == UnitDay:
		m.date, ok = p.dayAlone(first.clock == nil)
	}
	if ok && timed && m.date.unit == UnitDay {
		p.try(func() bool {
			p.skip(filterGlue)
			c, ok := p.clock(nil, true)
			if ok {
				m.clock = &c
			}
			return ok
		})
	}
	return m, ok
}

// dayAlone reads an end of a range that makes sense only after a day: the 15 of May 1-15, or a weekday.
func (p *parser) dayAlone(mayBeBare bool) (d date, ok bool) {
	ok = p.try(func() bool {
		days := p.weekdayRun(false)
		d = floating(UnitWeek)
		if len(days) == 1 {
			d.narrow(UnitDay, run(UnitDay, days[0], days[0]))
		}
		return len(days) == 1
	}) || mayBeBare && p.try(func() bool {
		n, ok := p.digits(1, 2)
		p.skip(ordinalAfter)
		d = floating(UnitMonth)
		d.narrow(UnitDay, run(UnitDay, n, n))
		return ok && !p.isAmount() && !p.sees(dayMark, monthMark, yearMark)
	})
	return d, ok
}

// filters reads weekdays and hours, in either order.
func (p *parser) filters(afterDays bool) (f filters) {
	glued := func(read func() bool) bool {
		return p.try(read) || (afterDays || f.filtered()) && p.try(func() bool { return p.skip(filterGlue) && read() })
	}
	weekdays := func() bool {
		f.weekdays = p.weekdays(afterDays && p.follows(weekMark))
		return f.weekdays != nil
	}
	glued(weekdays)
	if glued(func() bool {
		f.hours = p.hours(afterDays || f.filtered())
		return f.hours != nil
	}) && f.weekdays == nil {
		glued(weekdays)
	}
	return f
}
