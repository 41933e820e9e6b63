package report

import (
	"cmp"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// document is an answer with its wording settled. Its strings are plain text, which each format escapes in its own way.
type document struct {
	lang       message.Lang
	question   string
	paragraphs []paragraph
	tables     []table
	sources    []string
	choices    []string
	trace      string
}

type table struct {
	title   string
	columns []column
	rows    [][]any
	// reading says how the question was read, and note that rows are missing. Either may be empty.
	reading, note string
	sql           string
}

func newDocument(a answer.Answer, lang message.Lang) *document {
	d := &document{lang: lang, question: a.Question, paragraphs: readMarkdown(a.Text), choices: a.Choices, trace: a.TraceID}
	for _, t := range a.Tables {
		d.tables = append(d.tables, d.newTable(t))
	}
	for _, c := range a.Citations {
		d.sources = append(d.sources, d.say("citation", c.Document, c.Locator, c.Quote))
	}
	return d
}

func (d *document) newTable(from answer.Table) table {
	t := table{title: cmp.Or(from.Title, d.say("untitled")), rows: from.Rows, sql: from.SQL}
	for i := range from.Columns {
		t.columns = append(t.columns, d.newColumn(from, i))
	}
	chips := make([]string, len(from.Reading))
	for i, chip := range from.Reading {
		chips[i] = d.say("labelled", chip.Label, chip.Value)
	}
	t.reading = strings.Join(chips, d.say("chip_separator"))
	switch {
	case from.Truncated && from.Total > len(from.Rows):
		t.note = d.say("truncated_of", len(from.Rows), from.Total)
	case from.Truncated:
		t.note = d.say("truncated", len(from.Rows))
	}
	return t
}

func (d *document) say(key string, args ...any) string {
	return message.New("report."+key, args...).Text(d.lang)
}

// labelled puts the label with this key before a text.
func (d *document) labelled(key, text string) string { return d.say("labelled", d.say(key), text) }

// title heads a page.
func (d *document) title() string { return cmp.Or(d.question, d.say("answer")) }

// list is a run of texts under a heading.
type list struct {
	Heading string
	Items   []string
}

// lists returns those that follow the tables.
func (d *document) lists() []list {
	var lists []list
	for _, l := range []list{{d.say("sources"), d.sources}, {d.say("choices"), d.choices}} {
		if len(l.Items) > 0 {
			lists = append(lists, l)
		}
	}
	return lists
}

func (t table) headers() []string {
	headers := make([]string, len(t.columns))
	for i, c := range t.columns {
		headers[i] = c.header
	}
	return headers
}

// shown returns a row as a person reads it.
func (t table) shown(row []any) []string {
	cells := make([]string, len(t.columns))
	for i, c := range t.columns {
		cells[i] = c.show(row[i])
	}
	return cells
}
