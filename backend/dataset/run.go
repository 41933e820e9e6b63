package dataset

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
)

// run takes files into datasets within one change, for an import or a rebuild.
type run struct {
	*change
	tokens masker
	// into is the dataset that every table joins. If it is nil, each finds or begins its own.
	into *record
	// touched has the days whose rows have changed, for each dataset that was reached.
	touched map[*record]map[language.Day]bool
}

// entry is what one file did to one dataset.
type entry struct {
	source  *source
	record  *record
	ledger  *ledger
	reports []Report
}

func newRun(ctx context.Context, c *change, sources []*source) (*run, error) {
	tokens, err := privacy.NewTokeniser(ctx, c.tx)
	if err != nil {
		return nil, err
	}
	spared, err := c.sparedPhrases(ctx, sources)
	if err != nil {
		return nil, err
	}
	r := &run{change: c, tokens: masker{tokens, spared}, touched: map[*record]map[language.Day]bool{}}
	defer forgetPeople(sources)
	return r, r.learnPeople(ctx, sources)
}

// forgetPeople frees the surveys' lists of personal values, which the tokeniser now holds in far less room.
func forgetPeople(sources []*source) {
	for _, src := range sources {
		for _, t := range src.tables {
			for _, in := range t.shape.inputs {
				if in.Role == Personal {
					in.profile.shrink()
				}
			}
		}
	}
}

// take loads a file's tables.
func (r *run) take(ctx context.Context, src *source, m *meter) (entries []*entry, err error) {
	for i, t := range src.tables {
		target := r.into
		if target == nil {
			target = destination(t.shape, r.records)
		}
		if target == nil {
			if target, err = r.create(ctx, t.shape, titleFor(src, t, r.records)); err != nil {
				return nil, err
			}
		}
		e := find(entries, func(e *entry) bool { return e.record == target })
		if e == nil {
			e = &entry{source: src, record: target}
			if e.ledger, err = r.newLedger(ctx, target, src, t.count); err != nil {
				return nil, err
			}
			entries = append(entries, e)
		}
		report, err := r.takeTable(ctx, e, t, m.part(i, len(src.tables)))
		if err != nil {
			return nil, err
		}
		if i == 0 {
			report.Notes = append(report.Notes, render(src.Notes, message.LangOf(ctx))...)
		}
		e.reports = append(e.reports, report)
	}
	for _, e := range entries {
		e.ledger = nil // it is large, and the file is done
	}
	return entries, nil
}

func (r *run) takeTable(ctx context.Context, e *entry, t *table, m *meter) (Report, error) {
	into := e.record
	pairs, notes, err := r.fit(ctx, into, t.shape)
	if err != nil {
		return Report{}, err
	}
	l, err := newLoad(e.source, t, into, pairs, r.tokens)
	if err != nil {
		return Report{}, err
	}
	w, err := l.run(ctx, r.change, e.ledger, m)
	if err != nil {
		return Report{}, err
	}
	maps.Copy(w.touched, r.touched[into])
	r.touched[into] = w.touched
	for _, reader := range l.readers {
		if chosen := e.source.options.Roles[reader.from.Name]; chosen != "" && chosen != reader.into.Role && into.Rows > w.added {
			notes = append(notes, message.New("import.role_kept", reader.into.Name))
		}
	}
	report := Report{
		File: e.source.name, Sheet: t.Sheet, Dataset: into.Name, Title: into.Title, Kind: into.Kind,
		Added: w.added, Updated: w.updated, Unchanged: w.unchanged, Rejected: l.rejected,
		ProblemCount: l.problemCount, Problems: l.problems,
		Notes: render(slices.Concat(t.notes(), notes, w.notes()), l.lang),
	}
	for _, reader := range l.readers {
		report.Columns = append(report.Columns, reader.into.role())
	}
	return report, nil
}

// finish brings up to date all that follows from the rows.
func (r *run) finish(ctx context.Context, m *meter) error {
	if err := r.tokens.Flush(ctx); err != nil {
		return err
	}
	rows := 0
	for into, days := range r.touched {
		rows += into.Rows
		m.report(rows, 0)
		for _, c := range into.Columns {
			into.arrangeValues(c)
		}
		if err := r.derive(ctx, into, days, false); err != nil {
			return err
		}
		if err := r.measureCover(ctx, into); err != nil {
			return err
		}
		if err := r.measureRound(ctx, into); err != nil {
			return err
		}
		if err := r.findGaps(ctx, into); err != nil {
			return err
		}
	}
	m.report(rows, 1)
	return nil
}

func (c *change) measureCover(ctx context.Context, r *record) error {
	for _, col := range r.Columns {
		if col.Covers, col.LastSecond = nil, 0; col.Role != Time || col.Empty == r.Rows {
			continue
		}
		col.Covers = &language.Span{}
		query := fmt.Sprintf("SELECT (SELECT min(%s) FROM %s), (SELECT max(%[1]s) FROM %[2]s)", col.Stored(), r.RowsTable())
		if err := c.tx.QueryRowContext(ctx, query).Scan(&col.Covers.From, &col.Covers.To); err != nil {
			return err
		}
		query = fmt.Sprintf("SELECT coalesce(max(%s), 0) FROM %s WHERE %s = ?", col.StoredSecond(), r.RowsTable(), col.Stored())
		if err := c.tx.QueryRowContext(ctx, query, int64(col.Covers.To)).Scan(&col.LastSecond); err != nil {
			return err
		}
	}
	return nil
}
