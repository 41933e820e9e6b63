package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// Analysis is a request that is more than a query.
type Analysis string

// The analyses.
const (
	Diagnosis Analysis = "diagnosis"
	Forecast  Analysis = "forecast"
	Advice    Analysis = "advice"
	Action    Analysis = "action"
	Response  Analysis = "response"
	Health    Analysis = "detector_health"

	// An enforcement report's scope is its step's Query, and a daily report's its Inquiry.
	EnforcementReport Analysis = "enforcement_report"
	DailyReport       Analysis = "daily_report"
)

const ofAnalyses dataset.Kind = "analysis"

// placesOf is a table of no rows whose values are all the places and models that an analysis can name.
func placesOf(catalog *dataset.Catalog) *dataset.Dataset {
	places := &dataset.Dataset{Kind: ofAnalyses}
	for _, field := range []dataset.Field{dataset.FieldSegment, dataset.FieldIntersection, dataset.FieldModel} {
		all := &dataset.Column{Name: string(field), Role: dataset.Category, Field: field}
		for _, d := range catalog.Datasets {
			if c := d.Field(field); c != nil && d.Kind.IsTraffic() {
				all.Values = append(all.Values, c.Values...)
			}
		}
		places.Columns = append(places.Columns, all)
	}
	return places
}

// inquirer reads a request for an analysis. As with a query, every word must be accounted for.
type inquirer struct {
	parser
	question Question
	catalog  *dataset.Catalog
	inquiry  traffic.Inquiry
	// segments and junctions are those named, and named is true if the request points at a place itself.
	segments, junctions []string
	named               bool
	// recovered is true if it asks when a jam ended, rather than when it will.
	recovered bool
}

// readAnalysis returns neither steps nor a doubt if the text is no request for an analysis.
func (g *Grammar) readAnalysis(q Question) ([]Step, *Doubt) {
	if g.places == nil || q.Dataset != "" {
		return nil, nil
	}
	n := &inquirer{question: q, catalog: g.catalog}
	n.scanner, n.written = g.places().scannerOf(q.Text, q.Now), []rune(q.Text)
	if steps := n.action(); steps != nil {
		return steps, nil
	}
	if steps, doubt := n.response(); steps != nil || doubt != nil {
		return steps, doubt
	}
	if steps, doubt := g.readHealth(q); steps != nil || doubt != nil {
		return steps, doubt
	}
	n.recovery()
	n.horizon()
	n.tokens = meaningful(n.scanText())
	n.run(n.samePlaces, n.suppositions, n.where, n.period)
	asked := n.asked()
	if len(asked) == 0 {
		return nil, nil
	}
	n.run(n.unread)
	if n.doubt != nil && (!n.named || n.inquiry.Recovery && len(asked) == 1 && !n.tokens.have(code, when)) && n.inquiry.Changes == nil {
		return nil, nil // 拥堵的原因有哪几类 is about the rules
	}
	var steps []Step
	for _, what := range asked {
		if n.doubt == nil {
			steps = n.add(steps, what, g)
		}
	}
	if n.doubt != nil {
		n.doubt.Analysis = asked[0]
		return nil, n.doubt
	}
	return steps, nil
}

// asked returns the analyses that the request has words for, in their order.
func (n *inquirer) asked() (all []Analysis) {
	ts, about := n.tokens, n.question.About
	if n.inquiry.Changes != nil {
		return []Analysis{Advice}
	}
	placed := n.named || about.Segment != "" || about.Junction != ""
	if n.inquiry.Minutes != 0 && !ts.have(forecast) {
		ts = append(tokens{{kind: forecast}}, ts...)
	}
	for i, t := range ts {
		var what Analysis
		switch {
		case t.is(forecast) && ts.at(i-1).is(why) && n.inquiry.Minutes == 0: // 为什么会堵
		case t.is(why) && !ts.have(advise) || t.is(why) && ts.have(jam, worst):
			if placed || ts.have(worst) || ts.have(jam) && ts.have(when, now) {
				what = Diagnosis
			}
		case t.is(forecast) && !ts.have(advise, signal) && (n.named || ts.have(jam, worst) || n.inquiry.Minutes != 0):
			what = Forecast
		case t.is(advise, free) && placed && (ts.have(signal, quantity, jam, free) || n.junctions != nil || ts.says(here, ofJunction) || about.Junction != ""):
			what = Advice
		}
		if what != "" && !slices.Contains(all, what) {
			all = append(all, what)
		}
	}
	if n.inquiry.Recovery && (placed || ts.have(jam, worst)) {
		what := Forecast
		if day := n.inquiry.Day; n.recovered || day != nil && *day < n.today() {
			what = Diagnosis
		}
		if !slices.Contains(all, what) {
			all = append(all, what)
		}
	}
	// 那S002呢 and 昨天呢 ask for the same analysis again.
	if before := n.question.Analysis; all == nil && slices.Contains([]Analysis{Diagnosis, Forecast, Advice}, before) && ts.have(follow, edit) && !ts.have(jam, signal, quantity, record) && n.doubt == nil && len(n.leftover()) == 0 {
		return []Analysis{before}
	}
	return all
}

// where reads the places and the models.
func (n *inquirer) where() {
	for i, t := range n.tokens {
		n.named = n.named || t.is(here) || t.is(code) && n.isPlaceCode(n.folded(t))
		if !t.is(value) {
			continue
		}
		m := slices.MaxFunc(t.matches, func(a, b match) int { return int(a.fit - b.fit) })
		list := map[dataset.Field]*[]string{dataset.FieldSegment: &n.segments, dataset.FieldIntersection: &n.junctions, dataset.FieldModel: &n.inquiry.Models}[m.column.Field]
		within := slices.DeleteFunc(slices.Clone(*list), func(id string) bool { return !slices.Contains(m.labels, id) })
		if len(within) > 0 && n.at(i-1).is(value) {
			*list = within // R1的快速路, or an id and its name
		} else {
			*list = append(*list, m.labels...)
		}
		t.used, n.named = true, n.named || list != &n.inquiry.Models
	}
}

// period reads one day, and one part of it.
func (n *inquirer) period() {
	for _, t := range n.tokens.only(when) {
		w := t.when
		switch span := query.Envelope(w.Period); {
		case w.Problem != "":
			n.stopAt(message.New("grammar.time_"+string(w.Problem), n.wordsOf(t)), t)
		case len(w.Period) > 0 && (span.Days() > 1 || n.inquiry.Day != nil) || len(w.Hours) > 1 || w.Weekdays != nil || w.Hours != nil && n.inquiry.Hours != nil:
			n.stopAt(message.New("grammar.one_day", n.wordsOf(t)), t)
		case len(w.Period) > 0:
			if n.inquiry.Day = &span.From; w.Period[0].Timed() {
				n.inquiry.Hours = new(w.Period[0].Hours())
			}
		}
		if t.used = true; len(w.Hours) > 0 {
			n.inquiry.Hours = &w.Hours[0]
		}
	}
	n.inquiry.Latest = n.tokens.have(now) && n.inquiry.Hours == nil
	n.inquiry.FreeCycle = n.tokens.have(free)
}

// inAnalysis are the kinds that an analysis needs nothing from, once its cue and its subject are read.
var inAnalysis = append([]kind{
	why, forecast, handling, advise, signal, jam, worst, now, free, here, quantity, move, column, trait,
	which, and, or, place, among, already, classifier, detail, more, change, trend, to,
}, idle...)

func (n *inquirer) leftover() tokens {
	return slices.DeleteFunc(slices.Clone(n.tokens), func(t *token) bool { return t.used || t.is(inAnalysis...) && t.arg != ofRecords })
}

// unread stops at the words that an analysis cannot honour, and offers the request without them.
func (n *inquirer) unread() {
	if n.tokens.says(why, "guess") {
		n.tokens.use(cause, neighbour)
	}
	var left tokens
	for _, t := range n.leftover() {
		if last := left.at(len(left) - 1); len(left) > 0 && last.end >= t.start {
			last.end = t.end
		} else {
			left = append(left, new(*t))
		}
	}
	if len(left) == 0 {
		return
	}
	doubt := n.stopAt(message.Message{}, left...)
	doubt.Why, doubt.Choices = message.New("grammar.not_in_analysis", message.Quoted(doubt.Unread...)), []string{n.withoutWords(n.written, left)}
	if at := left.find(code); at >= 0 {
		doubt.Why, doubt.Choices = message.New("grammar.no_place", n.wordsOf(left[at])), nil
	}
}
