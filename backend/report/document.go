package report

import (
	"bytes"
	"image"
	_ "image/jpeg" // for a photo's size
	_ "image/png"

	"luzheng/backend/message"
	"luzheng/backend/report/chart"
	"luzheng/backend/report/docx"
)

// document is a document or an answer, laid out. Its strings are plain text, which each format escapes in its own way.
type document struct {
	lang message.Lang
	// titleLabel says what the title is, and kind what the whole is.
	title, titleLabel, kind string
	// draft is the mark of a document that nobody has signed.
	draft, recipient string
	body             []block
	// closing is nil for an answer, which nobody signs.
	closing *closing
	// appendix says where a document's figures come from.
	appendix []block
	tables   []*table
	trace    string
}

// block is one of the types below. A format leaves out those that it has no way to show.
type block any

type (
	heading struct {
		// Number is empty for a heading that has none.
		Number, Text string
		Depth        int
		// Anchor is the number of the table whose figures link here, or 0.
		Anchor int
	}
	prose struct {
		Runs paragraph
		// Remark follows what a model reworded, and Original is what code wrote.
		Remark, Original string
	}
	// aside is small print.
	aside struct{ Text string }
	grid  struct {
		Caption string
		table   *table
		Notes   []string
	}
	drawing struct {
		Caption string
		plot    chart.Plot
		table   *table
	}
	photo struct {
		Caption, id string
		// picture is nil until it is loaded.
		picture *docx.Picture
	}
	statement struct{ SQL string }
	list      struct {
		Heading string
		Items   []string
	}
)

// closing is what stands under the text.
type closing struct {
	Issuer, Date, Signers string
	Notes                 []string
	// author is the issuer, if one is known.
	author string
}

func (c *closing) lines() []string {
	if c == nil {
		return nil
	}
	return append([]string{c.Issuer, c.Date, c.Signers}, c.Notes...)
}

func (d *document) add(blocks ...block) { d.body = append(d.body, blocks...) }

// load reads the photos.
func (d *document) load(pictures Pictures) error {
	for i, b := range d.body {
		p, ok := b.(photo)
		if !ok {
			continue
		}
		data, err := pictures(p.id)
		if err != nil {
			return err
		}
		size, format, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil || format != "jpeg" && format != "png" || size.Width*size.Height == 0 {
			return message.Wrap(err, "report.bad_photo", p.id)
		}
		p.picture = &docx.Picture{Data: data, Format: format, Width: size.Width, Height: size.Height, Description: oneLine(p.Caption)}
		d.body[i] = p
	}
	return nil
}

func (d *document) say(key string, args ...any) string {
	return message.New("report."+key, args...).Text(d.lang)
}

// labelled puts the label with this key before a text.
func (d *document) labelled(key, text string) string { return d.say("labelled", d.say(key), text) }

// readingLabel heads a table's conditions: how a question was read, or what a report counted.
func (d *document) readingLabel() string {
	if d.closing != nil {
		return d.say("scope")
	}
	return d.say("reading")
}

func (d *document) traceLine() string {
	if d.trace == "" {
		return ""
	}
	return d.labelled("trace", d.trace)
}
