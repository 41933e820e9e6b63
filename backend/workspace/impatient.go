package workspace

import (
	"context"
	"database/sql"

	sqlite3 "modernc.org/sqlite/lib"
)

// WriteIfFree is Write for a change that is not worth a wait. If another writer, in this program or in any other,
// keeps the file for a tenth of a second, it changes nothing and reports false.
func (d *Database) WriteIfFree(ctx context.Context, change func(*sql.Tx) error) (written bool, err error) {
	db, err := d.openImpatient()
	if err != nil {
		return false, err
	}
	defer db.Close()
	if err = d.transact(ctx, db.BeginTx, change); codeOf(err) == sqlite3.SQLITE_BUSY {
		return false, nil
	}
	return err == nil, err
}

// EmptyLog follows a deletion, since the file keeps the old pages until its log is written back, and the log keeps
// earlier copies. If the file is in use for a tenth of a second, that is left to the next call or the last close.
func (d *Database) EmptyLog(ctx context.Context) {
	if db, err := d.openImpatient(); err == nil {
		defer db.Close()
		_, _ = db.ExecContext(context.WithoutCancel(ctx), "PRAGMA wal_checkpoint(TRUNCATE)") // the deletion stands either way
	}
}

// openImpatient is apart from the usual connection, which may be the one that is taken, and waits far longer for another program.
func (d *Database) openImpatient() (*sql.DB, error) {
	return sql.Open("sqlite", address(d.path, "_pragma=busy_timeout(100)&_pragma=synchronous(FULL)&"+writing))
}
