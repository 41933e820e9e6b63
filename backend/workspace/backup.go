package workspace

import (
	"archive/zip"
	"compress/flate"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"luzheng/backend/message"
	"luzheng/backend/progress"
)

// backedUp are the folders that a backup has beside the databases. The model settings stay behind,
// so that restoring another's backup cannot choose where this user's text is sent.
var backedUp = []string{"originals", "skills", "evals"}

// BackupsDir has the backups that are made before an upgrade, a repair or a restore.
func (w *Workspace) BackupsDir() string { return filepath.Join(w.Dir, "backups") }

// Backup writes the workspace to a new ZIP file while it is in use. The file appears only once it is whole.
func (w *Workspace) Backup(ctx context.Context, path string) error {
	return w.alone(ctx, func() error { return w.backup(ctx, path) })
}

func (w *Workspace) backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return message.Fail("workspace.backup_exists", path)
	}
	// The scratch folder is named after the workspace, whose lock is held, so this clears what a backup that was cut short left.
	scratch := filepath.Join(filepath.Dir(path), fmt.Sprintf("%sluzheng-%08x", partial, crc32.ChecksumIEEE([]byte(w.Dir))))
	if err := errors.Join(os.RemoveAll(scratch), os.Mkdir(scratch, 0o700)); err != nil {
		return message.Wrap(err, "workspace.backup_folder", filepath.Dir(path))
	}
	defer os.RemoveAll(scratch)
	draft, err := os.OpenFile(filepath.Join(scratch, "backup.zip"), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return explain(err, path)
	}
	archive := &archive{Writer: zip.NewWriter(draft), has: map[string]bool{}}
	archive.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) { return flate.NewWriter(to, flate.BestSpeed) })
	if err := errors.Join(w.fill(ctx, archive, scratch), archive.Close(), draft.Sync(), draft.Close()); err != nil {
		return explain(err, path)
	}
	return os.Rename(draft.Name(), path)
}

// backupBefore keeps the workspace as it is before an event that rewrites it.
func (w *Workspace) backupBefore(ctx context.Context, event string) (string, error) {
	if err := os.MkdirAll(w.BackupsDir(), 0o700); err != nil {
		return "", explain(err, w.BackupsDir())
	}
	path := w.keptAs("before-"+event) + ".zip"
	return path, w.backup(ctx, path)
}

func (w *Workspace) keptAs(name string) string {
	return filepath.Join(w.BackupsDir(), name+time.Now().Format("-20060102-150405.000"))
}

// fill goes through the folders both before and after it copies the databases, so that it has every file
// that they name, whatever is imported or removed meanwhile.
func (w *Workspace) fill(ctx context.Context, a *archive, scratch string) error {
	if err := a.addFolders(ctx, w.Dir); err != nil {
		return err
	}
	for _, d := range w.Databases() {
		if err := d.copyTo(ctx, filepath.Join(scratch, d.File())); err != nil {
			return err
		}
	}
	if err := a.addFolders(ctx, w.Dir); err != nil {
		return err
	}
	for i, d := range w.Databases() {
		progress.Of(ctx)(progress.Progress{File: d.File(), Done: float64(i+1) / float64(len(w.Databases())+1)})
		if err := a.add(ctx, scratch, d.File()); err != nil {
			return err
		}
	}
	return nil
}

type archive struct {
	*zip.Writer
	has map[string]bool
}

func (a *archive) addFolders(ctx context.Context, dir string) error {
	for _, folder := range backedUp {
		err := fs.WalkDir(os.DirFS(dir), folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !a.has[name] && !strings.HasPrefix(entry.Name(), partial) {
				err = a.add(ctx, dir, name)
			}
			if errors.Is(err, fs.ErrNotExist) {
				return nil
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *archive) add(ctx context.Context, dir, name string) error {
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	entry, err := a.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	a.has[name] = true
	return errors.Join(err, ctx.Err())
}
