package query

import (
	"fmt"
	"strings"
	"testing"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/testbed"
)

func spanOf(t *testing.T, text string) language.Span {
	var s language.Span
	from, to, _ := strings.Cut(text, " ")
	testbed.Must(t, s.From.UnmarshalText([]byte(from)))
	testbed.Must(t, s.To.UnmarshalText([]byte(to)))
	return s
}

func covering(t *testing.T, days string, rows int) *dataset.Dataset {
	return &dataset.Dataset{Time: "t", Rows: rows, Columns: []*dataset.Column{{Name: "t", Role: dataset.Time, Covers: new(spanOf(t, days))}}}
}

func TestSidesOfAComparison(t *testing.T) {
	busy, sparse := covering(t, "2023-01-01 2026-07-23", 50_000), covering(t, "2023-01-01 2026-06-27", 600)
	for _, c := range []struct {
		data         *dataset.Dataset
		baseline     Baseline
		period, want string
	}{
		{busy, PeriodBefore, "2026-06-01 2026-06-30", "2026-06-01 2026-06-30 | 2026-05-01 2026-05-31 | false"},
		{busy, PeriodBefore, "2026-03-01 2026-03-31", "2026-03-01 2026-03-31 | 2026-02-01 2026-02-28 | false"},
		{busy, PeriodBefore, "2026-04-01 2026-06-30", "2026-04-01 2026-06-30 | 2026-01-01 2026-03-31 | false"},
		{busy, PeriodBefore, "2026-07-01 2026-07-31", "2026-07-01 2026-07-23 | 2026-06-01 2026-06-23 | true"},
		{busy, PeriodBefore, "2026-07-20 2026-07-26", "2026-07-20 2026-07-23 | 2026-07-13 2026-07-16 | true"},
		{busy, PeriodBefore, "2026-06-30 2026-06-30", "2026-06-30 2026-06-30 | 2026-06-29 2026-06-29 | false"},
		{busy, YearBefore, "2026-01-01 2026-12-31", "2026-01-01 2026-07-23 | 2025-01-01 2025-07-23 | true"},
		{busy, YearBefore, "2025-02-01 2025-02-28", "2025-02-01 2025-02-28 | 2024-02-01 2024-02-29 | false"},
		{busy, YearBefore, "2024-02-29 2024-02-29", "2024-02-29 2024-02-29 | 2023-02-28 2023-02-28 | false"},
		// Three quiet days mean nothing in a ledger with a row every other day.
		{sparse, PeriodBefore, "2026-06-01 2026-06-30", "2026-06-01 2026-06-30 | 2026-05-01 2026-05-31 | false"},
	} {
		q := Query{Filters: []Filter{{Column: "t", Period: []language.Span{spanOf(t, c.period)}}}, Compare: &Comparison{Baseline: c.baseline}}
		s := q.Sides(c.data, today)
		current, base := s.Current.Period[0], s.Base.Period[0]
		if got := fmt.Sprint(current.From, " ", current.To, " | ", base.From, " ", base.To, " | ", s.Cut); got != c.want {
			t.Errorf("%s %s\n got %s\nwant %s", c.baseline, c.period, got, c.want)
		}
	}
}

func TestDaysThatAnAverageDividesBy(t *testing.T) {
	d := covering(t, "2026-01-10 2026-07-23", 9000)
	june := Filter{Column: "t", Period: []language.Span{spanOf(t, "2026-06-01 2026-06-30")}}
	for want, filters := range map[int][]Filter{
		195: nil,
		30:  {june},
		8:   {june, {Column: "t", Weekdays: []int{6, 7}}},
		22:  {june, {Column: "t", Weekdays: []int{6, 7}, Not: true}},
		165: {{Column: "t", Period: june.Period, Not: true}},
		23:  {{Column: "t", Period: []language.Span{spanOf(t, "2026-07-01 2026-07-31")}}},
		0:   {{Column: "t", Period: []language.Span{spanOf(t, "2025-01-01 2025-12-31")}}},
	} {
		if got := len(Days(filters, d, d.Columns[0], today)); got != want {
			t.Errorf("%+v: %d days, want %d", filters, got, want)
		}
	}
}
