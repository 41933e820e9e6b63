package sumo

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"luzheng/backend/message"
	"luzheng/backend/progress"
)

// withinLimit stops work after so many seconds, and then says that it was too slow.
func withinLimit(ctx context.Context, seconds float64, work func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, time.Duration(seconds*float64(time.Second)))
	defer cancel()
	err := work(limited)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return message.Wrap(err, "sumo.too_slow", seconds)
	}
	return err
}

// Each does n runs, as many at once as there are processors, and reports progress. The first error stops the rest.
func Each(ctx context.Context, n int, run func(ctx context.Context, i int) error) error {
	var mu sync.Mutex
	done := 0
	advance := func(by int) {
		mu.Lock()
		defer mu.Unlock()
		done += by
		stage := message.New("sumo.running", done, n).Text(message.LangOf(ctx))
		progress.Of(ctx)(progress.Progress{Stage: stage, Done: float64(done) / float64(max(n, 1))})
	}
	advance(0)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			err := run(running, i)
			if err == nil {
				advance(1)
			}
			return err
		})
	}
	return group.Wait()
}
