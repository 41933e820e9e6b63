package workspace

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Originals is a folder of files as the user gave them, each named by its SHA-256 and its extension.
//
// Each database has its own, and Keep and Sweep are called inside that database's Write: its lock is
// what stops one process from sweeping away a file that another has kept and not yet committed.
type Originals struct{ dir string }

// Originals returns the files that the database's rows were read from.
func (d *Database) Originals() Originals {
	return Originals{dir: filepath.Join(filepath.Dir(d.path), "originals", d.name)}
}

// Path is where the original of this name is.
func (o Originals) Path(name string) string { return filepath.Join(o.dir, filepath.Base(name)) }

// Keep copies a file in and returns its name there.
func (o Originals) Keep(path string) (name string, err error) {
	draft, err := Draft(o.dir)
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	hash, err := hashOf(path, draft)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", err
	}
	name = hash + strings.ToLower(filepath.Ext(path))
	return name, os.Rename(draft.Name(), o.Path(name))
}

// Draft makes a folder if need be, and opens a file in it that is to be renamed once it is whole. The caller holds
// a lock on the folder, so all drafts have one name, and each replaces what a crash left of the last.
func Draft(dir string) (draft *os.File, err error) {
	if err = os.MkdirAll(dir, 0o700); err == nil {
		draft, err = os.OpenFile(filepath.Join(dir, partial+"file"), os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	}
	if err != nil {
		return nil, errors.Join(errUnwritable, err)
	}
	return draft, nil
}

// Intact reports whether the original is there and is still what was kept.
func (o Originals) Intact(name string) bool {
	hash, err := hashOf(o.Path(name), io.Discard)
	return err == nil && strings.HasPrefix(name, hash)
}

// SpoiledOriginals returns the paths of all those that are no longer what was kept.
func (w *Workspace) SpoiledOriginals() (paths []string) {
	names, _ := fs.Glob(os.DirFS(w.Dir), "originals/*/[0-9a-f]*") // the pattern is well formed
	for _, name := range names {
		if path := filepath.Join(w.Dir, name); !(Originals{filepath.Dir(path)}).Intact(filepath.Base(path)) {
			paths = append(paths, path)
		}
	}
	return paths
}

// Sweep deletes every file but those named.
func (o Originals) Sweep(keep []string) error {
	entries, err := os.ReadDir(o.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if !slices.Contains(keep, entry.Name()) {
			err = errors.Join(err, os.Remove(o.Path(entry.Name())))
		}
	}
	return err
}

func hashOf(path string, copyTo io.Writer) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(io.MultiWriter(hash, copyTo), file)
	return hex.EncodeToString(hash.Sum(nil)), err
}
