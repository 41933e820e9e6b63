package answer

import (
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// lead is the sentence that answers: what was counted, then what was found.
func (w Writer) lead(q query.Query, t Table) message.Message {
	found, filters := w.finding(q, t)
	if len(filters) == 0 {
		return say("sentence", found)
	}
	return say("sentence_in", w.scopeName(filters), found)
}

// finding is what the table shows, and the filters that this leaves unsaid.
func (w Writer) finding(q query.Query, t Table) (found message.Message, filters []query.Filter) {
	filters = q.Filters
	switch {
	case q.Lists() && len(t.Rows) == 1 && !q.Extreme && q.Limit == 0 && w.Data.Kind.IsTraffic() && w.Data.Key != nil:
		found = w.described(q, t)
		filters = slices.DeleteFunc(slices.Clone(filters), func(f query.Filter) bool { return len(f.Values) == 1 && slices.Contains(w.Data.Key, f.Column) })
	case q.Lists():
		found = w.listed(q, t)
	case len(q.Groups) == 0 && q.Compare != nil:
		found, filters = w.compared(q, t), q.Sides(w.Data, w.Today).Shared
	case len(q.Groups) == 0:
		found = w.figures(q, t)
	case len(q.Thresholds) > 0 && (q.Order == nil || len(t.Rows) == 0):
		found = w.kept(q, t)
	case q.Standing != nil:
		found = w.placed(q, t)
	case len(t.Rows) == 0:
		found = w.noun("none")
	case q.Within:
		found = w.withinGroups(q, t)
	case q.Order != nil:
		found = w.ranked(q, t)
	default:
		found = w.spread(q, t)
	}
	return found, filters
}

func (w Writer) listed(q query.Query, t Table) message.Message {
	switch {
	case len(t.Rows) == 0:
		return w.noun("none")
	case q.Extreme || q.Within:
		most := w.mostName(q.Order.Descending, w.Data.Column(q.Order.Column).Role)
		if q.Within {
			return say("listed_within", w.groupName(q.Groups[0]), w.columnName(q.Order.Column), most, q.Limit, w.many(t.Total))
		}
		at := slices.Index(t.Columns, q.Order.Column)
		if at < 0 {
			return say("listed", w.many(t.Total))
		}
		value := pick(t.Formats[at].Kind == Number, w.amount(t.Rows[0][at], t.Formats[at]), plain(t.Rows[0][at]))
		if places := w.placesListed(t); places != nil {
			return say("listed_leaders", w.columnName(q.Order.Column), most, value, places)
		}
		return say("listed_extreme", w.columnName(q.Order.Column), most, value, w.many(t.Total))
	case q.Limit > 0 && t.Total > len(t.Rows) && q.Order != nil:
		most := w.mostName(q.Order.Descending, w.Data.Column(q.Order.Column).Role)
		return say("listed_first", w.many(t.Total), w.columnName(q.Order.Column), most, len(t.Rows))
	}
	return say("listed", w.many(t.Total))
}

// placesListed names the segments or junctions of a short list from the road table or the signal plans.
func (w Writer) placesListed(t Table) (names []string) {
	if !w.Data.Kind.IsReference() || len(w.Data.Key) == 0 || t.Total > min(w.Named, len(t.Rows)) {
		return nil
	}
	if at := slices.Index(t.Columns, w.Data.Key[0]); at >= 0 {
		for _, row := range t.Rows {
			id, _ := row[at].(string)
			names = append(names, w.valueName(w.Data.Key[0], id))
		}
	}
	return slices.Compact(names)
}

func (w Writer) mostName(descending bool, role dataset.Role) message.Message {
	words := map[dataset.Role]string{dataset.Time: "time", dataset.Measure: "size", dataset.Stake: "size"}[role]
	if words == "" {
		words = "number"
	}
	return say(pick(descending, "most_", "least_") + words)
}

// figures words a result of one row.
func (w Writer) figures(q query.Query, t Table) message.Message {
	row := t.Rows[0]
	amount := func(i int) message.Message { return w.amount(row[i], t.Formats[i]) }
	if m := q.Measures; len(m) == 3 && m[2].Ratio == query.Rate && len(m[0].Where) > 0 && m[1].Where == nil && row[2] != nil {
		return say("rate", w.measureName(m[1]), amount(1), w.scopeName(m[2].Where), amount(0), amount(2))
	}
	var parts []message.Message
	for i, m := range q.Measures {
		switch {
		case m.Function == query.Count && m.Ratio == "" && m.Where == nil:
			parts = append(parts, say("in_all", w.many(int(row[i].(float64)))))
		case m.Function == query.Sum && row[i] == 0.0 && w.Data.Kind == dataset.TrafficMetrics && slices.Contains(row, nil):
			parts = append(parts, say("figure", t.Columns[i], say("no_figure"))) // no readings are not an empty road
		default:
			parts = append(parts, say("figure", t.Columns[i], amount(i)))
		}
	}
	return join("comma", parts)
}

func (w Writer) compared(q query.Query, t Table) message.Message {
	row, name := t.Rows[0], w.measureName(q.Measures[0])
	current, base := w.amount(row[query.FigureCurrent], t.Formats[0]), w.amount(row[query.FigureBase], t.Formats[1])
	difference, known := row[query.FigureDifference].(float64)
	change, rated := row[query.FigureChange].(float64)
	sides := q.Sides(w.Data, w.Today)
	if !known || w.unreliable(q, row) {
		none := say("no_figure")
		current, base = pick(w.uncovered(sides.Current), none, current), pick(w.uncovered(sides.Base), none, base)
		return say("side_by_side", t.Columns[0], name, current, t.Columns[1], base)
	}
	way := pick(difference > 0, "up", "down")
	if sides.Current.Period == nil {
		way = pick(difference > 0, "more", "fewer") // nothing rises between two units
	}
	moved := say(way, w.amount(math.Abs(difference), t.Formats[query.FigureDifference]))
	switch {
	case difference == 0:
		moved = say("level")
	case rated:
		moved = say(way+"_by", moved, math.Abs(change))
	}
	return say("compared", t.Columns[0], name, current, t.Columns[1], base, moved)
}

func (w Writer) rowName(q query.Query) func([]any) message.Message {
	return func(row []any) message.Message {
		names := make([]message.Message, len(q.Groups))
		for i, g := range q.Groups {
			names[i] = w.labelName(g, row[i])
		}
		return join("pair", names)
	}
}

// rowWith names a row with one of its figures: 十支队通州执法队（8 起）.
func (w Writer) rowWith(q query.Query, t Table, column int) func([]any) message.Message {
	return func(row []any) message.Message {
		return say("bracketed", w.rowName(q)(row), w.amount(row[column], t.Formats[column]))
	}
}

func (w Writer) groupsName(q query.Query) message.Message {
	names := make([]message.Message, len(q.Groups))
	for i, g := range q.Groups {
		names[i] = w.groupName(g)
	}
	return join("pair", names)
}

// figureName names one of the figures, which in a comparison are all of its one measure.
func (w Writer) figureName(q query.Query, figure int) message.Message {
	if q.Compare == nil {
		return w.measureName(q.Measures[figure])
	}
	name := w.measureName(q.Measures[0])
	if figure < query.FigureDifference {
		return name
	}
	against := say("against_" + string(q.Compare.Baseline))
	if q.Compare.Baseline == query.Named {
		against = say("against_named", w.testName(*q.Compare.Current), w.testName(*q.Compare.Base))
	}
	return say(pick(figure == query.FigureChange, "change_of", "difference_of"), name, against)
}

func (w Writer) mostOf(q query.Query, figure int, descending bool) message.Message {
	if m := q.Measures[min(figure, len(q.Measures)-1)]; m.Function == query.Count && m.Ratio == "" && (q.Compare == nil || figure == query.FigureCurrent) {
		return w.mostName(descending, "")
	}
	return w.mostName(descending, dataset.Measure)
}

// extreme names the rows with the greatest or least figure, and says that they tie if they do.
func (w Writer) extreme(q query.Query, t Table, figure int, greatest bool) message.Message {
	column := len(q.Groups) + figure
	first := leaders(t.Rows, column, greatest)
	if len(first) == 0 {
		return say("figure", w.figureName(q, figure), say("no_figure"))
	}
	return say(pick(len(first) == 1, "leader", "leaders"), w.figureName(q, figure), w.mostOf(q, figure, greatest),
		w.groupsName(q), some(first, w.Named, w.rowName(q)), w.amount(first[0][column], t.Formats[column]))
}

func (w Writer) ranked(q query.Query, t Table) message.Message {
	if q.Limit == 0 && q.RanksCongestion(w.Data) { // 哪些路段最堵 asks for the first few
		q.Limit = min(w.Named, 3)
		t.Rows = t.Rows[:min(len(t.Rows), max(q.Limit, len(leaders(t.Rows, 1+q.Order.Figure, q.Order.Descending))))]
	}
	if q.Limit <= 1 || len(t.Rows) == 1 {
		return join("comma", append([]message.Message{w.extreme(q, t, q.Order.Figure, q.Order.Descending)}, w.alsoOfLeader(q, t)...))
	}
	key := pick(len(t.Rows) > q.Limit, "top_tied", "top")
	return say(key, w.figureName(q, q.Order.Figure), w.mostOf(q, q.Order.Figure, q.Order.Descending), min(q.Limit, len(t.Rows)), w.groupsName(q),
		some(t.Rows, w.Named, w.rowWith(q, t, len(q.Groups)+q.Order.Figure)))
}

// alsoOfLeader words the other figures that were asked of a ranking's one leader: 案件最多的单位罚了多少.
// Those beside a ratio or a congestion index only explain it.
func (w Writer) alsoOfLeader(q query.Query, t Table) (parts []message.Message) {
	first := leaders(t.Rows, len(q.Groups)+q.Order.Figure, q.Order.Descending)
	if len(first) != 1 || q.Compare != nil || q.RanksCongestion(w.Data) || slices.ContainsFunc(q.Measures, func(m query.Measure) bool { return m.Ratio != "" }) {
		return nil
	}
	for i := range q.Measures {
		if column := len(q.Groups) + i; i != q.Order.Figure {
			parts = append(parts, say("figure", w.figureName(q, i), w.amount(first[0][column], t.Formats[column])))
		}
	}
	return parts
}

func (w Writer) withinGroups(q query.Query, t Table) message.Message {
	order := query.Order{Descending: true}
	if q.Order != nil {
		order = *q.Order
	}
	return say("within", w.groupName(q.Groups[0]), w.figureName(q, order.Figure), w.mostOf(q, order.Figure, order.Descending), q.Limit,
		w.groupName(q.Groups[1]), len(t.Rows))
}

func (w Writer) thresholdName(q query.Query, t query.Threshold) message.Message {
	format := w.measureFormat(q.Measures[min(t.Figure, len(q.Measures)-1)])
	if q.Compare != nil && t.Figure == query.FigureChange {
		format = Format{Kind: Percent}
	}
	return say("does", w.figureName(q, t.Figure), rangeName(t.Range, func(v float64) message.Message { return w.amount(v, format) }))
}

// kept words the groups that pass a threshold.
func (w Writer) kept(q query.Query, t Table) message.Message {
	var tests []message.Message
	for _, threshold := range q.Thresholds {
		tests = append(tests, w.thresholdName(q, threshold))
	}
	if len(t.Rows) == 0 {
		return say("kept_none", join("both", tests), w.groupsName(q))
	}
	return say("kept", join("both", tests), w.groupsName(q), len(t.Rows), some(t.Rows, w.Named, w.rowWith(q, t, len(q.Groups)+q.Thresholds[0].Figure)))
}

// spread words groups that are not ranked: a few one by one, and many by their extremes.
func (w Writer) spread(q query.Query, t Table) message.Message {
	figure := max(slices.IndexFunc(q.Measures, func(m query.Measure) bool { return m.Ratio != "" }), 0)
	if q.Compare != nil {
		figure = query.FigureDifference
	}
	column := len(q.Groups) + figure
	if len(t.Rows) <= min(w.Named, 3) {
		return say("each", w.figureName(q, figure), some(t.Rows, w.Named, w.rowWith(q, t, column)))
	}
	labelled := slices.DeleteFunc(slices.Clone(t.Rows), func(row []any) bool { return slices.Contains(row[:len(q.Groups)], nil) })
	most, least := leaders(t.Rows, column, true), leaders(labelled, column, false)
	if len(least) == 0 || len(most) == len(t.Rows) {
		return w.extreme(q, t, figure, true)
	}
	return say("spread", w.extreme(q, t, figure, true), w.mostOf(q, figure, false),
		some(least, min(w.Named, 3), w.rowName(q)), w.amount(least[0][column], t.Formats[column]))
}
