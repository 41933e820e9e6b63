package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

var enforcementReportDescription = Description{Slot: EnforcementReport}

type enforcementReportSettings struct{}

func enforcementReport(ctx context.Context, _ enforcementReportSettings, _ Task) Outcome {
	return Say(ctx, answer.Failed, message.New("common.text", "not written yet"))
}
