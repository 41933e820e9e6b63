// Package diff sets two runs side by side, and marks where they differ.
package diff

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/timeline"
)

// Diff is two runs, part by part. What is the same is in it too.
type Diff struct {
	// Before and After are the runs' ids.
	Before string `json:"before"`
	After  string `json:"after"`
	// Same is true if the answers agree, however they were made. Verdict says so, or which parts differ.
	Same     bool          `json:"same"`
	Verdict  string        `json:"verdict"`
	Sections []SectionDiff `json:"sections"`
	Tables   []TableDiff   `json:"tables"`
}

// PairMark says what became of a line, a row or a table.
type PairMark string

// The marks.
const (
	Same    PairMark = "same"
	Changed PairMark = "changed"
	Added   PairMark = "added"
	Removed PairMark = "removed"
	// Moved is the same, in another place in the order.
	Moved PairMark = "moved"
)

// SectionDiff is one part of both runs.
type SectionDiff struct {
	// Kind is outcome, setup, facts, checklist, precedents, text, actions, drafts, report or citations.
	Kind  string     `json:"kind"`
	Title string     `json:"title"`
	Lines []LinePair `json:"lines"`
	// Differences counts the lines that are not the same.
	Differences int `json:"differences"`
}

// LinePair is one thing in both runs. A side that lacks it has no stretches.
type LinePair struct {
	Mark   PairMark      `json:"mark"`
	Label  string        `json:"label,omitempty"`
	Before []TextStretch `json:"before,omitempty"`
	After  []TextStretch `json:"after,omitempty"`
}

// TextStretch is some of a line. It differs if the other side does not have it.
type TextStretch struct {
	Text    string `json:"text"`
	Differs bool   `json:"differs,omitempty"`
}

// line is something to compare. Lines with the same key are the same thing in both runs.
type line struct{ key, label, text string }

// setup is the section on how an answer was made, and not on what it says.
const setup = "setup"

// Of compares two runs.
func Of(before, after timeline.Timeline, lang message.Lang) Diff {
	d, r := Diff{Before: before.ID, After: after.ID, Sections: []SectionDiff{}}, reader{lang}
	var differing []string
	for _, part := range []struct {
		kind  string
		lines func(timeline.Timeline) []line
		// compare marks a line that has changed.
		compare func(before, after string) (_, _ []TextStretch)
	}{
		{"outcome", r.outcome, whole}, {setup, r.setup, whole}, {"facts", r.facts, whole},
		{"checklist", r.checklists, whole}, {"precedents", r.precedents, within},
		{"text", r.sentences, within}, {"actions", r.actions, within}, {"drafts", r.drafts, within}, {"report", r.report, within},
		{"citations", r.citations, within},
	} {
		s := SectionDiff{Kind: part.kind, Title: r.say(part.kind), Lines: pairLines(part.lines(before), part.lines(after), part.compare)}
		if part.kind == setup {
			s.Lines = append(s.Lines, r.editedSkills(before.Skills, after.Skills)...)
		}
		for _, l := range s.Lines {
			if l.Mark != Same {
				s.Differences++
			}
		}
		if s.Differences > 0 && s.Kind != setup {
			differing = append(differing, s.Title)
		}
		if len(s.Lines) > 0 {
			d.Sections = append(d.Sections, s)
		}
	}
	if d.Tables = pairTables(before.Answer.Tables, after.Answer.Tables); slices.ContainsFunc(d.Tables, func(t TableDiff) bool { return t.Mark != Same }) {
		differing = append(differing, r.say("tables"))
	}
	if d.Same, d.Verdict = differing == nil, r.say("differ", differing); d.Same {
		d.Verdict = r.say("same")
	}
	return d
}
