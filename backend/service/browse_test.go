package service

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/answer"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

// Each count opens exactly that many rows, the SQL shown gives the same table, and every chip can be
// removed or changed as it says.
func TestWhatATableOffersHolds(t *testing.T) {
	r := newRig(t, testbed.Sample())
	for _, question := range []string{
		"6月各执法队各审核状态的案件数", "今年每季度案件数同比", "今年每月案件数环比", "7月每周的案件数", "7月各小时的案件数", "今年星期几案件最多",
		"九支队和十支队7月各有多少案件", "7月G101哪个桩号案件最多", "7月按罚款金额统计", "各区7月超限的比例", "通州区比怀柔区多多少案件", "各年份案件数",
		"今年案件超过200起的执法队", "每个区案件最多的2条路线", "7月罚款最高的5起案件", "各区罚款最高的案件", "除了超限，7月各区的案件占比",
	} {
		table := r.ask(question).Tables[0]
		q := *table.Query
		for _, row := range table.Rows[:min(len(table.Rows), 8)] {
			for column, format := range table.Formats {
				if format.Opens && format.Unit == "起" {
					behind, err := r.RowsBehind(t.Context(), FigureRequest{Query: q, Row: row, Column: column})
					testbed.Must(t, err)
					behind.Limit = 1
					if page, err := r.Browse(t.Context(), BrowseRequest{Query: behind}); err != nil || float64(page.Total) != row[column] {
						t.Errorf("%s: %v opens %d rows at %d, %v", question, row, page.Total, column, err)
					}
				}
			}
		}
		shown, err := r.SQL(t.Context(), SQLRequest{table.SQL})
		if err != nil || shown.Status != answer.Answered || !slices.Equal(shown.Tables[0].Columns, table.Columns) {
			t.Errorf("%s: its SQL gives %s %v", question, shown.Text, err)
		}
		for _, chip := range table.Reading {
			r.tryChip(q, chip)
		}
	}
}

func (r rig) tryChip(q query.Query, chip answer.Chip) {
	var edits [][]string
	if chip.Removable {
		edits = append(edits, nil)
	}
	if chip.Changeable {
		alternatives, err := r.Alternatives(r.t.Context(), ChipRequest{Query: q, Chip: chip.ID})
		testbed.Must(r.t, err)
		other := max(slices.IndexFunc(alternatives.Options, func(o answer.Option) bool { return !o.Selected }), 0)
		edits = append(edits, []string{alternatives.Options[other].Value})
	}
	for _, values := range edits {
		a, err := r.Refine(r.t.Context(), RefineRequest{Query: q, Chip: chip.ID, Values: values})
		if err != nil || a.Status != answer.Answered || reflect.DeepEqual(*a.Tables[len(a.Tables)-1].Query, q) {
			r.t.Errorf("%+v to %q: %s %v", chip, values, a.Text, err)
		}
	}
}

func TestARefinedAnswerIsWhatAFollowUpEdits(t *testing.T) {
	r := smallRig(t)
	first := r.ask("6月超限有多少起")
	refined, err := r.Refine(t.Context(), RefineRequest{Conversation: "c", Query: *first.Tables[0].Query, Chip: "filter:0", Values: []string{"7月20日到7月24日"}})
	testbed.Must(t, err)
	next, err := r.Ask(t.Context(), AskRequest{Conversation: "c", Query: "摆摊呢"})
	if err != nil || rowsOf(refined) != "1;" || !strings.Contains(next.Text, "7月20日至") || rowsOf(next) != "1;" {
		t.Errorf("%s\n%s %v", refined.Text, next.Text, err)
	}
}

func TestBrowsingSearchesEveryColumn(t *testing.T) {
	r := smallRig(t)
	for search, want := range map[string]int{"": 5, "二大队": 2, "司马翀": 2, "2026-06": 2, "<B>": 1, "*": 1, "'": 0, "a3": 1} {
		page, err := r.Browse(t.Context(), BrowseRequest{Query: query.Query{Dataset: "cases", Limit: 1}, Search: search})
		if err != nil || page.Total != want {
			t.Errorf("%q finds %d rows, want %d: %v", search, page.Total, want, err)
		}
	}
}

func TestAnExportHasTheWholeList(t *testing.T) {
	r := newRig(t, testbed.Sample())
	a := r.ask("列出今年的案件")
	file, err := r.Export(t.Context(), ExportRequest{TraceID: a.TraceID})
	testbed.Must(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(file.Data))
	testbed.Must(t, err)
	rows, err := book.GetRows(book.GetSheetName(0))
	if shown := a.Tables[0]; err != nil || len(shown.Rows) != query.MaxRecords || !shown.Truncated || len(rows) != shown.Total+1 || file.Name != "案件明细.xlsx" {
		t.Errorf("%s has %d rows of %d: %v", file.Name, len(rows), shown.Total, err)
	}
}
