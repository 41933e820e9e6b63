package dataset

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// pastImport is a row of the imports table.
type pastImport struct {
	id           int
	at, original string
	options      Options
	reports      []Report
}

// history returns a dataset's imports, oldest first.
func history(ctx context.Context, db workspace.Querier, r *record) ([]pastImport, error) {
	return workspace.Collect(ctx, db, func(rows *sql.Rows, p *pastImport) error {
		return rows.Scan(&p.id, &p.at, &p.original, asJSON{&p.options}, asJSON{&p.reports})
	}, "SELECT id, at, original, options, reports FROM imports WHERE dataset = ? ORDER BY id", r.ID)
}

// Imports returns a dataset's history, latest first.
func (s *Store) Imports(ctx context.Context, name string) (imports []Import, err error) {
	err = s.db.Snapshot(ctx, func(tx *sql.Tx) error {
		r, err := loadRecord(ctx, tx, name)
		if err != nil {
			return err
		}
		past, err := history(ctx, tx, r)
		for _, p := range slices.Backward(past) {
			for _, report := range slices.Backward(p.reports) {
				imports = append(imports, Import{At: p.at, Report: report, CanUndo: len(imports) == 0})
			}
		}
		return err
	})
	return imports, err
}

// Undo takes the latest file out of a dataset, with all its sheets, by reading the earlier ones again.
// Undoing the only one removes the dataset. progress may be nil.
func (s *Store) Undo(ctx context.Context, name string, progress func(Progress)) error {
	defer s.db.EmptyLog(ctx)
	return s.edit(ctx, name, func(c *change, r *record) error {
		if r.Remote != nil {
			return message.Fail("warehouse.no_imports", r.Title)
		}
		past, err := history(ctx, c.tx, r)
		if err != nil {
			return err
		}
		if len(past) <= 1 {
			return c.remove(ctx, r)
		}
		if err := c.exec(ctx, "DELETE FROM imports WHERE id = ?", past[len(past)-1].id); err != nil {
			return err
		}
		return c.rebuild(ctx, r, newMeter(progress))
	})
}

// rebuild empties a dataset and reads its originals again, in order and under the user's choices.
func (c *change) rebuild(ctx context.Context, r *record, m *meter) error {
	sources, err := c.reopen(ctx, r, m.between(0, surveyed))
	defer closeAll(sources)
	if err != nil {
		return err
	}
	if err := c.dropRows(ctx, r); err != nil {
		return err
	}
	r.Dataset, r.Columns = Dataset{ID: r.ID, Name: r.Name, Title: r.Title, Kind: r.Kind, RepeatsSetAside: r.RepeatsSetAside}, nil
	if err := c.createRows(ctx, r); err != nil {
		return err
	}
	run, err := newRun(ctx, c, sources)
	if err != nil {
		return err
	}
	run.into = r
	for i, src := range sources {
		if _, err := run.take(ctx, src, m.between(surveyed, loaded).part(i, len(sources)).of(src.name)); err != nil {
			return err
		}
	}
	return run.finish(ctx, m.between(loaded, 1))
}

// reopen surveys a dataset's originals. The caller closes those returned, even with an error.
func (c *change) reopen(ctx context.Context, r *record, m *meter) (sources []*source, err error) {
	past, err := history(ctx, c.tx, r)
	if err != nil {
		return nil, err
	}
	opener := &surveyor{records: c.records, rebuilding: r}
	for i, p := range past {
		name, path := p.reports[0].File, c.originals.Path(p.original)
		if !c.originals.Intact(p.original) {
			return sources, message.Fail("import.original_lost", name, path)
		}
		chosen := map[string]Role{}
		maps.Copy(chosen, p.options.Roles)
		maps.Copy(chosen, r.Choices.Roles)
		for header, column := range r.Choices.Headers {
			chosen[header] = cmp.Or(r.Choices.Roles[column], chosen[header])
		}
		src, err := opener.open(ctx, path, name, Options{Roles: chosen, DateOrder: p.options.DateOrder}, m.part(i, len(past)))
		if err != nil {
			return sources, err
		}
		sources = append(sources, src)
		src.tables = slices.DeleteFunc(src.tables, func(t *table) bool {
			return !slices.ContainsFunc(p.reports, func(report Report) bool { return report.Sheet == t.Sheet })
		})
		if len(src.tables) != len(p.reports) {
			return sources, message.Fail("import.original_lost", name, path)
		}
	}
	return sources, nil
}
