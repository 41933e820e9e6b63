package language

const (
	secondsPerHour = 60 * 60
	halfDay        = SecondsPerDay / 2
	// firstEveningHour divides the parts of the day that may run past midnight from those that cannot.
	firstEveningHour = 17
)

// clock is a time of day as written: a numbered time, a part of the day, or both.
type clock struct {
	part     *word
	numbered bool
	hour     int
	past     int // seconds past the hour
	// precision is how many seconds the time covers when it stands alone: an hour for 8点, a minute for 8:30.
	precision int
	nextDay   bool
	problem   Problem
}

// hours reads a list of clock times and ranges. sure is whether what came before shows that a time may follow.
func (p *parser) hours(sure bool) (list []stretch[clock]) {
	for p.try(func() bool {
		if list != nil && !p.skip(separator) {
			return false
		}
		r, ok := readStretch(p, func(first *clock) (clock, bool) { return p.clock(first, sure || list != nil) })
		if !ok {
			return false
		}
		if list != nil { // 下午2点和4点
			previous, c := list[len(list)-1].from, r.from
			if c.part = previous.part; r.from.part == nil && c.hour <= 12 && c.start() > previous.start() {
				r.from = c
			}
		}
		list = append(list, r)
		return true
	}) {
		continue
	}
	return list
}

// clock reads a time of day. first is the start of the range that it ends.
func (p *parser) clock(first *clock, sure bool) (c clock, ok bool) {
	ok = p.try(func() bool {
		c.nextDay = first != nil && p.skip(nextDay)
		afterDay := p.sees(shortPart) && p.follows(shortDay)
		c.part = p.take(dayPart, shortPart)
		sure = sure || first != nil || c.part != nil || p.opening != exact
		if p.try(func() bool { return p.numberedTime(&c, sure) }) {
			c.numbered = true
			return true
		}
		if c.part == nil {
			return false
		}
		if c = (clock{part: c.part, nextDay: c.nextDay}); c.part.values[0] == c.part.values[1] {
			c.problem = Vague
		}
		return c.part.class == dayPart || afterDay
	})
	return c, ok
}

// numberedTime reads 8点, 8点半, 20时15分, 22:00, 10pm or noon. It may leave the scanner anywhere.
func (p *parser) numberedTime(c *clock, sure bool) (ok bool) {
	c.precision = secondsPerHour
	if w := p.take(namedHour); w != nil {
		c.hour = w.value()
		return true
	}
	start, spelled := p.pos, p.sees(digit, scale)
	if w := p.peek(digit).word; w != nil && w.name != "" { // 两点
		c.hour = p.take(digit).value()
	} else if c.hour, ok = p.small(); !ok {
		return false
	}
	mark := p.take(hourMark)
	switch {
	case mark != nil:
		if !sure && p.behind(amountBefore, start) >= 0 { // 低于20时
			return false
		}
		p.spokenMinutes(c)
		if spelled && c.precision == secondsPerHour && mark.name == "" && !sure && !p.isSpelledHour(c.hour) {
			return false
		}
	case p.colonMinutes(c):
		p.skip(hourMark)
	case !p.sees(meridiem) && (c.hour > 24 || !p.borrow(24, hourMark, meridiem)):
		return false
	}
	if w := p.take(meridiem); w != nil {
		c.part = w
	}
	if c.hour*secondsPerHour+c.past > SecondsPerDay || c.part != nil && c.hour > max(12, c.part.values[2]+12) {
		c.problem = Impossible
	}
	return true
}

// isSpelledHour tells the hour 三点 from 多一点, 两点建议 and 三点五万.
func (p *parser) isSpelledHour(hour int) bool {
	return !p.sees(digit) && (hour > 3 || hour == 0 || p.sees(connector, closer, roughly))
}

func (p *parser) colonMinutes(c *clock) bool {
	for _, size := range []int{60, 1} {
		if !p.try(func() bool {
			if !p.skipRune(':') {
				return false
			}
			n, ok := p.digits(2, 2)
			return ok && c.add(n, size)
		}) {
			break
		}
	}
	return c.precision < secondsPerHour
}

func (p *parser) spokenMinutes(c *clock) {
	if p.skip(hourTail) {
		return
	}
	if w := p.take(namedMinutes); w != nil {
		c.add(w.value(), 60)
		return
	}
	if p.try(func() bool {
		start := p.next()
		n, ok := p.small()
		// Without 分 it takes two figures that count nothing: 8点20, but 8点20起.
		return ok && (p.skip(minuteMark) || p.pos-start > 1 && !p.isAmount() && !p.sees(monthMark, dayMark)) && c.add(n, 60)
	}) {
		p.try(func() bool {
			n, ok := p.small()
			return ok && p.skip(secondMark) && c.add(n, 1)
		})
	}
}

// add takes n minutes or seconds, as size says, and always reports true.
func (c *clock) add(n, size int) bool {
	if c.past, c.precision = c.past+n*size, size; n >= 60 {
		c.problem = Impossible
	}
	return true
}
