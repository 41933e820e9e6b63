package knowledge

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/message"
)

// Writer words evidence as Markdown paragraphs, from the evidence alone. A document's text is always escaped.
type Writer struct {
	Evidence
	Lang message.Lang
	// Quoted is how many sources are quoted, besides those that were asked for and the best guide.
	Quoted int
}

func (w Writer) say(key string, args ...any) string {
	return message.New("knowledge."+key, args...).Markdown(w.Lang)
}

// name is a source's title and place, and cite is that with its number.
func (w Writer) name(i int) message.Message {
	c := w.Sources[i].Citation
	if heading := headingOf(c.Locator); heading != "" {
		return message.New("knowledge.section", c.Document, heading)
	}
	return message.New("knowledge.article", c.Document, c.Locator)
}

func (w Writer) cite(i int) message.Message { return message.New("knowledge.cited", w.name(i), i+1) }

// Lead names the governing passages, and says that they are quoted. Whatever makes them less than the
// applicable law is said here too.
func (w Writer) Lead() string {
	const mostNamed = 3
	top := w.Sources[0]
	var named []message.Message
	for i, s := range w.Sources {
		if len(named) < mostNamed && i < w.Quoted && s.Asked == top.Asked && s.Citation.Guide == top.Citation.Guide {
			named = append(named, w.cite(i))
		}
	}
	var sentences []string
	switch {
	case top.Asked && len(w.Sources) > len(named) && w.Sources[len(named)].Asked:
		last := len(slices.DeleteFunc(slices.Clone(w.Sources), func(s Source) bool { return !s.Asked }))
		sentences = append(sentences, w.say("lead_asked_many", w.cite(0), last))
	case top.Asked:
		sentences = append(sentences, w.say("lead_asked", named))
	case top.Citation.Guide:
		sentences = append(sentences, w.say("lead_guide", named))
	default:
		sentences = append(sentences, w.say("lead", named))
	}
	for _, gap := range w.Gaps {
		sentences = append(sentences, gap.Message().Markdown(w.Lang))
	}
	for _, s := range w.Sources {
		switch c := s.Citation; {
		case s.Standing == Elsewhere:
			sentences = append(sentences, w.say("not_here", c.Document, c.Jurisdiction, w.Place))
		case s.Asked && c.Jurisdiction != "" && w.Home != "" && w.Home != w.Place:
			sentences = append(sentences, w.say("not_here", c.Document, c.Jurisdiction, w.Home))
		case s.Standing == NotYet && w.Day != nil:
			sentences = append(sentences, w.say("too_new", c.Document, c.Effective, w.Day))
		case s.Standing == NotYet:
			sentences = append(sentences, w.say("not_yet", c.Document, c.Effective))
		}
	}
	return w.join(distinct(sentences))
}

// join runs sentences together. They are Markdown already, so they are not escaped again.
func (w Writer) join(sentences []string) string {
	text := sentences[0]
	for _, sentence := range sentences[1:] {
		text = message.New("knowledge.sentences", text, sentence).Text(w.Lang)
	}
	return text
}

// Quotations quotes the best sources, with what later versions made of them, and lists the rest.
func (w Writer) Quotations() (paragraphs []string) {
	firstGuide := slices.IndexFunc(w.Sources, func(s Source) bool { return s.Citation.Guide })
	var rest []message.Message
	for i, s := range w.Sources {
		partner := slices.Contains(s.RefersTo, 1) || slices.Contains(w.Sources[0].RefersTo, i+1)
		if i >= w.Quoted && !s.Asked && i != firstGuide && !(partner && i <= w.Quoted+1) {
			rest = append(rest, w.cite(i))
			continue
		}
		paragraphs = append(paragraphs, w.heading(i)+"\n"+w.blockquote(s.Excerpt))
		for _, change := range s.Changes {
			paragraphs = append(paragraphs, w.change(i, change)...)
		}
	}
	if len(rest) > 0 {
		paragraphs = append(paragraphs, w.say("see_also", rest))
	}
	return paragraphs
}

func (w Writer) heading(i int) string {
	s := w.Sources[i]
	var tags []message.Message
	if s.Citation.Guide {
		tags = append(tags, message.New("knowledge.tag_guide"))
	}
	if s.Citation.Jurisdiction != "" {
		tags = append(tags, message.New("knowledge.tag_local", s.Citation.Jurisdiction))
	}
	if s.Citation.Effective != "" && (w.Day != nil || s.Later != "") {
		tags = append(tags, message.New("knowledge.tag_version", s.Citation.Effective))
	}
	if len(tags) == 0 {
		return w.say("heading", i+1, w.name(i))
	}
	return w.say("tagged_heading", i+1, w.name(i), tags)
}

// blockStart finds what would open a heading, a list or a rule at the start of a line.
var blockStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d*)([#+=.)-])`) })

func (w Writer) blockquote(lines []string) string {
	quoted := make([]string, len(lines))
	for i, line := range lines {
		quoted[i] = "> " + blockStart().ReplaceAllString(message.New("common.text", line).Markdown(w.Lang), `$1\$2`)
		if line == "" {
			quoted[i] += w.say("omitted")
		}
	}
	return strings.Join(quoted, "  \n")
}

func (w Writer) change(i int, c Change) (paragraphs []string) {
	switch {
	case c.Locator == "":
		return []string{w.say("change_gone", i+1, c.Effective)}
	case len(c.Added) > 0:
		paragraphs = append(paragraphs, w.say("change_added", i+1, c.Effective, c.Locator)+"\n"+w.blockquote(c.Added))
	case len(c.Dropped) == 0:
		return []string{w.say("change_moved", i+1, c.Effective, c.Locator)}
	}
	if len(c.Dropped) > len(c.Added) {
		paragraphs = append(paragraphs, w.say("change_dropped", i+1, c.Effective, c.Locator)+"\n"+w.blockquote(c.Dropped))
	}
	return paragraphs
}
