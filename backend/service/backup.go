package service

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"time"

	"luzheng/backend/workspace"
)

var upkeepMethods = []Method{
	method("backup", (*Service).Backup),
	method("restore", (*Service).Restore),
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
	info, err := os.Stat(path)
	if err != nil {
		return BackupFile{}, err
	}
	return BackupFile{Path: path, Bytes: info.Size()}, nil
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
	restored, err := Restore(ctx, s.config, r)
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
