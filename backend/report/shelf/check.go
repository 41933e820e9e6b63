package shelf

import (
	"fmt"
	"slices"

	"luzheng/backend/answer"
)

// Mention is a quantity in a report that has evidence, or that is flagged.
type Mention struct {
	// ID tells it from the others of its version.
	ID string `json:"id"`
	// Place is title, KEY/heading, KEY/N/lead or KEY/N/text, for block N of the section with that key.
	Place string `json:"place"`
	// Start and End count the characters there.
	Start int          `json:"start"`
	End   int          `json:"end"`
	Text  string       `json:"text"`
	State MentionState `json:"state"`
	// Sentence is the one that it stands in.
	Sentence string `json:"sentence"`
	// Was and Source are, for a changed one, the quantity and its sentence as the report was written.
	Was    string `json:"was,omitempty"`
	Source string `json:"source,omitempty"`
	// Figure is its evidence. A date or an article's number that was changed has none.
	Figure *answer.Figure `json:"figure,omitempty"`
}

// MentionState says how a quantity stands to the evidence.
type MentionState string

// The states. All but Matched are flags.
const (
	Matched     MentionState = "matched"
	Changed     MentionState = "changed"
	Unsupported MentionState = "unsupported"
)

// Flagged returns the mentions that a reviewer has to acknowledge.
func Flagged(mentions []Mention) []Mention {
	return slices.DeleteFunc(slices.Clone(mentions), func(m Mention) bool { return m.State == Matched })
}

// Check holds the quantities of an edited report to those that it was written with, and to its tables.
// It goes by what a quantity is said of, and not by its place alone or by its value alone.
// It returns them in the order of the text.
func Check(original answer.Document, edited Wording) []Mention {
	known := namesOf(original.Tables)
	var sources, claims []*claim
	written := map[[2]string][]*claim{}
	for _, p := range paragraphsOf(WordingOf(original)) {
		found := claimsOf(p, known)
		p.bindFigures(found)
		sources, written[p.identity()] = append(sources, found...), found
	}
	for _, p := range paragraphsOf(edited) {
		if p.spare {
			continue
		}
		untouched, is := written[p.identity()]
		if !is {
			claims = append(claims, claimsOf(p, known)...)
		}
		for _, source := range untouched {
			c := *source
			c.in, c.origin = p, source
			claims = append(claims, &c)
		}
	}
	paired, mentions := pair(claims, sources), []Mention{}
	for _, c := range claims {
		if m, worth := judge(c, paired[c], original.Tables, known); worth {
			mentions = append(mentions, m)
		}
	}
	return mentions
}

// judge says how a claim stands to its source, which may be nil, and whether that is worth a mention.
func judge(c, source *claim, tables []answer.Table, known names) (m Mention, worth bool) {
	m.Place, m.Start, m.End = c.in.locate(c.start, c.end)
	m.ID, m.Text, m.Sentence = fmt.Sprintf("%s@%d", m.Place, m.Start), string(c.in.text[c.end-(m.End-m.Start):c.end]), c.quote
	if source != nil && c.agrees(source) && !disowned(c, source, known) {
		m.State, m.Figure = Matched, source.figure
		return m, m.Figure != nil
	}
	if source == nil || c.contradicts(source) {
		if cell := cellFor(c, source, tables); cell != nil {
			m.State, m.Figure = Matched, cell
			return m, true
		}
	}
	if source == nil {
		m.State = Unsupported
		return m, !c.weak
	}
	m.State, m.Figure, m.Was, m.Source = Changed, source.figure, string(source.in.text[source.start:source.end]), source.quote
	return m, true
}

func (c *claim) agrees(source *claim) bool {
	return c.states(source.quantity) && !c.contradicts(source)
}
