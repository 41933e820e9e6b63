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

// regionsOf is a table of no rows whose values are the regions that a daily report can be of.
func regionsOf(catalog *dataset.Catalog) *dataset.Dataset {
	regions := &dataset.Column{Name: string(dataset.FieldDistrict), Role: dataset.Category, Field: dataset.FieldDistrict}
	for _, road := range catalog.Network.Roads {
		if road.Region != "" {
			regions.Values = append(regions.Values, dataset.Value{Label: road.Region})
		}
	}
	if d := catalog.OfKind(dataset.TrafficMetrics); d != nil && d.Field(dataset.FieldDistrict) != nil {
		regions.Values = append(regions.Values, d.Field(dataset.FieldDistrict).Values...)
	}
	return &dataset.Dataset{Kind: dataset.Table, Columns: []*dataset.Column{regions}}
}

// daily reads a daily report's scope: one day, one part of it and one region, each of which may be left out.
func (c *commission) daily(g *Grammar) (*Step, *Doubt) {
	n := &inquirer{parser: *c.parser, question: c.question, catalog: g.catalog}
	step := &Step{Analysis: DailyReport}
	if n.run(n.period, n.region); n.doubt == nil {
		n.tokens.use(column, place, among, ever)
		n.unread()
		if n.doubt != nil {
			n.doubt.Why, n.doubt.unknown = message.New("request.not_in_daily", message.Quoted(n.doubt.Unread...)), true
		}
	}
	own := n.inquiry
	conditions := own.Day != nil || own.Hours != nil || own.Region != ""
	switch before, whole := g.dailyBefore(c.question); {
	case c.covers != "" && c.covers != string(language.UnitDay) || c.tokens.have(ever) || n.doubt != nil && n.doubt.Why.ID == "grammar.one_day":
		n.doubt = &Doubt{Why: message.New("request.one_day")}
	case g.catalog.OfKind(dataset.TrafficMetrics) == nil:
		n.doubt = &Doubt{Why: message.New("grammar.no_readings"), unknown: g.catalog.OfKind(dataset.Cases) != nil && n.doubt != nil}
	case c.leans && !conditions && g.subjectBefore(c.question) == DailyReport && !whole:
		n.stopAt(message.New("request.daily_scope_before"))
	case c.inherits(conditions) && g.subjectBefore(c.question) == DailyReport:
		own.Day, own.Hours, own.Region = cmp.Or(own.Day, before.Day), cmp.Or(own.Hours, before.Hours), cmp.Or(own.Region, before.Region)
		if c.tokens.have(all) {
			own.Region = n.inquiry.Region
		}
		if c.named && (before.Hours != nil || before.Region != "") {
			step.Notes = append(step.Notes, message.New("request.scope_before"))
		}
	}
	if h := own.Hours; h != nil && h.From == h.To {
		n.stopAt(message.New("request.one_day"))
	}
	if n.doubt != nil {
		n.doubt.Analysis = DailyReport
		return nil, n.doubt
	}
	step.Inquiry = traffic.Inquiry{Day: own.Day, Hours: own.Hours, Region: own.Region}
	return step, nil
}

// region reads the one region. A word that the analyses pass over is left, since here it may be a condition.
func (n *inquirer) region() {
	for _, t := range n.tokens {
		if t.is(record, to, or, more, change, trend, detail, which, classifier, already) && n.folded(t) != "个" {
			t.kind = unknown
		}
		if !t.is(value) {
			continue
		}
		labels := t.matches[0].labels
		if len(labels) > 1 || n.inquiry.Region != "" && n.inquiry.Region != labels[0] {
			n.stopAt(message.New("request.one_region"), t)
		}
		n.inquiry.Region, t.used = labels[0], true
	}
}

// dailyBefore returns the day, hours and region of the question before, and whether it had no other condition.
func (g *Grammar) dailyBefore(q Question) (in traffic.Inquiry, whole bool) {
	if q.Focus == nil || g.catalog.Dataset(q.Focus.Dataset) == nil {
		return q.About, q.Analysis == DailyReport
	}
	d, whole := g.catalog.Dataset(q.Focus.Dataset), q.Focus.Compare == nil
	for _, f := range q.Focus.Filters {
		switch span, region := query.Envelope(f.Period), g.regionIn(d, f); {
		case f.Not || f.Or:
			whole = false
		case region != "":
			in.Region = region
		case len(f.Hours) == 1:
			in.Hours = &f.Hours[0]
		case len(f.Period) == 1 && span.Days() == 1:
			if in.Day = &span.From; f.Period[0].Timed() && !f.Period[0].IsMoment() {
				in.Hours = new(f.Period[0].Hours())
			}
		default:
			whole = false
		}
	}
	return in, whole
}

// regionIn returns the region that a filter names, by itself or as all of its segments.
func (g *Grammar) regionIn(d *dataset.Dataset, f query.Filter) string {
	if c := d.Column(f.Column); c == nil || len(f.Values) == 0 {
		return ""
	} else if c.Field == dataset.FieldDistrict && len(f.Values) == 1 {
		return f.Values[0]
	}
	for _, b := range g.places().buckets(dataset.FieldDistrict) {
		if slices.Equal(slices.Sorted(slices.Values(b.Filter.Values)), slices.Sorted(slices.Values(f.Values))) {
			return b.Label
		}
	}
	return ""
}
