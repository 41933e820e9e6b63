package document

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// dropFurniture removes page numbers, running heads and running feet: the lines at an edge that come again
// at the same height on other pages, but for a number that goes up with the page.
func dropFurniture(pages []page) {
	counts, bands := map[mark]int{}, map[int]band{}
	for _, p := range pages {
		for _, l := range p.edges() {
			b := bands[l.band()]
			for _, m := range l.marks() {
				counts[m]++
				b.repeats = b.repeats || counts[m] > 1
			}
			b.lines, b.body = b.lines+1, b.body || isBody(l) && rank(paragraph{text: l.text}, words().Divisions) == 0
			bands[l.band()] = b
		}
	}
	often := min(3, max(2, len(pages)))
	for i, p := range pages {
		for _, l := range p.edges() {
			repeated := slices.ContainsFunc(l.marks(), func(m mark) bool { return counts[m] >= often }) && !isBody(l)
			// Heads that name the chapter differ, but lie at a height where the body never does.
			b := bands[l.band()]
			apart := b.repeats && !b.body && b.lines >= max(3, len(pages)/2)
			// A bare number that is not the page's own may be a table's last cell.
			bare := strings.Trim(l.text, "0123456789") == ""
			if repeated || apart || words().PageNumber.MatchString(l.text) && (!bare || number(l.text) == i+1) {
				pages[i].lines = slices.DeleteFunc(pages[i].lines, func(other line) bool { return other == l })
			}
		}
	}
}

// band is what lies at one height at the edges of all the pages.
type band struct {
	lines         int
	repeats, body bool
}

func (l line) band() int { return int(math.Round(l.middle() / 6)) }

// isBody reports whether a line reads as part of the text: a sentence, the start of a paragraph, or a table's row.
func isBody(l line) bool {
	return words().Sentence.MatchString(l.text) || opensParagraph(l.text) || l.tabular && strings.Count(l.text, " ") > 1
}

// mark is what a line has in common with its like on another page.
type mark struct {
	text string
	band int
}

// marks has the line as it is, and with each of its numbers counted from the page's.
func (l line) marks() []mark {
	marks := []mark{{squeeze(l.text), l.band()}}
	for _, at := range words().Figures.FindAllStringIndex(l.text, 10) {
		offset := strconv.Itoa(number(l.text[at[0]:at[1]]) - l.page)
		marks = append(marks, mark{squeeze(l.text[:at[0]] + "\x00" + offset + l.text[at[1]:]), l.band()})
	}
	return marks
}

// edges returns the lines at the top and the bottom of the page.
func (p page) edges() []line {
	const each = 2
	sorted := slices.SortedFunc(slices.Values(p.lines), func(a, b line) int { return cmp.Compare(a.middle(), b.middle()) })
	if len(sorted) > 2*each {
		return slices.Delete(sorted, each, len(sorted)-each)
	}
	return sorted
}
