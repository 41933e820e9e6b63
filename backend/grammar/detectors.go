package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// stateFields are what 路况 asks for, in the order that they are shown.
var stateFields = []dataset.Field{
	dataset.FieldSpeed, dataset.FieldCongestion, dataset.FieldFlow, dataset.FieldOccupancy, dataset.FieldTravelTimeIndex,
	dataset.FieldPredictedSpeed, dataset.FieldPredictedCongestion,
}

func (p *parser) onReadings() bool {
	return p.data.Kind == dataset.TrafficMetrics || p.data.Kind == dataset.TrafficForecasts
}

// unnamedMeasures are the figures of a question that names none: a count, or the state of the road.
func (p *parser) unnamedMeasures() (all []query.Measure) {
	for _, field := range stateFields {
		if c := p.data.Field(field); c != nil && c.Role == dataset.Measure && p.onReadings() {
			all = append(all, query.Measure{Function: query.Average, Column: c.Name})
		}
	}
	if all == nil {
		return []query.Measure{{Function: query.Count}}
	}
	return all
}

// nows reads 现在: the latest reading, or the events that are not over.
func (p *parser) nows() {
	for _, t := range p.tokens.only(now) {
		c, status := p.data.Column(p.data.Time), p.data.Field(dataset.FieldStatus)
		narrowed := p.tokens.have(when, together, all, code) || slices.ContainsFunc(p.tokens, func(t *token) bool {
			return t.column == status && t.is(column) || len(inColumn(t.matches, status)) > 0
		})
		switch {
		case p.data.Kind == dataset.TrafficMetrics && c.Covers != nil && c.Clocked > 0:
			t.kind, t.arg = when, string(now)
			t.when.Period = []language.Span{lastMoment(c)}
		case status != nil && !narrowed && termsOf(status)["resolved"] != nil:
			t.kind, t.column, t.filters = condition, status, []query.Filter{{Column: status.Name, Values: termsOf(status)["resolved"], Not: true}}
		default:
			t.kind = wording
		}
	}
}

// latestDay gives a question on readings that has no period the latest day with data.
func (p *parser) latestDay() {
	q, c := &p.query, p.data.Column(p.data.Time)
	if !p.onReadings() && p.data.Kind != dataset.TurningCounts || c == nil || c.Covers == nil {
		return
	}
	if p.tokens.says(condition, string(now)) {
		q.Filters = without(q.Filters, func(f query.Filter) bool { return f.Hours != nil && !p.has(f) })
	} else if at := q.PeriodAt(); at >= 0 && q.Filters[at].Period[0].IsMoment() && !p.has(q.Filters[at]) && p.spansTime() {
		q.Filters = slices.Delete(q.Filters, at, at+1) // 早高峰呢, after 现在
	}
	overDays := slices.ContainsFunc(q.Groups, func(g query.Group) bool { return g.Grain != "" && g.Grain != query.Hour && g.Grain != automatic }) ||
		slices.ContainsFunc(q.Measures, func(m query.Measure) bool { return m.Ratio == query.PerUnit }) ||
		slices.ContainsFunc(q.AllFilters(), func(f query.Filter) bool { return f.Period != nil || f.Weekdays != nil })
	if p.tokens.have(ever) {
		p.tokens.use(ever)
		q.Filters = without(q.Filters, func(f query.Filter) bool { return f.Period != nil && !p.has(f) })
	} else if !overDays {
		span := c.Covers.To.Whole(language.UnitDay)
		if p.asksLatestIssue() && c.Clocked > 0 {
			span = lastMoment(c)
		}
		q.Filters = append(q.Filters, query.Filter{Column: c.Name, Period: []language.Span{span}})
	} else if all := q.AllFilters(); slices.ContainsFunc(all, func(f query.Filter) bool { return len(f.Weekdays) == 1 }) &&
		!slices.ContainsFunc(all, func(f query.Filter) bool { return f.Period != nil }) && q.Compare == nil {
		q.Filters = append(q.Filters, query.Filter{Column: c.Name, Period: []language.Span{*c.Covers}}) // so that 周三 is not taken for one day
	}
}

func lastMoment(c *dataset.Column) language.Span {
	return language.Span{From: c.Covers.To, To: c.Covers.To, FromSecond: c.LastSecond, ToSecond: c.LastSecond + 1}
}

// asksLatestIssue reports whether a question wants what is forecast, rather than a figure over all the forecasts of a day.
func (p *parser) asksLatestIssue() bool {
	model := p.data.Field(dataset.FieldModel) // each issues at times of its own
	return p.data.Kind == dataset.TrafficForecasts && !p.spansTime() && !p.query.Lists() && !slices.ContainsFunc(p.tokens, func(t *token) bool {
		return t.is(measure) && t.arg != bare || t.column != nil && t.column == model
	})
}

// has reports whether the sentence itself has a filter of this sort, rather than the question before.
func (p *parser) has(f query.Filter) bool {
	return slices.ContainsFunc(p.tokens.only(condition), func(t *token) bool {
		return slices.ContainsFunc(t.filters, func(own query.Filter) bool { return rivals(own, f) })
	})
}

func (p *parser) spansTime() bool {
	return slices.ContainsFunc(p.query.Filters, func(f query.Filter) bool { return f.Hours != nil }) ||
		slices.ContainsFunc(p.query.Groups, func(g query.Group) bool { return g.Grain != "" })
}

// completeReadings settles what 流量 means, and marks a ranking by congestion.
func (p *parser) completeReadings() {
	q, flow, speed := &p.query, p.data.Field(dataset.FieldFlow), p.data.Field(dataset.FieldSpeed)
	if p.data.Kind != dataset.TrafficMetrics {
		return
	}
	if flow != nil {
		total := func(m query.Measure) bool {
			return m.Column == flow.Name && m.Function == query.Sum && m.Ratio != query.Share
		}
		unsaid := slices.ContainsFunc(p.tokens, func(t *token) bool { return t.arg == bare && t.measure.Column == flow.Name })
		moment := q.PeriodAt() >= 0 && q.Filters[q.PeriodAt()].Period[0].IsMoment()
		switch hourly := dataset.RateOf(flow.Unit).Seconds == 3600; {
		case hourly && !moment && slices.ContainsFunc(q.Measures, total):
			p.stopAt(message.New("grammar.flow_rate", flow.Name, flow.Unit))
		case !hourly && unsaid && len(q.Measures) == 1 && q.Compare == nil && q.Order == nil && q.Thresholds == nil:
			q.Measures = append(q.Measures, query.Measure{Function: query.Sum, Column: flow.Name})
		}
	}
	p.sameHours()
	bySpeed := speed != nil && q.RanksPlaces(p.data) && q.Measures[q.Order.Figure].Column == speed.Name
	q.AgainstFreeFlow = bySpeed && (p.congestion || q.AgainstFreeFlow && !p.tokens.have(measure))
	if p.congestion && speed != nil && !bySpeed && q.Compare == nil {
		p.figure(query.Measure{Function: query.Average, Column: speed.Name})
	}
}

// sameHours compares a day that is not over with the same hours of the other, since an evening is unlike a morning.
func (p *parser) sameHours() {
	q, c := &p.query, p.data.Column(p.data.Time)
	const lastHour = language.SecondsPerDay - 3600
	unfinished := func(f query.Filter) bool {
		return len(f.Period) == 1 && f.Period[0] == c.Covers.To.Whole(language.UnitDay)
	}
	if q.Compare != nil && slices.ContainsFunc(q.AllFilters(), func(f query.Filter) bool { return len(f.Period) == 1 && f.Period[0].IsMoment() }) {
		p.stopAt(message.New("grammar.moment_compared"))
	}
	if q.Compare != nil && c.Covers != nil && c.Clocked > 0 && c.LastSecond < lastHour && slices.ContainsFunc(q.AllFilters(), unfinished) &&
		slices.ContainsFunc(q.Filters, unfinished) == (q.Compare.Baseline != query.Named) && !p.spansTime() {
		q.Filters = append(q.Filters, query.Filter{Column: c.Name, Hours: []language.Hours{{To: c.LastSecond + 1}}})
	}
}

// colloquialisms reads the 没 of 出事故没 as the question that it is, and 几个区的速度 as each region's.
func (p *parser) colloquialisms() {
	measured := slices.ContainsFunc(p.tokens, func(t *token) bool { return t.isColumn(dataset.Measure) })
	for i, t := range p.tokens {
		switch {
		case t.is(not) && p.at(i-1).is(value, record) && p.at(i+1).is(pause, stop, ""):
			t.kind = wording
		case t.is(unit) && p.at(i-1).is(howMany):
			t.kind = wording // 多少码
		case t.is(grain) && t.arg == string(query.Hour) && t.of && p.at(i-1).is(best, jam) && p.tokens[i:].have(column, howMany):
			p.atItsExtreme(i)
		case t.is(distinct) && p.at(i+1).is(trait):
			t.kind = each
		case t.is(howMany) && p.onReadings() && p.at(i+1).is(classifier) && p.at(i+2).splits() && measured && !p.tokens.have(compare, bound, to):
			t.kind = each
		}
	}
}
