// Package sheet turns the files that offices save into tables of cells, and reads numbers and dates from cells.
package sheet

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"luzheng/backend/message"
)

// The limits on a file. docs/data.md states them.
const (
	MaxFileBytes = 4 << 30
	// MaxExpandedBytes bounds a workbook once it is unzipped.
	MaxExpandedBytes = 2 << 30
	// MaxHeldBytes bounds each part of a workbook that is held in memory: its shared texts, its styles.
	MaxHeldBytes = 256 << 20
	MaxRows      = 20_000_000
	MaxColumns   = 2000
	// MaxCellLength is in characters, and is what a spreadsheet allows.
	MaxCellLength = 32_767
	// MaxLineBytes bounds a line of a text file.
	MaxLineBytes = 4 << 20
)

// File is an open file. The caller closes it, after the last use of its tables.
type File struct {
	// Tables has one entry for each sheet that holds a table, and is never empty.
	Tables []*Table
	// Notes name the sheets that were left out, and why.
	Notes []message.Message

	name   string
	handle *os.File
	size   int64
}

// grid is a sheet or a text file before anything is known of its table.
type grid struct {
	// place names the file, and the sheet if there is one.
	place message.Message
	sheet string
	// records yields the rows that hold something, each time from the start.
	records func(context.Context) iter.Seq2[record, error]
	// merges are ordered by their top row.
	merges []merge
}

// record is a row of a grid. Its cells are cleaned, and belong to whoever receives it.
type record struct {
	number int
	cells  []string
	done   float64
	// uncalculated names a cell whose formula has no saved result.
	uncalculated string
}

// Open tells a file's format from its content, and finds its tables and their headers.
func Open(ctx context.Context, path string) (*File, error) {
	f := &File{name: filepath.Base(path)}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, message.Wrap(err, "sheet.missing", path)
	case err != nil:
		return nil, f.unreadable(err)
	case !info.Mode().IsRegular():
		return nil, message.Fail("sheet.not_file", f.name)
	case info.Size() > MaxFileBytes:
		return nil, message.Fail("sheet.too_large", f.name, MaxFileBytes>>30)
	}
	f.size = info.Size()
	if f.handle, err = os.Open(path); err != nil {
		return nil, f.unreadable(err)
	}
	if err := f.findTables(ctx); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close releases the file.
func (f *File) Close() error { return f.handle.Close() }

// content returns a reader of its own, so that tables can be read again, and at the same time.
func (f *File) content() *io.SectionReader { return io.NewSectionReader(f.handle, 0, f.size) }

func (f *File) unreadable(cause error) error { return message.Wrap(cause, "sheet.unreadable", f.name) }
