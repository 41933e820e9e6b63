package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

var imageCaseSearchDescription = Description{Slot: ImageCaseSearch}

type imageCaseSearchSettings struct{}

func imageCaseSearch(ctx context.Context, _ imageCaseSearchSettings, _ Task) Outcome {
	return Say(ctx, answer.Failed, message.New("common.text", "not written yet"))
}
