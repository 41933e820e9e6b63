package dataset

import (
	"context"
	"fmt"
	"maps"
	"math"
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

// rollup is one daily table, and the sums of the day that is being counted.
type rollup struct {
	inserter
	// by is the place of its hour or category in a row that is read, and 0 for the rollup by day alone.
	by     int
	groups map[group]*sums
}

type group struct{ value, repeated int64 }

type sums struct {
	rows     int64
	measures []sum
}

// sum carries the rounding error of its total along, as SQLite's does.
type sum struct {
	count                  int64
	total, error, min, max float64
}

func (s *sum) add(v float64) {
	if s.count++; s.count == 1 {
		s.min, s.max = v, v
	}
	total := s.total + v
	if math.Abs(s.total) >= math.Abs(v) {
		s.error += s.total - total + v
	} else {
		s.error += v - total + s.total
	}
	s.total, s.min, s.max = total, min(s.min, v), max(s.max, v)
}

// rollups keeps all the daily tables of a dataset from one reading of each day's rows.
type rollups struct {
	tables  []*rollup
	derived []derived
	// query reads a day: Repeated, the hour, the categories, and last the measures.
	query    string
	measures int
}

// planRollups chooses the columns to roll up, and marks them.
func (c *change) planRollups(r *record) *rollups {
	plan, dating := &rollups{}, r.column(r.Time)
	categories := r.ranked(maxRolledCategories, func(c *column) bool {
		return c.Role == Category && (c.Field != "" || len(c.Values) <= maxRolledValues)
	})
	measures := r.ranked(maxRolledMeasures, func(c *column) bool { return c.Role == Measure })
	for _, col := range r.Columns {
		col.Rolled = dating != nil && (slices.Contains(categories, col) || slices.Contains(measures, col))
	}
	if dating == nil {
		return plan
	}
	add := func(table string, by ...string) {
		key := slices.Concat([]string{dating.Stored()}, by, []string{Repeated})
		t := &rollup{inserter: inserter{tx: c.tx, table: table}, by: len(plan.tables), groups: map[group]*sums{}}
		var declared []string
		declare := func(as string, names ...string) {
			for _, name := range names {
				t.columns, declared = append(t.columns, name), append(declared, name+" "+as)
			}
		}
		declare("INTEGER NOT NULL", key...)
		declare("INTEGER", dating.StoredMonth(), RollupRows)
		for _, m := range measures {
			declare("INTEGER", m.RolledUp("count"))
			declare("REAL", m.RolledUp("sum"), m.RolledUp("min"), m.RolledUp("max"))
		}
		plan.tables = append(plan.tables, t)
		plan.derived = append(plan.derived, derived{"table", table, fmt.Sprintf("CREATE TABLE %s (%s, PRIMARY KEY (%s)) STRICT, WITHOUT ROWID",
			table, strings.Join(declared, ", "), strings.Join(key, ", "))})
	}
	add(r.DailyTable())
	add(r.HourlyTable(), RollupHour)
	read := []string{Repeated, fmt.Sprintf("coalesce(%s / 3600, %d)", dating.StoredSecond(), NoHour)}
	for _, col := range categories {
		add(r.DailyTableBy(&col.Column), col.Stored())
		read = append(read, col.Stored())
	}
	for _, col := range measures {
		read = append(read, col.Stored())
	}
	plan.measures = len(measures)
	plan.query = fmt.Sprintf("SELECT %s FROM %s WHERE %s IS nullif(?, %d)", strings.Join(read, ", "), r.RowsTable(), dating.Stored(), NoDay)
	return plan
}

// derive brings a dataset's indexes and rollups up to date after the rows of these days have changed.
func (c *change) derive(ctx context.Context, r *record, touched map[language.Day]bool) error {
	plan := c.planRollups(r)
	afresh, err := c.keepDerived(ctx, r, append(r.indexes(), plan.derived...))
	if err != nil || r.Time == "" {
		return err
	}
	dating, days := r.column(r.Time).Stored(), slices.Sorted(maps.Keys(touched))
	if afresh {
		all, err := workspace.Collect(ctx, c.tx, scanOne[language.Day], "SELECT DISTINCT "+dating+" FROM "+r.RowsTable()+" WHERE "+dating+" NOTNULL")
		if err != nil {
			return err
		}
		days = slices.Compact(slices.Sorted(slices.Values(slices.Concat(days, all, []language.Day{NoDay}))))
	}
	numbers := make([]int32, len(days))
	for i, day := range days {
		numbers[i] = int32(day)
	}
	for _, t := range plan.tables {
		if err := c.exec(ctx, "DELETE FROM "+t.table+" WHERE "+dating+" IN (SELECT value FROM json_each(?))", toJSON(numbers)); err != nil {
			return err
		}
	}
	return plan.fill(ctx, c.tx, days)
}

func (p *rollups) fill(ctx context.Context, db workspace.Querier, days []language.Day) error {
	for _, day := range days {
		if err := eachRow(ctx, db, p.count, p.query, int64(day)); err != nil {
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
		g := group{repeated: row[0].(int64)}
		if t.by > 0 {
			g.value = row[t.by].(int64)
		}
		s := t.groups[g]
		if s == nil {
			s = &sums{measures: make([]sum, p.measures)}
			t.groups[g] = s
		}
		s.rows++
		for i, value := range row[len(row)-p.measures:] {
			if v, ok := value.(float64); ok {
				s.measures[i].add(v)
			}
		}
	}
	return nil
}

func (t *rollup) write(ctx context.Context, day language.Day) error {
	var month any
	if day != NoDay {
		month = int64(day.Month())
	}
	var row []any
	for g, s := range t.groups {
		if row = append(row[:0], int64(day)); t.by > 0 {
			row = append(row, g.value)
		}
		row = append(row, g.repeated, month, s.rows)
		for _, m := range s.measures {
			if m.count == 0 {
				row = append(row, m.count, nil, nil, nil)
			} else {
				row = append(row, m.count, m.total+m.error, m.min, m.max)
			}
		}
		if err := t.add(ctx, row); err != nil {
			return err
		}
	}
	clear(t.groups)
	return nil
}
