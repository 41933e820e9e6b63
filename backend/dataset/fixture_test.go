package dataset

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// fixture is a store on a real workspace.
type fixture struct {
	testing.TB
	*Store
	ws *workspace.Workspace
}

func newFixture(t testing.TB) *fixture { return openFixture(t, t.TempDir()) }

func openFixture(t testing.TB, dir string) *fixture {
	ws, err := workspace.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ws.Close() })
	return &fixture{t, NewStore(ws, func() time.Time { return time.Date(2026, 7, 24, 9, 0, 0, 0, time.UTC) }), ws}
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) mustFail(err error, code string) {
	f.Helper()
	if err == nil || message.Explain(err).ID != code {
		f.Fatalf("got error %v, want %s", err, code)
	}
}

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// file writes a CSV file whose lines are parted by " | ".
func (f *fixture) file(text string) string {
	path := filepath.Join(f.TempDir(), "台账.csv")
	f.must(os.WriteFile(path, []byte(strings.ReplaceAll(text, " | ", "\n")+"\n"), 0o600))
	return path
}

func (f *fixture) workbook(merged [][2]string, sheets ...string) string {
	book := excelize.NewFile()
	for i, text := range sheets {
		name := fmt.Sprintf("Sheet%d", i+1)
		_, err := book.NewSheet(name)
		f.must(err)
		for n, line := range strings.Split(text, " | ") {
			cells := strings.Split(line, ",")
			f.must(book.SetSheetRow(name, fmt.Sprintf("A%d", n+1), &cells))
		}
	}
	for _, corners := range merged {
		f.must(book.MergeCell("Sheet1", corners[0], corners[1]))
	}
	path := filepath.Join(f.TempDir(), "台账.xlsx")
	f.must(book.SaveAs(path))
	return path
}

// add imports a CSV text, checks the store, and returns the report.
func (f *fixture) add(text string) Report {
	f.Helper()
	return f.addFile(f.file(text))[0]
}

func (f *fixture) addFile(paths ...string) []Report {
	f.Helper()
	reports, err := f.Import(message.WithLang(f.Context(), message.English), paths, Options{}, nil)
	f.must(err)
	f.verify()
	return reports
}

func (f *fixture) catalog() *Catalog {
	catalog, err := f.Catalog(f.Context(), f.ws.Data.Read)
	f.must(err)
	return catalog
}

func (f *fixture) first() *Dataset { return f.catalog().Datasets[0] }

func (f *fixture) originals() []string {
	names, _ := filepath.Glob(filepath.Join(f.ws.Dir, "originals", "data", "*"))
	return names
}

func (f *fixture) query(format string, args ...any) (rows [][]any) {
	f.Helper()
	f.must(eachRow(f.Context(), f.ws.Data.Read, func(row []any) error {
		rows = append(rows, slices.Clone(row))
		return nil
	}, fmt.Sprintf(format, args...)))
	return rows
}

// rows writes the first dataset's rows as a CSV text would, with * after a repeated one.
func (f *fixture) rows() string {
	d := f.first()
	var lines []string
	for _, row := range f.query("SELECT %s, %s FROM %s ORDER BY %s", storedNames(d), Repeated, d.RowsTable(), RowID) {
		cells := make([]string, len(d.Columns))
		for i, c := range d.Columns {
			switch {
			case c.Role == Category:
				if j := slices.IndexFunc(c.Values, func(v Value) bool { return int64(v.Code) == row[i] }); j >= 0 {
					cells[i] = c.Values[j].Label
				}
			case row[i] == nil:
			case c.Role == Time:
				cells[i] = language.Day(row[i].(int64)).String()
			default:
				cells[i] = fmt.Sprint(row[i])
			}
		}
		lines = append(lines, strings.Join(cells, ",")+strings.Repeat("*", int(row[len(cells)].(int64))))
	}
	return strings.Join(lines, " | ")
}

func storedNames(d *Dataset) string {
	var names []string
	for _, c := range d.Columns {
		names = append(names, c.Stored())
	}
	return strings.Join(names, ", ")
}

func rolesOf(d *Dataset) string {
	var all []string
	for _, c := range d.Columns {
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%s:%s/%s", c.Name, c.Role, c.Field), "/"))
	}
	return strings.Join(all, " ")
}

// verify checks every count in the catalogue, and every rollup, against SQL over the rows.
func (f *fixture) verify() {
	f.Helper()
	for _, d := range f.catalog().Datasets {
		count := func(where string, args ...any) any {
			return f.query("SELECT count(*) FROM %s WHERE %s", d.RowsTable(), fmt.Sprintf(where, args...))[0][0]
		}
		f.equal("rows and repeats", []any{d.Rows, d.Repeats}, []any{count("true"), count(Repeated)})
		for _, c := range d.Columns {
			switch c.Role {
			case Category:
				counted := map[any]any{}
				for _, row := range f.query("SELECT %s, count(*) FROM %s GROUP BY 1", c.Stored(), d.RowsTable()) {
					counted[row[0]] = row[1]
				}
				for _, v := range c.Values {
					f.equal(c.Name+" "+v.Label, v.Rows, counted[int64(v.Code)])
				}
				f.equal(c.Name+" values", len(c.Values)+min(c.Empty, 1), len(counted))
				f.equal(c.Name+" empty", c.Empty, count("%s = %d", c.Stored(), NoCode))
				continue
			case Time:
				f.equal(c.Name+" clocked", c.Clocked, count("%s NOTNULL", c.StoredSecond()))
				fallthrough
			case Measure, Stake:
				f.equal(c.Name+" unread", c.Unread, count("%s ISNULL AND %s NOTNULL", c.Stored(), c.StoredUnread()))
			}
			f.equal(c.Name+" empty", c.Empty, count("%s ISNULL", c.Stored()))
		}
		if places := d.Places(); places != nil {
			f.equal("rows by place", f.query("SELECT sum(%s) FROM %s", RollupRows, d.PlacesTable())[0][0], d.Rows)
		}
		for _, m := range d.Monthly {
			f.verifyMonthly(d, m)
		}
		if dating := d.Column(d.Time); dating != nil {
			f.verifyRollup(d, d.DailyTable(), "0+0", "0+0")
			f.verifyRollup(d, d.HourlyTable(), RollupHour, fmt.Sprintf("coalesce(%s / 3600, %d)", dating.StoredSecond(), NoHour))
			for _, c := range d.Columns {
				if c.Rolled && c.Role == Category {
					f.verifyRollup(d, d.DailyTableBy(c), c.Stored(), c.Stored())
				}
			}
		}
	}
}

func (f *fixture) verifyRollup(d *Dataset, table, kept, computed string) {
	f.Helper()
	dating, keptSums, computedSums := d.Column(d.Time), RollupRows, "count(*)"
	for _, c := range d.Columns {
		for _, function := range []string{"count", "sum", "min", "max"} {
			if c.Rolled && c.Role == Measure {
				keptSums, computedSums = keptSums+", "+c.RolledUp(function), computedSums+", "+function+"("+c.Stored()+")"
			}
		}
	}
	got := f.query("SELECT %s, %s, %s, %s, %s FROM %s ORDER BY 1, 2, 3", dating.Stored(), kept, Repeated, dating.StoredMonth(), keptSums, table)
	want := f.query("SELECT coalesce(%s, %d), %s, %s, %s, %s FROM %s GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
		dating.Stored(), NoDay, computed, Repeated, dating.StoredMonth(), computedSums, d.RowsTable())
	if !slices.EqualFunc(got, want, func(a, b []any) bool { return slices.EqualFunc(a, b, nearly) }) {
		f.Fatalf("%s differs from the rows:\n got %v\nwant %v", table, got, want)
	}
}

func (f *fixture) verifyMonthly(d *Dataset, m Monthly) {
	f.Helper()
	by := d.Column(d.Time).StoredMonth() + ", " + Repeated
	for _, c := range d.Columns {
		if slices.Contains(m.By, c.ID) && c.Role == Stake {
			by += fmt.Sprintf(", %s / 1000, %[1]s %% 1000 > 0", c.StoredMetres())
		} else if slices.Contains(m.By, c.ID) {
			by += ", " + c.Stored()
		}
	}
	got := f.query("SELECT %s, %s FROM %s ORDER BY %[1]s", by, RollupRows, m.Table)
	f.equal(m.Table, fmt.Sprint(got), fmt.Sprint(f.query("SELECT %s, count(*) FROM %s GROUP BY %[1]s ORDER BY %[1]s", by, d.RowsTable())))
}

func nearly(a, b any) bool {
	x, aFloat := a.(float64)
	y, bFloat := b.(float64)
	return a == b || aFloat && bFloat && math.Abs(x-y) < 1e-9
}

// lines makes a CSV text of n rows.
func lines(header string, n int, row func(i int) string) string {
	all := []string{header}
	for i := range n {
		all = append(all, row(i))
	}
	return strings.Join(all, " | ")
}
