package sheet

import (
	"math"
	"slices"
	"strings"

	"luzheng/backend/language"
)

// Skip says why a row is not data.
type Skip string

// The rows that are not data. A Footer is any remark, signature or section heading, wherever it stands.
const (
	Total          Skip = "total"
	Footer         Skip = "footer"
	RepeatedHeader Skip = "repeated_header"
)

// sorter tells rows of data from the rest, in one pass over a table.
type sorter struct {
	*Table
	// previous is the last row of data, and sums add up the number columns so far.
	previous []string
	sums     []float64
	// usual counts the columns that nearly every row fills, and described those of them that are not numbers.
	usual, described int
}

func newSorter(t *Table) *sorter {
	s := &sorter{Table: t, previous: make([]string, t.written), sums: make([]float64, t.written)}
	for _, column := range t.columns {
		if column.usual {
			if s.usual++; column.kind != numberCell {
				s.described++
			}
		}
	}
	return s
}

// sort takes a row that is at least as wide as the header.
func (s *sorter) sort(row record) Skip {
	// gaps counts the usual columns that the row leaves empty, and missing those of them that are not numbers.
	gaps, missing := 0, 0
	for i, column := range s.columns {
		if cell := row.cells[i]; column.usual && (cell == "" || column.kind != numberCell && len(cell) <= 6 && IsBlank(cell)) {
			if gaps++; column.kind != numberCell {
				missing++
			}
		}
	}
	repeats := func(other record) bool { return sameCells(row, other) }
	switch {
	case slices.ContainsFunc(s.heading, repeats), slices.ContainsFunc(s.titles, repeats):
		return RepeatedHeader
	case row.end() == 0: // only formulas with no result
	case s.isTotal(row, missing):
		return Total
	case s.isRemark(row, gaps):
		return Footer
	}
	copy(s.previous, row.cells)
	for i, column := range s.columns {
		if column.kind == numberCell {
			value, _, _ := NumberStyle{}.Parse(row.cells[i])
			s.sums[i] += value
		}
	}
	return ""
}

// How surely a cell marks a total row.
const (
	noTotal = iota
	summary
	likelyTotal
	sureTotal
)

func totalMark(cell string) int {
	if len(cell) > 90 || isDigit(cell[0]) && isDigit(cell[len(cell)-1]) {
		return noTotal
	}
	w := words()
	label := strings.TrimLeft(language.Fold(cell), "([【*")
	if i := strings.IndexAny(label, ":()]】*"); i > 0 {
		label = label[:i]
	}
	switch {
	case w.Totals.has(label):
		return sureTotal
	case w.LikelyTotals.ends(label), w.Counts.match(label, opensCount):
		return likelyTotal
	case w.Summaries.has(label):
		return summary
	}
	return noTotal
}

func opensCount(label, word string) bool {
	count, ok := strings.CutPrefix(label, word)
	return ok && countDigits(count) > 0
}

// isTotal looks for a word of totalling in a row that says nothing of its own: beside that word and its
// numbers, it has only the labels of the group that it closes.
func (s *sorter) isTotal(row record, missing int) bool {
	if missing == 0 && s.differences(row) > 2 {
		return false
	}
	mark, leads := noTotal, false
	for i, cell := range row.cells {
		if cell != "" && (missing > 0 || i >= s.written || cell != s.previous[i]) {
			if m := totalMark(cell); m > mark {
				mark, leads = m, record{cells: row.cells[:i]}.end() == 0
			}
		}
	}
	if mark == noTotal {
		return missing == s.described && s.usual > 2 && s.addsUp(row)
	}
	var own, repeated int
	for i, cell := range row.cells {
		switch kind := kindOf(cell); {
		case kind == blankCell || kind == numberCell || totalMark(cell) != noTotal:
		case i < s.written && cell == s.previous[i]:
			repeated++
		case kind == timeCell && !leads:
			return false
		default:
			own++
		}
	}
	switch mark {
	case sureTotal:
		return own == 0 && (repeated <= 2 || missing > 0) || own <= 2 && (missing >= own && leads || missing > own)
	case likelyTotal:
		return own == 0 && (missing > 0 || leads && repeated == 0 && s.closes(row)) || own == 1 && leads && missing > 1
	}
	return own == 0 && leads && (missing > 0 || s.addsUp(row))
}

// differences counts the texts and times in which a row differs from the last row of data.
func (s *sorter) differences(row record) (n int) {
	for i, column := range s.columns {
		if column.kind != numberCell && row.cells[i] != "" && row.cells[i] != s.previous[i] {
			n++
		}
	}
	return n
}

// closes reports whether a row's figures could total the rows above: one is at least the last row's.
func (s *sorter) closes(row record) bool {
	for i, column := range s.columns {
		value, _, ok := NumberStyle{}.Parse(row.cells[i])
		last, _, known := NumberStyle{}.Parse(s.previous[i])
		if column.kind == numberCell && s.previous[i] != "" && (!ok || !known || value >= last || s.addsUp(row)) {
			return true
		}
	}
	return false
}

// addsUp reports whether a row leaves its first usual column to a label, or empty, and holds a column's sum.
func (s *sorter) addsUp(row record) bool {
	first := slices.IndexFunc(s.columns, func(c profile) bool { return c.usual })
	if first < 0 || kindOf(row.cells[first]) == numberCell {
		return false
	}
	for i, sum := range s.sums {
		value, _, ok := NumberStyle{}.Parse(row.cells[i])
		if ok && sum != 0 && row.cells[i] != s.previous[i] && math.Abs(value-sum) <= math.Abs(sum)*1e-9 {
			return true
		}
	}
	return false
}

// isRemark reports whether a row is a signature, a lone text unlike the others of its column, or a line of a
// form that was numbered and never filled in.
func (s *sorter) isRemark(row record, gaps int) bool {
	first := slices.IndexFunc(row.cells, func(cell string) bool { return cell != "" })
	text := row.cells[first]
	if gaps == 0 && !strings.Contains(text, ":") && !strings.Contains(text, "：") || isDigit(text[0]) && gaps*2 < s.usual {
		return false
	}
	label, _, hasColon := strings.Cut(language.Fold(text), ":")
	signed := words().Footers.has(bracketed().ReplaceAllString(label, ""))
	mostlyEmpty := gaps > 0 && gaps*2 >= s.usual
	if signed && (hasColon && isCaption(row) || mostlyEmpty) || mostlyEmpty && hasColon && isCaption(row) && s.usual > 2 {
		return true
	}
	if row.filled() > 1 || s.usual < 2 {
		return false
	}
	if words().Serials.has(language.Fold(s.heading[0].at(first))) {
		return true
	}
	if first < s.written && s.columns[first].shapes[shapeOf(text)] > 0 {
		return false
	}
	return kindOf(text) <= textCell && (s.usual > 2 || hasColon || isSentence(text) || first < s.written && s.columns[first].kind > textCell)
}
