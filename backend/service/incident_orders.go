package service

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/register"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/report"
)

// OrdersRequest asks for an approved incident's orders.
type OrdersRequest struct {
	ID string `json:"id"`
	// Version is the one that the person has seen, which must be the latest. 0 means the latest.
	Version int `json:"version,omitempty"`
	// Department, if set, is the id of the only one wanted.
	Department string `json:"department,omitempty"`
}

// Orders are the approved payloads, as text to paste and as a JSON file. Nothing sends them.
type Orders struct {
	Text string `json:"text"`
	File File   `json:"file"`
}

// IncidentOrders returns the orders of an incident's latest version, if somebody has approved it.
func (s *Service) IncidentOrders(ctx context.Context, r OrdersRequest) (Orders, error) {
	file, err := s.Incident(ctx, IncidentName{r.ID})
	if err != nil {
		return Orders{}, err
	}
	last := file.Versions[len(file.Versions)-1].Answer
	it := last.Incident
	if r.Version != 0 && r.Version != it.Version {
		return Orders{}, message.Fail("register.outdated", it.ID, it.Version)
	}
	approval := register.Approval(file.Marks, it.Version)
	if approval == nil {
		return Orders{}, message.Fail("register.not_approved", it.ID, it.Version)
	}
	payloads := slices.DeleteFunc(it.Dispatch, func(p incident.Payload) bool { return r.Department != "" && p.DepartmentID != r.Department })
	var texts []string
	for _, p := range payloads {
		texts = append(texts, p.Text+"\n"+message.New("register.approved_by", it.ID, it.Version, approval.By, approval.At).Text(last.Lang))
	}
	data, err := json.MarshalIndent(struct {
		ID         string             `json:"id"`
		Version    int                `json:"version"`
		Level      incident.Level     `json:"level"`
		Facts      incident.Facts     `json:"facts"`
		ApprovedBy string             `json:"approved_by"`
		ApprovedAt string             `json:"approved_at"`
		Dispatch   []incident.Payload `json:"dispatch"`
	}{it.ID, it.Version, it.Level, it.Facts, approval.By, approval.At, payloads}, "", "  ")
	name := fmt.Sprintf("%s-v%d", it.ID, it.Version)
	if r.Department != "" {
		name += "-" + r.Department
	}
	return Orders{Text: strings.Join(texts, "\n\n"), File: File{Name: name + ".json", Data: data}}, err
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
	if err := d.note(ctx, last.Incident.ID, done, by); err != nil {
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
