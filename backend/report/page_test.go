package report_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report"
)

// seen returns each text of a page's body as "element:text". Markdown is first rendered by a viewer that trusts its tags.
func seen(t *testing.T, format report.Format, a answer.Answer) []string {
	t.Helper()
	file := written(t, format, a, message.Chinese)
	if format == report.Markdown {
		source := file.Bytes()
		file = new(bytes.Buffer)
		viewer := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
		if err := viewer.Convert(source, file); err != nil {
			t.Fatal(err)
		}
	}
	var texts []string
	for node := range must(html.Parse(file)).Descendants() {
		if slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "src" || a.Key == "href" }) {
			t.Errorf("%s: <%s> points outside the file", format, node.Data)
		}
		if text := strings.TrimSpace(node.Data); node.Type == html.TextNode && text != "" && node.Parent.Parent.Data != "head" {
			texts = append(texts, strings.Replace(node.Parent.Data, "code", "pre", 1)+":"+text)
		}
	}
	return texts
}

func TestPagesShowTheAnswer(t *testing.T) {
	want := []string{
		"h1:哪个支队案件最多？", "p:最多的是", "strong:通州_1", "p:队。", "p:不含 <空> &amp; 值。",
		"h2:各单位案件数", "p:问题的理解：时间：2026年5月；分组：单位",
		"th:单位", "th:年份", "th:案件数（起）", "th:占比（%）", "th:增减",
		"td:通州_1", "td:2026", "td:1,234", "td:66.67", "td:+5", "td:（空）", "td:2025", "td:7", "td:无数据", "td:-1,200",
		"p:结果不完整：共 1,500 行，只列出了前 2 行。", "pre:SELECT *\nFROM cases", "h2:可以这样问", "li:那6月呢", "p:运行记录编号：run-7",
	}
	for _, format := range []report.Format{report.Markdown, report.HTML} {
		if got := seen(t, format, ranking()); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", format, got)
		}
	}
}

func TestTextStaysTextInAPage(t *testing.T) {
	for _, format := range []report.Format{report.Markdown, report.HTML} {
		for _, text := range awkward {
			want := []string{"h1:" + text, "p:答：" + text, "h2:" + text, "th:" + text, "td:" + text, "pre:" + text, "h2:可以这样问", "li:" + text}
			if got := seen(t, format, holding(text)); !slices.Equal(got, want) {
				t.Errorf("%s: got %q", format, got)
			}
		}
	}
}

func TestAnAnswersOwnMarkupLoadsNothing(t *testing.T) {
	a := answer.Answer{Text: "![图](a.png)[链接](b.html)<img src=c.png>\n\n<script src=d.js>\n</script>\n\n3. 甲\n4. 乙\n\n- `丙\\*`"}
	want := []string{"h1:回答", "p:图链接<img src=c.png>", "p:<script src=d.js> </script>", "p:3. 甲", "p:4. 乙", `p:• 丙\*`}
	for _, format := range []report.Format{report.Markdown, report.HTML} {
		if got := strings.Join(seen(t, format, a), "|"); strings.ReplaceAll(got, "\n", " ") != strings.Join(want, "|") {
			t.Errorf("%s: got %q", format, got)
		}
	}
}
