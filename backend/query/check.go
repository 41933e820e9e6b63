package query

import (
	"cmp"
	"errors"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

const (
	maxGroups  = 2
	maxFilters = 300 // SQLite refuses deeper expressions than 1,000
)

var units = []language.Unit{language.UnitDay, language.UnitWeek, language.UnitMonth, language.UnitQuarter, language.UnitYear}

// Check reports why the query cannot be asked of the dataset, which may be nil. A query may come
// from an old answer or from another program, so the compiler relies on nothing that is not checked here.
func (q Query) Check(d *dataset.Dataset) error {
	if d == nil {
		return message.Fail("query.no_dataset", q.Dataset)
	}
	c := checker{data: d}
	for _, f := range q.AllFilters() {
		c.filter(f)
	}
	for _, g := range q.Groups {
		c.group(g)
	}
	for _, m := range q.Measures {
		c.measure(m, q)
	}
	for _, column := range q.Columns {
		c.column(column)
	}
	c.require(len(q.Groups) <= maxGroups, "query.too_many_groups")
	c.require(len(q.AllFilters()) <= maxFilters, "query.too_many_filters", maxFilters)
	c.wellFormed(q.Limit >= 0 && q.Offset >= 0, "limit")
	if q.Standing != nil {
		c.standing(q)
	}
	if q.Lists() {
		c.list(q)
	} else {
		c.figures(q)
	}
	return c.err
}

// checker keeps the first fault that it finds.
type checker struct {
	data *dataset.Dataset
	err  error
}

func (c *checker) require(holds bool, id string, args ...any) {
	if !holds {
		c.err = cmp.Or(c.err, message.Fail(id, args...))
	}
}

func (c *checker) wellFormed(holds bool, part string) { c.require(holds, "query.malformed", part) }

// column returns a stand-in if there is no such column, so that checking can go on.
func (c *checker) column(name string, roles ...dataset.Role) *dataset.Column {
	column := c.data.Column(name)
	c.require(column != nil, "query.no_column", c.data.Title, name)
	if column == nil {
		return &dataset.Column{}
	}
	c.require(!column.Withheld, "warehouse.withheld_"+string(column.Role), c.data.Title, name)
	c.require(len(roles) == 0 || slices.Contains(roles, column.Role), "query.wrong_role", name)
	return column
}

func (c *checker) clocked(name string) {
	c.require(c.column(name, dataset.Time).Clocked > 0, "query.no_clock", name)
}

func (c *checker) filter(f Filter) {
	tests := []bool{len(f.Values) > 0, len(f.Contains) > 0, f.Range != nil, len(f.Period) > 0, len(f.Hours) > 0, len(f.Weekdays) > 0, f.Empty}
	c.wellFormed(len(slices.DeleteFunc(tests, func(set bool) bool { return !set })) == 1, "filters")
	column := c.column(f.Column)
	switch {
	case len(f.Hours) > 0 || slices.ContainsFunc(f.Period, language.Span.Timed):
		c.clocked(f.Column)
	case f.OnTime():
		c.column(f.Column, dataset.Time)
	case f.Range != nil:
		c.column(f.Column, dataset.Measure, dataset.Stake)
		c.wellFormed(f.Range.Min != nil || f.Range.Max != nil, "range")
	case len(f.Values) > 0:
		c.column(f.Column, dataset.Category, dataset.Identifier, dataset.Personal, dataset.Stake, dataset.Text)
	}
	for _, label := range f.Values {
		known := slices.ContainsFunc(column.Values, func(v dataset.Value) bool { return v.Label == label })
		// A road with no events is a road all the same.
		c.require(known || column.Role != dataset.Category || c.data.Kind.IsTraffic(), "query.no_value", f.Column, label)
	}
}

func (c *checker) group(g Group) {
	isTime := c.column(g.Column).Role == dataset.Time
	unit, steps := g.Unit()
	c.wellFormed((g.Grain != "") == (isTime && len(g.Buckets) == 0) && (!steps || slices.Contains(units, unit)), "groups")
	if g.Grain == Hour {
		c.clocked(g.Column)
	}
}

func (c *checker) measure(m Measure, q Query) {
	switch m.Function {
	case Count:
	case Distinct:
		c.column(m.Column)
	case Sum, Average, Min, Max:
		c.column(m.Column, dataset.Measure)
	default:
		c.wellFormed(false, "function")
	}
	switch m.Ratio {
	case "":
		return
	case Share:
		c.wellFormed(len(q.Groups) > 0, "ratio")
	case ShareWithin:
		c.wellFormed(len(q.Groups) == maxGroups, "ratio")
	case Rate:
		c.wellFormed(len(m.Where) > 0, "ratio")
	case PerValue:
		c.column(m.PerColumn)
	case PerUnit:
		c.require(q.TimeColumn(c.data) != nil, "query.no_time", c.data.Title)
		onDays := func(g Group) bool { return c.column(g.Column).Role == dataset.Time && g.Grain != Hour }
		c.wellFormed(slices.Contains(units, m.PerUnit) && (len(q.Groups) < 2 || !onDays(q.Groups[0]) || !onDays(q.Groups[1])), "per_unit")
	default:
		c.wellFormed(false, "ratio")
	}
	c.require(m.Function == Count || m.Function == Sum, "query.ratio_needs_total")
}

func (c *checker) list(q Query) {
	c.wellFormed(q.Compare == nil && len(q.Thresholds) == 0, "measures")
	c.wellFormed(q.Within == (len(q.Groups) == 1) && len(q.Groups) < 2 && (!q.Within || q.Limit > 0), "within")
	c.wellFormed(q.Order != nil || !q.Within && !q.Extreme, "order")
	if q.Order != nil {
		c.column(q.Order.Column)
	}
}

func (c *checker) figures(q Query) {
	exists := func(figure int) bool { return 0 <= figure && figure < q.Figures() }
	for _, t := range q.Thresholds {
		c.wellFormed(len(q.Groups) > 0 && exists(t.Figure) && (t.Range.Min != nil || t.Range.Max != nil), "thresholds")
	}
	c.wellFormed(q.Order == nil || exists(q.Order.Figure) && q.Order.Column == "", "order")
	c.wellFormed(!q.Within || len(q.Groups) == maxGroups, "within")
	c.wellFormed(!q.Extreme && q.Offset == 0 && len(q.Columns) == 0, "measures")
	if q.Compare != nil {
		c.comparison(q)
	}
}

func (c *checker) standing(q Query) {
	plain := q.Compare == nil && q.Limit == 0 && len(q.Thresholds) == 0 && !q.AgainstFreeFlow && !q.Tally
	c.wellFormed(plain && !q.Lists() && q.Order != nil && len(q.Groups) == 1, "standing")
	c.wellFormed(q.Standing.Place >= 0 && (q.Standing.Place > 0) != (len(q.Standing.Of) > 0), "standing")
	if len(q.Standing.Of) > 0 && len(q.Groups) == 1 {
		c.wellFormed(len(q.Groups[0].Buckets) == 0, "standing")
		c.column(q.Groups[0].Column, dataset.Category)
		c.filter(Filter{Column: q.Groups[0].Column, Values: q.Standing.Of})
	}
}

func (c *checker) comparison(q Query) {
	c.require(len(q.Measures) == 1, "query.compare_one")
	var steps []language.Unit
	for _, g := range q.Groups {
		if unit, ok := g.Unit(); ok {
			steps = append(steps, unit)
		}
	}
	switch q.Compare.Baseline {
	case Named:
		c.wellFormed(q.Compare.Current != nil && q.Compare.Base != nil, "compare")
		c.require(len(steps) == 0 || q.Compare.Current == nil || len(q.Compare.Current.Period) == 0, "query.compare_steps")
	case YearBefore, PeriodBefore:
		at := q.PeriodAt()
		c.require(at >= 0 && len(q.Filters[at].Period) == 1, "query.compare_period")
		others := slices.DeleteFunc(q.AllFilters(), func(f Filter) bool { return len(f.Period) == 0 })
		c.require(len(others) <= 1, "query.compare_period")
		c.require(len(steps) < 2 && (q.Compare.Baseline == PeriodBefore || !slices.Contains(steps, language.UnitWeek)), "query.compare_steps")
	default:
		c.wellFormed(false, "compare")
	}
}

// IsMalformed reports whether Check refused a query for its shape, rather than for something that
// a person can act on.
func IsMalformed(err error) bool {
	fault, ok := errors.AsType[*message.Error](err)
	return ok && fault.ID == "query.malformed"
}
