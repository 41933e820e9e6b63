package shelf

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// Wording is the part of a report that people edit. The evidence is never part of it.
type Wording struct {
	Title     string           `json:"title"`
	Recipient string           `json:"recipient,omitempty"`
	Issuer    string           `json:"issuer,omitempty"`
	Sections  []answer.Section `json:"sections"`
}

// WordingOf returns a document's wording.
func WordingOf(doc answer.Document) Wording {
	return Wording{Title: doc.Title, Recipient: doc.Recipient, Issuer: doc.Issuer, Sections: doc.Sections}
}

// In returns a document with this wording.
func (w Wording) In(doc answer.Document) answer.Document {
	doc.Title, doc.Recipient, doc.Issuer, doc.Sections = w.Title, w.Recipient, w.Issuer, w.Sections
	return doc
}

// MaxLength is the most characters that a report's wording may have.
const MaxLength = 60_000

const deepest = 2

// Validate says why a wording cannot be that of a report. It may still lack its title.
func (w Wording) Validate(original answer.Document) error {
	length := 0
	for _, text := range w.texts() {
		length += len([]rune(*text)) + 1
	}
	if length > MaxLength {
		return message.Fail("shelf.too_long", MaxLength)
	}
	written, keys := blocksOf(original.Sections), map[string]bool{"": true}
	for _, s := range w.Sections {
		if keys[s.Key] || s.Depth < 0 || s.Depth > deepest {
			return message.Fail("shelf.malformed")
		}
		keys[s.Key] = true
		for _, b := range s.Blocks {
			if !isParagraph(b) && !slices.ContainsFunc(written, func(other answer.Block) bool { return sameExhibit(b, other) }) ||
				b.Original != "" && !slices.ContainsFunc(written, func(other answer.Block) bool { return other.Original == b.Original }) {
				return message.Fail("shelf.malformed")
			}
		}
	}
	return nil
}

func blocksOf(sections []answer.Section) (blocks []answer.Block) {
	for _, s := range sections {
		blocks = append(blocks, s.Blocks...)
	}
	return blocks
}

func isParagraph(b answer.Block) bool { return b.Table == nil && b.Chart == nil && b.Photo == "" }

func sameExhibit(a, b answer.Block) bool {
	same := func(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }
	return same(a.Table, b.Table) && same(a.Chart, b.Chart) && a.Photo == b.Photo
}

// texts returns all that can be typed into.
func (w *Wording) texts() []*string {
	all := []*string{&w.Title, &w.Recipient, &w.Issuer}
	for i := range w.Sections {
		s := &w.Sections[i]
		all = append(all, &s.Heading)
		for j := range s.Blocks {
			all = append(all, &s.Blocks[j].Lead, &s.Blocks[j].Text)
		}
	}
	return all
}

// tidied returns a copy as it is stored: with no empty paragraph or section, and no figures, which Check finds afresh.
func (w Wording) tidied() Wording {
	sections := []answer.Section{}
	for _, s := range w.Sections {
		blocks := []answer.Block{}
		for _, b := range s.Blocks {
			b.Figures, b.ByModel = nil, b.Original != "" && b.Text != b.Original
			if !isParagraph(b) || strings.TrimSpace(b.Lead+b.Text) != "" {
				blocks = append(blocks, b)
			}
		}
		if s.Blocks = blocks; len(blocks) > 0 || strings.TrimSpace(s.Heading) != "" {
			sections = append(sections, s)
		}
	}
	w.Title, w.Sections = strings.TrimSpace(w.Title), sections
	return w
}

// Masked returns a tidy copy in which mask has been through each text that an earlier wording lacks.
func (w Wording) Masked(earlier Wording, mask func(string) (string, error)) (_ Wording, err error) {
	known := map[string]bool{"": true}
	for _, text := range earlier.texts() {
		known[*text] = true
	}
	w = w.tidied()
	for _, text := range w.texts() {
		if !known[*text] {
			if *text, err = mask(*text); err != nil {
				return w, err
			}
		}
	}
	return w, nil
}
