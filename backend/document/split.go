package document

import (
	"fmt"
	"slices"
	"strings"
)

// longestPassage, in characters, is where a section is cut. An article is cited whole, however long.
const longestPassage = 800

// splitter gathers paragraphs into passages, and keeps track of the headings above them.
type splitter struct {
	passages []Passage
	headings []section

	// The passage in hand.
	locator, chapter string
	lines            []string
	size             int
	whole            bool
}

type section struct {
	level int
	name  string
}

func (s *splitter) trail() string {
	names := make([]string, len(s.headings))
	for i, h := range s.headings {
		names[i] = h.name
	}
	return strings.Join(names, " ")
}

func (s *splitter) start(locator string) {
	s.flush()
	s.locator, s.chapter, s.whole = locator, s.trail(), false
}

func (s *splitter) startWhole(locator string) {
	s.start(locator)
	s.whole = true
}

// leave closes the sections of this level and below.
func (s *splitter) leave(level int) {
	s.headings = slices.DeleteFunc(s.headings, func(h section) bool { return h.level >= level })
}

func (s *splitter) startSection(level int, name string) {
	s.leave(level)
	s.start(name)
	s.headings = append(s.headings, section{level, name})
}

// startAnnex returns the annex's label, such as 附件1. Its name stays in the text, where a search finds it.
func (s *splitter) startAnnex(p paragraph) string {
	m := words().Annex.FindStringSubmatch(p.text)
	label := squeeze(m[1])
	s.startSection(1, label)
	s.add(strings.TrimLeft(p.text[len(m[1]):], " \t\u3000:：.．、"))
	return label
}

func isAnnex(p paragraph) bool {
	return !p.literal && words().Annex.MatchString(p.text) && !strings.HasSuffix(p.text, "。") && rank(p, words().Divisions) == 0
}

// continueWith adds a paragraph to the passage in hand, unless unread pages lie between them.
func (s *splitter) continueWith(p paragraph) {
	if p.resumes > 0 {
		s.leave(0)
		s.start(fmt.Sprintf(words().Page, p.resumes))
	}
	s.add(p.text)
}

func (s *splitter) add(text string) {
	if text == "" {
		return
	}
	if !s.whole && length(text) > 2*longestPassage && strings.Count(text, "。") > 1 {
		for sentence := range strings.SplitAfterSeq(text, "。") { // the file has lost its paragraphs
			s.add(sentence)
		}
		return
	}
	// A line that introduces a list or names a table stays with it.
	size := length(text)
	if !s.whole && s.size+size > longestPassage && s.size > longestHeading && (lastRune(s.lines[len(s.lines)-1]) != '：' || s.size > 2*longestPassage) {
		s.flush()
	}
	s.lines, s.size = append(s.lines, text), s.size+size
}

func (s *splitter) flush() {
	if len(s.lines) > 0 {
		s.passages = append(s.passages, Passage{Locator: s.locator, Chapter: s.chapter, Text: strings.Join(s.lines, "\n")})
	}
	s.lines, s.size = nil, 0
}

func (s *splitter) finish() []Passage {
	s.flush()
	return s.passages
}

// rank returns the position, from 1, of the pattern by which a paragraph is a heading, or else 0.
func rank(p paragraph, patterns []pattern) int {
	for i, pattern := range patterns {
		if at := pattern.FindStringIndex(p.text); at != nil && p.couldBeHeading() {
			if rest := p.text[at[1]:]; p.level > 0 || !words().Reference.MatchString(rest) {
				return i + 1
			}
		}
	}
	return 0
}

// splitByHeading goes by the headings that the file marks, or with none by those that official papers number.
func splitByHeading(title string, body []paragraph) []Passage {
	levels := make([]int, len(body)+1)
	for at, p := range body {
		levels[at] = p.level
	}
	if slices.Max(levels) == 0 {
		for at, p := range body {
			levels[at] = rank(p, words().Outline)
		}
		for _, c := range findClauses(body) {
			if body[c.at].couldBeHeading() {
				levels[c.at] = len(words().Outline) + len(c.number)
			}
		}
	}
	s := splitter{locator: title}
	for at, p := range body {
		// A heading with nothing under it is an item of a list, whose words must not be lost.
		empty := at+1 == len(body) || levels[at+1] > 0 && levels[at+1] <= levels[at]
		switch {
		case levels[at] > 0 && !empty:
			s.startSection(levels[at], heading(p.text))
		case levels[at] == 0 && at > 0 && isAnnex(p):
			s.startAnnex(p)
		default:
			s.continueWith(p)
		}
	}
	return s.finish()
}
