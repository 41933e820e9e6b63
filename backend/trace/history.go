package trace

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/workspace"
)

// Search narrows the history. Its zero value matches every run.
type Search struct {
	// Text is words, each of which must be in the question, the opening of the answer or the id.
	Text   string `json:"text,omitempty"`
	Status string `json:"status,omitempty"`
	Intent string `json:"intent,omitempty"`
	// From and To are the first and the last day.
	From *language.Day `json:"from,omitempty"`
	To   *language.Day `json:"to,omitempty"`
	// After is the Number of the last run on the page before.
	After int64 `json:"after,omitempty"`
}

var literally = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// List returns the runs that match, newest first.
func (s *Store) List(ctx context.Context, search Search, limit int) ([]Summary, error) {
	tests, args := []string{"true"}, []any{}
	where := func(test string, arg any) { tests, args = append(tests, test), append(args, arg) }
	if search.After > 0 {
		where("number < ?", search.After)
	}
	if search.Status != "" {
		where("status = ?", search.Status)
	}
	if search.Intent != "" {
		where("instr(intents, ?)", `"`+search.Intent+`"`)
	}
	if search.From != nil {
		where("started >= ?", search.From.String())
	}
	if search.To != nil {
		where("started <= ?", search.To.String()+" 23:59:59")
	}
	for word := range strings.FieldsSeq(search.Text) {
		where(`words LIKE ? ESCAPE '\'`, "%"+literally.Replace(word)+"%")
	}
	return workspace.Collect(ctx, s.db.Read, func(rows *sql.Rows, r *Summary) error { return r.scan(rows.Scan) },
		"SELECT "+summaryColumns+" FROM runs INDEXED BY runs_history WHERE "+strings.Join(tests, " AND ")+" ORDER BY number DESC LIMIT ?", append(args, limit)...)
}

// Selection is some runs: those of these ids, and all that started before a day.
type Selection struct {
	IDs    []string      `json:"ids,omitempty"`
	Before *language.Day `json:"before,omitempty"`
}

const selected = `
	SELECT number FROM runs WHERE id IN (SELECT value FROM json_each(?1))
	UNION SELECT number FROM runs INDEXED BY runs_history WHERE ?2 <> '' AND started < ?2`

func (s Selection) args() []any {
	ids, _ := json.Marshal(s.IDs) // strings always encode
	if s.Before == nil {
		return []any{string(ids), ""}
	}
	return []any{string(ids), s.Before.String()}
}

// Count returns how many runs are selected.
func (s *Store) Count(ctx context.Context, which Selection) (n int64, err error) {
	err = s.db.Read.QueryRowContext(ctx, "SELECT count(*) FROM ("+selected+")", which.args()...).Scan(&n)
	return n, err
}

// deletedAtOnce keeps each transaction short, since an answer waits for it to save its own run.
const deletedAtOnce = 2000

// Delete removes runs, the turns that showed them and the blobs that no other run uses. It returns how many it removed.
func (s *Store) Delete(ctx context.Context, which Selection) (n int64, err error) {
	numbers, err := workspace.Collect(ctx, s.db.Read, workspace.ScanJSON[int64], selected, which.args()...)
	if err != nil {
		return 0, err
	}
	defer s.db.EmptyLog(ctx)
	for batch := range slices.Chunk(numbers, deletedAtOnce) {
		list, _ := json.Marshal(batch) // numbers always encode
		if err := s.db.Exec(ctx, `
			DELETE FROM runs WHERE number IN (SELECT value FROM json_each(?));
			DELETE FROM blobs WHERE hash NOT IN (SELECT value FROM (SELECT DISTINCT blobs FROM runs), json_each(blobs) WHERE value IS NOT NULL)`, string(list)); err != nil {
			return n, err
		}
		n += int64(len(batch))
	}
	return n, nil
}
