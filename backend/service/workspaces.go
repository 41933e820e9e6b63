package service

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

var workspaceMethods = []Method{
	method("workspace", (*Service).Workspace),
	method("workspaces", (*Service).Workspaces).anytime(),
	method("switchWorkspace", (*Service).SwitchWorkspace).anytime(),
	method("openWorkspace", (*Service).OpenWorkspace).anytime(),
	method("forgetWorkspace", (*Service).ForgetWorkspace).anytime(),
}

// WorkspaceInfo describes the workspace in use.
type WorkspaceInfo struct {
	Dir    string `json:"dir"`
	Sample bool   `json:"sample"`
	// Name is the folder's own name. It is empty for the sample and for the user's first workspace.
	Name string `json:"name,omitempty"`
	// Today is fixed in the sample.
	Today language.Day `json:"today"`
}

// Workspace describes the workspace in use.
func (s *Service) Workspace(context.Context, None) (WorkspaceInfo, error) {
	d := s.current()
	info := WorkspaceInfo{Dir: d.ws.Dir, Sample: d.sample, Today: d.today()}
	if !d.sample {
		info.Name = s.config.nameOf(d.ws.Dir)
	}
	return info, nil
}

func (c Config) nameOf(dir string) string {
	if dir == c.Home {
		return ""
	}
	return filepath.Base(dir)
}

// SwitchRequest picks the sample workspace or the user's own.
type SwitchRequest struct {
	Sample bool `json:"sample"`
}

// SwitchWorkspace makes later calls work on the sample or on the user's own workspace.
func (s *Service) SwitchWorkspace(ctx context.Context, r SwitchRequest) (WorkspaceInfo, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	switch {
	case r.Sample:
		err = s.enter(ctx, s.config.SampleDir, true)
	case s.config.isGone(s.own):
		err = message.Fail("workspaces.gone", s.own)
	default:
		err = s.enter(ctx, s.own, false)
	}
	if err != nil {
		s.fault.Store(&err)
		return WorkspaceInfo{}, err
	}
	return s.Workspace(ctx, None{})
}

// isGone reports whether a workspace that was opened before is there no longer, as when its drive is unplugged.
// To make an empty one in its place would look like the loss of its data.
func (c Config) isGone(dir string) bool {
	return dir != c.Home && !workspace.IsIn(dir) && slices.Contains(c.Recent.List(), dir)
}

// OpenRequest names a folder.
type OpenRequest struct {
	Dir string `json:"dir"`
	// Within agrees to a new folder for the workspace inside one that has other files.
	Within bool `json:"within,omitempty"`
}

// OpenWorkspace makes a folder the user's own workspace, now and at the next start. An empty or a new folder
// gets a new workspace. One with other files is not written to, and fails with workspaces.unrelated.
func (s *Service) OpenWorkspace(ctx context.Context, r OpenRequest) (WorkspaceInfo, error) {
	dir := filepath.Clean(strings.Trim(r.Dir, ` "`)) // Explorer quotes a path that it copies
	switch {
	case !filepath.IsAbs(dir):
		return WorkspaceInfo{}, message.Fail("workspaces.relative")
	case dir == s.config.SampleDir:
		return s.SwitchWorkspace(ctx, SwitchRequest{Sample: true})
	case s.config.isGone(dir):
		return WorkspaceInfo{}, message.Fail("workspaces.gone", dir)
	}
	if inner := message.New("workspaces.inner").Text(message.LangOf(ctx)); dir != s.config.Home && hasOtherFiles(dir) {
		if !r.Within && !workspace.IsIn(filepath.Join(dir, inner)) {
			return WorkspaceInfo{}, message.Fail("workspaces.unrelated", dir, inner)
		}
		return s.OpenWorkspace(ctx, OpenRequest{Dir: filepath.Join(dir, inner)})
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.enter(ctx, dir, false); err != nil {
		return WorkspaceInfo{}, err
	}
	s.own = dir
	_ = s.config.Recent.Add(dir) // it is open all the same, and the list shows what was remembered
	return s.Workspace(ctx, None{})
}

// hasOtherFiles reports whether a folder is no workspace, and holds more than what a file manager leaves behind.
func hasOtherFiles(dir string) bool {
	entries, _ := os.ReadDir(dir) // opening the workspace reports a failure
	return !workspace.IsIn(dir) && slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !slices.Contains([]string{".ds_store", ".directory", "desktop.ini", "thumbs.db"}, strings.ToLower(e.Name()))
	})
}

// KnownWorkspace is a folder that the user can go back to.
type KnownWorkspace struct {
	Dir string `json:"dir"`
	// Name is empty for the user's first workspace, which is always listed.
	Name string `json:"name,omitempty"`
	// Own is true for the one that is in use, or would be outside the sample.
	Own  bool `json:"own,omitempty"`
	Gone bool `json:"gone,omitempty"`
}

// Workspaces lists the user's own workspace, and then the others by when they were last opened.
func (s *Service) Workspaces(context.Context, None) ([]KnownWorkspace, error) {
	var known []KnownWorkspace
	for i, dir := range slices.Concat([]string{s.ownDir()}, s.config.Recent.List(), []string{s.config.Home}) {
		if !slices.ContainsFunc(known, func(k KnownWorkspace) bool { return k.Dir == dir }) {
			known = append(known, KnownWorkspace{Dir: dir, Name: s.config.nameOf(dir), Own: i == 0, Gone: s.config.isGone(dir)})
		}
	}
	return known, nil
}

// ForgetWorkspace takes a folder off the list. Its files stay.
func (s *Service) ForgetWorkspace(_ context.Context, r OpenRequest) (None, error) {
	if r.Dir == s.ownDir() {
		return None{}, message.Fail("workspaces.in_use")
	}
	if err := s.config.Recent.Remove(r.Dir); err != nil {
		return None{}, message.Wrap(err, "workspaces.unsaved", string(s.config.Recent))
	}
	return None{}, nil
}

// unopened rewords damage for a user who has no check-up to turn to, since that needs an open workspace.
func unopened(err error) error {
	if m := message.Explain(err); m.ID == "workspace.database" {
		return message.Wrap(err, "workspaces.damaged", m.Args...)
	}
	return err
}
