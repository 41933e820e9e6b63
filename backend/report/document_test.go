package report_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report"
	"luzheng/backend/testbed"
)

func monthly() answer.Document {
	counts := []answer.Format{{Kind: answer.Label}, {Kind: answer.Number, Unit: "起"}, {Kind: answer.Percent}}
	return answer.Document{
		Kind: answer.EnforcementReport, Title: "2026年5月路政执法情况报告", Recipient: "市交通委", Issuer: "十支队", Date: language.Date(2026, 6, 2), TraceID: "run-7",
		Sections: []answer.Section{
			{Heading: "摘要", Blocks: []answer.Block{{
				Lead: "总量下降。", Text: "2026年5月共5起，其中确认违法4起。",
				Figures: []answer.Figure{{Text: "5", Label: "总数", Row: -1, Column: -1}, {Text: "4", Label: "确认数", Column: 1}},
			}}},
			{Heading: "类型", Depth: 1, Blocks: []answer.Block{{Table: new(0)}, {Chart: new(0), Text: "状态分布"}, {Photo: "P001", Text: "现场"}}},
			{Heading: "建议", Blocks: []answer.Block{{Text: "宜加强巡查。", ByModel: true, Original: "建议巡查。"}}},
			{Heading: "巡查", Depth: 2},
		},
		Tables: []answer.Table{{
			Title: "审核情况", Columns: []string{"状态", "案件数", "占比"}, Formats: counts, SQL: "SELECT status FROM cases",
			Rows: [][]any{{"确认违法", 4.0, 79.5}, {"待审核", 1.0, 20.0}}, Chart: &answer.Chart{Kind: answer.Bars, Label: new(0), Values: []int{1}},
		}},
	}
}

func picture(string) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 30)))
	return file.Bytes(), err
}

func exported(t *testing.T, format report.Format, doc answer.Document) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	testbed.Must(t, report.WriteDocument(&file, format, doc, picture))
	return &file
}

func contains(t *testing.T, what, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if unwanted, not := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == not {
			t.Errorf("%s, checking %q:\n%s", what, want, text)
		}
	}
}

func TestADocumentOnATerminal(t *testing.T) {
	const want = `2026年5月路政执法情况报告

草稿，待人工复核

市交通委：

一、摘要

总量下降。2026年5月共5起，其中确认违法4起。

（一）类型

表1　审核情况
状态      案件数（起）  占比（%）
--------  ------------  ---------
确认违法             4       79.5
待审核               1       20.0

图2　现场（照片见 Word 或 HTML 文件）

二、建议

宜加强巡查。〔模型润色〕

（一）巡查

标有〔模型润色〕的段落由模型改写措辞，其中的数字由程序计算。

技能的说明没有用上。
`
	a := answer.Answer{Text: "2026年5月共5起，其中确认违法4起。\n\n技能的说明没有用上。", Report: new(monthly()), Tables: monthly().Tables}
	if got := report.Plain(a, message.Chinese); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestEachFigureLeadsToItsQuery(t *testing.T) {
	const cited = "总数 5（由多个单元格算得）；确认数 4（B2）"
	contains(t, "HTML", exported(t, report.HTML, monthly()).String(),
		`2026年5月共<a href="#table-1" title="总数">5</a>起`, `<h3 id="table-1">审核情况`, cited, "<pre>SELECT status FROM cases",
		"<svg", `<img src="data:image/png;base64,`, "default-src 'none'", "程序原文：建议巡查。", "!://", "!<script", "!ZgotmplZ")
	contains(t, "Markdown", exported(t, report.Markdown, monthly()).String(), "## 一、摘要", "**总量下降**。2026", "### （一）类型", cited, "SELECT status")
	book := must(excelize.OpenReader(exported(t, report.XLSX, monthly())))
	contains(t, "workbook", fmt.Sprint(must(book.GetRows("说明"))), "草稿，待人工复核", "一、摘要 总量下降。", cited, "SELECT status", "run-7")
	if got := must(book.GetCellValue("审核情况", "B2")); got != "4" {
		t.Errorf("the cited cell holds %s", got)
	}
}

func TestASignatureEndsTheDraft(t *testing.T) {
	doc := monthly()
	doc.Signature = &answer.Signature{By: "李敏", Day: language.Date(2026, 6, 3)}
	contains(t, "Word", fmt.Sprint(wordParts(t, exported(t, report.DOCX, doc))), "复核：李敏（2026年6月3日）", "!草稿")
	contains(t, "HTML", exported(t, report.HTML, doc).String(), "复核：李敏（2026年6月3日）", "!草稿")
}

func TestHeadingsCountPastTen(t *testing.T) {
	var doc answer.Document
	for range 21 {
		doc.Sections = append(doc.Sections, answer.Section{Heading: "节"})
	}
	contains(t, "Markdown", exported(t, report.Markdown, doc).String(), "# 十、节", "# 十一、节", "# 二十、节", "# 二十一、节")
}

func TestAPhotoThatCannotBeHadStopsTheExport(t *testing.T) {
	gone := errors.New("gone")
	if err := report.WriteDocument(io.Discard, report.DOCX, monthly(), func(string) ([]byte, error) { return nil, gone }); !errors.Is(err, gone) {
		t.Errorf("a missing photo: %v", err)
	}
	err := report.WriteDocument(io.Discard, report.HTML, monthly(), func(string) ([]byte, error) { return []byte("text"), nil })
	if err == nil || message.Explain(err).ID != "report.bad_photo" {
		t.Errorf("a broken photo: %v", err)
	}
}

func TestABlockThatPointsNowhereIsLeftOut(t *testing.T) {
	doc := monthly()
	doc.Tables[0].Chart.Values = []int{9}
	doc.Sections[0].Blocks = []answer.Block{{Table: new(7)}, {Chart: new(-1)}, {Text: "共5起", Figures: []answer.Figure{{Text: "5", Table: 3}, {}}}}
	for _, format := range everyFormat {
		exported(t, format, doc)
	}
}

func BenchmarkWriteDocument(b *testing.B) {
	doc := monthly()
	for range 3 { // eight charts, tables and photos
		doc.Sections = append(doc.Sections, doc.Sections...)
	}
	for _, format := range everyFormat {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := report.WriteDocument(io.Discard, format, doc, picture); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
