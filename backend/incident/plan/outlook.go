package plan

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/incident"
	"luzheng/backend/incident/queue"
	"luzheng/backend/incident/scene"
	"luzheng/backend/message"
)

// Outlook is the queue to expect, or why it cannot be told.
type Outlook struct {
	// Queue is nil if there is a Note instead.
	Queue *incident.Queue
	Note  string
	Needs []incident.Gap
	// Stretch and Courses are what was estimated, for a simulation to repeat.
	Stretch queue.Stretch
	Courses []queue.Course
}

const (
	// mostLoad is the share of capacity above which a queue does not drain in any time worth stating.
	mostLoad = 0.95
	// lateMinutes is the most by which a report can follow its incident, and still be of one under way.
	lateMinutes = 180
	// leastLeft is the minutes that a blockage which has just been reported is still taken to last.
	leastLeft = 10
	// Beyond these, demand will not stay as it is.
	farKM, farMinutes = 15, 240
)

// estimator gathers an estimate's inputs, and says what it assumes of each.
type estimator struct {
	scene.Scene
	QueueSettings
	lang        message.Lang
	assumptions []string
}

func (e *estimator) assume(key string, args ...any) {
	e.assumptions = append(e.assumptions, say("assume_"+key, args...).Text(e.lang))
}

// basis says who gave a fact.
func (e *estimator) basis(fact incident.Fact) message.Message {
	if slices.ContainsFunc(e.Sources, func(s incident.Source) bool { return s.Fact == fact && s.Origin == incident.ByPerson }) {
		return say("by_person")
	}
	return say("by_report")
}

// Foresee estimates the queue if nothing more is done, and under the plan.
func Foresee(s scene.Scene, steps Steps, settings QueueSettings, lang message.Lang) Outlook {
	e := &estimator{Scene: s, QueueSettings: settings, lang: lang}
	stated := s.Facts.LanesBlocked != nil || len(s.Facts.Lanes) > 0 || s.Closed()
	if stated && s.Blocked() == 0 && !s.Closed() && !(s.OnShoulder() && s.Is(scene.Crash)) {
		return Outlook{Note: say("queue_unblocked").Text(lang)}
	}
	var o Outlook
	var labels []string
	need := func(fact incident.Fact, known bool) {
		if !known {
			o.Needs, labels = append(o.Needs, scene.Gap(fact, lang)), append(labels, fact.Label(lang))
		}
	}
	need(incident.FactLanesBlocked, stated)
	need(incident.FactLanesTotal, s.Lanes() > 0)
	need(incident.FactDemand, s.Facts.Demand != nil || scene.Or0(s.Road).Demand > 0)
	need(incident.FactClearMinutes, s.Facts.ClearMinutes != nil || e.usualClearing().Minutes > 0)
	if len(o.Needs) > 0 {
		o.Note = say("queue_needs", labels).Text(lang)
		return o
	}
	if o.Stretch = e.stretch(); o.Stretch.Demand > mostLoad*o.Stretch.Capacity {
		return Outlook{Note: say("queue_saturated", math.Round(o.Stretch.Demand), o.Stretch.Capacity).Text(lang)}
	}
	o.Courses, o.Queue = e.courses(steps), &incident.Queue{}
	for i, label := range []string{"case_nothing", "case_plan"} {
		c := incident.QueueCase{Label: say(label).Text(lang), ClearMinutes: int(o.Courses[i].Clear)}
		c.QueueFigures, c.Course = o.Stretch.Estimate(o.Courses[i])
		o.Queue.Cases = append(o.Queue.Cases, c)
	}
	o.Queue.Summary, o.Queue.Assumptions = e.summary(o.Queue.Cases[0], o.Queue.Cases[1]).Text(lang), e.assumptions
	return o
}

func (e *estimator) stretch() queue.Stretch {
	road := scene.Or0(e.Road)
	s := queue.Stretch{Lanes: e.Lanes(), Blocked: e.Blocked(), Demand: road.Demand, Speed: e.Speed, JamDensity: e.JamDensity}
	demandBasis, lanesBasis, capacityBasis := any(road.DemandBasis), say("by_table"), say("by_skill")
	if e.Facts.Demand != nil {
		s.Demand, demandBasis = float64(*e.Facts.Demand), e.basis(incident.FactDemand)
	}
	if s.Lanes != road.Lanes {
		lanesBasis = e.basis(incident.FactLanesTotal)
	}
	perLane := e.LaneCapacity
	if listed := road.Capacity / float64(max(road.Lanes, 1)); road.Lanes > 0 && listed >= leastLaneCapacity && listed <= mostLaneCapacity {
		perLane, capacityBasis = math.Round(listed), say("by_table")
	}
	s.Capacity = perLane * float64(s.Lanes)
	e.assume("demand", math.Round(s.Demand), demandBasis)
	e.assume("capacity", s.Lanes, lanesBasis, perLane, capacityBasis)
	if e.Closed() {
		s.Blocked = s.Lanes
	}
	// A flow far above what the open lanes can carry, or one from before the blockage changed, is not what passes it.
	if open := perLane * float64(s.Lanes-s.Blocked); road.Passing <= 1.25*open && road.Passing < s.Demand && e.AsFirstTold(incident.FactLanesBlocked) {
		s.Passing = min(road.Passing, open)
	}
	switch share, listed := s.Remaining(); {
	case e.Closed():
		e.assume("closed")
	case s.Passing > 0:
		e.assume("passing", s.Passing, math.Round(100*share))
	case !listed:
		e.assume("remaining_unlisted", s.Blocked, math.Round(100*share))
	case s.Blocked == 0:
		e.assume("shoulder", math.Round(100*share))
	default:
		e.assume("remaining", s.Blocked, math.Round(100*share))
	}
	if road.Urban {
		s.Speed = e.StreetSpeed
		e.assume("street")
	}
	if e.Is(scene.BadWeather) {
		e.assume("weather")
	}
	e.assume("waves", s.Speed, s.JamDensity)
	return s
}

func (e *estimator) usualClearing() (longest Clearing) {
	for _, row := range e.Clearing {
		if row.Value.When.Holds(e.Scene) && row.Value.Minutes > longest.Minutes {
			longest = row.Value
		}
	}
	return longest
}

// elapsed returns the minutes from the incident to its first report and to its latest. An incident that was
// reported long afterwards is worked through as if it had been reported at once.
func (e *estimator) elapsed() (first, latest float64) {
	firstAt, latestAt := e.Received()
	if first = firstAt.Sub(e.Began()).Minutes(); first < 0 || first > lateMinutes {
		return 0, 0
	}
	return math.Round(first), math.Round(min(max(latestAt.Sub(e.Began()).Minutes(), first), day))
}

func (e *estimator) courses(steps Steps) []queue.Course {
	first, latest := e.elapsed()
	if first > 0 {
		e.assume("elapsed", first)
	} else if e.Facts.Time == nil {
		e.assume("began_now")
	}
	var nothing, planned queue.Course
	if stated := e.Facts.ClearMinutes; stated != nil {
		nothing.Clear = latest + float64(*stated)
		planned.Clear = nothing.Clear
		e.assume("clear_stated", *stated, e.basis(incident.FactClearMinutes))
	} else {
		usual, saved := float64(e.usualClearing().Minutes), 0.0
		for _, step := range steps {
			saved += float64(step.task.Saves)
		}
		nothing.Clear = max(first+usual, latest+leastLeft)
		planned.Clear = max(first+usual-min(saved, math.Floor(usual/2)), latest+leastLeft)
		e.assume("clear_usual", nothing.Clear-first, planned.Clear-first)
	}
	for _, step := range steps {
		if step.task.Diverts > 0 {
			planned.Diversions = append(planned.Diversions, queue.Diversion{From: latest + float64(step.Minutes), Share: step.task.Diverts})
			e.assume("diverts", step.Department, step.Minutes, 100*step.task.Diverts)
		}
	}
	return []queue.Course{nothing, planned}
}

func (e *estimator) summary(nothing, planned incident.QueueCase) message.Message {
	summary := say("queue_none")
	if nothing.LongestKM > 0 {
		summary = say("queue_both", Figures(nothing.QueueFigures), Figures(planned.QueueFigures))
	}
	if nothing.LongestKM > farKM || nothing.RecoveryMinutes > farMinutes {
		summary = say("queue_far", summary)
	}
	if first, _ := e.Received(); first.Sub(e.Began()).Minutes() > lateMinutes {
		return say("queue_late", summary, lateMinutes/60)
	}
	_, latest := e.elapsed()
	if reported, then := scene.Or0(e.Facts.QueueKM), queue.LengthAt(nothing.Course, latest); reported > 0 && apart(reported, then, 0.5) {
		summary = say("queue_differs", summary, reported, tenths(then))
	}
	return summary
}

// apart reports whether one figure is more than half as much again as another, and by more than some slack.
func apart(a, b, slack float64) bool { return max(a, b) > 1.5*min(a, b) && math.Abs(a-b) > slack }

// Figures says a queue's length and recovery.
func Figures(f incident.QueueFigures) message.Message {
	if f.LongestKM == 0 {
		return say("figures_none")
	}
	return say("figures", cmp.Or(tenths(f.LongestKM), 0.1), math.Round(f.RecoveryMinutes))
}

func tenths(v float64) float64 { return math.Round(10*v) / 10 }
