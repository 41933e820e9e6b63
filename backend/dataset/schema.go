package dataset

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/workspace"
)

// slot is one SQL column. A column of a dataset has one or more, its value first and its unread text last.
type slot struct{ name, declared string }

func (c *column) slots() []slot {
	unread := slot{c.StoredUnread(), "TEXT"}
	switch c.Role {
	case Category:
		return []slot{{c.Stored(), "INTEGER NOT NULL DEFAULT " + strconv.Itoa(NoCode)}}
	case Measure:
		return []slot{{c.Stored(), "REAL"}, unread}
	case Time:
		return []slot{{c.Stored(), "INTEGER"}, {c.StoredMonth(), "INTEGER"}, {c.StoredSecond(), "INTEGER"}, unread}
	case Stake:
		return []slot{{c.Stored(), "TEXT"}, {c.StoredMetres(), "INTEGER"}, unread}
	}
	return []slot{{c.Stored(), "TEXT"}}
}

// The places of a column's other slots.
const (
	metresSlot = 1
	monthSlot  = 1
	secondSlot = 2
)

func (c *change) createRows(ctx context.Context, r *record) error {
	return c.exec(ctx, fmt.Sprintf("CREATE TABLE %s (%s INTEGER PRIMARY KEY, %s INTEGER NOT NULL) STRICT", r.RowsTable(), RowID, Repeated))
}

func (c *change) addSlots(ctx context.Context, r *record, col *column) error {
	for _, s := range col.slots() {
		if err := c.exec(ctx, fmt.Sprintf("ALTER TABLE %s ADD COLUMN %s %s", r.RowsTable(), s.name, s.declared)); err != nil {
			return err
		}
	}
	return nil
}

// replaceColumn puts a column of another role in the place of one that is empty or is a category,
// whose labels it takes as its text.
func (c *change) replaceColumn(ctx context.Context, r *record, col *column, with column) error {
	old := *col
	with.ID = r.nextColumnID()
	*col = with
	if err := errors.Join(c.dropDerived(ctx, r), c.addSlots(ctx, r, col)); err != nil {
		return err
	}
	if len(old.Values) > 0 {
		var labels strings.Builder
		var args []any
		for _, v := range old.Values {
			fmt.Fprintf(&labels, " WHEN %d THEN ?", v.Code)
			args = append(args, v.spelling())
		}
		if err := c.exec(ctx, fmt.Sprintf("UPDATE %s SET %s = CASE %s%s END", r.RowsTable(), col.Stored(), old.Stored(), &labels), args...); err != nil {
			return err
		}
	}
	for _, s := range old.slots() {
		if err := c.exec(ctx, fmt.Sprintf("ALTER TABLE %s DROP COLUMN %s", r.RowsTable(), s.name)); err != nil {
			return err
		}
	}
	return nil
}

// derived is an index or a rollup: something that can be made again from the rows.
type derived struct{ sort, name, definition string }

func (c *change) existingDerived(ctx context.Context, r *record) ([]derived, error) {
	return workspace.Collect(ctx, c.tx, func(rows *sql.Rows, d *derived) error {
		return rows.Scan(&d.sort, &d.name, &d.definition)
	}, "SELECT type, name, sql FROM sqlite_schema WHERE name GLOB ?1 || '_*' OR name = ?2 OR name GLOB ?2 || '_*'", r.RowsTable(), r.DailyTable())
}

// keepDerived drops and creates until the dataset has just these, and reports whether it created a table.
func (c *change) keepDerived(ctx context.Context, r *record, wanted []derived) (newTable bool, err error) {
	existing, err := c.existingDerived(ctx, r)
	for _, d := range existing {
		if err == nil && !slices.Contains(wanted, d) {
			err = c.exec(ctx, "DROP "+d.sort+" "+d.name)
		}
	}
	for _, d := range wanted {
		if err == nil && !slices.Contains(existing, d) {
			err, newTable = c.exec(ctx, d.definition), newTable || d.sort == "table"
		}
	}
	return newTable, err
}

func (c *change) dropDerived(ctx context.Context, r *record) error {
	_, err := c.keepDerived(ctx, r, nil)
	return err
}

func (c *change) dropRows(ctx context.Context, r *record) error {
	if err := c.dropDerived(ctx, r); err != nil || r.Remote != nil {
		return err
	}
	return c.exec(ctx, "DROP TABLE "+r.RowsTable())
}

// The most columns in the covering index, and the most identifiers with an index of their own.
const (
	maxCovered = 40
	maxLookups = 4
)

// indexes are a narrow copy of what queries group and filter by, in order of day, and one for each identifier.
func (r *record) indexes() (indexes []derived) {
	add := func(suffix string, columns ...string) {
		name := r.RowsTable() + "_" + suffix
		indexes = append(indexes, derived{"index", name, fmt.Sprintf("CREATE INDEX %s ON %s (%s)", name, r.RowsTable(), strings.Join(columns, ", "))})
	}
	for _, c := range r.ranked(maxLookups, func(c *column) bool { return c.Role == Identifier && !c.Serial }) {
		add(c.Stored(), c.Stored()+" COLLATE NOCASE")
	}
	if dating := r.column(r.Time); dating != nil {
		covered := []string{dating.Stored(), dating.StoredMonth(), dating.StoredSecond(), Repeated}
		if places := r.public().Places(); places != nil {
			covered = []string{dating.Stored(), places[0].Stored(), dating.StoredSecond(), dating.StoredMonth(), Repeated}
		}
		for _, c := range r.ranked(maxCovered, func(c *column) bool { return c.Role == Category || c.Role == Measure || c.Role == Stake }) {
			if c.Role == Stake {
				covered = append(covered, c.StoredMetres())
			} else if !slices.Contains(covered, c.Stored()) {
				covered = append(covered, c.Stored())
			}
		}
		add("by_day", covered...)
	}
	return indexes
}

// ranked returns at most limit of the columns that match, those likeliest to be asked about first.
// The order does not depend on the rows, so that more rows seldom change what is derived.
func (r *record) ranked(limit int, match func(*column) bool) []*column {
	rank := func(c *column) int {
		switch {
		case c.Field != "":
			return 0
		case c.Flag:
			return 2
		}
		return 1
	}
	columns := slices.DeleteFunc(slices.Clone(r.Columns), func(c *column) bool { return !match(c) })
	slices.SortStableFunc(columns, func(a, b *column) int { return rank(a) - rank(b) })
	return columns[:min(len(columns), limit)]
}
