package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"luzheng/backend/message"
)

func TestSave(t *testing.T) {
	for _, c := range []struct{ name, typed, file, holds, code string }{
		{name: "a new file", typed: "六月.xlsx", file: "六月.xlsx", holds: "new"},
		{name: "no extension", typed: "2026.6", file: "2026.6.xlsx", holds: "new"},
		{name: "a file that the dialog asked about", typed: "五月.xlsx", file: "五月.xlsx", holds: "new"},
		{name: "a file that it did not ask about", typed: "五月", file: "五月.xlsx", holds: "earlier", code: "desktop.exists"},
		{name: "no such folder", typed: "gone/五月.xlsx", file: "五月.xlsx", holds: "earlier", code: "desktop.unsaved"},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			if err := os.WriteFile(filepath.Join(dir, "五月.xlsx"), []byte("earlier"), 0o600); err != nil {
				t.Fatal(err)
			}
			var code string
			if name, err := save(filepath.Join(dir, c.typed), ".xlsx", []byte("new")); err != nil {
				code = message.Explain(err).ID
			} else if name != c.file {
				t.Errorf("saved as %q, want %q", name, c.file)
			}
			if holds, _ := os.ReadFile(filepath.Join(dir, c.file)); code != c.code || string(holds) != c.holds {
				t.Errorf("failed with %q and %s holds %q, want %q and %q", code, c.file, holds, c.code, c.holds)
			}
		})
	}
}
