package dataset

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"luzheng/backend/language"
)

func TestGapsOfAUnitAndOfTheWhole(t *testing.T) {
	f, rows := newFixture(t), []string{keyless}
	for day := language.Date(2026, 1, 1); day <= language.Date(2026, 6, 30); day++ {
		for unit, works := range map[string]bool{"常在": true, "三月缺": day.Month() != 202603, "后来": day.Month() > 202601, "早停": day.Month() < 202606} {
			if lost := day.Month() == 202605 && day.Time().Day() < 16; works && !lost && day.Weekday() < 6 {
				rows = append(rows, fmt.Sprintf("%s,%s,超限,5", day, unit))
			}
		}
	}
	report := f.add(csv(rows...))
	var gaps []string
	for _, gap := range f.first().Gaps {
		gaps = append(gaps, fmt.Sprint(gap.Value, gap.Span.From, "..", gap.Span.To))
	}
	f.equal("gaps", gaps, "[三月缺2026-02-28..2026-03-31 后来2026-01-01..2026-02-01 早停2026-05-30..2026-06-30 2026-05-01..2026-05-17]")
	f.equal("notes", strings.Count(strings.Join(report.Notes, ""), "Data may be missing"), 4)
}

func TestRandomDaysHaveNoGaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 1000 {
		rate, weekends := []float64{0.005, 0.03, 0.2, 0.6, 0.95}[trial%5], []float64{0, 0.1, 1}[trial%3]
		var calendar, active []language.Day
		for day := range language.Day(30 + random.IntN(700)) {
			if calendar = append(calendar, day); random.Float64() < rate && (day.Weekday() < 6 || random.Float64() < weekends) {
				active = append(active, day)
			}
		}
		if gaps := gapsIn(active, calendar, 1); len(gaps) > 0 {
			t.Errorf("rate %v, weekends %v: %v", rate, weekends, gaps)
		}
	}
}
