package document

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// rectangle is in points, from the bottom left of a page.
type rectangle struct{ left, right, bottom, top float64 }

func (r rectangle) middle() float64 { return (r.bottom + r.top) / 2 }
func (r rectangle) height() float64 { return r.top - r.bottom }
func (r rectangle) width() float64  { return r.right - r.left }

// turned returns the rectangle as it lies when the page is turned clockwise by quarters.
func (r rectangle) turned(quarters int) rectangle {
	for range quarters {
		r = rectangle{r.bottom, r.top, -r.right, -r.left}
	}
	return r
}

// glyph is a character on a page of a PDF.
type glyph struct {
	char rune
	box  rectangle
	// angle is that of its baseline, in radians.
	angle float64
	// spaced is true after a blank.
	spaced bool
}

// line is a line of print.
type line struct {
	text string
	rectangle
	page int
	// em is the size of its type.
	em float64
	// tabular is true if it has the gaps of a table's row.
	tabular bool
}

// isGarbled reports whether a page's fonts do not say which characters they draw.
func isGarbled(glyphs []glyph) bool {
	unknown, all := 0, 0
	for _, g := range glyphs {
		if !unicode.IsSpace(g.char) {
			if all++; !unicode.IsGraphic(g.char) || g.char == utf8.RuneError {
				unknown++
			}
		}
	}
	return unknown*5 > all
}

// setLines gathers a page's glyphs into lines.
func setLines(glyphs []glyph, page int) []line {
	var lines []line
	glyphs = printed(glyphs)
	for start, end := 0, 1; start < len(glyphs); end++ {
		if end == len(glyphs) || !sameLine(glyphs[end-1].box, glyphs[end].box) {
			if l := setLine(glyphs[start:end]); l.text != "" {
				l.page = page
				lines = append(lines, l)
			}
			start = end
		}
	}
	return lines
}

func sameLine(a, b rectangle) bool {
	return math.Abs(a.middle()-b.middle()) < 0.6*max(a.height(), b.height())
}

// printed returns the glyphs upright, without blanks, a slanting watermark, or the copies that make type look bold.
func printed(glyphs []glyph) []glyph {
	type spot struct {
		char rune
		x, y int
	}
	var kept []glyph
	seen, spaced := map[spot][]rectangle{}, false
	for _, g := range glyphs {
		quarters := math.Round(g.angle / (math.Pi / 2))
		if unicode.IsSpace(g.char) || math.Abs(g.angle-quarters*math.Pi/2) > 0.15 {
			spaced = spaced || g.char == ' ' || unicode.Is(unicode.Zs, g.char)
			continue
		}
		g.box = g.box.turned(int(quarters+4) % 4)
		const cell = 4 // points: a copy is moved by less
		at, copied := spot{g.char, int(g.box.left / cell), int(g.box.bottom / cell)}, false
		for i := range 9 {
			copied = copied || slices.ContainsFunc(seen[spot{g.char, at.x + i%3 - 1, at.y + i/3 - 1}], func(r rectangle) bool {
				return math.Abs(r.left-g.box.left) <= r.width()/4 && math.Abs(r.bottom-g.box.bottom) <= r.height()/4
			})
		}
		if !copied {
			g.spaced = spaced
			kept, seen[at] = append(kept, g), append(seen[at], g.box)
		}
		spaced = false
	}
	return kept
}

func setLine(glyphs []glyph) line {
	heights := make([]float64, len(glyphs))
	for i, g := range glyphs {
		heights[i] = g.box.height()
	}
	slices.Sort(heights)
	l := line{rectangle: glyphs[0].box, em: heights[len(heights)/2]}
	var text strings.Builder
	spread := 0.0 // one very wide gap makes a row, as do two wide ones
	for i, g := range glyphs {
		char := string(g.char)
		if i > 0 {
			gap := (g.box.left - glyphs[i-1].box.right) / l.em
			if gap > 1.5 && !isLabel(text.String()) {
				spread += min(gap, 3)
			}
			if isParted(text.String(), g, gap) {
				text.WriteByte(' ')
			}
			if g.box.height() < 0.8*l.em && g.box.bottom > l.bottom+0.25*l.em {
				char = superscripts.Replace(char)
			}
		}
		if unicode.Is(unicode.Radical, g.char) || g.char >= '\uf900' && g.char <= '\ufb06' {
			char = norm.NFKC.String(char) // fonts map ⾏ and ﬁ for 行 and fi, which no search would find
		}
		text.WriteString(char)
		l.left, l.right = min(l.left, g.box.left), max(l.right, g.box.right)
	}
	l.text = tidy(text.String())
	l.tabular = spread >= 3 && rank(paragraph{text: l.text}, words().Divisions) == 0
	return l
}

// isParted reports whether a space belongs between a text and the next glyph. Gap is in ems. The thin space that
// typesetting puts between Chinese and digits is not part of the text, except after a clause's number.
func isParted(before string, g glyph, gap float64) bool {
	narrow := lastRune(before) < utf8.RuneSelf
	if narrow == (g.char < utf8.RuneSelf) {
		return gap > 0.45 || g.spaced && (narrow || gap > 0.15)
	}
	return gap > 0.9 || (g.spaced || gap > 0.2) && isLabel(before) && !words().Quantity.MatchString(string(g.char))
}

// isLabel reports whether a text is just the number of an article, a clause or a heading.
func isLabel(text string) bool {
	return len(text) < 40 && (words().Article.FindString(text) == text || words().Clause.FindString(text) == text ||
		words().HeadingLabel.FindString(text) == text)
}
