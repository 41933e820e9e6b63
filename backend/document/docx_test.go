package document_test

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"
)

// archive takes names and contents in turn.
func archive(files ...string) string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		file, _ := w.Create(files[i]) // writing to memory cannot fail
		_, _ = io.WriteString(file, files[i+1])
	}
	_ = w.Close()
	return out.String()
}

func docx(body ...string) string {
	part := func(root, content string) string {
		return fmt.Sprintf(`<%s xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main">%s</%[1]s>`, root, content)
	}
	return archive(
		"word/document.xml", part("document", "<body>"+strings.Join(body, "")+"</body>"),
		"word/header1.xml", part("hdr", para("", "页眉")),
		"word/styles.xml", part("styles", `
			<style styleId="h1"><pPr><outlineLvl val="0"/></pPr></style>
			<style styleId="mine"><basedOn val="h1"/></style>
			<style styleId="loop"><basedOn val="loop"/></style>
			<style styleId="contents"><name val="toc 1"/></style>
			<style styleId="chapter"><pPr><numPr><numId val="1"/></numPr></pPr></style>`),
		"word/numbering.xml", part("numbering", `
			<abstractNum abstractNumId="0">
				<lvl ilvl="0"><start val="1"/><numFmt val="chineseCountingThousand"/><lvlText val="第%1章"/></lvl>
				<lvl ilvl="1"><start val="9"/><numFmt val="chineseCounting"/><lvlRestart val="0"/><lvlText val="第%2条"/></lvl>
				<lvl ilvl="2"><start val="1"/><numFmt val="japaneseCounting"/><lvlText val="（%3）"/></lvl>
			</abstractNum>
			<abstractNum abstractNumId="1"><lvl ilvl="0"><start val="1"/><numFmt val="decimal"/><lvlText val="%1."/></lvl></abstractNum>
			<num numId="1"><abstractNumId val="0"/></num>
			<num numId="2"><abstractNumId val="1"/></num>
			<num numId="3"><abstractNumId val="1"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>`))
}

func run(text string) string { return "<r><t>" + text + "</t></r>" }

func para(properties, text string) string {
	return "<p><pPr>" + properties + "</pPr>" + run(text) + "</p>"
}

func style(id string) string { return `<pStyle val="` + id + `"/>` }

func list(id, level int) string {
	return fmt.Sprintf(`<numPr><ilvl val="%d"/><numId val="%d"/></numPr>`, level, id)
}

func cell(properties, text string) string {
	return "<tc><tcPr>" + properties + "</tcPr>" + para("", text) + "</tc>"
}

func TestDOCX(t *testing.T) {
	title := para("", "示例条例")
	for _, c := range []struct {
		name       string
		body, want []string
	}{
		{"automatic numbers", []string{
			title, para(style("contents"), "第一章 总则 1"), para(style("chapter"), "总则"), para(list(1, 1), "甲："), para(list(1, 2), "乙；"), para(list(1, 2), "丙。"),
			para(style("chapter"), "罚则"), para(list(1, 1), "丁："), para(list(1, 2), "戊。"),
			para(list(1, 1), "己："), para(list(2, 0), "子；"), para(list(2, 0), "丑；"), para(list(3, 0), "寅。"),
		}, []string{"第一章 总则 > 第九条: 甲：¶（一）乙；¶（二）丙。", "第二章 罚则 > 第十条: 丁：¶（一）戊。", "第二章 罚则 > 第十一条: 己：¶1. 子；¶2. 丑；¶1. 寅。"}},
		{"tracked changes", []string{
			title, "<p><pPr>" + list(1, 1) + "</pPr>" + run("罚款") + "<del><r><delText>五百</delText></r></del><ins>" + run("一千") + "</ins><moveFrom>" + run("移走") + "</moveFrom>" + run("元。") + "</p>",
			"<p><pPr>" + list(1, 1) + "<rPr><del/></rPr></pPr><del><r><delText>删去的一条。</delText></r></del></p>",
			"<p><pPr>" + list(1, 1) + "</pPr><r><rPr><vanish/></rPr><t>隐藏</t></r><r><instrText>PAGE</instrText></r>" + run("10") + `<r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></p>`,
		}, []string{"第九条: 罚款一千元。", "第十条: 10³"}},
		{"tables", []string{
			title, para("", "第一条 见表。"), "<tbl><tr>" + cell(`<vMerge val="restart"/>`, "护栏") + cell("", "200") + "</tr><tr>" + cell("<vMerge/>", "") + cell("", "300") + "</tr>",
			"<tr><trPr><del/></trPr>" + cell("", "删") + cell("", "1") + "</tr><tr>" + cell("", "第二条") + cell("", "400") + "</tr></tbl>",
		}, []string{"第一条: 见表。¶护栏 | 200¶护栏 | 300¶第二条 | 400"}},
		{"a page pasted from the web", []string{"<tbl><tr><tc><p><r><t>示例条例</t><br/><t>第一条 甲。</t><br/><t>第二条</t><tab/><t>乙。</t></r></p></tc></tr></tbl>"},
			[]string{"第一条: 甲。", "第二条: 乙。"}},
		{"heading styles", []string{para("", "巡查手册"), para(style("h1"), "准备"), para(style("loop"), "甲。"), "<sdt><sdtContent>" + para(style("mine"), "上路") + "</sdtContent></sdt>", para(style("h1"), "乙。")},
			[]string{"准备: 甲。", "上路: 乙。"}},
	} {
		t.Run(c.name, func(t *testing.T) { wantPassages(t, read(t, "a.docx", docx(c.body...)), c.want...) })
	}
}
