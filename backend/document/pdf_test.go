package document_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/document"
)

// pdf sets pages in a font that is not embedded, and whose characters only the Adobe-GB1 map tells.
// It has no cross-reference table, which PDFium rebuilds.
func pdf(trailer string, pages ...string) string {
	var objects, kids strings.Builder
	for i, content := range pages {
		id := 10 + 2*i
		fmt.Fprintf(&kids, "%d 0 R ", id)
		fmt.Fprintf(&objects, "%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>> endobj\n", id, id+1)
		fmt.Fprintf(&objects, "%d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", id+1, len(content), content)
	}
	return fmt.Sprintf(`%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj
3 0 obj <</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[4 0 R]>> endobj
4 0 obj <</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/W[1 95 500]/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>
/FontDescriptor<</FontName/STSong-Light/Flags 6/Ascent 880/Descent -120/FontBBox[0 -120 1000 880]>>>> endobj
%strailer <</Root 1 0 R%s>>
%%%%EOF`, len(pages), &kids, &objects, trailer)
}

// column sets lines of 12 points downwards from a place. A leading > indents a line.
func column(x, y float64, lines ...string) string {
	var out strings.Builder
	for i, line := range lines {
		text, left := strings.TrimPrefix(line, ">"), x
		if text != line {
			left += 24
		}
		fmt.Fprintf(&out, "BT /F 12 Tf %g %g Td <", left, y-20*float64(i))
		for _, r := range text {
			fmt.Fprintf(&out, "%04X", r)
		}
		out.WriteString("> Tj ET\n")
	}
	return out.String()
}

const scan = "q 595 0 0 842 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID 00FF> EI Q\n"

func TestPDF(t *testing.T) {
	furniture := func(n int) string {
		return column(250, 800, "示例公报") + column(280, 40, fmt.Sprint(n+20)) + "q 0.7 0.7 -0.7 0.7 200 300 cm " + column(0, 0, "内部资料") + "Q\n"
	}
	for _, c := range []struct {
		name        string
		pages, want []string
	}{
		{"broken lines, furniture and bold type", []string{
			furniture(1) + column(170, 760, "示例条例") + column(100, 740, ">第一条 任何单位不得擅自占用公", "路，确需占用的，应当依照本条例的") + column(124.4, 740, "第一条"),
			furniture(2) + column(100, 760, "第二条 规定办理手续并且予以修复。", "逾期不办的，责令改正。", ">占用期满的，应当恢复公路原状。", ">第二条 罚款 1100 元。"),
		}, []string{"第一条: 任何单位不得擅自占用公路，确需占用的，应当依照本条例的第二条 规定办理手续并且予以修复。逾期不办的，责令改正。¶占用期满的，应当恢复公路原状。", "第二条: 罚款1100元。"}},
		{"two columns", []string{
			column(260, 780, "示例条例") + column(60, 740, ">第一条 任何单位不得擅自占用公", "路，确需占用的，应当办理手续，并") + column(320, 740, "且按照原有的技术标准予以修复或者", "改建。", ">第二条 乙。"),
		}, []string{"第一条: 任何单位不得擅自占用公路，确需占用的，应当办理手续，并且按照原有的技术标准予以修复或者改建。", "第二条: 乙。"}},
		{"a table with a lone character, and a blank page", []string{
			column(100, 760, "示例条例", "第一条 见表。", "项目") + column(200, 720, "单位") + column(300, 720, "单价") +
				column(100, 700, "护栏") + column(200, 700, "米") + column(300, 700, "200"), "",
		}, []string{"第一条: 见表。¶项目 单位 单价¶护栏 米 200"}},
		{"heads that name the chapter", []string{
			column(250, 800, "示例公报") + column(100, 760, "示例条例", "第一条 甲。"), column(250, 800, "总则") + column(100, 760, "第二条 乙。"),
			column(250, 800, "示例公报") + column(100, 760, "附录A 标志", "丙。"),
		}, []string{"第一条: 甲。", "第二条: 乙。", "附录A: 标志¶丙。"}},
		{"a page on its side", []string{"0 1 -1 0 595 0 cm " + column(100, 500, "示例条例", "第一条 甲。", "第二条 乙。")}, []string{"第一条: 甲。", "第二条: 乙。"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			doc := read(t, "a.pdf", pdf("", c.pages...))
			if wantPassages(t, doc, c.want...); doc.Title != "示例条例" || doc.Scanned != nil {
				t.Errorf("title %q, scanned %v", doc.Title, doc.Scanned)
			}
		})
	}
	if cached, _ := os.ReadDir(options.CacheDir); len(cached) == 0 {
		t.Error("the compiled module is not cached")
	}
}

func TestScannedPages(t *testing.T) {
	mixed := pdf("", column(100, 760, "示例条例", "第一条 甲。"), scan+column(400, 20, "扫描软件创建"), column(100, 760, "修复。", "第三条 丙。"))
	with := func(content string, model func(context.Context, []byte) (string, error)) (*document.Document, error) {
		return document.Read(t.Context(), "a.pdf", []byte(content), document.Options{CacheDir: options.CacheDir, ReadPicture: model})
	}

	t.Run("reported, and what follows is not put in the article before", func(t *testing.T) {
		doc := read(t, "a.pdf", mixed)
		if wantPassages(t, doc, "第一条: 甲。", "第3页: 修复。", "第三条: 丙。"); !slices.Equal(doc.Scanned, []int{2}) {
			t.Errorf("scanned %v", doc.Scanned)
		}
	})
	t.Run("read by a model", func(t *testing.T) {
		doc, err := with(mixed, func(_ context.Context, picture []byte) (string, error) {
			_, err := png.Decode(bytes.NewReader(picture))
			return "```markdown\n**第二条** 损坏的，应当\n\n- 2 -\n```", err
		})
		if err != nil {
			t.Fatal(err)
		}
		wantPassages(t, doc, "第一条: 甲。", "第二条: 损坏的，应当修复。", "第三条: 丙。")
		if doc.Scanned != nil || !slices.Equal(doc.ReadByModel, []int{2}) {
			t.Errorf("scanned %v, read %v", doc.Scanned, doc.ReadByModel)
		}
	})
	t.Run("a model that is down is not asked for every page", func(t *testing.T) {
		asked := 0
		_, err := with(pdf("", scan, scan, scan, scan), func(context.Context, []byte) (string, error) {
			asked++
			return "", errors.New("down")
		})
		if wantError(t, err, "document.scan_unread"); asked != 3 {
			t.Errorf("asked %d times", asked)
		}
	})
	t.Run("stopped while PDFium works", func(t *testing.T) {
		long := []byte(pdf("", slices.Repeat([]string{column(100, 760, strings.Split(law, "\n")...)}, document.MaxPages)...))
		ctx, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer stop()
		if _, err := document.Read(ctx, "a.pdf", long, options); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("stopped", func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		_, err := document.Read(ctx, "a.pdf", []byte(mixed), document.Options{ReadPicture: func(context.Context, []byte) (string, error) {
			stop()
			return "", ctx.Err()
		}})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}
