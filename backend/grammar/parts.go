package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/query"
)

// readWhole reads a text as one request: an analysis, or queries on one dataset.
func (g *Grammar) readWhole(q Question) ([]Step, *reader, *Doubt) {
	steps, unclear := g.readAnalysis(q)
	if steps != nil {
		return steps, nil, nil
	}
	r, doubt := g.read(q)
	switch {
	case doubt == nil && (unclear == nil || unclear.Analysis == Forecast && r.data.Kind == dataset.TrafficForecasts):
		return r.steps, r, nil
	case unclear != nil:
		return nil, nil, unclear
	}
	return nil, r, doubt
}

// These bound the search for where one request ends and the next begins, which tries each way to cut.
const (
	mostParts = 4
	mostCuts  = 8
)

// readParts reads a question whose parts are for different tables or analyses: S001的速度是多少，附近有哪些事件.
// A part that names no place or time has those of the part before.
func (g *Grammar) readParts(q Question, earlier []Step, carried subject, parts int) []Step {
	text, found := []rune(q.Text), []Step(nil)
	cuts := g.cuts(q, len(earlier) > 0)
	if len(cuts) > mostCuts {
		return nil
	}
	for _, cut := range cuts {
		head := q
		head.Text = string(text[:cut.end])
		steps, next := g.readPart(head, cut.paused, earlier, carried)
		if steps == nil {
			continue
		}
		if cut.next == len(text) {
			return steps
		}
		if rest := (Question{Text: string(text[cut.next:]), Now: q.Now}); parts > 1 {
			all := g.readParts(rest, steps, next, parts-1)
			if all != nil && all[len(earlier)].Analysis == "" {
				return all
			} else if found == nil {
				found = all // but a shorter part may be a query that this analysis has passed over
			}
		}
	}
	return found
}

// subject is the words for a place and for a time.
type subject struct{ place, time string }

func (g *Grammar) readPart(q Question, paused bool, earlier []Step, carried subject) ([]Step, subject) {
	s := g.places().scannerOf(q.Text, q.Now)
	written, own, ts := []rune(q.Text), subject{}, meaningful(s.scanText())
	for _, t := range ts {
		switch said := string(written[t.start:t.end]) + " "; {
		case t.namesPlace():
			own.place += said
		case t.is(when, now):
			own.time += said
		case t.is(here, pronoun) && len(earlier) > 0:
			copy(written[t.start:t.end], []rune(strings.Repeat(" ", t.end-t.start)))
		}
	}
	// Before a comma, S001很堵 and 用某模型的结果 only set the scene.
	remark := paused && !ts.have(howMany, which, list, detail, worst, neighbour, function, count, follow, top, rank) && !ts.says(verb, looking) && !ts.says(verb, overview) &&
		!words().Lists.Questioning.foundIn(string(s.text))
	leader := -1
	if last := len(earlier) - 1; last >= 0 && own.place == "" && earlier[last].Query.RanksSegments(g.catalog.Dataset(earlier[last].Query.Dataset)) {
		// Some segment stands in for the leader, which is known only once the ranking has run.
		leader, carried.place = last, g.places().data.Columns[0].Values[0].Label+" "
	}
	place, time := "", ""
	if own.place == "" {
		place, own.place = carried.place, carried.place
	}
	if own.time == "" {
		time, own.time = carried.time, carried.time
	}
	for _, q.Text = range slices.Compact([]string{time + place + string(written), place + string(written)}) {
		steps, r, doubt := g.readWhole(q)
		timeless := q.Text != time+place+string(written)
		if doubt != nil || r != nil && (!r.ownWords || remark) || timeless && steps[0].Analysis != Forecast && (r == nil || !r.data.Kind.IsReference()) {
			continue
		}
		all := slices.Clone(earlier)
		for _, step := range steps {
			if step.Leaders > 0 {
				step.Leaders += len(earlier)
			} else if leader >= 0 {
				step = ofLeader(step, leader, g.catalog)
			}
			all = append(all, step)
		}
		if leader >= 0 {
			own.place = ""
		}
		return all, own
	}
	return nil, own
}

// ofLeader makes a step about whichever segment leads an earlier ranking.
func ofLeader(step Step, ranking int, catalog *dataset.Catalog) Step {
	step.Leaders, step.Inquiry.Segment, step.Inquiry.Junction = ranking+1, "", ""
	if d := catalog.Dataset(step.Query.Dataset); d != nil {
		step.Query.Filters = without(step.Query.Filters, func(f query.Filter) bool { return isPlaceColumn(d.Column(f.Column)) })
	}
	return step
}

// cut is where a part may end, and where the next then starts.
type cut struct {
	end, next int
	paused    bool
}

// cuts returns the places where a text may be parted, last first, and its end if it may stay whole.
func (g *Grammar) cuts(q Question, whole bool) (all []cut) {
	s := g.places().scannerOf(q.Text, q.Now)
	if whole {
		all = append(all, cut{end: len(s.text), next: len(s.text)})
	}
	return append(all, cutsOf(meaningful(s.scanText()))...)
}

func cutsOf(ts tokens) (all []cut) {
	for i, t := range slices.Backward(ts) {
		if t.is(pause, stop, and, both, also) && i > 0 && i < len(ts)-1 && !ts[i-1].is(pause, stop) {
			all = append(all, cut{t.start, ts[min(ts.skip(i, 1, pause, stop, and, both, also), len(ts))-1].end, t.is(pause)})
		}
	}
	return all
}
