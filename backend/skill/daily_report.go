package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

var dailyReportDescription = Description{Slot: DailyReport}

type dailyReportSettings struct{}

func dailyReport(ctx context.Context, _ dailyReportSettings, _ Task) Outcome {
	return Say(ctx, answer.Failed, message.New("common.text", "not written yet"))
}
