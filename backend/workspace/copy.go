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

// copyTo writes the database as it is at one moment to a new file, page by page, so a damaged one is copied too.
func (d *Database) copyTo(ctx context.Context, path string) error {
	return explain(copyPages(ctx, d.Read, func(c pageCopier) (*sqlite.Backup, error) { return c.NewBackup(address(path, "")) }), path)
}

// copyFrom replaces the database's content in one transaction, which other programs that have it open see like any other.
func (d *Database) copyFrom(ctx context.Context, path string) error {
	if err := d.useWAL(ctx); err != nil {
		return explain(err, d.path)
	}
	return explain(copyPages(ctx, d.write, func(c pageCopier) (*sqlite.Backup, error) { return c.NewRestore(address(path, "mode=ro")) }), d.path)
}

func copyPages(ctx context.Context, pool *sql.DB, start func(pageCopier) (*sqlite.Backup, error)) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		copying, err := start(driver.(pageCopier))
		if err != nil {
			return err
		}
		_, err = copying.Step(-1) // in smaller steps it would start again after every write
		return errors.Join(err, copying.Finish())
	})
}
