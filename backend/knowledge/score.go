package knowledge

import (
	"slices"
	"strings"
)

// BM25's constants.
const (
	saturation   = 1.2
	lengthWeight = 0.7
)

const (
	// titleCount is how many mentions a word in the title or chapter counts as, and headingCount one in the passage's own heading.
	titleCount   = 0.5
	headingCount = 3
	// nextWay is the share that each further wording of one clue adds.
	nextWay = 0.5
	// focusShare is the part of a score that comes from the best provision alone, so that words which
	// stand together beat the same words strewn over a long list.
	focusShare = 0.25
	// shortestProvision is the least length that a provision is taken to have, relative to the mean passage.
	shortestProvision = 0.7
)

// field is spaced text, with how much a mention in it counts.
type field struct {
	text  string
	count float64
}

// match is how well some text meets a probe.
type match struct {
	score float64
	// proven has, for each rune of the question, how far the text accounts for it.
	proven []float64
}

// match scores text by BM25. The first field is the body, whose length is taken relative to the mean.
func (p *probe) match(relativeLength float64, fields ...field) match {
	m := match{proven: make([]float64, len(p.weights))}
	damping := saturation * (1 - lengthWeight + lengthWeight*relativeLength)
	var values []float64
	for _, c := range p.clues {
		values = values[:0]
		for _, w := range c.ways {
			count := 0.0
			for _, f := range fields {
				count += f.count * float64(strings.Count(f.text, w.phrase))
			}
			if count > 0 {
				values = append(values, w.worth*count*(saturation+1)/(count+damping))
			}
		}
		slices.Sort(values)
		sum := 0.0
		for _, value := range values {
			sum = sum*nextWay + value
		}
		m.score += sum
		for at := c.from; at < c.to && len(values) > 0; at++ {
			m.proven[at] = max(m.proven[at], c.proof)
		}
	}
	return m
}

// coverage is the share of the question's subject that a match accounts for.
func (p *probe) coverage(m match) float64 {
	var found, all float64
	for at, weight := range p.weights {
		found, all = found+weight*m.proven[at], all+weight
	}
	if all == 0 {
		return 0
	}
	return found / all
}

// provision is a line of a passage. An item of a list is read together with the line that opens the list.
type provision struct {
	text string
	// opener is the position of that line, or -1.
	opener int
}

func provisionsOf(text string) (provisions []provision) {
	opener := -1
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if words().Item.MatchString(line) {
			provisions = append(provisions, provision{line, opener})
			continue
		}
		opener = len(provisions)
		provisions = append(provisions, provision{line, -1})
	}
	return provisions
}

// candidate is a passage with its score.
type candidate struct {
	Passage
	entry *entry
	match
	coverage float64
	// provisions are its lines, and scores has the score of each.
	provisions []provision
	scores     []float64
	// asked marks an article that the question names. via is the passage whose reference led here, if one did.
	asked bool
	via   *candidate
}

// assess scores a passage as a whole and by its best provision.
func (v view) assess(p *probe, passage Passage) *candidate {
	c := &candidate{Passage: passage, entry: v.entryOf(passage.ID), provisions: provisionsOf(passage.Text)}
	title, heading := field{spacedText(c.entry.name + "|" + c.Chapter), titleCount}, field{spacedText(headingOf(c.Locator)), headingCount}
	lines := make([]string, len(c.provisions))
	for i, provision := range c.provisions {
		lines[i] = spacedText(provision.text)
	}
	c.match = p.match(float64(len(c.Text))/v.meanLength, field{strings.Join(lines, "|"), 1}, title, heading)
	c.coverage, c.scores = p.coverage(c.match), []float64{c.score}
	if len(lines) < 2 {
		return c
	}
	c.scores = make([]float64, len(lines))
	for i, provision := range c.provisions {
		text := lines[i]
		if provision.opener >= 0 {
			text = lines[provision.opener] + "|" + text
		}
		c.scores[i] = p.match(max(float64(len(text))/v.meanLength, shortestProvision), field{text, 1}, title, heading).score
	}
	c.score += focusShare * (slices.Max(c.scores) - c.score)
	return c
}
