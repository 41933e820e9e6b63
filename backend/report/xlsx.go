package report

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/message"
)

// workbook is a spreadsheet being written. Like a buffered writer, it keeps its first error and then does nothing.
type workbook struct {
	*document
	file *excelize.File
	err  error
	// styles holds the style made for each number format.
	styles map[string]int
	names  []string
}

// mostRows leaves room for the header and for the notes under a table.
const mostRows = excelize.TotalRows - 4

func (d *document) writeXLSX(w io.Writer) error {
	for _, t := range d.tables {
		if len(t.rows) > mostRows {
			return message.Fail("report.too_many_rows", len(t.rows), mostRows)
		}
	}
	b := &workbook{document: d, file: excelize.NewFile(), styles: map[string]int{}}
	defer b.file.Close()
	about := b.freeName(d.say("about"))
	var sheets []string
	for _, t := range d.tables {
		sheets = append(sheets, b.freeName(t.title))
	}
	all := slices.Concat(sheets, []string{about})
	b.check(b.file.SetSheetName(b.file.GetSheetName(0), all[0]))
	for _, name := range all[1:] {
		_, err := b.file.NewSheet(name)
		b.check(err)
	}
	for i, t := range d.tables {
		b.fill(sheets[i], func(s *sheet) { s.writeTable(t) })
	}
	b.fill(about, func(s *sheet) { s.writeAbout(sheets) })
	if b.err != nil {
		return b.err
	}
	return b.file.Write(w)
}

func (b *workbook) check(err error) { b.err = cmp.Or(b.err, err) }

// freeName returns the nearest name to a title that Excel allows and that no other sheet has.
func (b *workbook) freeName(title string) string {
	title = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]'`, r) || !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, title)
	title = cmp.Or(strings.TrimSpace(title), b.say("untitled"))
	for n, suffix := 2, ""; ; n, suffix = n+1, " "+strconv.Itoa(n) {
		stem, _ := cut(title, excelize.MaxSheetNameLength-len(suffix))
		name := stem + suffix
		taken := func(other string) bool { return strings.EqualFold(other, name) }
		if !taken("History") && !slices.ContainsFunc(b.names, taken) { // Excel keeps History for itself
			b.names = append(b.names, name)
			return name
		}
	}
}

// cut splits a text after so many characters as Excel counts them, in UTF-16.
func cut(text string, most int) (head, rest string) {
	if len(text) <= most {
		return text, ""
	}
	for offset, r := range text {
		if most -= utf16.RuneLen(r); most < 0 {
			return text[:offset], text[offset:]
		}
	}
	return text, ""
}

func (b *workbook) newStyle(style excelize.Style) int {
	id, err := b.file.NewStyle(&style)
	b.check(err)
	return id
}

// formatted returns the style of a body cell with this number format.
func (b *workbook) formatted(format string) int {
	if _, ok := b.styles[format]; !ok {
		b.styles[format] = b.newStyle(excelize.Style{CustomNumFmt: &format})
	}
	return b.styles[format]
}

// sheet is a worksheet, written from the top down.
type sheet struct {
	*workbook
	stream *excelize.StreamWriter
	row    int
}

func (b *workbook) fill(name string, write func(*sheet)) {
	stream, err := b.file.NewStreamWriter(name)
	if b.check(err); b.err == nil {
		write(&sheet{workbook: b, stream: stream})
		b.check(stream.Flush())
	}
}

func (s *sheet) add(cells ...any) {
	if s.row++; s.err == nil {
		s.err = s.stream.SetRow("A"+strconv.Itoa(s.row), cells)
	}
}
