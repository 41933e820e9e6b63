// Package skills holds the skill files that ship with the program.
package skills

import "embed"

// Files has one Markdown file for each shipped skill.
//
//go:embed *.md
var Files embed.FS
