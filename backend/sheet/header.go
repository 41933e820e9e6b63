package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"luzheng/backend/language"
)

// Header names a column.
type Header struct {
	// Name is on one line and without its unit, and differs from the others whatever the case or width.
	Name string
	// Short is the lowest part of a name that was joined from several rows, and otherwise empty.
	Short string
	Unit  string
	// Letter is the column as a spreadsheet shows it.
	Letter string
}

// HeaderOf reads a header that is one cell, such as the name of a database's column.
func HeaderOf(cell string) (h Header) {
	h.add(cell)
	return h
}

// maxHeaderRows bounds the rows of names. A row of units and one of column numbers can follow them.
const maxHeaderRows = 3

// readHeader names the columns from the header that the rows start with, and says how many rows it takes.
// A column with no name is left without one.
func readHeader(rows []record, merges []merge) (headers []Header, height int) {
	names := rows[0]
	headers = make([]Header, max(len(names.cells), widthOf(rows[:min(maxHeaderRows, len(rows))])))
	for i, cell := range names.cells {
		headers[i].add(cell)
	}
	for height = 1; height < min(maxHeaderRows, len(rows)) && groups(names, rows[height:], merges); height++ {
		names = divide(headers, names, rows[height], merges)
	}
	if height > 1 && namesAll(rows[height-1], headers) {
		for i, h := range headers {
			headers[i].Name, headers[i].Short = cmp.Or(h.Short, h.Name), ""
		}
	}
	if height < len(rows) && isUnitsRow(rows[height]) {
		for i := range headers {
			headers[i].Unit = cmp.Or(asUnit(rows[height].at(i)), headers[i].Unit)
		}
		height++
	}
	if height+1 < len(rows) && isNumbering(rows[height]) && len(rows[height].texts()) == countNamed(headers) {
		height++
	}
	width := 0
	for _, row := range rows[:height] {
		width = max(width, len(row.cells))
	}
	return headers[:min(width, len(headers))], height
}

// namesAll reports whether a header's lowest row gives every column a name of its own. The rows over it are then
// only bands, and leaving them out keeps the names that the same table has in other exports.
func namesAll(lowest record, headers []Header) bool {
	names := lowest.texts()
	slices.Sort(names)
	return len(slices.Compact(names)) == countNamed(headers) && !lowest.hasValues()
}

// divide adds the lower row's names to those over them, and returns the two rows as one.
func divide(headers []Header, upper, lower record, merges []merge) record {
	joined := record{number: lower.number, cells: make([]string, len(headers))}
	for from, to := 0, 0; from < len(headers); from = to {
		to = spanEnd(upper, from, len(headers), merges)
		group := headers[from]
		for i := from; i < to; i++ {
			if i == from || lower.at(i) != "" {
				headers[i] = group
				headers[i].add(lower.at(i))
				joined.cells[i] = headers[i].Name
			}
		}
	}
	return joined
}

// add carries a name on with the cell under it.
func (h *Header) add(cell string) {
	if unit := asUnit(cell); unit != "" && h.Name != "" && !words().DateParts.has(cell) {
		h.Unit = unit
		return
	}
	part, unit := cutUnit(cell)
	if part = strings.TrimRight(oneLine(part), ":："); part == "" {
		part, unit = oneLine(cell), ""
	}
	h.Unit = cmp.Or(unit, h.Unit)
	if strings.Contains(part, h.Name) {
		h.Name = cmp.Or(part, h.Name)
	} else if part != "" {
		h.Name, h.Short = oneLine(h.Name+"\n"+part), part
	}
}

// oneLine leaves single spaces between words, and none between Chinese characters or where a line broke
// beside one.
func oneLine(text string) string {
	var out string
	for line := range strings.Lines(text) {
		for i, word := range strings.Fields(line) {
			if out != "" {
				narrowBefore, narrowAfter := out[len(out)-1] < utf8.RuneSelf, word[0] < utf8.RuneSelf
				if narrowBefore && narrowAfter || i > 0 && (narrowBefore || narrowAfter) {
					out += " "
				}
			}
			out += word
		}
	}
	return out
}

func isUnitsRow(row record) bool {
	texts := slices.DeleteFunc(row.texts(), func(cell string) bool {
		return IsBlank(cell) || words().UnitLabels.has(strings.TrimSuffix(language.Fold(cell), ":"))
	})
	units := len(slices.DeleteFunc(slices.Clone(texts), func(cell string) bool { return asUnit(cell) == "" }))
	// A row wholly of dashes or of hints in brackets, such as (yyyy-mm-dd), is no data either.
	return units == len(texts) || !slices.ContainsFunc(texts, func(cell string) bool {
		return bracketed().FindString(cell) != cell || kindOf(cell) == numberCell
	})
}

// isNumbering reports whether a row numbers the columns, as statistical forms do: 甲, 乙, 1, 2, 3.
func isNumbering(row record) bool {
	n := 0
	for _, cell := range row.texts() {
		if cell = strings.Trim(language.Fold(cell), "()"); cell == strconv.Itoa(n+1) {
			n++
		} else if n > 0 || !words().ColumnMarks.has(cell) {
			return false
		}
	}
	return n >= 5 || n > 0 && n < row.filled()
}

func countNamed(headers []Header) (n int) {
	for _, h := range headers {
		if h.Name != "" {
			n++
		}
	}
	return n
}

// makeUnique names a blank header by its letter, and numbers a name that has been used: 备注, 备注_2.
func makeUnique(headers []Header) {
	written, taken := map[string]bool{}, map[string]bool{}
	for _, h := range headers {
		written[language.Fold(h.Name)] = true
	}
	for i, h := range headers {
		base := cmp.Or(h.Name, h.Letter)
		name := base
		for n := 2; taken[language.Fold(name)] || name != h.Name && written[language.Fold(name)]; n++ {
			name = base + "_" + strconv.Itoa(n)
		}
		headers[i].Name, taken[language.Fold(name)] = name, true
	}
}
