package language

// numbered reads 第3周, 第8个月 and 首季度. With nothing before it, only a year's weeks and quarters are meant.
func (p *parser) numbered(d *date) bool {
	return p.try(func() bool {
		n, unit, ok := p.ordinalUnit()
		if !ok || !larger(d.unit, unit) || d.blank() && (d.root != UnitYear || unit != UnitWeek && unit != UnitQuarter) {
			return false
		}
		d.nth(unit, n)
		return true
	})
}

// ordinalUnit may leave the scanner anywhere.
func (p *parser) ordinalUnit() (n int, unit Unit, ok bool) {
	if w := p.take(ordinal); w != nil {
		n, ok = w.value(), true
	} else if p.skip(ordinalBefore) {
		n, ok = p.small()
		p.skip(piece)
	} else if n, ok = p.digits(1, 2); ok {
		ok = p.skip(ordinalAfter)
	}
	// 第3个星期日 is no week.
	if !ok || p.ahead(func() bool { return p.follows(piece) && p.weekdayRun(false) != nil }) || !p.sees(unitName) {
		return 0, "", false
	}
	return n, p.take(unitName).unit(), true
}

// portion reads 前5个月 or 最后3天 of the date. Of those with nothing before them, only 前三季度 has one meaning.
func (p *parser) portion(d *date) bool {
	return p.try(func() bool {
		w := p.peek(portion).word
		if w == nil || isLetter(w.text[0]) || d.blank() && (d.root != UnitYear || !p.ahead(p.firstThreeQuarters)) {
			return false
		}
		p.skip(portion)
		l, ok := p.length(true)
		return ok && d.keep(w, l)
	})
}

// firstThreeQuarters reads 前三季度. It may leave the scanner anywhere.
func (p *parser) firstThreeQuarters() bool {
	if !p.skipNamed(portion, "first") {
		return false
	}
	n, _ := p.small()
	return n == 3 && p.skip(quarterMark)
}

// keep narrows the date to its first or last length, if that is shorter than the date.
func (d *date) keep(side *word, l timeLength) bool {
	switch {
	case l.unit == "" || !larger(d.unit, l.unit):
		return false
	case l.problem != "":
		d.spoil(l.problem)
	case l.unit == UnitWeek: // seven days, or up to a Sunday?
		d.spoil(Vague)
	default:
		part, unit := run(l.unit, 1, l.count), Unit("")
		if side.name != "first" {
			part = lastRun(l.unit, l.count)
		}
		if l.count == 1 {
			unit = l.unit
		}
		d.narrow(unit, part)
	}
	return true
}

// edge reads 初 or 底, with the unit said again or not: 6月底, 去年年底.
func (p *parser) edge(d *date) bool {
	return p.try(func() bool {
		if w := p.take(unitName); w != nil && w.unit() != d.unit {
			return false
		}
		w := p.take(edgeAfter)
		if w == nil {
			return false
		}
		if d.edge = w.name; w.name == startEdge && p.sees(digit, scale) && p.try(func() bool { return p.skipSmall() && !p.isAmount() }) {
			d.spoil(Unsupported) // 五月初五
		}
		return true
	})
}

// festivalDay reads 元旦那天. The name alone may mean the days off, which change from year to year.
func (p *parser) festivalDay(d *date) bool {
	return p.try(func() bool {
		w := p.take(fixedDay)
		if w == nil || !p.sees(thatDay) {
			return false
		}
		d.nth(UnitMonth, w.values[0])
		d.nth(UnitDay, w.values[1])
		return true
	})
}

// season reads a festival, a season or a lunar date.
func (p *parser) season(d *date) bool {
	if p.skip(lunar) {
		for p.skip(lunar, edgeAfter, yearMark, monthMark, dayMark) || p.skipNumber() {
			continue
		}
		d.spoil(Unsupported)
		return true
	}
	w := p.take(season)
	switch {
	case w == nil:
		return false
	case w.name == string(Vague), w.name == "festival" && p.skipNamed(closer, string(during)):
		d.spoil(Vague)
	default:
		d.spoil(Unsupported)
	}
	return true
}
