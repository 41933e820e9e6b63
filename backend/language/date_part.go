package language

// nth narrows the date to its nth month, day or other unit.
func (d *date) nth(unit Unit, n int) {
	if unit == UnitWeek {
		d.narrow(unit, nthWeek(n))
	} else {
		d.narrow(unit, run(unit, n, n))
	}
}

// part reads one thing that narrows the date, and leaves the date alone if there is none.
func (p *parser) part(d *date) bool {
	if d.edge != "" || d.unit == "" || d.unit == UnitDay {
		return false
	}
	return p.try(func() bool {
		if !d.blank() {
			p.skip(glue)
		}
		switch {
		case d.unit == UnitWeek:
			return p.daysOfWeek(d) || p.portion(d)
		case d.unit == UnitYear && p.festivalDay(d), p.season(d), p.numbered(d), p.portion(d):
			return true
		case d.unit == UnitYear && p.partOfYear(d), d.unit == UnitMonth && p.partOfMonth(d):
			return true
		}
		return !d.blank() && p.edge(d)
	})
}

func (p *parser) partOfYear(d *date) bool {
	if w := p.take(ofYear); w != nil {
		d.narrow("", run(UnitMonth, w.values[0], w.values[1]))
		return true
	}
	if n, ok := p.marked(monthMark, 12); ok {
		d.nth(UnitMonth, n)
		return true
	}
	return p.quarter(d) || p.halfYear(d) || p.namedMonth(d) || p.monthAndDay(d)
}

func (p *parser) quarter(d *date) bool {
	return p.try(func() bool {
		var n int
		var ok bool
		if p.skip(quarterLetter) {
			n, ok = p.digits(1, 1)
			ok = ok && 1 <= n && n <= 4
			p.skip(quarterMark)
		} else {
			p.skip(ordinalBefore)
			n, ok = p.marked(quarterMark, 4)
		}
		if ok {
			d.nth(UnitQuarter, n)
		}
		return ok
	})
}

// halfYear reads H1 and H2, which are codes unless a year stands beside them.
func (p *parser) halfYear(d *date) bool {
	return p.try(func() bool {
		if !p.skip(halfLetter) {
			return false
		}
		n, _ := p.digits(1, 1)
		if n != 1 && n != 2 || d.blank() && !p.ahead(func() bool { return p.year(&date{}) }) {
			return false
		}
		d.narrow("", run(UnitMonth, 6*n-5, 6*n))
		return true
	})
}

func (p *parser) namedMonth(d *date) bool {
	return p.try(func() bool {
		start := p.pos
		w := p.take(monthName)
		if w == nil {
			return false
		}
		// "May" is a verb unless its neighbours make it a month.
		if w.name != "" && d.blank() && start <= p.start && p.behind(monthBefore, start) < 0 && !p.ahead(func() bool {
			return isDigit(runeAt(p.text, p.next())) || p.trailingYear(&date{}) || p.skip(connector, separator, monthBefore) && p.sees(monthName)
		}) {
			return false
		}
		d.nth(UnitMonth, w.value())
		return true
	})
}

func (p *parser) partOfMonth(d *date) bool {
	if w := p.take(ofMonth); w != nil {
		d.narrow("", run(UnitDay, w.values[0], w.values[1]))
		return true
	}
	return p.try(func() bool {
		start := p.pos
		n, ok := p.marked(dayMark, 31)
		switch {
		case ok && d.blank(): // 90日 and 15日以上 are lengths, and 第5号 is a name
			ok = 1 <= n && n <= 31 && p.behind(amountBefore, start) < 0 && !p.seesNamed(counted, "bound")
		case !ok:
			n, ok = p.bareDay(d)
		}
		if ok {
			d.nth(UnitDay, n)
		}
		return ok
	})
}

// bareDay reads a day without 日: in May 3, in 3 May, and in 5月3 where it plainly counts nothing.
// It may leave the scanner anywhere.
func (p *parser) bareDay(d *date) (int, bool) {
	start, english := p.pos, !d.blank() && p.follows(monthName)
	n, ok := p.digits(1, 2)
	if !ok {
		return 0, false
	}
	p.skip(ordinalAfter)
	switch {
	case d.blank():
		return n, p.behind(amountBefore, start) < 0 && p.ahead(func() bool {
			p.try(func() bool { return p.skip(connector, separator) && p.skipSmall() })
			p.skip(ordinalAfter)
			p.skip(of)
			return p.sees(monthName)
		})
	case english:
		return n, !p.isAmount()
	}
	return n, p.atEnd() || p.sees(dayPart) || p.ahead(func() bool {
		return p.skip(connector) && p.skipSmall() && (p.atEnd() || p.sees(monthMark))
	})
}

func (p *parser) skipSmall() bool {
	_, ok := p.small()
	return ok
}

// marked reads a number and its mark, such as 月. A number up to most may borrow the mark of a later one: 1-6月, 5、6月.
func (p *parser) marked(mark class, most int) (n int, ok bool) {
	ok = p.try(func() bool {
		if n, ok = p.small(); !ok {
			return false
		}
		return p.skip(mark) || n >= 1 && n <= most && p.borrow(most, mark)
	})
	return n, ok
}

// borrow reports whether the number just read is followed by others, the last of which has one of the marks.
func (p *parser) borrow(most int, marks ...class) bool {
	end := p.pos
	return p.ahead(func() bool {
		for p.skip(connector, separator) {
			p.skip(ordinalBefore)
			if n, ok := p.small(); !ok || n > most+1 { // 1-13月 is a mistake, and 30-90日 a length
				break
			}
			if w := p.take(marks...); w != nil {
				p.borrowed, p.borrowedAt = w, end
				return true
			}
		}
		return false
	})
}
