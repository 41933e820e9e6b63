package document_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"luzheng/backend/document"
	"luzheng/backend/message"
)

const law = "示例条例\n第一条 任何单位和个人不得擅自占用、挖掘公路。\n第二条 违反规定的，责令改正。\n"

func encoded(charset encoding.Encoding, text string) string {
	out, _ := charset.NewEncoder().String(text) // the texts are all in the charsets
	return out
}

func TestEncodings(t *testing.T) {
	for name, content := range map[string]string{
		"GBK":             encoded(simplifiedchinese.GBK, law),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), law),
		"mark and CRLF":   "\ufeff" + strings.ReplaceAll("---\ntype: standard\n---\n"+law, "\n", "\r\n"),
		"invisible signs": strings.ReplaceAll(law, "条", "条\u200b"),
	} {
		t.Run(name, func(t *testing.T) {
			wantPassages(t, read(t, "a.TXT", content), "第一条: 任何单位和个人不得擅自占用、挖掘公路。", "第二条: 违反规定的，责令改正。")
		})
	}
}

func TestRefusals(t *testing.T) {
	const compound = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	password := "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(" + strings.Repeat("o", 32) + ")/U(" + strings.Repeat("u", 32) + ")>>"
	for _, c := range []struct{ name, content, want string }{
		{"empty.pdf", "", "empty"},
		{"blank.txt", " \n\n", "empty"},
		{"blank.docx", docx(), "empty"},
		{"blank.pdf", pdf("", ""), "empty"},
		{"scan.pdf", pdf("", scan), "scan"},
		{"pictures.docx", docx("<p><r><drawing><blip/></drawing></r></p>"), "pictures"},
		{"old.doc", compound, "old_format"},
		{"old.wps", compound, "old_format"},
		{"renamed.docx", compound, "old_format"},
		{"rich.txt", `{\rtf1 a}`, "old_format"},
		{"page.txt", "<!DOCTYPE html><html><body>第一条 甲。</body></html>", "old_format"},
		{"secret.docx", compound + encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "EncryptedPackage"), "encrypted"},
		{"secret.pdf", pdf(password, ""), "encrypted"},
		{"cut.docx", docx(para("", "甲"))[:300], "damaged"},
		{"torn.docx", archive("word/document.xml", "<document><body><p>"), "damaged"},
		{"cut.pdf", "%PDF-1.4\n1 0 obj", "damaged"},
		{"workbook.docx", archive("xl/workbook.xml", "<a/>"), "unsupported"},
		{"table.csv", "a,b", "unsupported"},
		{"binary.txt", "a\x00\x01b", "charset"},
		{"mixed.txt", law + encoded(simplifiedchinese.GBK, law), "charset"},
		{"unclosed.md", "---\ntitle: a\n" + law, "front_matter"},
		{"type.md", "---\ntype: memo\n---\n" + law, "type"},
		{"date.md", "---\neffective: 2026-02-30\n---\n" + law, "effective"},
		{"large.txt", strings.Repeat("a", document.MaxTextBytes+1), "too_large"},
		{"expands.docx", archive("word/document.xml", strings.Repeat(" ", document.MaxExpandedBytes+1)), "too_large_expanded"},
		{"nested.docx", docx(strings.Repeat("<sdt>", 1000)), "too_large_expanded"},
		{"long.pdf", pdf("", make([]string, document.MaxPages+1)...), "too_many_pages"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := document.Read(t.Context(), c.name, []byte(c.content), options)
			wantError(t, err, "document."+c.want)
		})
	}
}

func TestSupported(t *testing.T) {
	for path, want := range map[string]bool{"a/法.PDF": true, "a.md": true, "a.xlsx": false, "a/~$法.docx": false, "._法.pdf": false} {
		if document.Supported(path) != want {
			t.Errorf("Supported(%q) is not %v", path, want)
		}
	}
}

// Whatever the order of the lines, every sentence comes out once, in its place.
func TestNoSentenceIsLost(t *testing.T) {
	starts := []string{"第一条 ", "第二条 ", "第三条", "第二条之一 ", "第九条规定", "1.1 ", "1.2 ", "2.1.1 ", "A.1 ", "（一）", "2020年1月2日", "> ", ""}
	others := []string{"示例条例", "示例规范", "# 指南", "## 甲", "目录", "第一章 总则", "第一节 乙", "一、丙", "附件1", "条文说明", "1 总则", "2 路线", "第一条", "---", "（2020年1月2日通过", "| a | b |", ""}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		text, want := "", ""
		for i := range 1 + random.IntN(12) {
			if random.IntN(2) == 0 {
				text += others[random.IntN(len(others))] + "\n"
				continue
			}
			sign := string(rune('ぁ' + i))
			text, want = text+starts[random.IntN(len(starts))]+sign+"。\n", want+sign
		}
		got := ""
		if doc, err := document.Read(t.Context(), "a.md", []byte(text), options); err == nil {
			for _, p := range doc.Passages {
				got += p.Text
			}
		}
		if got = strings.Join(strings.FieldsFunc(got, func(r rune) bool { return r < 'ぁ' || r > 'ん' }), ""); got != want {
			t.Fatalf("got %q, want %q from\n%s", got, want, text)
		}
	}
}

func TestDamageGivesPassagesOrAMessage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, c := range [][2]string{{"a.txt", law}, {"a.docx", docx(para(list(1, 1), "甲。"))}, {"a.pdf", pdf("", column(100, 760, strings.Split(law, "\n")...))}} {
		for range 40 {
			content := []byte(c[1])
			for range 3 {
				content[random.IntN(len(content))] = byte(random.IntN(256))
			}
			doc, err := document.Read(t.Context(), c[0], content, options)
			if err == nil && len(doc.Passages) == 0 || err != nil && !strings.HasPrefix(message.Explain(err).ID, "document.") {
				t.Fatalf("%q: %v, %v", content, doc, err)
			}
		}
	}
}

func BenchmarkLaw(b *testing.B) {
	text := law + strings.Repeat("第三条 任何单位和个人不得擅自占用、挖掘公路，违反规定的，责令改正。\n", 1000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		read(b, "a.md", text)
	}
}
