package sumo

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync"
	"text/template"

	"luzheng/backend/incident"
	"luzheng/backend/incident/queue"
	"luzheng/backend/message"
)

// Blockage is an incident on a straight motorway, to be run under each course of action.
// Wrecks stand in the blocked lanes, so what gets past them is SUMO's own finding and no table's.
type Blockage struct {
	Stretch queue.Stretch  `json:"stretch"`
	Courses []queue.Course `json:"courses"`
	Seeds   int            `json:"seeds"`
	// TimeLimit is the seconds that all the runs may take.
	TimeLimit float64 `json:"time_limit"`
}

// Jam is a course's result, as a mean over seeds.
type Jam struct {
	incident.QueueFigures
	// Passing is the vehicles an hour that got past the wrecks.
	Passing float64 `json:"passing"`
	// Overflowed is true if a queue outgrew the road or outlasted the run, so that the figures are too low.
	Overflowed bool `json:"overflowed,omitempty"`
}

const (
	edgeMetres = 200
	// queued is the share of the speed limit under which an edge is part of the queue.
	queued = 0.5
	// A queue beyond these takes too long to simulate, and the estimate's steady demand is not true of it either.
	mostKM, mostMinutes = 25, 300
)

//go:embed blockage.tmpl
var blockageFile string

var blockageTemplates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(blockageFile)) })

// motorway is one course's scenario. Times are seconds from its start, and the edge numbered Scene has the wrecks.
type motorway struct {
	queue.Stretch
	Nodes             []int
	Scene             int
	Crash, Clear, End float64
	Flows             []inflow
}

type inflow struct{ From, Until, Demand float64 }

// Start is the position of a node.
func (motorway) Start(node int) int { return node * edgeMetres }

// Limit is in metres a second.
func (m motorway) Limit() float64 { return m.Speed / 3.6 }

// Length leaves a gap of 2 m at the jam density.
func (m motorway) Length() float64 { return 1000/m.JamDensity - 2 }

// Tau is the time gap at which a lane carries its capacity. It cannot be under SUMO's step of a second.
func (m motorway) Tau() float64 {
	return max(3600*float64(m.Lanes)/m.Capacity-1000/m.JamDensity/m.Limit(), 1)
}

// newMotorway leaves room and time for a queue a good deal worse than the estimate.
func newMotorway(s queue.Stretch, c queue.Course) motorway {
	expected, _ := s.Estimate(c)
	minutes := max(expected.RecoveryMinutes, c.Clear)
	m := motorway{Stretch: s, Scene: int(math.Ceil((1.3*expected.LongestKM + 1.5) * 1000 / edgeMetres))}
	for node := range m.Scene + 4 {
		m.Nodes = append(m.Nodes, node)
	}
	approach := math.Round(float64(m.Start(m.Scene)) / m.Limit())
	m.Crash = 60 * math.Ceil(approach/60+4)
	m.Clear, m.End = m.Crash+60*c.Clear, m.Crash+60*math.Ceil(1.3*minutes+10)
	// A flow begins at the crash too, and the wrecks are written after it, since SUMO reads departures in order.
	changes := []float64{0, m.Crash, m.End}
	for _, d := range c.Diversions {
		changes = append(changes, min(max(m.Crash+60*d.From-approach, 0), m.End))
	}
	changes = slices.Compact(slices.Sorted(slices.Values(changes)))
	for i, until := range changes[1:] {
		m.Flows = append(m.Flows, inflow{changes[i], until, max(s.DemandAt(c, (changes[i]+1+approach-m.Crash)/60), 1)})
	}
	return m
}

// Check returns why the blockage cannot be simulated on any computer, or nil.
func (b Blockage) Check() error {
	if b.Stretch.Blocked == 0 {
		return message.Fail("response.sumo_shoulder")
	}
	for _, c := range b.Courses {
		if expected, _ := b.Stretch.Estimate(c); expected.LongestKM > mostKM || max(expected.RecoveryMinutes, c.Clear) > mostMinutes {
			return message.Fail("response.sumo_too_large", mostKM, mostMinutes/60)
		}
	}
	return nil
}

// Block finds SUMO and returns a jam for each course.
func Block(ctx context.Context, b Blockage) ([]Jam, error) {
	install, found := Find()
	if !found {
		return nil, message.Fail("sumo.absent")
	}
	if err := b.Check(); err != nil {
		return nil, err
	}
	seeds := max(b.Seeds, 1)
	runs := make([]Jam, len(b.Courses)*seeds)
	err := withinLimit(ctx, b.TimeLimit, func(ctx context.Context) error {
		return Each(ctx, len(runs), func(ctx context.Context, n int) (err error) {
			runs[n], err = newMotorway(b.Stretch, b.Courses[n/seeds]).run(ctx, install, 1+n%seeds)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	jams := make([]Jam, len(b.Courses))
	for n, run := range runs {
		jam, share := &jams[n/seeds], 1/float64(seeds)
		jam.LongestKM += share * run.LongestKM
		jam.RecoveryMinutes += share * run.RecoveryMinutes
		jam.DelayHours += share * run.DelayHours
		jam.Passing += share * run.Passing
		jam.Overflowed = jam.Overflowed || run.Overflowed
	}
	return jams, nil
}

func (m motorway) run(ctx context.Context, install Install, seed int) (jam Jam, err error) {
	files := Files{}
	for _, kind := range []string{"nod", "edg", "add", "rou"} {
		var out bytes.Buffer
		name := "blockage." + kind + ".xml"
		err = cmp.Or(err, blockageTemplates().ExecuteTemplate(&out, name, m))
		files[name] = out.Bytes()
	}
	if err != nil {
		return jam, err
	}
	folder, err := install.Open(files)
	if err != nil {
		return jam, err
	}
	defer folder.Close()
	if err := folder.Netconvert(ctx, "-n", "blockage.nod.xml", "-e", "blockage.edg.xml", "-o", "net.xml", "--no-internal-links"); err != nil {
		return jam, err
	}
	trips, err := folder.Trips(ctx, "run-", "-n", "net.xml", "-r", "blockage.rou.xml", "-a", "blockage.add.xml",
		"--seed", strconv.Itoa(seed), "--end", fmt.Sprint(m.End), "--time-to-teleport", "-1", "--collision.action", "none")
	if err != nil {
		return jam, err
	}
	var measured edgeMeans
	if err := folder.Decode("run-speeds.xml", &measured); err != nil {
		return jam, err
	}
	jam = m.jamOf(measured)
	jam.DelayHours = m.delay(trips, jam)
	return jam, nil
}
