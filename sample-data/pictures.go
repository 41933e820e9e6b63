package sampledata

import "embed"

// Each PNG is rendered from the SVG beside it; docs/sample.md has the command.
//
//go:embed pictures/*.png
var drawings embed.FS

// Picture is a drawing that stands in for a site photo.
type Picture struct {
	file string
	// Name is what the file is called in the workspace. Case is the ledger's case that it illustrates, if any.
	Name, Case string
}

// Pictures become P001 and so on in a new sample.
var Pictures = []Picture{
	{"stall", "示意图-路边摆摊卖水果.png", "京交路政2026-02092"},
	{"trench", "示意图-挖掘机开挖路面，未设围挡.png", "京交路政2026-02016"},
	{"sand", "示意图-路肩堆放砂石.png", "京交路政2026-01594"},
	{"maintenance", "示意图-养护作业，设有锥桶和警示标志.png", ""},
	{"pothole", "示意图-路面坑槽.png", ""},
}

// Content is the picture's PNG file.
func (p Picture) Content() ([]byte, error) { return drawings.ReadFile("pictures/" + p.file + ".png") }
