// Package knowledge stores documents as passages, and finds those that answer a question.
package knowledge

import (
	"context"
	"database/sql"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"luzheng/backend/document"
	"luzheng/backend/language"
	"luzheng/backend/model"
	"luzheng/backend/workspace"
	"luzheng/kb"
)

// Base is the knowledge of one workspace. It is safe for concurrent use.
type Base struct {
	ws     *workspace.Workspace
	models *model.Client
	now    func() time.Time

	guides      fs.FS
	guidesMu    sync.Mutex
	guidesFresh bool

	shelf   atomic.Pointer[shelf]
	vectors vectorIndex
}

// NewBase returns a workspace's knowledge. It reads nothing until it is first used.
func NewBase(ws *workspace.Workspace, models *model.Client, now func() time.Time) *Base {
	return &Base{ws: ws, models: models, now: now, guides: kb.Files}
}

// view is the knowledge at one moment.
type view struct {
	*shelf
	tx    *sql.Tx
	today language.Day
}

// read runs work on one unchanging view, with the shipped guides in it.
func (b *Base) read(ctx context.Context, work func(view) error) error {
	if err := b.shelveGuides(ctx); err != nil {
		return err
	}
	return b.ws.Knowledge.Snapshot(ctx, func(tx *sql.Tx) error {
		s, err := loadShelf(ctx, tx, b.shelf.Load())
		if err != nil {
			return err
		}
		b.shelf.Store(s)
		return work(view{shelf: s, tx: tx, today: language.DayOf(b.now())})
	})
}

// write makes one change, whole or not at all.
func (b *Base) write(ctx context.Context, change func(*sql.Tx) error) error {
	return b.ws.Knowledge.Write(ctx, func(tx *sql.Tx) error {
		if err := change(tx); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, "UPDATE knowledge_state SET revision = random()")
		return err
	})
}

func (b *Base) exec(ctx context.Context, statement string, args ...any) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}

// DocumentInfo describes a stored document.
type DocumentInfo struct {
	ID    int64         `json:"id"`
	Title string        `json:"title"`
	File  string        `json:"file"`
	Type  document.Type `json:"type"`
	// Shipped marks one of the program's own guides, which is not law and cannot be changed.
	Shipped bool `json:"shipped"`
	// Effective is 2017-11-05, or "" if unknown. Jurisdiction is "" for the whole country.
	Effective    string   `json:"effective"`
	Jurisdiction string   `json:"jurisdiction"`
	Standing     Standing `json:"standing"`
	Passages     int      `json:"passages"`
	// Notes are sentences on what could not be read, or was read by a model.
	Notes []string `json:"notes"`
}

// Standing says whether a document applies today.
type Standing string

// The standings.
const (
	InForce    Standing = "in_force"
	Superseded Standing = "superseded"
	NotYet     Standing = "not_yet"
	// Elsewhere is another jurisdiction's rule.
	Elsewhere Standing = "elsewhere"
)

// Passage is a stored passage.
type Passage struct {
	ID      int64  `json:"id"`
	Locator string `json:"locator"`
	Chapter string `json:"chapter"`
	Text    string `json:"text"`
}

// Added is what became of one file.
type Added struct {
	File    string  `json:"file"`
	Outcome Outcome `json:"outcome"`
	Title   string  `json:"title"`
	// Passages counts those stored. Text is a sentence on anything that the user should know.
	Passages int    `json:"passages"`
	Text     string `json:"text"`
}

// Outcome is what adding a file did.
type Outcome string

// The outcomes. Unchanged is a file that is already there, which is how a stopped import resumes.
const (
	New       Outcome = "added"
	Replaced  Outcome = "replaced"
	Unchanged Outcome = "unchanged"
	Skipped   Outcome = "skipped"
	Failed    Outcome = "failed"
)

// Term says that an everyday word is written in other words in the law.
type Term struct {
	Word    string   `json:"word"`
	Means   []string `json:"means"`
	Shipped bool     `json:"shipped"`
}
