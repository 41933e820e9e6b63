package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// mostValuesNamed is how many of a filter's values a sentence spells out.
const mostValuesNamed = 6

func dayName(d language.Day) message.Message {
	t := d.Time()
	return say("day", t.Format("2006"), t.Format("1"), t.Format("2"), t.Format("Jan"))
}

// spanName is the shortest exact name of some days: 2026年5月, or 2026年7月13日至2026年7月19日.
func spanName(s language.Span) message.Message {
	from, to, t := dayName(s.From), dayName(s.To), s.From.Time()
	if s.FromSecond != 0 {
		from = say("instant", from, language.FormatClock(s.FromSecond))
	}
	if s.ToSecond != 0 {
		to = say("instant", to, language.FormatClock(s.ToSecond))
	}
	if s.IsMoment() {
		return say("instant", dayName(s.From), language.FormatClock(s.FromSecond))
	}
	switch s {
	case s.From.Whole(language.UnitDay):
		return from
	case s.From.Whole(language.UnitMonth):
		return say("month", t.Format("2006"), t.Format("1"), t.Format("January"))
	case s.From.Whole(language.UnitQuarter):
		return say("quarter", t.Format("2006"), (int(t.Month())+2)/3)
	case s.From.Whole(language.UnitYear):
		return say("year", t.Format("2006"))
	}
	switch {
	case s.From == language.FirstDay:
		return say("until", to)
	case s.To == language.LastDay:
		return say("since", from)
	}
	return say("span", from, to)
}

func weekdayName(day int) message.Message { return say("weekday_" + strconv.Itoa(day)) }

func rangeName(r query.Range, amount func(float64) message.Message) message.Message {
	if r.Min != nil && r.Max != nil && !r.StrictMin && !r.StrictMax {
		if *r.Min == *r.Max {
			return say("equals", amount(*r.Min))
		}
		return say("between", amount(*r.Min), amount(*r.Max))
	}
	var bounds []message.Message
	if r.Min != nil {
		bounds = append(bounds, say(pick(r.StrictMin, "over", "at_least"), amount(*r.Min)))
	}
	if r.Max != nil {
		bounds = append(bounds, say(pick(r.StrictMax, "under", "at_most"), amount(*r.Max)))
	}
	return join("both", bounds)
}

// testName is what a filter asks of its column, without the column's name or a negation.
func (w Writer) testName(f query.Filter) message.Message {
	c := w.Data.Column(f.Column)
	switch {
	case len(f.Period) > 0:
		return some(f.Period, mostValuesNamed, spanName)
	case len(f.Hours) > 0:
		return some(f.Hours, mostValuesNamed, func(h language.Hours) message.Message {
			return say(pick(h.From < h.To, "hours", "hours_overnight"), language.FormatClock(h.From), language.FormatClock(h.To))
		})
	case slices.Equal(f.Weekdays, []int{1, 2, 3, 4, 5}):
		return say("workdays")
	case len(f.Weekdays) > 0:
		return some(f.Weekdays, 7, weekdayName)
	case f.Empty:
		return say("is_empty")
	case f.Range != nil && c.Role == dataset.Stake:
		return rangeName(*f.Range, func(km float64) message.Message { return plain(language.FormatStake(int(km*1000 + 0.5))) })
	case f.Range != nil:
		return rangeName(*f.Range, func(v float64) message.Message { return w.amount(v, Format{Kind: Number, Unit: w.unit(c)}) })
	case len(f.Contains) > 0:
		return say("contains", join("either", message.Quoted(f.Contains...)))
	}
	if shared := w.sharedTrait(f); shared != "" {
		return message.New("roads.segments_of", shared, len(f.Values))
	}
	return some(f.Values, mostValuesNamed, func(v string) message.Message { return plain(w.valueName(f.Column, v)) })
}

// filterName is a filter as a part of a sentence.
func (w Writer) filterName(f query.Filter) message.Message {
	name, test := w.columnName(f.Column), w.testName(f)
	switch {
	case f.OnTime() && f.Column == w.Data.Time && f.Not:
		return say("outside", test)
	case f.OnTime() && f.Column == w.Data.Time:
		return test
	case len(f.Values) > 0 || f.OnTime():
		return say(pick(f.Not, "is_not", "is"), name, test)
	case f.Range != nil && f.Range.Max == nil && f.Range.StrictMin && *f.Range.Min == 0:
		return say(pick(f.Not, "has_none", "has_some"), name)
	case f.Not && f.Empty:
		return say("not_empty", name)
	case f.Not:
		return say("does_not", name, test)
	}
	return say("does", name, test)
}

func (w Writer) clauseName(clause []query.Filter) message.Message {
	names := make([]message.Message, len(clause))
	for i, f := range clause {
		names[i] = w.filterName(f)
	}
	return join("either", names)
}

// scopeName lists filters, times first.
func (w Writer) scopeName(filters []query.Filter) message.Message {
	var times, others []message.Message
	for _, clause := range query.Clauses(filters) {
		switch {
		case len(clause[0].Period) > 0 && !clause[0].Not && w.Data.Kind.IsTraffic():
			times = slices.Insert(times, 0, w.clauseName(clause)) // the latest day is added after the hours
		case clause[0].OnTime():
			times = append(times, w.clauseName(clause))
		default:
			others = append(others, w.clauseName(clause))
		}
	}
	return join("comma", append(times, others...))
}

func (w Writer) groupName(g query.Group) message.Message {
	switch {
	case g.Grain != "" && g.Column == w.Data.Time:
		return say("grain_" + string(g.Grain))
	case g.Grain != "":
		return say("bracketed", g.Column, say("grain_"+string(g.Grain)))
	case len(g.Buckets) == 0 && w.Data.Column(g.Column).Role == dataset.Stake:
		return say("by_kilometre", g.Column)
	}
	return plain(cmp.Or(w.traitName(g), w.columnName(g.Column)))
}

func (w Writer) measureName(m query.Measure) message.Message {
	name := say("function_"+string(m.Function), w.columnName(m.Column))
	switch {
	case m.Function == query.Count:
		name = w.noun("count")
	case m.Function == query.Distinct && w.Data.Column(m.Column).Role == dataset.Time:
		name = say("distinct_days")
	}
	if len(m.Where) > 0 {
		name = say("narrowed", name, w.shortScope(m.Where))
	}
	switch m.Ratio {
	case query.Share, query.ShareWithin, query.Rate:
		return say("ratio_"+string(m.Ratio), name)
	case query.PerValue:
		return say("ratio_per_value", name, w.columnName(m.PerColumn))
	case query.PerUnit:
		return say("ratio_per_"+string(m.PerUnit), name)
	}
	return name
}

// shortScope is scopeName without the columns of values, for a heading.
func (w Writer) shortScope(filters []query.Filter) message.Message {
	if f := filters[0]; len(filters) == 1 && len(f.Values) > 0 && !f.Not && len([]rune(f.Values[0])) > 1 && f.Values[0][0] >= 0x80 {
		return w.testName(f)
	}
	return w.scopeName(filters)
}

func (w Writer) measureFormat(m query.Measure) Format {
	switch {
	case m.Ratio == query.Share || m.Ratio == query.ShareWithin || m.Ratio == query.Rate:
		return Format{Kind: Percent, Opens: true}
	case m.Function == query.Count:
		return Format{Kind: Number, Unit: w.text(w.noun("unit")), Opens: true}
	case m.Function == query.Distinct:
		return Format{Kind: Number, Opens: true}
	}
	return Format{Kind: Number, Unit: w.unit(w.Data.Column(m.Column)), Opens: true}
}

// amount is a figure with its unit.
func (w Writer) amount(cell any, f Format) message.Message {
	v, ok := cell.(float64)
	switch {
	case !ok:
		return say("no_figure")
	case f.Kind == Percent:
		return say("percent", v)
	case f.Unit == "":
		return plain(v)
	}
	return say("amount", v, f.Unit)
}

// labelName is a group's label as a sentence has it.
func (w Writer) labelName(g query.Group, cell any) message.Message {
	unit, steps := g.Unit()
	switch span, _ := query.SpanOf(cell, unit); {
	case cell == nil:
		return say("blank")
	case steps:
		return spanName(span)
	case g.Grain == query.Hour:
		return say("hour", cell)
	case g.Grain == "" && strings.Trim(fmt.Sprint(cell), "0123456789") == "" && w.valueName(g.Column, fmt.Sprint(cell)) == fmt.Sprint(cell):
		return say("numbered", w.columnName(g.Column), cell) // 分局 1, since a bare 1 reads as a figure
	}
	if label, ok := cell.(string); ok {
		return plain(w.valueName(g.Column, label))
	}
	return plain(cell)
}
