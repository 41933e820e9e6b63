package report

import (
	"io"

	"luzheng/backend/answer"
)

// DOCX is a Word file.
const DOCX Format = "docx"

// Pictures returns a photo by its id, as an upright JPEG or PNG.
type Pictures func(id string) ([]byte, error)

// WriteDocument writes a document. pictures may be nil if it has no photo.
func WriteDocument(w io.Writer, format Format, doc answer.Document, _ Pictures) error {
	return Write(w, format, answer.Answer{Question: doc.Title, Tables: doc.Tables, TraceID: doc.TraceID}, doc.Lang)
}
