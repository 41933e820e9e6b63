package grammar

import (
	"fmt"
	"slices"
	"strings"

	"luzheng/backend/dataset"
)

// Fact is something in a text that changes the answer, and that code can read wherever it stands: a
// period, a value, a number, a column, a negation, a bound. Two texts with the same facts may differ in
// their other words and their order, so facts are what a model's restatement is held to.
type Fact struct {
	// Words are the fact as it was written.
	Words string
	// Labels are the data's values that it names, if it names any.
	Labels []string
	// Narrows is true of a condition, and false of a column or a word of arithmetic.
	Narrows bool

	// meanings has one entry, or one for each column that a value may be of.
	meanings []string
}

// Same reports whether two facts can mean the same.
func (f Fact) Same(other Fact) bool {
	return slices.ContainsFunc(f.meanings, func(m string) bool { return slices.Contains(other.meanings, m) })
}

// Facts returns the facts of a text about a dataset.
func (g *Grammar) Facts(q Question, d *dataset.Dataset) (facts []Fact) {
	s := g.vocabularies[slices.Index(g.catalog.Datasets, d)]().scannerOf(q.Text, q.Now)
	written := []rune(q.Text)
	for _, t := range s.scanText() {
		f := Fact{Words: string(written[t.start:t.end]), Narrows: t.is(value, when, number, stake, personal, quoted, code, not, except, besides, compare, bound, empty)}
		switch {
		case t.is(value):
			for _, m := range t.matches {
				f.meanings, f.Labels = append(f.meanings, m.column.Name+"="+strings.Join(m.labels, "|")), append(f.Labels, m.labels...)
			}
		case t.is(when):
			f.meanings = []string{fmt.Sprint(t.when.Period, t.when.Hours, t.when.Weekdays)}
		case t.is(number, stake):
			f.meanings = []string{fmt.Sprint(t.kind, t.number)}
		case t.is(personal, quoted, code):
			f.meanings = []string{strings.Trim(string(s.text[t.start:t.end]), "“”‘’\"'「」")}
		case t.is(not, except, besides):
			f.meanings = []string{string(not)}
		case t.is(compare, bound):
			f.meanings = []string{t.arg}
		case t.is(column) && t.arg == "":
			f.meanings = []string{"column " + t.column.Name}
		case t.nth > 0, t.is(standing):
			f.meanings = []string{fmt.Sprint(standing, t.arg, t.nth)}
		case t.is(function) && t.arg != "sum", t.is(best, baseline, per, grain, share, empty):
			f.meanings = []string{string(t.kind) + t.arg}
		default:
			continue
		}
		facts = append(facts, f)
	}
	return facts
}
