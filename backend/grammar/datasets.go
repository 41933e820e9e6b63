package grammar

import (
	"cmp"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
)

// read tries the question on each dataset. With a doubt it returns the reader that came closest, if any.
func (g *Grammar) read(q Question) (*reader, *Doubt) {
	var understood []*reader
	var closest *reader
	doubt := &Doubt{Why: message.New("grammar.no_data")}
	for i, d := range g.catalog.Datasets {
		if q.Dataset != "" && q.Dataset != d.Name {
			continue
		}
		r := &reader{scanner: g.vocabularies[i]().scannerOf(q.Text, q.Now), written: []rune(q.Text), about: q.About, chosen: q.Dataset != ""}
		if q.Focus != nil && q.Focus.Dataset == d.Name && q.Focus.Check(d) == nil {
			r.focus = q.Focus
		}
		switch failed := r.read(); {
		case failed == nil:
			understood = append(understood, r)
		case closest == nil || failed.Leans && !doubt.Leans || !doubt.Leans && cmp.Or(failed.distance()-doubt.distance(), closest.content-r.content, likelier(r, closest)) < 0:
			closest, doubt = r, failed
		}
	}
	if len(understood) == 0 {
		return closest, doubt
	}
	return pick(understood, q)
}

// distance is how much of a question a dataset has no words for.
func (d *Doubt) distance() int {
	length := 0
	for _, t := range d.about {
		length += t.end - t.start
	}
	if !d.unknown {
		return 0
	}
	return length
}

// pick settles which dataset is meant when several could answer: the one under discussion, or else
// the one whose own words the question uses most.
func pick(readers []*reader, q Question) (*reader, *Doubt) {
	most := slices.MaxFunc(readers, func(a, b *reader) int { return a.content - b.content }).content
	readers = slices.DeleteFunc(readers, func(r *reader) bool { return r.content < most && !r.follows })
	if at := slices.IndexFunc(readers, func(r *reader) bool { return r.focus != nil }); at >= 0 {
		return readers[at], nil
	}
	// Any table of the network knows S001, and has rows to count. The likeliest is meant.
	slices.SortStableFunc(readers, likelier)
	first := readers[0]
	readers = slices.DeleteFunc(readers, func(r *reader) bool {
		return likelier(first, r) < 0 && (first.data.Kind.IsTraffic() || r.data.Kind != dataset.TrafficEvents)
	})
	if len(readers) == 1 {
		return readers[0], nil
	}
	var titles []string
	doubt := &Doubt{}
	for _, r := range readers {
		titles = append(titles, r.data.Title)
		doubt.Choices = append(doubt.Choices, r.data.Title+": "+q.Text)
	}
	doubt.Why = message.New("grammar.which_dataset", message.Quoted(titles...))
	return readers[0], doubt
}

// likelier orders readers by how likely their dataset is to be meant, when the words do not tell.
func likelier(a, b *reader) int {
	rank := func(r *reader) int {
		if r.data.Kind == dataset.RoadSegments && r.detailed {
			return -1 // S001的详情
		}
		if r.data.Kind == dataset.TrafficEvents && r.counts {
			return -1 // R1今天有几起
		}
		return slices.Index([]dataset.Kind{
			dataset.TrafficMetrics, dataset.TrafficEvents, dataset.RoadSegments, dataset.SignalPlans, dataset.SignalPhases, dataset.TrafficForecasts, dataset.TurningCounts,
		}, r.data.Kind)
	}
	return rank(a) - rank(b)
}
