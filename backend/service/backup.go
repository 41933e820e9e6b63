package service

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"luzheng/backend/workspace"
)

var upkeepMethods = []Method{
	method("backup", (*Service).Backup),
	method("restore", (*Service).Restore).anytime(),
	method("backups", (*Service).Backups).anytime(),
	method("checkUp", (*Service).CheckUp),
}

// BackupRequest says where to write a backup: a new file, or a folder. The default is the workspace's own backups folder.
type BackupRequest struct {
	Path string `json:"path,omitempty"`
}

// BackupFile is a backup that has been written.
type BackupFile struct {
	Path  string `json:"path"`
	Bytes int64  `json:"bytes"`
	// Made is the local time.
	Made string `json:"made"`
}

// Backup writes the workspace in use to a ZIP file.
func (s *Service) Backup(ctx context.Context, r BackupRequest) (BackupFile, error) {
	d := s.current()
	if r.Path == "" {
		_ = os.MkdirAll(d.ws.BackupsDir(), 0o700) // the backup reports a failure
	}
	path, err := filepath.Abs(cmp.Or(r.Path, d.ws.BackupsDir()))
	if err != nil {
		return BackupFile{}, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, time.Now().Format("luzheng-20060102-150405.zip"))
	}
	if err := d.ws.Backup(ctx, path); err != nil {
		return BackupFile{}, err
	}
	return describeBackup(path)
}

func describeBackup(path string) (BackupFile, error) {
	info, err := os.Stat(path)
	if err != nil {
		return BackupFile{}, err
	}
	return BackupFile{Path: path, Bytes: info.Size(), Made: info.ModTime().Format(time.DateTime)}, nil
}

// Backups lists those in the backups folder of the user's own workspace, latest first.
func (s *Service) Backups(context.Context, None) ([]BackupFile, error) {
	files, folder := []BackupFile{}, (&workspace.Workspace{Dir: s.ownDir()}).BackupsDir()
	names, err := fs.Glob(os.DirFS(folder), "*.zip")
	for _, name := range names {
		if file, err := describeBackup(filepath.Join(folder, name)); err == nil {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b BackupFile) int { return cmp.Compare(b.Made, a.Made) })
	return files, err
}

// RestoreRequest names a backup.
type RestoreRequest struct {
	Path string `json:"path"`
}

// Restored says where what a restore replaced is kept. Kept is empty if the workspace was new.
type Restored struct {
	Kept string `json:"kept,omitempty"`
}

// Restore puts a backup in place of the user's own workspace, and switches to it.
func (s *Service) Restore(ctx context.Context, r RestoreRequest) (Restored, error) {
	restored, err := Restore(ctx, Config{Dir: s.ownDir()}, r)
	if err == nil {
		_, err = s.SwitchWorkspace(ctx, SwitchRequest{})
	}
	return restored, err
}

// Restore needs no open service, so it also serves a workspace that is too damaged to open.
func Restore(ctx context.Context, config Config, r RestoreRequest) (Restored, error) {
	kept, err := workspace.Restore(ctx, config.Dir, r.Path)
	return Restored{Kept: kept}, err
}
