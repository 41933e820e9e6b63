package dataset

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/privacy"
)

// SetRole corrects a column's role by reading the dataset's originals again. progress may be nil.
func (s *Store) SetRole(ctx context.Context, dataset, name string, role Role, progress func(Progress)) error {
	if err := (Options{Roles: map[string]Role{name: role}}).check(); err != nil {
		return err
	}
	defer s.db.EmptyLog(ctx) // of a column that has become personal
	return s.edit(ctx, dataset, func(c *change, r *record) error {
		col, err := r.mustColumn(name)
		switch {
		case err != nil || col.Role == role:
			return err
		case r.Remote != nil:
			return message.Fail("warehouse.no_imports", r.Title)
		case col.Marked:
			return message.Fail("import.stays_personal", name)
		case len(col.Parts) > 0:
			return message.Fail("import.stays_time", name, col.Parts)
		}
		put(&r.Choices.Roles, col.Header, role)
		if err := c.rebuild(ctx, r, newMeter(progress)); err != nil {
			return err
		}
		switch col = r.column(name); {
		case col == nil: // it has become a part of a time
		case role == Category && col.Role != role:
			return message.Fail("import.too_many_values", name, col.maxValues())
		case col.Unread > 0 && col.Empty == r.Rows:
			return message.Fail("import.none_read", name)
		}
		return nil
	})
}

// SettleVariants shows some of a category's labels as one of them, into. With no into it keeps
// them apart, and parts any that were merged. No row is rewritten either way.
func (s *Store) SettleVariants(ctx context.Context, dataset, name string, labels []string, into string) error {
	return s.edit(ctx, dataset, func(c *change, r *record) error {
		col, err := r.mustColumn(name)
		if err != nil {
			return err
		}
		if into != "" {
			labels = append(slices.Clone(labels), into)
		}
		var spellings []string
		for _, label := range labels {
			before := len(spellings)
			for _, v := range col.Values {
				if v.Label == label || v.Written == label {
					spellings = append(spellings, v.spelling())
				}
			}
			if len(spellings) == before {
				return message.Fail("import.no_value", name, label)
			}
		}
		r.Choices.settle(name, spellings, into)
		r.arrangeValues(col)
		return c.findGaps(ctx, r)
	})
}

func (c *choices) settle(column string, spellings []string, into string) {
	merged := c.Merged[column]
	for _, spelling := range spellings {
		if into == "" {
			delete(merged, valueKey(spelling))
		} else {
			put(&merged, valueKey(spelling), into)
		}
	}
	put(&c.Merged, column, merged)
	if into == "" {
		put(&c.Apart, column, append(c.Apart[column], spellings))
	}
}

// SetAsideRepeats leaves a dataset's repeated rows out of answers, or counts them again.
func (s *Store) SetAsideRepeats(ctx context.Context, dataset string, aside bool) error {
	return s.edit(ctx, dataset, func(_ *change, r *record) error {
		r.RepeatsSetAside = aside
		return nil
	})
}

const maxTitle = 100

// Rename gives a dataset another title. Its name in SQL stays.
func (s *Store) Rename(ctx context.Context, dataset, title string) error {
	if title = strings.Join(strings.Fields(title), " "); title == "" || len([]rune(title)) > maxTitle {
		return message.Fail("import.bad_title", maxTitle)
	}
	return s.edit(ctx, dataset, func(c *change, r *record) error {
		if slices.ContainsFunc(c.records, func(other *record) bool { return other != r && other.Title == title }) {
			return message.Fail("import.title_taken", title)
		}
		r.Title = title
		return nil
	})
}

// Remove deletes a dataset, its history, the originals that no other dataset was read from, and the personal values
// whose tokens nothing else in the workspace has.
func (s *Store) Remove(ctx context.Context, dataset string) error {
	defer s.db.EmptyLog(ctx)
	return s.edit(ctx, dataset, func(c *change, r *record) error { return c.remove(ctx, r) })
}

func (c *change) remove(ctx context.Context, r *record) (err error) {
	if c.orphans, err = privacy.OrphansIn(ctx, c.tx, r.RowsTable(), toJSON(r)); err != nil {
		return err
	}
	c.records = slices.DeleteFunc(c.records, func(other *record) bool { return other == r })
	if err := c.dropRows(ctx, r); err != nil {
		return err
	}
	return c.exec(ctx, "DELETE FROM datasets WHERE id = ?", r.ID)
}
