// Package kb holds the guides, report templates and invented cases that ship with the program.
// Each is a Markdown file whose front matter gives its title and type. None of them is law.
package kb

import "embed"

// Files holds one document per file.
//
//go:embed *.md
var Files embed.FS
