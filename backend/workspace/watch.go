package workspace

import (
	"context"
	"database/sql/driver"
	"errors"
	"io/fs"
	"os"

	"luzheng/backend/message"
)

// watcher makes connections that are given up once their file has been cut short, replaced or deleted.
// SQLite notices none of these: a reader would touch mapped pages that are gone, which kills the
// program, and a writer would commit to a file that no longer has a name.
type watcher struct {
	driver.Connector
	database *Database
}

// connection is what this package and database/sql use of the driver's connection.
type connection interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.SessionResetter
	driver.Validator
	pageCopier
}

type watched struct {
	connection
	path string
	// seen is the file as it was when the connection was last taken from its pool or returned.
	seen fs.FileInfo
}

func (w watcher) Connect(ctx context.Context) (driver.Conn, error) {
	path := w.database.path
	if err := w.database.present(); err != nil { // connecting would make an empty database in its place
		return nil, err
	}
	conn, err := w.Connector.Connect(ctx)
	if err != nil {
		return nil, explain(err, path)
	}
	seen, err := os.Stat(path)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &watched{conn.(connection), path, seen}, nil
}

// present fails if the file of an open workspace has been emptied or deleted.
func (d *Database) present() error {
	if info, err := os.Stat(d.path); d.made.Load() && (errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0) {
		return message.Fail("workspace.lost", d.path)
	}
	return nil
}

// QueryContext names the file in a fault, for a read that is outside any transaction.
func (c *watched) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	rows, err := c.connection.QueryContext(ctx, query, args)
	return rows, explain(err, c.path)
}

// PrepareContext names the file as QueryContext does.
func (c *watched) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	statement, err := c.connection.PrepareContext(ctx, query)
	return statement, explain(err, c.path)
}

func (c *watched) ResetSession(ctx context.Context) error {
	if !c.holdsFile() {
		return driver.ErrBadConn
	}
	return c.connection.ResetSession(ctx)
}

func (c *watched) IsValid() bool { return c.holdsFile() && c.connection.IsValid() }

// holdsFile is also false after a repair or a restore has shrunk the file, which costs only a new connection.
func (c *watched) holdsFile() bool {
	now, err := os.Stat(c.path)
	if err != nil || !os.SameFile(now, c.seen) || now.Size() < c.seen.Size() {
		return false
	}
	c.seen = now
	return true
}
