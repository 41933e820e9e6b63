package draft

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"luzheng/backend/evidence"
)

// Rewording offers a part's paragraphs to a model. A sentence with figures is a reference, which the model can only place.
// Any other is a passage, which it may paraphrase as far as the verifier allows.
type Rewording struct {
	Sheet      evidence.Sheet
	Paragraphs []Offer
}

// Offer is one paragraph. The model has to use each of its references once, so that it drops no finding and no caveat.
type Offer struct {
	Lead  string
	Lines []Line
	block *block
}

// Line is a sentence under its reference, such as [f1] or [2].
type Line struct {
	Reference, Text string
	figures         []Figure
}

// Offer returns the paragraphs of a part that have enough in them to reword.
func (d *Draft) Offer(part Part) (r Rewording) {
	for _, b := range d.parts[part] {
		if len(b.sentences) < 2 {
			continue
		}
		offer := Offer{Lead: b.lead, block: b}
		for _, s := range b.sentences {
			line := Line{Text: s.text, figures: s.figures}
			if len(s.figures) > 0 {
				line.Text = strings.TrimSuffix(s.text, "。")
				r.Sheet.Figures = append(r.Sheet.Figures, line.Text)
				line.Reference = fmt.Sprintf("[f%d]", len(r.Sheet.Figures))
			} else {
				r.Sheet.Passages = append(r.Sheet.Passages, evidence.Passage{Text: s.text})
				line.Reference = fmt.Sprintf("[%d]", len(r.Sheet.Passages))
			}
			offer.Lines = append(offer.Lines, line)
		}
		r.Paragraphs = append(r.Paragraphs, offer)
	}
	return r
}

var reference = regexp.MustCompile(`\[f?\d+\]`)

// Accept takes a model's reply, a paragraph to a line. It rewords the paragraphs that pass, and returns the lines that do not.
func (r Rewording) Accept(reply string) (passed int, rejected []evidence.Rejection) {
	for text := range strings.Lines(strings.NewReplacer("【", "[", "】", "]").Replace(reply)) {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		used := slices.Sorted(slices.Values(reference.FindAllString(text, -1)))
		at := slices.IndexFunc(r.Paragraphs, func(o Offer) bool { return o.block.reworded == nil && slices.Equal(o.references(), used) })
		_, rejection := r.Sheet.Check(text)
		if rejection == nil {
			rejection = &evidence.Rejection{Sentence: text, Fault: evidence.Uncited}
			if at >= 0 {
				rejection = r.Paragraphs[at].reword(text)
			}
		}
		if rejection != nil {
			rejected = append(rejected, *rejection)
		} else {
			passed++
		}
	}
	return passed, rejected
}

func (o Offer) references() (all []string) {
	for _, line := range o.Lines {
		all = append(all, line.Reference)
	}
	slices.Sort(all)
	return all
}

// reword writes out the figures of a line that the verifier has passed. It must also still say what each passage says.
func (o Offer) reword(text string) *evidence.Rejection {
	own, passages := reference.ReplaceAllString(text, ""), ""
	for _, line := range o.Lines {
		if line.figures == nil {
			passages += line.Text
		}
	}
	if !evidence.Keeps(own, passages) {
		return &evidence.Rejection{Sentence: text, Fault: evidence.Claim}
	}
	var s sentence
	s.text = reference.ReplaceAllStringFunc(text, func(found string) string {
		line := o.Lines[slices.IndexFunc(o.Lines, func(l Line) bool { return l.Reference == found })]
		if s.figures = append(s.figures, line.figures...); line.figures == nil {
			return ""
		}
		return line.Text
	})
	o.block.reworded = &s
	return nil
}
