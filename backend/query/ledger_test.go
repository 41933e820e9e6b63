package query

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/testbed"
)

var today = language.DayOf(testbed.Now())

// entry is a row of the test ledger as plain Go sees it. A missing key is an empty cell.
type entry struct {
	cells    map[string]any // string, float64 or time.Time
	clocked  bool
	km       float64
	repeated bool
}

var (
	headers    = []string{"发现时间", "执法单位", "违法类型", "方向", "桩号", "罚款金额", "案情描述", "路线"}
	categories = map[string][]string{
		"执法单位": {"一大队", "二大队", "三大队", "O'Neil队", "五大队"},
		"违法类型": {"超限运输", "摆摊设点", "擅自占用公路"},
		"路线":   {"G101", "S203"},
		"方向":   {"北", "南", "北向"},
	}
	notes = []string{"渣土遗撒", "佔用内线", "50%_[a]*", "Red Signal", "砂石", "損壞護欄"}
)

// messyLedger has no key, repeated rows, empty cells of every role, and dates with and without a clock time.
func messyLedger(rng *rand.Rand, count int) (entries []entry, csv string) {
	lines := []string{strings.Join(headers, ",")}
	for i := range count {
		e := entry{cells: map[string]any{}, clocked: rng.IntN(10) > 0}
		cells := make([]string, len(headers))
		at := time.Date(2024, 1, 1+rng.IntN(935), 0, 0, 0, 0, time.UTC)
		cells[0] = at.Format(time.DateOnly)
		if e.clocked {
			at = at.Add(time.Duration(rng.IntN(48)) * 30 * time.Minute)
			cells[0] = at.Format(time.DateTime)
		}
		metres, fine := rng.IntN(60)*250, float64(rng.IntN(12))*100.1
		e.km, fine = float64(metres)/1000, float64(int(fine*10+0.5))/10
		cells[4], cells[5], cells[6] = language.FormatStake(metres), fmt.Sprint(fine), fmt.Sprint(notes[rng.IntN(len(notes))], " 第", i, "号")
		for _, c := range []int{1, 2, 3, 7} {
			cells[c] = categories[headers[c]][rng.IntN(len(categories[headers[c]]))]
		}
		for c, header := range headers {
			if e.cells[header] = []any{at, cells[1], cells[2], cells[3], cells[4], fine, cells[6], cells[7]}[c]; c != 6 && rng.IntN(15) == 0 {
				cells[c] = ""
				delete(e.cells, header)
			}
		}
		entries, lines = append(entries, e), append(lines, strings.Join(cells, ","))
		if rng.IntN(10) == 0 {
			e.repeated = true
			entries, lines = append(entries, e), append(lines, lines[len(lines)-1])
		}
	}
	return entries, strings.Join(lines, "\n")
}

func importMessy(t *testing.T, rng *rand.Rand) (*testbed.Bed, *dataset.Dataset, []entry) {
	entries, csv := messyLedger(rng, 900)
	bed := testbed.New(t, testbed.File(t, "台账.csv", csv))
	return bed, bed.Catalog().Datasets[0], entries
}

func pickOne[T any](rng *rand.Rand, items ...T) T { return items[rng.IntN(len(items))] }

func randomSpan(rng *rand.Rand) language.Span {
	day := language.Date(2024, 1, 1+rng.IntN(960))
	if rng.IntN(2) == 0 {
		return day.Whole(pickOne(rng, units...))
	}
	return language.Span{From: day, To: day + language.Day(rng.IntN(400))}
}

func randomFilter(rng *rand.Rand, d *dataset.Dataset) Filter {
	f := Filter{Column: "发现时间", Not: rng.IntN(5) == 0, Or: rng.IntN(5) == 0}
	switch rng.IntN(9) {
	case 0, 1:
		f.Column = pickOne(rng, "执法单位", "违法类型", "方向", "路线")
		for range 1 + rng.IntN(2) {
			f.Values = append(f.Values, pickOne(rng, d.Column(f.Column).Values...).Label)
		}
	case 2, 3:
		span := randomSpan(rng)
		switch rng.IntN(6) {
		case 0:
			span.From = language.FirstDay
		case 1:
			span.To = language.LastDay
		case 2:
			span.FromSecond, span.ToSecond = rng.IntN(24)*3600, rng.IntN(24)*3600
		}
		f.Period = []language.Span{span, randomSpan(rng)}[:1+rng.IntN(2)]
	case 4:
		step := pickOne(rng, 1800, 3600)
		f.Hours = []language.Hours{{From: rng.IntN(24) * step, To: (1 + rng.IntN(24)) * step}}
	case 5:
		f.Weekdays = []int{1 + rng.IntN(7), 1 + rng.IntN(7)}
	case 6:
		f.Column, f.Range = "罚款金额", randomRange(rng, 100.1)
		if rng.IntN(2) == 0 {
			f.Column, f.Range = "桩号", randomRange(rng, pickOne(rng, 1, 1.25))
		}
	case 7:
		f.Column, f.Contains = "案情描述", []string{pickOne(rng, "渣土", "占用", "%_[", "a]*", "red signal", "１号", "护栏", "RED")}
	default:
		f.Column, f.Empty = pickOne(rng, headers...), true
	}
	return f
}

func randomRange(rng *rand.Rand, step float64) *Range {
	low, high := float64(int(float64(rng.IntN(6))*step*100+0.5))/100, float64(int(float64(5+rng.IntN(8))*step*100+0.5))/100
	return &Range{Min: pickOne(rng, &low, &low, nil), Max: &high, StrictMin: rng.IntN(2) == 0, StrictMax: rng.IntN(2) == 0}
}

func randomQuery(rng *rand.Rand, d *dataset.Dataset) Query {
	q := Query{Dataset: d.Name, WithoutRepeats: rng.IntN(4) == 0}
	for range rng.IntN(4) {
		q.Filters = append(q.Filters, randomFilter(rng, d))
	}
	if rng.IntN(8) == 0 {
		q.Order, q.Columns = &Order{Column: "罚款金额", Descending: rng.IntN(2) == 0}, []string{"罚款金额"}
		if q.Extreme = rng.IntN(3) == 0; !q.Extreme {
			q.Limit = rng.IntN(20)
		}
		return q
	}
	for range rng.IntN(3) {
		g := Group{Column: pickOne(rng, slices.Concat(headers[:6], headers[7:])...)}
		if g.Column == "发现时间" || rng.IntN(4) == 0 {
			g = Group{Column: "发现时间", Grain: pickOne[Grain](rng, "day", "week", "month", "quarter", "year", Hour, Weekday)}
		} else if rng.IntN(6) == 0 {
			g.Buckets = []Bucket{{"甲", randomFilter(rng, d)}, {"乙", randomFilter(rng, d)}}
		}
		q.Groups = append(q.Groups, g)
	}
	for range 1 + rng.IntN(2) {
		m := Measure{Function: pickOne(rng, Count, Count, Sum, Sum, Average, Min, Max, Distinct), Column: "罚款金额"}
		if m.Function == Distinct {
			m.Column = pickOne(rng, headers[:6]...)
		}
		if rng.IntN(4) == 0 {
			m.Where = []Filter{randomFilter(rng, d)}
		}
		if m.Adds() && rng.IntN(2) == 0 {
			m.Ratio, m.PerColumn, m.PerUnit = pickOne(rng, Share, ShareWithin, Rate, PerValue, PerUnit), "执法单位", pickOne(rng, units...)
		}
		q.Measures = append(q.Measures, m)
	}
	if rng.IntN(4) == 0 {
		q.Measures, q.Compare = q.Measures[:1], &Comparison{Baseline: pickOne(rng, YearBefore, PeriodBefore, Named)}
		if q.Compare.Baseline == Named {
			q.Compare.Current, q.Compare.Base = new(randomFilter(rng, d)), new(randomFilter(rng, d))
			q.Compare.Current.Or, q.Compare.Base.Or = false, false
		} else {
			q.Filters = append(q.Filters, Filter{Column: "发现时间", Period: []language.Span{randomSpan(rng)}})
		}
	}
	if len(q.Groups) > 0 && rng.IntN(2) == 0 {
		q.Order, q.Limit = &Order{Figure: rng.IntN(q.Figures()), Descending: rng.IntN(2) == 0}, rng.IntN(4)
		q.Within = len(q.Groups) == 2 && rng.IntN(2) == 0
	}
	if len(q.Groups) > 0 && rng.IntN(4) == 0 {
		q.Thresholds = []Threshold{{Figure: rng.IntN(q.Figures()), Range: *randomRange(rng, pickOne(rng, 1.0, 10, 500))}}
	}
	if len(q.Groups) == 1 && q.Compare == nil && rng.IntN(3) == 0 {
		q.Order, q.Limit, q.Thresholds = &Order{Figure: rng.IntN(q.Figures()), Descending: rng.IntN(2) == 0}, 0, nil
		q.Standing = &Standing{Place: 1 + rng.IntN(4)}
		if column := q.Groups[0].Column; categories[column] != nil && rng.IntN(3) > 0 {
			values := d.Column(column).Values
			q.Standing = &Standing{Of: []string{pickOne(rng, values...).Label, pickOne(rng, values...).Label}}
		}
	}
	if slices.ContainsFunc(q.Measures, func(m Measure) bool { return m.Ratio == PerUnit }) && slices.ContainsFunc(q.Groups, func(g Group) bool { return g.Buckets != nil }) {
		return randomQuery(rng, d) // buckets that overlap have no days of their own
	}
	return q
}
