package service

import (
	"bytes"
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report"
	"luzheng/backend/tool"
	"luzheng/backend/traffic/sumo"
)

// MaxExport is the most records that one table of an export holds.
const MaxExport = 200_000

// ExportRequest is an answer by its trace, or else all the rows of a browse.
type ExportRequest struct {
	TraceID string         `json:"trace_id,omitempty"`
	Rows    *BrowseRequest `json:"rows,omitempty"`
	// Name is the file's name, whose ending picks the format, or that ending alone. The default is a Word file named
	// after the answer's report, or else a workbook named after its first table.
	Name string `json:"name,omitempty"`
}

// File is a document to save.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Export writes an answer, its report, its incident's order or some records as a file, or an answer's simulation scenario as a ZIP file.
func (s *Service) Export(ctx context.Context, r ExportRequest) (File, error) {
	if r.Rows == nil && strings.EqualFold(filepath.Ext(r.Name), ".zip") {
		data, err := s.current().scenario(ctx, r)
		return File{Name: r.Name, Data: data}, err
	}
	d := s.current()
	a, err := d.exported(ctx, r)
	if err != nil {
		return File{}, err
	}
	if a.Report != nil {
		return d.exportDocument(ctx, report.Of(a), r.Name)
	}
	title := a.Question
	if len(a.Tables) > 0 {
		title = a.Tables[0].Title
	}
	name := fileName(r.Name, title, report.XLSX)
	format, err := report.FormatOf(name)
	if err != nil {
		return File{}, err
	}
	if a.Incident != nil && format != report.XLSX { // a workbook keeps all the answer's tables, the reports to those above among them
		doc, err := d.order(ctx, a)
		if err != nil {
			return File{}, err
		}
		return d.exportDocument(ctx, doc, r.Name)
	}
	var out bytes.Buffer
	err = report.Write(&out, format, a, message.LangOf(ctx))
	return File{Name: name, Data: out.Bytes()}, err
}

func (d *desk) exported(ctx context.Context, r ExportRequest) (a answer.Answer, err error) {
	if r.Rows != nil {
		table, err := d.allRecords(ctx, *r.Rows)
		return answer.Answer{Status: answer.Answered, Tables: []answer.Table{table}}, err
	}
	record, err := d.record(ctx, r.TraceID)
	if err != nil {
		return a, err
	}
	if err := json.Unmarshal(record.Answer, &a); err != nil {
		return a, err
	}
	// A list that was cut short on the screen goes out whole, unless the data has changed since: then
	// it would no longer be the list that the answer speaks of.
	for i, t := range a.Tables {
		if t.Truncated && t.Query != nil && t.Query.Lists() && !t.Query.Within {
			if whole, err := d.allRecords(ctx, BrowseRequest{Query: *t.Query}); err == nil && whole.Total == t.Total {
				a.Tables[i] = whole
			}
		}
	}
	return a, nil
}

// scenario builds what a run asked to have simulated, whatever has been imported since. Of several junctions it
// takes the one whose file has the name, or else the first.
func (d *desk) scenario(ctx context.Context, r ExportRequest) ([]byte, error) {
	record, err := d.record(ctx, r.TraceID)
	if err != nil {
		return nil, err
	}
	var trials []sumo.Trial
	for _, call := range record.Calls {
		if call.Name == string(tool.SimulateSignal) {
			trials = append(trials, sumo.Trial{})
			if err := json.Unmarshal(call.Input, &trials[len(trials)-1]); err != nil {
				return nil, err
			}
		}
	}
	if trials == nil {
		return nil, message.Fail("sumo.no_scenario")
	}
	return sumo.Archive(ctx, trials[max(slices.IndexFunc(trials, func(t sumo.Trial) bool { return t.FileName() == r.Name }), 0)])
}

func (d *desk) allRecords(ctx context.Context, r BrowseRequest) (answer.Table, error) {
	r.Query.Limit, r.Query.Offset = MaxExport, 0
	table, err := d.records(ctx, r)
	table.Truncated = table.Total > len(table.Rows)
	if err == nil {
		table.Reading = table.Reading[:len(table.Reading)-1] // the limit is ours, not the question's
	}
	return table, err
}
