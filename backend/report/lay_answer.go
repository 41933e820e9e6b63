package report

import (
	"cmp"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// layAnswer lays out an answer: its text, each table with its chart and its SQL, and its sources.
// A terminal gets less of the tables, and the names of the files that can be exported.
func layAnswer(a answer.Answer, lang message.Lang, terminal bool) *document {
	d := &document{lang: lang, trace: a.TraceID}
	d.title, d.titleLabel, d.kind = cmp.Or(a.Question, d.say("answer")), d.say("question"), d.say("answer")
	for _, p := range readMarkdown(a.Text) {
		d.add(prose{Runs: p})
	}
	for _, from := range a.Tables {
		from.Folded = from.Folded || terminal && a.Verdict != "" && from.Query == nil // an assessment names the nearest cases itself
		t := d.newTable(from)
		d.tables = append(d.tables, t)
		if !terminal {
			d.add(heading{Text: t.title})
		}
		if t.reading != "" {
			d.add(aside{d.labelled("reading", t.reading)})
		}
		if terminal {
			d.addBriefly(t, len(a.Tables) > 1)
		} else {
			d.addWhole(t)
		}
	}
	var files, sources []string
	for _, f := range a.Files {
		files = append(files, d.say("labelled", f.Label, f.Name))
	}
	for i, c := range a.Citations {
		if terminal && len(a.Photos) > 0 { // the text and the tables have quoted what matters
			sources = append(sources, d.say("source_named", i+1, c.Document, c.Locator))
		} else {
			sources = append(sources, d.say("citation", c.Document, c.Locator, c.Quote))
		}
	}
	if terminal {
		d.addList("files", files)
	}
	d.addList("sources", sources)
	d.addList("choices", a.Choices)
	return d
}

func (d *document) addWhole(t *table) {
	plot, left := d.plot(t)
	if plot != nil {
		d.add(drawing{plot: *plot, table: t})
	}
	if left != "" {
		d.add(aside{left})
	}
	d.add(grid{table: t, Notes: t.notes()})
	if t.sql != "" {
		d.add(statement{t.sql})
	}
}

func (d *document) addBriefly(t *table, titled bool) {
	switch {
	case len(t.rows) == 0:
	case t.source.Folded:
		lines := append([]string{d.say("folded", t.title, len(t.rows))}, t.notes()...)
		for i, line := range lines {
			lines[i] = oneLine(line)
		}
		d.add(prose{Runs: paragraph{{Text: strings.Join(lines, "\n")}}})
	case titled:
		d.add(grid{Caption: t.title, table: t, Notes: t.notes()})
	default:
		d.add(grid{table: t, Notes: t.notes()})
	}
}

func (d *document) addList(key string, items []string) {
	if len(items) > 0 {
		d.add(list{d.say(key), items})
	}
}

// notes stand under the table.
func (t *table) notes() []string {
	if t.note == "" {
		return t.marks
	}
	return append(slices.Clip(t.marks), t.note)
}
