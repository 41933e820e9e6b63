package service

import (
	"context"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/forecast"
)

// BacktestRequest says where the readings are split, as 2026-07-20T00:00 or a day alone.
type BacktestRequest struct {
	Split string `json:"split"`
}

// Backtest scores the forecaster on the workspace's own readings. It reports progress, and stops with its context.
func (s *Service) Backtest(ctx context.Context, r BacktestRequest) (forecast.Scores, error) {
	var split traffic.Moment
	if err := split.UnmarshalText([]byte(strings.Replace(strings.TrimSpace(r.Split), "T", " ", 1))); err != nil {
		return forecast.Scores{}, message.Wrap(err, "forecast.bad_split", r.Split)
	}
	if err := s.current().catchUp(ctx, readingsIn); err != nil {
		return forecast.Scores{}, err
	}
	return traffic.Read(ctx, s.current().roads, func(source traffic.Source) (forecast.Scores, error) {
		return forecast.Backtest(ctx, source, split)
	})
}
