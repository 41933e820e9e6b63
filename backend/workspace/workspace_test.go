package workspace

import (
	"database/sql"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sync/errgroup"

	"luzheng/backend/message"
)

func mustOpen(t *testing.T, dir string) *Workspace {
	t.Helper()
	w, err := Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func databaseFiles(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	paths, _ := filepath.Glob(filepath.Join(dir, "*.db*"))
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[path] = string(content)
	}
	return files
}

func TestUnusableWorkspacesAreRefusedUntouched(t *testing.T) {
	for code, spoil := range map[string]func(*Workspace) error{
		// One file is behind, so that a migration would show.
		"workspace.newer": func(w *Workspace) error {
			return errors.Join(w.Runs.Exec(t.Context(), "PRAGMA user_version = 999"), w.Knowledge.Exec(t.Context(), "PRAGMA user_version = 1"), w.Close())
		},
		"workspace.database": func(w *Workspace) error {
			return errors.Join(w.Close(), os.WriteFile(w.Runs.path, []byte("this is the file of some other program"), 0o600))
		},
	} {
		dir := filepath.Join(t.TempDir(), "工作区 #1 (100%)?")
		if err := spoil(mustOpen(t, dir)); err != nil {
			t.Fatal(err)
		}
		before := databaseFiles(t, filepath.Dir(dir)+"/*")
		if _, err := Open(t.Context(), dir); err == nil || message.Explain(err).ID != code {
			t.Errorf("got %v, want %s", err, code)
		}
		if after := databaseFiles(t, filepath.Dir(dir)+"/*"); len(before) != 3 || !maps.Equal(before, after) {
			t.Errorf("%s: the %d files changed", code, len(before))
		}
	}
}

func TestManyCanMakeOneWorkspaceAtOnce(t *testing.T) {
	dir := t.TempDir()
	var all errgroup.Group
	for range 6 {
		all.Go(func() error {
			w, err := Open(t.Context(), dir)
			if err != nil {
				return err
			}
			return w.Close()
		})
	}
	if err := all.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestAWriteBlocksNeitherReadersNorTheOtherFiles(t *testing.T) {
	dir := t.TempDir()
	window, command := mustOpen(t, dir), mustOpen(t, dir)
	defer window.Close()
	defer command.Close()
	abandoned := errors.New("abandoned")
	var seen int
	err := window.Knowledge.Write(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.ExecContext(t.Context(), "INSERT INTO words VALUES ('a', 'b')")
		return errors.Join(abandoned, err,
			command.Knowledge.Read.QueryRowContext(t.Context(), "SELECT count(*) FROM words").Scan(&seen),
			command.Runs.Exec(t.Context(), "INSERT INTO blobs VALUES ('h', 'b')"))
	})
	if err.Error() != abandoned.Error() || seen != 0 {
		t.Fatalf("%v; %d rows seen", err, seen)
	}
	if _, err := command.Knowledge.Read.ExecContext(t.Context(), "DELETE FROM words"); err == nil {
		t.Error("a reader could write")
	}
}

func TestAnUpgradeBacksUpFirst(t *testing.T) {
	dir := t.TempDir()
	w := mustOpen(t, dir)
	if _, err := os.Stat(w.BackupsDir()); err == nil {
		t.Error("a new workspace was backed up")
	}
	if err := errors.Join(w.Knowledge.Exec(t.Context(), "INSERT INTO words VALUES ('非现', '非现场'); DROP TABLE readings; PRAGMA user_version = 2"), w.Close()); err != nil {
		t.Fatal(err)
	}
	if err := mustOpen(t, dir).Close(); err != nil {
		t.Fatal(err)
	}
	backups, _ := filepath.Glob(filepath.Join(w.BackupsDir(), "before-upgrade-*.zip"))
	if len(backups) != 1 {
		t.Fatalf("backups: %v", backups)
	}
	elsewhere := t.TempDir()
	if kept, err := Restore(t.Context(), elsewhere, backups[0]); err != nil || kept != "" {
		t.Fatal(kept, err)
	}
	w = mustOpen(t, elsewhere)
	defer w.Close()
	var meaning string
	if err := w.Knowledge.Read.QueryRow("SELECT meaning FROM words WHERE NOT EXISTS (SELECT 1 FROM readings)").Scan(&meaning); err != nil || meaning != "非现场" {
		t.Error(meaning, err)
	}
}
