package skill

import (
	"context"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/document"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/enforcement"
	"luzheng/backend/tool"
)

// enforcementReport runs the data, then the knowledge, then the wording. Only the first is needed for a report.
func enforcementReport(ctx context.Context, settings enforcement.Settings, task Task) Outcome {
	var scope query.Query
	if task.Query != nil {
		scope = query.Query{Dataset: task.Query.Dataset, Filters: task.Query.Filters, WithoutRepeats: task.Query.WithoutRepeats}
	} else if d := task.Catalog.OfKind(dataset.Cases); d != nil {
		scope.Dataset = d.Name
	} else {
		return Say(ctx, answer.NoEvidence, message.New("enforcement.no_ledger"))
	}
	d := task.Catalog.Dataset(scope.Dataset)
	if err := scope.Check(d); err != nil {
		return undrafted(ctx, message.Explain(err))
	}
	report, err := enforcement.Write(task.writer(ctx, d, settings.Named), scope, settings, func(q query.Query) (query.Result, string, error) {
		result := tool.Call(ctx, task.Tools, tool.QueryData, tool.QueryInput{Query: q, Today: task.Today})
		if result.Status != tool.OK {
			return result.Data, "", message.Fail("common.text", result.Text)
		}
		return result.Data, result.Evidence, nil
	})
	if err != nil {
		return undrafted(ctx, message.Explain(err))
	}

	var grounds []enforcement.Grounds
	for _, caseType := range report.Leading {
		grounds = append(grounds, groundsOf(ctx, task, caseType, settings.Articles(caseType)))
	}
	citations := report.Cite(grounds)
	notes := reword(ctx, task, report.Offer(enforcement.Findings), d)
	outcome := drafted(ctx, report.Draft, report.Document(answer.EnforcementReport, settings.Layout, task.Today))
	outcome.Note(ctx, notes...)
	outcome.Citations = citations
	return outcome
}

// mostSearched is how many articles are cited for a type that the settings do not know.
const mostSearched = 2

// groundsOf reads the articles in force that are named for a type of case, or else searches for some, and then finds its guide.
func groundsOf(ctx context.Context, task Task, caseType string, articles []string) enforcement.Grounds {
	g := enforcement.Grounds{Type: caseType, Searched: len(articles) == 0}
	search := func(in knowledge.Inquiry, keep func(knowledge.Source) bool) {
		found := tool.Call(ctx, task.Tools, tool.SearchKnowledge, in)
		g.Failed = g.Failed || found.Status != tool.OK && g.Sources == nil
		for _, source := range found.Data.Sources {
			if source.Standing == knowledge.InForce && keep(source) {
				source.Citation.Matched = nil // the user did not ask for these words
				g.Sources = append(g.Sources, source.Citation)
			}
		}
	}
	law := knowledge.Inquiry{Question: strings.Join(articles, "、"), Types: []document.Type{document.Standard}, Most: len(articles)}
	if g.Searched {
		law.Question, law.Most = caseType, mostSearched
	}
	search(law, func(s knowledge.Source) bool {
		return s.Asked || g.Searched && strings.Contains(s.Citation.Quote, caseType)
	})
	if !g.Searched {
		search(knowledge.Inquiry{Question: caseType, Types: []document.Type{document.Guide}, Most: 1}, func(s knowledge.Source) bool {
			return s.Citation.Guide
		})
	}
	return g
}
