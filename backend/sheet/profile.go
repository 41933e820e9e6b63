package sheet

import (
	"slices"
	"strings"
	"unicode"
)

type cellKind int

const (
	blankCell cellKind = iota
	textCell
	numberCell
	// timeCell is a date or a time of day.
	timeCell
)

func kindOf(cell string) cellKind {
	if IsBlank(cell) {
		return blankCell
	}
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return textCell
	}
	for _, style := range [...]NumberStyle{{}, {DecimalComma: true}} {
		if _, _, ok := style.Parse(cell); ok {
			return numberCell
		}
	}
	_, isDate := ParseMoment(cell, "")
	_, isClock := ParseClock(cell)
	if _, ambiguous := OrderOf(cell); isDate || isClock || ambiguous {
		return timeCell
	}
	return textCell
}

// hasValues reports whether a row holds a number or a time, as a row of names would not.
func (r record) hasValues() bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return kindOf(cell) > textCell })
}

// profile is what the first rows show of a column.
type profile struct {
	// kind is that of most of its cells that are not blank.
	kind cellKind
	// usual is true when nearly every row fills it.
	usual bool
	// shapes counts its cells by their shape.
	shapes map[string]int
}

func profileOf(rows []record, width int) []profile {
	// Remarks under a short table would outweigh its rows.
	if full := slices.DeleteFunc(slices.Clone(rows), func(r record) bool { return r.filled() < 2 }); len(full) > 0 {
		rows = full
	}
	columns := make([]profile, width)
	for i := range columns {
		column := &columns[i]
		column.shapes = map[string]int{}
		var counts [timeCell + 1]int
		for _, row := range rows {
			kind := kindOf(row.at(i))
			if counts[kind]++; kind != blankCell && (column.kind == blankCell || counts[kind] > counts[column.kind]) {
				column.kind = kind
			}
			column.shapes[shapeOf(row.at(i))]++
		}
		column.usual = column.kind != blankCell && counts[blankCell] <= max(len(rows)/4, min(len(rows)/2, 2))
	}
	return columns
}

// shapeOf keeps a text's length and punctuation, so that the codes or names of one column look alike.
func shapeOf(cell string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r):
			return '9'
		case unicode.Is(unicode.Han, r):
			return 'H'
		case unicode.IsLetter(r):
			return 'a'
		}
		return r
	}, cell)
}

func widthOf(rows []record) (width int) {
	for _, row := range rows {
		width = max(width, row.end())
	}
	return width
}
