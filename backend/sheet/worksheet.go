package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"luzheng/backend/message"
)

// worksheet is one sheet of cells.
type worksheet struct {
	*workbook
	place message.Message
	part  *zip.File
}

func (b *workbook) table(ctx context.Context, entry sheetEntry) (*Table, error) {
	w := worksheet{b, message.New("sheet.place", b.name, entry.Name), b.parts[entry.part]}
	switch {
	case entry.State != "" && entry.State != "visible":
		return nil, message.Fail(isHidden, w.place)
	case entry.part == "":
		return nil, message.Fail(isEmpty, w.place)
	case w.part == nil:
		return nil, b.damaged(fs.ErrNotExist)
	}
	merges, err := w.merges(ctx)
	if err != nil {
		return nil, err
	}
	return findTable(ctx, grid{place: w.place, sheet: entry.Name, records: w.records, merges: merges})
}

// merges reads the merged blocks. They are listed after the cells, which it passes over unparsed.
func (w worksheet) merges(ctx context.Context) (merges []merge, err error) {
	content, err := w.part.Open()
	if err != nil {
		return nil, w.damaged(err)
	}
	defer content.Close()
	const word = "mergeCells"
	rest := bufio.NewReaderSize(content, readSize)
	for ctx.Err() == nil {
		window, err := rest.Peek(readSize)
		if err != nil && err != io.EOF {
			return nil, w.damaged(err)
		}
		if err != nil || bytes.Contains(window, []byte(word)) {
			break
		}
		rest.Discard(readSize - len(word)) //nolint:errcheck // they have been peeked at
	}
	t := newTags(rest)
	for ctx.Err() == nil && t.next() {
		if string(t.name) == "mergeCell" {
			from, to, _ := bytes.Cut(t.attribute("ref"), []byte{':'})
			var m merge
			m.left, m.top = position(from)
			if m.right, m.bottom = position(to); m.left >= 0 && m.right >= m.left {
				merges = append(merges, m)
			}
		}
	}
	if t.Err() != nil {
		return nil, w.damaged(t.Err())
	}
	slices.SortFunc(merges, func(a, b merge) int { return cmp.Compare(a.top, b.top) })
	return merges, ctx.Err()
}

// position reads a reference such as C5. The column counts from 0, and is -1 if there is none.
func position(reference []byte) (column, row int) {
	for _, b := range reference[:min(len(reference), 12)] {
		if isDigit(b) {
			row = row*10 + int(b-'0')
		} else if letter := b | 0x20; 'a' <= letter && letter <= 'z' {
			column = column*26 + int(letter-'a') + 1
		}
	}
	return column - 1, row
}

func (w worksheet) records(ctx context.Context) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		content, err := w.part.Open()
		if err != nil {
			yield(record{}, w.damaged(err))
			return
		}
		defer content.Close()
		reader := sheetReader{worksheet: w, tags: newTags(content)}
		pump(ctx, reader.next, yield)
	}
}

// sheetReader reads a worksheet's rows.
type sheetReader struct {
	worksheet
	tags *tags
	// width is the one that the sheet declares.
	row, width int
}

func (r *sheetReader) next() (record, error) {
	var row record
	column := -1
	for t := r.tags; t.next(); {
		switch string(t.name) {
		case "dimension":
			_, corner, _ := bytes.Cut(t.attribute("ref"), []byte{':'})
			last, _ := position(corner)
			r.width = min(last+1, MaxColumns)
		case "row":
			_, number := position(t.attribute("r"))
			r.row = max(number, r.row+1)
			row = record{number: r.row, cells: make([]string, r.width)}
			if t.closed {
				return row, nil
			}
		case "c":
			at, _ := position(t.attribute("r"))
			if column++; at >= 0 {
				column = at
			}
			if err := r.readCell(&row, column); err != nil {
				return row, err
			}
		case "/row":
			row.done = float64(t.offset) / float64(r.part.UncompressedSize64)
			return row, nil
		case "/sheetData", "sheetData":
			if t.closed || t.name[0] == '/' {
				return row, io.EOF
			}
		}
	}
	return row, r.damaged(cmp.Or(r.tags.Err(), io.ErrUnexpectedEOF))
}

// readCell reads from a cell's start tag to its end.
func (r *sheetReader) readCell(row *record, column int) error {
	t := r.tags
	if t.closed {
		return nil
	}
	kind := string(t.attribute("t"))
	_, style := position(t.attribute("s"))
	var value string
	var hasFormula, hasValue bool
	for t.next() && string(t.name) != "/c" {
		switch string(t.name) {
		case "f":
			hasFormula = true
		case "is":
			kind, value, hasValue = "inlineStr", t.richText("/is"), true
		case "v":
			value = t.content()
			hasValue = value != "" || kind == "str"
		}
	}
	if hasFormula && !hasValue && row.uncalculated == "" {
		row.uncalculated = cellName(column, r.row)
	}
	text, ok := r.cellText(kind, value, style)
	switch {
	case !ok || !utf8.ValidString(text):
		return r.damaged(nil)
	case text == "":
		return nil
	case column >= MaxColumns:
		return message.Fail("sheet.too_many_columns", r.place, MaxColumns)
	case tooLong(text):
		return message.Fail("sheet.long_cell", r.place, cellName(column, r.row), MaxCellLength)
	}
	for len(row.cells) <= column {
		row.cells = append(row.cells, "")
	}
	row.cells[column] = text
	return nil
}

func (b *workbook) cellText(kind, value string, style int) (text string, ok bool) {
	if value == "" {
		return "", true
	}
	switch kind {
	case "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(b.texts) {
			return "", false
		}
		return b.texts[i], true
	case "inlineStr":
		return value, true
	case "b":
		if value == "0" || value == "false" {
			return "FALSE", true
		}
		return "TRUE", true
	case "", "n":
		var format cellFormat
		if style < len(b.formats) {
			format = b.formats[style]
		}
		return format.text(value, b.epoch), true
	}
	return clean(unescapeCodes(value)), true
}
