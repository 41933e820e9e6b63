package service

import (
	"context"
	"os"
	"path/filepath"
	"runtime/debug"
)

// About says which program this is, and what is in it.
type About struct {
	Version string `json:"version"`
	// Licences are the terms of every third party's part, from the file that the packages install.
	Licences string `json:"licences,omitempty"`
	// Modules are the Go modules with their versions, for a build from source, which has no such file.
	Modules []string `json:"modules"`
}

// licenceFolders lead from the program to its papers: in a portable folder, a Debian package and a Mac bundle.
var licenceFolders = []string{".", "../share/doc/luzheng", "../Resources"}

// About describes the program.
func (s *Service) About(context.Context, None) (About, error) {
	about := About{Version: s.config.Version, Modules: []string{}}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			about.Modules = append(about.Modules, module.Path+" "+module.Version)
		}
	}
	program, _ := os.Executable() // without it the file is not found
	for _, folder := range licenceFolders {
		if text, err := os.ReadFile(filepath.Join(filepath.Dir(program), folder, "THIRD-PARTY-LICENCES.txt")); err == nil {
			about.Licences = string(text)
			break
		}
	}
	return about, nil
}
