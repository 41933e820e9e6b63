package forecast

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

const (
	// recentMinutes of readings come with a forecast.
	recentMinutes = 120
	// eventDays is how long ago an event may have begun and still be taken as open on its status.
	eventDays = 30
	// queueLinks is how many segments back a queue is taken to be able to spread.
	queueLinks = 4
)

// Ahead forecasts a segment, or the segments expected to be slowest. It fits the models anew each time.
func Ahead(ctx context.Context, source traffic.Source, r Request) (Forecast, error) {
	days, err := source.Days(ctx)
	if err != nil {
		return Forecast{}, err
	}
	a := newArchive(source, historyDays(days, r.Now), r.Now)
	f := Forecast{Unit: source.Unit(traffic.Speed), Segments: len(a.segments)}
	ids := []string{r.Segment}
	if r.Segment == "" {
		if ids, err = a.screen(ctx, r); err != nil {
			return f, err
		}
		if f.Current = len(ids); len(ids) == 0 {
			f.Outlooks, err = a.nothingCurrent(ctx, r)
			return f, err
		}
	}
	if f.Outlooks, err = a.outlooks(ctx, ids, r); err != nil {
		return f, err
	}
	if err := describe(ctx, source, f.Outlooks, r.Now); err != nil {
		return f, err
	}
	slices.SortStableFunc(f.Outlooks, func(a, b Outlook) int { return cmp.Compare(a.worstShare(r.Now), b.worstShare(r.Now)) })
	return f, nil
}

// outlooks goes down the segments until it has a shortlist of forecasts, or as many that it had to decline.
func (a *archive) outlooks(ctx context.Context, ids []string, r Request) ([]Outlook, error) {
	outlooks, most := make([]Outlook, len(ids)), max(r.Shortlist, 1)
	var fits sync.WaitGroup
	defer fits.Wait()
	n := 0
	for begun := 0; n < len(ids) && begun < most && n-begun < most; n++ {
		o := &outlooks[n]
		s, err := a.admit(ctx, o, ids[n], r)
		if err != nil {
			return nil, err
		}
		if s != nil {
			begun++
			fits.Go(func() { o.fill(s, r) })
		}
	}
	return outlooks[:n], nil
}

// admit notes a segment's history in its outlook. It returns its subject, unless it is declined.
func (a *archive) admit(ctx context.Context, o *Outlook, id string, r Request) (s *subject, err error) {
	o.Segment = id
	if s, o.History, o.Declined, err = a.subject(ctx, id); err != nil {
		return nil, err
	}
	last, found, err := a.source.Latest(ctx, id, r.Now)
	switch speed := o.History.Latest; {
	case err != nil:
		return nil, err
	case speed == nil && found && r.stale(last):
		o.Declined, o.History.Latest = Stale, &last
	case speed != nil && r.stale(*speed):
		o.Declined = Stale
	case s != nil:
		if o.StuckSince, err = a.stuckSince(ctx, id, r); err != nil {
			return nil, err
		}
		if o.StuckSince != nil {
			o.Declined = Stuck
		}
	}
	if o.History.Latest != nil && last > *o.History.Latest {
		o.Unusable = &last
	}
	if o.Declined != "" {
		return nil, nil
	}
	return s, a.addCandidates(ctx, s)
}

func (r Request) stale(reading traffic.Moment) bool {
	return int(r.Now-reading) > r.StaleMinutes*minute
}

// stuckSince returns when a segment's detector began to repeat its latest reading, or that reading's speed, or nil.
// Even an empty road's steady speed counts, since a detector that is stuck there would look the same.
func (a *archive) stuckSince(ctx context.Context, id string, r Request) (*traffic.Moment, error) {
	recent, err := a.source.Readings(ctx, []string{id}, []language.Day{r.Now.Day() - 1, r.Now.Day()})
	if err != nil {
		return nil, err
	}
	if repeat, found := r.Thresholds.Repeating(recent[0].Until(r.Now)); found && repeat.Counted {
		return &repeat.First, nil
	}
	if repeat, found := r.Thresholds.Repeating(speedsOf(recent[0]).Until(r.Now)); found {
		return &repeat.First, nil
	}
	return nil, nil
}

func (o *Outlook) fill(s *subject, r Request) {
	origin := s.until - 1
	stepsTo := func(minutes int) int {
		age := int(r.Now - s.at(origin))
		return max(s.stepsIn(age/minute+minutes), age/s.step+1)
	}
	s.steps = stepsTo(LongestMinutes)
	f := s.train()
	if f == nil {
		o.Declined = TooBroken
		return
	}
	path, horizons := f.forecast(origin), Horizons
	if r.Minutes > 0 {
		horizons = []int{min(r.Minutes, LongestMinutes)}
	}
	for _, minutes := range horizons {
		n := stepsTo(minutes)
		o.Path, o.Horizons = path[:n], append(o.Horizons, Horizon{minutes, path[n-1], f.checks[n-1].errors()})
	}
	for slot := max(origin-s.stepsIn(recentMinutes), 0); slot <= origin; slot++ {
		reading := Reading{At: s.at(slot)}
		if s.speeds.has(slot) {
			reading.Speed = new(s.speeds[slot])
		}
		o.Recent = append(o.Recent, reading)
	}
	if f.abnormal(origin) {
		o.Usual = new(f.usual[origin])
	}
	o.Peers, o.TrialFrom = f.peers, new(s.at(s.trial))
}

// describe adds each segment's free-flow speed and open events.
func describe(ctx context.Context, source traffic.Source, outlooks []Outlook, now traffic.Moment) error {
	ids := make([]string, len(outlooks))
	for i, o := range outlooks {
		ids[i] = o.Segment
	}
	free, err := source.FreeFlow(ctx, ids)
	if err != nil {
		return err
	}
	events, err := source.Events(ctx, now-eventDays*language.SecondsPerDay, now)
	for i := range outlooks {
		outlooks[i].FreeFlow = free[i]
		ahead := downstream(&source.Catalog.Network, ids[i])
		for _, e := range events {
			if e.Segment == ids[i] && open(e, now) {
				outlooks[i].Events = append(outlooks[i].Events, e)
			} else if now-e.At < language.SecondsPerDay && slices.Contains(ahead, e.Segment) && open(e, now) {
				outlooks[i].EventsAhead = append(outlooks[i].EventsAhead, e)
			}
		}
	}
	return err
}

// downstream returns the segments within queueLinks after one.
func downstream(n *dataset.Network, id string) []string {
	reached, from := []string{id}, 0
	for range queueLinks {
		edge := reached[from:]
		from = len(reached)
		for _, at := range edge {
			for _, next := range cmp.Or(n.Road(at), &dataset.Road{}).Downstream {
				if !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return reached[1:]
}

func open(e traffic.Event, now traffic.Moment) bool {
	if e.Ended != nil {
		return *e.Ended > now
	}
	if status := language.TermOf("status", e.Status); status != "" {
		return status != "resolved"
	}
	return e.At.Day() == now.Day()
}
