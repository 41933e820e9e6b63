package workspace

import (
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"luzheng/backend/message"
)

// codeOf returns SQLite's primary result code in an error, or 0.
func codeOf(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	return codeOf(err) == sqlite3.SQLITE_CORRUPT || codeOf(err) == sqlite3.SQLITE_NOTADB
}

// errUnwritable marks a failure to make a file in the workspace, which the caller may have blamed on the user's file.
var errUnwritable = errors.New("the workspace cannot be written to")

// Reword words damage that was met too far from its file to know the name. Any other error stays as it is.
func Reword(err error) error {
	if _, worded := errors.AsType[*message.Error](err); !worded && isDamage(err) {
		return message.Wrap(err, "workspace.damaged")
	}
	return err
}

// explain words a fault of the disk or of the file at path, unless it has been worded. Any other error stays as it is.
func explain(err error, path string) error {
	_, worded := errors.AsType[*message.Error](err)
	switch code, folder := codeOf(err), filepath.Dir(path); {
	case code == sqlite3.SQLITE_FULL || errors.Is(err, syscall.ENOSPC):
		return message.Wrap(err, "workspace.full", folder)
	case errors.Is(err, errUnwritable):
		return message.Wrap(err, "workspace.folder", folder)
	case worded:
		return err
	case isDamage(err):
		return message.Wrap(err, "workspace.database", path)
	case code == sqlite3.SQLITE_BUSY:
		return message.Wrap(err, "workspace.busy")
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_CANTOPEN || errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		return message.Wrap(err, "workspace.folder", folder)
	case code == sqlite3.SQLITE_IOERR:
		return message.Wrap(err, "workspace.disk", path)
	}
	return err
}
