package language

import (
	"slices"
	"time"
	"unicode"
)

const (
	// firstBareYear is the least number that is taken for a year without 年.
	firstBareYear = 1990
	// roundAmount is far more often a fine or a flow than a year, so it needs its 年.
	roundAmount = 2000
	// republicEpoch is the year before the first of Taiwan's calendar.
	republicEpoch = 1911
)

// date reads a date: where it starts from, and each part that narrows it.
func (p *parser) date() (d date, ok bool) {
	ok = p.try(func() bool {
		p.skip(article)
		start := p.next()
		if !p.partOf(&d) && !p.unusable(&d) && !p.anchor(&d) && !p.floatingStart(&d) {
			return false
		}
		for p.part(&d) {
			continue
		}
		if d.floats && !slices.ContainsFunc(p.text[start:p.pos], func(r rune) bool { return r > unicode.MaxASCII }) {
			p.trailingRoot(&d)
		}
		p.skip(whole)
		// 去年同期 is the baseline of a comparison, and no period of its own.
		return !p.sees(samePeriod) && (!isLetter(p.text[start]) || p.behind(sameBefore, start) < 0)
	})
	return d, ok
}

// anchor reads a start that fixes the date by itself.
func (p *parser) anchor(d *date) bool {
	return p.daysAgo(d) || p.numericDate(d) || p.year(d) || p.relative(d)
}

// floatingStart reads a start that leaves the year or the month out.
func (p *parser) floatingStart(d *date) bool {
	for _, root := range [...]Unit{UnitYear, UnitMonth} {
		if *d = floating(root); p.part(d) {
			return true
		}
	}
	return p.try(func() bool { // 年初, 月底
		w := p.take(unitName)
		if w == nil || !larger(w.unit(), UnitWeek) {
			return false
		}
		*d = floating(w.unit())
		return p.edge(d)
	})
}

func (p *parser) relative(d *date) bool {
	moved := func(n int, unit Unit) bool {
		*d = dateAt(p.today.Add(n, unit), unit)
		return true
	}
	if w := p.take(relative); w != nil {
		return moved(w.value(), w.unit())
	}
	return p.try(func() bool {
		w := p.take(shortDay)
		return w != nil && p.sees(dayPart, shortPart) && moved(w.value(), UnitDay)
	}) || p.try(func() bool {
		start := p.pos
		w := p.take(shift)
		if w == nil || w.value() > 0 && len(w.text) == 1 && p.behind(glance, start) >= 0 {
			return false
		}
		if day := p.peek(weekdayName).word; day != nil && isLetter(w.text[0]) {
			moved(w.value(), UnitWeek)
			if w.value() < 0 && day.value() < p.today.Weekday() {
				p.skip(weekdayName)
				d.spoil(Vague) // on a Friday, "last Monday" is said of two days
			}
			return true
		}
		unit := p.take(unitName)
		return unit != nil && unit.unit() != UnitDay && moved(w.value(), unit.unit())
	})
}

// year reads 2026年, 二〇二六年, 26年, 民国112年, 112年 or a bare 2026.
func (p *parser) year(d *date) bool {
	thisYear := p.now.Year()
	return p.try(func() bool {
		start := p.pos
		ofRepublic := p.skip(republic)
		n, width := p.yearNumber()
		if width == 0 {
			return false
		}
		if !p.skip(yearMark) {
			*d = yearDate(n)
			return width == 4 && p.isBareYear(n) && n != roundAmount && p.standsAlone(start)
		}
		switch {
		case ofRepublic:
			*d = yearDate(republicEpoch + n)
			return n > 0 && width < 4
		case width == 4:
			*d = yearDate(n)
			return n >= 1900 && n <= 2100
		case width == 3:
			*d = yearDate(republicEpoch + n)
			return p.isRepublicYear(n)
		}
		if n += 2000; n > thisYear+10 {
			n -= 100
		}
		*d = yearDate(n)
		// Two digits are as often a length, so they need a part after them or to be a recent year.
		narrowed := *d
		return width == 2 && (p.ahead(func() bool { return p.part(&narrowed) }) ||
			thisYear-5 <= n && n <= thisYear+1 && !p.sees(counted) && p.behind(amountBefore, start) < 0)
	})
}

func yearDate(year int) date { return dateAt(Date(year, time.January, 1), UnitYear) }

func (p *parser) isBareYear(n int) bool { return firstBareYear <= n && n <= p.now.Year()+1 }

func (p *parser) isRepublicYear(n int) bool { return n > 100 && p.isBareYear(republicEpoch+n) }

// yearNumber reads a year's number and says how many digits it is written with. It may leave the scanner anywhere.
func (p *parser) yearNumber() (n, width int) {
	start := p.next()
	if n, ok := p.digits(1, 4); ok {
		return n, p.pos - start
	}
	if n, width = p.spelledDigits(); !p.sees(scale) {
		return n, width
	}
	p.pos = start
	value, _ := p.number()
	if value > 100 && value < 1000 { // 一百一十二年
		return int(value), 3
	}
	return int(value), min(int(value), 1)
}

// daysAgo reads 3天前. Any other length ago is said both of a time and of all before it.
func (p *parser) daysAgo(d *date) bool {
	return p.try(func() bool {
		l, ok := p.length(false)
		if !ok || p.sees(roughly) || p.ranks() {
			return false
		}
		w := p.take(ago)
		if w == nil {
			return false
		}
		if *d = dateAt(p.today.Add(-l.count, UnitDay), UnitDay); l.unit != UnitDay || l.problem != "" || w.name != "" {
			d.spoil(Vague)
		}
		return true
	})
}

// unusable reads the starts that are a time but name no days: 近期, 前几天, 每年5月.
func (p *parser) unusable(d *date) bool {
	*d = floating(UnitYear)
	if p.try(func() bool {
		w := p.take(every)
		if w == nil {
			return false
		}
		*d = floating(w.unit())
		return p.part(d)
	}) {
		d.problem = Unsupported
		return true
	}
	// 最近5起 orders records.
	if p.ahead(func() bool { return p.skip(lately) && p.skipNumber() && p.sees(records) }) {
		return false
	}
	if p.skip(vague) || p.try(func() bool {
		if p.ahead(p.firstThreeQuarters) || !p.skip(nearby) {
			return false
		}
		_, ok := p.length(p.follows(portion))
		return ok
	}) {
		d.spoil(Vague)
		return true
	}
	return false
}

func (p *parser) skipNumber() bool {
	_, ok := p.number()
	return ok
}
