package language

import (
	"cmp"
	"slices"
	"time"
)

// instant returns a time counted from the start of a day; second may run into the next.
func instant(day Day, second int) time.Time {
	return day.Time().Add(time.Duration(second) * time.Second)
}

// between returns the span from start up to but not including end.
func between(start, end time.Time) Span {
	secondOf := func(t time.Time) int { return int(t.Unix() - DayOf(t).Time().Unix()) }
	return Span{From: DayOf(start), To: DayOf(end.Add(-time.Second)), FromSecond: secondOf(start), ToSecond: secondOf(end)}
}

// context is what a list has named so far, for a later item to carry over: the year of 去年5月和6月.
type context struct {
	named date
	last  Span
}

// meaning resolves one phrase, and notes it in earlier.
func (p *parser) meaning(ph *phrase, earlier *context) (when When) {
	switch {
	case ph.problem != "":
		return When{Problem: ph.problem}
	case ph.fixed != nil:
		when.Period, *earlier = []Span{*ph.fixed}, context{}
	case ph.dated:
		span, problem := p.span(&ph.stretch, earlier)
		if problem != "" {
			return When{Problem: problem}
		}
		when.Period, when.Unit = []Span{span}, ph.unit()
	}
	if ph.weekdays != nil {
		when.Weekdays = slices.Compact(slices.Sorted(slices.Values(ph.weekdays)))
		if when.Unit == UnitDay && !slices.Contains(when.Weekdays, when.Period[0].From.Weekday()) {
			return When{Problem: Impossible}
		}
	}
	// 7月1日至3日18时 may end at 18:00, or mean that hour of each day.
	if ph.isRange() && ph.to.date.unit == UnitDay && len(ph.hours) == 1 && ph.hours[0].bound == exact && ph.hours[0].from.numbered {
		return When{Problem: Vague}
	}
	for _, hours := range ph.hours {
		when.Problem = cmp.Or(when.Problem, when.addHours(hours, len(ph.hours) == 1))
	}
	return when
}

// addHours adds a filter. Hours that are said to run past the midnight of a single day make it a span instead.
func (w *When) addHours(hours stretch[clock], alone bool) Problem {
	start, end, problem := secondsOf(hours)
	if problem != "" {
		return problem
	}
	if w.Unit == UnitDay && end > SecondsPerDay && (hours.from.part != nil || hours.to.nextDay) {
		// 昨天夜里2点 is said of either night.
		if !alone || start >= SecondsPerDay+secondsPerHour {
			return Vague
		}
		day := w.Period[0].From
		*w = When{Period: []Span{between(instant(day, start), instant(day, end))}}
		return ""
	}
	if end > SecondsPerDay {
		if end-start >= SecondsPerDay {
			return Unsupported
		}
		start, end = start%SecondsPerDay, end-SecondsPerDay
	}
	w.Hours = append(w.Hours, Hours{From: start, To: end})
	return ""
}

// span gives a stretch of dates its days.
func (p *parser) span(r *stretch[moment], earlier *context) (Span, Problem) {
	if problem := cmp.Or(r.from.problem(), edgeProblem(r)); problem != "" {
		return Span{}, problem
	}
	d := r.from.date
	first, problem := d.latest(p.today)
	if d.floats && earlier.named.narrows(d.root) {
		first, problem = d.carried(earlier.last)
		r.from.date.anchor, r.from.date.floats = earlier.last.To, false
	} else {
		earlier.named = d
	}
	last := first
	if r.isRange() {
		if problem = cmp.Or(r.to.problem(), problem); problem == "" {
			first, last, problem = p.ends(r.from.date, r.to.date, first)
		}
	}
	if problem != "" {
		return Span{}, problem
	}
	earlier.last = Span{From: first.From, To: last.To}
	start, end := p.limits(r, first, last)
	if !start.Before(end) {
		return Span{}, Impossible
	}
	return between(start, end), ""
}

// limits applies a stretch's bound to the days of its ends.
func (p *parser) limits(r *stretch[moment], first, last Span) (start, end time.Time) {
	start, end = r.from.limits(first)
	switch r.bound {
	case ranged, shortOf:
		var lastStart time.Time
		if lastStart, end = r.to.limits(last); r.bound == shortOf && r.to.date.edge == "" {
			end = lastStart
		}
	case before:
		if r.from.date.edge == "" {
			end = start
		}
		start = FirstDay.Time()
	case until:
		start = FirstDay.Time()
	case after:
		start, end = end, (LastDay + 1).Time()
	case onward:
		end = (LastDay + 1).Time()
	case since:
		end = (p.today + 1).Time()
	}
	return start, end
}

// edgeProblem allows 月初 only where it starts a period, and 月底 only where it ends one.
func edgeProblem(r *stretch[moment]) Problem {
	allowed := ""
	switch r.bound {
	case ranged, shortOf, onward, since:
		allowed = startEdge
	case until, before:
		allowed = endEdge
	}
	misplaced := func(d date, allowed string) bool { return d.edge != "" && d.edge != allowed }
	if misplaced(r.from.date, allowed) || r.isRange() && misplaced(r.to.date, endEdge) {
		return Vague
	}
	return ""
}

// ends places both ends of a range, each taking from the other what it leaves out. first is the start on its own.
func (p *parser) ends(a, b date, first Span) (_, last Span, problem Problem) {
	if a.floats && (!b.floats || larger(b.root, a.root)) {
		if last, problem = b.latest(p.today); problem != "" {
			return first, last, problem
		}
		limit := last.To
		if !b.trailing {
			limit = min(limit, p.today.Whole(a.root).To)
		}
		first, problem = a.latest(limit)
		if b.trailing && !last.To.Whole(a.root).Has(first.From) && !isShort(first, last, a.root) {
			problem = Impossible
		}
		return first, last, problem
	}
	if last, problem = b.in(first.From); problem != "" || !b.floats || last.To >= first.From {
		return first, last, problem
	}
	// The end comes round again, as in 11月到2月, unless the range is more likely written backwards.
	last, problem = b.in(first.From.Add(1, b.root))
	if passed := a.floats && a.root == b.root && last.From <= p.today; !passed && !isShort(first, last, b.root) {
		problem = Impossible
	}
	return first, last, problem
}

// isShort reports whether a range takes at most half of a cycle.
func isShort(first, last Span, cycle Unit) bool {
	return 2*int(last.To-first.From) <= first.From.Whole(cycle).Days()
}

func (m *moment) problem() Problem {
	if m.clock != nil {
		return cmp.Or(m.date.problem, m.clock.problem)
	}
	return m.date.problem
}

// limits returns where the moment starts and ends, given its days. A numbered time is an instant.
func (m *moment) limits(days Span) (start, end time.Time) {
	if m.clock == nil {
		return days.From.Time(), (days.To + 1).Time()
	}
	return instant(days.From, m.clock.start()), instant(days.From, m.clock.end())
}
