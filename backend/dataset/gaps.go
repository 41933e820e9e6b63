package dataset

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"luzheng/backend/language"
)

const (
	// falseAlarms is how often a dataset whose rows fall at random may be said to have a gap.
	falseAlarms = 1e-4
	minGapDays  = 3
	maxGaps     = 200
)

// reporters are the fields whose values each send in rows of their own. The first that a dataset has is watched.
var reporters = []Field{FieldUnit, FieldSegment, FieldDistrict, FieldRoute}

// Reporter returns the category whose values are each watched for gaps, or nil.
func (d *Dataset) Reporter() *Column {
	for _, field := range reporters {
		if c := d.Field(field); c != nil && c.Role == Category && (c.Rolled || d.Remote != nil) {
			return c
		}
	}
	return nil
}

// findGaps reads a dataset's rollups for the runs of days that are missing, from all of it or from one unit.
func (c *change) findGaps(ctx context.Context, r *record) error {
	if r.Remote != nil {
		r.findRemoteGaps()
		return nil
	}
	dating := r.column(r.Time)
	if r.Gaps = nil; dating == nil {
		return nil
	}
	table, code, labels := r.DailyTable(), "NULL", map[any]string{}
	if watched := r.public().Reporter(); watched != nil {
		table, code = r.DailyTableBy(watched), watched.Stored()
		for _, v := range watched.Values {
			labels[int64(v.Code)] = v.Label
		}
	}
	var all []language.Day
	byLabel := map[string][]language.Day{}
	if err := eachRow(ctx, c.tx, func(row []any) error {
		day := language.Day(row[0].(int64))
		if label, ok := labels[row[1]]; ok {
			byLabel[label] = append(byLabel[label], day)
		}
		all = append(all, day)
		return nil
	}, fmt.Sprintf("SELECT %s, %s FROM %s WHERE %[1]s > %[4]d ORDER BY 1", dating.Stored(), code, table, NoDay)); err != nil {
		return err
	}
	r.judgeGaps(all, byLabel)
	return nil
}

// judgeGaps takes, in order, the days that have rows: all of them, and those of each value of the Reporter.
func (r *record) judgeGaps(all []language.Day, byLabel map[string][]language.Day) {
	dating := r.column(r.Time)
	if r.Gaps = nil; dating == nil || dating.Covers == nil || len(all) == 0 {
		return
	}
	watched, calendar := r.public().Reporter(), DaysIn([]language.Span{*dating.Covers})
	all, series := slices.Compact(all), len(byLabel)+1
	for _, span := range gapsIn(all, calendar, series) {
		r.Gaps = append(r.Gaps, Gap{Span: span})
	}
	// A unit is not missed on a day when nobody has rows.
	for _, label := range slices.Sorted(maps.Keys(byLabel)) {
		for _, span := range gapsIn(slices.Compact(byLabel[label]), all, series) {
			r.Gaps = append(r.Gaps, Gap{Column: watched.Name, Value: label, Span: span})
		}
	}
	slices.SortStableFunc(r.Gaps, func(a, b Gap) int { return b.Span.Days() - a.Span.Days() })
	r.Gaps = r.Gaps[:min(len(r.Gaps), maxGaps)]
}

// week counts weekdays and weekend days apart, since many offices work only the first.
type week [2]int

func (w *week) add(day language.Day) { w[day.Weekday()/6]++ }

// gapsIn returns the runs of the calendar's days that the active days, which are among them, would
// hardly all have missed had they fallen at random. series is how many such tests are being made.
func gapsIn(active, calendar []language.Day, series int) (gaps []language.Span) {
	type run struct {
		span language.Span
		days week
	}
	var runs []run
	var days, busy week
	open, next := run{span: language.Span{From: calendar[0], To: calendar[len(calendar)-1]}}, 0
	for _, day := range calendar {
		if days.add(day); next == len(active) || active[next] != day {
			open.days.add(day)
			continue
		}
		busy.add(day)
		runs = append(runs, run{language.Span{From: open.span.From, To: day - 1}, open.days})
		open.span.From, open.days, next = day+1, week{}, next+1
	}
	runs = append(runs, open)
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.days[0]+b.days[1], a.days[0]+a.days[1]) })
	limit := math.Log(falseAlarms / float64(series*len(runs)))
	for _, r := range runs {
		if r.days[0]+r.days[1] >= minGapDays && logChanceOfMissing(r.days[0], busy[0], days[0])+logChanceOfMissing(r.days[1], busy[1], days[1]) < limit {
			gaps = append(gaps, r.span)
			days[0], days[1] = days[0]-r.days[0], days[1]-r.days[1] // a gap says nothing of what is normal
		}
	}
	return gaps
}

// logChanceOfMissing is the hypergeometric chance that none of busy days out of all falls in a given run.
func logChanceOfMissing(run, busy, all int) (chance float64) {
	for i := range run {
		chance += math.Log(float64(all-busy-i) / float64(all-i))
	}
	return chance
}
