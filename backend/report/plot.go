package report

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/report/chart"
)

const mostBars = 12

// plot arranges a table for its chart, and says what was left out of it. It is nil if there is nothing to draw.
func (d *document) plot(t *table) (_ *chart.Plot, left string) {
	c := t.source.Chart
	if !t.canDraw(c) {
		return nil, ""
	}
	p := &chart.Plot{Kind: c.Kind, Title: oneLine(t.title), Stacked: c.Stacked}
	p.Compares = t.source.Query != nil && t.source.Query.Compare != nil && len(c.Values) == 2 && c.Label != nil
	if unit := t.columns[c.Values[0]].unit; unit != "" {
		p.Unit = oneLine(d.labelled("unit", unit))
	}
	if c.Label == nil {
		bars := chart.Series{Name: p.Title}
		for _, column := range c.Values {
			p.Labels, bars.Values = append(p.Labels, oneLine(t.columns[column].name)), append(bars.Values, figure(t.rows[0][column]))
		}
		p.Series = []chart.Series{bars}
		return p, ""
	}
	places := t.places(c)
	if most := max(mostBars, min(c.Leaders, 2*mostBars)); c.Kind == answer.Bars && len(places) > most {
		places, left = places[:most], d.say("first_bars", most, len(places))
	}
	if even := evenClock(places); c.Kind == answer.Line && len(c.Dashed) > 0 && len(even) > len(places) {
		places, p.Bridged = even, true
	}
	for _, place := range places {
		p.Labels = append(p.Labels, oneLine(t.columns[*c.Label].show(place)))
	}
	if len(places) > mostBars/2 && c.Kind != answer.Bars {
		briefDates(p.Labels)
	}
	p.Series = t.series(c, c.Values, places)
	if len(c.Band) == 2 && c.Series == nil {
		p.Band = t.series(c, c.Band, places)
	}
	return p, left
}

func (t *table) canDraw(c *answer.Chart) bool {
	if c == nil || len(c.Values) == 0 {
		return false
	}
	columns := slices.Concat(c.Values, c.Band)
	for _, optional := range []*int{c.Label, c.Series} {
		if optional != nil {
			columns = append(columns, *optional)
		}
	}
	if slices.ContainsFunc(columns, func(i int) bool { return !within(i, t.columns) }) {
		return false
	}
	return slices.ContainsFunc(t.rows, func(row []any) bool {
		return slices.ContainsFunc(c.Values, func(i int) bool { return !math.IsNaN(figure(row[i])) })
	})
}

func figure(cell any) float64 {
	if v, ok := number(cell); ok {
		return v
	}
	return math.NaN()
}

// places returns the cells along the axis. Only the first bars are drawn, so stacks that were not ranked come largest first.
func (t *table) places(c *answer.Chart) (places []any) {
	totals := map[any]float64{}
	for _, row := range t.rows {
		place := row[*c.Label]
		if _, seen := totals[place]; !seen {
			places = append(places, place)
		}
		v, _ := number(row[c.Values[0]])
		totals[place] += v
	}
	switch q := t.source.Query; {
	case q == nil:
	case c.Kind == answer.Bars && c.Stacked && q.Order == nil:
		slices.SortStableFunc(places, func(a, b any) int { return cmp.Compare(totals[b], totals[a]) })
	case c.Kind != answer.Bars && within(*c.Label, q.Groups):
		return inOrderOfTime(places, q.Groups[*c.Label])
	}
	return places
}

// series returns a series for each of these columns, or for each value of the column that splits them.
func (t *table) series(c *answer.Chart, columns []int, places []any) (all []chart.Series) {
	at := map[any]int{}
	for i, place := range places {
		at[place] = i
	}
	type key struct {
		split  any
		column int
	}
	known := map[key]int{}
	for _, row := range t.rows {
		for _, column := range columns {
			k, name := key{column: column}, t.columns[column].name
			if c.Series != nil {
				k.split, name = row[*c.Series], t.columns[*c.Series].show(row[*c.Series])
			}
			if _, seen := known[k]; !seen {
				known[k] = len(all)
				all = append(all, chart.Series{Name: oneLine(name), Values: slices.Repeat([]float64{math.NaN()}, len(places)), Dashed: slices.Contains(c.Dashed, column)})
			}
			if i, drawn := at[row[*c.Label]]; drawn {
				all[known[k]].Values[i] = figure(row[column])
			}
		}
	}
	return all
}
