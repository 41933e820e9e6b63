package timeline

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/skill"
)

// written returns what a step concluded of each photo, or the report that it wrote. Both are taken from the answer.
func (b *builder) written(slot skill.Slot) (events []RunEvent) {
	if report := b.Answer.Report; report != nil && (slot == skill.EnforcementReport || slot == skill.DailyReport) {
		return []RunEvent{b.report(*report)}
	}
	for _, study := range b.Answer.Photos {
		e := RunEvent{Kind: Concluded, Title: b.say("of_photo", study.Photo.ID)}
		switch {
		case slot == skill.ImageCaseSearch:
			e.Brief = b.say("precedent_count", len(study.Precedents))
			e.Panels = table(b.words, study.Precedents, func(p photo.Precedent) []string {
				return []string{p.Title, message.New("common.text", p.Why).Text(b.lang), p.Decided}
			}, "similar_found", "precedent", "likeness", "decided_as")
		case slot == skill.ImageAssessment && study.Assessment != nil:
			e.Brief, e.Panels = study.Assessment.Conclusion.Verdict.Label().Text(b.lang), b.assessment(*study.Assessment)
		default:
			continue
		}
		events = append(events, e)
	}
	return events
}

// CheckedElement is an element of an act in question, in words.
type CheckedElement struct{ Key, Act, Element, Finding string }

// Checklist returns the elements that a verdict rests on.
func Checklist(a photo.Assessment, lang message.Lang) (all []CheckedElement) {
	for _, act := range a.InQuestion() {
		for _, e := range act.Elements {
			all = append(all, CheckedElement{act.KeyOf(e), act.Name, e.Text, words{lang}.code("finding", string(e.Finding))})
		}
	}
	return all
}

func (b *builder) assessment(a photo.Assessment) []EventPanel {
	return slices.Concat(
		b.text("conclusion", a.Conclusion.Sentence),
		table(b.words, Checklist(a, b.lang), func(e CheckedElement) []string { return []string{e.Act, e.Element, e.Finding} }, "checklist", "act", "element", "finding_made"),
		table(b.words, a.Conclusion.Missing, func(g photo.Gap) []string { return []string{g.What, g.How} }, "missing_evidence", "lacking", "how_to_get"))
}

// report shows where each figure came from, and what code wrote where a model reworded it.
func (b *builder) report(d answer.Document) RunEvent {
	var figures []answer.Figure
	var reworded []answer.Block
	var headings []string
	for _, section := range d.Sections {
		if section.Heading != "" {
			headings = append(headings, strings.Repeat("  ", section.Depth)+section.Heading)
		}
		for _, block := range section.Blocks {
			if figures = append(figures, block.Figures...); block.ByModel {
				reworded = append(reworded, block)
			}
		}
	}
	source := func(f answer.Figure) []string {
		var t answer.Table
		if f.Table >= 0 && f.Table < len(d.Tables) {
			t = d.Tables[f.Table]
		}
		return []string{f.Text, f.Label, t.Title, t.Evidence}
	}
	return RunEvent{Kind: Concluded, Title: b.say("report_written"), Brief: b.say("report_brief", d.Title, len(figures)), Panels: slices.Concat(
		b.text("outline", strings.Join(headings, "\n")),
		table(b.words, figures, source, "traced_figures", "figure_text", "figure_label", "source_table", "source_call"),
		table(b.words, reworded, func(block answer.Block) []string { return []string{block.Original, block.Text} }, "reworded", "by_code", "as_reworded"))}
}

// shownIn returns the title of the report's table that a tool call filled, which tells one of its many queries from another.
func (b *builder) shownIn(evidence string) string {
	if d := b.Answer.Report; d != nil && d.Kind != answer.PhotoAssessment {
		if at := slices.IndexFunc(d.Tables, func(t answer.Table) bool { return t.Evidence == evidence }); at >= 0 {
			return d.Tables[at].Title
		}
	}
	return ""
}
