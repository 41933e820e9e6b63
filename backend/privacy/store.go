package privacy

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// rowsPerInsert shares the cost of a statement among several rows.
const rowsPerInsert = 32

func (t *Tokeniser) readStored(ctx context.Context) error {
	rows, err := t.tx.QueryContext(ctx, "SELECT key, kind, number FROM personal_values")
	if err != nil {
		return err
	}
	defer rows.Close()
	var key sql.RawBytes
	var kind string
	var number int64
	for rows.Next() {
		if err := rows.Scan(&key, &kind, &number); err != nil {
			return err
		}
		t.known.add(key, "", Kind(kind), int(number))
	}
	t.stored = len(t.known.entries)
	return rows.Err()
}

// Flush stores the values that are new since the last Flush.
func (t *Tokeniser) Flush(ctx context.Context) error {
	fresh := t.known.inKeyOrder(t.stored) // so that SQLite fills one page after another
	rest := len(fresh) % rowsPerInsert
	if err := t.insert(ctx, fresh[:rest], 1); err != nil {
		return err
	}
	if err := t.insert(ctx, fresh[rest:], rowsPerInsert); err != nil {
		return err
	}
	t.stored = len(t.known.entries)
	return nil
}

// insert stores these entries, size at a time. Their count is a multiple of size.
func (t *Tokeniser) insert(ctx context.Context, entries []place, size int) error {
	if len(entries) == 0 {
		return nil
	}
	statement, err := t.tx.PrepareContext(ctx, "INSERT OR FAIL INTO personal_values VALUES (?,?,?,?)"+strings.Repeat(",(?,?,?,?)", size-1))
	if err != nil {
		return err
	}
	defer statement.Close()
	var args []any
	for ; len(entries) > 0; entries = entries[size:] {
		args = args[:0]
		for _, place := range entries[:size] {
			i := place.entry
			var original any
			if written := t.known.original(i); len(written) > 0 {
				original = string(written)
			}
			e := t.known.entries[i]
			args = append(args, string(t.known.key(i)), string(kinds[e.kind]), int64(e.number), original)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		// The driver would start a goroutine to watch the context for each statement.
		if _, err := statement.ExecContext(context.WithoutCancel(ctx), args...); err != nil {
			return fmt.Errorf("storing personal values: %w", err)
		}
	}
	return nil
}
