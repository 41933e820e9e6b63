package answer

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/query"
)

// placed words the groups that are picked out of a ranking, and says so if one that was asked for is not in it.
func (w Writer) placed(q query.Query, t Table) message.Message {
	figure, place := 1+q.Order.Figure, len(t.Columns)-1
	var parts []message.Message
	switch {
	case q.Standing.Place == 0:
		for _, row := range t.Rows {
			parts = append(parts, say("place_of", w.rowName(q)(row), row[place], w.amount(row[figure], t.Formats[figure])))
		}
	case len(t.Rows) == 0:
		parts = append(parts, say("no_place", q.Standing.Place))
	default:
		first := t.Rows[0]
		parts = append(parts, say(pick(len(t.Rows) == 1, "at_place", "tied_at_place"), some(t.Rows, w.Named, w.rowName(q)), first[place], w.amount(first[figure], t.Formats[figure])))
	}
	for _, label := range q.Standing.Of {
		if !slices.ContainsFunc(t.Rows, func(row []any) bool { return row[0] == label }) {
			parts = append(parts, say("unplaced", w.labelName(q.Groups[0], label)))
		}
	}
	return say("standing", w.groupsName(q), w.orderName(q, q.Order.Descending), join("comma", parts))
}

func (w Writer) standingName(q query.Query) message.Message {
	if q.Standing.Place > 0 {
		return chipText("place", q.Standing.Place)
	}
	return w.testName(query.Filter{Column: q.Groups[0].Column, Values: q.Standing.Of})
}
