package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"luzheng/backend/incident"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

const mostPlaces = 4000

// inOrderOfTime sorts hours and dates, with a place for each day or month between, so that a gap shows as one.
func inOrderOfTime(places []any, g query.Group) []any {
	if g.Grain == query.Hour {
		slices.SortStableFunc(places, func(a, b any) int { return cmp.Compare(figure(a), figure(b)) })
	}
	unit, steps := g.Unit()
	var days []language.Day
	for _, place := range places {
		span, ok := query.SpanOf(place, unit)
		if !steps || !ok {
			return places
		}
		days = append(days, span.From)
	}
	var every []any
	for day, last := slices.Min(days), slices.Max(days); day <= last; day = day.Add(1, unit) {
		if every = append(every, g.Grain.Label(day)); len(every) > mostPlaces {
			return places
		}
	}
	if slices.ContainsFunc(places, func(place any) bool { return !slices.Contains(every, place) }) {
		return places
	}
	return every
}

// evenClock returns times at one step, as where readings every 5 minutes give way to forecasts every 15.
// It is nil unless every place is a time, and later than the one before.
func evenClock(places []any) (even []any) {
	layout := "15:04"
	if text, _ := places[0].(string); len(text) > len(layout) {
		layout = incident.TimeLayout
	}
	var first, last time.Time
	var step time.Duration
	for i, place := range places {
		text, _ := place.(string)
		at, err := time.Parse(layout, text)
		if err != nil || i > 0 && !at.After(last) {
			return nil
		}
		if i == 0 {
			first, last = at, at
		}
		for gap := at.Sub(last); gap > 0; { // the greatest common divisor
			step, gap = gap, step%gap
		}
		last = at
	}
	if step == 0 || last.Sub(first)/step > mostPlaces {
		return nil
	}
	for at := first; !at.After(last); at = at.Add(step) {
		even = append(even, at.Format(layout))
	}
	return even
}

// briefDates drops the day that all times share, or else the year that all dates share.
func briefDates(labels []string) {
	for _, shared := range []string{time.DateOnly + " ", "2006-"} {
		if len(labels[0]) < max(len(shared), len(time.DateOnly)) {
			continue
		}
		prefix := labels[0][:len(shared)]
		if _, err := time.Parse(shared, prefix); err != nil || slices.ContainsFunc(labels, func(l string) bool { return !strings.HasPrefix(l, prefix) }) {
			continue
		}
		for i := range labels {
			labels[i] = labels[i][len(prefix):]
		}
		return
	}
}
