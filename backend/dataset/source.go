package dataset

import (
	"context"
	"errors"
	"iter"
	"math"
	"os"
	"slices"

	"luzheng/backend/message"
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
	// wide is set if the sheet has a column for each sensor. Then headers and rows are not the sheet's own.
	wide     *wide
	headers  []sheet.Header
	shape    *shape
	profiles []*profile
	count    int
	// held has a workbook's rows if there was room, since reading them again is slow.
	held []sheet.Row
	// declared are the columns of a warehouse's table, which has no sheet and empty profiles.
	declared []SQLColumn
}

// MaxColumns is the most columns that a dataset begins with. A sheet may have more, if they are sensors.
const MaxColumns = 500

// maxHeldCells bounds the cells that one import keeps in memory.
const maxHeldCells = 3_000_000

// surveyor opens sources.
type surveyor struct {
	records []*record
	// rebuilding is the dataset whose originals these are, if any.
	rebuilding *record
	held       int
	// segments has the valueKey of each segment of the records, once it has been needed.
	segments map[string]bool
}

func (s *surveyor) open(ctx context.Context, path, name string, options Options, m *meter) (*source, error) {
	opened, statErr := os.Stat(path)
	file, err := sheet.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	src := &source{File: file, name: name, path: path, opened: opened, options: options}
	for i, t := range file.Tables {
		surveyed, err := s.survey(ctx, name, t, options, m.part(i, len(file.Tables)).of(name))
		if err = errors.Join(err, statErr); err != nil {
			return nil, errors.Join(err, file.Close())
		}
		src.tables = append(src.tables, surveyed)
	}
	return src, nil
}

func (s *surveyor) survey(ctx context.Context, file string, from *sheet.Table, options Options, m *meter) (t *table, err error) {
	t = &table{Table: from, headers: from.Headers}
	if t.wide, err = s.widen(ctx, file, from); err != nil {
		return nil, err
	}
	if t.wide != nil {
		t.headers = t.wide.headers()
	}
	if len(t.headers) > MaxColumns {
		return nil, message.Fail("import.too_many_columns", file, len(t.headers), MaxColumns)
	}
	for _, h := range t.headers {
		t.profiles = append(t.profiles, newProfile(s.roomFor(h.Name, options)))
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
		if t.note(row); t.count%progressRows == 0 {
			m.report(t.count, row.Done)
		}
	}
	t.held = held
	t.shape, err = shapeOf(t, options.Roles)
	return t, err
}

// note adds a row of data to the profiles.
func (t *table) note(row sheet.Row) {
	if isData(row) {
		for i, cell := range row.Cells {
			t.profiles[i].add(cell)
		}
		t.count++
	}
}

// roomFor says how many of a column's different cells are remembered. If it may be personal that is all, to be masked in text.
func (s *surveyor) roomFor(header string, options Options) int {
	switch _, personal := personOfHeader(header); {
	case personal || options.Roles[header] == Personal || personalColumn(s.records, header) != nil:
		return math.MaxInt
	case mayMean(termOf(header), FieldSegment, FieldIntersection, FieldTime):
		return maxKeyCells
	}
	return maxSpellings
}

func (s *source) hasColumn(name string) bool {
	return slices.ContainsFunc(s.tables, func(t *table) bool {
		return slices.ContainsFunc(t.shape.inputs, func(in *input) bool { return in.Name == name })
	})
}

func isData(row sheet.Row) bool { return row.Skip == "" && len(row.Extra) == 0 }

func (t *table) rows(ctx context.Context) iter.Seq2[sheet.Row, error] {
	if t.held == nil && t.wide != nil {
		return ahead(t.wide.rows(ctx))
	}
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
