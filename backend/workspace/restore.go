package workspace

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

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
		if err := errors.Join(w.finishRestore(ctx), os.RemoveAll(staged)); err != nil {
			return err
		}
		if err := unpack(ctx, backup, staged); err != nil {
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
	if err != nil {
		return message.Wrap(err, "workspace.newer_backup", name)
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

// finishRestore can be repeated from any point. Originals are named by their content, so the backup's are only added.
func (w *Workspace) finishRestore(ctx context.Context) error {
	from := filepath.Join(w.Dir, restoring)
	if !w.isRestoring() {
		return nil
	}
	err := fs.WalkDir(os.DirFS(from), "originals", func(name string, entry fs.DirEntry, err error) error {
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
	skills := filepath.Join(from, "skills")
	if err := errors.Join(err, os.MkdirAll(skills, 0o700), os.RemoveAll(w.SkillsDir())); err != nil {
		return err
	}
	if err := os.CopyFS(w.SkillsDir(), os.DirFS(skills)); err != nil {
		return err
	}
	for _, d := range w.Databases() {
		if err := d.copyFrom(ctx, filepath.Join(from, d.File())); err != nil {
			return err
		}
	}
	done := filepath.Join(w.Dir, unpacking) // renamed first, so that a half-deleted folder is never restored from
	return errors.Join(os.Rename(from, done), os.RemoveAll(done))
}

func (w *Workspace) isRestoring() bool {
	_, err := os.Stat(filepath.Join(w.Dir, restoring))
	return err == nil
}
