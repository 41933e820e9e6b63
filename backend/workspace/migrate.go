package workspace

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"luzheng/backend/message"
)

// migrations holds a folder of numbered scripts for each database. A file's user_version is the
// number of scripts that it has had. A released script is never edited.
//
//go:embed migrations
var migrations embed.FS

func migrate(ctx context.Context, databases ...*Database) error {
	var behind []*Database
	for _, d := range databases {
		version, err := versionOf(ctx, d.Read)
		if err != nil {
			return message.Wrap(err, "workspace.database", d.path)
		}
		switch known := len(d.scripts()); {
		case version > known:
			return message.Fail("workspace.newer", filepath.Dir(d.path), filepath.Base(d.path), version, known)
		case version < known:
			behind = append(behind, d)
		}
	}
	for _, d := range behind {
		if err := d.upgrade(ctx); err != nil {
			return message.Wrap(err, "workspace.database", d.path)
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
		version, err := versionOf(ctx, tx) // another process may have got here first
		if err != nil {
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
		if !isBusy(err) || attempt == 100 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func versionOf(ctx context.Context, db Querier) (version int, err error) {
	err = db.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version)
	return version, err
}
