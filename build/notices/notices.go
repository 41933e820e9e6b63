// Package notices gathers the licences of what a build of the program holds.
package notices

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Component is a Go module or an npm package.
type Component struct {
	Name, Version string
	Papers        []Paper
}

// Paper is a licence, a notice or a grant of patents.
type Paper struct{ File, Text string }

var (
	paperName  = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|copyright|notice|patents)([-._].*)?$`)
	sourceName = regexp.MustCompile(`\.(go|[cm]?js|ts)$`)
)

func isPaper(name string) bool { return paperName.MatchString(name) && !sourceName.MatchString(name) }

// gather adds the wanted files of a folder, each once.
func (c *Component) gather(files fs.FS, dir string, wanted func(name string) bool) error {
	entries, err := fs.ReadDir(files, dir)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Name, err)
	}
	for _, entry := range entries {
		file := path.Join(dir, entry.Name())
		if entry.IsDir() || !wanted(entry.Name()) || slices.ContainsFunc(c.Papers, func(p Paper) bool { return p.File == file }) {
			continue
		}
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return fmt.Errorf("%s: %w", c.Name, err)
		}
		c.Papers = append(c.Papers, Paper{file, string(text)})
	}
	return nil
}

// Text lists the components, then gives each one's papers in full.
func Text(components []Component) []byte {
	var text bytes.Buffer
	text.WriteString("This build of Luzheng holds the software below. Each part is under the terms that follow its name.\n\n")
	for _, c := range components {
		fmt.Fprintf(&text, "  %s\n", c.title())
	}
	rule := strings.Repeat("=", 100)
	for _, c := range components {
		fmt.Fprintf(&text, "\n\n%s\n%s\n%[1]s\n", rule, c.title())
		for _, paper := range c.Papers {
			fmt.Fprintf(&text, "\n--- %s ---\n\n%s\n", paper.File, strings.Trim(strings.ReplaceAll(paper.Text, "\r\n", "\n"), "\n"))
		}
	}
	return bytes.ToValidUTF8(text.Bytes(), []byte("?"))
}

func (c Component) title() string { return strings.TrimSpace(c.Name + " " + c.Version) }
