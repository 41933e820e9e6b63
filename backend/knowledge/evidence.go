package knowledge

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/document"
	"luzheng/backend/language"
)

// Inquiry is a question to find evidence for.
type Inquiry struct {
	Question string          `json:"question"`
	Types    []document.Type `json:"types,omitempty" jsonschema:"standard, case, guide or template; all if none is given"`
	Most     int             `json:"most" jsonschema:"the most passages to return, unless the question names more articles"`
}

// Evidence is the passages that answer a question, and all that a reader should know of how they were found.
type Evidence struct {
	// Sources are best first. There are none if the documents do not cover the question.
	Sources []Source `json:"sources"`
	Gaps    []Gap    `json:"gaps,omitempty"`
	// Matched and Unmatched are words of the question. Readings are those that were found in other words.
	Matched   []string `json:"matched,omitempty"`
	Unmatched []string `json:"unmatched,omitempty"`
	Readings  []Term   `json:"readings,omitempty"`
	// Rewritten is true if the first search was thin and the question was read more loosely.
	Rewritten bool `json:"rewritten,omitempty"`
	// Day is the date that the question names, if it names one.
	Day *language.Day `json:"day,omitempty"`
	// Place is whose local rules were applied, and Home the user's own jurisdiction. Either may be "".
	Place string `json:"place,omitempty"`
	Home  string `json:"home,omitempty"`
	// Elsewhere are the titles of other jurisdictions' rules that speak of the matter. They are not cited.
	Elsewhere []string `json:"elsewhere,omitempty"`
	// OwnDocuments counts the documents that the user has added.
	OwnDocuments int `json:"own_documents"`
	// VectorNote says why the vectors could not do all their part.
	VectorNote string `json:"vector_note,omitempty"`
}

// Source is one passage of the evidence.
type Source struct {
	Citation answer.Citation `json:"citation"`
	// Excerpt is the lines that answer, with "" wherever some are left out.
	Excerpt []string `json:"excerpt"`
	// Asked marks an article that the question names.
	Asked bool `json:"asked,omitempty"`
	// RefersTo has the numbers, from 1, of the other sources that it names.
	RefersTo []int `json:"refers_to,omitempty"`
	// Linked is true if it is here because of a cross-reference.
	Linked bool `json:"linked,omitempty"`
	// Standing is on the question's day and in its place. It is InForce but for a law that was asked for
	// by name, or has no version as old as that day.
	Standing Standing `json:"standing"`
	// Later is the day of the law's latest version, if this is not it, and Changes what became of the article.
	Later   string   `json:"later,omitempty"`
	Changes []Change `json:"changes,omitempty"`
	// ByModel is true if a model read some of the document from scanned pages.
	ByModel bool `json:"by_model,omitempty"`
}

// Find returns the evidence for a question.
func (b *Base) Find(ctx context.Context, in Inquiry) (evidence Evidence, err error) {
	err = b.read(ctx, func(v view) error {
		q := v.readQuestion(in.Question)
		f := &finder{view: v, q: q, scope: v.scopeOf(q, in.Types, true), most: min(max(in.Most, 1), longestRange)}
		f.evidence = Evidence{Sources: []Source{}, Day: q.day, Place: f.scope.place, Home: v.jurisdiction}
		for _, e := range v.entries {
			if !e.shipped {
				f.evidence.OwnDocuments++
			}
		}
		if len(q.references) == 0 && len(q.absent) == 0 {
			f.nearness, f.evidence.VectorNote = b.nearest(ctx, v, in.Question)
		}
		chosen, err := f.choose(ctx)
		if err == nil {
			err = f.present(ctx, chosen)
		}
		evidence = f.evidence
		return err
	})
	return evidence, err
}

// present puts the chosen passages into the evidence.
func (f *finder) present(ctx context.Context, chosen []*candidate) error {
	for _, c := range chosen {
		changes, err := f.changesTo(ctx, c)
		if err != nil {
			return err
		}
		s := Source{
			Citation: c.citation(f.probe), Excerpt: f.excerpt(c), Asked: c.asked, Linked: c.via != nil,
			Standing: c.entry.standing(f.scope.day, f.scope.place), Changes: changes, ByModel: len(c.entry.readByModel) > 0,
		}
		if latest := c.entry.versions[len(c.entry.versions)-1]; latest.effective > c.entry.effective {
			s.Later = latest.effective
		}
		for i, other := range chosen {
			if other != c && f.refersTo(c.Text, c, other) {
				s.RefersTo = append(s.RefersTo, i+1)
			}
		}
		f.evidence.Sources = append(f.evidence.Sources, s)
	}
	return nil
}

// account says which of the question's words these passages have, as written or in other words.
func (f *finder) account(candidates []*candidate) {
	found := func(at int) bool {
		return slices.ContainsFunc(candidates, func(c *candidate) bool { return c.proven[at] == 1 })
	}
	counts := func(at int) bool { return f.probe.weights[at] > 0 }
	f.evidence.Matched = runsOf(f.q.written, func(at int) bool { return counts(at) && found(at) })
	f.evidence.Unmatched = runsOf(f.q.written, func(at int) bool { return counts(at) && !found(at) })
	var texts strings.Builder
	for _, c := range candidates {
		texts.WriteString(spacedText(c.Text))
	}
	for _, c := range f.probe.clues {
		reading := Term{Word: string(f.q.written[c.from:c.to])}
		for _, w := range c.ways {
			if w.word != "" && !strings.Contains(reading.Word, w.word) && strings.Contains(texts.String(), w.phrase) {
				reading.Means = append(reading.Means, w.word)
			}
		}
		if len(reading.Means) > 0 && !slices.ContainsFunc(f.evidence.Readings, func(t Term) bool { return t.Word == reading.Word }) {
			f.evidence.Readings = append(f.evidence.Readings, reading)
		}
	}
}
