package knowledge

import (
	"context"
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/progress"
)

// A transaction takes the files that were read in batchTime, or as many as hold batchPassages. That is
// the most that a stop can cost, and it spares the index a segment for each small file.
const (
	batchPassages = 3000
	batchTime     = time.Second
)

// Report is what an import did.
type Report struct {
	Files []Added `json:"files"`
	// Notes are sentences on the import as a whole.
	Notes []string `json:"notes"`
}

// pending is a file that has been read, with its line in the report and the documents whose place it takes.
type pending struct {
	*draft
	added    *Added
	replaces []*entry
}

// Add stores files, and the files in folders. A bad file stops no other, but it is an error if none could
// be read. After a stop, the files that were stored stay, and the same call resumes.
func (b *Base) Add(ctx context.Context, paths []string) (Report, error) {
	return b.add(ctx, gather(paths), nil)
}

// Replace puts a file in a document's place. If the file cannot be read the document stays.
func (b *Base) Replace(ctx context.Context, id int64, path string) (Report, error) {
	old, err := ownEntry(ctx, b.ws.Knowledge.Read, id)
	if err != nil {
		return Report{}, err
	}
	if path, err = filepath.Abs(path); err != nil {
		return Report{}, err
	}
	return b.add(ctx, []source{{path: path}}, old)
}

func (b *Base) add(ctx context.Context, sources []source, old *entry) (Report, error) {
	if err := b.shelveGuides(ctx); err != nil {
		return Report{}, err
	}
	report := Report{Files: make([]Added, len(sources)), Notes: []string{}}
	batches := make(chan []pending)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(batches)
		return b.readAll(running, sources, old, report.Files, batches)
	})
	group.Go(func() error {
		for batch := range batches {
			if err := b.commit(running, batch); err != nil {
				return err
			}
		}
		return nil
	})
	err := group.Wait()
	if err == nil {
		err = nothingRead(report.Files)
	}
	if err == nil {
		err = b.sweep(ctx)
	}
	if err == nil {
		if fault := b.IndexVectors(ctx); fault != nil {
			report.Notes = append(report.Notes, message.New("knowledge.not_embedded", message.Explain(fault)).Text(message.LangOf(ctx)))
		}
	}
	if ctx.Err() != nil {
		return report, message.Wrap(ctx.Err(), "knowledge.stopped")
	}
	return report, err
}

// readAll reads the files while earlier ones are being written.
func (b *Base) readAll(ctx context.Context, sources []source, old *entry, files []Added, batches chan<- []pending) error {
	stored, err := entriesWhere(ctx, b.ws.Knowledge.Read, "NOT shipped")
	if err != nil {
		return err
	}
	var batch []pending
	passages, started := 0, time.Now()
	for i, s := range sources {
		files[i] = Added{File: filepath.Base(s.path)}
		progress.Of(ctx)(progress.Progress{File: files[i].File, Done: float64(i) / float64(len(sources))})
		p, err := b.prepare(ctx, s, stored, old, &files[i])
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			files[i].Outcome, files[i].Text = Failed, message.Explain(err).Text(message.LangOf(ctx))
		case p.draft != nil:
			stored = slices.DeleteFunc(stored, func(e *entry) bool { return slices.Contains(p.replaces, e) })
			batch, passages = append(batch, p), passages+p.passages
			stored = append(stored, &entry{title: p.title, hash: p.hash, passages: p.passages})
		}
		if len(batch) > 0 && (passages >= batchPassages || time.Since(started) > batchTime || i == len(sources)-1) {
			select {
			case batches <- batch:
				batch, passages, started = nil, 0, time.Now()
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	return nil
}

// prepare reads one file and decides what becomes of it. It has no draft if there is nothing to store.
func (b *Base) prepare(ctx context.Context, s source, stored []*entry, old *entry, added *Added) (p pending, err error) {
	switch {
	case s.fault != nil:
		return p, s.fault
	case s.skipped:
		added.Outcome, added.Text = Skipped, message.New("knowledge.skipped", added.File).Text(message.LangOf(ctx))
		return p, nil
	}
	content, err := readFile(s.path)
	if err != nil {
		return p, err
	}
	hash := hashOf(content)
	if at := slices.IndexFunc(stored, func(e *entry) bool { return e.hash == hash }); at >= 0 {
		same := stored[at]
		switch {
		case old != nil && old.id != same.id:
			return p, message.Fail("knowledge.already_there", added.File, same.title)
		case old == nil && (len(same.scanned) == 0 || b.models.Model(model.Vision) == ""):
			added.Outcome, added.Title, added.Passages = Unchanged, same.title, same.passages
			return p, nil
		}
		old = same // to be read again, now that its scanned pages can be
	}
	if p.draft, err = b.parse(ctx, s.path, content); err != nil {
		return p, err
	}
	for _, e := range stored {
		// An edited file takes its own place. With another title or date it is a new document or a new version.
		if old != nil && e.id == old.id || e.path == p.path && e.title == p.title && e.effective == p.effective {
			p.replaces = append(p.replaces, e)
		}
	}
	p.added = added
	return p, nil
}

func (b *Base) commit(ctx context.Context, batch []pending) error {
	var replaced []*entry
	err := b.write(ctx, func(tx *sql.Tx) error {
		var drafts []*draft
		for _, p := range batch {
			var err error
			p.original, err = b.ws.Knowledge.Originals().Keep(p.path)
			if err != nil || !strings.HasPrefix(p.original, p.hash) {
				p.added.Outcome, p.added.Text = Failed, message.New("knowledge.not_kept", p.added.File).Text(message.LangOf(ctx))
				continue
			}
			twins, err := entriesWhere(ctx, tx, "hash = ? AND NOT shipped", p.hash) // another import may have stored it meanwhile
			if err != nil {
				return err
			}
			if err := erase(ctx, tx, append(twins, p.replaces...)...); err != nil {
				return err
			}
			drafts, replaced = append(drafts, p.draft), append(replaced, p.replaces...)
			p.added.Outcome, p.added.Title, p.added.Passages, p.added.Text = New, p.title, p.passages, strings.Join(p.notes(ctx), " ")
			if len(p.replaces) > 0 {
				p.added.Outcome = Replaced
			}
		}
		if err := insert(ctx, tx, drafts...); err != nil || len(replaced) == 0 {
			return err
		}
		return purgeIndex(ctx, tx)
	})
	if err == nil && len(replaced) > 0 {
		b.ws.Knowledge.EmptyLog(ctx)
	}
	return err
}

// nothingRead returns why no file was of use, or nil if one was.
func nothingRead(files []Added) error {
	const mostShown = 10
	var reasons []string
	for _, f := range files {
		switch f.Outcome {
		case Failed:
			reasons = append(reasons, f.Text)
		case New, Replaced, Unchanged:
			return nil
		}
	}
	if len(reasons) == 0 {
		return message.Fail("knowledge.no_files")
	}
	return message.Fail("knowledge.nothing_read", strings.Join(reasons[:min(len(reasons), mostShown)], " "))
}
