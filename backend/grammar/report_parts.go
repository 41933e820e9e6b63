package grammar

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/query"
)

// reportAmongOthers reads 记一下E019已清障，然后出份日报: a report at either end, and a request of its own at the other.
func (g *Grammar) reportAmongOthers(q Question) ([]Step, *Doubt) {
	p := parserOf(q, g.general(), &requests().report)
	cuts := cutsOf(meaningful(p.tokens))
	if len(cuts) > mostCuts {
		return nil, nil
	}
	part := func(from, to int) (Question, bool) {
		part := q
		part.Text = string(p.written[from:to])
		return part, commissionOf(part, g.general(), &requests().report).named
	}
	var unclear *Doubt
	for _, cut := range slices.Backward(cuts) {
		head, first := part(0, cut.end)
		tail, last := part(cut.next, len(p.written))
		var steps []Step
		var doubt *Doubt
		switch {
		case first && last:
			a, _ := g.oneReport(head)
			if b, _ := g.oneReport(tail); a != nil && b != nil {
				return nil, &Doubt{Why: message.New("request.one_report"), Analysis: a.Analysis}
			}
		case first:
			steps = g.reportThen(head, tail)
		case last:
			steps, doubt = g.thenReport(head, tail)
		}
		if steps != nil {
			return steps, nil
		} else if doubt != nil {
			unclear = doubt
		}
	}
	return nil, unclear
}

func (g *Grammar) reportThen(report, other Question) []Step {
	step, _ := g.oneReport(report)
	if step == nil {
		return nil
	}
	other.Focus, other.About, other.Analysis = step.Focus(), step.Inquiry, ""
	if ts := g.scanAll(other); ts.have(only, except, baseline) && !ts.have(howMany, howMuch, which) {
		return nil // 只看超限的 and 带同比 say more of the report
	}
	steps := g.standalone(other)
	for i := range steps {
		if steps[i].Leaders > 0 {
			steps[i].Leaders++
		}
	}
	if steps == nil {
		return nil
	}
	return append([]Step{*step}, steps...)
}

func (g *Grammar) thenReport(other, report Question) ([]Step, *Doubt) {
	steps := g.standalone(other)
	if steps == nil {
		return nil, nil
	}
	last := &steps[len(steps)-1]
	report.Focus, report.About, report.Analysis, report.sameBreath = last.Focus(), last.Inquiry, last.Analysis, true
	if last.Leaders > 0 && !g.onTraffic(*last) {
		return nil, &Doubt{Why: message.New("request.no_scope_before"), Analysis: EnforcementReport}
	}
	step, doubt := g.oneReport(report)
	if step == nil {
		if doubt != nil {
			doubt.Open, doubt.Choices = false, nil // both would be of a part of the question
		}
		return nil, doubt
	}
	// 统计5月各单位的案件，并生成报告 is one request. The report has the total, and a breakdown is shown after it.
	if step.Analysis == EnforcementReport && step.inherited && len(steps) == 1 && !g.scanAll(other).have(which, list) {
		if q := last.Query; len(q.Groups) == 0 && q.Compare == nil && len(q.Measures) == 1 && q.Measures[0].Function == query.Count && q.Measures[0].Where == nil && q.Measures[0].Ratio == "" {
			steps = nil
		} else {
			last.Aside = true
		}
	}
	return append(steps, *step), nil
}

// standalone returns the steps of a text that asks for something itself, and could not be part of a report's scope.
func (g *Grammar) standalone(q Question) []Step {
	steps, _, _ := g.readData(q)
	if ts := g.scanAll(q); steps == nil || steps[0].Analysis != "" || asks(ts) || ts.have(list, each, rank, top, neighbour) || ts.says(verb, looking) {
		return steps
	}
	return nil
}
