package knowledge

import (
	"slices"

	"luzheng/backend/message"
)

// Notes say how the passages were found, and how far they can be relied on.
func (w Writer) Notes() []string {
	var standing []string
	if w.Day != nil {
		standing = append(standing, w.say("as_of", w.Day))
	}
	for _, s := range w.Sources {
		c := s.Citation
		switch {
		case c.Guide:
			standing = append(standing, w.say("guide_not_law"))
		case s.Later != "":
			standing = append(standing, w.say("later_version", c.Document, s.Later))
		case w.Day != nil && c.Effective == "":
			standing = append(standing, w.say("undated", c.Document))
		}
		if c.Jurisdiction != "" && w.Place == "" {
			standing = append(standing, w.say("only_there", c.Jurisdiction))
		}
		if s.ByModel {
			standing = append(standing, w.say("by_model", c.Document))
		}
	}
	standing = distinct(append(standing, w.elsewhere()...))
	if !slices.ContainsFunc(w.Sources, func(s Source) bool { return !s.Citation.Guide }) && w.OwnDocuments == 0 {
		standing = append(standing, w.say("no_documents"), w.say("where_to_get"))
	}
	return w.paragraphs(standing, w.howMatched())
}

// NothingFound says why there is no answer, and what would give one.
func (w Writer) NothingFound() []string {
	var lead, advice []string
	for _, gap := range w.Gaps {
		lead = append(lead, gap.Message().Markdown(w.Lang))
	}
	if len(lead) == 0 {
		lead = append(lead, w.say("not_covered"))
	}
	if w.OwnDocuments == 0 {
		advice = append(advice, w.say("no_documents"))
	}
	if len(w.Gaps) == 0 || slices.ContainsFunc(w.Gaps, func(g Gap) bool { return g.Locator == "" }) || w.OwnDocuments == 0 {
		advice = append(advice, w.say("where_to_get"))
	}
	return w.paragraphs(distinct(lead), w.elsewhere(), w.howMatched(), advice)
}

func (w Writer) paragraphs(groups ...[]string) (paragraphs []string) {
	for _, sentences := range groups {
		if len(sentences) > 0 {
			paragraphs = append(paragraphs, w.join(sentences))
		}
	}
	return paragraphs
}

func (w Writer) elsewhere() []string {
	titles := make([]message.Message, len(w.Elsewhere))
	for i, title := range w.Elsewhere {
		titles[i] = message.New("knowledge.article", title, "")
	}
	switch {
	case len(titles) == 0:
		return nil
	case w.Place == "":
		return []string{w.say("elsewhere_unset", titles)}
	}
	return []string{w.say("elsewhere", titles, w.Place)}
}

func (w Writer) howMatched() (sentences []string) {
	if len(w.Matched) > 0 {
		sentences = append(sentences, w.say("matched", message.Quoted(w.Matched...)))
	}
	if len(w.Readings) > 0 && len(w.Sources) > 0 {
		readings := make([]message.Message, len(w.Readings))
		for i, r := range w.Readings {
			readings[i] = message.New("knowledge.reading", r.Word, r.Means)
		}
		sentences = append(sentences, w.say("readings", readings))
	}
	if len(w.Unmatched) > 0 {
		sentences = append(sentences, w.say("unmatched", message.Quoted(w.Unmatched...)))
	}
	if w.Rewritten {
		sentences = append(sentences, w.say("rewritten"))
	}
	if w.VectorNote != "" {
		sentences = append(sentences, message.New("common.text", w.VectorNote).Markdown(w.Lang))
	}
	return sentences
}
