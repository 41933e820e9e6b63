package privacy

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/workspace"
)

// Orphans are the tokens of data that is being removed. Their values are erased unless something else still has them.
type Orphans map[Kind]map[int]bool

// OrphansIn returns the tokens in a table's rows and in a text that describes it.
func OrphansIn(ctx context.Context, db workspace.Querier, table, description string) (Orphans, error) {
	o := Orphans{}
	for _, kind := range kinds {
		o[kind] = map[int]bool{}
	}
	add := func(kind Kind, number int) { o[kind][number] = true }
	eachToken(description, add)
	return o, eachStoredToken(ctx, db, table, add)
}

// Erase deletes the values whose tokens are in no table of the data file, as tx has it, or of the other files.
// An old answer, an incident or another dataset that has a token thus keeps its meaning.
func (o Orphans) Erase(ctx context.Context, tx *sql.Tx, others ...workspace.Querier) error {
	if !slices.ContainsFunc(kinds[:], func(k Kind) bool { return len(o[k]) > 0 }) {
		return nil
	}
	for _, db := range append(others, tx) {
		if err := eachStoredToken(ctx, db, "*", func(kind Kind, number int) { delete(o[kind], number) }); err != nil {
			return err
		}
	}
	for kind, numbers := range o {
		if err := erase(ctx, tx, kind, numbers); err != nil {
			return err
		}
	}
	return nil
}

// erase never lets a number be given again, since a token in an exported file must not come to mean someone else.
// In place of the highest it leaves a row that reveals its own token, under a key that no text has: keys hold no spaces.
func erase(ctx context.Context, tx *sql.Tx, kind Kind, numbers map[int]bool) error {
	if len(numbers) == 0 {
		return nil
	}
	var highest int
	if err := tx.QueryRowContext(ctx, "SELECT coalesce(max(number), 0) FROM personal_values WHERE kind = ?", kind).Scan(&highest); err != nil {
		return err
	}
	list, _ := json.Marshal(slices.Sorted(maps.Keys(numbers))) // numbers always encode
	_, err := tx.ExecContext(ctx, "DELETE FROM personal_values WHERE kind = ? AND number IN (SELECT value FROM json_each(?))", kind, string(list))
	if token := kind.token(highest); err == nil && highest > 0 && numbers[highest] {
		_, err = tx.ExecContext(ctx, "INSERT INTO personal_values VALUES (?, ?, ?, ?)", " "+token, kind, highest, token)
	}
	return err
}

// eachStoredToken visits the tokens in the tables whose names match a GLOB pattern. The traces' blobs are passed over:
// they are copies of catalogues and skills, whose tokens are never given back, and may be mere examples.
func eachStoredToken(ctx context.Context, db workspace.Querier, tables string, visit func(Kind, int)) error {
	statements, err := workspace.Collect(ctx, db, func(rows *sql.Rows, statement *string) error {
		var table, column string
		err := rows.Scan(&table, &column)
		*statement = fmt.Sprintf(`SELECT "%s" FROM "%s" WHERE instr("%[1]s", '#')`, column, table)
		return err
	}, `SELECT t.name, c.name FROM pragma_table_list AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.name GLOB ? AND t.name NOT GLOB 'sqlite_*' AND t.name NOT IN ('personal_values', 'blobs') AND c.type = 'TEXT'`, tables)
	if err != nil {
		return err
	}
	for _, statement := range statements {
		if _, err := workspace.Collect(ctx, db, func(rows *sql.Rows, _ *struct{}) error {
			var text string
			err := rows.Scan(&text)
			eachToken(text, visit)
			return err
		}, statement); err != nil {
			return err
		}
	}
	return nil
}

// eachToken visits the tokens of a text that this program masked.
func eachToken(text string, visit func(Kind, int)) {
	for before, rest, found := strings.Cut(text, "#"); found; before, rest, found = strings.Cut(rest, "#") {
		number, err := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
		for _, kind := range kinds {
			if err == nil && strings.HasSuffix(before, words().Labels[kind]) {
				visit(kind, number)
			}
		}
	}
}
