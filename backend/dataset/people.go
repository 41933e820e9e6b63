package dataset

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"luzheng/backend/privacy"
)

// eachPerson visits the different cells of the files' personal columns, in an order that is always the same.
func eachPerson(sources []*source, records []*record, visit func(kind privacy.Kind, cell string) error) error {
	for _, src := range sources {
		for _, t := range src.tables {
			for _, in := range t.shape.inputs {
				col := &in.column
				if in.Role != Personal {
					col = personalColumn(records, in.Header)
				}
				if col == nil {
					continue
				}
				for _, cell := range slices.Sorted(maps.Keys(in.profile.counts)) {
					if err := visit(col.Person, cell); err != nil {
						return err
					}
				}
			}
		}
	}
	return nil
}

// personalColumn returns a personal column that some dataset has under this header, or nil.
func personalColumn(records []*record, header string) *column {
	for _, r := range records {
		if c := r.columnFor(header); c != nil && c.Role == Personal {
			return c
		}
	}
	return nil
}

// learnPeople makes the files' personal values known before any text is read. If some are new, text
// that was stored earlier may name them, and is masked again.
func (r *run) learnPeople(ctx context.Context, sources []*source) error {
	var before, after int
	if err := eachPerson(sources, r.records, r.tokens.Learn); err != nil {
		return err
	}
	const changes = "SELECT total_changes()"
	if err := r.tx.QueryRowContext(ctx, changes).Scan(&before); err != nil {
		return err
	}
	if err := r.tokens.Flush(ctx); err != nil {
		return err
	}
	if err := r.tx.QueryRowContext(ctx, changes).Scan(&after); err != nil || after == before {
		return err
	}
	for _, stored := range r.records {
		for _, c := range stored.Columns {
			if err := r.maskAgain(ctx, stored, c); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *run) maskAgain(ctx context.Context, stored *record, c *column) error {
	slots := c.slots()
	switch {
	case stored.Remote != nil:
		return nil
	case c.Role == Category:
		return r.maskLabels(ctx, stored, c)
	case c.Role == Text && !c.isCoordinate(), c.Role == Identifier && !c.Serial, c.Unread > 0:
	default:
		return nil
	}
	text, masked, mask := slots[len(slots)-1].name, map[any]string{}, r.tokens.forColumn(stored, c)
	if err := eachRow(ctx, r.tx, func(row []any) error {
		now, err := mask(row[1].(string))
		if now != row[1] {
			masked[row[0]] = now
		}
		return err
	}, fmt.Sprintf("SELECT %s, %s FROM %s WHERE %[2]s NOTNULL", RowID, text, stored.RowsTable())); err != nil {
		return err
	}
	for id, now := range masked {
		if err := r.exec(ctx, fmt.Sprintf("UPDATE %s SET %s = ? WHERE %s = ?", stored.RowsTable(), text, RowID), now, id); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) maskLabels(ctx context.Context, stored *record, c *column) error {
	changed, mask := false, r.tokens.forColumn(stored, c)
	for i, v := range c.Values {
		now, err := mask(v.spelling())
		if err != nil {
			return err
		}
		if now != v.spelling() {
			c.Values[i].Label, c.Values[i].Written, changed = now, "", true
		}
	}
	if !changed {
		return nil
	}
	stored.arrangeValues(c)
	return r.findGaps(ctx, stored)
}
