// Package wording writes signal advice and its simulation as sentences and tables.
package wording

import (
	"math"
	"reflect"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/signal"
	"luzheng/backend/traffic/sumo"
)

// Report is all that is known about a junction when the answer is written.
type Report struct {
	signal.Advice
	Lang    message.Lang
	Inquiry traffic.Inquiry
	// Place is the junction's label.
	Place string
	// MinGain is the percentage by which delay must fall for a plan to win.
	MinGain float64
	// Simulation is nil if there was none, and then NotSimulated says why.
	Simulation   *sumo.Comparison
	NotSimulated string
	// Evidence numbers the analysis, and SimulationEvidence the simulation.
	Evidence, SimulationEvidence string
}

// HasRival reports whether there is a plan to set against the present one: one that was asked about,
// that mends a breach, or that is computed to gain enough.
func (r Report) HasRival() bool {
	if r.Finding != signal.Compared || reflect.DeepEqual(r.Present, r.Proposed) {
		return false
	}
	return r.supposesTiming() || r.Breaches != nil || -r.computedChange() >= r.MinGain
}

// wins reports whether the simulation showed the rival to be better.
func (r Report) wins() bool {
	s := r.Simulation
	return s != nil && s.Delay.Better() && -s.Delay.Percent() >= r.MinGain && !s.Unfinished.Worse()
}

func (r Report) supposesTiming() bool {
	return slices.ContainsFunc(r.Inquiry.Changes, func(c traffic.Change) bool { return c.Of != traffic.Demand })
}

func (r Report) supposed() []message.Message {
	var changes []message.Message
	for _, c := range r.Inquiry.Changes {
		changes = append(changes, signal.Describe(c))
	}
	return changes
}

// tried is the changes, with the one that a new cycle alone brings.
func (r Report) tried() []message.Message {
	if slices.ContainsFunc(r.Inquiry.Changes, func(c traffic.Change) bool { return c.Of != traffic.Demand && c.Of != traffic.Cycle }) {
		return r.supposed()
	}
	return append(r.supposed(), say("resplit"))
}

// computedChange is that of the mean delay, as a percentage.
func (r Report) computedChange() float64 {
	return 100 * (r.After.Delay(signal.Arms...)/r.Before.Delay(signal.Arms...) - 1)
}

// Status is how the question ended. A what-if that is declined, and a plan that is unsafe, are answers.
func (r Report) Status() answer.Status {
	switch r.Finding {
	case signal.Unclear:
		return answer.Clarify
	case signal.Lacking:
		return answer.NoEvidence
	}
	return answer.Answered
}

// Choices are questions to ask next.
func (r Report) Choices() (choices []string) {
	offer := func(key string, args ...any) {
		choices = append(choices, r.text(key, slices.Concat([]any{r.Inquiry.Junction}, args)...))
	}
	if r.Finding == signal.Faulty || r.Finding == signal.Lacking || r.Finding == signal.Checked {
		return nil
	}
	if r.Finding == signal.Unclear {
		offer("ask_green")
	}
	if r.Inquiry.Changes != nil {
		offer("ask_advice")
		return choices
	}
	if r.Present.Coordination != "" && !r.Inquiry.FreeCycle && r.Lang != message.English { // only Chinese has words for it
		offer("ask_free")
	}
	if r.Finding == signal.Compared {
		offer("ask_cycle", r.otherCycle())
	}
	offer("ask_demand")
	return choices
}

// otherCycle is a round cycle near the present one.
func (r Report) otherCycle() float64 {
	const usual, step = 120, 20
	cycle := math.Round(r.Present.Cycle()/10) * 10
	if cycle > usual {
		return cycle - step
	}
	return cycle + step
}

func say(key string, args ...any) message.Message { return message.New("advice."+key, args...) }

func (r Report) text(key string, args ...any) string { return say(key, args...).Text(r.Lang) }

func plain(text string) message.Message { return message.New("common.text", text) }

// then joins sentences into a paragraph.
func then(sentences ...message.Message) message.Message {
	return message.Join("advice.then", sentences...)
}

func tenth(v float64) float64 { return math.Round(v*10) / 10 }

// moved says how a figure changed, by a percentage.
func moved(percent float64) message.Message {
	if percent < 0 {
		return say("fell", tenth(-percent))
	}
	return say("rose", tenth(percent))
}

// movedBetween says how a time changed, by the ends of an interval in seconds.
func movedBetween(low, high float64) message.Message {
	switch {
	case high < 0:
		return say("fell_between", tenth(-high), tenth(-low))
	case low >= 0:
		return say("rose_between", tenth(low), tenth(high))
	}
	return say("fell_or_rose", tenth(-low), tenth(high))
}
