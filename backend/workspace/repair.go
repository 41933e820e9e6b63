package workspace

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"luzheng/backend/message"
)

// Check reads the whole file, and returns an error that names it if anything in it is damaged.
func (d *Database) Check(ctx context.Context) error {
	if err := d.present(); err != nil {
		return err
	}
	var finding string
	pool := d.OpenReadOnly() // a connection in use may remember pages as they were
	defer pool.Close()
	if err := pool.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&finding); err != nil || finding == "ok" {
		return explain(err, d.path)
	}
	return message.Wrap(errors.New(finding), "workspace.database", d.path)
}

// Derived is what a database holds that can be made again from the rest, besides its indexes.
type Derived struct {
	// Tables is a GLOB pattern for their names, and Fill writes their rows when they are empty. Both may be unset.
	Tables string
	Fill   func(context.Context, *sql.Tx) error
}

// Repair backs the workspace up, then makes a database's indexes and derived tables afresh. If the
// damage lies elsewhere, it fails and changes nothing.
func (w *Workspace) Repair(ctx context.Context, d *Database, derived Derived) error {
	return w.alone(ctx, func() error {
		if err := d.Write(ctx, func(tx *sql.Tx) error {
			remade, err := forget(ctx, tx, derived.Tables)
			if err != nil {
				return err
			}
			if err = rebuildKeys(ctx, tx); err == nil {
				err = readAll(ctx, tx)
			}
			if err != nil {
				return message.Wrap(err, "workspace.beyond_repair", d.path)
			}
			if _, err := w.backupBefore(ctx, "repair"); err != nil {
				return err
			}
			for _, statement := range remade {
				if _, err := tx.ExecContext(ctx, statement); err != nil {
					return err
				}
			}
			if derived.Fill == nil {
				return nil
			}
			return derived.Fill(ctx, tx)
		}); err != nil {
			return err
		}
		if _, err := d.write.ExecContext(ctx, "VACUUM"); err != nil { // it leaves the forgotten pages behind
			return explain(err, d.path)
		}
		return d.Check(ctx)
	})
}

// forget strikes indexes and derived tables from the schema, since DROP would have to read their damaged pages.
// It returns the statements that create them.
func forget(ctx context.Context, tx *sql.Tx, tables string) ([]string, error) {
	const derived = " FROM sqlite_schema WHERE (type = 'index' AND sql NOTNULL OR tbl_name GLOB ?)"
	statements, err := Collect(ctx, tx, scanText, "SELECT sql"+derived+
		" AND sql NOTNULL AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY type DESC, rowid", tables)
	if err == nil {
		_, err = tx.ExecContext(ctx, "PRAGMA writable_schema = ON; DELETE"+derived+"; PRAGMA writable_schema = RESET", tables)
	}
	return statements, err
}

// rebuildKeys rebuilds the indexes behind keys, which no statement creates. REINDEX too would read their damaged
// pages, so each is first given the empty tree of a table that is made for the purpose.
func rebuildKeys(ctx context.Context, tx *sql.Tx) error {
	names, err := Collect(ctx, tx, scanText, "SELECT name FROM sqlite_schema WHERE type = 'index' AND sql ISNULL")
	if err != nil {
		return err
	}
	for _, name := range names {
		if _, err := tx.ExecContext(ctx, `CREATE TABLE spare (key PRIMARY KEY) WITHOUT ROWID;
			PRAGMA writable_schema = ON;
			UPDATE sqlite_schema SET rootpage = (SELECT rootpage FROM sqlite_schema WHERE name = 'spare') WHERE name = ?;
			DELETE FROM sqlite_schema WHERE name = 'spare';
			PRAGMA writable_schema = RESET;
			REINDEX "`+strings.ReplaceAll(name, `"`, `""`)+`"`, name); err != nil {
			return err
		}
	}
	return nil
}

// readAll checks each table that is left.
func readAll(ctx context.Context, tx *sql.Tx) error {
	findings, err := Collect(ctx, tx, scanText,
		"SELECT c.integrity_check FROM sqlite_schema AS s, pragma_integrity_check(s.name) AS c WHERE s.type = 'table' AND c.integrity_check != 'ok'")
	if err == nil && len(findings) > 0 {
		return errors.New(findings[0])
	}
	return err
}

func scanText(rows *sql.Rows, text *string) error { return rows.Scan(text) }
