package agent

import (
	"context"
	"database/sql"
	"strings"
	"unicode/utf8"

	"luzheng/backend/workspace"
)

// FoundTurn is a turn of a conversation that has the words searched for.
type FoundTurn struct {
	Conversation string `json:"conversation"`
	TraceID      string `json:"trace_id"`
	Asked        string `json:"asked"`
	Question     string `json:"question"`
	// Excerpt is the answer, from a little before the first of the words that it has.
	Excerpt string `json:"excerpt"`
}

const excerptLead, excerptRunes = 10, 80

// Search returns the latest turns that have every word in their question or their answer's text.
// A conversation's title counts as part of its first turn.
func (c Conversations) Search(ctx context.Context, words []string, limit int) ([]FoundTurn, error) {
	var args []any
	for _, word := range words {
		args = append(args, word)
	}
	scan := func(rows *sql.Rows, t *FoundTurn) error {
		err := rows.Scan(&t.Conversation, &t.TraceID, &t.Asked, &t.Question, &t.Excerpt)
		t.Excerpt = excerpt(t.Excerpt, words)
		return err
	}
	return workspace.Collect(ctx, c.db.Read, scan, `
		SELECT conversation, id, started, subject, replace(replace(coalesce(answer ->> '$.text', ''), '**', ''), '\', '') AS said
		FROM turns CROSS JOIN runs ON number = run JOIN conversations ON name = conversation
		WHERE true`+strings.Repeat(` AND instr(lower(concat_ws(' ', subject, said,
			iif(run = (SELECT min(run) FROM turns WHERE conversation = name), title, ''))), lower(?))`, len(words))+`
		ORDER BY run DESC LIMIT ?`, append(args, limit)...)
}

func excerpt(text string, words []string) string {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "\n>", "\n")), " ")
	runes, lower, from := []rune(text), strings.ToLower(text), 0
	for _, word := range words {
		if at := strings.Index(lower, strings.ToLower(word)); at >= 0 {
			from = max(0, utf8.RuneCountInString(lower[:at])-excerptLead)
			break
		}
	}
	part := string(runes[from:min(len(runes), from+excerptRunes)])
	if from > 0 {
		return "…" + part
	}
	return part
}
