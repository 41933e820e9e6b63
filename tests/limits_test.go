//go:build linux

package tests

import (
	"os"
	"strings"
	"testing"
)

// The caps on the program while it refuses. Processor time does not depend on what else the machine is doing.
const (
	memoryCap = 512 << 20
	cpuCap    = 5 // seconds
)

func TestInputPastALimitIsRefusedQuickly(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.env = []string{"GOMAXPROCS=2"} // the cap also counts each thread's stack
	o.run("kb", "list")
	const header = "案件编号,罚款金额\n"
	table := func(name, content string) []string { return []string{"import", o.write(name, content)} }
	document := func(name, content string) []string { return []string{"kb", "add", o.write(name, content)} }
	photo := func(name, content string) []string { return []string{"photo", "add", o.write(name, content)} }
	// sized lengthens a command's file with a hole, which takes no room.
	sized := func(command []string, size int64) []string {
		check(t, os.Truncate(command[len(command)-1], size))
		return command
	}
	for name, c := range map[string]struct {
		command []string
		says    string
	}{
		"rows":                {table("rows.csv", header+strings.Repeat("1,2\n", 20_000_001)), "20,000,000"},
		"columns":             {table("columns.csv", strings.Repeat(strings.Repeat("甲,", 2001)+"乙\n", 3)), "2,000"},
		"cell":                {table("cell.csv", header+"A1,"+strings.Repeat("长", 32_768)), "32,767"},
		"line":                {table("line.csv", header+"A1,5\n"+strings.Repeat("x", 5<<20)), "4 MB"},
		"table file":          {sized(table("huge.csv", header), 4<<30+1), "4 GB"},
		"workbook expansion":  {table("sheet.xlsx", workbook(part{sheetPart, sheetStart, " ", 2049, sheetEnd})), "2 GB"},
		"workbook texts":      {table("texts.xlsx", workbook(part{sheetPart, sheetStart, "", 0, sheetEnd}, part{"xl/sharedStrings.xml", "<sst>", " ", 257, "</sst>"})), "256 MB"},
		"workbook cell":       {table("cell.xlsx", workbook(part{sheetPart, sheetStart + `<row><c t="inlineStr"><is><t>`, "x", 1024, "</t></is></c></row>" + sheetEnd})), "32,767"},
		"workbook text":       {table("text.xlsx", workbook(part{sheetPart, sheetStart + `<row><c t="s"><v>0</v></c></row>`, "", 0, sheetEnd}, part{"xl/sharedStrings.xml", "<sst><si><t>", "x", 250, "</t></si></sst>"})), "32,767"},
		"workbook runs":       {table("runs.xlsx", workbook(part{sheetPart, sheetStart + `<row><c t="inlineStr"><is>`, "<r><t>x</t></r> ", 16, "</is></c></row>" + sheetEnd})), "32,767"},
		"workbook columns":    {table("wide.xlsx", workbook(part{sheetPart, sheetStart + `<row><c r="XFD3"><v>1</v></c></row>`, "", 0, sheetEnd})), "2,000"},
		"Word expansion":      {document("word.docx", archive(part{"word/document.xml", "<document><body>", " ", 1024, "</body></document>"})), "100 MB"},
		"text file":           {sized(document("long.txt", strings.Repeat("条文。\n", 1000)), 20<<20+1), "20 MB"},
		"large text file":     {sized(document("longer.txt", strings.Repeat("条文。\n", 1000)), 199<<20), "20 MB"},
		"document file":       {sized(document("huge.pdf", "%PDF-1.4\n"), 1<<30), "200 MB"},
		"pages":               {document("pages.pdf", blankPDF(2001)), "2,000"},
		"pixels":              {photo("pixels.png", claiming(20_000, 20_000)), "20,000"},
		"side":                {photo("side.png", claiming(30_001, 10)), "30,001"},
		"photo file":          {sized(photo("huge.png", picture(0)), 1<<30), "50 MB"},
		"question":            {[]string{"ask", strings.Repeat("各支队案件数", 84)}, "500"},
		"duty note":           {[]string{"incident", strings.Repeat("两车追尾，2人受伤。", 1001)}, "10,000"},
		"file of an incident": {sized([]string{"incident", "--file", o.write("report.txt", "两车追尾")}, 1<<30), "MB"},
		"statement":           {[]string{"sql", "SELECT 1" + strings.Repeat("+1", 50_000)}, "100,000"},
	} {
		t.Run(name, func(t *testing.T) {
			capped := o.limited("-d", memoryCap>>10).limited("-t", cpuCap)
			if name == "pages" { // the first PDF has PDFium compiled
				capped = o.limited("-d", memoryCap>>10).limited("-t", 6*cpuCap)
			}
			capped.T = t
			p := capped.command(c.command...)
			check(t, p.Start())
			said := p.finish()
			if said.ok() || !strings.Contains(said.text(""), c.says) {
				t.Errorf("want a refusal that says %s, got %v", c.says, said)
			}
			t.Logf("%v of CPU: %.200s", p.ProcessState.UserTime()+p.ProcessState.SystemTime(), said)
		})
	}
	o.inspect(func(s *server) {
		s.try("ask", object{"query": strings.Repeat("问", 1<<20)}).refused(t, "1 MB")
		s.call("datasets", nil).want(t, "", "[]")
	})
	if o.tidy(); o.matching("originals/*/*") != nil {
		t.Errorf("refused files were kept: %q", o.matching("originals/*/*"))
	}
}
