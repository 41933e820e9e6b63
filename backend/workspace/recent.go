package workspace

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

// IsIn reports whether a folder has a workspace, sound or not. One database's name alone could be another program's.
func IsIn(dir string) bool {
	found := 0
	for _, name := range []string{"data.db", "knowledge.db", "runs.db", "lock"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			found++
		}
	}
	return found > 1
}

// Recent is the path of the file that lists the folders opened on this computer. If it is empty, none is remembered.
type Recent string

const mostRecent = 8

// List returns the folders, latest first. A file that is absent or damaged lists none.
func (r Recent) List() (dirs []string) {
	text, err := os.ReadFile(string(r))
	if err != nil || json.Unmarshal(text, &dirs) != nil {
		return nil
	}
	return slices.DeleteFunc(dirs, func(dir string) bool { return !filepath.IsAbs(dir) })
}

// Add puts a folder first.
func (r Recent) Add(dir string) error { return r.store(append([]string{dir}, r.without(dir)...)) }

// Remove takes a folder off the list.
func (r Recent) Remove(dir string) error { return r.store(r.without(dir)) }

func (r Recent) without(dir string) []string {
	return slices.DeleteFunc(r.List(), func(other string) bool { return other == dir })
}

func (r Recent) store(dirs []string) error {
	if r == "" {
		return nil
	}
	text, err := json.MarshalIndent(dirs[:min(len(dirs), mostRecent)], "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(string(r)), 0o700); err != nil {
		return err
	}
	return os.WriteFile(string(r), text, 0o600)
}
