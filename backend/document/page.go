package document

import (
	"slices"
	"strings"
)

// page is a page of a PDF.
type page struct {
	lines   []line
	garbled bool
	artwork
}

// fewCharacters is what a scanner's stamp or a download notice may put on a picture.
const fewCharacters = 40

func (p page) characters() (n int) {
	for _, l := range p.lines {
		n += length(l.text)
	}
	return n
}

// isScan tells a picture of a page, or text drawn as outlines, from a page with text and from a blank one.
func (p page) isScan() bool {
	return p.garbled || p.characters() < fewCharacters && p.covered > 0.6 || len(p.lines) == 0 && (p.covered > 0.05 || p.shapes > 20)
}

// flow joins lines of print into paragraphs.
func flow(lines []line) []paragraph {
	var paragraphs []paragraph
	for i, l := range lines {
		if last := len(paragraphs) - 1; i > 0 && runsOn(lines, i) && len(paragraphs[last].text) < longestParagraph {
			paragraphs[last].text = joinLines(paragraphs[last].text, l.text)
		} else {
			paragraphs = append(paragraphs, paragraph{text: l.text, literal: l.tabular})
		}
	}
	return paragraphs
}

// runsOn reports whether a line continues the paragraph of the line before it.
func runsOn(lines []line, i int) bool {
	above, l := lines[i-1], lines[i]
	if above.tabular || l.tabular || words().ContentsEntry.MatchString(above.text) {
		return false
	}
	left, right := margins(lines, i-1)
	short := right - above.right
	full := short < 2*above.em || short < (right-left)/4 && strings.Contains(above.text, "，") && !isFinished(above.text)
	left, _ = margins(lines, i)
	indented := l.left-left > l.em
	switch {
	case !full || above.width() < 8*above.em:
		return false
	case isFinished(above.text):
		p := paragraph{text: l.text}
		return !indented && !opensParagraph(l.text) && !startsBody(p) && !(p.couldBeHeading() && l.width() < above.width()/2)
	case !indented && words().Sentence.MatchString(above.text+l.text) && indents(lines, i):
		return true
	}
	return !opensParagraph(l.text) && max(l.em, above.em) < 1.3*min(l.em, above.em)
}

// margins returns the edges of the column that a line is in, going by the lines around it.
func margins(lines []line, i int) (left, right float64) {
	const around, fewest = 15, 4
	l := lines[i]
	near := slices.Clone(lines[max(0, i-around):min(len(lines), i+around)])
	near = slices.DeleteFunc(near, func(o line) bool { return o.right < l.left || o.left > l.right })
	// Facing pages have different margins.
	if own := slices.DeleteFunc(slices.Clone(near), func(o line) bool { return o.page != l.page }); len(own) >= 2*fewest {
		near = own
	}
	left, right = l.left, l.right
	for _, o := range near {
		if o.em < 1.3*l.em { // a title may span two columns
			left, right = min(left, o.left), max(right, o.right)
		}
	}
	return left, right
}

// indents reports whether the paragraphs near a line start indented, so that one at the margin starts none,
// even if it opens with an article's number.
func indents(lines []line, i int) bool {
	for at := i - 1; at >= max(0, i-15); at-- {
		if at == 0 || isFinished(lines[at-1].text) || opensParagraph(lines[at].text) {
			left, _ := margins(lines, at)
			return lines[at].left-left > lines[at].em
		}
	}
	return false
}
