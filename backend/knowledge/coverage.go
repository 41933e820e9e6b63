package knowledge

import (
	"math"
	"slices"
	"strings"

	"luzheng/backend/language"
)

// Shares of a question's subject that a passage accounts for.
const (
	// Below thin, the question is read once more, loosely.
	thin = 0.75
	// A question on roads or enforcement needs covered, of which all but leastCovered can be made up by the
	// strength of the match. In another field, whose everyday words are not known, it needs coveredAbroad.
	covered       = 0.55
	leastCovered  = 0.2
	strengthWorth = 0.085
	coveredAbroad = 0.7
	// A guide is written in everyday words, so it has less excuse for missing some.
	leastByGuide = 0.65
	// beyondDoubt is the match at which a word of another field is taken for a detail of the story,
	// if the question is longer than shortQuestion and so has a story.
	shortQuestion = 16
	beyondDoubt   = 1.3
)

// answers reports whether a passage says enough of the question's subject to be offered as its answer. A long
// question has words to spare, so a strong match makes up for some that are not found.
func (f *finder) answers(c *candidate) bool {
	text := language.Fold(c.entry.title + c.Chapter + c.Locator + c.Text)
	lacks := func(word string) bool {
		return !slices.ContainsFunc(append([]string{word}, f.vocabulary[word].Means...), func(w string) bool { return strings.Contains(text, w) })
	}
	confidence := c.coverage + strengthWorth*c.score/math.Log(2+f.passages)
	switch {
	case slices.ContainsFunc(f.q.wants, func(w want) bool { return w.Needed && !w.Given.MatchString(text) }):
		return false
	case c.entry.shipped && c.coverage < leastByGuide:
		return false
	case slices.ContainsFunc(f.q.fields, lacks):
		return f.q.homeField && len(f.q.written) > shortQuestion && confidence >= beyondDoubt
	case !f.q.homeField:
		return c.coverage >= coveredAbroad
	}
	return c.coverage >= leastCovered && confidence >= covered
}

func coverageOf(ranked []*candidate) (best float64) {
	for _, c := range first(ranked, leaders) {
		best = max(best, c.coverage)
	}
	return best
}
