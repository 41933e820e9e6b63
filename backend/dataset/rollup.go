package dataset

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/workspace"
)

// A wide table rolls up only the columns likeliest to be asked about. The rest are read from its rows.
const (
	maxRolledCategories = 24
	maxRolledMeasures   = 8
	// maxRolledValues leaves out an unrecognised category whose rollup would be about as long as the rows.
	maxRolledValues = 256
)

// A daily is a table that is made from the rows, a day at a time.
type daily interface {
	count(row []any)
	// write is called at the end of each day, to store what has been counted.
	write(ctx context.Context, day language.Day) error
	flush(ctx context.Context) error
}

// rollup is one table by day or by month, and the sums of the day or month that is being counted.
type rollup struct {
	inserter
	tally
	unit language.Unit
}

// dimension is a column that a rollup is by, and the expression that gives it from a row.
type dimension struct{ name, declared, from string }

func byCode(name string) dimension { return dimension{name, "INTEGER NOT NULL", name} }

// rollups keeps all the daily tables of a dataset from one reading of each day's rows.
type rollups struct {
	tx      *sql.Tx
	tables  []daily
	derived []derived
	// read is what is selected of each row.
	read []string
}

// place returns where a row that is read has this expression.
func (p *rollups) place(expression string) int {
	if !slices.Contains(p.read, expression) {
		p.read = append(p.read, expression)
	}
	return slices.Index(p.read, expression)
}

func (p *rollups) add(t daily, name, definition string) {
	p.tables, p.derived = append(p.tables, t), append(p.derived, derived{"table", name, "CREATE TABLE " + name + " " + definition})
}

// planRollups chooses the columns to roll up, and marks them.
func (c *change) planRollups(r *record) *rollups {
	plan, dating := &rollups{tx: c.tx, read: []string{Repeated}}, r.column(r.Time)
	categories := r.ranked(maxRolledCategories, func(c *column) bool {
		return c.Role == Category && (c.Field != "" || len(c.Values) <= maxRolledValues)
	})
	measures := r.ranked(maxRolledMeasures, func(c *column) bool { return c.Role == Measure })
	for _, col := range r.Columns {
		col.Rolled = dating != nil && (slices.Contains(categories, col) || slices.Contains(measures, col))
	}
	if r.Monthly = nil; dating == nil {
		return plan
	}
	add := func(table string, by ...dimension) { plan.addRollup(table, language.UnitDay, dating, by, measures) }
	hour := byCode(RollupHour)
	hour.from = fmt.Sprintf("coalesce(%s / 3600, %d)", dating.StoredSecond(), NoHour)
	add(r.DailyTable())
	add(r.HourlyTable(), hour)
	for _, col := range categories {
		add(r.DailyTableBy(&col.Column), byCode(col.Stored()))
	}
	if places := r.public().Places(); places != nil {
		var by []dimension
		for _, col := range places {
			by = append(by, byCode(col.Stored()))
		}
		add(r.PlacesTable(), by...)
		add(r.HourlyPlacesTable(), slices.Insert(by, 1, hour)...)
		plan.addSeries(r, places[0])
	} else if !r.Kind.IsTraffic() {
		plan.planMonthly(r, categories, measures)
	}
	return plan
}

func (p *rollups) addRollup(table string, unit language.Unit, dating *column, by []dimension, measures []*column) {
	t := &rollup{inserter: inserter{tx: p.tx, table: table}, tally: tally{groups: map[group]*sums{}}, unit: unit}
	var declared []string
	declare := func(as string, names ...string) {
		for _, name := range names {
			t.columns, declared = append(t.columns, name), append(declared, name+" "+as)
		}
	}
	declare("INTEGER NOT NULL", dating.Stored())
	if unit == language.UnitMonth {
		declare("INTEGER NOT NULL", "ordinal")
	}
	for _, d := range append(by, byCode(Repeated)) {
		declare(d.declared, d.name)
		t.by = append(t.by, p.place(d.from))
	}
	key := t.columns
	if unit == language.UnitMonth {
		key = key[:2] // a fine or a stake may be NULL, which a key cannot
	}
	declare("INTEGER", dating.StoredMonth(), RollupRows)
	for _, m := range measures {
		declare("INTEGER", m.RolledUp("count"))
		declare("REAL", m.RolledUp("sum"), m.RolledUp("min"), m.RolledUp("max"))
		t.measures = append(t.measures, p.place(m.Stored()))
	}
	p.add(t, table, fmt.Sprintf("(%s, PRIMARY KEY (%s)) STRICT, WITHOUT ROWID", strings.Join(declared, ", "), strings.Join(key, ", ")))
}

// derive brings a dataset's indexes and rollups up to date after the rows of these days have changed, or may all have.
func (c *change) derive(ctx context.Context, r *record, touched map[language.Day]bool, all bool) error {
	if r.Remote != nil {
		return nil
	}
	plan := c.planRollups(r)
	afresh, err := c.keepDerived(ctx, r, append(r.indexes(), plan.derived...))
	if err != nil || r.Time == "" {
		return err
	}
	dating, days := r.column(r.Time).Stored(), slices.Sorted(maps.Keys(touched))
	if afresh || all {
		dated, err := workspace.Collect(ctx, c.tx, scanOne[language.Day], "SELECT DISTINCT "+dating+" FROM "+r.RowsTable()+" WHERE "+dating+" NOTNULL")
		if err != nil {
			return err
		}
		days = slices.Compact(slices.Sorted(slices.Values(slices.Concat(days, dated, []language.Day{NoDay}))))
	}
	if r.Monthly != nil {
		days = wholeMonths(days)
	}
	numbers := make([]int32, len(days))
	for i, day := range days {
		numbers[i] = int32(day)
	}
	for _, t := range plan.derived {
		if err := c.exec(ctx, "DELETE FROM "+t.name+" WHERE "+dating+" IN (SELECT value FROM json_each(?))", toJSON(numbers)); err != nil {
			return err
		}
	}
	return plan.fill(ctx, r, days)
}

// Derived is the rollups of all datasets, for a repair.
var Derived = workspace.Derived{Tables: "daily_*", Fill: func(ctx context.Context, tx *sql.Tx) (err error) {
	c := &change{tx: tx}
	if c.records, err = loadRecords(ctx, tx); err != nil {
		return err
	}
	for _, r := range c.records {
		if err := c.derive(ctx, r, nil, true); err != nil {
			return err
		}
	}
	return nil
}}

func (p *rollups) fill(ctx context.Context, r *record, days []language.Day) error {
	query := fmt.Sprintf("SELECT %s FROM %s WHERE %s IS nullif(?, %d)", strings.Join(p.read, ", "), r.RowsTable(), r.column(r.Time).Stored(), NoDay)
	for _, day := range days {
		if err := eachRow(ctx, p.tx, p.count, query, int64(day)); err != nil {
			return err
		}
		for _, t := range p.tables {
			if err := t.write(ctx, day); err != nil {
				return err
			}
		}
	}
	for _, t := range p.tables {
		if err := t.flush(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (p *rollups) count(row []any) error {
	for _, t := range p.tables {
		t.count(row)
	}
	return nil
}

func (t *rollup) write(ctx context.Context, day language.Day) error {
	var month any
	if day != NoDay {
		span := day.Whole(t.unit)
		if day < span.To {
			return nil
		}
		day, month = span.From, int64(day.Month())
	}
	var row []any
	for ordinal, s := range t.take() {
		if row = append(row[:0], int64(day)); t.unit == language.UnitMonth {
			row = append(row, int64(ordinal))
		}
		if err := t.add(ctx, s.appendTo(append(append(row, s.values...), month))); err != nil {
			return err
		}
	}
	return nil
}
