package forecast

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"luzheng/backend/language"
	"luzheng/backend/testbed"
	"luzheng/backend/traffic"
)

func BenchmarkAhead(b *testing.B) {
	source := sourceOf(testbed.Traffic(b))
	for name, segment := range map[string]string{"segment": "S001", "network": ""} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := Ahead(b.Context(), source, Request{Segment: segment, Now: traffic.MomentOf(testbed.TrafficNow()), StaleMinutes: 30, Thresholds: traffic.CommonThresholds, Shortlist: 10})
				testbed.Must(b, err)
			}
		})
	}
}

// BenchmarkAccuracy logs the figures of docs/methods/forecast.md.
func BenchmarkAccuracy(b *testing.B) {
	start := traffic.At(language.Date(2012, 3, 1), 0)
	for _, c := range []struct {
		name    string
		missing float64
		every   int
	}{{"los-loop", 0, 1}, {"los-loop-gaps", 0.2, 1}, {"los-loop-15min", 0, 3}} {
		b.Run(c.name, func(b *testing.B) { logScores(b, losLoop(b, start, c.missing, c.every), start+1612*300) })
	}
	b.Run("sample", func(b *testing.B) {
		logScores(b, testbed.Traffic(b), traffic.At(language.DayOf(testbed.TrafficNow())-4, 0))
	})
}

func logScores(b *testing.B, bed *testbed.Bed, split traffic.Moment) {
	for b.Loop() {
		scores, err := Backtest(b.Context(), sourceOf(bed), split)
		testbed.Must(b, err)
		for _, h := range scores.Horizons {
			b.Logf("%d min: RMSE %.2f, MAE %.2f; last value %.2f, %.2f; coverage %.1f%%, width %.1f",
				h.Minutes, h.RMSE, h.MAE, h.LastValueRMSE, h.LastValueMAE, 100*h.Coverage, h.Width)
		}
	}
}

// losLoop imports every so many of the five-minute rows, less a random share of their readings.
func losLoop(b *testing.B, start traffic.Moment, missing float64, every int) *testbed.Bed {
	text, err := os.ReadFile(testbed.Public(b, "speeds/los_speed.csv"))
	testbed.Must(b, err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	testbed.Must(b, err)
	random := rand.New(rand.NewPCG(1, 1))
	var long strings.Builder
	long.WriteString("timestamp,road_segment_id,avg_speed\n")
	for i, row := range rows[1:] {
		for j, speed := range row {
			if i%every == 0 && random.Float64() >= missing {
				fmt.Fprintf(&long, "%s,%s,%s\n", start+traffic.Moment(300*i), rows[0][j], speed)
			}
		}
	}
	return testbed.New(b, testbed.File(b, "speeds.csv", long.String()))
}
