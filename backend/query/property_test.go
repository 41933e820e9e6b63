package query

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/testbed"
)

// lines makes rows comparable whatever their order and the noise in their last digits.
func lines(rows [][]any) []string {
	texts := mapped(rows, func(row []any) string {
		return strings.Join(mapped(row, func(cell any) string {
			if v, ok := cell.(float64); ok {
				return fmt.Sprintf("%.4f", v+1.7e-6)
			}
			return fmt.Sprint(cell)
		}), "|")
	})
	slices.Sort(texts)
	return texts
}

// standings counts the queries with a Standing that had rows, by which of its fields picks them.
type standings struct{ places, names int }

func (s *standings) count(q Query, rows int) {
	switch {
	case q.Standing == nil || rows == 0:
	case q.Standing.Place > 0:
		s.places++
	default:
		s.names++
	}
}

// Every query gives the same rows four ways: in plain Go, from the table that the compiler picks, from
// the rows table, and as the SQL shown to the user, run behind the guard.
func TestRandomQueriesAgreeWithPlainGo(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 24))
	bed, d, entries := importMessy(t, rng)
	checked, fromRollups, withRows := 0, 0, 0
	used := map[string]int{}
	var placed standings
	for checked < 1200 {
		if checked == 600 && d.Column("方向").Variants != nil {
			testbed.Must(t, bed.Store.SettleVariants(t.Context(), d.Name, "方向", []string{"北", "北向"}, "北"))
			for _, e := range entries {
				if e.cells["方向"] == "北向" {
					e.cells["方向"] = "北"
				}
			}
			d = bed.Catalog().Datasets[0]
		}
		q := randomQuery(rng, d)
		if q.Check(d) != nil {
			continue
		}
		want := lines(plain{q, d, entries}.rows())
		agree := func(way string, got Result, err error) {
			if err != nil || !slices.Equal(lines(got.Rows), want) && !got.Truncated {
				text, _ := json.Marshal(q)
				t.Fatalf("%s: %v\n%s\n%s\n got %.600s\nwant %.600s", way, err, text, got.Executed, fmt.Sprint(lines(got.Rows)), fmt.Sprint(want))
			}
		}
		got, err := Run(t.Context(), bed.Data.Read, d, today, q)
		agree("cheapest table", got, err)
		if table := cheapest(q, d, today).rollup; table != "" {
			used[table]++
			fromRollups++
			got, err = runOn(t.Context(), bed.Data.Read, newCompiler(q, d, today, storage{data: d}, nil))
			agree("rows table", got, err)
		}
		got, err = RunStatement(t.Context(), bed.Data, bed.Store, q.SQL(d, today, []string{"执法单位", "罚款金额", `"数"`, "执法单位"}), time.Minute)
		agree("shown SQL", got, err)
		checked, withRows = checked+1, withRows+min(len(want), 1)
		placed.count(q, len(want))
	}
	if placed.places < 20 || placed.names < 10 {
		t.Errorf("too few standings had rows: %+v", placed)
	}
	for _, m := range d.Monthly {
		if used[m.Table] < 2 {
			t.Errorf("%s answered %d queries", m.Table, used[m.Table])
		}
	}
	if len(d.Monthly) < 5 || fromRollups < checked/8 || withRows < checked*2/3 {
		t.Errorf("of %d queries only %d used a rollup and %d had rows", checked, fromRollups, withRows)
	}
}
