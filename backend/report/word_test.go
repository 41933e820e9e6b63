package report_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report"
	"luzheng/backend/testbed"
)

// wordParts returns a Word file's parts, once each is seen to be well formed and each link to lead to one.
func wordParts(t *testing.T, file *bytes.Buffer) map[string]string {
	t.Helper()
	parts := map[string]string{}
	for _, f := range must(zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))).File {
		parts[f.Name] = string(must(io.ReadAll(must(f.Open()))))
	}
	for name, part := range parts {
		if ext := path.Ext(name); ext != ".xml" && ext != ".rels" {
			continue
		}
		var links struct {
			All []struct {
				Target string `xml:",attr"`
			} `xml:"Relationship"`
		}
		if err := xml.Unmarshal([]byte(part), &links); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, link := range links.All {
			if _, found := parts[path.Join(path.Dir(name), "..", link.Target)]; !found {
				t.Errorf("%s points at %s", name, link.Target)
			}
		}
	}
	return parts
}

// paragraphs returns each paragraph that has text as "style:text".
func paragraphs(t *testing.T, body string) (all []string) {
	t.Helper()
	var style, text string
	for decoder := xml.NewDecoder(strings.NewReader(body)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return all
		}
		testbed.Must(t, err)
		if start, ok := token.(xml.StartElement); ok {
			switch start.Name.Local {
			case "pStyle":
				style = start.Attr[0].Value
			case "br":
				text += "\n"
			case "t":
				var words string
				testbed.Must(t, decoder.DecodeElement(&words, &start))
				text += words
			}
		} else if end, ok := token.(xml.EndElement); ok && end.Name.Local == "p" && text != "" {
			all, text = append(all, style+":"+text), ""
		}
	}
}

func TestAnOfficialDocumentInWord(t *testing.T) {
	parts := wordParts(t, exported(t, report.DOCX, monthly()))
	body := parts["word/document.xml"]
	want := []string{
		"Title:2026年5月路政执法情况报告", "Subtitle:（草稿，待人工复核）", "Salutation:市交通委：",
		"Heading1:摘要", "BodyText:总量下降。2026年5月共5起，其中确认违法4起。", "Heading2:类型", "Caption:表1　审核情况",
		"TableHeading:状态", "TableHeading:案件数（起）", "TableHeading:占比（%）",
		"TableLabel:确认违法", "TableFigure:4", "TableFigure:79.5", "TableLabel:待审核", "TableFigure:1", "TableFigure:20.0",
		"Caption:图1　状态分布", "Caption:图2　现场", "Heading1:建议", "BodyText:宜加强巡查。〔模型润色〕", "Heading2:巡查",
		"Signature:十支队", "Date:2026年6月2日", "Signers:编制：____________　复核：____________",
		"Note:标有〔模型润色〕的段落由模型改写措辞，其中的数字由程序计算。", "Note:运行记录编号：run-7。查询语句见该记录，或 HTML、Excel 导出件。",
	}
	if got := paragraphs(t, body); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	contains(t, "body", body, `w:top="2098" w:right="1474" w:bottom="1984" w:left="1587"`, "<w:tblHeader/>", `"Caption"/><w:keepNext/>`, "<a:blip", "<c:chart", "!SELECT")
	contains(t, "styles", parts["word/styles.xml"], `<w:overflowPunct w:val="1"/>`)
	contains(t, "header", parts["word/header2.xml"], "草稿，待人工复核")
	contains(t, "properties", parts["docProps/core.xml"], "<dc:title>2026年5月路政执法情况报告<", "<dc:creator>十支队<")
	for _, used := range regexp.MustCompile(`Style w:val="(\w+)"`).FindAllStringSubmatch(body, -1) {
		contains(t, "styles", parts["word/styles.xml"], `w:styleId="`+used[1]+`"`)
	}
}

func TestTitlesBreakBetweenWords(t *testing.T) {
	for _, want := range []string{
		"2026年7月23日全路网交通运行日报",
		"2026年5月十支队通州执法队\n超限运输类路政执法情况报告",
		"2026年5月1日至2026年6月15日\n路政执法情况报告",
		"G4京港澳高速K105+060\n杜家坎收费站追尾事件处置指令",
		"Road enforcement report for\nthe tenth unit in May 2026",
	} {
		title := strings.ReplaceAll(strings.ReplaceAll(want, "for\n", "for "), "\n", "")
		if got := paragraphs(t, wordParts(t, exported(t, report.DOCX, answer.Document{Title: title}))["word/document.xml"])[0]; got != "Title:"+want {
			t.Errorf("got %q", got)
		}
	}
}

func TestTextStaysTextInWord(t *testing.T) {
	for _, text := range append([]string{`{ DATE \@ "d" }`, `</w:t><w:fldSimple w:instr="DATE"/>`, "a&#xA;b", "{{.}}", "a\x13b\x00\uffff"}, awkward...) {
		doc := monthly()
		doc.Issuer, doc.Sections[0].Blocks[0], doc.Sections[1].Heading = text, answer.Block{Text: text}, text
		table := &doc.Tables[0]
		table.Title, table.Columns[1], table.Rows[0][0], table.Formats[1].Unit = text, text, text, text
		shown := strings.NewReplacer("\x13", "\ufffd", "\x00", "\ufffd", "\uffff", "\ufffd").Replace(text)
		body := wordParts(t, exported(t, report.DOCX, doc))["word/document.xml"]
		contains(t, "Word", strings.Join(paragraphs(t, body), "\n")+"\n", "Heading2:"+shown+"\n", "Signature:"+shown+"\n", "Caption:表1　"+shown+"\n")
		contains(t, "Word", body, "!<w:fld")
		contains(t, "HTML", exported(t, report.HTML, doc).String(), "!<b>", "!<w:", `!<img src="a`, "!\x13")
	}
}

func TestAWideTableTurnsAnAnswerAndIsPartedInADocument(t *testing.T) {
	wide := answer.Table{Title: "明细", Rows: [][]any{nil}}
	for i := range 10 {
		wide.Columns, wide.Rows[0] = append(wide.Columns, fmt.Sprint("列", i)), append(wide.Rows[0], "十支队通州执法队")
	}
	body := wordParts(t, written(t, report.DOCX, answer.Answer{Tables: []answer.Table{wide}}, message.Chinese))["word/document.xml"]
	contains(t, "answer", body, "landscape", "!（续）", "!草稿", "!复核")
	doc := answer.Document{Sections: []answer.Section{{Blocks: []answer.Block{{Table: new(0)}}}}, Tables: []answer.Table{wide}}
	body = wordParts(t, exported(t, report.DOCX, doc))["word/document.xml"]
	contains(t, "document", strings.Join(paragraphs(t, body), " "), "表1 明细（续） TableHeading:列0 TableHeading:列7", "列9")
}

func TestAChartsWorkbookHoldsWhatItDraws(t *testing.T) {
	for _, c := range []struct {
		name  string
		table answer.Table
		want  string
	}{
		{"a missing day is a gap, not a zero", answer.Table{
			Columns: []string{"日期", "案件数"}, Rows: [][]any{{"2026-05-03", 2.0}, {"2026-05-01", 0.0}},
			Query: &query.Query{Groups: []query.Group{{Grain: "day"}}}, Chart: &answer.Chart{Kind: answer.Line, Label: new(0), Values: []int{1}},
		}, "[[ 案件数] [2026-05-01 0] [2026-05-02] [2026-05-03 2]]"},
		{"stacks come largest first", answer.Table{
			Columns: []string{"单位", "类型", "案件数"}, Rows: [][]any{{"甲", "占路", 2.0}, {"乙", "占路", 1.0}, {"乙", "=1+1", 3.0}},
			Query: &query.Query{}, Chart: &answer.Chart{Kind: answer.Bars, Label: new(0), Series: new(1), Values: []int{2}, Stacked: true},
		}, "[[ 占路 =1+1] [乙 1 3] [甲 2]]"},
		{"a forecast keeps time to scale", answer.Table{
			Columns: []string{"时刻", "实测", "预测"}, Rows: [][]any{{"08:00", 50.0, nil}, {"08:05", 40.0, 40.0}, {"08:15", nil, 30.0}},
			Chart: &answer.Chart{Kind: answer.Line, Label: new(0), Values: []int{1, 2}, Dashed: []int{2}},
		}, "[[ 实测 预测] [08:00 50] [08:05 40 40] [08:10] [08:15  30]]"},
		{"one row has a column for each figure", answer.Table{
			Title: "案件数", Columns: []string{"5月", "4月"}, Rows: [][]any{{3.0, -4.0}}, Chart: &answer.Chart{Kind: answer.Columns, Values: []int{1, 0}},
		}, "[[ 案件数] [4月 -4] [5月 3]]"},
	} {
		a := answer.Answer{Tables: []answer.Table{c.table}}
		book := must(excelize.OpenReader(strings.NewReader(wordParts(t, written(t, report.DOCX, a, message.Chinese))["word/embeddings/chart2.xlsx"])))
		if got := fmt.Sprint(must(book.GetRows("Sheet1"))); got != c.want {
			t.Errorf("%s: got %s", c.name, got)
		}
		contains(t, c.name, written(t, report.HTML, a, message.Chinese).String(), "<svg", "!NaN")
	}
}
