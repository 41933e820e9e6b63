package sumo_test

import (
	"context"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"luzheng/backend/testbed"
	"luzheng/backend/traffic/signal"
	"luzheng/backend/traffic/sumo"
)

// These benchmarks print the tables of docs/methods/signals.md. No plan was chosen, and nothing was tuned, on their seeds.
var freshSeeds = []int{201, 202, 203, 204, 205, 206, 207, 208, 209, 210}

func retimed(tb testing.TB, j signal.Junction, present signal.Plan) signal.Plan {
	tb.Helper()
	testbed.Must(tb, present.Check(j))
	_, plan, err := signal.Study{Junction: j, Plan: present}.Retime(shippedLimits(tb), nil, false)
	testbed.Must(tb, err)
	return plan
}

// change writes a paired change and its interval as percentages.
func change(p sumo.Paired) string {
	return fmt.Sprintf("%+.1f%% (%+.1f to %+.1f)", p.Percent(), 100*p.Change.Low/p.Before, 100*p.Change.High/p.Before)
}

func readCSV(tb testing.TB, name string) [][]string {
	tb.Helper()
	file, err := os.Open(testbed.Public(tb, name))
	testbed.Must(tb, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	testbed.Must(tb, err)
	return rows
}

func turnBetween(from, to signal.Arm) signal.Movement {
	at := slices.IndexFunc(signal.Turns, func(t signal.Turn) bool { return signal.Movement{Arm: from, Turn: t}.Exit() == to })
	return signal.Movement{Arm: from, Turn: signal.Turns[at]}
}

// BenchmarkHangzhou starts each hour from the data set's own plan: four phases of 30 s, with 5 s between them.
func BenchmarkHangzhou(b *testing.B) {
	install, limits := installed(b), shippedLimits(b)
	arms := map[string]signal.Arm{
		"road_0_1_0": west, "road_1_0_1": south, "road_2_1_2": east, "road_1_2_3": north,
		"road_1_1_2": west, "road_1_1_3": south, "road_1_1_0": east, "road_1_1_1": north,
	}
	var overEqual, overWebster []float64
	for rows := range slices.Chunk(readCSV(b, "signals/hangzhou/turning_counts.csv")[1:], 8) {
		j := signal.Junction{Hours: 1}
		for _, row := range rows {
			flow, err := strconv.ParseFloat(row[3], 64)
			testbed.Must(b, err)
			j.Streams = append(j.Streams, stream(turnBetween(arms[row[1]], arms[row[2]]), flow, 1))
		}
		equal := fourPhases(30, 30, 30, 30)
		plans := []sumo.NamedPlan{{File: "equal", Plan: equal}, {File: "webster", Plan: signal.Webster(j, equal, limits)}, {File: "ours", Plan: retimed(b, j, equal)}}
		runs, err := install.Simulate(b.Context(), j, plans, freshSeeds)
		testbed.Must(b, err)
		delays := func(plan int) []float64 { return sumo.Figures(runs[plan], sumo.Everywhere, sumo.Tally.Delay) }
		e, w := sumo.Pair(delays(0), delays(2)), sumo.Pair(delays(1), delays(2))
		overEqual, overWebster = append(overEqual, e.Percent()), append(overWebster, w.Percent())
		fmt.Printf("| %s | %.0f | %.0f / %.0f | %.1f | %.1f | %.1f | %s | %s |\n", strings.Trim(strings.TrimPrefix(rows[0][0], "hangzhou_1x1"), "_"),
			j.Flow(signal.Arms...), plans[1].Plan.Cycle(), plans[2].Plan.Cycle(), e.Before, w.Before, e.After, change(e), change(w))
	}
	b.ReportMetric(stat.Mean(overEqual, nil), "%-against-equal")
	b.ReportMetric(stat.Mean(overWebster, nil), "%-against-webster")
}

// cologne is the junction's counts and field plan: two lanes on each arm, which the turns share, and lagging left turns.
func cologne(tb testing.TB, routes []byte) (signal.Junction, signal.Plan) {
	tb.Helper()
	var file struct {
		Trips []struct {
			From string `xml:"from,attr"`
			To   string `xml:"to,attr"`
		} `xml:"trip"`
	}
	testbed.Must(tb, xml.Unmarshal(routes, &file))
	from := map[string]signal.Arm{"-32038056#3": east, "23429231#1": south, "28198821#3": west, "27115123#2": north, "130165204": north}
	to := map[string]signal.Arm{"32038056#0": east, "32324544#0": south, "-28198821#4": west, "28198821#3": west, "32038051#0": north}
	flows := map[signal.Movement]float64{}
	for _, trip := range file.Trips {
		if from[trip.From] != "" && to[trip.To] != "" {
			flows[turnBetween(from[trip.From], to[trip.To])]++
		}
	}
	j, field := signal.Junction{Hours: 1}, signal.Plan{}
	for _, arm := range []signal.Arm{north, east} {
		turning := on(arm, signal.Left, signal.UTurn)
		for _, m := range on(arm, signal.Turns...) {
			j.Streams = append(j.Streams, stream(m, flows[m], map[signal.Turn]int{signal.Through: 2}[m.Turn]))
		}
		field.Phases = append(field.Phases,
			signal.Phase{Protected: on(arm, signal.Through, signal.Right), Permitted: turning, Green: 29, Yellow: 5},
			signal.Phase{Protected: turning, Green: 6, Yellow: 5})
	}
	return j, field
}

// BenchmarkCologne plans from counts, as advice does, and judges on the data set's own network, vehicles and signal states.
func BenchmarkCologne(b *testing.B) {
	install, files := installed(b), sumo.Files{}
	for _, name := range []string{"cologne1.net.xml", "cologne1.rou.xml"} {
		content, err := os.ReadFile(filepath.Join(testbed.Public(b, "signals/cologne1"), name))
		testbed.Must(b, err)
		files[name] = content
	}
	var network struct {
		Logic struct {
			ID     string `xml:"id,attr"`
			Phases []struct {
				State string `xml:"state,attr"`
			} `xml:"phase"`
		} `xml:"tlLogic"`
	}
	testbed.Must(b, xml.Unmarshal(files["cologne1.net.xml"], &network))
	j, field := cologne(b, files["cologne1.rou.xml"])
	plans := []sumo.NamedPlan{{File: "field", Plan: field}, {File: "webster", Plan: signal.Webster(j, field, shippedLimits(b))}, {File: "ours", Plan: retimed(b, j, field)}}
	for _, p := range plans {
		program := fmt.Sprintf(`<additional><tlLogic id="%s" type="static" programID="%s">`, network.Logic.ID, p.File)
		for i, phase := range p.Plan.Phases {
			for k, seconds := range []float64{phase.Green, phase.Yellow} {
				program += fmt.Sprintf(`<phase duration="%v" state="%s"/>`, seconds, network.Logic.Phases[2*i+k].State)
			}
		}
		files[p.File+".xml"] = []byte(program + "</tlLogic></additional>")
	}
	folder, err := install.Open(files)
	testbed.Must(b, err)
	defer folder.Close()

	n := len(freshSeeds)
	delays := make([]float64, len(plans)*n)
	testbed.Must(b, sumo.Each(b.Context(), len(delays), func(ctx context.Context, i int) error {
		trips, err := folder.Trips(ctx, strconv.Itoa(i), "-n", "cologne1.net.xml", "-r", "cologne1.rou.xml", "-a", plans[i/n].File+".xml",
			"--begin", "25200", "--end", "30600", "--time-to-teleport", "-1", "--collision.action", "warn", "--seed", strconv.Itoa(freshSeeds[i%n]))
		for _, trip := range trips {
			delays[i] += trip.Delay() / float64(len(trips))
		}
		return err
	}))
	for i, p := range plans {
		against := sumo.Pair(delays[:n], delays[i*n:][:n])
		fmt.Printf("| %s | %.0f | %v | %.1f | %.1f | %s |\n", p.File, p.Plan.Cycle(), p.Plan.Greens(), signal.Evaluate(j, p.Plan).Delay(signal.Arms...), against.After, change(against))
	}
	fmt.Println("Against Webster:", change(sumo.Pair(delays[n:2*n], delays[2*n:])))
	b.ReportMetric(sumo.Pair(delays[:n], delays[2*n:]).Percent(), "%-against-field")
}
