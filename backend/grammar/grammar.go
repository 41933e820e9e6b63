// Package grammar reads a question about data, in Chinese or English, as typed queries.
//
// It answers only when every word that carries meaning is accounted for. Words come from lexicon.yaml
// and from the workspace's own headers and values, so another agency's ledger needs no change here.
package grammar

import (
	"slices"
	"sync"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// Synonym is a word of the user's own, which stands for words that the grammar knows.
type Synonym struct {
	Word    string `json:"word"`
	Meaning string `json:"meaning"`
}

// Grammar reads questions about one catalogue. It is safe for concurrent use.
type Grammar struct {
	catalog      *dataset.Catalog
	vocabularies []func() *vocabulary
	// general has the words of a ledger with no columns, for a workspace that has no data.
	general func() *vocabulary
	// places has the words of the analyses. It is nil without traffic data.
	places func() *vocabulary
	// regions has the words of a daily report's scope.
	regions func() *vocabulary
}

// New returns the grammar of a workspace. A dataset's words are indexed when it is first asked about.
func New(catalog *dataset.Catalog, synonyms []Synonym) *Grammar {
	g := &Grammar{catalog: catalog}
	g.general = sync.OnceValue(func() *vocabulary { return newVocabulary(&dataset.Dataset{Kind: dataset.Cases}, catalog, synonyms) })
	g.regions = sync.OnceValue(func() *vocabulary { return newVocabulary(regionsOf(catalog), catalog, synonyms) })
	for _, d := range catalog.Datasets {
		g.vocabularies = append(g.vocabularies, sync.OnceValue(func() *vocabulary { return newVocabulary(d, catalog, synonyms) }))
		if d.Kind.IsTraffic() {
			g.places = sync.OnceValue(func() *vocabulary { return newVocabulary(placesOf(catalog), catalog, synonyms) })
		}
	}
	return g
}

// Question is a text to read, with personal values already turned into tokens.
type Question struct {
	Text string
	Now  time.Time
	// Focus is the conversation's last query, which a follow-up edits.
	Focus *query.Query
	// About is the place and time under discussion, and Analysis the last one asked for, if that was the last turn.
	About    traffic.Inquiry
	Analysis Analysis
	// Dataset, if set, is the only one considered.
	Dataset string

	// sameBreath is true if Focus is an earlier part of the same message.
	sameBreath bool
}

// Step is one query of a question, or one analysis.
type Step struct {
	Query    query.Query     `json:"query"`
	Analysis Analysis        `json:"analysis,omitempty"`
	Inquiry  traffic.Inquiry `json:"inquiry,omitzero"`
	// Remark is the request, if it says more of an event than which it is.
	Remark string `json:"remark,omitempty"`
	// Leaders is the number, from 1, of an earlier step. The query is about the groups that lead its result.
	Leaders int `json:"leaders,omitempty"`
	// Aside marks a step that only serves a later one.
	Aside bool `json:"aside,omitempty"`
	// Summary is true if the question asks for the result to be summed up in words.
	Summary bool `json:"summary,omitempty"`
	// Notes say what was taken for granted, such as a report's period.
	Notes []message.Message `json:"-"`

	// inherited is true if a report's scope comes from the question before.
	inherited bool
}

// Doubt is why a question cannot be answered as it stands.
type Doubt struct {
	Why message.Message
	// Unread are the words at fault, as they were typed.
	Unread []string
	// Choices are near questions that would be understood.
	Choices []string
	// Open is true if the question may be sound and only its words new, so that a model could restate it.
	Open bool
	// Dataset is the one that came closest, unless the question asks for an Analysis.
	Dataset  *dataset.Dataset
	Analysis Analysis
	// Leans is true if all that is missing is what the question refers to: which place, or which question before.
	Leans bool

	about   tokens
	unknown bool
}

// Read returns the steps that answer a question, or a doubt.
func (g *Grammar) Read(q Question) ([]Step, *Doubt) {
	q.Text = withoutErrand(q.Text)
	steps, doubt := g.readReport(q)
	if steps == nil && doubt == nil {
		var r *reader
		if steps, r, doubt = g.readData(q); doubt != nil && r != nil {
			doubt.Dataset, doubt.Choices = r.data, slices.Concat(doubt.Choices, r.nearChoices(doubt))
		}
	}
	if doubt != nil {
		doubt.Choices = g.understood(q, doubt.Choices)
	}
	return steps, doubt
}

// readData reads queries and analyses, whole or in parts. With a doubt it returns the reader that came closest, if any.
func (g *Grammar) readData(q Question) ([]Step, *reader, *Doubt) {
	steps, r, doubt := g.readWhole(q)
	// An analysis has words for speed and signals, and would pass over a question on them that comes before it.
	if g.places != nil && q.Dataset == "" && (doubt != nil || r == nil || r.data.Kind == dataset.TrafficForecasts) {
		parts := g.readParts(q, nil, subject{}, mostParts)
		if slices.ContainsFunc(parts, g.onTraffic) && (doubt != nil || parts[0].Analysis == "" || parts[0].Analysis == Action) {
			return parts, nil, nil
		}
	}
	return steps, r, doubt
}

// Reads reports whether a question is understood as it stands, without cutting it into queries.
func (g *Grammar) Reads(q Question) bool {
	if steps, doubt := g.readReport(q); steps != nil || doubt != nil {
		return doubt == nil
	}
	_, _, doubt := g.readWhole(q)
	return doubt == nil
}

// Analyses reports whether all of a question is a request for an analysis or a report.
func (g *Grammar) Analyses(q Question) bool {
	steps, _ := g.readReport(q)
	if steps == nil {
		steps, _ = g.readAnalysis(q)
	}
	return steps != nil && steps[0].Remark == ""
}

func (g *Grammar) onTraffic(s Step) bool {
	return s.Analysis != "" || g.catalog.Dataset(s.Query.Dataset).Kind.IsTraffic()
}

// Understands reports whether some dataset has a meaning for every word of a text.
func (g *Grammar) Understands(text string, now time.Time) bool {
	return slices.ContainsFunc(g.vocabularies, func(v func() *vocabulary) bool {
		return !v().scannerOf(text, now).scanText().have(unknown, code, quoted, opaque)
	})
}

// Covers reports whether the runes from start to end are, or lie within, a word of the question's
// ordinary reading. A stored name such as 高峰 or 周一 is then taken as that word.
func (g *Grammar) Covers(text string, start, end int, now time.Time) bool {
	return slices.ContainsFunc(g.vocabularies, func(v func() *vocabulary) bool {
		ts := meaningful(v().scannerOf(text, now).scanText())
		at := slices.IndexFunc(ts, func(t *token) bool { return t.start <= start && end <= t.end })
		return at >= 0 && !ts[at].is(unknown, code, quoted, number, stake) && !ts.at(at-1).isColumn(dataset.Personal)
	})
}
