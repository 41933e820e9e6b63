package grammar

import (
	"cmp"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/traffic"
)

// alone marks a fault that can only be a detector's: 没有读数.
const alone = "alone"

// readHealth reads a question on whether detectors work. It returns neither steps nor a doubt for any other text.
func (g *Grammar) readHealth(q Question) ([]Step, *Doubt) {
	follows := q.Analysis == Health
	if g.catalog.OfKind(dataset.TrafficMetrics) == nil || !follows && !requests().detectors.foundIn(language.Fold(q.Text)) {
		return nil, nil
	}
	n := &inquirer{parser: *parserOf(q, g.places(), &requests().health), question: q, catalog: g.catalog}
	n.tokens = meaningful(n.tokens)
	n.run(n.samePlaces, n.where, n.period)
	ts := n.tokens
	follows = follows && ts.have(follow, edit, only)
	placed := n.named || ts.have(site)
	asked := ts.says(detector, "") && ts.have(fault) || placed && (ts.says(fault, alone) || ts.have(detector) && ts.says(fault, ""))
	for i, t := range ts {
		if t.is(why, about) && n.named && ts.at(i+1).is(fault) {
			t.kind = wording // S020怎么没数据了
		}
	}
	ts.use(detector, site, fault, not, each, distinct, count, separately)
	// A word of another analysis makes it that one: 为什么堵，是检测器坏了吗.
	if !asked && !follows || ts.have(about, why, forecast, advise, signal, jam, worst, quantity, move, trend, change) {
		return nil, nil
	}
	if n.run(n.unread); n.doubt != nil && !n.named && !ts.have(when) {
		return nil, nil // 检测器故障的判定标准 is about the rules
	}
	in := traffic.Inquiry{Segments: n.segments, Day: n.inquiry.Day, Hours: n.inquiry.Hours, Latest: n.inquiry.Latest}
	for _, id := range n.junctions {
		in.Segments = append(in.Segments, cmp.Or(n.network.Junction(id), &dataset.Junction{}).Segments...)
	}
	if before := q.About; in.Segments == nil && (ts.have(here) || ts.have(pronoun) && before.Segment != "" || follows && !ts.have(all)) {
		if in.Segments = slices.Concat(before.Segments, present(before.Segment)); len(in.Segments) == 0 && ts.have(here) {
			n.doubt = cmp.Or(n.doubt, n.whichPlace(ts.only(here)[0], n.written))
		}
	}
	if follows && in.Hours == nil && !in.Latest {
		in.Day, in.Hours, in.Latest = cmp.Or(in.Day, q.About.Day), q.About.Hours, q.About.Latest && in.Day == nil
	}
	if len(n.junctions) > 0 && len(in.Segments) == 0 {
		n.stopAt(message.New("grammar.which_segment"))
	}
	if n.doubt != nil {
		n.doubt.Analysis = Health
		return nil, n.doubt
	}
	if in.Segments = slices.Compact(slices.Sorted(slices.Values(in.Segments))); len(in.Segments) == 1 {
		in.Segment = in.Segments[0] // which a later question may point at
	}
	return []Step{{Analysis: Health, Inquiry: in}}, nil
}
