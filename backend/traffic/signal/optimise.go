package signal

import (
	"math"
	"slices"

	"luzheng/backend/message"
)

// search is the plans that may replace one: they differ from it in their greens alone.
type search struct {
	junction Junction
	plan     Plan
	limits   Limits
	// least is each phase's minimum green.
	least []float64
	// shortest and longest bound the cycle.
	shortest, longest float64
}

// newSearch starts from the present plan, with any yellow that is too short made long enough.
func newSearch(j Junction, present Plan, l Limits) search {
	s := search{junction: j, plan: present.WithGreens(nil), limits: l, shortest: l.MinCycle, longest: l.MaxCycle}
	for i, least := range l.Minimums(j, present) {
		s.least = append(s.least, least.Seconds)
		if phase := &s.plan.Phases[i]; present.stopsTraffic(i) {
			phase.Yellow = max(phase.Yellow, l.MinYellow)
		}
	}
	return s
}

func (s search) cycle(greens []float64) float64 { return s.plan.WithGreens(greens).Cycle() }

// feasible returns why no plan fits, if none does.
func (s search) feasible() error {
	if needed := s.cycle(s.least); needed > s.longest {
		return message.Wrap(Declined, "signal.cycle_too_short", s.longest, needed)
	}
	return nil
}

// split fills a cycle with greens that are in proportion to some weights, as far as the minimums allow.
// A phase with no weight stays at its minimum, unless none has any.
func (s search) split(cycle float64, weights []float64) []float64 {
	greens := slices.Clone(s.least)
	for spare := cycle - s.cycle(greens); spare > 1e-6; spare-- {
		neediest := 0
		for i := range greens {
			if (greens[i]+0.5)*weights[neediest] < (greens[neediest]+0.5)*weights[i] {
				neediest = i
			}
		}
		greens[neediest] = math.Round((greens[neediest]+min(spare, 1))*1e6) / 1e6
	}
	return greens
}

// flowRatios returns each phase's critical ratio of flow to saturation flow.
// A lane group that several phases protect asks an equal part of each.
func (s search) flowRatios() []float64 {
	ratios := make([]float64, len(s.plan.Phases))
	for _, stream := range s.junction.Streams {
		var phases []int
		for i, phase := range s.plan.Phases {
			if phase.Shows(stream.Movement) == Go {
				phases = append(phases, i)
			}
		}
		for _, i := range phases {
			ratios[i] = max(ratios[i], stream.Flow/stream.Saturation/float64(max(stream.Lanes, 1)*len(phases)))
		}
	}
	return ratios
}

// webster returns the greens of Webster's formula.
func (s search) webster() []float64 {
	ratios, lost := s.flowRatios(), s.plan.Cycle()-sum(s.plan.Greens())
	cycle := s.longest
	if y := sum(ratios); y < 1 {
		cycle = min(max(math.Round((1.5*lost+5)/(1-y)), s.shortest), cycle)
	}
	return s.split(cycle, ratios)
}

// Two things that the vehicles' mean delay misses are priced in seconds of it.
const (
	// overloadCost is for each unit of saturation over the limit. Without it a small movement could be starved.
	overloadCost = 100
	// cycleCost is for each second of the cycle, which pedestrians wait out. It settles a flat optimum at its short end.
	cycleCost = 0.02
)

func (s search) cost(greens []float64) float64 {
	plan := s.plan.WithGreens(greens)
	for i, green := range greens {
		if green < s.least[i] {
			return math.Inf(1)
		}
	}
	if cycle := plan.Cycle(); cycle < s.shortest || cycle > s.longest {
		return math.Inf(1)
	}
	result := Evaluate(s.junction, plan)
	return result.Delay(Arms...) + cycleCost*plan.Cycle() + overloadCost*max(result.Worst(Arms...).Saturation-s.limits.MaxSaturation, 0)
}

// best descends from Webster's plan, and from the present splits, and returns the better end.
func (s search) best() Plan {
	greens, cost := s.descend(s.webster())
	if other, itsCost := s.descend(s.split(min(max(math.Round(s.plan.Cycle()), s.shortest), s.longest), s.plan.Greens())); itsCost < cost {
		greens = other
	}
	return s.plan.WithGreens(greens)
}

// descend takes ever smaller steps, each to the best neighbour, until none is better.
func (s search) descend(greens []float64) ([]float64, float64) {
	cost := s.cost(greens)
	for _, step := range []float64{8, 4, 2, 1} {
		for improved := true; improved; {
			improved = false
			for _, near := range s.neighbours(greens, step) {
				if itsCost := s.cost(near); itsCost < cost-1e-9 {
					greens, cost, improved = near, itsCost, true
				}
			}
		}
	}
	return greens, cost
}

// neighbours lengthen or shorten the whole cycle or one green, or move green from one phase to another.
func (s search) neighbours(greens []float64, step float64) (near [][]float64) {
	for _, by := range []float64{step, -step, 3 * step, -3 * step} {
		near = append(near, s.split(s.cycle(greens)+by, greens))
	}
	for from := -1; from < len(greens); from++ {
		for to := -1; to < len(greens); to++ {
			if moved := slices.Clone(greens); from != to {
				if from >= 0 {
					moved[from] -= step
				}
				if to >= 0 {
					moved[to] += step
				}
				near = append(near, moved)
			}
		}
	}
	return near
}

// Webster returns the plan of Webster's formula, within the same limits as any advice. It is what advice is measured against.
func Webster(j Junction, present Plan, l Limits) Plan {
	s := newSearch(j, present, l)
	return s.plan.WithGreens(s.webster())
}
