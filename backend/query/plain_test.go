package query

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// plain evaluates a query by looping over entries. It shares the calendar with the compiler (Sides,
// Days) and the choice of candidate groups, which have tests of their own, and nothing else.
type plain struct {
	Query
	data    *dataset.Dataset
	entries []entry
}

func (e entry) meets(f Filter) bool {
	cell, filled := e.cells[f.Column]
	text, _ := cell.(string)
	at, _ := cell.(time.Time)
	second := at.Hour()*3600 + at.Minute()*60
	var holds bool
	switch {
	case f.Empty || !filled:
		holds = f.Empty && !filled
	case f.Values != nil:
		holds = slices.Contains(f.Values, text)
	case f.Contains != nil:
		holds = strings.Contains(string(language.FoldRunes(text)), string(language.FoldRunes(f.Contains[0])))
	case f.Column == "桩号":
		holds = f.Range.Has(e.km)
	case f.Range != nil:
		holds = f.Range.Has(cell.(float64))
	case f.Weekdays != nil:
		holds = slices.Contains(f.Weekdays, (int(at.Weekday())+6)%7+1)
	case f.Hours != nil:
		h := f.Hours[0]
		holds = e.clocked && (h.From <= second && second < h.To || h.From >= h.To && (second >= h.From || second < h.To))
	default:
		day := language.DayOf(at)
		holds = slices.ContainsFunc(f.Period, func(s language.Span) bool {
			return s.Has(day) && (day != s.From || s.FromSecond == 0 || e.clocked && second >= s.FromSecond) &&
				(day != s.To || s.ToSecond == 0 || e.clocked && second < s.ToSecond)
		})
	}
	return holds != f.Not
}

func keep(entries []entry, filters []Filter) []entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return slices.ContainsFunc(Clauses(filters), func(clause []Filter) bool { return !slices.ContainsFunc(clause, e.meets) })
	})
}

func timeLabel(at time.Time, grain Grain) any {
	weekday := (int(at.Weekday()) + 6) % 7
	return map[Grain]any{
		"day": at.Format(time.DateOnly), "week": at.AddDate(0, 0, -weekday).Format(time.DateOnly), "month": at.Format("2006-01"),
		"quarter": fmt.Sprintf("%d-Q%d", at.Year(), (at.Month()+2)/3), "year": float64(at.Year()), Hour: float64(at.Hour()), Weekday: float64(weekday + 1),
	}[grain]
}

func (e entry) label(g Group) (label any, belongs bool) {
	cell, filled := e.cells[g.Column]
	switch {
	case g.Buckets != nil:
		at := slices.IndexFunc(g.Buckets, func(b Bucket) bool { return e.meets(b.Filter) })
		return g.Buckets[max(at, 0)].Label, at >= 0
	case g.Grain != "":
		at, _ := cell.(time.Time)
		return timeLabel(at, g.Grain), filled && (g.Grain != Hour || e.clocked)
	case g.Column == "桩号" && filled:
		return fmt.Sprint("K", int(e.km)), true
	}
	return cell, true
}

func aggregateOf(entries []entry, f Function, column string) any {
	var numbers []float64
	seen, total := map[any]bool{}, 0.0
	for _, e := range entries {
		switch v := e.cells[column].(type) {
		case float64:
			numbers, total = append(numbers, v), total+v
			seen[v] = true
		case time.Time:
			seen[v.Format(time.DateOnly)] = true
		case string:
			seen[v] = true
		}
	}
	switch {
	case f == Count:
		return float64(len(entries))
	case f == Distinct:
		return float64(len(seen))
	case f == Sum:
		return total
	case len(numbers) == 0:
		return nil
	}
	return map[Function]float64{Average: total / float64(len(numbers)), Min: slices.Min(numbers), Max: slices.Max(numbers)}[f]
}

func divide(scale float64, a, b any) any {
	if a == nil || b == nil || b == 0.0 {
		return nil
	}
	return scale * a.(float64) / b.(float64)
}

type groupKey [2]any

func (p plain) split(entries []entry) map[groupKey][]entry {
	groups := map[groupKey][]entry{}
	if len(p.Groups) == 0 {
		groups[groupKey{}] = nil
	}
	for _, e := range entries {
		var key groupKey
		belongs := true
		for i, g := range p.Groups {
			label, in := e.label(g)
			key[i], belongs = label, belongs && in
		}
		if belongs {
			groups[key] = append(groups[key], e)
		}
	}
	return groups
}

func (p plain) measured(filters []Filter) map[groupKey][]any {
	groups := p.split(keep(p.entries, filters))
	if len(p.Groups) == 1 && p.Compare == nil && p.Measures[0].Adds() && categories[p.Groups[0].Column] != nil && p.SeeksZero() {
		_, choosing := p.candidates(filters, p.data)
		for key := range p.split(keep(p.entries, choosing)) {
			groups[key] = append(groups[key], nil...)
		}
	}
	figures := map[groupKey][]any{}
	for key, members := range groups {
		for _, m := range p.Measures {
			value := aggregateOf(keep(members, m.Where), m.Function, m.Column)
			switch m.Ratio {
			case Share, ShareWithin:
				var whole []entry
				for other, theirs := range groups {
					if m.Ratio == Share || other[0] == key[0] {
						whole = append(whole, theirs...)
					}
				}
				value = divide(100, value, aggregateOf(keep(whole, m.Where), m.Function, m.Column))
			case Rate:
				value = divide(100, value, aggregateOf(members, m.Function, m.Column))
			case PerValue:
				value = divide(1, value, aggregateOf(members, Distinct, m.PerColumn))
			case PerUnit:
				value = divide(1, value, p.unitsOf(key, m, filters))
			}
			figures[key] = append(figures[key], value)
		}
	}
	return figures
}

func (p plain) unitsOf(key groupKey, m Measure, filters []Filter) any {
	seen := map[any]bool{}
	for _, day := range Days(slices.Concat(filters, standalone(m.Where)), p.data, p.data.Column("发现时间"), today) {
		at := slices.IndexFunc(p.Groups, func(g Group) bool { return g.Grain != "" && g.Grain != Hour })
		if at < 0 || timeLabel(day.Time(), p.Groups[at].Grain) == key[at] {
			seen[timeLabel(day.Time(), Grain(m.PerUnit))] = true
		}
	}
	return float64(len(seen))
}

func (p plain) compared() map[groupKey][]any {
	sides := p.Sides(p.data, today)
	current, base := p.measured(sides.With(sides.Current)), map[groupKey][]any{}
	for key, figures := range p.measured(sides.With(sides.Base)) {
		leap := false
		for i, g := range p.Groups {
			if unit, steps := g.Unit(); steps && p.Compare.Baseline != Named {
				span, _ := SpanOf(key[i], unit)
				if p.Compare.Baseline == YearBefore {
					unit, leap = language.UnitYear, strings.HasSuffix(fmt.Sprint(key[i]), "-02-29")
				}
				key[i] = timeLabel(span.From.Add(1, unit).Time(), g.Grain)
			}
		}
		if !leap {
			base[key] = figures
		}
	}
	figures := map[groupKey][]any{}
	for _, side := range []map[groupKey][]any{current, base} {
		for key := range side {
			pair := []any{nil, nil, nil, nil}
			for i, from := range []map[groupKey][]any{current, base} {
				if from[key] != nil {
					pair[i] = from[key][0]
				} else if p.Measures[0].Adds() {
					pair[i] = 0.0
				}
			}
			if pair[0] != nil && pair[1] != nil {
				pair[2] = pair[0].(float64) - pair[1].(float64)
				pair[3] = divide(100, pair[2], math.Abs(pair[1].(float64)))
			}
			figures[key] = pair
		}
	}
	return figures
}

func rounded(cell any) float64 { return math.Round(cell.(float64)*1e8) / 1e8 }

func (p plain) rows() (rows [][]any) {
	if p.WithoutRepeats {
		p.entries = slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool { return e.repeated })
	}
	if p.Lists() {
		return p.records()
	}
	var figures map[groupKey][]any
	if p.Compare != nil {
		figures = p.compared()
	} else {
		figures = p.measured(p.Filters)
	}
	for key, values := range figures {
		if len(p.Thresholds) == 0 || values[p.Thresholds[0].Figure] != nil && p.Thresholds[0].Range.Has(rounded(values[p.Thresholds[0].Figure])) {
			rows = append(rows, slices.Concat(key[:len(p.Groups)], values))
		}
	}
	if p.Limit == 0 && p.Standing == nil {
		return rows
	}
	return p.picked(rows)
}

// picked keeps the groups that a limit or a standing asks for.
func (p plain) picked(rows [][]any) (kept [][]any) {
	by := len(p.Groups) + p.Order.Figure
	rows = slices.DeleteFunc(rows, func(row []any) bool { return row[by] == nil })
	for _, row := range rows {
		ahead, level := 0, 0
		for _, other := range rows {
			switch gap := rounded(other[by]) - rounded(row[by]); {
			case p.Within && other[0] != row[0]:
			case gap == 0:
				level++
			case gap > 0 == p.Order.Descending:
				ahead++
			}
		}
		label, _ := row[0].(string)
		if s := p.Standing; s != nil && (slices.Contains(s.Of, label) || ahead < s.Place && s.Place <= ahead+level) {
			kept = append(kept, append(slices.Clone(row), float64(ahead+1)))
		} else if ahead < p.Limit {
			kept = append(kept, row)
		}
	}
	return kept
}

func (p plain) records() (rows [][]any) {
	for _, e := range keep(p.entries, p.Filters) {
		rows = append(rows, []any{e.cells["罚款金额"]})
	}
	slices.SortFunc(rows, func(a, b []any) int {
		place := func(row []any) float64 {
			if row[0] == nil {
				return math.Inf(1)
			}
			return row[0].(float64) * map[bool]float64{true: -1, false: 1}[p.Order.Descending]
		}
		return slices.Compare([]float64{place(a)}, []float64{place(b)})
	})
	if p.Extreme {
		return slices.DeleteFunc(slices.Clone(rows), func(row []any) bool { return row[0] == nil || row[0] != rows[0][0] })
	}
	return rows[:min(len(rows), p.pageSize())]
}
