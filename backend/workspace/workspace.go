// Package workspace opens the folder that holds a user's data, knowledge and runs.
package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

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

// partial begins the name of whatever is still being written.
const partial = "partial-"

// Open makes the folder if need be and brings its databases up to date. The caller closes it.
// If any database is damaged or from a newer version, none is written to.
func Open(ctx context.Context, dir string) (*Workspace, error) {
	w, err := locate(dir)
	if err != nil {
		return nil, err
	}
	if behind, err := w.behind(ctx); err != nil || behind != nil || slices.ContainsFunc(unfinished, w.has) {
		if err := w.alone(ctx, func() error { return w.settle(ctx) }); err != nil {
			return nil, errors.Join(err, w.Close())
		}
	}
	for _, d := range w.Databases() {
		d.made.Store(true)
	}
	return w, nil
}

// unfinished are the names that the folder has only while it is being restored or upgraded, or after that was cut short.
var unfinished = []string{unpacking, restoring, upgrading}

func (w *Workspace) has(name string) bool {
	_, err := os.Stat(filepath.Join(w.Dir, name))
	return err == nil
}

func (w *Workspace) settle(ctx context.Context) error {
	if err := w.resumeRestore(ctx); err != nil {
		return err
	}
	return w.migrate(ctx)
}

// locate makes the folder, and reads nothing in it.
func locate(dir string) (*Workspace, error) {
	abs, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(abs, 0o700)
	}
	if err != nil {
		return nil, message.Wrap(err, "workspace.folder", dir)
	}
	return &Workspace{Dir: abs, Data: newDatabase(abs, "data"), Knowledge: newDatabase(abs, "knowledge"), Runs: newDatabase(abs, "runs")}, nil
}

// alone does work that copies or rewrites the workspace, once no other program is doing such work.
func (w *Workspace) alone(ctx context.Context, work func() error) error {
	lock := flock.New(filepath.Join(w.Dir, "lock"))
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return explain(err, lock.Path())
	}
	return errors.Join(work(), lock.Unlock())
}

// Databases returns all three, in the order in which they are made.
func (w *Workspace) Databases() []*Database { return []*Database{w.Data, w.Knowledge, w.Runs} }

// Close releases the databases.
func (w *Workspace) Close() error {
	return errors.Join(w.Data.close(), w.Knowledge.close(), w.Runs.close())
}

// SkillsDir is the folder of the user's own skill files. It need not exist.
func (w *Workspace) SkillsDir() string { return filepath.Join(w.Dir, "skills") }

// EvalsDir is the folder of the user's own eval cases. It need not exist.
func (w *Workspace) EvalsDir() string { return filepath.Join(w.Dir, "evals") }

// CacheDir has what can be made again. It may be deleted at any time.
func (w *Workspace) CacheDir() string { return filepath.Join(w.Dir, "cache") }
