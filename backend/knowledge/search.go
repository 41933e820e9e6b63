package knowledge

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"luzheng/backend/answer"
	"luzheng/backend/document"
	"luzheng/backend/message"
)

// The longest query in characters, and the most hits.
const (
	longestQuery = 1000
	mostHits     = 200
)

// guideFactor puts a shipped guide below an official text that matches about as well.
const guideFactor = 0.6

// Hit is a passage that a search found.
type Hit struct {
	answer.Citation
	Score float64 `json:"score"`
}

// Search returns the best passages with no relevance cut-off, after any articles that the query names,
// and sentences on how it was made. No types means all.
func (b *Base) Search(ctx context.Context, query string, top int, types []document.Type) (hits []Hit, notes []string, err error) {
	switch {
	case strings.TrimSpace(query) == "":
		return nil, nil, message.Fail("knowledge.no_query")
	case utf8.RuneCountInString(query) > longestQuery:
		return nil, nil, message.Fail("knowledge.long_query", longestQuery)
	case top < 1 || top > mostHits:
		return nil, nil, message.Fail("knowledge.bad_top", mostHits)
	}
	hits, notes = []Hit{}, []string{}
	err = b.read(ctx, func(v view) error {
		q := v.readQuestion(query)
		s := v.scopeOf(q, types, false)
		p, err := v.newProbe(ctx, q, q.terms)
		if err != nil {
			return err
		}
		nearness, note := b.nearest(ctx, v, query)
		ranked, err := v.rank(ctx, q, p, s.allowed, nearness, max(pool, 2*top))
		if err != nil {
			return err
		}
		for _, c := range ranked {
			if c.entry.shipped {
				c.score *= guideFactor
			}
		}
		sortByScore(ranked)
		asked, gaps, err := v.lookUp(ctx, q, p, s)
		for _, c := range asked {
			if c.score = 1; len(ranked) > 0 {
				c.score += ranked[0].score
			}
		}
		ranked = slices.Concat(asked, slices.DeleteFunc(ranked, func(c *candidate) bool {
			return slices.ContainsFunc(asked, func(a *candidate) bool { return a.ID == c.ID })
		}))
		for _, c := range ranked[:min(top, len(ranked))] {
			hits = append(hits, Hit{Citation: c.citation(p), Score: math.Round(100*c.score) / 100})
		}
		notes = searchNotes(ctx, q, s, gaps, note)
		return err
	})
	return hits, notes, err
}

func searchNotes(ctx context.Context, q *question, s scope, gaps []Gap, vectors string) []string {
	notes := []string{}
	say := func(m message.Message) { notes = append(notes, m.Text(message.LangOf(ctx))) }
	for _, gap := range gaps {
		say(gap.Message())
	}
	if q.day != nil {
		say(message.New("knowledge.as_of", q.day))
	}
	if len(s.elsewhere) > 0 {
		say(message.New("knowledge.left_out", s.place, len(s.elsewhere)))
	}
	if vectors != "" {
		notes = append(notes, vectors)
	}
	return notes
}

func (c *candidate) citation(p *probe) answer.Citation {
	e := c.entry
	return answer.Citation{
		Document: e.title, Locator: c.Locator, Quote: c.Text, DocumentID: e.id, PassageID: c.ID,
		Guide: e.shipped, Effective: e.effective, Jurisdiction: e.jurisdiction, Matched: p.stretchesIn(c.Text),
	}
}
