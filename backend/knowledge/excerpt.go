package knowledge

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// shortPassage is the most characters that are quoted whole.
	shortPassage = 260
	// relevantShare is how near to the best provision another must score to be quoted too.
	relevantShare = 0.8
	mostQuoted    = 3
)

// excerpt returns the provisions that answer, word for word, with "" wherever some are left out. An item
// comes with the line that opens its list, and such a line with its items unless one of them matches better.
func (v view) excerpt(c *candidate) (lines []string) {
	keep := make([]bool, len(c.provisions))
	switch {
	case c.asked:
		for i, score := range c.scores {
			keep[i] = score > 0
		}
	case utf8.RuneCountInString(c.Text) <= shortPassage || c.entry.shipped:
		for i := range keep {
			keep[i] = true
		}
	default:
		for i, p := range c.provisions {
			keep[i] = c.via != nil && v.refersTo(p.text, c, c.via)
		}
		if !slices.Contains(keep, true) {
			c.keepBest(keep)
		}
	}
	for i, p := range c.provisions {
		if keep[i] && p.opener >= 0 {
			keep[p.opener] = true
		}
	}
	for i, p := range c.provisions {
		if keep[i] {
			lines = append(lines, p.text)
		} else if i == 0 || keep[i-1] {
			lines = append(lines, "")
		}
	}
	return lines
}

func (c *candidate) keepBest(keep []bool) {
	const standsOut = 1.25
	sorted := slices.Sorted(slices.Values(c.scores))
	least := max(relevantShare*sorted[len(sorted)-1], sorted[max(len(sorted)-mostQuoted, 0)])
	for i, score := range c.scores {
		if score < least {
			continue
		}
		keep[i] = true
		opener := c.provisions[i].opener
		if opener < 0 {
			opener = i
		}
		if standsOut*c.scores[opener] < sorted[len(sorted)-1] {
			continue
		}
		for j, p := range c.provisions {
			keep[j] = keep[j] || p.opener == opener
		}
	}
}

// stretchesIn returns the stretches of a text that the probe matches, but for single characters.
func (p *probe) stretchesIn(text string) []string {
	written, units := []rune(text), unitsOf(text)
	starts := make([]int, len(units)+1)
	for i := range units {
		starts[i+1] = starts[i] + len(spaced(units[i:i+1]))
	}
	whole, marked := spaced(units), make([]bool, len(written))
	for _, c := range p.clues {
		for _, w := range c.ways {
			if c.proof < 1 || utf8.RuneCountInString(w.phrase) < 2 {
				continue
			}
			for at := 0; strings.Contains(whole[at:], w.phrase); {
				at += strings.Index(whole[at:], w.phrase)
				first, _ := slices.BinarySearch(starts, at)
				at += len(w.phrase)
				last, _ := slices.BinarySearch(starts, at)
				for i := units[first].from; i < units[last-1].to; i++ {
					marked[i] = true
				}
			}
		}
	}
	return runsOf(written, func(at int) bool { return marked[at] })
}

// runsOf returns each distinct run of two or more characters that are all marked.
func runsOf(text []rune, marked func(at int) bool) (runs []string) {
	from := 0
	for at := 0; at <= len(text); at++ {
		if at < len(text) && marked(at) {
			continue
		}
		if at-from > 1 {
			runs = append(runs, string(text[from:at]))
		}
		from = at + 1
	}
	return distinct(runs)
}
