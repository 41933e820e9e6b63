package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/report"
	"luzheng/backend/service"
	"luzheng/backend/traffic/forecast"
)

func (in *invocation) forecastCommand(ctx context.Context) *cobra.Command {
	var request service.BacktestRequest
	needsSplit := func(c *cobra.Command, args []string) error {
		return cmp.Or(cobra.NoArgs(c, args), c.ValidateRequiredFlags())
	}
	backtest := command(ctx, "backtest --split TIME", "forecast.command_backtest", needsSplit, in.using(func(ctx context.Context, svc *service.Service, _ []string) error {
		scores, err := svc.Backtest(progress.With(ctx, in.showProgress), request)
		in.showProgress(progress.Progress{})
		if err != nil {
			return err
		}
		return in.print(struct {
			status
			forecast.Scores
		}{succeeded, scores}, describeScores(ctx, scores))
	}))
	backtest.Flags().StringVar(&request.Split, "split", "", say(ctx, "forecast.flag_split"))
	_ = backtest.MarkFlagRequired("split") // fails only for a flag that does not exist
	return family(ctx, "forecast", "forecast.command", backtest)
}

func describeScores(ctx context.Context, scores forecast.Scores) string {
	speed := answer.Format{Kind: answer.Number, Unit: scores.Unit}
	table := answer.Table{Formats: []answer.Format{{Kind: answer.Number, Unit: say(ctx, "forecast.unit_minutes")}, speed, speed, speed, {Kind: answer.Percent}}}
	for _, key := range []string{"horizon", "rmse", "mae", "last_rmse", "coverage"} {
		table.Columns = append(table.Columns, say(ctx, "forecast."+key))
	}
	for _, h := range scores.Horizons {
		table.Rows = append(table.Rows, []any{float64(h.Minutes), h.RMSE, h.MAE, h.LastValueRMSE, 100 * h.Coverage})
	}
	text := say(ctx, "forecast.backtest_done", scores.Split, scores.Segments, scores.Skipped, 100*forecast.Coverage)
	return strings.TrimSpace(report.Plain(answer.Answer{Text: text, Tables: []answer.Table{table}}, message.LangOf(ctx)))
}
