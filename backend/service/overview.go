package service

import (
	"context"

	"luzheng/backend/message"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

// Overview describes the network, or a region of it, at its latest reading or over a day.
func (s *Service) Overview(ctx context.Context, focus overview.Focus) (overview.Overview, error) {
	skills, err := s.skillState(ctx)
	if err != nil {
		return overview.Overview{}, err
	}
	d, thresholds := s.current(), skills.sources.Load().Preferring(skills.chosen).Thresholds(nil)
	if err := d.catchUp(ctx, readingsIn); err != nil {
		return overview.Overview{}, err
	}
	return traffic.Read(ctx, d.roads, func(source traffic.Source) (overview.Overview, error) {
		return overview.Of(ctx, source, focus, thresholds, traffic.MomentOf(d.now()), message.LangOf(ctx))
	})
}
