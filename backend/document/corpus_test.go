package document_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"luzheng/backend/document"
)

const publicData = "../../../shared/data"

func public(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(publicData, path))
	if err != nil {
		t.Skipf("the public data is absent: %v", err)
	}
	return string(content)
}

func TestPublicDocuments(t *testing.T) {
	const crime, damages = "最高人民法院关于审理交通肇事刑事案件具体应用法律若干问题的解释", "最高人民法院关于审理道路交通事故损害赔偿案件适用法律若干问题的解释"
	for _, c := range []struct {
		path, facts string
		articles    int
	}{
		{"documents/中华人民共和国公路法.pdf", "中华人民共和国公路法 standard 2016-11-07", 87},
		{"documents/公路安全保护条例.pdf", "公路安全保护条例 standard 2011-07-01", 77},
		{"documents/广东省公路条例.pdf", "广东省公路条例 standard 2014-11-26 广东省", 62},
		{"documents/广东省路政许可实施办法.pdf", "广东省路政许可实施办法（试行） standard 2009-03-01 广东省", 76},
		{"documents/超限运输车辆行驶公路管理规定.pdf", "超限运输车辆行驶公路管理规定 standard 2016-09-21", 55},
		{"documents/路政管理规定.pdf", "路政管理规定 standard 2016-12-10", 68},
		{"documents/中华人民共和国治安管理处罚法_20250627.docx", "中华人民共和国治安管理处罚法 standard 2026-01-01", 144},
		{"documents/中华人民共和国行政复议法_20230901.docx", "中华人民共和国行政复议法 standard 2024-01-01", 90},
		{"documents/" + crime + "_20001115.docx", crime + " standard 2000-11-21", 9},
		{"documents/" + damages + "_20201229.docx", damages + " standard 2020-12-29", 26},
		{"laws/公路法(2017-11-04).md", "中华人民共和国公路法 standard 2017-11-04", 87},
		{"laws/道路运输条例(2023-07-20).md", "中华人民共和国道路运输条例 standard 2023-07-20", 82},
		{"laws-superseded/道路运输条例(2022-03-29).md", "中华人民共和国道路运输条例 standard 2022-03-29", 83},
		{"laws-superseded/道路运输条例(2019-03-02).md", "中华人民共和国道路运输条例 standard 2019-03-02", 83},
		{"laws/突发事件应对法(2024-06-28).md", "中华人民共和国突发事件应对法 standard 2024-11-01", 106},
		{"laws-superseded/突发事件应对法(2007-08-30).md", "中华人民共和国突发事件应对法 standard 2007-11-01", 70},
	} {
		t.Run(c.path, func(t *testing.T) {
			doc, articles := read(t, c.path, public(t, c.path)), map[string]bool{}
			for _, p := range doc.Passages {
				if p.Locator != doc.Title {
					articles[p.Locator] = true
				}
				// A page number, a heading or a broken line would leave a paragraph that ends otherwise.
				for line := range strings.SplitSeq(p.Text, "\n") {
					if strings.TrimRight(line, "。；：;:") == line {
						t.Errorf("%s: %s", p.Locator, line)
					}
				}
			}
			if got := facts(doc); got != c.facts || len(articles) != c.articles || doc.Scanned != nil {
				t.Errorf("%s, %d articles, scanned %v", got, len(articles), doc.Scanned)
			}
		})
	}
	t.Run("the scan", func(t *testing.T) {
		_, err := document.Read(t.Context(), "a.pdf", []byte(public(t, "documents/增补公路路产赔偿项目标准.pdf")), options)
		wantError(t, err, "document.scan")
	})
}

func TestPublicLawsAreQuotedWordForWord(t *testing.T) {
	files, err := os.ReadDir(filepath.Join(publicData, "laws"))
	if err != nil {
		t.Skipf("the public data is absent: %v", err)
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, file := range files {
		text := public(t, "laws/"+file.Name())
		doc, source := read(t, file.Name(), text), squeeze(text)
		if !strings.HasPrefix(text, "# "+doc.Title+"\n") {
			t.Errorf("%s: title %s", file.Name(), doc.Title)
		}
		for _, p := range doc.Passages {
			if !strings.Contains(source, squeeze(p.Text)) {
				t.Errorf("%s %s is not in the file", file.Name(), p.Locator)
			}
		}
	}
}
