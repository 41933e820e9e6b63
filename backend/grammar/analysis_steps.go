package grammar

import (
	"cmp"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// mostAnalysed is how many places one request may list.
const mostAnalysed = 3

// add appends the steps of one analysis: one for each place, or a ranking and then its leader.
func (n *inquirer) add(steps []Step, what Analysis, g *Grammar) []Step {
	in, about := n.inquiry, n.question.About
	segments, junctions := n.segments, n.junctions
	follows := n.tokens.have(follow, edit) && n.question.Analysis == what
	roams := n.tokens.have(worst) || what == Forecast && !n.tokens.have(here, pronoun) && (n.tokens.have(which) || n.tokens.have(all))
	if segments == nil && junctions == nil && !roams {
		segments, junctions = present(about.Segment), present(about.Junction)
		follows = true
	}
	if follows && what != Forecast && in.Hours == nil && !in.Latest {
		in.Day, in.Hours, in.Latest = cmp.Or(in.Day, about.Day), about.Hours, about.Latest && in.Day == nil
	}
	if follows && what == Forecast && n.question.Analysis == what {
		in.Minutes, in.Recovery = cmp.Or(in.Minutes, about.Minutes), in.Recovery || about.Recovery && in.Minutes == 0 && !n.tokens.have(forecast)
	}
	if what == Advice {
		return n.addAdvice(steps, in, segments, junctions)
	}
	for _, id := range junctions {
		if j := n.network.Junction(id); j != nil && len(n.segments) == 0 && len(segments) < len(junctions) {
			segments = append(segments, j.Segments...)
		}
	}
	// A time that has passed is when some imported forecast was issued.
	clock := traffic.MomentOf(n.now)
	asked := traffic.At(*cmp.Or(in.Day, new(clock.Day())), cmp.Or(in.Hours, &language.Hours{From: language.SecondsPerDay - 1}).From)
	switch {
	case segments == nil && n.tokens.have(here):
		n.doubt = n.whichPlace(&token{start: n.tokens.only(here)[0].start, end: n.tokens.only(here)[0].end}, n.written)
	case what == Forecast && n.tokens.says(quantity, "demand") && !n.tokens.have(jam):
		n.stopAt(message.New("grammar.forecast_of_speed"), n.tokens.only(quantity)...)
	case n.tokens.have(worst) && n.tokens.at(n.tokens.find(trait)-1).is(which) && n.tokens.have(trait):
		n.stopAt(message.New("grammar.analysis_of_segments"), n.tokens.only(trait)...)
	case what == Forecast && asked <= clock:
		n.stopAt(message.New("grammar.forecast_reach"), n.tokens.only(when)...)
	case what == Forecast && segments == nil && in.Recovery && !n.tokens.have(worst):
		n.stopAt(message.New("grammar.which_segment"))
	case what == Forecast && in.Recovery && n.tokens.have(worst):
		return n.addOfWorst(steps, Step{Analysis: what, Inquiry: in}, segments, g)
	case what == Forecast && segments == nil:
		return append(steps, Step{Analysis: what, Inquiry: in})
	case len(segments) == 1 || len(segments) <= mostAnalysed && (what == Forecast || len(segments) > 1 && n.tokens.have(and)):
		for _, in.Segment = range segments {
			steps = append(steps, Step{Analysis: what, Inquiry: in})
		}
	case what == Forecast:
		n.chooseAmong("grammar.which_segment", segments)
	default:
		return n.addOfWorst(steps, Step{Analysis: what, Inquiry: in}, segments, g)
	}
	return steps
}

func present(id string) []string {
	if id == "" {
		return nil
	}
	return []string{id}
}

// addOfWorst ranks some segments, or all, by congestion, and analyses the first.
func (n *inquirer) addOfWorst(steps []Step, step Step, among []string, g *Grammar) []Step {
	d, in := n.catalog.OfKind(dataset.TrafficMetrics), step.Inquiry
	if d == nil {
		n.stopAt(message.New("grammar.no_readings"))
		return nil
	}
	text := words().Lists.Worst[0]
	if in.Latest = in.Latest || step.Analysis == Forecast; in.Latest {
		text = words().Lists.Worst[1]
	}
	r, doubt := g.read(Question{Text: text, Now: n.now, Dataset: d.Name})
	if doubt != nil {
		n.doubt = doubt
		return nil
	}
	ranking := r.steps[0].Query
	if at := ranking.PeriodAt(); in.Day != nil && !in.Latest {
		ranking.Filters[at].Period = []language.Span{in.Day.Whole(language.UnitDay)}
	}
	if h := in.Hours; h != nil && h.From != h.To {
		ranking.Filters = append(ranking.Filters, query.Filter{Column: d.Time, Hours: []language.Hours{*h}})
	}
	if among != nil {
		ranking.Filters = append(ranking.Filters, query.Filter{Column: ranking.Groups[0].Column, Values: among})
	}
	step.Leaders = len(steps) + 1
	return append(steps, Step{Query: ranking, Aside: !n.tokens.have(which, list, pause) || !n.tokens.have(worst)}, step)
}

func (n *inquirer) addAdvice(steps []Step, in traffic.Inquiry, segments, junctions []string) []Step {
	if junctions == nil {
		junctions = n.network.JunctionsOf(segments...)
	}
	if len(segments) == 1 {
		in.Segment = segments[0]
	}
	switch at := n.tokens.find(here); {
	case len(junctions) == 1 || len(junctions) <= mostAnalysed && len(n.junctions) > 1 && n.tokens.have(and):
		for _, in.Junction = range junctions {
			steps = append(steps, Step{Analysis: Advice, Inquiry: in})
		}
	case len(n.network.Junctions) == 0:
		n.stopAt(message.New("grammar.no_junctions"))
	case len(junctions) > 1:
		n.chooseAmong("grammar.which_junction", junctions)
	default:
		t := *cmp.Or(n.firstPlace(), n.at(at))
		t.arg = ofJunction
		if n.doubt = n.whichPlace(&t, n.written); len(segments) == 1 {
			n.doubt.Why = message.New("grammar.not_signalled", n.network.Label(segments[0]))
		}
	}
	return steps
}

func (n *inquirer) firstPlace() *token {
	if at := slices.IndexFunc(n.tokens, (*token).namesPlace); at >= 0 {
		return n.tokens[at]
	}
	return nil
}

// chooseAmong asks which of the places that some words name is meant.
func (n *inquirer) chooseAmong(why string, ids []string) {
	doubt := n.stopAt(message.New(why))
	for _, id := range ids[:min(len(ids), mostChoices)] {
		doubt.Choices = append(doubt.Choices, n.replaced(cmp.Or(n.firstPlace(), &token{}), n.network.Label(id)+" "))
	}
}
