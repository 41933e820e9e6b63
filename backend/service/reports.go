package service

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/diff"
	"luzheng/backend/message"
	"luzheng/backend/report/shelf"
)

var reportMethods = []Method{
	method("keepReport", (*Service).KeepReport),
	method("reports", (*Service).Reports),
	method("report", (*Service).Report),
	method("reportOutdated", (*Service).ReportOutdated),
	method("checkReport", (*Service).CheckReport),
	method("saveReport", (*Service).SaveReport),
	method("restoreReport", (*Service).RestoreReport),
	method("signReport", (*Service).SignReport),
	method("diffReport", (*Service).DiffReport),
	method("exportReport", (*Service).ExportReport),
	method("deleteReport", (*Service).DeleteReport),
	method("deletedReports", (*Service).DeletedReports),
	method("issuer", (*Service).Issuer),
	method("setIssuer", (*Service).SetIssuer),
}

// KeepReportRequest names the run that wrote a report.
type KeepReportRequest struct {
	TraceID string `json:"trace_id"`
}

// ReportName names a report.
type ReportName struct {
	ID string `json:"id"`
}

// KeepReport puts an answer's report on the shelf, where it outlives its trace. One that is there stays as it is.
func (s *Service) KeepReport(ctx context.Context, r KeepReportRequest) (ReportName, error) {
	d, name := s.current(), ReportName{r.TraceID}
	if has, err := shelf.Of(d.ws).Has(ctx, r.TraceID); has || err != nil {
		return name, err
	}
	record, err := d.agent.Traces.Load(ctx, r.TraceID)
	if err != nil {
		return name, err
	}
	var a answer.Answer
	if err := json.Unmarshal(record.Answer, &a); err != nil {
		return name, err
	}
	if a.Report == nil {
		return name, message.Fail("shelf.no_report")
	}
	a.Report.TraceID = record.ID
	if err := d.fillIssuer(ctx, a.Report); err != nil {
		return name, err
	}
	kept := shelf.Kept{ID: record.ID, Original: *a.Report, Probes: probesOf(record)}
	return ReportName{record.ID}, shelf.Of(d.ws).Keep(ctx, kept, d.timestamp())
}

// ReportsRequest asks for the reports that have some words in them.
type ReportsRequest struct {
	Search string `json:"search,omitempty"`
	Limit  int    `json:"limit,omitempty"`
}

const defaultReports = 50

// Reports lists the shelf, the last to change first.
func (s *Service) Reports(ctx context.Context, r ReportsRequest) ([]shelf.Shelved, error) {
	d := s.current()
	search, err := d.agent.Mask(ctx, r.Search)
	if err != nil {
		return nil, err
	}
	return shelf.Of(d.ws).List(ctx, search, cmp.Or(max(r.Limit, 0), defaultReports))
}

// ReportVersion names one version of a report. Version 0 is the latest.
type ReportVersion struct {
	ID      string `json:"id"`
	Version int    `json:"version,omitempty"`
}

// ReportFile is a report, with one of its versions checked against the evidence.
type ReportFile struct {
	shelf.Kept
	Shown    shelf.Revision  `json:"shown"`
	Wording  shelf.Wording   `json:"wording"`
	Mentions []shelf.Mention `json:"mentions"`
}

// Report returns a report at one of its versions.
func (s *Service) Report(ctx context.Context, r ReportVersion) (ReportFile, error) {
	return s.current().report(ctx, r)
}

func (d *desk) report(ctx context.Context, r ReportVersion) (file ReportFile, err error) {
	if file, err = d.uncheckedReport(ctx, r); err == nil {
		file.Mentions = shelf.Check(file.Original, file.Wording)
	}
	return file, err
}

func (d *desk) uncheckedReport(ctx context.Context, r ReportVersion) (file ReportFile, err error) {
	if file.Kept, err = shelf.Of(d.ws).Report(ctx, r.ID); err != nil {
		return file, err
	}
	version := cmp.Or(r.Version, len(file.Versions))
	if version < 1 || version > len(file.Versions) {
		return file, message.Fail("shelf.no_version", version)
	}
	file.Shown = file.Versions[version-1]
	file.Wording, err = shelf.Of(d.ws).Wording(ctx, r.ID, version)
	return file, err
}

// DiffReportRequest names two versions of a report.
type DiffReportRequest struct {
	ID     string `json:"id"`
	Before int    `json:"before"`
	After  int    `json:"after"`
}

// DiffReport compares two versions.
func (s *Service) DiffReport(ctx context.Context, r DiffReportRequest) ([]diff.LinePair, error) {
	d := s.current()
	before, err := d.uncheckedReport(ctx, ReportVersion{r.ID, r.Before})
	if err != nil {
		return nil, err
	}
	after, err := d.uncheckedReport(ctx, ReportVersion{r.ID, r.After})
	if err != nil {
		return nil, err
	}
	return diff.Documents(before.Wording.In(before.Original), after.Wording.In(after.Original), message.LangOf(ctx)), nil
}

// ExportReportRequest asks for a version as a file.
type ExportReportRequest struct {
	ReportVersion
	// Name is the file's name, or its ending alone. The default is a Word file named after the report.
	Name string `json:"name,omitempty"`
}

// ExportReport writes a version, which says so if it is a draft or if figures in it were changed by hand.
func (s *Service) ExportReport(ctx context.Context, r ExportReportRequest) (File, error) {
	d := s.current()
	file, err := d.uncheckedReport(ctx, r.ReportVersion)
	if err != nil {
		return File{}, err
	}
	doc, err := file.Document(file.Shown, file.Wording)
	if err != nil {
		return File{}, err
	}
	return d.exportDocument(ctx, doc, r.Name)
}

func (d *desk) reportStamp(by string) shelf.Stamp {
	return shelf.Stamp{By: strings.TrimSpace(by), At: d.timestamp()}
}
