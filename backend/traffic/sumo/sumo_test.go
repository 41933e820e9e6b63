package sumo_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/testbed"
	"luzheng/backend/traffic/signal"
	"luzheng/backend/traffic/sumo"
)

// lopsided has a busy road and a quiet one, equal greens, and greens that suit it.
func lopsided() sumo.Trial {
	j := signal.Junction{Hours: 0.25}
	for _, m := range append(on(east, signal.Through, signal.Left), on(north, signal.Through, signal.Left)...) {
		flow := 60.0
		if m.Turn == signal.Through && (m.Arm == east || m.Arm == west) {
			flow = 480
		}
		j.Streams = append(j.Streams, stream(m, flow, 1))
	}
	return sumo.Trial{ID: `../<I 1>`, Junction: j, Present: fourPhases(20, 20, 20, 20), Proposed: fourPhases(40, 8, 14, 8), Seeds: 3, TimeLimit: 120}
}

func TestARealSimulationTellsTheBetterPlan(t *testing.T) {
	installed(t)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	var reports []progress.Progress
	c, err := sumo.Compare(progress.With(t.Context(), func(p progress.Progress) { reports = append(reports, p) }), lopsided())
	testbed.Must(t, err)
	if !c.Delay.Better() || !c.Queue.Better() || c.Delay.After < 15 || c.Delay.After > 40 || c.Unfinished.Before > 0 {
		t.Errorf("%+v", c)
	}
	if busy := c.Approaches[0]; busy.Arm != east || busy.Longest.Before < 2*busy.Longest.After {
		t.Errorf("%+v", busy)
	}
	if len(reports) != 7 || reports[6].Done != 1 || !strings.Contains(reports[3].Stage, "3/6") {
		t.Errorf("progress: %+v", reports)
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
}

func simulate(t *testing.T, j signal.Junction, plan signal.Plan) sumo.Run {
	t.Helper()
	testbed.Must(t, plan.Check(j))
	runs, err := installed(t).Simulate(t.Context(), j, []sumo.NamedPlan{{File: "plan", Plan: plan}}, []int{1})
	testbed.Must(t, err)
	return runs[0][0]
}

// Over capacity, what gets through is what the saturation flow says, and the rest are counted though most never enter.
func TestQueuesDischargeAtTheSaturationFlowAndNobodyIsLost(t *testing.T) {
	j, plan := signal.Junction{Hours: 0.25}, signal.Plan{}
	for m, saturation := range map[signal.Movement]float64{
		{Arm: east, Turn: signal.Through}: 1800, {Arm: south, Turn: signal.Left}: 1650, {Arm: north, Turn: signal.Through}: 1500,
	} {
		j.Streams = append(j.Streams, signal.Stream{Movement: m, Flow: 1800, Lanes: 1, Saturation: saturation})
		plan.Phases = append(plan.Phases, signal.Phase{Protected: []signal.Movement{m}, Green: 28, Yellow: 3, AllRed: 2})
	}
	run := simulate(t, j, plan)
	for _, s := range j.Streams {
		const warmingUp, seconds = 150, 2960 // vehicles that go first, and the run less the drive to the stop line
		got, want := run[s.Arm].Vehicles-run[s.Arm].Unfinished+warmingUp, s.Saturation*28/plan.Cycle()*seconds/3600
		if run[s.Arm].Vehicles != 450 || math.Abs(got/want-1) > 0.06 || run[s.Arm].Delay() < 1000 {
			t.Errorf("%v: %.0f got through, not %.0f: %+v", s, got, want, run[s.Arm])
		}
	}
}

func TestOtherShapesRunNearTheirComputedDelay(t *testing.T) {
	move := func(arm signal.Arm, turn signal.Turn) signal.Movement { return signal.Movement{Arm: arm, Turn: turn} }
	shared := signal.Junction{Hours: 0.5}
	for _, m := range append(on(east, signal.Turns...), on(north, signal.Turns...)...) {
		shared.Streams = append(shared.Streams, stream(m, map[signal.Turn]float64{signal.UTurn: 8, signal.Left: 50, signal.Through: 400, signal.Right: 60}[m.Turn], map[signal.Turn]int{signal.Through: 2}[m.Turn]))
	}
	road := func(arm signal.Arm) signal.Phase {
		return signal.Phase{Protected: on(arm, signal.Through, signal.Right), Permitted: on(arm, signal.Left, signal.UTurn), Green: 30.5, Yellow: 3.5, AllRed: 1}
	}
	free := []signal.Movement{move(south, signal.Right)}
	for name, c := range map[string]struct {
		junction signal.Junction
		phases   []signal.Phase
	}{
		"shared lanes that give way": {shared, []signal.Phase{road(east), road(north)}},
		"a T with an overlap and a free right turn": {
			signal.Junction{Hours: 0.5, Streams: []signal.Stream{
				stream(move(east, signal.Through), 700, 2), stream(move(east, signal.Left), 150, 1), stream(move(west, signal.Through), 700, 2),
				stream(move(west, signal.Right), 100, 0), stream(move(south, signal.Left), 400, 2), stream(free[0], 150, 1),
			}},
			[]signal.Phase{
				{Protected: append(on(east, signal.Through), move(west, signal.Right)), Permitted: free, Green: 30, Yellow: 3, AllRed: 2},
				{Protected: []signal.Movement{move(east, signal.Through), move(east, signal.Left)}, Permitted: free, Green: 14, Yellow: 3, AllRed: 2},
				{Protected: []signal.Movement{move(south, signal.Left)}, Permitted: free, Green: 20, Yellow: 3, AllRed: 2},
			},
		},
	} {
		plan := signal.Plan{Phases: c.phases}
		all, computed := simulate(t, c.junction, plan)[sumo.Everywhere], signal.Evaluate(c.junction, plan).Delay(signal.Arms...)
		t.Logf("%s: %.1f s simulated, %.1f s computed", name, all.Delay(), computed)
		if all.Unfinished > 0 || math.Abs(all.Delay()/computed-1) > 0.3 {
			t.Errorf("%s: %.1f s computed, %+v", name, computed, all)
		}
	}
}

func TestATrialEndsWhenStoppedOrOutOfTime(t *testing.T) {
	installed(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := sumo.Compare(progress.With(ctx, func(progress.Progress) { stop() }), lopsided()); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	hurried := lopsided()
	hurried.TimeLimit = 0.001
	if _, err := sumo.Compare(t.Context(), hurried); message.Explain(err).ID != "sumo.too_slow" {
		t.Error(err)
	}
}

func TestSUMOIsFoundByItsHomeToo(t *testing.T) {
	installed(t)
	program, err := exec.LookPath("sumo")
	if err != nil {
		t.Skip("SUMO was found by its home already")
	}
	t.Setenv("PATH", "")
	t.Setenv("SUMO_HOME", "")
	if _, err := sumo.Compare(t.Context(), lopsided()); message.Explain(err).ID != "sumo.absent" {
		t.Error(err)
	}
	t.Setenv("SUMO_HOME", filepath.Dir(filepath.Dir(program)))
	if _, found := sumo.Find(); !found {
		t.Error("not found")
	}
}

func TestAnArchiveRunsAsItIs(t *testing.T) {
	install, trial := installed(t), lopsided()
	trial.Present.Name, trial.Present.Phases[0].Name = "用户的字", "用户的字"
	for _, built := range []bool{true, false} {
		if !built {
			t.Setenv("PATH", "")
			t.Setenv("SUMO_HOME", "")
		}
		data, err := sumo.Archive(t.Context(), trial)
		testbed.Must(t, err)
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		testbed.Must(t, err)
		files := sumo.Files{}
		for _, f := range archive.File {
			files[f.Name], err = fs.ReadFile(archive, f.Name)
			if err != nil || bytes.Contains(files[f.Name], []byte("用户的字")) {
				t.Errorf("%s holds a user's text, or: %v", f.Name, err)
			}
		}
		folder, err := install.Open(files)
		testbed.Must(t, err)
		if bytes.Contains(files["README.txt"], []byte("netconvert -c junction.netccfg")) == built {
			t.Errorf("%s", files["README.txt"])
		} else if !built {
			testbed.Must(t, folder.Netconvert(t.Context(), "-c", "junction.netccfg"))
		}
		t.Cleanup(folder.Close)
		testbed.Must(t, folder.Sumo(t.Context(), "-c", "proposed.sumocfg"))
	}
	if name := trial.FileName(); name != "I-1-sumo.zip" {
		t.Error(name)
	}
}

func TestTheIntervalIsStudents(t *testing.T) {
	// The differences are -3, -1, -2, -4 and 0: their standard error is 0.7071, and t is 2.776.
	p := sumo.Pair([]float64{10, 20, 30, 40, 50}, []float64{7, 19, 28, 36, 50})
	if p.Change.Mean != -2 || math.Abs(p.Change.High+0.0368) > 0.001 || !p.Better() || p.Worse() {
		t.Errorf("%+v", p)
	}
}
