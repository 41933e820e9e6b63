package similar

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/answer"
	"luzheng/backend/document"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

// mostPassages is how many passages the knowledge base is asked for. Their documents are then read whole.
const mostPassages = 60

// account is one case as a document tells it.
type account struct {
	passage         knowledge.Passage
	facts, decision string
}

// matchDocuments lists the case documents that match best. Only a case's facts are compared, not the reasoning after its decision.
func (s *search) matchDocuments(ctx context.Context, base *knowledge.Base) error {
	if !s.describe() {
		return nil
	}
	hits, _, err := base.Search(ctx, s.query(), mostPassages, []document.Type{document.Case})
	if err != nil {
		return err
	}
	var candidates []candidate
	read := map[int64]bool{}
	for _, hit := range hits {
		if read[hit.DocumentID] {
			continue
		}
		read[hit.DocumentID] = true
		info, passages, err := base.Document(ctx, hit.DocumentID)
		if err != nil {
			return err
		}
		for _, a := range accounts(passages) {
			if m := s.compare(readScene(a.passage.Locator, a.facts)); m.enough {
				candidates = append(candidates, candidate{m, func() photo.Precedent { return s.cite(info, a) }})
			}
		}
	}
	s.list(candidates)
	return nil
}

// query has the clues in all their Chinese words, since a document may use any.
func (s *search) query() string {
	const mostRunes = 900
	terms := []string{}
	for _, word := range s.spoken {
		terms = append(terms, word.text)
	}
	for _, n := range s.scene.present {
		if n.weight > setting {
			terms = append(terms, n.chinese...)
		}
	}
	query := []rune(strings.Join(terms, " "))
	return string(query[:min(len(query), mostRunes)])
}

// cite words an account, and adds its passage to the citations.
func (s *search) cite(info knowledge.DocumentInfo, a account) photo.Precedent {
	decided := message.New("common.text", brief(a.decision))
	if a.decision == "" {
		decided = say("decided_unstated")
	}
	if info.Shipped {
		decided = say("decided_invented", decided)
	}
	s.found.Citations = append(s.found.Citations, answer.Citation{
		Document: info.Title, Locator: a.passage.Locator, Quote: a.passage.Text, DocumentID: info.ID, PassageID: a.passage.ID, Guide: info.Shipped,
	})
	return photo.Precedent{
		Source: photo.FromDocument, Title: info.Title, Text: brief(a.facts), Decided: decided.Text(s.lang), DocumentID: info.ID, PassageID: a.passage.ID,
		Invented: info.Shipped,
	}
}

// decision finds the label that opens a decision, and the decision's first sentence.
var decision = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:` + strings.Join(words().decisions, "|") + `)[】\]*]*[：:\n]\s*([^。\n]+)`)
})

// accounts cuts a document into its cases, each ending at a decision. With no decision, it is one case.
func accounts(passages []knowledge.Passage) (all []account) {
	var before []string
	for _, p := range passages {
		if at := decision().FindStringSubmatchIndex(p.Text); at != nil && strings.TrimSpace(p.Text[:at[0]]) != "" {
			all, before = append(all, account{p, p.Text[:at[0]], p.Text[at[2]:at[3]]}), nil
		} else if found := decision().FindStringSubmatch(p.Locator + "\n" + p.Text); found != nil {
			all, before = append(all, account{p, strings.Join(before, "\n"), found[1]}), nil
		} else {
			before = append(before, p.Text)
		}
	}
	if all == nil && len(passages) > 0 {
		longest := slices.MaxFunc(passages, func(a, b knowledge.Passage) int { return len(a.Text) - len(b.Text) })
		return []account{{passage: longest, facts: strings.Join(before, "\n")}}
	}
	return all
}
