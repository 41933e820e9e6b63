package sumo

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"luzheng/backend/traffic/signal"
)

// Tally is what one run measured on an approach, or on all of them.
type Tally struct {
	Vehicles, Unfinished float64
	// Lost and Halted are the seconds of all the vehicles together. Both include any wait outside the network.
	Lost, Halted float64
	// Longest is the metres of the longest queue in any lane.
	Longest float64
}

// Delay is the seconds that a vehicle lost on average.
func (t Tally) Delay() float64 { return t.Lost / max(t.Vehicles, 1) }

// Everywhere is the key of a run's tally over all approaches.
const Everywhere signal.Arm = ""

// Run is the tallies of one plan on one seed.
type Run map[signal.Arm]Tally

// Simulate runs each plan on each seed, and returns the runs by plan and then by seed.
func (i Install) Simulate(ctx context.Context, j signal.Junction, plans []NamedPlan, seeds []int) (runs [][]Run, err error) {
	s := newScenario(j, plans, seeds)
	folder, err := i.build(ctx, s)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	for range plans {
		runs = append(runs, make([]Run, len(seeds)))
	}
	return runs, Each(ctx, len(plans)*len(seeds), func(ctx context.Context, n int) (err error) {
		plan, seed := n%len(plans), n/len(plans)
		runs[plan][seed], err = s.run(ctx, folder, plans[plan].File, seeds[seed])
		return err
	})
}

// build returns a folder with the scenario and its network.
func (i Install) build(ctx context.Context, s scenario) (*Folder, error) {
	files, err := s.files()
	if err != nil {
		return nil, err
	}
	folder, err := i.Open(files)
	if err != nil {
		return nil, err
	}
	if err := folder.Netconvert(ctx, "-c", netConfig); err != nil {
		folder.Close()
		return nil, err
	}
	return folder, nil
}

func (s scenario) run(ctx context.Context, folder *Folder, plan string, seed int) (Run, error) {
	prefix := fmt.Sprintf("%s-%d-", plan, seed)
	trips, err := folder.Trips(ctx, prefix, "-c", plan+".sumocfg", "--route-files", demandFile(seed), "--seed", strconv.Itoa(seed))
	if err != nil {
		return nil, err
	}
	var queues struct {
		Intervals []struct {
			Lane    string  `xml:"id,attr"`
			Begin   float64 `xml:"begin,attr"`
			Longest float64 `xml:"maxJamLengthInMeters,attr"`
		} `xml:"interval"`
	}
	if err := folder.Decode(prefix+"queues.xml", &queues); err != nil {
		return nil, err
	}
	run := Run{}
	for _, trip := range trips {
		if trip.Depart < 0 || trip.Depart-trip.Outside >= warmUp {
			run.add(trip.Type, tallyOf(trip))
		}
	}
	for _, queue := range queues.Intervals {
		if queue.Begin >= warmUp {
			run.add(queue.Lane, Tally{Longest: queue.Longest})
		}
	}
	return run, nil
}

func tallyOf(trip Trip) Tally {
	t := Tally{Vehicles: 1, Lost: trip.Delay(), Halted: trip.Outside + trip.Halted}
	if trip.Arrival < 0 {
		t.Unfinished = 1
	}
	return t
}

// add counts something whose id begins with its arm.
func (r Run) add(id string, more Tally) {
	arm, _, _ := strings.Cut(id, ".")
	for _, key := range []signal.Arm{signal.Arm(arm), Everywhere} {
		t := r[key]
		r[key] = Tally{t.Vehicles + more.Vehicles, t.Unfinished + more.Unfinished, t.Lost + more.Lost, t.Halted + more.Halted, max(t.Longest, more.Longest)}
	}
}
