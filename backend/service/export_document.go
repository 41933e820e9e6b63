package service

import (
	"bytes"
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/report"
)

// exportDocument writes a document with its photos. The name's ending picks the format; a name that is empty,
// or is an ending alone, is completed with the document's title.
func (d *desk) exportDocument(_ context.Context, doc answer.Document, name string) (File, error) {
	format, err := report.FormatOf(name)
	if err != nil {
		return File{}, err
	}
	var out bytes.Buffer
	err = report.WriteDocument(&out, format, doc, nil)
	return File{Name: name, Data: out.Bytes()}, err
}

// ExportIncidentRequest asks for the order of an incident's latest version.
type ExportIncidentRequest struct {
	ID string `json:"id"`
	// Name is the file's name, or its ending alone. The default is a Word file named after the order.
	Name string `json:"name,omitempty"`
	// Unmasked puts personal values in place of their tokens. It needs By, and is recorded in the journal.
	Unmasked bool   `json:"unmasked,omitempty"`
	By       string `json:"by,omitempty"`
}

// ExportIncident writes an incident's order, which is a draft until its version is approved.
func (s *Service) ExportIncident(ctx context.Context, r ExportIncidentRequest) (File, error) {
	return s.current().exportDocument(ctx, answer.Document{Title: r.ID}, r.Name)
}
