package skill

import (
	"context"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/document"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/tool"
)

type knowledgeQASettings struct {
	Citations int             `yaml:"citations"`
	Quoted    int             `yaml:"quoted"`
	Types     []document.Type `yaml:"types"`
}

// mostLawChoices is how many laws are offered for an article whose law was not named.
const mostLawChoices = 6

// knowledgeQA finds the passages and quotes them. A model's wording, if there is one, stands beside the quotations.
func knowledgeQA(ctx context.Context, settings knowledgeQASettings, task Task) Outcome {
	result := tool.Call(ctx, task.Tools, tool.SearchKnowledge, knowledge.Inquiry{Question: task.Question, Types: settings.Types, Most: settings.Citations})
	if result.Status != tool.OK {
		return Unsuccessful(ctx, result)
	}
	evidence := result.Data
	w := knowledge.Writer{Evidence: evidence, Lang: message.LangOf(ctx), Quoted: max(settings.Quoted, 1)}
	if len(evidence.Sources) == 0 {
		if at := slices.IndexFunc(evidence.Gaps, func(g knowledge.Gap) bool { return len(g.Among) > 0 }); at >= 0 {
			return askWhichLaw(ctx, evidence.Gaps[at])
		}
		return Outcome{Status: answer.NoEvidence, Paragraphs: w.NothingFound()}
	}
	citations := make([]answer.Citation, len(evidence.Sources))
	for i, source := range evidence.Sources {
		citations[i] = source.Citation
	}
	wording := paraphrase(ctx, task, citations)
	return Outcome{Status: answer.Answered, Citations: citations, Paragraphs: slices.Concat([]string{w.Lead()}, wording, w.Quotations(), w.Notes())}
}

func askWhichLaw(ctx context.Context, gap knowledge.Gap) Outcome {
	outcome := Say(ctx, answer.Clarify, gap.Message())
	for _, title := range gap.Among[:min(len(gap.Among), mostLawChoices)] {
		outcome.Choices = append(outcome.Choices, message.New("knowledge.article", title, gap.Locator).Text(message.Chinese))
	}
	return outcome
}
