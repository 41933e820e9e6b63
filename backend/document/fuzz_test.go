package document_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"luzheng/backend/document"
	"luzheng/backend/message"
)

// FuzzSplit reads any text, alone or between two articles of a law. It is refused in words, or gives passages that
// are not empty and that quote it.
func FuzzSplit(f *testing.F) {
	for _, text := range []string{
		"第二条 乙。\n第二条之一 丙：\n（一）丁；\n第二十条规定的除外。", "目录\n第一章 总则……1\n第一章 总则\n第一节 许可\n第 108 条：丁。",
		"附件1：价目\n| 项目 | 元 |\n|---|---|\n| 护栏 | 200 |\n附件 2\n第一条 丙。", "1 总则\n1.0.1 乙。\n条文说明\nA.1 丙。",
		"## 巡查\n- **甲** [乙](a) <b>丙</b>\n```\n第九条\n```", "（2020年1月2日通过）\n本条例自二〇二〇年三月一日起施行。", "一、责任\n（一）甲\n1. 乙\f\r第〇条",
	} {
		f.Add(text, true)
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, law bool) {
		if !utf8.ValidString(text) {
			return
		}
		if law {
			text = "示例条例\n第一条 甲。\n\n" + text + "\n\n第九百条 乙。\n"
		}
		for _, name := range []string{"a.md", "a.txt"} {
			doc, err := document.Read(t.Context(), name, []byte(text), options)
			if err != nil {
				if message.Explain(err).ID == "common.unexpected" {
					t.Error(err)
				}
				continue
			}
			for _, p := range doc.Passages {
				if strings.TrimSpace(p.Text) == "" || !utf8.ValidString(doc.Title+p.Locator+p.Chapter+p.Text) {
					t.Errorf("%s has the passage %+q", name, p)
				}
			}
			if law {
				checkWordForWord(t, text, doc)
			}
		}
	})
}

// checkWordForWord wants the passages' Chinese characters to stand in the file, in the same order.
func checkWordForWord(t *testing.T, file string, doc *document.Document) {
	if strings.Contains(file, "&#") {
		return // an entity stands for any character
	}
	for _, p := range doc.Passages {
		for _, r := range p.Text {
			if r < '一' || r > '龥' {
				continue
			}
			var found bool
			if _, file, found = strings.Cut(file, string(r)); !found {
				t.Fatalf("%c of %+v is not in the file at that place", r, p)
			}
		}
	}
}
