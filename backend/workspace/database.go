package workspace

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"

	"modernc.org/sqlite"
)

// Database is one SQLite file in WAL mode, with many readers and one writer.
type Database struct {
	// Read is a pool of connections that cannot write.
	Read *sql.DB
	// Lookups run on Read. Writes are statements for tx.StmtContext within Write.
	Lookups, Writes *Prepared

	name, path string
	write      *sql.DB
	// made is set once the workspace is open. From then on a file that is absent has been lost.
	made atomic.Bool
}

// Querier is what a pool, a connection and a transaction have in common.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

const idleReaders = 8

// writing are the options of every connection that writes. Freed space is always zeroed, not only in a deletion,
// since any write may move a row and leave a copy of it behind.
const writing = "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"

func newDatabase(dir, name string) *Database {
	d := &Database{name: name, path: filepath.Join(dir, name+".db")}
	d.connect()
	return d
}

func (d *Database) connect() {
	d.Read = d.pool("_pragma=query_only(1)&_pragma=mmap_size(1073741824)")
	d.Read.SetMaxIdleConns(idleReaders)
	d.write = d.pool(writing + "&_pragma=journal_size_limit(67108864)&_pragma=synchronous(NORMAL)")
	d.write.SetMaxOpenConns(1)
	d.Lookups, d.Writes = &Prepared{pool: d.Read}, &Prepared{pool: d.write}
}

// File is the name of the database's file.
func (d *Database) File() string { return filepath.Base(d.path) }

// pool connects on first use.
func (d *Database) pool(options string) *sql.DB {
	return sql.OpenDB(watcher{d.connector(options), d})
}

func (d *Database) connector(options string) driver.Connector {
	connector, _ := sqlite.NewConnector(address(d.path, "_pragma=busy_timeout(10000)&"+options)) // fails only for malformed options
	return connector
}

func address(path, options string) string {
	path, _ = filepath.Abs(path)
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/") // a Windows drive letter needs the slash
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String()
}

// OpenReadOnly returns a pool of its own on the file, for a caller that changes its connections'
// settings. The caller closes it.
func (d *Database) OpenReadOnly() *sql.DB { return sql.OpenDB(d.connector("mode=ro")) }

// Write runs change in one transaction, which commits only if change returns nil, and is then on the disk.
func (d *Database) Write(ctx context.Context, change func(*sql.Tx) error) error {
	return d.durably(ctx, func(conn *sql.Conn) error { return d.transact(ctx, conn.BeginTx, change) })
}

// durably gives work the writing connection, set to wait for the disk at each commit.
func (d *Database) durably(ctx context.Context, work func(*sql.Conn) error) error {
	conn, err := d.write.Conn(ctx)
	if err != nil {
		return explain(err, d.path)
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "PRAGMA synchronous = FULL"); err != nil {
		return explain(err, d.path)
	}
	defer conn.ExecContext(context.WithoutCancel(ctx), "PRAGMA synchronous = NORMAL") //nolint:errcheck // FULL is only slower
	return explain(work(conn), d.path)
}

// WriteQuickly is Write without the wait for the disk. A power cut may cost the change, but never the file.
func (d *Database) WriteQuickly(ctx context.Context, change func(*sql.Tx) error) error {
	return d.transact(ctx, d.write.BeginTx, change)
}

// Exec runs one statement that writes.
func (d *Database) Exec(ctx context.Context, statement string, args ...any) error {
	return d.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}

// Snapshot runs read on one unchanging view of the file, whatever is committed meanwhile.
func (d *Database) Snapshot(ctx context.Context, read func(*sql.Tx) error) error {
	return d.transact(ctx, d.Read.BeginTx, read)
}

func (d *Database) transact(ctx context.Context, begin func(context.Context, *sql.TxOptions) (*sql.Tx, error), work func(*sql.Tx) error) error {
	tx, err := begin(ctx, nil)
	if err != nil {
		return explain(err, d.path)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing once committed
	if err = work(tx); err == nil {
		err = tx.Commit()
	}
	return explain(err, d.path)
}

func (d *Database) close() error { return errors.Join(d.Read.Close(), d.write.Close()) }

// Collect runs a query and returns what scan makes of each row. It is never nil without an error.
func Collect[T any](ctx context.Context, db Querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	items := []T{}
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, rows.Err()
}
