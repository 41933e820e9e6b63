// Package release says which Luzheng this is.
package release

import (
	"runtime"
	"runtime/debug"
)

// Version is set here and nowhere else. It is three numbers, as Windows and macOS require.
const Version = "0.1.0"

// Build identifies the running program.
type Build struct {
	Version string `json:"version"`
	// Commit is empty in a program built outside a git checkout, and ends in + if the checkout had changes.
	Commit   string `json:"commit,omitempty"`
	Platform string `json:"platform"`
}

// Current describes the running program.
func Current() Build {
	build := Build{Version: Version, Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		build.Commit = commit(info.Settings)
	}
	return build
}

func commit(settings []debug.BuildSetting) string {
	var revision, changed string
	for _, s := range settings {
		switch {
		case s.Key == "vcs.revision":
			revision = s.Value[:min(len(s.Value), 12)]
		case s.Key == "vcs.modified" && s.Value == "true":
			changed = "+"
		}
	}
	return revision + changed
}

func (b Build) String() string {
	text := "luzheng " + b.Version + " " + b.Platform
	if b.Commit != "" {
		text += " (" + b.Commit + ")"
	}
	return text
}
