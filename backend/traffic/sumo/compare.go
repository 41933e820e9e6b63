package sumo

import (
	"context"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"luzheng/backend/message"
	"luzheng/backend/traffic/signal"
)

// Trial is two plans for one junction, to be run on the same random arrivals.
type Trial struct {
	// ID is the junction's. It names the exported file, and SUMO never sees it.
	ID       string          `json:"id"`
	Junction signal.Junction `json:"junction"`
	Present  signal.Plan     `json:"present"`
	Proposed signal.Plan     `json:"proposed"`
	// Seeds is how many times each plan is run, on seeds counted from 1.
	Seeds int `json:"seeds"`
	// TimeLimit is the seconds that all the runs may take.
	TimeLimit float64 `json:"time_limit"`
}

// A trial has at least enough seeds for an interval to mean something.
const leastSeeds, mostSeeds = 3, 30

func (t Trial) scenario() scenario {
	seeds := make([]int, min(max(t.Seeds, leastSeeds), mostSeeds))
	for i := range seeds {
		seeds[i] = i + 1
	}
	return newScenario(t.Junction, []NamedPlan{{"present", t.Present}, {"proposed", t.Proposed}}, seeds)
}

// Estimate is a mean over seeds, with its 95% confidence interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// EstimateOf applies Student's t to two or more values.
func EstimateOf(values []float64) Estimate {
	n := float64(len(values))
	mean, deviation := stat.MeanStdDev(values, nil)
	margin := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * deviation / math.Sqrt(n)
	return Estimate{mean, mean - margin, mean + margin}
}

// Paired is a figure under two plans. Change is estimated from the difference on each seed.
type Paired struct {
	Before float64  `json:"before"`
	After  float64  `json:"after"`
	Change Estimate `json:"change"`
}

// Pair compares the values of two plans on the same seeds.
func Pair(before, after []float64) Paired {
	return Paired{stat.Mean(before, nil), stat.Mean(after, nil), EstimateOf(floats.SubTo(make([]float64, len(after)), after, before))}
}

// Percent is the change as a percentage of the first figure.
func (p Paired) Percent() float64 { return 100 * p.Change.Mean / max(p.Before, 1e-9) }

// Better reports whether the figure fell by more than chance explains.
func (p Paired) Better() bool { return p.Change.High < 0 }

// Worse reports whether it rose by more than chance explains.
func (p Paired) Worse() bool { return p.Change.Low > 0 }

// Comparison is the result of a trial.
type Comparison struct {
	Seeds   int     `json:"seeds"`
	Minutes float64 `json:"minutes"`
	// Delay is in seconds a vehicle, and Queue the vehicles that are standing at an average moment.
	Delay Paired `json:"delay"`
	Queue Paired `json:"queue"`
	// Unfinished counts the vehicles that had not got through when a run ended.
	Unfinished Paired     `json:"unfinished"`
	Approaches []Approach `json:"approaches"`
}

// Approach is the result on one arm. Longest is the metres of a run's longest queue.
type Approach struct {
	Arm     signal.Arm `json:"arm"`
	Delay   Paired     `json:"delay"`
	Longest Paired     `json:"longest"`
}

// Compare finds SUMO and runs a trial.
func Compare(ctx context.Context, t Trial) (Comparison, error) {
	install, found := Find()
	if !found {
		return Comparison{}, message.Fail("sumo.absent")
	}
	s := t.scenario()
	var runs [][]Run
	err := withinLimit(ctx, min(max(t.TimeLimit, 0), time.Hour.Seconds()), func(ctx context.Context) (err error) {
		runs, err = install.Simulate(ctx, s.junction, s.plans, s.seeds)
		return err
	})
	if err != nil {
		return Comparison{}, err
	}
	pair := func(arm signal.Arm, figure func(Tally) float64) Paired {
		return Pair(Figures(runs[0], arm, figure), Figures(runs[1], arm, figure))
	}
	c := Comparison{
		Seeds: len(s.seeds), Minutes: s.measured() / 60,
		Delay:      pair(Everywhere, Tally.Delay),
		Queue:      pair(Everywhere, func(t Tally) float64 { return t.Halted / s.measured() }),
		Unfinished: pair(Everywhere, func(t Tally) float64 { return t.Unfinished }),
	}
	for _, arm := range signal.Arms {
		if t.Junction.Flow(arm) > 0 {
			c.Approaches = append(c.Approaches, Approach{arm, pair(arm, Tally.Delay), pair(arm, func(t Tally) float64 { return t.Longest })})
		}
	}
	return c, nil
}

// Figures returns one figure of each run.
func Figures(runs []Run, arm signal.Arm, figure func(Tally) float64) []float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = figure(run[arm])
	}
	return values
}
