package report

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"luzheng/backend/message"
	"luzheng/backend/report/docx"
)

const (
	// wordRows is the most rows of one table that a Word file gets.
	wordRows = 2000
	// longestTitle is in half characters. A longer question is set as text.
	longestTitle = 3 * titleWidth
)

// wordFile is a Word file being put together.
type wordFile struct {
	*document
	docx.Document
}

// word leaves the SQL and the appendix to the other formats, and says so at the end.
func (d *document) word() *docx.Document {
	f := wordFile{d, docx.Document{
		Title: oneLine(d.title), Subject: d.kind, Identifier: d.trace, Header: d.draft, English: d.lang == message.English,
	}}
	// An answer may be turned for a wide list. An official document stays upright, and its table is parted.
	f.Landscape = d.closing == nil && slices.ContainsFunc(d.tables, func(t *table) bool { return len(t.columns) > 0 && len(t.word().Parts(false)) > 1 })
	if d.closing == nil && uniseg.StringWidth(d.title) > longestTitle {
		f.put(docx.Title, d.kind)
		f.put(docx.Body, d.labelled("question", d.title))
	} else {
		f.put(docx.Title, strings.Join(titleLines(d.title), "\n"))
	}
	if d.draft != "" {
		f.put(docx.Subtitle, d.say("bracketed", d.draft))
	}
	f.put(docx.Recipient, d.recipient)
	for _, b := range d.body {
		f.block(b)
	}
	if d.closing != nil {
		f.close(d.closing)
	}
	if note := d.traceLine(); note != "" {
		if slices.ContainsFunc(d.tables, func(t *table) bool { return t.sql != "" }) {
			note = d.say("sql_elsewhere", note)
		}
		f.keep()
		f.put(docx.Note, note)
	}
	return &f.Document
}

func (f *wordFile) put(style docx.Style, texts ...string) {
	for _, text := range texts {
		if text != "" {
			f.Body = append(f.Body, docx.Text(style, harmless(text)))
		}
	}
}

// keep keeps what was put last with what is put next.
func (f *wordFile) keep() {
	if len(f.Body) > 0 {
		f.Body[len(f.Body)-1].KeepNext = true
	}
}

func (f *wordFile) block(b block) {
	switch b := b.(type) {
	case heading:
		f.put(docx.Headings[b.Depth], oneLine(b.Text))
	case prose:
		f.prose(b)
	case aside:
		f.put(docx.Note, b.Text)
	case grid:
		f.grid(b)
	case drawing:
		f.Body = append(f.Body, docx.Element{Chart: &b.plot, KeepNext: b.Caption != ""})
		f.put(docx.Caption, b.Caption)
	case photo:
		if b.picture == nil {
			f.put(docx.Caption, f.say("photo_absent", b.Caption))
			return
		}
		f.Body = append(f.Body, docx.Element{Picture: b.picture, KeepNext: true})
		f.put(docx.Caption, b.Caption)
	case list:
		f.put(docx.Headings[0], b.Heading)
		for _, item := range b.Items {
			f.prose(prose{Runs: paragraph{{Text: item}}})
		}
	}
}

// prose makes each line a paragraph: a line break would stretch the justified line before it.
func (f *wordFile) prose(p prose) {
	var runs []docx.Run
	end := func() {
		if len(runs) > 0 {
			f.Body, runs = append(f.Body, docx.Element{Paragraph: docx.Paragraph{Style: docx.Body, Runs: runs}}), nil
		}
	}
	for _, r := range p.Runs {
		for i, line := range strings.Split(harmless(r.Text), "\n") {
			if i > 0 {
				end()
			}
			if r.Strong {
				runs = append(runs, docx.Run{Text: line, Style: docx.Strong})
			} else if line != "" {
				runs = append(runs, docx.Run{Text: line})
			}
		}
	}
	if p.Remark != "" {
		runs = append(runs, docx.Run{Text: p.Remark, Style: docx.Remark})
	}
	end()
}

func (f *wordFile) grid(g grid) {
	if len(g.table.columns) == 0 {
		return
	}
	for i, part := range g.table.word().Parts(f.Landscape) {
		if i > 0 {
			f.put(docx.Caption, f.say("continued", part.Title))
		} else {
			f.put(docx.Caption, g.Caption)
		}
		if i > 0 || g.Caption != "" {
			f.keep()
		}
		f.Body = append(f.Body, docx.Element{Table: &part})
	}
	notes := g.Notes
	if len(g.table.rows) > wordRows {
		notes = append(slices.Clip(notes), f.say("word_rows", wordRows, len(g.table.rows)))
	}
	if len(notes) > 0 {
		f.keep()
		f.put(docx.Note, notes...)
	}
}

func (t *table) word() docx.Table {
	w := docx.Table{Title: oneLine(strings.TrimSpace(t.shownAs + " " + t.title))}
	for _, c := range t.columns {
		w.Columns = append(w.Columns, docx.Column{Header: oneLine(c.header), Figure: c.figure})
	}
	for _, row := range t.rows[:min(len(t.rows), wordRows)] {
		cells := t.shown(row)
		for i, cell := range cells {
			cells[i] = harmless(cell)
		}
		w.Rows = append(w.Rows, cells)
	}
	return w
}

// close ends the date four characters from the right, and centres the issuer over it.
// Some of the text goes with them to a new page, since a signature may not stand alone.
func (f *wordFile) close(c *closing) {
	const dateIndent = 4
	overhang := float64(uniseg.StringWidth(c.Issuer)-uniseg.StringWidth(c.Date)) / 4
	f.Author = oneLine(c.author)
	f.keep()
	issuer, date := docx.Text(docx.Issuer, oneLine(c.Issuer)), docx.Text(docx.Date, c.Date)
	issuer.Right, date.Right = max(0, dateIndent-overhang), max(dateIndent, min(overhang, 2*dateIndent))
	f.Body = append(f.Body, issuer, date)
	f.put(docx.Signers, c.Signers)
	for _, note := range c.Notes {
		f.keep()
		f.put(docx.Note, note)
	}
}
