package language

import (
	"cmp"
	"math"
	"time"
)

// timeLength is a count of calendar units or, when unit is empty, of seconds.
type timeLength struct {
	count   int
	unit    Unit
	problem Problem
}

// halves gives half a unit where people agree on it.
var halves = map[Unit]timeLength{UnitYear: {count: 6, unit: UnitMonth}, UnitMonth: {count: 15, unit: UnitDay}}

// length reads 3天, 半年, 24小时 or 几个月. 3日 and 3月 are lengths only if short is set.
func (p *parser) length(short bool) (l timeLength, ok bool) {
	if !p.seesNumber() && !p.sees(half, several) {
		return l, false
	}
	ok = p.try(func() bool {
		count, rough := p.count()
		if count < 0 {
			return false
		}
		w := p.take(length)
		if w == nil && (short || rough || count == 0.5) {
			w = p.take(shortLength)
		}
		if w == nil {
			return false
		}
		l = lengthOf(count, w)
		if rough || p.skip(half) || p.skipNamed(several, "") {
			l.problem = Vague
		}
		// 25年 and 2025年 are years.
		return l.unit != UnitYear || count <= 20 || rough || p.sees(ago) && count < 100 && !p.ranks()
	})
	return l, ok
}

// count reads how many units a length has, or gives -1. It may leave the scanner anywhere.
func (p *parser) count() (count float64, rough bool) {
	if p.skip(half) {
		return 0.5, false
	}
	count, ok := p.number()
	if !ok || p.sees(digit) && p.follows(digit) { // 三四天, 十几天, 几天
		for p.skip(digit, scale, several) {
			rough = true
		}
		if !rough {
			return -1, false
		}
	}
	// 一个多月, 一个半月, 20多天
	return count, p.try(func() bool { p.skip(piece); return p.skip(several, half) }) || rough
}

func lengthOf(count float64, w *word) timeLength {
	const longest = 1000 // years, which still starts after FirstDay
	l := timeLength{count: int(min(count, longest)), unit: w.unit()}
	switch halved, known := halves[l.unit]; {
	case w.value() > 0:
		l.count = int(min(count, longest) * float64(w.value()))
	case !larger(l.unit, ""):
		return timeLength{count: 1, unit: UnitDay, problem: Unsupported} // working days
	case count == 0.5 && known:
		return halved
	case count != math.Trunc(count):
		l.problem = Vague
	}
	if count > longest {
		l.problem = Unsupported
	} else if l.count == 0 {
		l.problem = cmp.Or(l.problem, Impossible)
	}
	return l
}

// counted reads days that are counted back from now: 最近7天, 一周内, past month, year to date, 迄今.
func (p *parser) counted(ph *phrase) bool {
	if w := p.take(toDate); w != nil {
		ph.fixed = &Span{From: p.today.Whole(w.unit()).From, To: p.today}
		return true
	}
	if p.skip(soFar) {
		ph.fixed = &Span{From: FirstDay, To: p.today}
		return true
	}
	var l timeLength
	if !p.try(func() bool { return p.recentLength(&l) }) && !p.try(func() bool { return p.lengthWithin(&l) }) {
		return false
	}
	span := between(p.now.Add(-time.Duration(l.count)*time.Second), p.now)
	if l.unit != "" {
		span = Span{From: p.today.Add(-l.count, l.unit) + 1, To: p.today}
	}
	ph.fixed, ph.problem = &span, l.problem
	return true
}

func (p *parser) recentLength(l *timeLength) (ok bool) {
	if !p.sees(recent) {
		p.skip(article)
	}
	one := p.sees(recentOne)
	if !p.skip(recent) {
		return false
	}
	if *l, ok = p.length(true); !ok && one && p.sees(length) {
		*l, ok = lengthOf(1, p.take(length)), true
	}
	p.skip(within, hitherto)
	return ok && !p.ahead(func() bool { // last 7 days of May
		if !p.skip(of) {
			return false
		}
		_, dated := p.date()
		return dated
	})
}

// lengthWithin reads 一周内, 30日内 and 半年以来. 5月内 and 3日以来 are dates, and 30分钟内 is a time limit.
func (p *parser) lengthWithin(l *timeLength) (ok bool) {
	if *l, ok = p.length(false); ok {
		return (l.unit != "" || l.count >= secondsPerHour) && p.skip(within, hitherto)
	}
	*l, ok = p.length(true)
	return ok && l.unit == UnitDay && p.skip(within)
}
