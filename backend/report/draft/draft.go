// Package draft puts a report together from sentences of the catalogue, and keeps the cell behind each figure.
//
// A report's code writes paragraphs, tables and charts into named parts. A skill file's Layout then chooses, orders and
// titles the parts, which gives the document.
package draft

import (
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// Part names something that a section can hold.
type Part string

// Summary is the part that every report has, and that its answer opens with.
const Summary Part = "summary"

// Draft is the parts of a report that have been written so far.
type Draft struct {
	Lang message.Lang
	// Subject is what the report is of, for its title.
	Subject message.Message
	// Headline is the table that answers.
	Headline *answer.Table

	parts map[Part][]*block
}

// block is a paragraph, or else a table or its chart.
type block struct {
	lead string
	// point marks a paragraph that is numbered among those of its part.
	point     bool
	sentences []sentence
	// reworded is what a model made of the sentences, if that passed.
	reworded *sentence

	table *answer.Table
	chart bool
}

// New returns an empty draft.
func New(lang message.Lang) *Draft { return &Draft{Lang: lang, parts: map[Part][]*block{}} }

// Text renders a message as the document would.
func (d *Draft) Text(m message.Message) string { return render(m, d.Lang).capitalised(d.Lang).text }

// Unit puts a unit of the data into English for an English report.
func (d *Draft) Unit(unit string) string {
	if d.Lang != message.English {
		return unit
	}
	return language.Say("unit", unit, true)
}

// Say adds a paragraph, unless it has no sentences.
func (d *Draft) Say(part Part, sentences ...message.Message) {
	if len(sentences) > 0 {
		d.add(part, d.paragraph(sentences))
	}
}

// Point adds a paragraph that opens in bold, with words that hold no figure. Several in a part are numbered 一是, 二是.
func (d *Draft) Point(part Part, lead message.Message, sentences ...message.Message) {
	b := d.paragraph(sentences)
	b.lead, b.point = d.Text(lead), true
	d.add(part, b)
}

// Show adds a table.
func (d *Draft) Show(part Part, t *answer.Table) { d.add(part, &block{table: t}) }

// Draw adds a table's chart, if it has one.
func (d *Draft) Draw(part Part, t *answer.Table) {
	if t.Chart != nil {
		d.add(part, &block{table: t, chart: true})
	}
}

// Has reports whether anything has been written into a part.
func (d *Draft) Has(part Part) bool { return len(d.parts[part]) > 0 }

// Paragraphs returns the prose of a part as Markdown.
func (d *Draft) Paragraphs(part Part) (paragraphs []string) {
	for _, b := range d.parts[part] {
		if b.table == nil {
			paragraphs = append(paragraphs, Plain(d.joined(b.sentences).text).Markdown(d.Lang))
		}
	}
	return paragraphs
}

func (d *Draft) add(part Part, b *block) { d.parts[part] = append(d.parts[part], b) }

func (d *Draft) paragraph(sentences []message.Message) *block {
	b := &block{}
	for _, m := range sentences {
		b.sentences = append(b.sentences, render(m, d.Lang).capitalised(d.Lang))
	}
	return b
}

func (d *Draft) joined(sentences []sentence) (all sentence) {
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i], all.figures = s.text, append(all.figures, s.figures...)
	}
	all.text = strings.Join(texts, say("sentences", "", "").Text(d.Lang))
	return all
}

// binder gathers the tables that a document's blocks show or quote, and no others.
type binder struct {
	*Draft
	tables []*answer.Table
}

func (b *binder) place(t *answer.Table) int {
	if !slices.Contains(b.tables, t) {
		b.tables = append(b.tables, t)
	}
	return slices.Index(b.tables, t)
}

// mostOrdinals is how many points the catalogue has a word for.
const mostOrdinals = 10

func (b *binder) blocks(part Part) []answer.Block {
	blocks, points := []answer.Block{}, slices.DeleteFunc(slices.Clone(b.parts[part]), func(p *block) bool { return !p.point })
	for _, p := range b.parts[part] {
		switch {
		case p.chart:
			blocks = append(blocks, answer.Block{Text: p.table.Title, Chart: new(b.place(p.table))})
		case p.table != nil:
			blocks = append(blocks, answer.Block{Text: p.table.Title, Table: new(b.place(p.table))})
		default:
			out := b.prose(p)
			if n := slices.Index(points, p) + 1; n > 0 && len(points) > 1 && len(points) <= mostOrdinals {
				out.Lead = say("point_"+strconv.Itoa(n), p.lead).Text(b.Lang)
			}
			blocks = append(blocks, out)
		}
	}
	return blocks
}

func (b *binder) prose(p *block) answer.Block {
	out, shown := answer.Block{Lead: p.lead}, b.joined(p.sentences)
	if p.reworded != nil {
		out.ByModel, out.Original, shown = true, shown.text, *p.reworded
	}
	out.Text = shown.text
	for _, f := range shown.figures {
		out.Figures = append(out.Figures, answer.Figure{Text: f.String(), Label: f.name(b.Lang), Table: b.place(f.table), Row: f.row, Column: f.column})
	}
	return out
}
