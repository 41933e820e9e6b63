package document

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/adrg/frontmatter"
	"go.yaml.in/yaml/v3"

	"luzheng/backend/message"
)

// cutFrontMatter returns what a text states about itself, and the rest of it.
func cutFrontMatter(name, text string) (stated statement, rest string, err error) {
	if text = strings.TrimLeft(text, " \t\n"); !markup().frontMatter.MatchString(text) {
		return stated, text, nil
	}
	var front struct{ Title, Type, Effective, Jurisdiction string }
	body, err := frontmatter.MustParse(strings.NewReader(text), &front, frontmatter.NewFormat("---", "---", yaml.Unmarshal))
	if err != nil {
		return stated, "", message.Wrap(err, "document.front_matter", name, err.Error())
	}
	stated.Title, stated.Type = tidy(front.Title), words().TypeNames[strings.ToLower(front.Type)]
	if front.Type != "" && stated.Type == "" {
		return stated, "", message.Fail("document.type", name, front.Type)
	}
	if front.Effective != "" {
		dates := findDates(strings.NewReplacer("/", "-", ".", "-").Replace(front.Effective))
		if len(dates) != 1 {
			return stated, "", message.Fail("document.effective", name, front.Effective)
		}
		stated.Effective = &dates[0].day
	}
	if stated.national = slices.Contains(words().National, front.Jurisdiction); !stated.national {
		stated.Jurisdiction = fullName(tidy(front.Jurisdiction))
	}
	return stated, string(body), nil
}

var markup = sync.OnceValue(func() (m struct{ frontMatter, comment, heading, rule, inline, entity *regexp.Regexp }) {
	m.frontMatter = regexp.MustCompile(`^---[ \t]*\n\s*(?:#.*\n\s*)*[A-Za-z_-]+ *:`)
	m.comment = regexp.MustCompile(`(?s)<!--.*?-->`)
	m.heading = regexp.MustCompile(`^(#{1,6})(?:[\s\p{Zs}]+|(\p{Han}))(.*?)(?:\s+#+)?$`)
	m.rule = regexp.MustCompile(`^[-=*_|: \t]{3,}$`)
	m.inline = regexp.MustCompile(`\*\*([^*]+)\*\*|!?\[([^\]]*)\]\([!-(*-~]+\)`)
	m.entity = regexp.MustCompile(`&#?\w+;`)
	return m
})

// markdown returns a paragraph for each line. It goes by lines rather than by a parser's blocks because laws are
// written a paragraph to a line, indented at will, and their items' numbers are part of their words.
// Inline undoes the markup within a line.
func markdown(text string, inline func(string) string) []paragraph {
	var paragraphs []paragraph
	fenced, afterText := false, false
	for line := range strings.Lines(markup().comment.ReplaceAllString(text, "")) {
		p := paragraph{text: tidy(line), literal: fenced}
		switch {
		case strings.HasPrefix(p.text, "```"), strings.HasPrefix(p.text, "~~~"):
			fenced, p.text = !fenced, ""
		case fenced:
		case markup().rule.MatchString(p.text):
			if last := len(paragraphs) - 1; afterText && paragraphs[last].couldBeHeading() {
				paragraphs[last].level = max(paragraphs[last].level, underlines[p.text[:3]])
			}
			p.text = ""
		default:
			p = markdownLine(inline(p.text))
		}
		if afterText = p.text != ""; afterText {
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}

var underlines = map[string]int{"===": 1, "---": 2}

func withoutMarkup(line string) string {
	if strings.Contains(line, "**") || strings.Contains(line, "](") {
		line = strings.TrimSpace(markup().inline.ReplaceAllString(line, "$1$2"))
	}
	if strings.Contains(line, "&") {
		line = tidy(markup().entity.ReplaceAllStringFunc(line, html.UnescapeString))
	}
	return line
}

func markdownLine(line string) paragraph {
	switch firstRune(line) {
	case '-', '*', '+':
		if item := (paragraph{text: strings.TrimSpace(line[1:])}); isArticle(item) {
			return item
		}
	case '#':
		if m := markup().heading.FindStringSubmatch(line); m != nil && len(line) < longestPassage {
			return paragraph{text: m[2] + m[3], level: len(m[1])}
		}
	case '>':
		return paragraph{text: strings.TrimSpace(strings.TrimLeft(line, "> "))}
	case '|':
		cells := strings.Split(strings.TrimSuffix(line[1:], "|"), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		return row(cells)
	}
	return paragraph{text: line}
}
