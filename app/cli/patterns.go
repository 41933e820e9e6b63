package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// expand replaces each path that has * or ? with the files that it matches, which the shells of Windows leave to the program.
// A path that names a file, or matches none, stays as it is.
func expand(paths []string) (expanded []string) {
	for _, path := range paths {
		var matches []string
		if _, err := os.Lstat(path); err != nil && strings.ContainsAny(path, "*?") {
			matches, _ = filepath.Glob(strings.ReplaceAll(path, "[", "[[]")) // brackets are common in names, as in 京交[2026]1号
		}
		if len(matches) == 0 {
			matches = []string{path}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
