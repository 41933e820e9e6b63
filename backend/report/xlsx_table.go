package report

import (
	"math"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"
)

const (
	// asText keeps a cell from becoming a number or a formula even when it is edited.
	asText = "@"
	// measuredRows is how many rows of text decide a column's width.
	measuredRows    = 1000
	narrowestColumn = 8
	headerFill      = "EEF2F7"
)

func (s *sheet) writeTable(t *table) {
	formats := make([]string, len(t.columns))
	for i, c := range t.columns {
		formats[i] = c.numberFormat(t.rows, i)
		s.check(s.stream.SetColWidth(i+1, i+1, float64(c.width(t.rows, i))))
	}
	s.check(s.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	s.writeHeader(t)

	text := s.formatted(asText)
	if t.hasProse() {
		text = s.proseStyle()
	}
	noFigure := s.newStyle(excelize.Style{Alignment: &excelize.Alignment{Horizontal: "right"}})
	cells, cutCells := make([]any, len(t.columns)), 0
	for _, row := range t.rows {
		for i, c := range t.columns {
			switch v, ok := number(row[i]); {
			case ok && math.Abs(v) < longNumber:
				cells[i] = excelize.Cell{StyleID: s.formatted(c.formatFor(v, formats[i])), Value: v}
			case row[i] == nil && c.figure:
				cells[i] = excelize.Cell{StyleID: noFigure, Value: c.null}
			default:
				head, rest := cut(c.show(row[i]), excelize.TotalCellChars)
				if cells[i] = (excelize.Cell{StyleID: text, Value: head}); rest != "" {
					cutCells++
				}
			}
		}
		s.add(cells...)
	}

	s.row++ // an empty row keeps the notes out of a sort or a filter
	if t.note != "" {
		s.add(t.note)
	}
	if cutCells > 0 {
		s.add(s.say("cells_cut", cutCells, excelize.TotalCellChars))
	}
}

func (s *sheet) writeHeader(t *table) {
	cells := make([]any, len(t.columns))
	for i, c := range t.columns {
		side := "left"
		if c.figure {
			side = "right"
		}
		cells[i] = excelize.Cell{Value: c.header, StyleID: s.headingStyle(side)}
	}
	s.add(cells...)
}

func (b *workbook) headingStyle(side string) int {
	return b.newStyle(excelize.Style{
		CustomNumFmt: new(asText),
		Font:         &excelize.Font{Bold: true},
		Fill:         excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{headerFill}},
		Alignment:    &excelize.Alignment{Horizontal: side, Vertical: "top"},
	})
}

func (b *workbook) proseStyle() int {
	return b.newStyle(excelize.Style{CustomNumFmt: new(asText), Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
}

// numberFormat gives all of a column's figures two decimals if any has a fraction.
func (c column) numberFormat(rows [][]any, i int) string {
	for _, row := range rows {
		if v, ok := number(row[i]); ok && v != math.Trunc(v) {
			return c.withSign("#,##0.00")
		}
	}
	return c.withSign("#,##0")
}

// formatFor returns the column's usual format, unless that would misrepresent this number.
func (c column) formatFor(v float64, usual string) string {
	switch {
	case !c.figure && v == math.Trunc(v):
		return "0" // General turns twelve digits into a power of ten
	case !c.figure:
		return "General"
	case v != 0 && math.Abs(v) < 0.01:
		return c.withSign("0.00####")
	}
	return usual
}

func (c column) withSign(format string) string {
	if !c.signed {
		return format
	}
	return strings.Join([]string{"+" + format, "-" + format, format}, ";")
}

// width fits the first rows' text and the largest number, since a number that does not fit shows as ####.
func (c column) width(rows [][]any, i int) int {
	width, largest := max(narrowestColumn, uniseg.StringWidth(c.header)), 0.0
	for n, row := range rows {
		if v, ok := number(row[i]); ok {
			largest = max(largest, math.Trunc(math.Abs(v)))
		} else if n < measuredRows {
			width = max(width, uniseg.StringWidth(c.show(row[i])))
		}
	}
	return min(max(width, len(c.show(largest))+len("-.00")), widestColumn) + 2
}
