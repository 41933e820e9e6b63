package skill

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/note"
	"luzheng/backend/message"
	"luzheng/backend/tool"
)

type understandingSettings struct {
	Words note.Words `yaml:"words"`
	// AskModel lets a chat model propose facts from the clauses that code did not read.
	AskModel bool `yaml:"ask_model"`
}

// eventUnderstanding reads the facts of an incident from its reports, files and stored row.
func eventUnderstanding(ctx context.Context, settings understandingSettings, task Task) Outcome {
	in, options := task.Reported, note.Options{Now: task.Now, Words: settings.Words}
	if task.Catalog != nil {
		options.Network = &task.Catalog.Network
	}
	if in.Event != "" {
		stored := tool.Call(ctx, task.Tools, tool.ReadEvent, tool.EventInput{Event: in.Event})
		if stored.Status != tool.OK {
			return Unsuccessful(ctx, stored)
		}
		if options.Record = stored.Data.Record; options.Record == nil {
			return Say(ctx, answer.Clarify, message.New("roads.no_event", in.Event))
		}
	}
	files, failure := readFiles(ctx, task, &in)
	if failure != nil {
		return *failure
	}
	if in.Event == "" && !slices.ContainsFunc(in.Reports, func(r incident.Report) bool { return strings.TrimSpace(r.Text) != "" }) {
		return files.nothingRead(ctx)
	}
	reading, err := note.Open(in, options)
	if err != nil {
		return Say(ctx, answer.Clarify, message.Explain(err))
	}
	notes := files.notes
	if settings.AskModel && task.Models != nil {
		notes = append(notes, proposeFacts(ctx, task, reading)...)
	}
	result := task.Incident
	result.Understanding = reading.Understanding()
	// A file that was not read may hold anything.
	result.Unread = append(result.Unread, files.unread...)

	outcome := Say(ctx, answer.Answered, factsLead(result.Facts, message.LangOf(ctx)))
	outcome.Note(ctx, slices.Concat(unreadNotes(reading.Understanding().Unread), notes)...)
	outcome.Incident, outcome.Tables = &result, []answer.Table{factsTable(result.Understanding, message.LangOf(ctx))}
	return outcome
}

// fileReading is what became of a report's files.
type fileReading struct {
	notes      []message.Message
	unread     []incident.Unread
	needsModel bool
}

// readFiles fills in the text of the reports that are files not yet read.
func readFiles(ctx context.Context, task Task, in *incident.Input) (files fileReading, failure *Outcome) {
	in.Reports = slices.Clone(in.Reports)
	var wanted tool.ReportsInput
	var reports []*incident.Report
	for i, report := range in.Reports {
		if report.Original != "" && report.Text == "" {
			wanted.Files, reports = append(wanted.Files, tool.ReportFile{Name: report.File, Original: report.Original}), append(reports, &in.Reports[i])
		}
	}
	if len(reports) == 0 {
		return files, nil
	}
	read := tool.Call(ctx, task.Tools, tool.ReadReports, wanted)
	if read.Status != tool.OK {
		return files, new(Unsuccessful(ctx, read))
	}
	for i, transcript := range read.Data {
		reports[i].Text = transcript.Text
		if transcript.ByModel {
			files.notes = append(files.notes, message.New("understanding.transcribed", reports[i].File))
		}
		if transcript.Problem != "" {
			files.notes = append(files.notes, verbatim(transcript.Problem))
			files.unread = append(files.unread, incident.Unread{Words: reports[i].File, Grave: true, File: true})
		}
		files.needsModel = files.needsModel || transcript.NeedsModel
	}
	return files, nil
}

// nothingRead is the outcome when there is not a word to go on.
func (f fileReading) nothingRead(ctx context.Context) Outcome {
	if len(f.notes) == 0 {
		return Say(ctx, answer.Clarify, message.New("understanding.nothing_given"))
	}
	outcome := Outcome{Status: answer.Failed}
	if f.needsModel {
		outcome.Status = answer.NeedsModel
	}
	outcome.Note(ctx, f.notes...)
	return outcome
}
