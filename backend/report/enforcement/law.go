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
// Articles and guides have paragraphs of their own, so that no guide passes for law.
func (r *Report) Cite(all []Grounds) (citations []answer.Citation) {
	var lawless, failed, guides []string
	for _, g := range all {
		articles, found := articlesOf(g.Sources)
		switch {
		case g.Failed:
			failed = append(failed, g.Type)
		case !found:
			lawless = append(lawless, g.Type)
		case g.Searched:
			r.Say(partReferences, say("law_searched", g.Type, articles))
		default:
			r.Say(partReferences, say("law", g.Type, articles))
		}
		for _, c := range g.Sources {
			if !slices.ContainsFunc(citations, func(other answer.Citation) bool { return other.PassageID == c.PassageID }) {
				citations = append(citations, c)
			}
			if c.Guide && !slices.Contains(guides, c.Document) {
				guides = append(guides, c.Document)
			}
		}
	}
	if slices.ContainsFunc(citations, func(c answer.Citation) bool { return !c.Guide }) {
		r.Say(partReferences, say("law_caveat"))
	}
	if lawless != nil {
		r.Say(partReferences, say("law_none", lawless))
	}
	if failed != nil {
		r.Say(partReferences, say("law_failed", failed))
	}
	if guides != nil {
		titles := draft.Each(guides, func(guide string) message.Message { return say("articles", guide, "") })
		r.Say(partReferences, say("guides", message.Join("enforcement.titles", titles...)))
	}
	return citations
}

// articlesOf names the sources that are law, each law once.
func articlesOf(sources []answer.Citation) (_ message.Message, found bool) {
	var laws []string
	locators := map[string][]string{}
	for _, c := range sources {
		if !c.Guide && locators[c.Document] == nil {
			laws = append(laws, c.Document)
		}
		locators[c.Document] = append(locators[c.Document], c.Locator)
	}
	return draft.Clauses(draft.Each(laws, func(law string) message.Message { return say("articles", law, locators[law]) })...), laws != nil
}
