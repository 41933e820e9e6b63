package document

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// paragraph is a paragraph, a heading or a table's row. Its text is tidy and never empty.
type paragraph struct {
	text string
	// level is from 1 for a heading that the file marks as one.
	level int
	// literal is true for a row or for code, which is never a heading or the start of an article.
	literal bool
	// resumes is the page, from 1, if the paragraph is the first after pages that could not be read.
	resumes int
}

// longestHeading is in characters.
const longestHeading = 40

func (p paragraph) couldBeHeading() bool {
	return p.level > 0 || !p.literal && length(p.text) <= longestHeading && !words().Sentence.MatchString(p.text)
}

// tidy trims a line, and removes the characters that show nothing but would hide a word from a search.
func tidy(line string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) || r == '\u00ad' || r >= '\u200b' && r <= '\u200f' || r == '\u2060' || r == '\ufeff' {
			return -1
		}
		return r
	}, line))
}

func length(text string) int { return utf8.RuneCountInString(text) }

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// joinLines mends a line break. Only between two words of an alphabet does it stand for a space.
func joinLines(above, below string) string {
	if a, b := lastRune(above), firstRune(below); a < utf8.RuneSelf && a != '-' && b < utf8.RuneSelf {
		return above + " " + below
	}
	return above + below
}

// heading writes a heading as it is cited: 第一章　总　　则 becomes 第一章 总则.
func heading(text string) string {
	label := words().HeadingLabel.FindString(text)
	name := ""
	for _, part := range strings.Fields(text[len(label):]) {
		name = strings.TrimSpace(joinLines(name, part))
	}
	if label = squeeze(label); label == "" || name == "" || unicode.IsPunct(lastRune(label)) {
		return label + name
	}
	return label + " " + name
}

// row writes a table's cells as one paragraph.
func row(cells []string) paragraph {
	return paragraph{text: strings.Join(cells, " | "), literal: true}
}
