package enforcement

import (
	"math"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// spotCount is the column of the count in a table by road and kilometre.
const spotCount = 2

// roads writes the cases by road, and the kilometres where they gather.
func (r *Report) roads() {
	route := r.category(dataset.FieldRoute)
	if route == "" {
		return
	}
	if !r.fixed(route) {
		t := r.breakdown(say("table_roads"), route)
		r.Say(partRoads, r.ranking(t, "roads")...)
		r.show(partRoads, t)
	}
	if stake := r.column(dataset.FieldStake, dataset.Stake); stake != "" && r.total.Value >= float64(r.settings.LeastCases) {
		r.hotspots(route, stake)
	}
}

func (r *Report) hotspots(route, stake string) {
	all := r.ask(say("table_spots"), query.Query{
		Measures: []query.Measure{counting}, Groups: by(route, stake), Filters: []query.Filter{filled(route), filled(stake)}, Order: mostFirst,
	})
	r.rename(all, say("column_cases"))
	rows := r.crowded(all)
	if len(rows) == 0 {
		if len(all.Rows) > 0 && !all.Truncated {
			r.Say(partRoads, say("no_hotspot"))
		}
		return
	}
	// The document keeps the rows down to the last that it names.
	t, q := *all, *all.Query
	q.Thresholds = []query.Threshold{{Range: query.Range{Min: new(draft.Cell(all, rows[len(rows)-1], spotCount).Value)}}}
	t.Query, t.Rows = &q, all.Rows[:len(rowsWhere(all, func(row int) bool { return draft.Cell(all, row, spotCount).Value >= *q.Thresholds[0].Range.Min }))]
	t.SQL, t.Chart = q.SQL(r.w.Data, r.w.Today, t.Columns), nil

	place := func(row int) message.Message { return say("spot", r.label(&t, row), t.Rows[row][1]) }
	items := draft.Each(rows, func(row int) message.Message { return say("spot_count", place(row), draft.Cell(&t, row, spotCount)) })
	r.Say(partRoads, say("hotspots", items))

	sum, places := draft.Sum(&t, rows, spotCount, say("label_spots")), draft.Plain(draft.Each(rows, place))
	sentences := []message.Message{say("hotspot_told", places, sum, sum.Of(r.total.Value, say("label_spots_share")))}
	sentences = append(sentences, r.typeAt(&t, rows[0], place(rows[0]))...)
	r.find(onHotspot, say("hotspot", draft.Some(draft.Each(rows, place), 1)), places, append(sentences, say("hotspot_means"))...)
}

// crowded returns the first few kilometres that have at least twice the cases of their road's others, and more than chance
// would give. Only kilometres with a case are counted, since a ledger does not say how long a road is.
func (r *Report) crowded(t *answer.Table) []int {
	cases, kilometres := map[any]float64{}, map[any]float64{}
	for row, cells := range t.Rows {
		cases[cells[0]] += draft.Cell(t, row, spotCount).Value
		kilometres[cells[0]]++
	}
	narrowed := slices.ContainsFunc(r.scope.Filters, func(f query.Filter) bool { return f.Column == t.Query.Groups[1].Column })
	rows := rowsWhere(t, func(row int) bool {
		road, own := t.Rows[row][0], draft.Cell(t, row, spotCount).Value
		usual := max((cases[road]-own)/max(kilometres[road]-1, 1), 1)
		// On this scale a count's spread is the same however small it is.
		z := 2 * (math.Sqrt(own) - math.Sqrt(usual))
		return own >= float64(r.settings.LeastCases) && own >= 2*usual && z >= r.settings.Deviations && (kilometres[road] > 1 || !narrowed)
	})
	return rows[:min(len(rows), r.settings.Named)]
}

// typeAt names the type of most cases at a kilometre, if one has most.
func (r *Report) typeAt(spots *answer.Table, row int, place message.Message) []message.Message {
	column := r.category(dataset.FieldType)
	behind, err := r.w.RowsBehind(*spots.Query, spots.Rows[row], spotCount)
	if column == "" || r.fixed(column) || err != nil {
		return nil
	}
	t := r.askOutside(say("table_spot_types", place), query.Query{Measures: []query.Measure{counting}, Groups: by(column), Filters: behind.Filters, Order: mostFirst})
	if len(t.Rows) == 0 || t.Rows[0][0] == nil || 2*draft.Cell(t, 0, 1).Value <= draft.Cell(spots, row, spotCount).Value {
		return nil
	}
	return []message.Message{say("hotspot_type", place, r.label(t, 0), draft.Cell(t, 0, 1))}
}
