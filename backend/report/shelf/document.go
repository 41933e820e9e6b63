package shelf

import (
	"cmp"
	"slices"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// Document returns a version to hand in: with its signature, and with a last section that lists
// the figures which were changed by hand, if any were.
func (k Kept) Document(r Revision, w Wording) (answer.Document, error) {
	doc := w.In(k.Original)
	if r.Signed != nil {
		at, err := time.Parse(time.DateTime, r.Signed.At)
		if err != nil {
			return doc, err
		}
		doc.Date = language.DayOf(at) // an official document is dated when it is signed
		doc.Signature = &answer.Signature{By: r.Signed.By, Day: doc.Date}
	}
	flagged := Flagged(Check(k.Original, w))
	if len(flagged) == 0 {
		return doc, nil
	}
	say := func(m message.Message) string { return m.Text(doc.Lang) }
	note := message.New("shelf.edits_unreviewed", len(flagged))
	if r.Signed != nil {
		note = message.New("shelf.edits_acknowledged", len(flagged), r.Signed.By)
	}
	table := answer.Table{
		Title:   say(message.New("shelf.edits_table")),
		Columns: []string{say(message.New("shelf.edit_text")), say(message.New("shelf.edit_was")), say(message.New("shelf.edit_sentence"))},
		Formats: slices.Repeat([]answer.Format{{Kind: answer.Plain}}, 3),
	}
	for _, m := range flagged {
		was := m.Was
		if m.Was == m.Text { // it is said of something else now
			was = m.Source
		}
		table.Rows = append(table.Rows, []any{m.Text, cmp.Or(was, say(message.New("shelf.edit_unsupported"))), m.Sentence})
	}
	doc.Sections = append(slices.Clip(doc.Sections), answer.Section{
		Key: "edited-figures", Heading: say(message.New("shelf.edits")),
		Blocks: []answer.Block{{Text: say(note)}, {Text: table.Title, Table: new(len(doc.Tables))}},
	})
	doc.Tables = append(slices.Clip(doc.Tables), table)
	return doc, nil
}
