package sheet

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"luzheng/backend/language"
)

// suspect marks the bytes that start a control, a no-break space, a combining or an invisible character.
var suspect = func() (marks [256]bool) {
	for b := range ' ' {
		marks[b] = true
	}
	for _, b := range []byte{0x7f, 0xc2, 0xcc, 0xcd, 0xe2} {
		marks[b] = true
	}
	return marks
}()

// clean trims a cell, and takes out what nobody can see and what only guards digits from a spreadsheet.
func clean(cell string) string {
	for i := range len(cell) {
		if b := cell[i]; suspect[b] || b == 0xef && strings.HasPrefix(cell[i:], "\ufeff") {
			cell = norm.NFC.String(strings.Map(visible, strings.ReplaceAll(cell, "\r\n", "\n")))
			break
		}
	}
	// Chinese characters start with the bytes from E4, and no space does.
	if n := len(cell); n < 3 || cell[0] < 0xe4 || cell[n-3] < 0xe4 || cell[n-1] < utf8.RuneSelf {
		cell = strings.TrimSpace(cell)
	}
	switch {
	case len(cell) < 3:
	case cell[0] == '=' && cell[1] == '"' && strings.IndexByte(cell[2:], '"') == len(cell)-3:
		return strings.TrimSpace(cell[2 : len(cell)-1])
	case (cell[0] == '\'' || cell[0] == '`') && isDigits(strings.TrimRight(cell[1:], "Xx")):
		return cell[1:]
	}
	return cell
}

func visible(r rune) rune {
	switch {
	case r == '\n' || r == '\r':
		return '\n'
	case r == '\u3000' || r == '\u200d': // a wide space shows, and a joiner holds an emoji together
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r) || unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

func tooLong(cell string) bool {
	return len(cell) > MaxCellLength && utf8.RuneCountInString(cell) > MaxCellLength
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// countDigits returns how many digits the text starts with.
func countDigits(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func isDigits(text string) bool { return text != "" && countDigits(text) == len(text) }

// atoi reads a short run of digits.
func atoi(digits string) (n int) {
	for i := range len(digits) {
		n = n*10 + int(digits[i]-'0')
	}
	return n
}

// narrow folds width, case and traditional characters, and keeps the spaces between words.
func narrow(cell string) string {
	for i := range len(cell) {
		if cell[i] >= utf8.RuneSelf {
			return strings.TrimSpace(string(language.FoldRunes(cell)))
		}
	}
	return strings.ToLower(strings.TrimSpace(cell))
}

// letter names a column, counted from 0, as a spreadsheet does.
func letter(column int) string {
	if column < 26 {
		return string(rune('A' + column))
	}
	return letter(column/26-1) + letter(column%26)
}

func cellName(column, row int) string { return letter(column) + strconv.Itoa(row) }

// at returns a cell, which is empty beyond the record's end.
func (r record) at(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// end is the number of cells up to the last that holds something.
func (r record) end() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// texts returns the cells that hold something.
func (r record) texts() (texts []string) {
	for _, cell := range r.cells {
		if cell != "" {
			texts = append(texts, cell)
		}
	}
	return texts
}

func (r record) filled() int { return len(r.texts()) }

// pump yields the records that hold something, until next returns io.EOF or fails.
func pump(ctx context.Context, next func() (record, error), yield func(record, error) bool) {
	for n := 0; ; n++ {
		row, err := next()
		if err == nil && n%256 == 0 {
			err = ctx.Err()
		}
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			yield(record{}, err)
			return
		}
		if (row.end() > 0 || row.uncalculated != "") && !yield(row, nil) {
			return
		}
	}
}
