package report_test

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report"
)

var formats = []report.Format{report.XLSX, report.Markdown, report.HTML}

// everyFormat adds Word, whose text wordParts reads.
var everyFormat = append([]report.Format{report.DOCX}, formats...)

func ranking() answer.Answer {
	return answer.Answer{
		Question: "哪个支队案件最多？",
		Text:     "最多的是 **通州\\_1** 队。\n\n不含 \\<空\\> \\&amp; 值。",
		TraceID:  "run-7",
		Choices:  []string{"那6月呢"},
		Tables: []answer.Table{{
			Title:   "各单位案件数",
			Columns: []string{"单位", "年份", "案件数", "占比", "增减"},
			Formats: []answer.Format{
				{Kind: answer.Label}, {Kind: answer.Plain}, {Kind: answer.Number, Unit: "起"},
				{Kind: answer.Percent}, {Kind: answer.Number, Signed: true},
			},
			Rows:      [][]any{{"通州_1", 2026.0, 1234.0, 200.0 / 3, 5.0}, {nil, int64(2025), 7.0, nil, -1200.0}},
			Reading:   []answer.Chip{{Label: "时间", Value: "2026年5月"}, {Label: "分组", Value: "单位"}},
			SQL:       "SELECT *\nFROM cases",
			Truncated: true,
			Total:     1500,
		}},
	}
}

// awkward are texts that some reader would take for a formula, a number or markup.
var awkward = []string{
	"=1+1", "+86 10", "-5", "@SUM(A1)", "110101199001011234", "007", "1e5", "_x0041_", "a | b", `a\|b\`, "*a* _b_ `c` ~~d~~", "# a #", "1. a",
	"<b>a</b> &amp;", `<img src="a.png">`, "![a](a.png)", "[a]: b", "```", "</pre></title>", "---",
}

// holding returns an answer that has the text wherever a user's text can be.
func holding(text string) answer.Answer {
	return answer.Answer{
		Question: text, Text: message.New("common.text", "答："+text).Markdown(message.Chinese), Choices: []string{text},
		Tables: []answer.Table{{Title: text, Columns: []string{text}, Rows: [][]any{{text}}, SQL: text}},
	}
}

func written(t *testing.T, format report.Format, a answer.Answer, lang message.Lang) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := report.Write(&file, format, a, lang); err != nil {
		t.Fatal(err)
	}
	return &file
}

func TestFormatOf(t *testing.T) {
	for _, c := range []struct {
		path    string
		want    report.Format
		failure string
	}{
		{"五月/结果.XLSX", report.XLSX, ""}, {"a.md", report.Markdown, ""}, {"a.b.htm", report.HTML, ""},
		{"a.docx", report.DOCX, ""}, {"a.doc", "", "report.format"}, {"a.xls", "", "report.format"}, {"xlsx", "", "report.format"},
	} {
		got, err := report.FormatOf(c.path)
		if got != c.want || (err == nil) != (c.failure == "") || err != nil && message.Explain(err).ID != c.failure {
			t.Errorf("%s: got %q, %v", c.path, got, err)
		}
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	for _, format := range everyFormat {
		if err := report.Write(closed, format, ranking(), message.Chinese); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func BenchmarkWriteMillionRows(b *testing.B) {
	a := ranking()
	a.Tables[0].Rows = make([][]any, 1_000_000)
	for i := range a.Tables[0].Rows {
		a.Tables[0].Rows[i] = []any{"十支队通州执法队" + strconv.Itoa(i), 2026.0, float64(i), float64(i) / 7, nil}
	}
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := report.Write(io.Discard, format, a, message.Chinese); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
