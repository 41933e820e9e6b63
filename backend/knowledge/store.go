package knowledge

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"strings"

	"luzheng/backend/document"
	"luzheng/backend/workspace"
)

// draft is a document that is ready to be stored. All that is slow is done before the write lock is taken.
type draft struct {
	entry
	rows []row
}

// row is a passage with what the index holds of it.
type row struct {
	document.Passage
	grams    string
	mentions []mention
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

func newDraft(d *document.Document, path, hash string) *draft {
	e := entry{title: d.Title, kind: d.Type, jurisdiction: d.Jurisdiction, path: path, hash: hash, scanned: d.Scanned, readByModel: d.ReadByModel}
	if d.Effective != nil {
		e.effective = d.Effective.String()
	}
	rows := make([]row, len(d.Passages))
	for i, p := range d.Passages {
		rows[i] = row{Passage: p, grams: indexed(d.Title, p.Chapter, p.Locator, p.Text), mentions: mentionsIn(p.Text)}
		e.passages, e.length = e.passages+1, e.length+len(p.Text)
	}
	return &draft{entry: e, rows: rows}
}

// indexed returns what the index holds of a passage.
func indexed(title, chapter, locator, text string) string {
	return strings.Join(gramsOf(unitsOf(strings.Join([]string{nameOf(title), chapter, headingOf(locator), text}, "\n"))), " ")
}

const indexPassage = "INSERT OR REPLACE INTO passage_index (rowid, grams) VALUES (?, ?)"

// insert stores documents. The index is written last and in one go, because SQLite flushes it to a new
// segment whenever another statement of the transaction needs a savepoint.
func insert(ctx context.Context, tx *sql.Tx, drafts ...*draft) error {
	var passages, mentions, grams [][]any
	for _, d := range drafts {
		err := tx.QueryRowContext(ctx, `INSERT INTO documents (title, type, effective, jurisdiction, shipped, path, hash, original,
			passages, length, scanned, read_by_model) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			d.title, d.kind, d.effective, d.jurisdiction, d.shipped, d.path, d.hash, d.original,
			d.passages, d.length, jsonList(d.scanned), jsonList(d.readByModel)).Scan(&d.id)
		if err != nil {
			return err
		}
		first, _ := d.passageRange()
		for i, r := range d.rows {
			id := first + int64(i)
			passages, grams = append(passages, []any{id, r.Locator, r.Chapter, r.Text}), append(grams, []any{id, r.grams})
			for _, m := range r.mentions {
				mentions = append(mentions, []any{id, m.law, m.locator})
			}
		}
	}
	if err := execEach(ctx, tx, "INSERT INTO passages VALUES (?, ?, ?, ?)", passages); err != nil {
		return err
	}
	if err := execEach(ctx, tx, "INSERT OR IGNORE INTO mentions VALUES (?, ?, ?)", mentions); err != nil {
		return err
	}
	return execEach(ctx, tx, indexPassage, grams)
}

func execEach(ctx context.Context, tx *sql.Tx, statement string, rows [][]any) error {
	prepared, err := tx.PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer prepared.Close()
	for _, args := range rows {
		if _, err := prepared.ExecContext(ctx, args...); err != nil {
			return err
		}
	}
	return nil
}

// reindex writes the index of documents whose passages are stored.
func reindex(ctx context.Context, tx *sql.Tx, entries ...*entry) error {
	var rows [][]any
	for _, e := range entries {
		passages, err := passagesOf(ctx, tx, e)
		if err != nil {
			return err
		}
		for _, p := range passages {
			rows = append(rows, []any{p.ID, indexed(e.title, p.Chapter, p.Locator, p.Text)})
		}
	}
	return execEach(ctx, tx, indexPassage, rows)
}

// Derived is the search index, for a repair.
var Derived = workspace.Derived{Tables: "passage_*", Fill: func(ctx context.Context, tx *sql.Tx) error {
	entries, err := entriesWhere(ctx, tx, "true")
	if err != nil {
		return err
	}
	return reindex(ctx, tx, entries...)
}}

// erase deletes documents with all that was made from them, but for their originals.
func erase(ctx context.Context, tx *sql.Tx, entries ...*entry) error {
	for _, e := range entries {
		first, last := e.passageRange()
		_, err := tx.ExecContext(ctx, `
			DELETE FROM passage_index WHERE rowid BETWEEN ?1 AND ?2;
			DELETE FROM vectors WHERE passage BETWEEN ?1 AND ?2;
			DELETE FROM mentions WHERE passage BETWEEN ?1 AND ?2;
			DELETE FROM passages WHERE id BETWEEN ?1 AND ?2;
			DELETE FROM documents WHERE id = ?3`, first, last, e.id)
		if err != nil {
			return err
		}
	}
	return nil
}

// purgeIndex merges the index, which until then only marks passages as deleted and keeps their words in order.
// It rewrites the whole, so a transaction does it once.
func purgeIndex(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, "INSERT INTO passage_index (passage_index) VALUES ('optimize')")
	return err
}

// sweep deletes the originals that no document needs. It follows the commit of a removal, so that a
// removal that fails loses no file.
func (b *Base) sweep(ctx context.Context) error {
	return b.ws.Knowledge.Write(ctx, func(tx *sql.Tx) error {
		entries, err := entriesWhere(ctx, tx, "NOT shipped")
		if err != nil {
			return err
		}
		keep := make([]string, len(entries))
		for i, e := range entries {
			keep[i] = e.original
		}
		return b.ws.Knowledge.Originals().Sweep(keep)
	})
}
