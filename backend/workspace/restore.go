package workspace

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"luzheng/backend/message"
	"luzheng/backend/progress"
)

// A backup is unpacked and checked in one folder, which is then renamed. From then on the restore
// is bound to finish: if it is cut short, the next Open does the rest.
const (
	unpacking = partial + "restore"
	restoring = "restoring"
)

// Restore puts a backup in place of the workspace in dir, which may be in use, damaged or absent.
// It returns where it kept what was there before, if anything was.
func Restore(ctx context.Context, dir, backup string) (kept string, err error) {
	w, err := locate(dir)
	if err != nil {
		return "", err
	}
	err = w.alone(ctx, func() error {
		staged := filepath.Join(w.Dir, unpacking)
		defer os.RemoveAll(staged)
		if err := w.resumeRestore(ctx); err != nil {
			return err
		}
		if err := unpack(ctx, backup, staged); err != nil {
			return err
		}
		if err := syncFiles(staged); err != nil {
			return err
		}
		if kept, err = w.setAside(ctx); err != nil {
			return err
		}
		if err := os.Rename(staged, filepath.Join(w.Dir, restoring)); err != nil {
			return err
		}
		return w.finishRestore(context.WithoutCancel(ctx))
	})
	return kept, errors.Join(explain(err, w.Data.path), w.Close())
}

// unpack leaves a sound workspace of today's format in a folder.
func unpack(ctx context.Context, backup, into string) error {
	name := filepath.Base(backup)
	progress.Of(ctx)(progress.Progress{File: name})
	archive, err := zip.OpenReader(backup)
	if errors.Is(err, fs.ErrNotExist) {
		return message.Wrap(err, "workspace.no_backup", backup)
	} else if err != nil {
		return message.Wrap(err, "workspace.not_backup", name)
	}
	defer archive.Close()
	for _, entry := range archive.File {
		if !entry.Mode().IsRegular() && !entry.Mode().IsDir() {
			return message.Fail("workspace.not_backup", name)
		}
	}
	w, err := locate(into)
	if err != nil {
		return err
	}
	defer w.Close()
	for _, d := range w.Databases() {
		if _, err := fs.Stat(archive, d.File()); err != nil {
			return message.Wrap(err, "workspace.not_backup", name)
		}
	}
	if err := os.CopyFS(into, archive); err != nil {
		return explain(message.Wrap(err, "workspace.bad_backup", name), into)
	}
	for _, d := range w.Databases() {
		if err := d.Check(ctx); err != nil {
			return message.Wrap(err, "workspace.bad_backup", name)
		}
	}
	behind, err := w.behind(ctx)
	if err != nil && message.Explain(err).ID == "workspace.newer" {
		return message.Wrap(err, "workspace.newer_backup", name)
	} else if err != nil {
		return message.Wrap(err, "workspace.bad_backup", name)
	}
	return upgrade(ctx, behind)
}

// setAside backs the workspace up. If a database cannot even be read, it moves that file out of the way first.
func (w *Workspace) setAside(ctx context.Context) (string, error) {
	var damaged string
	used := false
	for _, d := range w.Databases() {
		version, err := d.version(ctx)
		if used = used || version > 0; err == nil {
			continue
		} else if !isDamage(err) {
			return "", err
		}
		if damaged == "" {
			damaged = w.keptAs("damaged")
		}
		if err := errors.Join(d.close(), os.MkdirAll(damaged, 0o700)); err != nil {
			return "", err
		}
		for _, suffix := range []string{"-wal", "-shm", ""} {
			if err := os.Rename(d.path+suffix, filepath.Join(damaged, d.File()+suffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return "", err
			}
		}
		d.connect()
	}
	if !used {
		return damaged, nil
	}
	kept, err := w.backupBefore(ctx, "restore")
	if damaged != "" {
		kept = w.BackupsDir()
	}
	return kept, err
}

// resumeRestore finishes a restore that was cut short, or clears away one that had not begun to replace anything.
// A program that stayed open may have written to the workspace since, so that is backed up again first.
func (w *Workspace) resumeRestore(ctx context.Context) error {
	if err := os.RemoveAll(filepath.Join(w.Dir, unpacking)); err != nil || !w.has(restoring) {
		return explain(err, w.Data.path)
	}
	if _, err := w.setAside(ctx); err != nil {
		return unfinishedRestore(err)
	}
	return w.finishRestore(ctx)
}

// finishRestore can be repeated from any point. The originals come last, since an import sweeps away those that no row names.
func (w *Workspace) finishRestore(ctx context.Context) error {
	from := filepath.Join(w.Dir, restoring)
	for _, d := range w.Databases() {
		if err := d.copyFrom(ctx, filepath.Join(from, d.File())); err != nil {
			return unfinishedRestore(err)
		}
	}
	if err := errors.Join(takeFolder(from, w.SkillsDir()), takeFolder(from, w.EvalsDir()), w.takeOriginals(from)); err != nil {
		return unfinishedRestore(explain(err, from))
	}
	done := filepath.Join(w.Dir, unpacking) // renamed first, so that a half-deleted folder is never restored from
	return errors.Join(os.Rename(from, done), os.RemoveAll(done))
}

// unfinishedRestore words a fault anew, since its usual words say that nothing was changed.
func unfinishedRestore(cause error) error {
	if codeOf(cause) == sqlite3.SQLITE_BUSY {
		return message.Fail("workspace.restore_waits")
	}
	return message.Fail("workspace.restore_unfinished")
}

// takeFolder replaces a folder of the workspace with the backup's of that name.
func takeFolder(from, folder string) error {
	restored := filepath.Join(from, filepath.Base(folder))
	if err := errors.Join(os.MkdirAll(restored, 0o700), os.RemoveAll(folder)); err != nil {
		return err
	}
	if err := os.CopyFS(folder, os.DirFS(restored)); err != nil {
		return err
	}
	return syncFiles(folder)
}

// takeOriginals only adds, since originals are named by their content.
func (w *Workspace) takeOriginals(from string) error {
	return fs.WalkDir(os.DirFS(from), "originals", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(w.Dir, name), 0o700)
		}
		return os.Rename(filepath.Join(from, name), filepath.Join(w.Dir, name))
	})
}

// syncFiles waits until every file under a folder is on the disk.
func syncFiles(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(file.Sync(), file.Close())
	})
}
