package overview_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
	"luzheng/backend/workspace"
)

const roads = `road_segment_id,name,region_id,upstream_segments,downstream_segments,free_flow_speed
B,中段,R1,A,C,60
A,西段,R1,,B,60
C,东段,R2,B,,100
D,支路,R2,,,40
`

const events = `event_id,timestamp,region_id,road_segment_id,event_type,severity,status
E1,2026-07-23 07:10,R1,A,roadwork,low,processing
E2,2026-07-24 08:10,R1,B,accident,high,open
E3,2026-07-24 08:20,R2,C,weather,low,resolved
`

// readings has four segments from 08:00 to 08:55 on each of the days of July. All run at 50, until on the 24th,
// from 08:30, B drops to 15 and C to 20, and D falls silent.
func readings(columns string, days ...int) string {
	text := "timestamp,road_segment_id," + columns + "\n"
	for _, day := range days {
		for minute := 0; minute < 60; minute += 5 {
			for i, id := range []string{"A", "B", "C", "D"} {
				speed := 50
				if day == 24 && minute >= 30 {
					speed = []int{50, 15, 20, 0}[i]
				}
				cells := strings.NewReplacer("region_id", fmt.Sprint("R", 1+i/2), "avg_speed", fmt.Sprint(speed),
					"flow", fmt.Sprint(10*speed+i+minute%2), "congestion_index", fmt.Sprintf("%.3f", 0.845-float64(speed)/100))
				if speed > 0 {
					text += fmt.Sprintf("2026-07-%02d 08:%02d,%s,%s\n", day, minute, id, cells.Replace(columns))
				}
			}
		}
	}
	return text
}

func of(t testing.TB, store *traffic.Store, focus overview.Focus, now traffic.Moment) overview.Overview {
	t.Helper()
	o, err := traffic.Read(t.Context(), store, func(s traffic.Source) (overview.Overview, error) {
		return overview.Of(t.Context(), s, focus, traffic.CommonThresholds, now, message.Chinese)
	})
	testbed.Must(t, err)
	return o
}

// summary writes an overview as a line for each part that it has.
func summary(o overview.Overview) string {
	var out strings.Builder
	figure := func(v *float64) string {
		if v == nil {
			return "-"
		}
		return fmt.Sprintf("%.4g", *v)
	}
	if o.Ahead {
		out.WriteString("ahead ")
	}
	if o.At != nil {
		fmt.Fprintf(&out, "at %s, stale %d, usual of %d, congested %d/%d\n", o.At, o.StaleMinutes, o.UsualDays, o.Congested, o.Graded)
	}
	for i, g := range []*overview.Gauge{o.Speed, o.Congestion, o.Flow} {
		if g != nil {
			fmt.Fprintf(&out, "%s %s (%s) in %d points\n", []string{"speed", "index", "flow"}[i], figure(g.Value), figure(g.Usual), len(g.Course))
		}
	}
	if o.Worst != nil {
		fmt.Fprint(&out, "by ", o.RankedBy)
		for _, w := range o.Worst {
			fmt.Fprintf(&out, " %s%s:%s(%s)", w.ID, w.Name, figure(w.Trend.Value), figure(w.Trend.Usual))
		}
		fmt.Fprintln(&out)
	}
	for _, c := range o.Corridors {
		fmt.Fprint(&out, "corridor")
		for _, s := range c.Segments {
			fmt.Fprintf(&out, " %s:%s", s.ID, s.Grade)
		}
		fmt.Fprintln(&out)
	}
	if e := o.Events; e != nil {
		fmt.Fprintf(&out, "events %d, open %d", e.Total, e.Open)
		for _, l := range e.Latest {
			fmt.Fprintf(&out, "; %s %s %s %s", l.ID, l.Place, l.Type, l.Status)
		}
		fmt.Fprintln(&out)
	}
	for _, s := range o.Detectors.Outages {
		fmt.Fprintf(&out, "%s of %d %s since %s\n", s.ID, o.Detectors.Total, map[bool]string{true: "stuck", false: "silent"}[s.Stuck], s.From)
	}
	return strings.TrimSpace(out.String())
}

func TestOverview(t *testing.T) {
	day := func(n int) *language.Day { return new(language.Date(2026, 7, n)) }
	full := []string{readings("region_id,avg_speed,congestion_index", 19, 22, 23, 24), roads, events}
	for _, c := range []struct {
		name  string
		files []string
		focus overview.Focus
		now   string
		want  string
	}{
		{name: "the latest reading, against workdays alone", files: full, want: `
at 2026-07-24 08:55, stale 0, usual of 2, congested 2/3
speed 28.33 (50) in 14 points
index 0.5617 (0.345) in 14 points
by congestion B中段:15(50) C东段:20(50) A西段:50(50)
corridor A:free B:severe C:severe
events 2, open 1; E2 B 中段 事故 未处理; E1 A 西段 施工 处理中
D of 4 silent since 2026-07-24 08:30`},
		{name: "a region over a day", files: full, focus: overview.Focus{Region: "R2", Day: day(24)}, want: `
at 2026-07-24 08:55, stale 0, usual of 2, congested 1/2
speed 40 (50) in 14 points
index 0.445 (0.345) in 14 points
by congestion C东段:35(50) D支路:50(50)
events 1, open 0; E3 C 东段 恶劣天气 已解决
D of 2 silent since 2026-07-24 08:30`},
		{name: "a day is graded by its slowest spell, not its mean", files: []string{readings("avg_speed", 24), roads}, focus: overview.Focus{Region: "R1", Day: day(24)}, want: `
at 2026-07-24 08:55, stale 0, usual of 0, congested 1/2
speed 41.25 (-) in 12 points
by share B中段:32.5(-) A西段:50(-)
corridor A:free B:severe`},
		{name: "a day with no readings", files: full, focus: overview.Focus{Day: day(21)}, want: "events 0, open 0"},
		{name: "a region that is not there", files: full, focus: overview.Focus{Region: "R9"}, want: `
at 2026-07-24 08:55, stale 0, usual of 2, congested 0/0
events 0, open 0`},
		{name: "stale speeds, with no history or road table", files: []string{readings("avg_speed", 24)}, now: "2026-07-24 11:00", want: `
at 2026-07-24 08:55, stale 125, usual of 0, congested 2/3
speed 28.33 (-) in 12 points
by share B:15(-) C:20(-) A:50(-)
D of 4 silent since 2026-07-24 08:30`},
		{name: "a peak alone shows no free flow to grade by", files: []string{readings("avg_speed,congestion_index", 23, 24)}, want: `
at 2026-07-24 08:55, stale 0, usual of 1, congested 0/0
speed 28.33 (50) in 14 points
index 0.5617 (0.345) in 14 points
by congestion B:15(50) C:20(50) A:50(50)
D of 4 silent since 2026-07-24 08:30`},
		{name: "speeds rank against the road table's free flow", files: []string{readings("avg_speed", 24), roads}, want: `
at 2026-07-24 08:55, stale 0, usual of 0, congested 2/3
speed 28.33 (-) in 12 points
by share C东段:20(-) B中段:15(-) A西段:50(-)
corridor A:free B:severe C:severe
D of 4 silent since 2026-07-24 08:30`},
		{name: "flow alone, in a region of the road table", files: []string{readings("flow", 23, 24), roads}, focus: overview.Focus{Region: "R1"}, want: `
at 2026-07-24 08:55, stale 0, usual of 1, congested 0/0
flow 326.5 (501) in 14 points
by flow A西段:501(500.5) B中段:152(501.5)`},
		{name: "readings after the clock", files: []string{readings("avg_speed", 25)}, want: `
ahead at 2026-07-25 08:55, stale 0, usual of 0, congested 0/4
speed 50 (-) in 12 points
by share A:50(-) B:50(-) C:50(-) D:50(-)`},
		{name: "detectors that report at different seconds, over midnight", now: "2026-07-24 00:02", files: []string{roads, `timestamp,road_segment_id,avg_speed
2026-07-23 23:53:20,B,50
2026-07-23 23:55:40,A,50
2026-07-23 23:58:20,B,14
2026-07-24 00:00:40,A,46`}, want: `
at 2026-07-24 00:00:40, stale 0, usual of 1, congested 1/2
speed 30 (-) in 288 points
by share B中段:14(-) A西段:46(-)
corridor A:free B:severe`},
		{name: "a stuck detector is not graded", files: []string{roads, strings.ReplaceAll(readings("avg_speed", 24), ",B,50", ",B,15")}, focus: overview.Focus{Region: "R1"}, want: `
at 2026-07-24 08:55, stale 0, usual of 0, congested 0/1
speed 32.5 (-) in 12 points
by share A西段:50(-)
corridor A:free B:
B of 2 stuck since 2026-07-24 08:00`},
		{name: "events alone", files: []string{events}, want: "events 2, open 1; E2 B 事故 未处理; E1 A 施工 处理中"},
		{name: "nothing"},
	} {
		t.Run(c.name, func(t *testing.T) {
			bed, now := testbed.New(t), traffic.MomentOf(testbed.Now())
			for i, text := range c.files {
				bed.Import(testbed.File(t, fmt.Sprint(i, ".csv"), text))
			}
			if c.now != "" {
				testbed.Must(t, now.UnmarshalText([]byte(c.now)))
			}
			o := of(t, traffic.NewStore(bed.Workspace, bed.Store), c.focus, now)
			if got := summary(o); got != strings.TrimSpace(c.want) {
				t.Errorf("got\n%s", got)
			}
			_, err := json.Marshal(o) // fails on a NaN
			testbed.Must(t, err)
		})
	}
}

// BenchmarkOverview reads the workspace that LUZHENG_BENCH_WORKSPACE names.
func BenchmarkOverview(b *testing.B) {
	dir := os.Getenv("LUZHENG_BENCH_WORKSPACE")
	if dir == "" {
		b.Skip("LUZHENG_BENCH_WORKSPACE is not set")
	}
	ws, err := workspace.Open(b.Context(), dir)
	testbed.Must(b, err)
	defer ws.Close()
	store, now := traffic.NewStore(ws, dataset.NewStore(ws, testbed.Now)), traffic.At(language.LastDay, 0)
	whole := of(b, store, overview.Focus{}, now)
	focuses := map[string]overview.Focus{"now": {}, "day": {Day: new(whole.Covers.To - 1)}}
	if len(whole.Regions) > 0 {
		focuses["region"] = overview.Focus{Region: whole.Regions[0]}
	}
	for name, focus := range focuses {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				of(b, store, focus, now)
			}
		})
	}
}
