package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

var imageAssessmentDescription = Description{Slot: ImageAssessment}

type imageAssessmentSettings struct{}

func imageAssessment(ctx context.Context, _ imageAssessmentSettings, _ Task) Outcome {
	return Say(ctx, answer.Failed, message.New("common.text", "not written yet"))
}
