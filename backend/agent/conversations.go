package agent

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/workspace"
)

// Conversations is the memory of what was asked. A conversation is a named list of runs.
type Conversations struct {
	db *workspace.Database
}

// Conversation is one in a list.
type Conversation struct {
	Name string `json:"name"`
	// Title is the first question, until the user renames it.
	Title string `json:"title"`
	// Updated is the local time of the last turn.
	Updated string `json:"updated"`
}

// List returns the conversations, latest first.
func (c Conversations) List(ctx context.Context) ([]Conversation, error) {
	scan := func(rows *sql.Rows, c *Conversation) error { return rows.Scan(&c.Name, &c.Title, &c.Updated) }
	return workspace.Collect(ctx, c.db.Read, scan, `
		SELECT name, title, started FROM conversations
		JOIN runs ON number = (SELECT max(run) FROM turns WHERE conversation = name)
		ORDER BY number DESC`)
}

// Turns picks all of a conversation's turns, or some.
type Turns struct {
	Name string `json:"name"`
	// Before, the trace of a turn, keeps only those before it.
	Before string `json:"before,omitempty"`
	// Last keeps only so many of the latest.
	Last int `json:"last,omitempty"`
}

// Answers returns turns in order. A conversation that does not exist has none.
func (c Conversations) Answers(ctx context.Context, t Turns) ([]answer.Answer, error) {
	const noLimit = -1
	answers, err := workspace.Collect(ctx, c.db.Read, workspace.ScanJSON[answer.Answer], `
		SELECT answer FROM turns JOIN runs ON number = run
		WHERE conversation = ?1 AND (?2 = '' OR run < (SELECT number FROM runs WHERE id = ?2))
		ORDER BY run DESC LIMIT ?3`, t.Name, t.Before, cmp.Or(t.Last, noLimit))
	slices.Reverse(answers)
	return answers, err
}

// Rename gives a conversation another title.
func (c Conversations) Rename(ctx context.Context, name, title string) error {
	return c.db.Exec(ctx, "UPDATE conversations SET title = ? WHERE name = ?", title, name)
}

// Delete removes a conversation. The traces of its runs stay.
func (c Conversations) Delete(ctx context.Context, name string) error {
	defer c.db.EmptyLog(ctx)
	return c.db.Exec(ctx, "DELETE FROM conversations WHERE name = ?", name)
}

func (c Conversations) focus(ctx context.Context, name string) (f focus, err error) {
	if name == "" {
		return f, nil
	}
	var encoded []byte
	err = c.db.Read.QueryRowContext(ctx, "SELECT focus FROM conversations WHERE name = ? AND focus IS NOT NULL", name).Scan(&encoded)
	if errors.Is(err, sql.ErrNoRows) {
		return f, nil
	}
	if err == nil {
		err = json.Unmarshal(encoded, &f)
	}
	return f, err
}

// addTurn appends a run to its conversation. A turn that was not answered leaves the focus as it was.
func addTurn(ctx context.Context, tx *sql.Tx, request Request, run int64, next *focus) error {
	if request.Conversation == "" {
		return nil
	}
	encoded, err := json.Marshal(next)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO conversations (name, title, focus) VALUES (?1, ?2, nullif(?3, 'null'))
		ON CONFLICT DO UPDATE SET focus = coalesce(excluded.focus, focus);
		INSERT INTO turns (conversation, run) VALUES (?1, ?4)`,
		request.Conversation, request.Question, string(encoded), run)
	return err
}
