// Package workspace opens the folder that holds a user's data, knowledge and runs.
package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"luzheng/backend/message"
)

// Workspace is one folder. Its three databases are separate files so that an import, which holds
// the data file's write lock, never delays an answer, which writes a trace.
type Workspace struct {
	Dir       string
	Data      *Database
	Knowledge *Database
	Runs      *Database
}

// Open makes the folder if need be and brings its databases up to date. The caller closes it.
// If any database is from a newer version, none is written to.
func Open(ctx context.Context, dir string) (*Workspace, error) {
	abs, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(abs, 0o700)
	}
	if err != nil {
		return nil, message.Wrap(err, "workspace.folder", dir)
	}
	w := &Workspace{
		Dir:       abs,
		Data:      newDatabase(abs, "data", "FULL"),
		Knowledge: newDatabase(abs, "knowledge", "FULL"),
		Runs:      newDatabase(abs, "runs", "NORMAL"), // a power cut may cost the last traces, never the file
	}
	if err := migrate(ctx, w.Data, w.Knowledge, w.Runs); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// Close releases the databases.
func (w *Workspace) Close() error {
	return errors.Join(w.Data.close(), w.Knowledge.close(), w.Runs.close())
}

// SkillsDir is the folder of the user's own skill files. It need not exist.
func (w *Workspace) SkillsDir() string { return filepath.Join(w.Dir, "skills") }
