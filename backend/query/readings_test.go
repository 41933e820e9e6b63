package query

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/language"
	"luzheng/backend/testbed"
)

// Readings have rollups and an index of their own. The SQL shown to the user knows of neither, so it is the judge.
func TestRandomQueriesOnReadingsAgreeWithTheShownSQL(t *testing.T) {
	for name, empty := range map[string]float64{"complete": 0, "with empty cells": 0.03} {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(4, 2))
			csv := "时间,区域,路段编号,速度\n"
			for i := range 1500 {
				at := (today - 4).Time().Add(time.Duration(i/6) * 25 * time.Minute)
				cells := []any{at.Format(time.DateTime), fmt.Sprint("R", (i%6+i/900)/3), fmt.Sprint("S", i%6), rng.IntN(80)} // a segment changes region
				for j := range cells {
					if rng.Float64() < empty {
						cells[j] = ""
					}
				}
				if rng.Float64() < empty {
					cells[0] = at.Format(time.DateOnly)
				}
				csv += fmt.Sprintf("%v,%v,%v,%v\n", cells...)
			}
			bed := testbed.New(t, testbed.File(t, "readings.csv", csv))
			d, tables := bed.Catalog().Datasets[0], map[string]int{}
			for range 300 {
				q := randomReadingsQuery(rng)
				got, err := Run(t.Context(), bed.Data.Read, d, today, q)
				testbed.Must(t, err)
				want, err := RunStatement(t.Context(), bed.Data, bed.Store, q.SQL(d, today, nil), time.Minute)
				if testbed.Must(t, err); !slices.Equal(lines(got.Rows), lines(want.Rows)) && !got.Truncated {
					text, _ := json.Marshal(q)
					t.Fatalf("%s\n%s\n got %.600s\nwant %.600s", text, got.Executed, fmt.Sprint(lines(got.Rows)), fmt.Sprint(lines(want.Rows)))
				}
				tables[cheapest(q, d, today).table()]++
			}
			if min(tables[d.RowsTable()], tables[d.PlacesTable()], tables[d.HourlyPlacesTable()]) < 10 {
				t.Errorf("too few queries read some table: %v", tables)
			}
		})
	}
}

func TestTheLatestMomentHasEachDetectorsLastReading(t *testing.T) {
	for name, c := range map[string]struct{ rows, want string }{
		"at once, and one missed its turn": {"08:00:00,A,1 08:00:00,B,2 08:05:00,A,3 08:05:00,B,4 08:10:00,A,5", "[[A 5]]"},
		"in turn, and one is silent": {
			"08:00:10,A,1 08:02:00,B,2 07:53:00,C,9 07:58:00,C,9 08:05:10,A,3 08:07:00,B,4 08:10:10,A,5", "[[A 5] [B 4]]"},
	} {
		csv := "时间,路段编号,速度\n"
		for row := range strings.FieldsSeq(c.rows) {
			csv += fmt.Sprintln(today, row)
		}
		bed := testbed.New(t, testbed.File(t, "readings.csv", csv))
		d := bed.Catalog().Datasets[0]
		last := d.Column(d.Time).LastSecond
		got, err := Run(t.Context(), bed.Data.Read, d, today, Query{
			Measures: []Measure{{Function: Average, Column: "速度"}}, Groups: []Group{{Column: "路段编号"}},
			Filters: []Filter{{Column: "时间", Period: []language.Span{{From: today, To: today, FromSecond: last, ToSecond: last + 1}}}},
		})
		if testbed.Must(t, err); fmt.Sprint(got.Rows) != c.want {
			t.Errorf("%s: %v", name, got.Rows)
		}
	}
}

func randomReadingsQuery(rng *rand.Rand) (q Query) {
	second := func() int { return rng.IntN(24)*3600 + pickOne(rng, 0, 0, 0, 1800) }
	for range 1 + rng.IntN(3) {
		day := today - language.Day(rng.IntN(5))
		f := pickOne(rng,
			Filter{Column: "路段编号", Values: []string{fmt.Sprint("S", rng.IntN(6))}},
			Filter{Column: "区域", Values: []string{fmt.Sprint("R", rng.IntN(3))}},
			Filter{Column: "区域", Empty: true},
			Filter{Column: "时间", Period: []language.Span{{From: day, To: day + language.Day(rng.IntN(2))}}},
			Filter{Column: "时间", Period: []language.Span{{From: day, To: day, FromSecond: second() / 2, ToSecond: 12*3600 + second()/2}}},
			Filter{Column: "时间", Period: []language.Span{{From: day - 1, To: day, FromSecond: second(), ToSecond: second()}}},
			Filter{Column: "时间", Hours: []language.Hours{{From: second() + 3600, To: second()}}},
			Filter{Column: "时间", Weekdays: []int{day.Weekday()}},
		)
		f.Not, f.Or = rng.IntN(6) == 0, len(q.Filters) > 0 && rng.IntN(6) == 0
		q.Filters = append(q.Filters, f)
	}
	if rng.IntN(8) > 0 {
		q.Measures = []Measure{{Function: pickOne(rng, Average, Max, Sum), Column: "速度"}, {Function: Count}}
		q.Groups = pickOne(rng, nil, []Group{{Column: "路段编号"}}, []Group{{Column: "区域"}}, []Group{{Column: "时间", Grain: Hour}})
	}
	return q
}
