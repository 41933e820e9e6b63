// Package report writes a document or an answer as a file to hand in, or as text for a terminal.
// Both are first laid out as the same few kinds of block, and each format is written once over those.
package report

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// Format is a kind of file. Its value is the file's usual extension, without the dot.
type Format string

// The formats.
const (
	DOCX     Format = "docx"
	XLSX     Format = "xlsx"
	Markdown Format = "md"
	HTML     Format = "html"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".docx":
		return DOCX, nil
	case ".xlsx":
		return XLSX, nil
	case ".md", ".markdown":
		return Markdown, nil
	case ".html", ".htm":
		return HTML, nil
	}
	return "", message.Fail("report.format", filepath.Base(path))
}

// Pictures returns a photo by its id, as an upright JPEG or PNG.
type Pictures func(id string) ([]byte, error)

// WriteDocument writes a document. With no pictures, each photo is only named.
// After an error, w may hold part of a file.
func WriteDocument(w io.Writer, format Format, doc answer.Document, pictures Pictures) error {
	d := layDocument(doc)
	if pictures != nil && (format == DOCX || format == HTML) {
		if err := d.load(pictures); err != nil {
			return err
		}
	}
	return d.write(w, format)
}

// Write writes an answer's report, or else the answer with all its tables, how its question was read, its SQL and its trace id.
func Write(w io.Writer, format Format, a answer.Answer, lang message.Lang) error {
	if a.Report != nil {
		return WriteDocument(w, format, Of(a), nil)
	}
	return layAnswer(a, lang, false).write(w, format)
}

// Of returns the report of an answer that has one, with the run that wrote it.
func Of(a answer.Answer) answer.Document {
	doc := *a.Report
	doc.TraceID = cmp.Or(doc.TraceID, a.TraceID)
	return doc
}

func (d *document) write(w io.Writer, format Format) error {
	switch format {
	case DOCX:
		return d.word().Write(w)
	case XLSX:
		return d.writeXLSX(w)
	case Markdown:
		return d.writeMarkdown(w)
	case HTML:
		return d.writeHTML(w)
	}
	return message.Fail("report.format", string(format))
}

// Plain returns the answer for a terminal, ending in a line break. A report is given up to its signatures, and then whatever
// else the answer says. An answer about photos already says all that its report does.
func Plain(a answer.Answer, lang message.Lang) string {
	if a.Report == nil || len(a.Photos) > 0 {
		return strings.Join(layAnswer(a, lang, true).plain(), "\n\n") + "\n"
	}
	d := layDocument(*a.Report)
	texts := slices.Concat([]string{d.title, d.draft, d.recipient}, d.plain(), d.closing.Notes)
	whole := harmless(strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n"))
	if len(a.Intents) < 2 {
		a.Tables, a.Citations = nil, nil
	}
	rest := slices.DeleteFunc(layAnswer(a, lang, true).plain(), func(text string) bool { return strings.Contains(whole, text) })
	return strings.Join(append([]string{whole}, rest...), "\n\n") + "\n"
}
