package shelf

import (
	"fmt"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/language"
)

// paragraph is a text that is checked as one: the title, a heading, or a block with its lead.
type paragraph struct {
	// section is its section's key, and block its position there, or -1 for the heading.
	section string
	block   int
	// text begins with the lead, which is so many characters long.
	text    []rune
	lead    int
	figures []answer.Figure
	// spare marks code's original of a paragraph that a model reworded.
	spare bool
}

func paragraphsOf(w Wording) []*paragraph {
	all := []*paragraph{{block: -1, text: []rune(w.Title)}}
	for _, s := range w.Sections {
		all = append(all, &paragraph{section: s.Key, block: -1, text: []rune(s.Heading)})
		for i, b := range s.Blocks {
			p := paragraph{section: s.Key, block: i, text: []rune(b.Lead + " " + b.Text), lead: len([]rune(b.Lead)) + 1, figures: b.Figures}
			if all = append(all, &p); b.Original != "" {
				spare := p
				spare.text, spare.spare = []rune(b.Lead+" "+b.Original), true
				all = append(all, &spare)
			}
		}
	}
	return all
}

// identity is the same for a paragraph that has neither changed nor left its section.
func (p *paragraph) identity() [2]string { return [2]string{p.section, string(p.text)} }

// locate returns the place of a stretch of the paragraph, as Mention.Place has it, and the stretch within that place.
func (p *paragraph) locate(start, end int) (place string, from, to int) {
	switch {
	case p.block < 0 && p.section == "":
		return "title", start, end
	case p.block < 0:
		return p.section + "/heading", start, end
	case end <= p.lead:
		return fmt.Sprintf("%s/%d/lead", p.section, p.block), start, end
	}
	return fmt.Sprintf("%s/%d/text", p.section, p.block), max(start-p.lead, 0), end - p.lead
}

// bindFigures gives each of a paragraph's figures to the claim that spells it. They come in the same order,
// except in code's original of a reworded paragraph.
func (p *paragraph) bindFigures(claims []*claim) {
	next := 0
	for i, f := range p.figures {
		for _, t := range tokensOf(language.FoldRunes(f.Text), names{}) {
			if t.quantity == nil || t.quantity.weak {
				continue
			}
			spells := func(c *claim) bool {
				return c.figure == nil && c.value == t.quantity.value && c.fits(*t.quantity) && c.places() == t.quantity.places() && !c.weak
			}
			at := slices.IndexFunc(claims[next:], spells)
			if at >= 0 {
				at += next
			} else if at = slices.IndexFunc(claims, spells); at < 0 {
				continue
			}
			claims[at].figure, next = &p.figures[i], at+1
		}
	}
}
