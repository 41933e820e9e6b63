package shelf

import (
	"cmp"
	"slices"
)

// candidate is a source that a claim may have come from.
type candidate struct {
	claim, source *claim
	score         float64
}

// pair finds the source of each claim. The likeliest pairs are made first, so that a source
// which still stands in the text is not taken for the origin of another figure.
func pair(claims, sources []*claim) map[*claim]*claim {
	paired, taken := map[*claim]*claim{}, map[*claim]bool{}
	weights := weigh(sources)
	var candidates []candidate
	for _, c := range claims {
		if c.origin != nil {
			paired[c], taken[c.origin] = c.origin, true
			continue
		}
		for _, source := range sources {
			if score := weights.likeness(c, source); score > 0 {
				candidates = append(candidates, candidate{c, source, score})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	// A figure may be said twice, as in a summary. What is said again has to be plainly about the same thing.
	for _, allowed := range []func(candidate) bool{
		func(p candidate) bool {
			return p.claim.agrees(p.source) && p.score >= plainly+forAgreeing || !taken[p.source]
		},
		func(p candidate) bool {
			return p.claim.agrees(p.source) && (p.claim.places() || p.score >= faintly+forAgreeing)
		},
		func(p candidate) bool {
			return p.score >= plainly && !p.claim.weak && !p.claim.places() && !p.claim.contradicts(p.source)
		},
	} {
		for _, p := range candidates {
			switch source := paired[p.claim]; {
			case source == nil && allowed(p):
				paired[p.claim], taken[p.source] = p.source, true
			case source != nil && p.claim.agrees(source) && p.claim.agrees(p.source):
				taken[p.source] = true // the original said it twice
			}
		}
	}
	findUsurpers(paired, candidates)
	return paired
}

// findUsurpers takes a figure from the source that it agrees with, if another figure has that source too and its own words
// are as much those of a source that is gone. It was changed to a value that the report has elsewhere.
func findUsurpers(paired map[*claim]*claim, candidates []candidate) {
	heirs, scores := map[*claim]int{}, map[*claim]float64{}
	for _, source := range paired {
		heirs[source]++
	}
	for _, p := range candidates {
		if paired[p.claim] == p.source && p.claim.agrees(p.source) {
			scores[p.claim] = p.score - forAgreeing
		}
	}
	for _, p := range candidates {
		score, agrees := scores[p.claim]
		if source := paired[p.claim]; agrees && heirs[source] > 1 && heirs[p.source] == 0 && !p.claim.agrees(p.source) && p.score >= score-asMuch {
			heirs[source]--
			heirs[p.source]++
			paired[p.claim] = p.source
			delete(scores, p.claim)
		}
	}
}
