// Package report writes an answer as a file to hand in, or as text for a terminal.
package report

import (
	"io"
	"path/filepath"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// Format is a kind of file. Its value is the file's usual extension, without the dot.
type Format string

// The formats.
const (
	XLSX     Format = "xlsx"
	Markdown Format = "md"
	HTML     Format = "html"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".xlsx":
		return XLSX, nil
	case ".md", ".markdown":
		return Markdown, nil
	case ".html", ".htm":
		return HTML, nil
	case ".docx", ".doc":
		return "", message.Fail("report.word", filepath.Base(path))
	}
	return "", message.Fail("report.format", filepath.Base(path))
}

// Write writes the answer with all its tables, how its question was read, its SQL and its trace id.
// After an error, w may hold part of a file.
func Write(w io.Writer, format Format, a answer.Answer, lang message.Lang) error {
	d := newDocument(a, lang)
	switch format {
	case XLSX:
		return d.writeXLSX(w)
	case Markdown:
		return d.writeMarkdown(w)
	case HTML:
		return d.writeHTML(w)
	}
	return message.Fail("report.format", string(format))
}
