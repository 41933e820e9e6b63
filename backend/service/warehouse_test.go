package service

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
	"luzheng/backend/testbed/servers"
	"luzheng/backend/traffic/overview"
	sampledata "luzheng/sample-data"
)

func (r rig) attach(server *servers.Server, table string) {
	r.t.Helper()
	_, err := r.AttachWarehouse(r.t.Context(), server.Table(table))
	testbed.Must(r.t, err)
}

func contentOf(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	testbed.Must(t, err)
	return string(text)
}

// figuresShown writes an answer's tables, without the columns that a warehouse withholds.
func figuresShown(a answer.Answer, withheld []string) (text string) {
	for _, t := range a.Tables {
		var rows []string
		for _, row := range t.Rows {
			var cells []any
			for i, cell := range row {
				if !slices.Contains(withheld, t.Columns[i]) {
					cells = append(cells, cell)
				}
			}
			rows = append(rows, rowsOf(answer.Answer{Tables: []answer.Table{{Rows: [][]any{cells}}}}))
		}
		if t.Query != nil && t.Query.Lists() && t.Query.Order == nil {
			slices.Sort(rows) // they come as they were imported, which a warehouse does not know
		}
		text += fmt.Sprintln(t.Title, t.Total, rows)
	}
	return string(a.Status) + "\n" + text
}

func TestAWarehouseAnswersAsTheWorkspaceDoes(t *testing.T) {
	servers.Each(t, func(t *testing.T, server *servers.Server) {
		t.Run("ledger", func(t *testing.T) { ledgerAgrees(t, server) })
		t.Run("traffic", func(t *testing.T) { trafficAgrees(t, server) })
	})
}

func ledgerAgrees(t *testing.T, server *servers.Server) {
	csv, withheld := contentOf(t, testbed.Sample()), []string{"当事人", "联系电话", "车牌号", "案情描述"}
	server.Load("ledger", servers.Declare(t, csv, "", "timestamptz", "", "", "", "", "", "", "", "numeric(10,2)", "", "bigint"), csv)
	imported, attached := newRig(t, testbed.Sample()), newRig(t)
	attached.attach(server, "ledger")
	same, askedBack := 0, 0
	for line := range strings.Lines(contentOf(t, testbed.Root("backend", "grammar", "testdata", "sample.txt"))) {
		question, reading, is := strings.Cut(line, " ⇒ ")
		if !is || strings.HasPrefix(reading, "?") {
			continue
		}
		turns := strings.Split(question, " >> ")
		got, want := attached.ask(turns...), imported.ask(turns...)
		needs := slices.ContainsFunc(withheld, func(column string) bool { return strings.Contains(reading, column) })
		switch {
		case needs && got.Status == answer.Clarify && strings.Contains(got.Text, "从不读取"):
			askedBack++
		case !needs && figuresShown(got, withheld) == figuresShown(want, withheld):
			same++
		default:
			t.Errorf("%s%s\n got %.500s\nwant %.500s", line, got.Text, figuresShown(got, withheld), figuresShown(want, withheld))
		}
	}
	t.Logf("%d questions gave the same tables, and %d were asked back", same, askedBack)

	got, want := attached.ask("生成2026年6月执法报告"), imported.ask("生成2026年6月执法报告")
	if got.Report == nil || rowsOf(got) != rowsOf(want) || len(got.Tables) < len(want.Tables)-2 {
		t.Errorf("the report has %d tables of %d: %s", len(got.Tables), len(want.Tables), got.Text)
	}
	page, err := attached.Browse(t.Context(), BrowseRequest{Query: query.Query{Dataset: "cases", Limit: 5, Offset: 5}, Search: "2025-0001"})
	if testbed.Must(t, err); page.Total != 10 || len(page.Columns) != 10 || page.Rows[0][0] != "京交路政2025-00015" {
		t.Errorf("a page of a search: %+v", page)
	}
	log := server.Log()
	for _, column := range append(withheld, "SELECT * FROM \"", "t.*") {
		if strings.Contains(log, column) {
			t.Errorf("the server was sent %s", column)
		}
	}
	if !strings.Contains(log, "执法单位") || !strings.Contains(log, "READ ONLY") {
		t.Error("the server's log lacks what was sent")
	}
}

func trafficAgrees(t *testing.T, server *servers.Server) {
	paths, err := sampledata.WriteTraffic(t.TempDir())
	testbed.Must(t, err)
	own, err := Open(t.Context(), Config{Dir: testbed.TrafficDir(t), Now: testbed.TrafficNow})
	testbed.Must(t, err)
	defer own.Close()
	imported, attached := rig{own, t}, newRigAt(t, testbed.TrafficNow)
	datasets, err := imported.Datasets(t.Context(), None{})
	testbed.Must(t, err)
	for i, path := range paths {
		var types []string
		for _, c := range datasets[i].Columns {
			types = append(types, map[string]string{"time": "timestamp", "measure": "double precision"}[string(c.Role)])
		}
		table, csv := strings.TrimSuffix(filepath.Base(path), ".csv"), contentOf(t, path)
		server.Load(table, servers.Declare(t, csv, types...), csv)
		attached.attach(server, table)
	}
	fresh := regexp.MustCompile(`\n\n《.*》在数据仓库中.*`)
	for _, question := range []string{
		"现在最拥堵的5条路段", "S001昨天早高峰的平均速度", "S001 为什么拥堵？", "S008 为什么拥堵？", "S020 为什么拥堵？", "7月23日 S016 为什么拥堵？",
		"预测S001未来30分钟的速度", "外部预测结果里最拥堵的路段", "S003的上游路段", "今天有多少起交通事件", "I001的信号配时",
	} {
		got, want := attached.ask(question), imported.ask(question)
		if lead := func(a answer.Answer) string { return strings.SplitN(a.Text, "\n\n", 2)[0] }; want.Status != answer.Answered ||
			rowsOf(got) != rowsOf(want) || lead(got) != lead(want) || !fresh.MatchString(got.Text) {
			t.Errorf("%s\n got %s\n%.300s\nwant %s\n%.300s", question, got.Text, rowsOf(got), want.Text, rowsOf(want))
		}
	}
	if got, want := attached.ask("生成昨天的交通运行日报"), imported.ask("生成昨天的交通运行日报"); got.Report == nil || rowsOf(got) != rowsOf(want) || len(got.Tables) != len(want.Tables) {
		t.Errorf("the daily report: %s", got.Text)
	}
	got, err := attached.Overview(t.Context(), overview.Focus{})
	testbed.Must(t, err)
	want, err := imported.Overview(t.Context(), overview.Focus{})
	testbed.Must(t, err)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the overview is\n%.1500s\nand not\n%.1500s", fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
}
