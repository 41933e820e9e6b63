package diff

import (
	"cmp"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// Documents compares two versions of a document, paragraph by paragraph.
func Documents(before, after answer.Document, lang message.Lang) []LinePair {
	return pairLines(documentLines(before, lang), documentLines(after, lang), within)
}

func documentLines(doc answer.Document, lang message.Lang) []line {
	say := func(id string, args ...any) string { return message.New("shelf."+id, args...).Text(lang) }
	lines := []line{{"title", say("title"), doc.Title}, {"recipient", say("recipient"), doc.Recipient}}
	for _, s := range doc.Sections {
		label := say("heading", s.Depth+1)
		lines = append(lines, line{label + s.Key, label, s.Heading})
		for _, b := range s.Blocks {
			text := b.Lead + b.Text
			switch {
			case b.Table != nil:
				text = say("table", cmp.Or(text, doc.Tables[*b.Table].Title))
			case b.Chart != nil:
				text = say("chart", cmp.Or(text, doc.Tables[*b.Chart].Title))
			case b.Photo != "":
				text = say("photo", cmp.Or(text, b.Photo))
			}
			lines = append(lines, line{text: text})
		}
	}
	return append(lines, line{"issuer", say("issuer"), doc.Issuer})
}
