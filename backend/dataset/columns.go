package dataset

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/message"
)

// create begins an empty dataset for a table.
func (c *change) create(ctx context.Context, s *shape, title string) (*record, error) {
	r, err := c.enrol(ctx, s.kind.Kind, title)
	if err != nil {
		return nil, err
	}
	return r, c.createRows(ctx, r)
}

// enrol adds a record, with a name and an id of its own.
func (c *change) enrol(ctx context.Context, kind Kind, title string) (*record, error) {
	r := &record{Dataset: Dataset{Title: title, Kind: kind}}
	taken := func(name string) bool {
		return slices.ContainsFunc(c.records, func(r *record) bool { return r.Name == name })
	}
	// "table" is a word of SQL, so it always takes a number.
	if r.Name = string(r.Kind) + "_1"; r.Kind != Table || taken(r.Name) {
		r.Name = firstFree(string(r.Kind), func(name string) bool { return name == string(Table) || taken(name) })
	}
	if err := c.tx.QueryRowContext(ctx, "INSERT INTO datasets (state) VALUES ('{}') RETURNING id").Scan(&r.ID); err != nil {
		return nil, err
	}
	c.records = append(c.records, r)
	return r, nil
}

// titleFor names a new dataset after its file, and after its sheet too if an earlier one has that title.
func titleFor(src *source, t *table, records []*record) string {
	taken := func(title string) bool { return hasTitle(records, title) }
	title := cmp.Or(strings.TrimSuffix(src.name, filepath.Ext(src.name)), src.name)
	if taken(title) && len(src.tables) > 1 {
		title += " " + t.Sheet
	}
	return firstFree(title, taken)
}

// fit makes the dataset ready for a table's columns, and returns the column of each input.
func (c *change) fit(ctx context.Context, r *record, s *shape) (pairs pairing, notes []message.Message, err error) {
	pairs = r.pair(s)
	var lacking, added []string
	for _, col := range r.Columns {
		if !slices.ContainsFunc(s.inputs, func(in *input) bool { return pairs[in] == col }) {
			col.Partial, lacking = true, append(lacking, col.Name)
		}
	}
	for _, in := range s.inputs {
		col := pairs[in]
		switch {
		case col == nil:
			if holder := r.field(in.Field); holder != nil && in.Field != "" && r.Kind.terms().Single && in.Unit != "" && holder.Unit != "" {
				notes = append(notes, message.New("import.own_column", in.Name, in.Unit, holder.Unit))
			}
			col = r.columnFrom(in, r.freeName(in.Name))
			r.Columns, pairs[in], added = append(r.Columns, col), col, append(added, col.Name)
			err = c.addSlots(ctx, r, col)
		case !r.answersTo(col, in.Header):
			put(&r.Choices.Headers, in.Header, col.Name)
			notes = append(notes, message.New("import.reworded", in.Header, col.Name))
		case col.Role != in.Role && in.profile.filled > 0 && r.guessedBlind(col):
			err = c.replaceColumn(ctx, r, col, *r.columnFrom(in, col.Name))
		}
		if err == nil && col.Role == Category && in.profile.outgrows(col.Values, col.maxValues()) {
			notes = append(notes, message.New("import.outgrown", col.Name, col.maxValues()))
			err = c.replaceColumn(ctx, r, col, col.asText())
		}
		if err != nil {
			return nil, nil, err
		}
		col.Partial = col.Partial || in.profile.filled == 0
		col.Flag = col.Flag && in.profile.ticked()
		if col.Role == Measure && r.takeUnit(col, in) {
			notes = append(notes, scaledNote(col))
		}
	}
	if r.Rows > 0 && len(added) > 0 {
		notes = append(notes, message.New("import.new_columns", added))
	}
	if len(lacking) > 0 {
		notes = append(notes, message.New("import.missing_columns", lacking))
	}
	r.settleKey()
	return pairs, notes, nil
}

func scaledNote(c *column) message.Message {
	if c.Unit == percent {
		return message.New("import.scaled_to_percent", c.Name)
	}
	return message.New("import.scaled_to_fraction", c.Name)
}

// guessedBlind reports whether a column has its role from its header alone, having had no value yet.
func (r *record) guessedBlind(c *column) bool {
	return c.Empty == r.Rows && c.Unread == 0 && c.Role != Personal && r.Choices.Roles[c.Header] == ""
}

func (r *record) columnFrom(in *input, name string) *column {
	col := in.column
	col.ID, col.Name, col.Empty, col.Partial = r.nextColumnID(), name, r.Rows, r.Rows > 0
	if holder := r.field(col.Field); holder != nil && holder.Name != name {
		col.Field = ""
	}
	return &col
}

func (c *column) asText() column {
	text := *c
	text.Role, text.Values, text.Variants = Text, nil, nil
	return text
}

// settleKey finds the dating column and the key, which a later file may be the first to bring.
func (r *record) settleKey() {
	r.Time, r.Key = "", nil
	if dating := r.field(FieldTime); dating != nil {
		r.Time = dating.Name
	}
	kind := r.Kind.terms()
	for _, field := range kind.Key {
		if col := r.field(field); col != nil {
			r.Key = append(r.Key, col.Name)
		} else if kind.requires(field) || len(r.Key) == 0 {
			r.Key = nil // the rest would make different rows look like one
			return
		}
	}
}
