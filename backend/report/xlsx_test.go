package report_test

import (
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func workbook(t *testing.T, a answer.Answer, lang message.Lang) *excelize.File {
	t.Helper()
	file := must(excelize.OpenReader(written(t, report.XLSX, a, lang)))
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func TestWorkbookOfARanking(t *testing.T) {
	file := workbook(t, ranking(), message.Chinese)
	const table, note = "各单位案件数", "结果不完整：共 1,500 行，只列出了前 2 行。"
	if got := file.GetSheetList(); !slices.Equal(got, []string{table, "说明"}) {
		t.Fatalf("sheets: %q", got)
	}
	for sheet, want := range map[string][][]string{
		table: {
			{"单位", "年份", "案件数（起）", "占比（%）", "增减"},
			{"通州_1", "2026", "1,234", "66.67", "+5"},
			{"（空）", "2025", "7", "无数据", "-1,200"},
			nil,
			{note},
		},
		"说明": {
			{"问题", "哪个支队案件最多？"}, {"回答", "最多的是 通州_1 队。"}, {"", "不含 <空> &amp; 值。"}, {"工作表", table},
			{"问题的理解", "时间：2026年5月；分组：单位"}, {"注意", note}, {"SQL", "SELECT *\nFROM cases"},
			{"可以这样问", "那6月呢"}, {"运行记录编号", "run-7"},
		},
	} {
		if got := must(file.GetRows(sheet)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", sheet, got, want)
		}
	}
	if got := must(file.GetCellValue(table, "D2", excelize.Options{RawCellValue: true})); !strings.HasPrefix(got, "66.666666666666") {
		t.Errorf("the share is stored as %s", got)
	}
	if kind := must(file.GetCellType(table, "C2")); kind != excelize.CellTypeUnset {
		t.Errorf("a count is stored as type %v", kind)
	}
	if panes := must(file.GetPanes(table)); !panes.Freeze || panes.YSplit != 1 {
		t.Errorf("the header is not frozen: %+v", panes)
	}
	if style := must(file.GetStyle(must(file.GetCellStyle(table, "A1")))); !style.Font.Bold {
		t.Error("the header is not bold")
	}
	if width := must(file.GetColWidth(table, "C")); width < 12 {
		t.Errorf("案件数（起） does not fit in %v", width)
	}
}

func TestTextStaysTextInAWorkbook(t *testing.T) {
	for _, text := range append([]string{" a\nb "}, awkward...) {
		file := workbook(t, holding(text), message.English)
		table := file.GetSheetName(0)
		for _, at := range [][2]string{{table, "A1"}, {table, "A2"}, {"About", "B1"}, {"About", "B4"}} {
			got, kind := must(file.GetCellValue(at[0], at[1])), must(file.GetCellType(at[0], at[1]))
			if got != text || kind != excelize.CellTypeInlineString || must(file.GetCellFormula(at[0], at[1])) != "" {
				t.Errorf("%q at %v: got %q of type %v", text, at, got, kind)
			}
		}
	}
}

func TestCellsAtExcelsLimits(t *testing.T) {
	for _, c := range []struct {
		cell any
		kind answer.FormatKind
		want string
	}{
		{int64(110101199001011234), answer.Plain, "110101199001011234"},
		{202605031234.0, answer.Plain, "202605031234"},
		{116.4074, answer.Plain, "116.4074"},
		{0.0004, answer.Number, "0.0004"},
		{math.Inf(1), answer.Number, "+Inf"},
		{"a\x00b\x1bc\xff", answer.Plain, "a\ufffdb\ufffdc\ufffd"},
		{strings.Repeat("路", 40000), answer.Plain, strings.Repeat("路", 32767) + "Cells cut at Excel's limit of 32,767 characters: 1. Export to .html for their full text."},
	} {
		table := answer.Table{Columns: []string{"a"}, Formats: []answer.Format{{Kind: c.kind}}, Rows: [][]any{{c.cell}}}
		rows := must(workbook(t, answer.Answer{Tables: []answer.Table{table}}, message.English).GetRows("Result"))
		if got := strings.Join(slices.Concat(rows[1:]...), ""); got != c.want {
			t.Errorf("got %.60q, want %.60q", got, c.want)
		}
	}
}

func TestSheetNames(t *testing.T) {
	var a answer.Answer
	long := strings.Repeat("𠮷", 20)
	for _, title := range []string{"'a/b:[c]'", "about", "Sheet1", "", "???", "History", long, long} {
		a.Tables = append(a.Tables, answer.Table{Title: title, Columns: []string{"a"}})
	}
	want := []string{"a b  c", "about 2", "Sheet1", "Result", "Result 2", "History 2", long[:15*4], long[:14*4] + " 2", "About"}
	if got := workbook(t, a, message.English).GetSheetList(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := workbook(t, answer.Answer{Text: "a"}, message.English).GetSheetList(); !slices.Equal(got, []string{"About"}) {
		t.Errorf("with no table: %q", got)
	}
}

func TestATableTooLongForASheetIsRefused(t *testing.T) {
	a := answer.Answer{Tables: []answer.Table{{Rows: make([][]any, excelize.TotalRows)}}}
	if err := report.Write(io.Discard, report.XLSX, a, message.Chinese); err == nil || message.Explain(err).ID != "report.too_many_rows" {
		t.Errorf("got %v", err)
	}
}
