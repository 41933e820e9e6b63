package docx

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Table is a grid whose header is repeated on each page.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]string
}

// Column is a table's column. Figures stand at its right, and are never broken.
type Column struct {
	Header string
	Figure bool
}

// These are twips, twentieths of a point.
const (
	portraitWidth  = 8845
	landscapeWidth = 12756
	character      = 315 // 28 to a line
	halfCharacter  = 105 // of a table's text
	cellPadding    = 170
)

// These are half characters.
const (
	// shortCell is the longest text that is never wrapped, and longestWord the longest code or date that is never broken.
	shortCell   = 10
	longestWord = 20
	// shortHeader is as much of a header as stays on one line.
	shortHeader = 8
	// centredCell is the longest text of a column that is centred.
	centredCell = 20
)

// extent is the least width that a column can be read in, and the width in which none of its cells wraps.
type extent struct{ least, full int }

func (t Table) extents() []extent {
	extents := make([]extent, len(t.Columns))
	for i, c := range t.Columns {
		header := uniseg.StringWidth(c.Header)
		least, full := max(min(header, shortHeader), (header+2)/3, min(word(c.Header), longestWord)), header
		for _, row := range t.Rows {
			width := uniseg.StringWidth(row[i])
			least, full = max(least, min(width, shortCell), min(word(row[i]), longestWord), min(width/4, 2*shortHeader)), max(full, width)
		}
		extents[i] = extent{least*halfCharacter + cellPadding, max(full+1, least)*halfCharacter + cellPadding}
	}
	return extents
}

// word is the width of the longest run of Latin letters, digits and signs. Capitals are wider than the rest.
func word(text string) (longest int) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > unicode.MaxASCII || r == ' ' }) {
		capitals := 0
		for _, r := range part {
			if unicode.IsUpper(r) {
				capitals++
			}
		}
		longest = max(longest, len(part)+(capitals+1)/2)
	}
	return longest
}

// Parts returns the table itself if it fits the page's width, or else several that each repeat its first column.
func (t Table) Parts(landscape bool) (parts []Table) {
	extents := t.extents()
	for from := 1; parts == nil || from < len(extents); {
		to, used := from, extents[0].least
		for ; to < len(extents) && (to == from || used+extents[to].least <= textWidth(landscape)); to++ {
			used += extents[to].least
		}
		part := Table{Title: t.Title, Columns: slices.Concat(t.Columns[:1], t.Columns[from:to])}
		for _, row := range t.Rows {
			part.Rows = append(part.Rows, slices.Concat(row[:1], row[from:to]))
		}
		parts, from = append(parts, part), to
	}
	return parts
}

func textWidth(landscape bool) int {
	if landscape {
		return landscapeWidth
	}
	return portraitWidth
}

// laidColumn is a column with its width, and the style of its cells.
type laidColumn struct {
	Width int
	Style Style
}

// lay shares out a width, a little at a time to the column that needs it most.
func (t Table) lay(width int) []laidColumn {
	extents := t.extents()
	laid, left := make([]laidColumn, len(extents)), width
	for i, e := range extents {
		laid[i], left = laidColumn{Width: e.least, Style: "TableText"}, left-e.least
		if t.Columns[i].Figure {
			laid[i].Style = "TableFigure"
		} else if !slices.ContainsFunc(t.Rows, func(row []string) bool { return uniseg.StringWidth(row[i]) > centredCell }) {
			laid[i].Style = "TableLabel"
		}
	}
	for ; left >= halfCharacter; left -= halfCharacter {
		neediest := -1
		for i, e := range extents {
			if laid[i].Width < e.full && (neediest < 0 || t.claim(i, laid[i].Width, e) > t.claim(neediest, laid[neediest].Width, extents[neediest])) {
				neediest = i
			}
		}
		if neediest < 0 {
			break
		}
		laid[neediest].Width += halfCharacter
	}
	for i := range laid {
		laid[i].Width += left / len(laid)
	}
	return laid
}

// claim ranks a column's need of more room: the height that it would save. Only a figure's header can wrap, so it comes last.
func (t Table) claim(i, width int, e extent) float64 {
	claim := float64(e.full) / float64(width*width)
	if t.Columns[i].Figure {
		return claim / 8
	}
	return claim
}
