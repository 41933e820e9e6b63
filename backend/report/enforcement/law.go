package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
)

// Grounds are what the knowledge base has on a type of case.
type Grounds struct {
	Type    string
	Sources []answer.Citation
	// Searched marks articles that a search found, where the settings name none for the type.
	Searched bool
	// Failed marks a search that did not finish, which says nothing of what there is.
	Failed bool
}

// Cite adds the grounds to the references, and returns each source once.
func (r *Report) Cite(all []Grounds) (citations []answer.Citation) {
	var groundless []string
	for _, g := range all {
		if g.Sources == nil && !g.Failed {
			groundless = append(groundless, g.Type)
		} else {
			r.cite(g)
		}
		for _, c := range g.Sources {
			if !slices.ContainsFunc(citations, func(other answer.Citation) bool { return other.PassageID == c.PassageID }) {
				citations = append(citations, c)
			}
		}
	}
	if groundless != nil {
		r.Say(partReferences, say("law_none", groundless))
	}
	if slices.ContainsFunc(citations, func(c answer.Citation) bool { return !c.Guide }) {
		r.Say(partReferences, say("law_caveat"))
	}
	return citations
}

// cite names articles and guides in sentences of their own, so that no guide passes for law.
func (r *Report) cite(g Grounds) {
	var laws, guides []string
	locators := map[string][]string{}
	for _, c := range g.Sources {
		switch {
		case c.Guide && !slices.Contains(guides, c.Document):
			guides = append(guides, c.Document)
		case !c.Guide && locators[c.Document] == nil:
			laws = append(laws, c.Document)
		}
		locators[c.Document] = append(locators[c.Document], c.Locator)
	}
	articles := draft.Clauses(draft.Each(laws, func(law string) message.Message { return say("articles", law, locators[law]) })...)
	var sentence message.Message
	switch {
	case g.Failed:
		sentence = say("law_failed", g.Type)
	case laws == nil:
		sentence = say("law_none", g.Type)
	case g.Searched:
		sentence = say("law_searched", g.Type, articles)
	default:
		sentence = say("law", g.Type, articles)
	}
	if guides == nil {
		r.Say(partReferences, sentence)
		return
	}
	r.Say(partReferences, sentence, say("guides", draft.Each(guides, func(guide string) message.Message { return say("articles", guide, "") })))
}
