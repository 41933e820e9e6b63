package sheet

import (
	"archive/zip"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// book is a workbook in the making, written by a library that shares no code with the reader.
type book struct {
	*excelize.File
	t testing.TB
}

func newBook(t testing.TB) book { return book{excelize.NewFile(), t} }

// fill writes comma-separated lines into a sheet, and merges the blocks.
func (b book) fill(sheet, lines string, merged ...string) book {
	_, err := b.NewSheet(sheet)
	must(b.t, err)
	for row, line := range strings.Split(lines, "\n") {
		cells := strings.Split(line, ",")
		must(b.t, b.SetSheetRow(sheet, cellName(0, row+1), &cells))
	}
	for _, block := range merged {
		from, to, _ := strings.Cut(block, ":")
		must(b.t, b.MergeCell(sheet, from, to))
	}
	return b
}

func (b book) saved(options ...excelize.Options) string {
	path := filepath.Join(b.t.TempDir(), "book.xlsx")
	must(b.t, b.SaveAs(path, options...))
	content, err := os.ReadFile(path)
	must(b.t, err)
	return string(content)
}

func zipped(t *testing.T, parts map[string]string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		part, err := archive.Create(name)
		must(t, err)
		fmt.Fprint(part, content)
	}
	must(t, archive.Close())
	return out.String()
}

func withSheetXML(t *testing.T, rows string) string {
	link := `<Relationships><Relationship Id="a" Type="t/%s" Target="%s"/></Relationships>`
	return zipped(t, map[string]string{
		"_rels/.rels":            fmt.Sprintf(link, "officeDocument", "/xl/book.xml"),
		"xl/_rels/book.xml.rels": fmt.Sprintf(link, "worksheet", "One.xml"),
		"xl/book.xml":            `<workbook xmlns:r="r"><sheets><sheet name="one" r:id="a"/></sheets></workbook>`,
		"xl/one.xml": `<?xml version="1.0"?><worksheet><sheetData><row><c t="str"><v>a</v></c><c t="str"><v>b</v></c></row>` +
			rows + `</sheetData></worksheet>`,
	})
}

func TestWorkbooks(t *testing.T) {
	several := newBook(t).fill("五月", ledger).fill("六月", ledger).fill("旧", ledger).fill("填表说明", "字段,含义\n编号,案件的编号")
	must(t, several.SetSheetVisible("旧", false))
	formula := newBook(t).fill("Sheet1", ledger)
	must(t, formula.SetCellFormula("Sheet1", "D4", "D2*2"))
	whole := newBook(t).fill("Sheet1", ledger).saved()
	var bomb strings.Builder
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sheet.xml", UncompressedSize64: MaxExpandedBytes + 1})
	must(t, cmp.Or(err, archive.Close()))

	run(t, []scenario{
		{"merged title and footer", newBook(t).fill("Sheet1", "台账\n"+ledger+"合计,,,2500\n请于月底前报送", "A1:D1", "A5:C5", "A6:D6").saved(),
			ledgerRead + "\ntotal\nfooter"},
		{"merged body", newBook(t).fill("Sheet1", head+"A1,2026-05-03,通州,5\nA2,,,6\n小计,,,11\nA3,不详,,7", "B2:B3", "C2:C4", "B5:C5").saved(),
			headRead + "A1|2026-05-03|通州|5\nA2|2026-05-03|通州|6 copied[1 2]\ntotal\nA3|不详|不详|7 copied[2]"},
		{"three header rows", newBook(t).fill("Sheet1", "队,伤亡,,,\n,死亡,,受伤,\n,男,女,男,女\n一队,0,1,2,3", "A1:A3", "B1:E1", "B2:C2", "D2:E2").saved(),
			"队|伤亡死亡男|伤亡死亡女|伤亡受伤男|伤亡受伤女\n一队|0|1|2|3"},
		{"tall header", newBook(t).fill("Sheet1", "姓名,单位\n\n张三,一队", "A1:A2", "B1:B2").saved(), "姓名|单位\n张三|一队"},
		{"several sheets", several.saved(), ledgerRead + "\n" + ledgerRead + `
sheet.empty_left_out: Sheet “Sheet1” is empty and was left out.
sheet.hidden_left_out: Sheet “旧” is hidden and was left out. Unhide it to import it.
sheet.notes_left_out: Sheet “填表说明” looks like notes rather than data and was left out.`},
		{"no table", newBook(t).fill("Sheet1", body).saved(), "sheet.no_table: ledger.dat holds no table to import. Sheet “Sheet1” has no header"},
		{"formula with no result", formula.saved(), "sheet.uncalculated: ledger.dat, sheet “Sheet1”: cell D4 "},
		{"formulas with results", withSheetXML(t, `<row><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c></row>`+
			`<row><c t="e"><f>1/0</f><v>#DIV/0!</v></c><c t="b"><v>1</v></c></row>`), "a|b\n2|\n#DIV/0!|TRUE"},
		{"other writers' XML", withSheetXML(t, "<x:row r='3'>\n <x:c\n r='B3' t = 'inlineStr'><x:is><x:r><x:t>a &amp; </x:t></x:r><!-- <t>no</t> -->"+
			"<x:r><x:t><![CDATA[<b>]]>_x000D_&#36335;</x:t></x:r><x:rPh><x:t>lu</x:t></x:rPh></x:is></x:c></x:row>"), "a|b\n|a & <b>\n路"},
		{"unknown shared text", withSheetXML(t, `<row><c t="s"><v>9</v></c></row>`), "sheet.damaged"},
		{"far column", withSheetXML(t, `<row><c r="XFD2"><v>9</v></c></row>`), "sheet.too_many_columns"},
		{"cut short", whole[:len(whole)/2], "sheet.damaged"},
		{"password", newBook(t).fill("Sheet1", ledger).saved(excelize.Options{Password: "secret"}), "sheet.encrypted"},
		{"archive", zipped(t, map[string]string{"a.csv": ledger}), "sheet.archive"},
		{"expands too far", bomb.String(), "sheet.too_large_expanded"},
	})
}

func TestFormattedNumbers(t *testing.T) {
	for _, c := range []struct {
		value  float64
		format string
		in1904 bool
		want   string
	}{
		{46145.336805555555, "yyyy/m/d h:mm", false, "2026-05-03 08:05:00"},
		{46145.336805555555, "yyyy/m/d", false, "2026-05-03 08:05:00"},
		{46145, `yyyy"年"m"月"d"日";@`, false, "2026-05-03"},
		{46144.9999999, "yyyy/m/d h:mm", false, "2026-05-03 00:00:00"},
		{44683, "[$-804]d-mmm-yy", true, "2026-05-03"},
		{0.336805555555, "h:mm AM/PM", false, "08:05:00"},
		{1.25, "[h]:mm", false, "30:00:00"},
		{2357, "h:mm", false, "2357"},
		{20260503, "yyyy-mm-dd", false, "20260503"},
		{0.07, "0.0%", false, "7%"},
		{1234.567, `[Red]"¥"#,##0.00_);\(0\)`, false, "1234.567"},
		{5, `0" days"`, false, "5"},
		{1.2, `0.00"万元"`, false, "1.2万元"},
		{12000, `0!.0,"万"`, false, "12000"},
		{0.30000000000000004, "General", false, "0.3"},
		{19900000001, "0.00E+00", false, "19900000001"},
		{110101199003071000, "0", false, "1.10101199003071E+17"},
	} {
		b := newBook(t).fill("Sheet1", "name,value\nx")
		style, err := b.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		must(t, cmp.Or(err, b.SetCellValue("Sheet1", "B2", c.value), b.SetCellStyle("Sheet1", "B2", "B2", style),
			b.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &c.in1904})))
		if got := show(t, save(t, b.saved())); got != "name|value\nx|"+c.want {
			t.Errorf("%v as %s: got %q, want %q", c.value, c.format, got, c.want)
		}
	}
}

func TestRealLedgers(t *testing.T) {
	for name, want := range map[string]struct {
		rows  int
		start string
	}{
		"112年1-10月交通事故簡訊通報資料.xlsx":  {26739 + 1, "年|月|日|時|分|國道名稱|方向|里程|事件發生|交控中心接獲通報|"}, // and a note
		"montgomery_violations.csv": {4991, "Date Of Stop|Time Of Stop|"},
	} {
		path := filepath.Join("../../../shared/data/ledgers", name)
		if _, err := os.Stat(path); err != nil {
			t.Skip("the public ledgers are not beside the repository")
		}
		file, err := Open(t.Context(), path)
		must(t, err)
		rows := len(file.Notes)
		for row, err := range file.Tables[0].Rows(t.Context()) {
			if err == nil && row.Skip == "" && row.Extra == nil {
				rows++
			}
		}
		must(t, file.Close())
		if got := show(t, path); rows != want.rows || len(file.Tables) != 1 || !strings.HasPrefix(got, want.start) {
			t.Errorf("%s: %d rows, %.200s", name, rows, got)
		}
	}
}

func BenchmarkWorkbook(b *testing.B) {
	const rows = 200_000
	workbook := newBook(b)
	stream, err := workbook.NewStreamWriter("Sheet1")
	must(b, err)
	for i, line := 0, benchmarkHead; i <= rows; i, line = i+1, fmt.Sprintf(benchmarkRow, i) {
		var cells []any
		for cell := range strings.SplitSeq(line, ",") {
			cells = append(cells, cell)
		}
		must(b, stream.SetRow(cellName(0, i+1), cells))
	}
	must(b, stream.Flush())
	readAll(b, save(b, workbook.saved()), rows)
}
