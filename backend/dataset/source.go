package dataset

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"luzheng/backend/sheet"
)

// source is an open file that has been read through once. Roles, the order of dates and the names to
// mask can only be known from all of it. Its owner closes it.
type source struct {
	*sheet.File
	name, path string
	opened     os.FileInfo
	options    Options
	tables     []*table
	// original is its name among the originals, once it has been kept.
	original string
}

// table is one sheet of a source.
type table struct {
	*sheet.Table
	shape    *shape
	profiles []*profile
	count    int
	// held has a workbook's rows if there was room, since reading them again is slow.
	held []sheet.Row
}

// maxHeldCells bounds the cells that one import keeps in memory.
const maxHeldCells = 3_000_000

// surveyor opens sources.
type surveyor struct {
	records []*record
	held    int
}

func (s *surveyor) open(ctx context.Context, path string, options Options, m *meter) (*source, error) {
	opened, statErr := os.Stat(path)
	file, err := sheet.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	src := &source{File: file, name: filepath.Base(path), path: path, opened: opened, options: options}
	for i, t := range file.Tables {
		surveyed, err := s.survey(ctx, t, options, m.part(i, len(file.Tables)).of(cmp.Or(m.file, src.name)))
		if err = errors.Join(err, statErr); err != nil {
			return nil, errors.Join(err, file.Close())
		}
		src.tables = append(src.tables, surveyed)
	}
	return src, nil
}

func (s *surveyor) survey(ctx context.Context, from *sheet.Table, options Options, m *meter) (*table, error) {
	t := &table{Table: from}
	for _, h := range from.Headers {
		t.profiles = append(t.profiles, newProfile(s.mayBePersonal(h.Name, options)))
	}
	var held []sheet.Row
	hold := from.Sheet != ""
	for row, err := range t.rows(ctx) {
		if err != nil {
			return nil, err
		}
		if hold {
			held, s.held = append(held, row), s.held+len(row.Cells)
			if s.held > maxHeldCells {
				held, hold = nil, false
			}
		}
		if !isData(row) {
			continue
		}
		for i, cell := range row.Cells {
			t.profiles[i].add(cell)
		}
		if t.count++; t.count%progressRows == 0 {
			m.report(t.count, row.Done)
		}
	}
	var err error
	t.held = held
	t.shape, err = shapeOf(t, options.Roles)
	return t, err
}

// mayBePersonal picks the columns of which every value is remembered, to be masked in text.
func (s *surveyor) mayBePersonal(header string, options Options) bool {
	_, personal := personOfHeader(header)
	return personal || options.Roles[header] == Personal || personalColumn(s.records, header) != nil
}

func (s *source) hasColumn(name string) bool {
	return slices.ContainsFunc(s.tables, func(t *table) bool {
		return slices.ContainsFunc(t.shape.inputs, func(in *input) bool { return in.Name == name })
	})
}

func isData(row sheet.Row) bool { return row.Skip == "" && len(row.Extra) == 0 }

func (t *table) rows(ctx context.Context) iter.Seq2[sheet.Row, error] {
	if t.held == nil {
		return ahead(t.Rows(ctx))
	}
	return func(yield func(sheet.Row, error) bool) {
		for _, row := range t.held {
			if !yield(row, ctx.Err()) {
				return
			}
		}
	}
}

// unchanged reports whether the file is as it was when it was opened.
func (s *source) unchanged() bool {
	now, err := os.Stat(s.path)
	return err == nil && now.Size() == s.opened.Size() && now.ModTime().Equal(s.opened.ModTime())
}
