package service

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/register"
	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// What one report on an incident may bring.
const (
	MaxIncidentFiles     = 10
	MaxIncidentFileBytes = 50 << 20
)

const defaultIncidents = 100

var eventID = regexp.MustCompile(`^[A-Za-z]+-?[0-9]+$`)

// IncidentRequest is news of an incident. With an ID it adds to that one.
type IncidentRequest struct {
	ID string `json:"id,omitempty"`
	// Event is the id of a stored event.
	Event string `json:"event,omitempty"`
	Text  string `json:"text,omitempty"`
	// Paths are pictures, DOCX and PDF files, and Files those that have no path, such as a pasted picture.
	Paths       []string         `json:"paths,omitempty"`
	Files       []File           `json:"files,omitempty"`
	Corrections []FactCorrection `json:"corrections,omitempty"`
	// Simulate checks the queue estimate in SUMO.
	Simulate bool     `json:"simulate,omitempty"`
	Skills   []string `json:"skills,omitempty"`
	By       string   `json:"by,omitempty"`
}

// FactCorrection is a fact's value as a person typed it. Empty makes it unknown.
type FactCorrection struct {
	Fact  incident.Fact `json:"fact"`
	Value string        `json:"value"`
}

// ReportIncident runs the five agents on all that is known of an incident, and registers the result.
func (s *Service) ReportIncident(ctx context.Context, r IncidentRequest) (answer.Answer, error) {
	d, tidings := s.current(), agent.Tidings{ID: r.ID, Event: strings.TrimSpace(r.Event), Simulate: r.Simulate}
	if text := strings.TrimSpace(strings.ToValidUTF8(r.Text, "")); eventID.MatchString(text) && r.ID+r.Event == "" {
		tidings.Event = strings.ToUpper(text)
	} else if text != "" {
		tidings.Reports = append(tidings.Reports, incident.Report{Text: text})
	}
	for _, c := range r.Corrections {
		if err := new(incident.Facts).Set(c.Fact, c.Value); err != nil {
			return answer.Answer{}, err
		}
		tidings.Corrections = append(tidings.Corrections, incident.Correction{Fact: c.Fact, Value: c.Value})
	}
	files, err := d.keepReports(ctx, r.Paths, r.Files)
	if err != nil {
		return answer.Answer{}, err
	}
	if tidings.Reports = append(tidings.Reports, files...); tidings.Reports == nil && r.ID == "" && tidings.Event == "" {
		return answer.Answer{}, message.Fail("register.nothing_reported")
	}
	return d.agent.Ask(ctx, agent.Request{Tidings: &tidings, Skills: r.Skills, By: r.By})
}

func (d *desk) keepReports(ctx context.Context, paths []string, files []File) (reports []incident.Report, err error) {
	if len(paths)+len(files) > MaxIncidentFiles {
		return nil, message.Fail("register.too_many_files", MaxIncidentFiles)
	}
	for _, path := range paths {
		report, err := d.keepReport(ctx, filepath.Base(path), path)
		if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	for _, file := range files {
		report, err := d.keepPasted(ctx, file)
		if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	return reports, nil
}

func (d *desk) keepReport(ctx context.Context, name, path string) (incident.Report, error) {
	report := incident.Report{File: name}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return report, message.Wrap(err, "register.unreadable", name)
	} else if info.Size() > MaxIncidentFileBytes {
		return report, message.Fail("register.file_too_large", name, MaxIncidentFileBytes>>20)
	}
	err := d.ws.Runs.Write(ctx, func(*sql.Tx) (err error) {
		report.Original, err = d.ws.Runs.Originals().Keep(path)
		return err
	})
	return report, err
}

func (d *desk) keepPasted(ctx context.Context, file File) (incident.Report, error) {
	name := filepath.Base(file.Name)
	scratch, err := workspace.NewScratch()
	path := filepath.Join(scratch.Dir, "pasted"+filepath.Ext(name))
	if err == nil {
		defer scratch.Remove()
		err = os.WriteFile(path, file.Data, 0o600)
	}
	if err != nil {
		return incident.Report{}, message.Wrap(err, "register.unreadable", name)
	}
	return d.keepReport(ctx, name, path)
}

// IncidentsRequest narrows the list of incidents.
type IncidentsRequest struct {
	Search string `json:"search,omitempty"`
	Limit  int    `json:"limit,omitempty"`
}

// Incidents lists the register, the last to change first.
func (s *Service) Incidents(ctx context.Context, r IncidentsRequest) ([]register.Summary, error) {
	d := s.current()
	if r.Limit <= 0 {
		r.Limit = defaultIncidents
	}
	search, err := d.agent.Mask(ctx, strings.TrimSpace(r.Search))
	if err != nil {
		return nil, err
	}
	return register.Of(d.ws).List(ctx, search, r.Limit)
}

// MarkRequest approves the latest version of an incident, or says what became of one of its tasks.
type MarkRequest struct {
	ID string `json:"id"`
	// Version is the one that the person has seen. 0 means the latest.
	Version int               `json:"version,omitempty"`
	Kind    register.MarkKind `json:"kind"`
	Task    string            `json:"task,omitempty"`
	By      string            `json:"by"`
}

// MarkIncident records a mark with its person and its time.
func (s *Service) MarkIncident(ctx context.Context, r MarkRequest) (IncidentFile, error) {
	d := s.current()
	mark := register.Mark{Version: r.Version, Kind: r.Kind, Task: r.Task, By: r.By, At: d.timestamp()}
	if err := register.Of(d.ws).Mark(ctx, r.ID, mark); err != nil {
		return IncidentFile{}, err
	}
	return s.Incident(ctx, IncidentName{r.ID})
}
