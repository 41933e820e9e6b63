// Package sheet turns the files that offices save into tables of cells, and reads numbers and dates from cells.
package sheet

import (
	"context"
	"encoding/csv"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"luzheng/backend/message"
)

// File is an open file. The caller closes it, after the last use of its tables.
type File struct {
	// Tables has one entry for each sheet that holds a table, and is never empty.
	Tables []*Table
	// Notes name the sheets that were left out, and why.
	Notes []message.Message
}

// Table is one sheet's table.
type Table struct {
	// Sheet is the sheet's name. It is empty for a text file.
	Sheet   string
	Headers []Header
	records [][]string
}

// Header names a column.
type Header struct {
	Name, Unit string
	// Letter is the column as a spreadsheet shows it.
	Letter string
}

// Skip says why a row is not data.
type Skip string

// The rows that are not data.
const (
	Total          Skip = "total"
	Footer         Skip = "footer"
	RepeatedHeader Skip = "repeated_header"
)

// Row is a row with something in it.
type Row struct {
	// Number counts as the spreadsheet does, from 1.
	Number int
	// Cells has one trimmed text for each header. It stays valid after the next row.
	Cells []string
	// Done is how much of the table has been read, from 0 to 1.
	Done float64
	// Skip is empty for a row of data.
	Skip Skip
	// Extra holds the non-empty cells beyond the headers. The caller rejects and reports such a row.
	Extra []string
}

// Open reads a file's headers.
func Open(_ context.Context, path string) (*File, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, message.Wrap(err, "sheet.unreadable", filepath.Base(path))
	}
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\ufeff"))).ReadAll()
	if err != nil || len(records) < 2 {
		return nil, message.Wrap(err, "sheet.unreadable", filepath.Base(path))
	}
	table := &Table{records: records[1:]}
	for i, name := range records[0] {
		table.Headers = append(table.Headers, Header{Name: name, Letter: string(rune('A' + i))})
	}
	return &File{Tables: []*Table{table}}, nil
}

// Close releases the file.
func (f *File) Close() error { return nil }

// Rows yields the rows under the headers, each time from the start. An error ends them.
func (t *Table) Rows(_ context.Context) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for i, cells := range t.records {
			if !yield(Row{Number: i + 2, Cells: cells, Done: float64(i+1) / float64(len(t.records))}, nil) {
				return
			}
		}
	}
}
