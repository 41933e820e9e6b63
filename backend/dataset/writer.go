package dataset

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"luzheng/backend/language"
)

// writer stores a load's rows, and keeps the columns' counts true as it does.
type writer struct {
	*load
	inserter
	// get and set read and write a stored row. Like the inserter's statement, they end with the transaction.
	get, set *sql.Stmt
	// dating reads the column that dates a row. It is nil if the table has none.
	dating *reader
	// codeRows is the change in each code's rows. The values themselves belong to the reading goroutine.
	codeRows [][]int
	touched  map[language.Day]bool

	added, updated, unchanged, redated int
}

func newWriter(c *change, l *load) *writer {
	return &writer{
		load:     l,
		inserter: inserter{tx: c.tx, table: l.record.RowsTable(), columns: append(slices.Clone(l.slots), Repeated)},
		dating:   find(l.readers, func(r *reader) bool { return r.into.Name == l.record.Time }),
		codeRows: make([][]int, len(l.readers)),
		touched:  map[language.Day]bool{},
	}
}

func (w *writer) write(ctx context.Context, row judged) error {
	repeated := int64(0)
	if row.repeated {
		repeated = 1
	}
	row.values[len(w.slots)] = repeated
	if row.sameKey && (row.action == add || row.action == fill) {
		w.record.SharedKeys++
	}
	switch row.action {
	case leave:
		w.unchanged++
		return nil
	case add:
		w.added++
		w.count(row.values, 1)
		w.touched[w.dayOf(row.values, nil)] = true
		return w.add(ctx, row.values)
	}
	return w.update(ctx, row.verdict, row.values)
}

// dayOf returns a row's day. With no dating column in the file, that is the day that it was stored with.
func (w *writer) dayOf(row []any, stored any) language.Day {
	if w.dating != nil {
		stored = row[w.dating.at]
	}
	if day, ok := stored.(int64); ok {
		return language.Day(day)
	}
	return NoDay
}

func (w *writer) prepareUpdates(ctx context.Context) (err error) {
	day := "NULL"
	if dating := w.record.column(w.record.Time); dating != nil {
		day = dating.Stored()
	}
	table, where := w.record.RowsTable(), " WHERE "+RowID+" = ?"
	if w.get, err = w.tx.PrepareContext(ctx, fmt.Sprintf("SELECT %s, %s FROM %s", strings.Join(w.columns, ", "), day, table)+where); err == nil {
		w.set, err = w.tx.PrepareContext(ctx, fmt.Sprintf("UPDATE OR FAIL %s SET %s = ?", table, strings.Join(w.columns, " = ?, "))+where)
	}
	return err
}

func (w *writer) update(ctx context.Context, v verdict, row []any) error {
	if w.get == nil {
		if err := w.prepareUpdates(ctx); err != nil {
			return err
		}
	}
	stored := make([]any, len(row)+1)
	if err := w.get.QueryRowContext(ctx, v.id).Scan(pointersTo(stored)...); err != nil {
		return err
	}
	old, day := stored[:len(row)], stored[len(row)]
	for _, r := range w.readers {
		if v.action == fill && r.into.digest(old[r.at:r.end], true) != 0 {
			copy(row[r.at:r.end], old[r.at:r.end])
		}
	}
	// A new column can show that two rows differ, but a file that lacks one cannot show that they are the same.
	if last := len(row) - 1; v.repeated || slices.Equal(row[:last], old[:last]) {
		row[last] = old[last]
	}
	if slices.Equal(row, old) {
		w.unchanged++
		return nil
	}
	w.updated++
	w.count(old, -1)
	w.count(row, 1)
	from, to := w.dayOf(old, day), w.dayOf(row, day)
	if w.touched[from], w.touched[to] = true, true; from != to && from != NoDay {
		w.redated++
	}
	_, err := w.set.ExecContext(ctx, append(slices.Clone(row), v.id)...)
	return err
}

// count adds a row to the counts, or with a sign of -1 takes it away.
func (w *writer) count(row []any, sign int) {
	w.record.Repeats += sign * int(row[len(row)-1].(int64))
	for i, r := range w.readers {
		switch c, value := r.into, row[r.at]; {
		case value == nil:
			if c.Empty += sign; row[r.end-1] != nil {
				c.Unread += sign
			}
		case c.Role == Time && row[r.at+secondSlot] != nil:
			c.Clocked += sign
		case c.Role == Category:
			code := int(value.(int64))
			for len(w.codeRows[i]) <= code {
				w.codeRows[i] = append(w.codeRows[i], 0)
			}
			if w.codeRows[i][code] += sign; code == NoCode {
				c.Empty += sign
			}
		}
	}
}

func (w *writer) finish(ctx context.Context) error {
	w.record.Rows += w.added
	for _, c := range w.record.Columns {
		i := slices.IndexFunc(w.readers, func(r *reader) bool { return r.into == c })
		if i < 0 {
			c.Empty += w.added
			continue
		}
		for j, v := range c.Values {
			if v.Code < len(w.codeRows[i]) {
				c.Values[j].Rows += w.codeRows[i][v.Code]
			}
		}
	}
	return w.flush(ctx)
}
