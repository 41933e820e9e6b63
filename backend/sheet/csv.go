package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"luzheng/backend/message"
)

// csvReader splits text into records. encoding/csv will not do: it knows no lone CR, does not count empty
// rows, and must either refuse a stray quote inside a cell or let an unclosed one swallow rows.
type csvReader struct {
	textFile
	source *io.SectionReader
	lines  *bufio.Scanner
	// line and row differ once a cell has held a line break.
	line, row int
	// width is that of the last record.
	width int
	// taken and ahead count decoded bytes: those read as lines, and those waiting in the buffer.
	taken, ahead int
}

func (t textFile) reader() *csvReader {
	r := &csvReader{textFile: t, source: t.content()}
	var text io.Reader = r.source
	if t.charset != nil {
		text = t.charset.NewDecoder().Reader(text)
	}
	r.lines = bufio.NewScanner(text)
	r.lines.Buffer(make([]byte, readSize), MaxLineBytes)
	r.lines.Split(r.splitLine)
	return r
}

// splitLine ends a line at LF, CR LF, a lone CR, or the CR CR LF that scripts on Windows write.
func (r *csvReader) splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		end = len(data)
	}
	line, advance = bytes.TrimRight(data[:end], "\r"), min(end+1, len(data))
	if cr := bytes.IndexByte(line, '\r'); cr >= 0 {
		line, advance = line[:cr], cr+1
	} else if len(data) == 0 || end == len(data) && !atEOF {
		return 0, nil, nil
	}
	r.taken += advance
	r.ahead = len(data) - advance
	return advance, data[:len(line)], nil
}

func (r *csvReader) nextLine() (string, error) {
	r.line++
	if !r.lines.Scan() {
		switch err := r.lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			return "", message.Fail("sheet.long_line", r.name, r.line, MaxLineBytes>>20)
		case err != nil:
			return "", r.unreadable(err)
		}
		return "", io.EOF
	}
	line := r.lines.Text()
	switch {
	case strings.IndexByte(strings.TrimRight(line, "\x00"), 0) >= 0:
		return "", message.Fail("sheet.not_text", r.name, r.line)
	case r.charset == nil && !utf8.ValidString(line), r.charset != nil && strings.Contains(line, "\ufffd"):
		return "", message.Fail("sheet.undecodable", r.name, r.line)
	}
	return strings.TrimPrefix(line, "\ufeff"), nil // on any line, since exports get joined end to end
}

func (r *csvReader) next() (record, error) {
	rest, err := r.nextLine()
	if err != nil {
		return record{}, err
	}
	r.row++
	cells := make([]string, 0, r.width)
	for more := true; more; {
		var cell string
		if opened := strings.TrimLeft(rest, " "); strings.HasPrefix(opened, `"`) {
			if cell, rest, more, err = r.quoted(opened); err != nil {
				return record{}, err
			}
		} else {
			cell, rest, more = strings.Cut(rest, r.separator)
		}
		switch {
		case tooLong(cell):
			return record{}, message.Fail("sheet.long_cell", r.name, cellName(len(cells), r.row), MaxCellLength)
		case len(cells) < MaxColumns:
			cells = append(cells, clean(cell))
		case clean(cell) != "":
			return record{}, message.Fail("sheet.too_many_columns", r.name, MaxColumns)
		}
	}
	r.width = len(cells)
	offset, _ := r.source.Seek(0, io.SeekCurrent)
	done := float64(offset) / float64(r.size) * float64(r.taken) / float64(r.taken+r.ahead)
	return record{number: r.row, cells: cells, done: done}, nil
}

// quoted reads a cell that opens with a quote, over as many lines as it takes, and returns what follows it.
func (r *csvReader) quoted(opened string) (cell, rest string, more bool, err error) {
	var text strings.Builder
	firstLine := r.line
	unclosed := func() error { return message.Fail("sheet.unclosed_quote", r.name, firstLine) }
	for rest = opened[1:]; ; {
		part, after, found := strings.Cut(rest, `"`)
		text.WriteString(part)
		if !found {
			fromWholeRow := r.atWholeRow()
			rest, err = r.nextLine()
			if errors.Is(err, io.EOF) || text.Len() > MaxCellLength*utf8.UTFMax || fromWholeRow && r.atWholeRow() {
				return "", "", false, unclosed()
			} else if err != nil {
				return "", "", false, err
			}
			text.WriteByte('\n')
			continue
		}
		if strings.HasPrefix(after, `"`) {
			text.WriteByte('"')
			rest = after[1:]
			continue
		}
		tail, rest, more := strings.Cut(after, r.separator)
		switch {
		case clean(tail) == "":
			return text.String(), rest, more, nil
		case r.line > firstLine || strings.Contains(text.String(), r.separator):
			return "", "", false, unclosed()
		}
		cell, rest, more = strings.Cut(opened, r.separator) // the quotes are part of the text
		return cell, rest, more, nil
	}
}

// atWholeRow reports whether the line could be a row by itself. A quote that runs from one such line into
// another is a stray one, even if a later stray one would close it.
func (r *csvReader) atWholeRow() bool {
	return r.width > 2 && bytes.Count(r.lines.Bytes(), []byte(r.separator)) == r.width-1
}
