package tool

import (
	"context"

	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

// ReviewTraffic sums up a day, or some hours of it: the means against the usual, the jams, the events and the faulty detectors.
const ReviewTraffic Tool[overview.Shift, overview.Review] = "review_traffic"

func registerDaily(r *Registry, roads *traffic.Store) {
	register(r, ReviewTraffic, func(ctx context.Context, in overview.Shift) (overview.Review, error) {
		return traffic.Read(ctx, roads, func(s traffic.Source) (overview.Review, error) { return overview.ReviewOf(ctx, s, in) })
	})
}
