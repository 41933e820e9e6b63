package language

import "cmp"

// start returns the time in seconds since midnight. The small hours of an evening count on from 24:00.
func (c *clock) start() int {
	hour := c.hour
	switch {
	case !c.numbered:
		hour = c.part.values[0]
	case c.part != nil && hour <= 12 && (hour > 0 || c.part.values[2] >= firstEveningHour):
		for hour %= 12; hour < c.part.values[2]; {
			hour += 12
		}
	}
	return hour*secondsPerHour + c.past
}

// end returns where a range that runs to the time stops: at a numbered time, or after a part of the day.
func (c *clock) end() int {
	if c.numbered {
		return c.start()
	}
	return c.part.values[1] * secondsPerHour
}

// secondsOf resolves a stretch of clock times. end is after start, and past SecondsPerDay on the next day.
func secondsOf(r stretch[clock]) (start, end int, problem Problem) {
	if problem = r.from.problem; r.isRange() {
		problem = cmp.Or(problem, r.to.problem)
	}
	if problem != "" {
		return 0, 0, problem
	}
	start = r.from.start()
	switch {
	case r.isRange():
		start, end, problem = rangeSeconds(r.from, r.to)
	case r.bound == exact:
		return start, r.from.end() + r.from.precision, ""
	case r.bound == since || !r.from.numbered || start > SecondsPerDay:
		return 0, 0, Vague
	case r.bound == before || r.bound == until:
		start, end = 0, start
	default:
		end = SecondsPerDay
	}
	if start >= end {
		problem = Impossible
	}
	return start, end, problem
}

// rangeSeconds resolves a range, in which one end may take the other's half of the day.
func rangeSeconds(a, b clock) (start, end int, problem Problem) {
	start, end = a.start(), b.end()
	if a.part == nil && b.part != nil && b.part.class == meridiem && a.hour <= 12 { // 8-10pm
		if a.part = b.part; a.start() < end {
			start = a.start()
		}
	}
	if a.part != nil && b.part == nil && !b.nextDay && b.hour <= 12 { // 下午2点到5点
		for end <= start {
			end += halfDay
		}
		if end > SecondsPerDay && a.part.values[2] < firstEveningHour {
			problem = Impossible
		}
		return start, end, problem
	}
	switch {
	case b.nextDay && end <= SecondsPerDay:
	case end > start:
		return start, end, ""
	case end == start || a.part != nil && a.part == b.part:
		problem = Impossible
	case a.part == nil && b.part == nil && a.hour <= 12 && end > 0:
		problem = Vague // 9点到5点 ends in the afternoon or the next morning
	}
	return start, end + SecondsPerDay, problem
}
