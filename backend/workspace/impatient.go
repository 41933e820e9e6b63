package workspace

import (
	"context"
	"database/sql"

	sqlite3 "modernc.org/sqlite/lib"
)

// WriteIfFree is Write for a change that is not worth a wait. If another writer, in this program or in any other,
// keeps the file for a tenth of a second, it changes nothing and reports false.
func (d *Database) WriteIfFree(ctx context.Context, change func(*sql.Tx) error) (written bool, err error) {
	// The usual connection may be the one that is taken, and waits far longer for another program.
	db, err := sql.Open("sqlite", address(d.path, "_pragma=busy_timeout(100)&_txlock=immediate&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)"))
	if err != nil {
		return false, err
	}
	defer db.Close()
	if err = d.transact(ctx, db.BeginTx, change); codeOf(err) == sqlite3.SQLITE_BUSY {
		return false, nil
	}
	return err == nil, err
}
