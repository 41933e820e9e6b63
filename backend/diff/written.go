package diff

import (
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/timeline"
)

func (r reader) verdicts(t timeline.Timeline) (lines []line) {
	for _, s := range t.Answer.Photos {
		if s.Assessment != nil {
			lines = append(lines, line{s.Photo.ID, r.say("verdict", s.Photo.ID), s.Assessment.Conclusion.Verdict.Label().Text(r.lang)})
		}
	}
	return lines
}

func (r reader) checklists(t timeline.Timeline) (lines []line) {
	for _, s := range t.Answer.Photos {
		if s.Assessment == nil {
			continue
		}
		for _, e := range timeline.Checklist(*s.Assessment, r.lang) {
			lines = append(lines, line{s.Photo.ID + e.Key, s.Photo.ID + " " + e.Act, r.say("labelled", e.Element, e.Finding)})
		}
	}
	return lines
}

func (r reader) precedents(t timeline.Timeline) (lines []line) {
	for _, s := range t.Answer.Photos {
		for _, p := range s.Precedents {
			lines = append(lines, line{s.Photo.ID + p.Title + p.Text, s.Photo.ID + " " + p.Title, strings.TrimSpace(p.Text + " " + p.Decided)})
		}
	}
	return lines
}

// report has a document's paragraphs under their headings. An assessment's only repeats the sections before it.
func (r reader) report(t timeline.Timeline) []line {
	d := t.Answer.Report
	if d == nil || d.Kind == answer.PhotoAssessment {
		return nil
	}
	lines := []line{r.named("title", d.Title)}
	for _, section := range d.Sections {
		for _, block := range section.Blocks {
			if block.Table == nil && block.Chart == nil {
				lines = append(lines, line{label: section.Heading, text: block.Lead + block.Text})
			}
		}
	}
	return lines
}
