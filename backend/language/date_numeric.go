package language

import "slices"

var dateSigns = []rune{'-', '/', '.'}

// numericDate reads a date in figures that has its year: 2026-05-01, 2026.5, 20260501, 112/5/1, 25/04/2026.
func (p *parser) numericDate(d *date) bool {
	if !isDigit(runeAt(p.text, p.next())) {
		return false
	}
	start := p.pos
	return p.try(func() bool { return p.yearFirst(d, start) }) ||
		p.try(func() bool { return p.compact(d) && p.standsAlone(start) }) ||
		p.try(func() bool { return p.yearLast(d) })
}

// signed reads a sign and the month or day after it. If sign is 0 any date sign will do, and it is set.
func (p *parser) signed(sign *rune) (n int, ok bool) {
	ok = p.try(func() bool {
		r := runeAt(p.text, p.next())
		if r != *sign && (*sign != 0 || !slices.Contains(dateSigns, r)) {
			return false
		}
		*sign = r
		p.skipRune(r)
		n, ok = p.digits(1, 2)
		return ok
	})
	return n, ok
}

func (p *parser) yearFirst(d *date, start int) bool {
	var sign rune
	year, ok := p.digits(3, 4)
	if !ok {
		return false
	}
	month, ok := p.signed(&sign)
	if !ok {
		return false
	}
	day, hasDay := p.signed(&sign)
	if hasDay && p.isRepublicYear(year) {
		year += republicEpoch
	}
	*d = yearDate(year)
	d.nth(UnitMonth, month)
	if !hasDay {
		// 2000.75 is a number, and 2025-26 two years.
		return p.isBareYear(year) && (month <= 12 || sign != '.' && month != (year+1)%100) && (p.skip(monthMark) || p.standsAlone(start))
	}
	d.nth(UnitDay, day)
	p.skip(dayMark)
	return year >= 1900 && year <= 2100
}

func (p *parser) compact(d *date) bool {
	n, hasDay := p.digits(8, 8)
	if !hasDay {
		n, _ = p.digits(6, 6)
		n = n*100 + 1
	}
	year, month, day := n/10000, n/100%100, n%100
	*d = yearDate(year)
	if d.nth(UnitMonth, month); hasDay {
		d.nth(UnitDay, day)
	}
	return p.isBareYear(year) && 1 <= month && month <= 12 && 1 <= day && day <= 31
}

func (p *parser) yearLast(d *date) bool {
	var sign rune
	month, ok := p.digits(1, 2)
	if !ok {
		return false
	}
	day, ok := p.signed(&sign)
	if !ok || !p.skipRune(sign) {
		return false
	}
	year, _ := p.digits(4, 4)
	if month > 12 {
		month, day = day, month
	}
	*d = yearDate(year)
	d.nth(UnitMonth, month)
	if d.nth(UnitDay, day); day <= 12 && day != month {
		d.spoil(Vague)
	}
	return p.isBareYear(year)
}

// monthAndDay reads 5.1, 5/1 or 05-01. As these are also numbers, something must show it to be a date:
// a year before it, 日 after it, a second one in a range, or a form that no number takes.
func (p *parser) monthAndDay(d *date) bool {
	return p.try(func() bool {
		start := p.pos
		padded := runeAt(p.text, p.next()) == '0'
		month, day, sign := p.figurePair()
		if sign == 0 {
			return false
		}
		// 1-5日 is a range of days.
		marked := sign != '-' && p.skip(dayMark)
		if !marked {
			if p.isAmount() || p.sees(dayMark, monthMark, quarterMark) || p.behind(amountBefore, start) >= 0 {
				return false
			}
			endsRange := start > p.start && p.behind(connector, start) >= 0
			if d.blank() && !endsRange && !padded && (sign != '/' || day <= 12) && !p.ahead(func() bool { return p.secondPair(sign) }) {
				return false
			}
		}
		d.nth(UnitMonth, month)
		d.nth(UnitDay, day)
		return true
	})
}

// figurePair reads a possible month and day; sign is 0 if there is none. It may leave the scanner anywhere.
func (p *parser) figurePair() (month, day int, sign rune) {
	month, ok := p.digits(1, 2)
	if ok {
		day, ok = p.signed(&sign)
	}
	if !ok || month < 1 || month > 12 || day < 1 || day > 31 {
		return 0, 0, 0
	}
	return month, day, sign
}

func (p *parser) secondPair(sign rune) bool {
	if !p.skip(connector) {
		return false
	}
	_, _, second := p.figurePair()
	// 1.5到2.5之间 is a range of numbers.
	return second == sign && (p.sees(dayMark) || !p.isAmount() && (sign != '.' || !p.skipNamed(closer, string(amid))))
}

// isAmount reports whether what follows the bare number just read shows that it counts or names something.
func (p *parser) isAmount() bool {
	switch r := p.touching(); {
	case r == '.' && isDigit(runeAt(p.text, p.pos+1)), r == ',' && digitsAt(p.text, p.pos+1) == 3:
		return true
	case p.midWord():
		return !p.sees(quarterLetter, halfLetter)
	case p.sees(cases):
		return p.opening != from && !p.ahead(func() bool { return p.skip(cases) && p.skip(connector) })
	}
	w := p.peek(scale).word
	return w != nil && w.value() > 10 || p.sees(counted)
}

// standsAlone reports whether the figures read from start, which could be a year or a month, have nothing
// around them that makes them an amount or a code: 超过2000, 2000到3000元, 1000到2000, 2025-000123.
func (p *parser) standsAlone(start int) bool {
	if p.isAmount() || p.behind(amountBefore, start) >= 0 || p.endsAmounts(start) {
		return false
	}
	return !p.ahead(func() bool {
		if !p.skip(connector, separator) || !p.seesNumber() {
			return false
		}
		width := digitsAt(p.text, p.next())
		n, ok := p.digits(1, 8)
		if !ok && !p.skipNumber() || p.sees(yearMark, monthMark, quarterMark) {
			return width > 0 && !ok
		}
		for ; width > 4; width -= 2 {
			n /= 100
		}
		return !p.isBareYear(n) || p.sees(counted, cases)
	})
}

// endsAmounts reports whether a figure and a connector stand before the expression, as in 1000元到2000.
// Had that figure been a date, the expression would have started there.
func (p *parser) endsAmounts(start int) bool {
	at := max(p.behind(connector, start), p.behind(conjunction, start))
	if at < 0 || at > p.start {
		return false
	}
	if unit := p.behind(counted, at); unit >= 0 {
		at = unit
	}
	last := runeAt(p.text, backOverSpaces(p.text, at)-1)
	return isDigit(last) || isNumeral(last)
}
