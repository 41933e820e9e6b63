package answer

import (
	"slices"
	"strconv"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// The parts of a query that have chips. A chip's id is the part, and its position if there may be several.
const (
	partDataset   = "dataset"
	partPeriod    = "period"
	partFilter    = "filter"
	partGroup     = "group"
	partMeasure   = "measure"
	partThreshold = "threshold"
	partCompare   = "compare"
	partOrder     = "order"
	partLimit     = "limit"
	partStanding  = "standing"
)

func chipText(key string, args ...any) message.Message { return message.New("chip."+key, args...) }

// Reading says how a question was read: one chip for each part of its query.
func (w Writer) Reading(q query.Query) []Chip {
	var chips []Chip
	add := func(part string, at int, label, value message.Message, removable, changeable bool) {
		chips = append(chips, Chip{ID: part + ":" + strconv.Itoa(at), Label: w.text(label), Value: w.text(value), Removable: removable, Changeable: changeable})
	}
	add(partDataset, 0, chipText(partDataset), plain(w.Data.Title), false, false)
	periodic := slices.ContainsFunc(q.AllFilters(), func(f query.Filter) bool { return len(f.Period) > 0 && !f.Not })
	if w.Data.Time != "" && !periodic && !w.Data.Kind.IsReference() {
		add(partPeriod, 0, plain(w.columnName(w.Data.Time)), chipText("all_time"), false, true)
	}
	for i, clause := range query.Clauses(q.Filters) {
		f := clause[0]
		label, value := plain(w.columnName(f.Column)), w.testName(f)
		if len(clause) > 1 {
			label, value = chipText("any_of"), w.clauseName(clause)
		} else if f.Not {
			label = chipText("except", w.columnName(f.Column))
		}
		needed := len(f.Period) > 0 && q.Compare != nil && q.Compare.Baseline != query.Named
		changeable := len(clause) == 1 && (len(f.Period) > 0 || len(f.Values) > 0 && w.Data.Column(f.Column).Role == dataset.Category)
		add(partFilter, i, label, value, !needed, changeable)
	}
	for i, g := range q.Groups {
		add(partGroup, i, chipText(partGroup), w.groupName(g), true, len(g.Buckets) == 0 && (q.Standing == nil || q.Standing.Place > 0))
	}
	for i, m := range q.Measures {
		add(partMeasure, i, chipText(partMeasure), w.measureName(m), len(q.Measures) > 1, m.Ratio == "" && m.Where == nil)
	}
	for i, t := range q.Thresholds {
		add(partThreshold, i, chipText(partThreshold), w.thresholdName(q, t), true, false)
	}
	if q.Compare != nil {
		sides := q.Sides(w.Data, w.Today)
		add(partCompare, 0, chipText(string(q.Compare.Baseline)), chipText("against", w.testName(sides.Current), w.testName(sides.Base)), true, q.Compare.Baseline != query.Named)
	}
	if q.Order != nil {
		add(partOrder, 0, chipText(partOrder), w.orderName(q, q.Order.Descending), false, true)
	}
	if q.Limit > 0 || q.Extreme {
		add(partLimit, 0, chipText(partLimit), chipText(pick(q.Within, "first_of_each", "first"), max(q.Limit, 1)), true, true)
	}
	if q.Standing != nil {
		add(partStanding, 0, chipText(partStanding), w.standingName(q), true, false)
	}
	return chips
}

func (w Writer) orderName(q query.Query, descending bool) message.Message {
	by, way := plain(w.columnName(q.Order.Column)), pick(descending, "descending", "ascending")
	if !q.Lists() {
		by = w.figureName(q, q.Order.Figure)
	} else if w.Data.Column(q.Order.Column).Role == dataset.Time {
		way += "_time"
	}
	return chipText(way, by)
}
