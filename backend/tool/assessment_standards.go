package tool

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"luzheng/backend/document"
	"luzheng/backend/knowledge"
	"luzheng/backend/photo"
)

// StandardInquiry asks for the passages that one act is judged and punished by.
type StandardInquiry struct {
	Articles      []string `json:"articles,omitempty" jsonschema:"each with its law, as 公路法第四十四条第一款"`
	Search        string   `json:"search,omitempty" jsonschema:"words to search for if none of the articles is there"`
	Penalties     []string `json:"penalties,omitempty"`
	PenaltySearch string   `json:"penalty_search,omitempty"`
	// Words tell a passage on the act from one that merely ranks first.
	Words []string `json:"words,omitempty" jsonschema:"a passage that is searched for must have one of these"`
}

type standardFinder struct{ base *knowledge.Base }

func (f standardFinder) find(ctx context.Context, inquiries []StandardInquiry) ([][]photo.Standard, error) {
	found := make([][]photo.Standard, len(inquiries))
	for i, in := range inquiries {
		rules, err := f.passages(ctx, in.Articles, in.Search, in.Words)
		if err != nil {
			return nil, err
		}
		if len(rules) == 0 {
			continue // a penalty alone is nothing to judge by
		}
		penalties, err := f.passages(ctx, in.Penalties, in.PenaltySearch, in.Words)
		if err != nil {
			return nil, err
		}
		for i := range penalties {
			penalties[i].Penalty = true
		}
		found[i] = append(rules, penalties...)
	}
	return found, nil
}

// passages returns those of the articles that are in force or, with none, the best passage that a search finds on the act.
func (f standardFinder) passages(ctx context.Context, articles []string, search string, words []string) (found []photo.Standard, _ error) {
	for _, article := range articles {
		evidence, err := f.base.Find(ctx, knowledge.Inquiry{Question: article, Most: 1})
		if err != nil {
			return nil, err
		}
		for _, s := range evidence.Sources {
			if s.Asked && s.Standing == knowledge.InForce {
				found = append(found, standardOf(s, s.Excerpt))
			}
		}
	}
	if len(found) > 0 || search == "" {
		return found, nil
	}
	evidence, err := f.base.Find(ctx, knowledge.Inquiry{Question: search, Types: []document.Type{document.Standard, document.Guide}, Most: 3})
	for _, s := range evidence.Sources {
		has := func(word string) bool { return strings.Contains(s.Citation.Locator+s.Citation.Quote, word) }
		if !s.Linked && s.Standing == knowledge.InForce && (len(words) == 0 || slices.ContainsFunc(words, has)) {
			return []photo.Standard{standardOf(s, nil)}, err
		}
	}
	return nil, err
}

// standardOf keeps an excerpt only if it leaves something out.
func standardOf(s knowledge.Source, excerpt []string) photo.Standard {
	c := s.Citation
	standard := photo.Standard{Document: c.Document, Locator: c.Locator, Quote: c.Quote, DocumentID: c.DocumentID, PassageID: c.PassageID, Guide: c.Guide}
	if slices.Contains(excerpt, "") {
		for _, line := range excerpt {
			standard.Excerpt += cmp.Or(line, "……")
		}
	}
	return standard
}
