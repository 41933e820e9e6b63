package notices

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Bundled gives the npm packages whose code Vite put into the built frontend. One that has no licence is an error.
func Bundled(frontend fs.FS) ([]Component, error) {
	report, err := fs.ReadFile(frontend, "dist/.vite/licences.json")
	if err != nil {
		return nil, err
	}
	var packages []struct{ Name, Version, Text string }
	if err := json.Unmarshal(report, &packages); err != nil {
		return nil, fmt.Errorf("reading Vite's list of licences: %w", err)
	}
	components := make([]Component, len(packages))
	for i, p := range packages {
		if p.Text == "" {
			return nil, fmt.Errorf("the npm package %s has no licence file", p.Name)
		}
		c := Component{Name: p.Name, Version: p.Version, Papers: []Paper{{"LICENSE", p.Text}}}
		// Vite reads one file. A package may also have a notice, and a folder with the licences of what it has copied.
		dir := path.Join("node_modules", p.Name)
		for _, err := range []error{
			c.gather(frontend, dir, func(name string) bool { return strings.HasPrefix(name, "NOTICE") }),
			c.gather(frontend, dir+"/licenses", isPaper),
		} {
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
		components[i] = c
	}
	return components, nil
}
