package knowledge

import (
	"context"
	"slices"
	"strings"
)

// sameArticle is the least likeness at which an article of a later version is taken for the same one, amended.
const sameArticle = 0.45

// Change is what a later version made of a cited article.
type Change struct {
	// Effective is the day from which the later version is in force.
	Effective string `json:"effective"`
	// Locator is the article's place in it, or "" if nothing like the article was found.
	Locator string `json:"locator"`
	// Added are the lines that the version before did not have, and Dropped those that it alone had.
	Added   []string `json:"added,omitempty"`
	Dropped []string `json:"dropped,omitempty"`
}

// changesTo follows an article through the later versions of its law. Articles are renumbered, so it goes
// by their words. A version that leaves the article alone is not listed.
func (v view) changesTo(ctx context.Context, c *candidate) (changes []Change, err error) {
	current, since := c.Passage, c.entry.effective
	for _, version := range c.entry.versions {
		if version.effective <= since {
			continue
		}
		passages, err := passagesOf(ctx, v.tx, version)
		if err != nil {
			return nil, err
		}
		next, found := counterpart(current, passages)
		if !found {
			return append(changes, Change{Effective: version.effective}), nil
		}
		change := Change{Effective: version.effective, Locator: next.Locator, Added: linesNotIn(next.Text, current.Text), Dropped: linesNotIn(current.Text, next.Text)}
		if next.Locator != current.Locator || len(change.Added)+len(change.Dropped) > 0 {
			changes = append(changes, change)
		}
		current, since = next, version.effective
	}
	return changes, nil
}

func counterpart(of Passage, among []Passage) (nearest Passage, found bool) {
	const sameNumber = 0.05
	grams, best := bigramSet(of.Text), sameArticle
	for _, p := range among {
		score := likeness(grams, bigramSet(p.Text))
		if p.Locator == of.Locator {
			score += sameNumber
		}
		if score > best {
			nearest, found, best = p, true, score
		}
	}
	return nearest, found
}

// linesNotIn returns the lines of a text that another lacks, whatever their punctuation.
func linesNotIn(text, other string) (lines []string) {
	wording := func(p provision) string { return strings.NewReplacer("|", "", " ", "").Replace(spacedText(p.text)) }
	var others []string
	for _, p := range provisionsOf(other) {
		others = append(others, wording(p))
	}
	for _, p := range provisionsOf(text) {
		if !slices.Contains(others, wording(p)) {
			lines = append(lines, p.text)
		}
	}
	return lines
}
