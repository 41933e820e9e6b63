package workspace

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"luzheng/backend/message"
)

// migrations holds a folder of numbered scripts for each database. A file's user_version is the
// number of scripts that it has had. A released script is never edited.
//
//go:embed migrations
var migrations embed.FS

// upgrading names an empty file that is there while the databases are being made or upgraded.
const upgrading = partial + "upgrade"

// migrate backs a workspace up before it upgrades it.
func (w *Workspace) migrate(ctx context.Context) error {
	behind, err := w.behind(ctx)
	if err != nil {
		return err
	}
	mark := filepath.Join(w.Dir, upgrading)
	// An upgrade that keeps being cut short would fill the disk with backups, so the first try's serves for a day.
	if begun, err := os.Stat(mark); err != nil || time.Since(begun.ModTime()) > 24*time.Hour {
		if slices.ContainsFunc(behind, func(d *Database) bool { version, _ := d.version(ctx); return version > 0 }) { // behind has just read it
			if _, err := w.backupBefore(ctx, "upgrade"); err != nil {
				return err
			}
		}
		if err := os.WriteFile(mark, nil, 0o600); err != nil {
			return explain(err, mark)
		}
	}
	if err := upgrade(ctx, behind); err != nil {
		return err
	}
	return explain(os.Remove(mark), mark)
}

// behind returns the databases that lack some scripts.
func (w *Workspace) behind(ctx context.Context) (behind []*Database, err error) {
	var made, unmade *Database
	for _, d := range w.Databases() {
		version, err := d.version(ctx)
		switch known := len(d.scripts()); {
		case err != nil:
			return nil, err
		case version > known:
			return nil, message.Fail("workspace.newer", w.Dir, d.File(), version, known)
		case version < known:
			behind = append(behind, d)
		}
		if version > 0 {
			made = d
		} else if unmade == nil {
			unmade = d
		}
	}
	if made != nil && unmade != nil && !w.has(upgrading) {
		return nil, message.Fail("workspace.lost", unmade.path)
	}
	return behind, nil
}

func upgrade(ctx context.Context, databases []*Database) error {
	for _, d := range databases {
		if err := d.upgrade(ctx); err != nil {
			return explain(err, d.path)
		}
	}
	return nil
}

func (d *Database) scripts() []string {
	names, _ := fs.Glob(migrations, "migrations/"+d.name+"/*.sql") // the pattern is well formed
	return names
}

func (d *Database) upgrade(ctx context.Context) error {
	if err := d.useWAL(ctx); err != nil {
		return err
	}
	return d.Write(ctx, func(tx *sql.Tx) error {
		var version int
		if err := tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		for scripts := d.scripts(); version < len(scripts); version++ {
			script, err := migrations.ReadFile(scripts[version])
			if err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s;\nPRAGMA user_version = %d", script, version+1)); err != nil {
				return fmt.Errorf("%s: %w", scripts[version], err)
			}
		}
		return nil
	})
}

// useWAL retries, because SQLite does not wait for the lock that a change of journal mode needs.
func (d *Database) useWAL(ctx context.Context) error {
	for attempt := 0; ; attempt++ {
		_, err := d.write.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		if codeOf(err) != sqlite3.SQLITE_BUSY || attempt == 100 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// version is 0 for a file that is empty or absent.
func (d *Database) version(ctx context.Context) (version int, err error) {
	if err := d.Read.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil || version > 0 {
		return version, explain(err, d.path)
	}
	var foreign bool
	if err = d.Read.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM sqlite_schema) AND user_version = 0 FROM pragma_user_version").Scan(&foreign); foreign {
		err = message.Fail("workspace.foreign", d.path)
	}
	return 0, explain(err, d.path)
}
