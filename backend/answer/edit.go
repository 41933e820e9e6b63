package answer

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// chip finds a chip of the query's reading, with the part and the position that it stands for.
func (w Writer) chip(q query.Query, id string) (chip Chip, part string, at int, err error) {
	chips := w.Reading(q)
	found := slices.IndexFunc(chips, func(c Chip) bool { return c.ID == id })
	if found < 0 {
		return Chip{}, "", 0, message.Fail("chip.unknown")
	}
	part, position, _ := strings.Cut(id, ":")
	at, err = strconv.Atoi(position)
	return chips[found], part, at, err
}

// Alternatives returns what a chip can be changed to.
func (w Writer) Alternatives(q query.Query, id string) (Alternatives, error) {
	_, part, at, err := w.chip(q, id)
	a := Alternatives{Options: []Option{}}
	offer := func(value, current any, label message.Message) {
		text, isText := value.(string)
		if !isText {
			encoded, _ := json.Marshal(value) // a group, a measure or a number
			text = string(encoded)
		}
		a.Options = append(a.Options, Option{Value: text, Label: w.text(label), Selected: reflect.DeepEqual(value, current)})
	}
	switch {
	case part == partPeriod || part == partFilter && len(query.Clauses(q.Filters)[at][0].Period) > 0:
		for period := range strings.SplitSeq(w.text(chipText("periods")), ", ") {
			offer(period, nil, plain(period))
		}
		a.Hint = w.text(chipText("period_hint"))
	case part == partFilter:
		f := query.Clauses(q.Filters)[at][0]
		for _, v := range w.Data.Column(f.Column).Values {
			if v.Written == "" {
				a.Options = append(a.Options, Option{Value: v.Label, Label: v.Label, Selected: slices.Contains(f.Values, v.Label)})
			}
		}
		a.Multiple = true
	case part == partGroup:
		for _, g := range w.possibleGroups() {
			offer(g, q.Groups[at], w.groupName(g))
		}
	case part == partMeasure:
		for _, m := range w.possibleMeasures() {
			offer(m, q.Measures[at], w.measureName(m))
		}
	case part == partCompare:
		for _, b := range []query.Baseline{query.YearBefore, query.PeriodBefore} {
			offer(b, q.Compare.Baseline, chipText(string(b)))
		}
	case part == partOrder:
		for _, descending := range []bool{true, false} {
			offer(descending, q.Order.Descending, w.orderName(q, descending))
		}
	case part == partLimit:
		for _, n := range []int{1, 3, 5, 10, 20, 50} {
			offer(n, q.Limit, chipText("first", n))
		}
	}
	return a, err
}

func (w Writer) possibleGroups() (groups []query.Group) {
	for _, c := range w.Data.Columns {
		if c.Role == dataset.Category {
			groups = append(groups, query.Group{Column: c.Name})
		}
	}
	for _, grain := range []query.Grain{"day", "week", "month", "quarter", "year", query.Weekday, query.Hour} {
		if c := w.Data.Column(w.Data.Time); c != nil && (grain != query.Hour || c.Clocked > 0) {
			groups = append(groups, query.Group{Column: c.Name, Grain: grain})
		}
	}
	return groups
}

func (w Writer) possibleMeasures() []query.Measure {
	measures := []query.Measure{{Function: query.Count}}
	for _, c := range w.Data.Columns {
		for _, f := range []query.Function{query.Sum, query.Average, query.Max} {
			if c.Role == dataset.Measure && (!c.Flag || f == query.Sum) {
				measures = append(measures, query.Measure{Function: f, Column: c.Name})
			}
		}
	}
	return measures
}

// Edit returns the query with a chip changed to the values, or removed if there are none, and a line
// that says what was done.
func (w Writer) Edit(q query.Query, id string, values []string, now time.Time) (query.Query, string, error) {
	chip, part, at, err := w.chip(q, id)
	if err != nil {
		return q, "", err
	}
	if len(values) == 0 && !chip.Removable || len(values) > 0 && !chip.Changeable {
		return q, "", message.Fail("chip.unknown")
	}
	q = q.Clone()
	if len(values) == 0 {
		remove(&q, part, at)
		return q, w.text(chipText("removed", chip.Label, chip.Value)), q.Check(w.Data)
	}
	if err := w.change(&q, part, at, values, now); err != nil {
		return q, "", err
	}
	if err := q.Check(w.Data); err != nil {
		return q, "", err
	}
	if part == partPeriod {
		id = partFilter + ":0"
	}
	changed, _, _, err := w.chip(q, id)
	return q, w.text(chipText("changed", changed.Label, changed.Value)), err
}

func (w Writer) change(q *query.Query, part string, at int, values []string, now time.Time) error {
	var target any
	switch part {
	case partPeriod:
		q.Filters = slices.Insert(q.Filters, 0, query.Filter{Column: w.Data.Time})
		return setPeriod(&q.Filters[0], values[0], now)
	case partFilter:
		f := &q.Filters[len(slices.Concat(query.Clauses(q.Filters)[:at]...))]
		if len(f.Period) > 0 {
			return setPeriod(f, values[0], now)
		}
		f.Values = values
		return nil
	case partGroup:
		q.Groups[at], target = query.Group{}, &q.Groups[at]
	case partMeasure:
		q.Measures[at], target = query.Measure{}, &q.Measures[at]
		q.Thresholds = slices.DeleteFunc(q.Thresholds, func(t query.Threshold) bool { return t.Figure == at })
	case partCompare:
		q.Compare = &query.Comparison{}
		target = &q.Compare.Baseline
	case partOrder:
		q.Order = new(*q.Order)
		target = &q.Order.Descending
	case partLimit:
		q.Extreme, target = false, &q.Limit
	}
	if err := json.Unmarshal([]byte(values[0]), target); err != nil {
		return message.Wrap(err, "chip.unknown")
	}
	return nil
}

func setPeriod(f *query.Filter, text string, now time.Time) error {
	runes := language.FoldRunes(strings.TrimSpace(text))
	when, end := language.ReadWhen(runes, 0, now)
	if when.Problem != "" {
		return message.Fail("grammar.time_"+string(when.Problem), text)
	}
	if end < len(runes) || len(when.Period) == 0 || len(when.Hours)+len(when.Weekdays) > 0 {
		return message.Fail("chip.not_a_period", text)
	}
	f.Period = when.Period
	return nil
}

// remove takes a part out of the query, with whatever has no meaning without it.
func remove(q *query.Query, part string, at int) {
	switch part {
	case partFilter:
		q.Filters = slices.Concat(slices.Delete(query.Clauses(q.Filters), at, at+1)...)
	case partThreshold:
		q.Thresholds, q.Tally = slices.Delete(q.Thresholds, at, at+1), false
	case partLimit:
		if q.Limit, q.Extreme, q.Within = 0, false, false; q.Lists() {
			q.Groups = nil
		}
	case partStanding:
		q.Standing = nil // which leaves the whole ranking
	case partCompare:
		if c := q.Compare; c.Baseline == query.Named {
			q.Filters = append(q.Filters, *c.Current)
		}
		q.Compare, q.Order, q.Thresholds, q.Tally = nil, nil, nil, false
	case partMeasure:
		q.RemoveMeasure(at)
	case partGroup:
		q.RemoveGroup(at)
	}
}
