package dataset

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/sheet"
)

// load puts one table's rows into a dataset. One goroutine reads and judges them while another writes.
type load struct {
	record  *record
	table   *table
	readers []*reader
	slots   []string
	tokens  *privacy.Tokeniser
	merger  *merger
	lang    message.Lang

	// The reading goroutine owns these until the load ends.
	problems     []Problem
	problemCount int
	rejected     int
	skipped      map[sheet.Skip]*places
	twice        places
	sameKey      places
	keyless      places
}

// batch is rows on their way to the writer. Each has len(slots) values, and a last one for Repeated.
type batch struct {
	values   []any
	verdicts []verdict
	done     float64
}

const (
	batchRows   = 1024
	maxProblems = 100
)

func newLoad(src *source, t *table, r *record, pairs pairing, tokens *privacy.Tokeniser) (l *load, err error) {
	l = &load{record: r, table: t, tokens: tokens, problems: []Problem{}, skipped: map[sheet.Skip]*places{}}
	for _, in := range t.shape.inputs {
		col := pairs[in]
		reader := &reader{from: in, into: col, at: len(l.slots), tokens: tokens, codes: newCodebook(col, in.profile.counts, tokens)}
		if reader.style, reader.order, err = src.notation(t, in, col.Role); err != nil {
			return nil, err
		}
		for _, s := range col.slots() {
			l.slots = append(l.slots, s.name)
		}
		reader.end = len(l.slots)
		l.readers = append(l.readers, reader)
	}
	return l, nil
}

func (l *load) run(ctx context.Context, c *change, shared *ledger, m *meter) (*writer, error) {
	l.lang, l.merger = message.LangOf(ctx), newMerger(l.record, l.readers, shared)
	if err := l.merger.recall(ctx, c, l.record, l.slots); err != nil {
		return nil, err
	}
	w := newWriter(c, l)
	batches := make(chan *batch, 4)
	reading, stop := context.WithCancel(ctx)
	defer stop()
	var group errgroup.Group
	group.Go(func() error {
		defer close(batches)
		return l.read(reading, batches)
	})
	var err error
	rows := 0
	for b := range batches {
		if err != nil {
			continue
		}
		if err = w.write(ctx, b); err != nil {
			stop()
		}
		rows += len(b.verdicts)
		m.report(rows, b.done)
	}
	if readErr := group.Wait(); err == nil {
		err = readErr
	}
	if err != nil {
		return nil, err
	}
	return w, w.finish(ctx)
}

func (l *load) read(ctx context.Context, batches chan<- *batch) error {
	width, cells := len(l.slots)+1, make([]digest, len(l.readers))
	b := &batch{}
	for row, err := range l.table.rows(ctx) {
		if err != nil {
			return err
		}
		if !isData(row) {
			if err := l.passOver(row); err != nil {
				return err
			}
			continue
		}
		if b.values == nil {
			b.values = make([]any, batchRows*width)
		}
		v, err := l.readRow(row, b.values[len(b.verdicts)*width:][:width], cells)
		if err != nil {
			return err
		}
		if b.verdicts, b.done = append(b.verdicts, v), row.Done; len(b.verdicts) == batchRows {
			batches <- b
			b = &batch{}
		}
	}
	b.done = 1
	batches <- b
	return nil
}

func (l *load) readRow(row sheet.Row, values []any, cells []digest) (verdict, error) {
	trustKey := true
	for i, r := range l.readers {
		why, err := r.read(row.Cells, values[r.at:r.end])
		if err == nil && why != "" {
			trustKey = trustKey && !slices.Contains(l.merger.key, i)
			err = l.problem(row, r.into.Name, r.from.text(row.Cells), why, r.into.Role == Personal)
		}
		if err != nil {
			return verdict{}, err
		}
	}
	l.merger.digests(values, cells)
	v := l.merger.judge(cells, trustKey)
	switch {
	case v.sameKey && v.repeated:
		l.twice.add(row.Number)
	case v.sameKey:
		l.sameKey.add(row.Number)
	case v.keyless:
		l.keyless.add(row.Number)
	}
	return v, nil
}

// passOver accounts for a row that is not data. One with cells beyond the headers is rejected, since
// a stray separator has shifted it and nothing tells which of its cells are in the right column.
func (l *load) passOver(row sheet.Row) error {
	if row.Skip == "" {
		l.rejected++
		return l.problem(row, "", strings.Join(row.Extra, " "), "extra_cells", true)
	}
	if l.skipped[row.Skip] == nil {
		l.skipped[row.Skip] = &places{}
	}
	l.skipped[row.Skip].add(row.Number)
	return nil
}

func (l *load) problem(row sheet.Row, column, cell string, why fault, secret bool) (err error) {
	if l.problemCount++; len(l.problems) == maxProblems {
		return nil
	}
	shown := hidden
	if !secret {
		shown, err = l.tokens.MaskText(cell)
	}
	shown = shorten(shown)
	text := message.New("import."+string(why), row.Number, column, shown).Text(l.lang)
	l.problems = append(l.problems, Problem{Row: row.Number, Column: column, Value: shown, Text: text})
	return err
}

// hidden stands for a cell that may be personal.
const hidden = "***"

func shorten(text string) string {
	if runes := []rune(text); len(runes) > 80 {
		return string(runes[:80]) + "…"
	}
	return text
}
