package document

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/sheet"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n", "\u2028", "\n", "\u2029", "\n")

// readText reads Markdown, and plain text as Markdown that happens to have no markup.
func readText(ctx context.Context, name string, content []byte) (*source, error) {
	if len(content) > MaxTextBytes {
		return nil, message.Fail("document.too_large", name, MaxTextBytes>>20)
	}
	text, ok := sheet.Decode(ctx, content)
	if !ok || strings.Contains(strings.TrimRight(text, "\x00"), "\x00") {
		return nil, message.Fail("document.charset", name)
	}
	stated, text, err := cutFrontMatter(name, lineEnds.Replace(text))
	if err != nil {
		return nil, err
	}
	inline := withoutMarkup
	if strings.HasSuffix(strings.ToLower(name), ".txt") {
		inline = strings.TrimSpace // brackets and stars in plain text are part of its words
	}
	return &source{paragraphs: unwrap(markdown(text, inline)), stated: stated}, nil
}

// unwrap joins the lines of a text that was broken at a fixed width, as one copied from a PDF is.
func unwrap(lines []paragraph) []paragraph {
	const narrowest = 30
	var widths []int // of the lines that stop within a sentence
	widest := 0
	for _, line := range lines {
		if line.level == 0 && !line.literal {
			w := columns(line.text)
			if widest = max(widest, w); w >= narrowest && !isFinished(line.text) {
				widths = append(widths, w)
			}
		}
	}
	if len(widths) < 3 {
		return lines
	}
	slices.Sort(widths)
	width := widths[len(widths)/2]
	// Lists and forms also have lines with no full stop, but not of one width.
	regular := 0
	for _, w := range widths {
		if w >= width*9/10 && w <= width*11/10 {
			regular++
		}
	}
	if widest > width*4/3 || regular*4 < len(widths)*3 {
		return lines
	}
	var joined []paragraph
	full := false
	for _, line := range lines {
		plain := line.level == 0 && !line.literal
		if last := len(joined) - 1; full && plain && !isFinished(joined[last].text) && !opensParagraph(line.text) {
			joined[last].text = joinLines(joined[last].text, line.text)
		} else {
			joined = append(joined, line)
		}
		full = plain && columns(line.text) >= width*3/4 && len(joined[len(joined)-1].text) < longestParagraph
	}
	return joined
}

// longestParagraph, in bytes, stops the joining of lines that never end a sentence.
const longestParagraph = 16 << 10

// columns is a line's width where a Chinese character takes two.
func columns(text string) int { return (len(text) + length(text)) / 2 }

func isFinished(text string) bool {
	return words().Finished.MatchString(text[max(0, len(text)-8):])
}

// opensParagraph reports whether a line starts as an article, a heading or an item does.
func opensParagraph(line string) bool {
	p := paragraph{text: line}
	if a, ok := readArticle(p); ok {
		return a.spaced && !a.refers
	}
	if c, ok := readClause(p); ok && len(c.number) > 1 {
		return true
	}
	return words().Opener.MatchString(line) || rank(p, words().Divisions) > 0
}
