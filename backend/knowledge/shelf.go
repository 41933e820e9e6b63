package knowledge

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"sync"

	"luzheng/backend/document"
	"luzheng/backend/workspace"
)

// entry is a row of the documents table.
type entry struct {
	id                      int64
	title                   string
	kind                    document.Type
	effective, jurisdiction string
	shipped                 bool
	path, hash, original    string
	passages, length        int
	scanned, readByModel    []int

	// name is the title as names are compared. versions are the entries of the same law, oldest first.
	name     string
	versions []*entry
}

// shelf is all that is known of the documents without reading their passages, at one revision.
type shelf struct {
	revision     int64
	jurisdiction string
	entries      []*entry
	byID         map[int64]*entry
	byName       map[string][]*entry
	vocabulary   vocabulary
	// passages counts all of them, and meanLength is their mean length in bytes.
	passages, meanLength float64
	// frequencies remembers how many passages hold each gram that was asked about.
	frequencies sync.Map
}

// loadShelf returns the shelf that the transaction sees, which is the cached one unless something has changed.
func loadShelf(ctx context.Context, tx *sql.Tx, cached *shelf) (*shelf, error) {
	s := &shelf{byID: map[int64]*entry{}, byName: map[string][]*entry{}}
	err := tx.QueryRowContext(ctx, "SELECT revision, jurisdiction FROM knowledge_state").Scan(&s.revision, &s.jurisdiction)
	if err != nil || cached != nil && cached.revision == s.revision {
		return cached, err
	}
	if s.entries, err = entriesWhere(ctx, tx, "1"); err != nil {
		return nil, err
	}
	type law struct{ name, jurisdiction string }
	versions, length := map[law][]*entry{}, 0
	for _, e := range s.entries {
		s.byID[e.id], s.passages, length = e, s.passages+float64(e.passages), length+e.length
		e.name = nameOf(e.title)
		for _, name := range namesOf(e) {
			s.byName[name] = append(s.byName[name], e)
		}
		if key := (law{e.name, e.jurisdiction}); e.kind == document.Standard {
			versions[key] = append(versions[key], e)
		}
	}
	for _, e := range s.entries {
		if e.versions = []*entry{e}; e.kind == document.Standard {
			e.versions = versions[law{e.name, e.jurisdiction}]
		}
	}
	s.meanLength = float64(length) / max(s.passages, 1)
	s.vocabulary, err = loadVocabulary(ctx, tx)
	return s, err
}

// entriesWhere returns the documents that meet a condition, oldest version first.
func entriesWhere(ctx context.Context, db workspace.Querier, condition string, args ...any) ([]*entry, error) {
	return workspace.Collect(ctx, db, func(rows *sql.Rows, into **entry) error {
		var e entry
		var scanned, readByModel []byte
		*into = &e
		err := rows.Scan(&e.id, &e.title, &e.kind, &e.effective, &e.jurisdiction, &e.shipped, &e.path, &e.hash, &e.original,
			&e.passages, &e.length, &scanned, &readByModel)
		return errors.Join(err, json.Unmarshal(scanned, &e.scanned), json.Unmarshal(readByModel, &e.readByModel))
	}, `SELECT id, title, type, effective, jurisdiction, shipped, path, hash, original, passages, length, scanned, read_by_model
		FROM documents WHERE `+condition+" ORDER BY effective, id", args...)
}

// positionBits is how many bits of a passage's id give its position in its document.
const positionBits = 20

// passageRange returns the lowest and the highest id that the document's passages can have.
func (e *entry) passageRange() (first, last int64) {
	return e.id << positionBits, (e.id+1)<<positionBits - 1
}

func (s *shelf) entryOf(passage int64) *entry { return s.byID[passage>>positionBits] }

// frequency counts the passages that hold a gram.
func (v view) frequency(ctx context.Context, gram string) (int, error) {
	if n, ok := v.frequencies.Load(gram); ok {
		return n.(int), nil
	}
	var n int
	err := v.tx.QueryRowContext(ctx, "SELECT coalesce((SELECT doc FROM passage_grams WHERE term = ?), 0)", gram).Scan(&n)
	if err == nil {
		v.frequencies.Store(gram, n)
	}
	return n, err
}

func passagesWhere(ctx context.Context, db workspace.Querier, condition string, args ...any) ([]Passage, error) {
	scan := func(rows *sql.Rows, p *Passage) error { return rows.Scan(&p.ID, &p.Locator, &p.Chapter, &p.Text) }
	return workspace.Collect(ctx, db, scan, "SELECT id, locator, chapter, text FROM passages WHERE "+condition, args...)
}

func passagesOf(ctx context.Context, db workspace.Querier, e *entry) ([]Passage, error) {
	first, last := e.passageRange()
	return passagesWhere(ctx, db, "id BETWEEN ? AND ? ORDER BY id", first, last)
}

// jsonList writes numbers as the array that json_each reads.
func jsonList[T int | int64](numbers []T) string {
	encoded, _ := json.Marshal(append([]T{}, numbers...)) // numbers always encode
	return string(encoded)
}
