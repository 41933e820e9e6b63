package notices

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"runtime"
	"slices"
	"strings"
)

// embedded has the papers that a module's own do not cover, such as those of a library that it carries compiled.
// A folder is named for the last part of its module's path.
//
//go:embed embedded
var embedded embed.FS

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Root string
	Standard         bool
	EmbedFiles       []string
	Module           struct {
		Path, Version, Dir string
		Main               bool
	}
}

// Linked gives the modules that go build links into the program in dir, under these tags and settings: the
// program's own, the others by name, then Go's standard library. One that has no licence is an error.
func Linked(ctx context.Context, dir, tags string, env []string) ([]Component, error) {
	list := exec.CommandContext(ctx, "go", "list", "-deps", "-tags", tags, "-json=ImportPath,Root,Standard,EmbedFiles,Module", ".")
	list.Dir, list.Stderr = dir, os.Stderr
	list.Env = append(list.Environ(), env...)
	printed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var own, standard []listed
	others := map[string][]listed{}
	for decoder := json.NewDecoder(bytes.NewReader(printed)); decoder.More(); {
		var p listed
		switch err := decoder.Decode(&p); {
		case err != nil:
			return nil, fmt.Errorf("go list: %w", err)
		case p.Standard:
			p.Module.Path, p.Module.Version, p.Module.Dir = "Go", runtime.Version(), p.Root
			standard = []listed{{Module: p.Module}}
		case p.Module.Main:
			own = append(own, p)
		default:
			others[p.Module.Path] = append(others[p.Module.Path], p)
		}
	}
	modules := [][]listed{own}
	for _, name := range slices.Sorted(maps.Keys(others)) {
		modules = append(modules, others[name])
	}
	var components []Component
	for _, packages := range append(modules, standard) {
		c, err := describe(packages)
		if err != nil {
			return nil, err
		}
		components = append(components, c)
	}
	return components, nil
}

// describe takes the papers at a module's root, and those between the root and any linked package or embedded file.
func describe(packages []listed) (Component, error) {
	module := packages[0].Module
	c := Component{Name: module.Path, Version: module.Version}
	dirs := []string{"."}
	var compiled string
	for _, p := range packages {
		dir := path.Join(".", strings.TrimPrefix(p.ImportPath, module.Path))
		dirs = append(dirs, upToRoot(dir)...)
		for _, file := range p.EmbedFiles {
			dirs = append(dirs, upToRoot(path.Dir(path.Join(dir, file)))...)
			if strings.Contains(file, ".wasm") {
				compiled = file
			}
		}
	}
	ours, err := fs.Sub(embedded, "embedded")
	if err != nil {
		return c, err
	}
	if _, err := fs.Stat(ours, path.Base(module.Path)); err == nil {
		if err := c.gather(ours, path.Base(module.Path), func(string) bool { return true }); err != nil {
			return c, err
		}
	} else if compiled != "" {
		return c, fmt.Errorf("%s carries %s: put the licences of what is in it in build/notices/embedded/%s", module.Path, compiled, path.Base(module.Path))
	}
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		if err := c.gather(os.DirFS(module.Dir), dir, isPaper); err != nil {
			return c, err
		}
	}
	if len(c.Papers) == 0 {
		return c, fmt.Errorf("%s has no licence file: put its terms in build/notices/embedded/%s", module.Path, path.Base(module.Path))
	}
	return c, nil
}

func upToRoot(dir string) (dirs []string) {
	for ; dir != "."; dir = path.Dir(dir) {
		dirs = append(dirs, dir)
	}
	return dirs
}
