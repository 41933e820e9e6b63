package language

import (
	"cmp"
	"slices"
)

// step narrows a span to a part of it.
type step func(Span) (Span, Problem)

// date is a named run of days: a whole year, month or other root, narrowed step by step.
// One that floats (5月3日) does not say which root; its neighbours or the clock decide.
type date struct {
	root   Unit
	anchor Day // a day of the root, unless it floats
	floats bool
	steps  []step
	// unit is the calendar unit that the date is exactly one of, and outer those that it was narrowed from.
	unit  Unit
	outer []Unit
	// edge is set for 月初 and 月底, whose days are those of the whole month.
	edge string
	// trailing is whether the root was written last, as in English, and so serves earlier dates too.
	trailing bool
	problem  Problem
}

const (
	startEdge = "start"
	endEdge   = "end"
)

var unitsBySize = []Unit{UnitDay, UnitWeek, UnitMonth, UnitQuarter, UnitYear}

func larger(a, b Unit) bool { return slices.Index(unitsBySize, a) > slices.Index(unitsBySize, b) }

func dateAt(day Day, unit Unit) date { return date{root: unit, anchor: day, unit: unit} }

func floating(root Unit) date { return date{root: root, floats: true, unit: root} }

// narrow adds a step, after which the date is one unit, or "" for any other run of days.
func (d *date) narrow(unit Unit, s step) {
	d.steps, d.outer, d.unit = append(d.steps, s), append(d.outer, d.unit), unit
}

// spoil marks the date as a time that cannot be used.
func (d *date) spoil(problem Problem) { d.problem, d.unit = cmp.Or(d.problem, problem), "" }

// blank reports whether nothing of a floating date has been read yet.
func (d *date) blank() bool { return d.floats && d.steps == nil }

// narrows reports whether the date names a unit and then a part of it.
func (d *date) narrows(unit Unit) bool {
	return slices.Contains(d.outer, unit) && (!d.floats || d.root != unit)
}

// in returns the date's days. If it floats, they are those in the root that has the day.
func (d *date) in(day Day) (span Span, problem Problem) {
	if !d.floats {
		day = d.anchor
	}
	span = day.Whole(d.root)
	for _, narrow := range d.steps {
		if span, problem = narrow(span); problem != "" {
			break
		}
	}
	return span, problem
}

// latest returns the last occurrence of the date that starts on or before limit.
func (d *date) latest(limit Day) (Span, Problem) {
	const longestWait = 8 // years, for 29 February
	for back := range longestWait + 1 {
		span, problem := d.in(limit.Add(-back, d.root))
		if !d.floats || problem != Impossible && span.From <= limit {
			return span, problem
		}
	}
	return Span{}, Impossible
}

// carried places the date in the root of the item before it. 去年12月和1月 may mean either January.
func (d *date) carried(previous Span) (Span, Problem) {
	span, problem := d.in(previous.To)
	if next, _ := d.in(previous.To.Add(1, d.root)); next.From == previous.To+1 {
		problem = cmp.Or(problem, Vague)
	}
	return span, problem
}

// run is the step to a span's units first to last, counted from 1.
func run(unit Unit, first, last int) step {
	return func(s Span) (Span, Problem) {
		part := Span{From: s.From.Add(first-1, unit), To: min(s.From.Add(last, unit)-1, s.To)}
		if first < 1 || part.Days() == 0 {
			return s, Impossible
		}
		return part, ""
	}
}

// lastRun is the step to a span's last n units.
func lastRun(unit Unit, n int) step {
	return func(s Span) (Span, Problem) {
		return Span{From: max((s.To+1).Add(-n, unit), s.From), To: s.To}, ""
	}
}

// nthWeek is the step to a numbered week. A year's are those of ISO 8601, whose first has the first Thursday.
// A month has no standard, so its weeks are known only when that rule and the first Monday agree.
func nthWeek(n int) step {
	return func(s Span) (Span, Problem) {
		first := (s.From + 3).Whole(UnitWeek).From
		week := first.Add(n-1, UnitWeek).Whole(UnitWeek)
		switch {
		case n < 1 || week.From > s.To || s.Days() >= 365 && week.From+3 > s.To:
			return week, Impossible
		case s.Days() < 365 && first < s.From:
			return week, Vague
		}
		return week, ""
	}
}
