package knowledge

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
)

const (
	// pool is how many of the index's best passages are scored in full.
	pool = 80
	// postingBudget bounds the index entries that one search reads. The rarest grams go first, so in a
	// large collection the commonest are left to the scoring of the pool.
	postingBudget = 12000
)

// What a passage's score is multiplied by.
const (
	namedFactor = 1.6
	// localFactor is for a local rule, which the national one goes before unless the question names its place.
	localFactor = 0.85
	// statuteFactor is for a statute, which outranks the regulations and interpretations made under it.
	statuteFactor = 1.12
	placeFactor   = 1.3
	// unfitFactor is for a passage that lacks the kind of thing that is asked for.
	unfitFactor = 0.65
	// vectorShare is what the nearest passage in meaning gains, as a share of the best score.
	vectorShare = 0.35
)

// expression is the FTS5 query for a probe. Grams hold only letters and digits, so nothing needs escaping.
func (p *probe) expression() string {
	grams := slices.SortedFunc(maps.Keys(p.counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(p.counts[a], p.counts[b]), cmp.Compare(a, b))
	})
	var asked []string
	postings := 0
	for _, gram := range grams {
		if postings += p.counts[gram]; postings > postingBudget && len(asked) > 1 {
			break
		}
		if p.counts[gram] > 0 {
			asked = append(asked, `"`+gram+`"`)
		}
	}
	return strings.Join(asked, " OR ")
}

// fetch returns the passages of these documents that the index ranks best by BM25.
func (v view) fetch(ctx context.Context, p *probe, limit int, wanted func(*entry) bool) ([]Passage, error) {
	var in, out []int64
	for _, e := range v.entries {
		if wanted(e) {
			in = append(in, e.id)
		} else {
			out = append(out, e.id)
		}
	}
	expression, test := p.expression(), "IN"
	if expression == "" || len(in) == 0 {
		return nil, nil
	}
	if len(out) < len(in) {
		in, test = out, "NOT IN"
	}
	return passagesWhere(ctx, v.tx, `id IN (SELECT rowid FROM passage_index WHERE passage_index MATCH ?
		AND rowid >> ? `+test+` (SELECT value FROM json_each(?)) ORDER BY bm25(passage_index) LIMIT ?)`, expression, positionBits, jsonList(in), limit)
}

// rank returns the best passages of the allowed documents, best first. Nearness is from the vectors, if any.
func (v view) rank(ctx context.Context, q *question, p *probe, allowed map[*entry]bool, nearness map[int64]float64, limit int) ([]*candidate, error) {
	passages, err := v.fetch(ctx, p, limit, func(e *entry) bool { return allowed[e] })
	if err != nil {
		return nil, err
	}
	named, err := v.fetch(ctx, p, limit/4, func(e *entry) bool { return allowed[e] && slices.Contains(q.laws, e) })
	if err != nil {
		return nil, err
	}
	near, err := passagesWhere(ctx, v.tx, "id IN (SELECT value FROM json_each(?))", jsonList(slices.Collect(maps.Keys(nearness))))
	if err != nil {
		return nil, err
	}
	var ranked []*candidate
	seen, best := map[int64]bool{}, 1.0
	for _, passage := range slices.Concat(passages, named, near) {
		if !seen[passage.ID] && allowed[v.entryOf(passage.ID)] {
			c := v.assess(p, passage)
			c.score *= q.factor(c.entry) * q.fit(c)
			ranked, seen[c.ID], best = append(ranked, c), true, max(best, c.score)
		}
	}
	for _, c := range ranked {
		c.score += vectorShare * best * nearness[c.ID]
	}
	sortByScore(ranked)
	return ranked, nil
}

func (q *question) factor(e *entry) float64 {
	switch {
	case slices.Contains(q.laws, e):
		return namedFactor
	case e.jurisdiction != "" && q.place != "":
		return placeFactor
	case e.jurisdiction != "":
		return localFactor
	case words().Statutes.MatchString(e.name):
		return statuteFactor
	}
	return 1
}

// fit favours a passage that gives the kind of thing that is asked for, such as a distance or a fine.
func (q *question) fit(c *candidate) float64 {
	for _, w := range q.wants {
		if !w.Given.MatchString(c.Text) {
			return unfitFactor
		}
	}
	return 1
}

func sortByScore(candidates []*candidate) {
	slices.SortFunc(candidates, func(a, b *candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.ID, b.ID)) })
}

// withoutCopies keeps the first of the passages that are one article, from two files of one version.
func withoutCopies(candidates []*candidate) []*candidate {
	type article struct {
		law     *entry
		locator string
	}
	first := map[article]*candidate{}
	return slices.DeleteFunc(candidates, func(c *candidate) bool {
		key := article{c.entry.versions[0], c.Locator}
		if other := first[key]; other != nil {
			return other.ID == c.ID || other.entry != c.entry && (c.entry.effective != "" || other.Text == c.Text)
		}
		first[key] = c
		return false
	})
}
