package sheet

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"luzheng/backend/message"
)

const readSize = 64 << 10

// separators are in order of preference, for a file that two of them split equally well.
var separators = []string{"\t", ";", "|", ",", "，"}

// textFile is one way to read a text file.
type textFile struct {
	*File
	charset   encoding.Encoding
	separator string
	// declared is true when the first line is "sep=;", which a spreadsheet obeys and does not show.
	declared bool
}

// reading is what a separator makes of the first rows.
type reading struct {
	grid   grid
	sample []record
	// split counts the rows of several cells, and regular the cells in the rows of the commonest such width.
	split, regular int
}

func (f *File) findInText(ctx context.Context) error {
	charset, err := f.charset(ctx)
	if err != nil {
		return err
	}
	readings, err := textFile{File: f, charset: charset}.readings(ctx)
	if err != nil {
		return err
	}
	// A column of lists can outnumber the true separator, but it leaves no header.
	best := readings[0]
	for _, r := range readings {
		if at := findHeader(r.sample, nil); r.split >= best.split && at >= 0 && r.sample[at].filled() > 1 {
			best = r
			break
		}
	}
	table, err := findTable(ctx, best.grid)
	if err != nil {
		return err
	}
	f.Tables = []*Table{table}
	return f.checkLines(table.sample)
}

// readings returns the likely readings, best first.
func (t textFile) readings(ctx context.Context) ([]reading, error) {
	first, _ := t.reader().nextLine() // a fault here is met again below
	first = strings.Trim(clean(first), `"`)
	var readings []reading
	for _, t.separator = range separators {
		if t.declared = strings.HasPrefix(strings.ToLower(first), clean("sep="+t.separator)) &&
			strings.Trim(first[len("sep="):], t.separator) == ""; t.declared {
			return []reading{{grid: t.grid()}}, nil
		}
		// A wrong separator trips on quotes, so a fault counts only in the reading that is chosen.
		r := reading{grid: t.grid()}
		r.sample, _ = r.grid.sample(ctx)
		widths := map[int]int{}
		for _, row := range r.sample {
			if n := len(row.cells); n > 1 {
				widths[n]++
				r.split++
				r.regular = max(r.regular, n*widths[n])
			}
		}
		if r.split > 0 && r.split*3 >= len(r.sample) || t.separator == "," {
			readings = append(readings, r)
		}
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.regular, a.regular) })
	return readings, ctx.Err()
}

func (t textFile) grid() grid {
	return grid{place: message.New("common.text", t.name), records: t.records}
}

func (t textFile) records(ctx context.Context) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		reader := t.reader()
		if t.declared {
			_, _ = reader.nextLine() // it was read without fault when the file was opened
		}
		pump(ctx, reader.next, yield)
	}
}

// checkLines refuses a file of too many lines now rather than minutes into its import.
// It counts them only when the first rows suggest that there may be too many.
func (f *File) checkLines(sample []record) error {
	if last := sample[len(sample)-1]; float64(last.number) < last.done*MaxRows*0.75 {
		return nil
	}
	var lines lineCount
	if _, err := io.Copy(&lines, f.content()); err != nil {
		return f.unreadable(err)
	}
	if lines > MaxRows {
		return message.Fail("sheet.too_many_rows", f.name, MaxRows)
	}
	return nil
}

type lineCount int

func (c *lineCount) Write(p []byte) (int, error) {
	*c += lineCount(bytes.Count(p, []byte{'\n'}))
	return len(p), nil
}
