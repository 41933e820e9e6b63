package report

import (
	"cmp"
	"strconv"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// typesetter lays out a document, and numbers its headings, tables and pictures.
type typesetter struct {
	*document
	// outline counts the headings at each depth, as Word's numbering does.
	outline         []int
	grids, pictures int
	reworded        bool
}

func layDocument(doc answer.Document) *document {
	d := &document{lang: doc.Lang, title: doc.Title, trace: doc.TraceID, closing: &closing{}}
	d.titleLabel = d.say("title")
	if doc.Kind != "" {
		d.kind = d.say("kind_" + string(doc.Kind))
	}
	if doc.Signature == nil {
		d.draft = d.say("draft")
	}
	if doc.Recipient != "" {
		d.recipient = d.say("recipient", doc.Recipient)
	}
	for _, from := range doc.Tables {
		t := d.newTable(from)
		t.alignDecimals()
		d.tables = append(d.tables, t)
	}
	s := typesetter{document: d}
	for _, section := range doc.Sections {
		if section.Heading != "" {
			s.heading(section)
		}
		for _, b := range section.Blocks {
			s.block(b)
		}
	}
	s.close(doc)
	d.layAppendix()
	return d
}

const deepestHeading = 3

// heading skips no level, which would leave Word's numbers and ours apart.
func (s *typesetter) heading(section answer.Section) {
	depth := max(0, min(section.Depth, len(s.outline), deepestHeading))
	s.outline = append(s.outline, 0)[:depth+1]
	s.outline[depth]++
	s.add(heading{Number: s.number(s.outline), Text: section.Heading, Depth: depth})
}

func (s *typesetter) block(b answer.Block) {
	switch {
	case b.Table != nil && within(*b.Table, s.tables):
		t := s.tables[*b.Table]
		s.grids++
		t.shownAs = s.say("table_number", s.grids)
		s.add(grid{Caption: s.say("caption", t.shownAs, cmp.Or(b.Text, t.title)), table: t, Notes: t.notes()})
	case b.Chart != nil && within(*b.Chart, s.tables):
		s.chart(s.tables[*b.Chart], b.Text)
	case b.Photo != "":
		s.add(photo{Caption: s.pictureCaption(cmp.Or(b.Text, b.Photo)), id: b.Photo})
	case b.Lead+b.Text != "":
		s.paragraph(b)
	}
}

func (s *typesetter) chart(t *table, caption string) {
	plot, left := s.plot(t)
	if plot == nil {
		return
	}
	s.add(drawing{Caption: s.pictureCaption(cmp.Or(caption, t.title)), plot: *plot, table: t})
	if left != "" {
		s.add(aside{left})
	}
	for _, mark := range t.marks {
		s.add(aside{mark})
	}
}

func (s *typesetter) pictureCaption(text string) string {
	s.pictures++
	return s.say("caption", s.say("picture_number", s.pictures), text)
}

// paragraph gives each figure a run of its own.
func (s *typesetter) paragraph(b answer.Block) {
	var p prose
	put := func(r run) {
		if r.Text != "" {
			p.Runs = append(p.Runs, r)
		}
	}
	if b.Lead != "" && s.lang == message.English && !strings.HasSuffix(b.Lead, " ") {
		b.Lead += " "
	}
	put(run{Text: b.Lead, Strong: true})
	rest := b.Text
	for _, f := range b.Figures {
		at := indexFigure(rest, f.Text)
		if at < 0 || !within(f.Table, s.tables) {
			continue
		}
		put(run{Text: rest[:at]})
		put(run{Text: f.Text, Label: f.Label, Number: f.Table + 1})
		s.tables[f.Table].figures, rest = append(s.tables[f.Table].figures, f), rest[at+len(f.Text):]
	}
	put(run{Text: rest})
	if b.ByModel {
		p.Remark, p.Original, s.reworded = s.say("by_model"), s.labelled("original", b.Original), true
	}
	s.add(p)
}

// indexFigure finds a figure where it is not part of a longer number or of a date: 5起, but not the 5 of 2026年5月.
func indexFigure(text, figure string) int {
	for from := 0; figure != ""; {
		at := strings.Index(text[from:], figure)
		if at < 0 {
			break
		}
		at += from
		if !endsInNumber().MatchString(text[:at]) && !continuesNumber().MatchString(text[at+len(figure):]) {
			return at
		}
		from = at + 1
	}
	return -1
}

func (s *typesetter) close(doc answer.Document) {
	c := s.closing
	c.author, c.Issuer, c.Date = doc.Issuer, cmp.Or(doc.Issuer, s.say("no_issuer")), s.say("no_date")
	if doc.Date != 0 {
		c.Date = s.day(doc.Date)
	}
	reviewer := s.say("blank")
	if doc.Signature != nil {
		reviewer = s.say("signed", doc.Signature.By, s.day(doc.Signature.Day))
	}
	if c.Signers = s.say("signers", s.say("blank"), reviewer); doc.Kind == answer.IncidentOrder {
		c.Signers = s.say("order_signers", s.say("blank"), reviewer)
	}
	if s.reworded {
		c.Notes = append(c.Notes, s.say("by_model_note"))
	}
}

func (d *document) day(day language.Day) string {
	year, month, date := day.Time().Date()
	return d.say("day", strconv.Itoa(year), int(month), date, day.Time().Format("2 January 2006"))
}
