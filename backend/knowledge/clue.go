package knowledge

import (
	"cmp"
	"context"
	"math"
	"slices"
	"unicode/utf8"
)

// What each kind of match is worth, as a multiple of its rarity.
const (
	characterWorth = 1.1
	termWorth      = 1.5
	// pieceWorth is for a bigram of a long law word, which another law may phrase differently.
	pieceWorth = 0.9
	// lengthWorth is added for each character of a law word beyond two. repeatWorth is for a law word that
	// two words of the question lead to.
	lengthWorth = 0.15
	repeatWorth = 0.3
	// abroadWorth is for a shipped term in a question from a field that the vocabulary was not written for.
	abroadWorth = 0.4
	looseWorth  = 0.7
	// idiomWorth is for the question's own characters within a long everyday phrase: 闯收费站 is not about 收费站.
	idiomWorth = 0.5
)

// How far a partial match accounts for its stretch of the question, and what stretches weigh at least.
const (
	characterProof   = 0.3
	pieceProof       = 0.4
	leastImportance  = 0.2
	incidentalWeight = 0.15
)

// way is one wording by which a passage can meet a clue.
type way struct {
	// phrase is as spaced writes it.
	phrase string
	worth  float64
	// word is the law's word that it stands for, if it is one of the vocabulary's.
	word string
}

// clue is a stretch of the question to look for: a character, a bigram, or a word with its other wordings.
type clue struct {
	// from and to are its place among the question's runes.
	from, to int
	ways     []way
	// proof is how far a match shows that the stretch is what the passage is about, up to 1.
	proof float64
}

// probe is a question's subject, as it is searched for.
type probe struct {
	clues []clue
	// weights has the importance of each rune of the question, and 0 for those that are passed over.
	weights []float64
	// counts has the number of passages that hold each gram.
	counts map[string]int
}

// prober makes a probe. Its first fault is kept for the end.
type prober struct {
	view
	*probe
	// seen are the phrases and the law words that already have a clue.
	seen, seenWords map[string]bool
	fault           error
}

// newProbe makes the clues of a question, with the given words of the vocabulary.
func (v view) newProbe(ctx context.Context, q *question, terms []span) (*probe, error) {
	p := &prober{view: v, probe: &probe{weights: make([]float64, len(q.rest)), counts: map[string]int{}}, seen: map[string]bool{}, seenWords: map[string]bool{}}
	p.addLiterals(ctx, q.rest)
	for at := range q.rest {
		for i := range utf8.RuneCountInString(words().Incidental.longestAt(string(q.rest[at:min(at+longestTerm, len(q.rest))]))) {
			p.weights[at+i] = min(p.weights[at+i], incidentalWeight)
		}
	}
	p.discountIdioms(terms)
	for _, term := range slices.Concat(terms, numbersIn(q.rest)) {
		trust := 1.0
		if term.loose {
			trust *= looseWorth
		}
		if !q.homeField && !term.own {
			trust *= abroadWorth
		}
		p.addTerm(ctx, term, trust)
	}
	return p.probe, p.fault
}

// rarity is BM25's inverse document frequency of a phrase, taken from the rarest of its grams.
func (p *prober) rarity(ctx context.Context, grams ...string) float64 {
	least := p.passages
	for _, gram := range grams {
		n, err := p.frequency(ctx, gram)
		p.counts[gram], least, p.fault = n, min(least, float64(n)), cmp.Or(p.fault, err)
	}
	return math.Log(1 + (p.passages-least+0.5)/(least+0.5))
}

func (p *prober) way(ctx context.Context, units []unit, worth float64) way {
	grams := bigramsOf(units)
	if len(grams) == 0 {
		grams = gramsOf(units)
	}
	return way{phrase: spaced(units), worth: worth * p.rarity(ctx, grams...)}
}

// addLiterals adds the question's own characters and bigrams, and weighs them.
func (p *prober) addLiterals(ctx context.Context, text []rune) {
	add := func(units []unit, worth, proof float64) {
		w := p.way(ctx, units, worth)
		if p.seen[w.phrase] {
			w.worth = 0 // a word that is repeated is covered twice and scored once
		}
		p.seen[w.phrase] = true
		p.clues = append(p.clues, clue{from: units[0].from, to: units[len(units)-1].to, ways: []way{w}, proof: proof})
	}
	units := unitsIn(withoutFillers(text))
	for i, u := range units {
		if u.text == "" {
			continue
		}
		before, after := i > 0 && units[i-1].text != "", i+1 < len(units) && units[i+1].text != ""
		// Rarity is scaled so that a weight does not grow with the number of passages.
		weight := leastImportance + min(p.rarity(ctx, u.text)/math.Log(2+p.passages), 1)
		switch {
		case !isHan(text[u.from]):
			add(units[i:i+1], 1, 1)
			weight /= float64(u.to - u.from)
		case !before && !after:
			add(units[i:i+1], characterWorth, 1)
			weight /= 2
		default:
			add(units[i:i+1], characterWorth, characterProof)
		}
		if after {
			add(units[i:i+2], 1, 1)
		}
		for at := u.from; at < u.to; at++ {
			p.weights[at] = weight
		}
	}
}

// discountIdioms lowers the literal clues within each long phrase that the vocabulary says in other words.
func (p *prober) discountIdioms(terms []span) {
	const shortestIdiom = 4
	for _, c := range p.clues {
		if slices.ContainsFunc(terms, func(t span) bool { return !t.loose && t.to-t.from >= shortestIdiom && t.from <= c.from && c.to <= t.to }) {
			c.ways[0].worth *= idiomWorth
		}
	}
}

// addTerm adds the law's words for a stretch of the question, and the bigrams of the long ones.
func (p *prober) addTerm(ctx context.Context, term span, trust float64) {
	const longWord, longestCounted = 4, 6
	c := clue{from: term.from, to: term.to, proof: 1}
	for _, word := range term.means {
		units := unitsOf(word)
		w := p.way(ctx, units, trust*termWorth*(1+lengthWorth*float64(min(len(units), longestCounted)-2)))
		if w.word = word; p.seenWords[word] {
			w.worth *= repeatWorth
		}
		c.ways, p.seenWords[word] = append(c.ways, w), true
		for i := 0; len(units) >= longWord && i+2 <= len(units); i++ {
			if piece := p.way(ctx, units[i:i+2], trust*pieceWorth/math.Sqrt(float64(len(units)-1))); !p.seen[piece.phrase] {
				p.seen[piece.phrase] = true
				p.clues = append(p.clues, clue{from: term.from, to: term.to, ways: []way{piece}, proof: pieceProof})
			}
		}
	}
	p.clues = append(p.clues, c)
}
