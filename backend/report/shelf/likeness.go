package shelf

import (
	"maps"
	"math"
	"slices"
)

// The scale of likeness. Words in common give up to 1.
const (
	faintly = 0.12
	fairly  = 0.3
	plainly = 0.55
	// forAgreeing lets a figure that was reworded keep its source, unless it now has another's words.
	forAgreeing = 0.25
	// forSameMould and forSameSpot outweigh that: a figure in another's blank was changed, whatever its value.
	forSameMould = 1
	forSameSpot  = 0.5
	forSubject   = 0.2
	forSection   = 0.05
	// asMuch is the least difference that tells two scores apart.
	asMuch = 0.05
)

// weights says how telling each pair of words is: the fewer figures have it, the more.
type weights map[string]float64

func weigh(sources []*claim) weights {
	w := weights{}
	for _, source := range sources {
		for word := range source.clause {
			w[word]++
		}
	}
	for word, uses := range w {
		w[word] = 1 / math.Sqrt(uses)
	}
	return w
}

// unseen is the weight of words that the original lacks. They are what rewording brings, and say little.
const unseen = 0.25

// shared is the cosine of two bags.
func (w weights) shared(a, b bag) float64 {
	var both, inA, inB float64
	weight := func(word string) float64 { return max(w[word], unseen) }
	for word := range a {
		if inA += weight(word); b[word] {
			both += weight(word)
		}
	}
	if both == 0 {
		return 0
	}
	for word := range b {
		inB += weight(word)
	}
	return both / math.Sqrt(inA*inB)
}

// likeness scores a source as the origin of a claim. It is 0 for one that cannot be.
func (w weights) likeness(c, source *claim) float64 {
	agrees, sameMould := c.agrees(source), c.mould == source.mould
	if !sameMould && (c.weak || source.weak) && !agrees && (c.unit != bareTrend || source.unit != bareTrend) {
		return 0
	}
	if !sameMould && !c.fits(source.quantity) && (c.value != source.value || c.places() || source.places()) {
		return 0
	}
	score := 0.55*w.shared(c.near, source.near) + 0.2*w.shared(c.clause, source.clause) + 0.25*w.shared(c.sentence, source.sentence)
	if score > 0 && c.in.section == source.in.section {
		score += forSection
	}
	if len(c.subject) > 0 && maps.EqualFunc(c.subject, source.subject, slices.Equal) {
		score += forSubject
	}
	if sameMould {
		if score += forSameMould; c.after == source.after && c.in.section == source.in.section {
			score += forSameSpot
		}
	}
	// Sums over a map differ in their last digits from run to run, and ties must fall the same way every time.
	score = math.Round(score*1e6) / 1e6
	switch {
	case agrees && (score > 0 || c.places()):
		return score + forAgreeing
	case c.states(source.quantity) && score >= faintly, score >= plainly, score >= fairly && !c.weak:
		return score
	}
	return 0
}
