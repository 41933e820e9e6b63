package wording

import (
	"math"
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/traffic/signal"
)

// Paragraphs are the answer, then what qualifies it.
func (r Report) Paragraphs() (all []message.Message) {
	switch r.Finding {
	case signal.Unclear:
		return []message.Message{plain(r.Reason)}
	case signal.Declined:
		all = append(all, r.declined())
	case signal.Faulty:
		all = append(all, say("faulty", r.Place, r.Reason))
	case signal.Lacking:
		all = append(all, say("lacking", r.Place, r.Reason))
	case signal.Checked:
		all = append(all, r.checked(), say("needs_counts"))
	case signal.Direction:
		all = r.direction()
	case signal.Compared:
		all = r.compared()
	}
	if r.Breaches != nil {
		all = slices.Insert(all, 1, say("breaches", r.Breaches))
	}
	var notes []message.Message
	for _, note := range r.Notes {
		notes = append(notes, plain(note))
	}
	if notes != nil {
		all = append(all, then(notes...))
	}
	return append(all, say("review"))
}

func (r Report) declined() message.Message {
	if r.Inquiry.Changes == nil {
		return say("no_plan_fits", r.Place, r.Reason)
	}
	return say("declined", r.Place, r.supposed(), r.Reason)
}

func (r Report) checked() message.Message {
	switch {
	case r.supposesTiming():
		return say("checked_change", r.Place, r.supposed())
	case r.Breaches != nil:
		return say("checked_unsafe", r.Place)
	}
	return say("checked_safe", r.Place)
}

func (r Report) compared() (all []message.Message) {
	verdict := r.verdict()
	if r.CountedDelay > 0 && !r.supposesTiming() {
		verdict = say("at_that_demand", verdict)
		delay := r.Before.Delay(signal.Arms...)
		all = append(all, say("demand", r.supposed(), r.Place, tenth(r.CountedDelay), tenth(delay), signal.Level(delay), r.Before.Worst(signal.Arms...).Saturation))
	}
	grounds := r.state()
	if r.HasRival() {
		grounds = then(r.support(), grounds)
	}
	all = append(all, verdict, grounds)
	if cautions := r.cautions(); cautions != nil {
		all = append(all, then(cautions...))
	}
	return all
}

// verdict says whether to change the plan, on the best evidence that there is.
func (r Report) verdict() message.Message {
	before, after := r.Before.Delay(signal.Arms...), r.After.Delay(signal.Arms...)
	switch {
	case !r.HasRival() && r.supposesTiming():
		return say("no_change", r.supposed(), r.Place)
	case !r.HasRival():
		return say("keep", r.Place, r.MinGain)
	}
	effect := say("computed", tenth(before), tenth(after), moved(r.computedChange()))
	if s := r.Simulation; s != nil {
		effect = say("simulated", tenth(s.Delay.Before), tenth(s.Delay.After), moved(s.Delay.Percent()))
	}
	switch {
	case r.supposesTiming():
		return then(say("suppose", r.tried(), r.Place, effect), r.judgement())
	case r.wins():
		return say("recommend", r.Place, r.timing(), effect)
	case r.Simulation == nil:
		return then(say("candidate", r.Place, r.timing(), effect), r.judgement())
	case r.Breaches != nil:
		return say("unsafe_and_no_gain", r.Place, effect)
	}
	return then(say("lost", r.Place, effect), r.judgement())
}

func (r Report) judgement() message.Message {
	switch s := r.Simulation; {
	case s == nil:
		return say("unverified")
	case r.wins():
		return say("better")
	case s.Delay.Worse() || s.Unfinished.Worse():
		return say("worse")
	case s.Delay.Better():
		return say("too_little", r.MinGain)
	}
	return say("within_noise")
}

// timing is the rival's cycle and greens.
func (r Report) timing() message.Message {
	cycle := say("cycle_changed", r.Present.Cycle(), r.Proposed.Cycle())
	if r.Present.Cycle() == r.Proposed.Cycle() {
		cycle = say("cycle_kept", r.Present.Cycle())
	}
	var greens []string
	for _, green := range r.Proposed.Greens() {
		greens = append(greens, message.Number(green))
	}
	return say("timing", cycle, greens)
}

// state is how the present plan copes.
func (r Report) state() message.Message {
	delay, worst := r.Before.Delay(signal.Arms...), r.Before.Worst(signal.Arms...)
	flows := say("flows", r.Period.Name(), math.Round(r.Junction.Flow(signal.Arms...)))
	if r.CountedDelay > 0 {
		flows = say("flows_supposed", r.Period.Name(), math.Round(r.Junction.Flow(signal.Arms...)))
	} else if r.Inquiry.Hours == nil && !r.Inquiry.Latest && *r.Period != (signal.Period{}) {
		flows = say("flows_busiest", r.Period.Name(), math.Round(r.Junction.Flow(signal.Arms...)))
	}
	if r.HasRival() { // the verdict has given the delay
		return then(flows, say("tightest", r.planName(), groupName(worst), worst.Saturation))
	}
	return then(flows, say("state", r.planName(), tenth(delay), signal.Level(delay), groupName(worst), worst.Saturation, math.Round(worst.Queue)))
}

func (r Report) planName() message.Message {
	if r.Present.Name == "" {
		return say("present_plan")
	}
	return say("named_plan", r.Present.Name)
}

func groupName(l signal.Load) message.Message {
	turns := l.Turns[0].Name()
	for _, turn := range l.Turns[1:] {
		turns = say("shared", turns, turn.Name())
	}
	return say("group", l.Arm.Name(), turns)
}

// support is what the verdict rests on, and who pays for it.
func (r Report) support() message.Message {
	var parts, losers []message.Message
	if r.supposesTiming() {
		parts = append(parts, say("supposed_timing", r.timing()))
	}
	if s := r.Simulation; s == nil {
		parts = append(parts, say("not_simulated", r.NotSimulated))
		for _, arm := range signal.Arms {
			if more := r.After.Delay(arm) - r.Before.Delay(arm); more >= 1 {
				losers = append(losers, say("loser", arm.Name(), tenth(more)))
			}
		}
	} else {
		parts = append(parts, say("simulation", s.Seeds, s.Minutes, movedBetween(s.Delay.Change.Low, s.Delay.Change.High)))
		for _, a := range s.Approaches {
			if a.Delay.Change.Mean >= 1 {
				losers = append(losers, say("loser", a.Arm.Name(), tenth(a.Delay.Change.Mean)))
			}
		}
	}
	if losers != nil {
		parts = append(parts, say("losers", losers))
	}
	if r.Proposed.Cycle() > r.Present.Cycle() {
		parts = append(parts, say("pedestrians_wait"))
	}
	return then(parts...)
}

func (r Report) cautions() (all []message.Message) {
	worst := r.After.Worst(signal.Arms...)
	switch {
	case worst.Saturation <= 1:
	case r.supposesTiming():
		all = append(all, say("over_capacity_supposed", groupName(worst), worst.Saturation))
	default:
		all = append(all, say("over_capacity", groupName(worst), worst.Saturation))
	}
	if s := r.Simulation; s != nil && s.Unfinished.Before+s.Unfinished.After >= 1 {
		all = append(all, say("unfinished", math.Round(s.Unfinished.Before), math.Round(s.Unfinished.After)))
	}
	if r.HasRival() && r.Breaches != nil {
		all = append(all, say("mended"))
	}
	return all
}
