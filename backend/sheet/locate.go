package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// lookAhead is how many rows under a row are weighed in telling what it is.
const lookAhead = 20

// findHeader returns the index of the first row of the header, or -1 if data comes before any.
func findHeader(sample []record, merges []merge) int {
	for i, row := range sample {
		below := sample[i+1 : min(i+1+lookAhead, len(sample))]
		switch {
		case len(below) > 0 && row.filled() > 1 && !isCaption(row) && groups(row, below, merges):
			return i
		case isTitle(row, sample[:i], below):
		case isData(row, below):
			return -1
		default:
			return i
		}
	}
	return -1
}

// isTitle reports whether a row is a title, or says who made the table and when.
func isTitle(row record, above, below []record) bool {
	filled := row.filled()
	if filled == 0 || len(below) == 0 {
		return filled == 0 || filled == 1 && len(above) > 0
	}
	var counts []int
	for _, r := range below {
		if n := r.filled(); n > 1 {
			counts = append(counts, n)
		}
	}
	if filled == 1 {
		// In a table of one column, only a gap or a colon sets a title apart.
		return len(counts) > len(below)/4 || len(counts) > 1 || isCaption(row) ||
			len(below) > 1 && below[0].number > row.number+1 && !below[0].hasValues()
	}
	if slices.Sort(counts); len(counts) > 0 && filled*2 < counts[len(counts)/2] {
		return true
	}
	// Pairs such as "Exported by, admin" can be nearly as wide as the table. A fuller row of names gives them away.
	widest := filled
	for i, r := range below[:len(below)-1] {
		n, apart := r.filled(), r.number > row.number+i+1
		if isCaption(r) || r.hasValues() || !below[i+1].hasValues() && !apart && !isCaption(row) {
			widest = max(widest, n)
			continue
		}
		if n > widest && (r.end() > row.end() || row.hasValues() || isCaption(row)) ||
			n == widest && (isCaption(row) || i == 0 && apart && row.hasValues()) {
			return true
		}
		widest = max(widest, n)
	}
	return false
}

// isCaption reports whether a row is made of labels with colons, as in 填报单位：执法总队, or is a comment.
func isCaption(row record) bool {
	texts, labelled := row.texts(), 0
	for _, text := range texts {
		if strings.ContainsAny(bracketed().ReplaceAllString(text, ""), ":：") && kindOf(text) == textCell {
			labelled++
		}
	}
	return len(texts) > 0 && (labelled*2 >= len(texts) || strings.HasPrefix(texts[0], "# "))
}

// isData reports whether a row is like the rows under it, rather than their names.
func isData(row record, below []record) bool {
	if row.filled() <= 2 && slices.ContainsFunc(row.cells, isSentence) {
		return true
	}
	if len(below) == 0 {
		return row.hasValues()
	}
	var alike, unlike, recurring int
	numbersAreNames := isSeries(row) && !isSeries(below[0])
	for i, column := range profileOf(below, row.end()) {
		switch kind := kindOf(row.cells[i]); {
		case kind == blankCell:
		case column.kind <= textCell:
			if slices.ContainsFunc(below, func(r record) bool { return r.at(i) == row.cells[i] && !sameCells(r, row) }) {
				recurring++
			}
		case kind == timeCell && column.kind == timeCell:
			return true
		case kind == column.kind && !numbersAreNames:
			alike++
		default:
			unlike++
		}
	}
	return unlike == 0 && (alike > 0 || recurring*2 > row.filled())
}

// isSeries reports whether a row's numbers can be names: years, hours, or the codes of detectors.
func isSeries(row record) bool {
	numbers := slices.DeleteFunc(row.texts(), func(cell string) bool { return kindOf(cell) != numberCell })
	if len(numbers) == 0 {
		return false
	}
	counting, codes := len(numbers) > 2, len(numbers[0]) >= 4
	for i, number := range numbers {
		digits := number[:countDigits(number)]
		counting = counting && strings.TrimLeft(digits, "0") == strings.TrimLeft(strconv.Itoa(atoi(numbers[0][:countDigits(numbers[0])])+i), "0")
		codes = codes && isDigits(number) && len(number) == len(numbers[0]) && !slices.Contains(numbers[:i], number)
	}
	return counting || codes && len(numbers) > 1
}

func isSentence(text string) bool {
	return utf8.RuneCountInString(text) > 50 || strings.ContainsAny(text, "。！")
}

func sameCells(a, b record) bool {
	return a.end() == b.end() && slices.EqualFunc(a.cells[:a.end()], b.cells[:b.end()], strings.EqualFold)
}

// groups reports whether the first row below carries on a header: it divides some of the upper row's names,
// and stays clear of the rest.
func groups(upper record, below []record, merges []merge) bool {
	lower, merged := below[0], false
	for _, m := range merges {
		if m.top <= upper.number && m.bottom >= lower.number {
			merged = true
		}
	}
	if lower.number != upper.number+1 || isCaption(lower) || !merged && !slices.ContainsFunc(below[1:], record.hasValues) ||
		upper.hasValues() && !merged && !isSeries(upper) || lower.hasValues() && !merged && !isSeries(lower) {
		return false
	}
	divided := false
	for from, to := 0, 0; from < upper.end(); from = to {
		to = spanEnd(upper, from, max(upper.end(), lower.end()), merges)
		under := record{cells: lower.cells[min(from, len(lower.cells)):min(to, len(lower.cells))]}.filled()
		name := lower.at(from)
		switch {
		case upper.cells[from] == "":
		case under > 1:
			divided = true
		case under == 1 && !merged && name != upper.cells[from] && asUnit(name) == "":
			return false
		}
	}
	return divided || merged && !lower.hasValues()
}

// spanEnd returns the end of the columns that a name stands over: those merged with it, or else the
// blank or equal ones after it.
func spanEnd(row record, from, width int, merges []merge) int {
	for _, m := range merges {
		if m.top <= row.number && row.number <= m.bottom && m.left == from {
			return min(m.right+1, width)
		}
	}
	to := from + 1
	for to < width && (row.at(to) == "" || row.at(to) == row.at(from)) {
		to++
	}
	return to
}
