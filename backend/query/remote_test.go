package query

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
	"luzheng/backend/testbed/servers"
	"luzheng/backend/warehouse"
)

// twins is the same rows imported and attached.
type twins struct {
	*testbed.Bed
	imported, attached *dataset.Dataset
}

func twinsOf(t *testing.T, server *servers.Server, table, csv string, roles map[string]dataset.Role, types ...string) twins {
	bed := testbed.New(t, testbed.File(t, table+".csv", csv))
	server.Load(table, servers.Declare(t, csv, types...), csv)
	request := server.Table(table)
	request.Roles = roles
	attached, err := warehouse.Attach(t.Context(), bed.Store, request)
	testbed.Must(t, err)
	return twins{bed, bed.Catalog().Datasets[0], attached.Dataset}
}

// agree holds the warehouse to the workspace's rows, and to their order unless a figure decides it.
func (w twins) agree(t *testing.T, q Query) {
	t.Helper()
	want, err := Run(t.Context(), w.Data.Read, w.imported, today, q)
	testbed.Must(t, err)
	got, err := Run(t.Context(), nil, w.attached, today, q)
	same := slices.Equal(lines(got.Rows), lines(want.Rows)) || got.Truncated && want.Truncated
	if counts := len(q.Measures) > 0 && q.Measures[0].Function == Count && q.Order == nil; same && (counts || q.Lists() && q.Order != nil) {
		same = slices.EqualFunc(got.Rows, want.Rows, func(a, b []any) bool { return slices.Equal(lines([][]any{a}), lines([][]any{b})) })
	}
	if err != nil || !same || got.Total != want.Total {
		text, _ := json.Marshal(q)
		t.Errorf("%v\n%s\n%s\n got %d %.400s\nwant %d %.400s", err, text, got.Executed, got.Total, fmt.Sprint(got.Rows), want.Total, fmt.Sprint(want.Rows))
	}
}

// described is what the catalogue says of a dataset's rows, wherever they are.
func described(d *dataset.Dataset) (text string) {
	text = fmt.Sprintln(d.Kind, d.Rows, d.Time, d.Key, d.Gaps)
	for _, c := range d.Columns {
		values := slices.Sorted(slices.Values(mapped(c.Values, func(v dataset.Value) string { return fmt.Sprint(v.Label, v.Rows) })))
		if c.Role != dataset.Text {
			text += fmt.Sprintln(c.Name, c.Role, c.Field, c.Unit, c.Empty, c.Unread, c.Covers, c.LastSecond, c.Clocked, c.Round, values, len(c.Variants))
		}
	}
	return text
}

func TestWarehousesAgreeWithTheWorkspace(t *testing.T) {
	servers.Each(t, func(t *testing.T, server *servers.Server) {
		for name, types := range map[string][]string{
			"texts":  {"text", "varchar(20)", "", "char(4)", "", "numeric(10,2)"},
			"zoned":  {"timestamptz", "", "", "", "", "double precision"},
			"stamps": {"timestamp", "", "", "", "", "real"},
			"dates":  {"date", "", "", "", "", "text"},
		} {
			t.Run(name, func(t *testing.T) { randomQueriesAgree(t, server, name, types) })
		}
		t.Run("readings", func(t *testing.T) { readingsAgree(t, server) })
		t.Run("awkward cells", func(t *testing.T) { awkwardCellsAgree(t, server) })
	})
}

func randomQueriesAgree(t *testing.T, server *servers.Server, table string, types []string) {
	rng := rand.New(rand.NewPCG(7, uint64(table[0])))
	_, csv := messyLedger(rng, 500)
	rows := strings.Split(csv, "\n")
	for i, row := range rows[1:] { // only text can mix dates with and without a time of day
		switch at, rest, _ := strings.Cut(row, ","); {
		case types[0] == "date" && at != "":
			rows[i+1] = at[:10] + "," + rest
		case types[0] != "text" && len(at) == 10:
			rows[i+1] = at + " 00:00:00," + rest
		}
	}
	w := twinsOf(t, server, table, strings.Join(rows, "\n"), nil, types...)
	if got, want := described(w.attached), described(w.imported); got != want {
		t.Errorf("the catalogue has\n%s\nand not\n%s", got, want)
	}
	for checked := 0; checked < 80 && !t.Failed(); {
		q := randomQuery(rng, w.imported)
		if q.WithoutRepeats = false; q.Check(w.imported) != nil {
			continue
		}
		if slices.ContainsFunc(q.AllFilters(), func(f Filter) bool { return f.Column == "案情描述" }) {
			if _, err := Run(t.Context(), nil, w.attached, today, q); err == nil || message.Explain(err).ID != "warehouse.withheld_text" {
				t.Fatalf("a condition on the description: %v", err)
			}
			continue
		}
		if w.agree(t, q); checked == 40 {
			for _, d := range []*dataset.Dataset{w.imported, w.attached} {
				testbed.Must(t, w.Store.SettleVariants(t.Context(), d.Name, "方向", []string{"北", "北向"}, "北"))
			}
			w.imported, w.attached = w.Catalog().Datasets[0], w.Catalog().Datasets[1]
		}
		checked++
	}
	for _, m := range []Measure{{Function: Count}, {Function: Max, Column: "罚款金额"}, {Function: Average, Column: "罚款金额"}, {Function: Count, Ratio: Share}} {
		for i, s := range []Standing{{Place: 2}, {Place: 3}, {Of: []string{"O'Neil队"}}, {Of: []string{"一大队", "五大队"}}} {
			w.agree(t, Query{Measures: []Measure{m}, Groups: []Group{{Column: "执法单位"}}, Order: &Order{Descending: i%2 == 0}, Standing: &s})
		}
	}
	if strings.Contains(server.Log(), "案情描述") {
		t.Error("the server was asked about the description")
	}
}

func readingsAgree(t *testing.T, server *servers.Server) {
	rng := rand.New(rand.NewPCG(4, 2))
	csv := "时间,区域,路段编号,速度,占有率\n"
	for i := range 1500 {
		at := (today - 4).Time().Add(time.Duration(i/6)*25*time.Minute + time.Duration(i%6)*20*time.Second)
		csv += fmt.Sprintf("%s,R%d,S%d,%d,%d\n", at.Format(time.DateTime), (i%6+i/900)/3, i%6, rng.IntN(80), rng.IntN(40))
	}
	w := twinsOf(t, server, "readings", csv, nil, "timestamp NOT NULL", "", "", "integer", "smallint")
	if got, want := described(w.attached), described(w.imported); got != want {
		t.Errorf("the catalogue has\n%s\nand not\n%s", got, want)
	}
	for i := 0; i < 40 && !t.Failed(); i++ {
		if q := randomReadingsQuery(rng); q.Check(w.imported) == nil {
			w.agree(t, q)
		}
	}
}

func awkwardCellsAgree(t *testing.T, server *servers.Server) {
	csv := `案号,发现时间,执法单位,桩号,罚款金额（万元）,批次,"a""b\类型"` + "\n"
	units := []string{`一\大队`, `O'Neil\'队`, "a队", "B队", "一大队", " 一大队 ", "一大队", "　", "阿队", "50%_队"}
	stakes := []string{"K12+300", "k3+5", "Ｋ１２＋３００", "ZK7+010处", "K9+100-K9+400", "12.5", "105+060", "K 8 + 200", "K0+999", "K100"}
	for i := range 30 {
		csv += fmt.Sprintf("Case-%d,%s 23:59:59,%s,%s,0.0%d,%d,%c\n", i, language.Date(2024, 2, 25+i%9+i/20*366), units[i%10], stakes[i%10], i%8, i%3, 'x'+i%2)
	}
	header, rows, _ := strings.Cut(csv, "\n")
	bed := testbed.New(t, testbed.File(t, "awkward.csv", csv))
	server.Load("awkward", strings.Replace(servers.Declare(t, header, "", "timestamp", "", "", "double precision", "bigint"), `a"b`, `a""b`, 1), "\n"+rows)
	attached, err := warehouse.Attach(t.Context(), bed.Store, server.Table("awkward"))
	testbed.Must(t, err)
	w, count := twins{bed, bed.Catalog().Datasets[0], attached.Dataset}, []Measure{{Function: Count}}
	if got, want := described(w.attached), described(w.imported); got != want {
		t.Errorf("the catalogue has\n%s\nand not\n%s", got, want)
	}
	for _, c := range []string{"执法单位", "桩号", "罚款金额", "批次", `a"b\类型`} {
		w.agree(t, Query{Measures: count, Groups: []Group{{Column: c}}})
	}
	for _, v := range w.imported.Column("执法单位").Values {
		w.agree(t, Query{Measures: []Measure{{Function: Sum, Column: "罚款金额"}}, Filters: []Filter{{Column: "执法单位", Values: []string{v.Label}}}})
	}
	year := []Filter{{Column: "发现时间", Period: []language.Span{{From: language.Date(2025, 2, 20), To: language.Date(2025, 3, 4)}}}}
	for _, q := range []Query{
		{Measures: count, Filters: year, Groups: []Group{{Column: "发现时间", Grain: "day"}}, Compare: &Comparison{Baseline: YearBefore}},
		{Measures: count, Filters: []Filter{{Column: "发现时间", Hours: []language.Hours{{From: 23 * 3600, To: 24 * 3600}}}}},
		{Measures: count, Filters: []Filter{{Column: "批次", Values: []string{"1", "2"}}}},
		{Measures: count, Filters: []Filter{{Column: "案号", Contains: []string{`case-1`, `\'; --`, "a\n\\b"}}}},
		{Columns: []string{"案号", "发现时间", "桩号"}, Filters: []Filter{{Column: "案号", Values: []string{"CASE-7"}}}},
		{Columns: []string{"执法单位"}, Order: &Order{Column: "执法单位"}, Limit: 9, Offset: 4},
		{Columns: []string{"批次", "罚款金额"}, Groups: []Group{{Column: "批次"}}, Within: true, Limit: 2, Order: &Order{Column: "罚款金额", Descending: true}},
	} {
		w.agree(t, q)
	}
}
