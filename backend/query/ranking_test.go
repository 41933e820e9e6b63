package query

import (
	"fmt"
	"testing"
	"time"

	"luzheng/backend/testbed"
)

func TestAStandingPicksGroupsWithTheirPlaces(t *testing.T) {
	bed := testbed.New(t, testbed.File(t, "台账.csv", `案号,立案时间,承办机构,罚款金额
1,2026-05-01,甲队,300
2,2026-05-02,甲队,600
3,2026-05-03,乙队,500
4,2026-05-04,丙队,500
5,2026-05-05,丁队,100
`))
	d := bed.Catalog().Datasets[0]
	for _, c := range []struct {
		standing   Standing
		descending bool
		want       string
	}{
		{Standing{Place: 2}, true, "[[丙队 500 2] [乙队 500 2]]"},
		{Standing{Place: 3}, true, "[[丙队 500 2] [乙队 500 2]]"},
		{Standing{Place: 4}, true, "[[丁队 100 4]]"},
		{Standing{Place: 5}, true, "[]"},
		{Standing{Of: []string{"丁队", "甲队"}}, true, "[[甲队 900 1] [丁队 100 4]]"},
		{Standing{Of: []string{"甲队"}}, false, "[[甲队 900 4]]"},
	} {
		q := Query{
			Dataset: d.Name, Measures: []Measure{{Function: Sum, Column: "罚款金额"}}, Groups: []Group{{Column: "承办机构"}},
			Order: &Order{Descending: c.descending}, Standing: &c.standing,
		}
		got, err := Run(t.Context(), bed.Data.Read, d, today, q)
		testbed.Must(t, err)
		shown, err := RunStatement(t.Context(), bed.Data, bed.Store, q.SQL(d, today, []string{"机构", "罚款", "名次"}), time.Minute)
		if testbed.Must(t, err); fmt.Sprint(got.Rows) != c.want || fmt.Sprint(shown.Rows) != c.want {
			t.Errorf("%+v gives %v, and as shown %v, want %s", c.standing, got.Rows, shown.Rows, c.want)
		}
	}
}
