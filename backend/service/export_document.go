package service

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/incident/register"
	"luzheng/backend/journal"
	"luzheng/backend/message"
	"luzheng/backend/photo/album"
	"luzheng/backend/privacy"
	"luzheng/backend/report"
)

// exportDocument writes a document with its photos and its issuer. The name's ending picks the format; a name that is empty,
// or is an ending alone, is completed with the document's title.
func (d *desk) exportDocument(ctx context.Context, doc answer.Document, name string) (File, error) {
	name = fileName(name, doc.Title, report.DOCX)
	format, err := report.FormatOf(name)
	if err != nil {
		return File{}, err
	}
	if err := d.fillIssuer(ctx, &doc); err != nil {
		return File{}, err
	}
	var out bytes.Buffer
	err = report.WriteDocument(&out, format, doc, func(id string) ([]byte, error) { return album.Of(d.ws).Reduced(ctx, id, album.Large) })
	return File{Name: name, Data: out.Bytes()}, err
}

// fileName completes a name with a title, less what Windows forbids in a name, and with the usual ending.
func fileName(name, title string, usual report.Format) string {
	const longest = 60
	if name != filepath.Ext(name) {
		return name
	}
	stem := []rune(cmp.Or(strings.Trim(title, " ."), "luzheng"))
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, string(stem[:min(len(stem), longest)])) + cmp.Or(name, "."+string(usual))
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
	d, by := s.current(), strings.Join(strings.Fields(r.By), " ")
	if r.Unmasked && by == "" {
		return File{}, message.Fail("report.needs_name")
	}
	versions, err := register.Of(d.ws).Versions(ctx, r.ID)
	if err != nil {
		return File{}, err
	}
	last := versions[len(versions)-1].Answer
	doc, err := d.order(ctx, last)
	if err != nil {
		return File{}, err
	}
	if !r.Unmasked {
		return d.exportDocument(ctx, doc, r.Name)
	}
	// The file's name keeps its tokens: it is seen where the file is not opened.
	name := fileName(r.Name, message.New("report.unmasked_name", doc.Title).Text(doc.Lang), report.DOCX)
	if err := reword(&doc, privacy.NewVault(d.ws.Data).Revealer(ctx)); err != nil {
		return File{}, err
	}
	end := &doc.Sections[len(doc.Sections)-1]
	end.Blocks = append(end.Blocks, answer.Block{Text: message.New("report.unmasked_note", by).Text(doc.Lang)})
	file, err := d.exportDocument(ctx, doc, name)
	if err != nil {
		return File{}, err
	}
	done := message.New("report.unmasked_export", last.Incident.Version).Text(message.LangOf(ctx))
	if _, err := journal.Of(d.ws).Append(ctx, journal.Entry{Subject: last.Incident.ID, Text: done, By: by, At: d.now().Format(time.DateTime)}); err != nil {
		return File{}, err
	}
	return file, nil
}

// order returns the order of the version that an answer holds, with that version's approval.
func (d *desk) order(ctx context.Context, a answer.Answer) (answer.Document, error) {
	marks, err := register.Of(d.ws).Marks(ctx, a.Incident.ID)
	return report.IncidentOrder(a, register.Approval(marks, a.Incident.Version), d.today()), err
}

// reword passes an order's title, paragraphs and cells through a function.
func reword(doc *answer.Document, change func(string) (string, error)) (failed error) {
	changed := func(text string) string {
		text, err := change(text)
		failed = cmp.Or(failed, err)
		return text
	}
	doc.Title = changed(doc.Title)
	for _, section := range doc.Sections {
		for i, b := range section.Blocks {
			section.Blocks[i].Text = changed(b.Text)
		}
	}
	for _, t := range doc.Tables {
		for _, row := range t.Rows {
			for i, cell := range row {
				if text, ok := cell.(string); ok {
					row[i] = changed(text)
				}
			}
		}
	}
	return failed
}
