package eval

import (
	"encoding/json"
	"math"
	"slices"

	"luzheng/backend/answer"
)

// evidence is every number that a run had to go on, without its sign.
type evidence []float64

func (e evidence) supports(f figure) bool {
	near := func(v float64) bool { return math.Abs(v-f.value) <= f.slack+1e-9 }
	return slices.ContainsFunc(e, func(v float64) bool { return near(v) || near(f.scale*v) })
}

// evidence gathers what was asked, read and computed. Only the user's words, a tool's result and a cited passage
// count with the numbers in their text, so no sentence of a skill's or a model's can vouch for itself.
func (h hearing) evidence() (e evidence) {
	for _, text := range slices.Concat(h.Before, h.Reports, []string{h.reply.Question}) {
		e.add(text, true)
	}
	for _, c := range h.reply.Citations {
		e.add(c.Quote, true)
	}
	for _, call := range h.record.Calls {
		var result struct{ Data any }
		if isTool(call.Name) && json.Unmarshal(call.Output, &result) == nil {
			e.add(result.Data, true)
			e.add(plain(call.Input), false)
		}
	}
	for _, t := range tablesOf(h.reply) {
		e.addTable(t)
	}
	for _, s := range h.skills {
		var settings any
		if s.Settings.Decode(&settings) == nil {
			e.add(settings, false)
		}
	}
	e.add(plain(h.reply.Incident), false)
	e.add(plain(h.reply.Photos), false)
	return e
}

// plain returns a value as JSON would give it back.
func plain(value any) (decoded any) {
	encoded, _ := json.Marshal(value) // what does not encode is no evidence
	_ = json.Unmarshal(encoded, &decoded)
	return decoded
}

// add takes a value's numbers and the lengths of its lists.
func (e *evidence) add(value any, withText bool) {
	switch v := value.(type) {
	case int:
		e.add(float64(v), false)
	case float64:
		*e = append(*e, math.Abs(v))
	case string:
		if withText {
			for _, f := range figuresIn(v) {
				e.add(f.value, false)
			}
		}
	case []any:
		e.add(len(v), false)
		for _, item := range v {
			e.add(item, withText)
		}
	case map[string]any:
		for _, item := range v {
			e.add(item, withText)
		}
	}
}

// addTable takes the numeric cells, and what a reader could work out at a glance: the count of rows, and each
// column's total and shares.
func (e *evidence) addTable(t answer.Table) {
	e.add(len(t.Rows), false)
	for column := range t.Columns {
		var cells []float64
		total := 0.0
		for _, row := range t.Rows {
			if column >= len(row) {
				continue
			}
			if v, ok := row[column].(float64); ok {
				cells, total = append(cells, v), total+v
			}
		}
		e.add(total, false)
		for _, v := range cells {
			e.add(v, false)
			e.add(v/total, false)
		}
	}
}
