package workspace

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"
)

// pageCopier is the part of the driver's connection that gives SQLite's online backup.
type pageCopier interface {
	NewBackup(to string) (*sqlite.Backup, error)
	NewRestore(from string) (*sqlite.Backup, error)
}

// copyTo writes the database as it is at one moment to a new file, with nothing of the rows that were deleted.
// Only a damaged one is copied as it lies, since all that is in it may be needed for a rescue.
func (d *Database) copyTo(ctx context.Context, path string) error {
	if d.Check(ctx) != nil {
		return d.copyPagesTo(ctx, path)
	}
	pool := d.OpenReadOnly() // VACUUM INTO counts as a write on the usual readers
	defer pool.Close()
	_, err := pool.ExecContext(ctx, "VACUUM INTO ?", address(path, ""))
	return explain(err, path)
}

func (d *Database) copyPagesTo(ctx context.Context, path string) error {
	conn, err := d.Read.Conn(ctx)
	if err != nil {
		return explain(err, d.path)
	}
	defer conn.Close()
	if err = copyPages(conn, func(c pageCopier) (*sqlite.Backup, error) { return c.NewBackup(address(path, "")) }); isDamage(err) {
		return explain(err, d.path)
	}
	return explain(err, path)
}

// copyFrom replaces the database's content in one transaction, which other programs that have it open see like any other.
func (d *Database) copyFrom(ctx context.Context, path string) error {
	if err := d.useWAL(ctx); err != nil {
		return explain(err, d.path)
	}
	return d.durably(ctx, func(conn *sql.Conn) error {
		return copyPages(conn, func(c pageCopier) (*sqlite.Backup, error) { return c.NewRestore(address(path, "mode=ro")) })
	})
}

func copyPages(conn *sql.Conn, start func(pageCopier) (*sqlite.Backup, error)) error {
	return conn.Raw(func(driver any) error {
		copying, err := start(driver.(pageCopier))
		if err != nil {
			return err
		}
		_, err = copying.Step(-1) // in smaller steps it would start again after every write
		return errors.Join(err, copying.Finish())
	})
}
