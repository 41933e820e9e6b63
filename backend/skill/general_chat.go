package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

type generalChatSettings struct {
	Examples     int                     `yaml:"examples"`
	Introduction map[message.Lang]string `yaml:"introduction"`
}

// generalChat says what the program can do, with questions to try on the user's own data. It calls no tool.
func generalChat(ctx context.Context, settings generalChatSettings, task Task) Outcome {
	lang := message.LangOf(ctx)
	outcome := Say(ctx, answer.Answered, message.New("common.text", settings.Introduction[lang]))
	if len(task.Catalog.Datasets) == 0 {
		outcome.Paragraphs = append(outcome.Paragraphs, message.New("grammar.no_data").Markdown(lang))
	}
	examples := task.Examples()
	outcome.Choices = examples[:min(len(examples), max(settings.Examples, 0))]
	return outcome
}
