package docx

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"luzheng/backend/report/chart"
)

const (
	// These are points.
	widestPicture  = 400
	tallestPicture = 230
	emuPerPoint    = 12700

	// fewRows is the longest table that is kept on one page.
	fewRows = 8
	// longCell is the bytes of a cell whose row may run over a page's end.
	longCell = 900
)

// bodyWriter writes the text itself, where a template would pay for reflection on each cell.
type bodyWriter struct {
	*bufio.Writer // keeps the first error for Flush
	doc           *Document
}

func (d *Document) writeBody(out io.Writer) error {
	w := bodyWriter{bufio.NewWriter(out), d}
	w.part("body_start", d)
	for i, e := range d.Body {
		switch {
		case e.Table != nil:
			w.table(*e.Table, e.KeepNext)
			if i+1 == len(d.Body) || d.Body[i+1].Style != Note { // two tables that touch become one
				w.paragraph(Paragraph{Style: "AfterTable"}, e.KeepNext)
			}
		case e.Chart != nil:
			w.drawing(i, e, e.Chart.Title, chart.Width, e.Chart.Height())
		case e.Picture != nil:
			width, height := float64(e.Picture.Width), float64(e.Picture.Height)
			shrink := min(widestPicture/width, tallestPicture/height)
			w.drawing(i, e, e.Picture.Description, width*shrink, height*shrink)
		default:
			w.paragraph(e.Paragraph, e.KeepNext)
		}
	}
	w.part("body_end", d)
	return w.Flush()
}

func (w bodyWriter) printf(format string, args ...any) { fmt.Fprintf(w, format, args...) }

func (w bodyWriter) part(name string, data any) {
	_ = parts().ExecuteTemplate(w, name, data) // only the writer can fail
}

func (w bodyWriter) paragraph(p Paragraph, keepNext bool) {
	// LibreOffice does not break a list of codes at its ideographic commas.
	unbroken := func(r Run) bool { return word(strings.ReplaceAll(r.Text, "、", ",")) > longestWord }
	if p.Style == Body && slices.ContainsFunc(p.Runs, unbroken) {
		p.Style = "BodyRagged" // a hash would stretch the justified line before it
	}
	w.printf(`<w:p><w:pPr><w:pStyle w:val="%s"/>`, p.Style)
	if keepNext {
		w.printf(`<w:keepNext/>`)
	}
	if p.Right > 0 {
		w.printf(`<w:ind w:right="%.0f"/>`, p.Right*character)
	}
	w.printf(`</w:pPr>`)
	for _, r := range p.Runs {
		w.printf(`<w:r><w:rPr>`)
		if r.Style != "" {
			w.printf(`<w:rStyle w:val="%s"/>`, r.Style)
		}
		if !w.doc.English {
			w.printf(`<w:rFonts w:hint="eastAsia"/>`) // or quotation marks and dashes take the Latin font
		}
		w.printf(`</w:rPr><w:t xml:space="preserve">%s</w:t></w:r>`, strings.ReplaceAll(escape(r.Text), "&#xA;", `</w:t><w:br/><w:t xml:space="preserve">`))
	}
	w.printf("</w:p>\n")
}

func (w bodyWriter) table(t Table, keepNext bool) {
	width := textWidth(w.doc.Landscape)
	columns := t.lay(width)
	w.part("table_start", struct {
		Title   string
		Width   int
		Columns []laidColumn
	}{t.Title, width, columns})
	cell := func(i int, style Style, text string, keepNext bool) {
		w.printf(`<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/><w:vAlign w:val="center"/></w:tcPr>`, columns[i].Width)
		w.paragraph(Text(style, text).Paragraph, keepNext)
		w.printf(`</w:tc>`)
	}
	w.printf(`<w:tr><w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>`)
	for i, c := range t.Columns {
		cell(i, "TableHeading", c.Header, true)
	}
	w.printf(`</w:tr>`)
	for n, row := range t.Rows {
		w.printf(`<w:tr>`)
		long := slices.ContainsFunc(row, func(text string) bool { return len(text) > longCell })
		if !long {
			w.printf(`<w:trPr><w:cantSplit/></w:trPr>`)
		}
		// No row stands alone at either end of a page.
		after := len(t.Rows) - 1 - n
		keep := after == 0 && keepNext || after > 0 && !long && (n == 0 || after == 1 || t.small())
		for i, text := range row {
			cell(i, columns[i].Style, text, keep)
		}
		w.printf(`</w:tr>`)
	}
	w.printf(`</w:tbl>`)
}

// small reports whether keeping the table whole can leave only a little of a page empty.
func (t Table) small() bool {
	const shortRow = 120 // bytes, about one line
	return len(t.Rows) <= fewRows && !slices.ContainsFunc(t.Rows, func(row []string) bool { return len(strings.Join(row, "")) > shortRow })
}

// drawing places the chart or the picture that is the body's nth element.
func (w bodyWriter) drawing(n int, e Element, description string, width, height float64) {
	w.part("drawing", struct {
		Element
		N, ID, Width, Height int
		Description          string
	}{e, n, n + 1, int(width * emuPerPoint), int(height * emuPerPoint), description})
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder takes everything
	return out.String()
}
