package warehouse

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// Reading is a row of detector readings.
type Reading struct {
	Segment string
	// At is in seconds since 1970, on the local clock.
	At int64
	// Values are those of dataset.SeriesFields, with NaN where there is none.
	Values [len(dataset.SeriesFields)]float32
}

// measures returns the expressions of dataset.SeriesFields, and the condition that a row has any of them.
func (t Table) measures() (values []string, measured string) {
	tests := []string{"FALSE"}
	for _, field := range dataset.SeriesFields {
		value := Cast("NULL", Double)
		if c := t.Field(field); c != nil && c.Role == dataset.Measure {
			value, tests = t.Number(c), append(tests, t.Amount(c)+" IS NOT NULL")
		}
		values = append(values, value)
	}
	return values, "(" + strings.Join(tests, " OR ") + ")"
}

// Readings visits, in no order, what some segments have on some days. The dataset has Places.
func (t Table) Readings(ctx context.Context, segments []string, days []language.Day, visit func(Reading)) error {
	at, segment := t.Column(t.Time), t.Places()[0]
	values, measured := t.measures()
	selected := append([]string{t.Label(segment), t.seconds(at)}, values...)
	days = slices.Compact(slices.Sorted(slices.Values(days)))
	for some := range slices.Chunk(days, t.daysPerStatement(float64(len(segments))/float64(max(len(segment.Values), 1)))) {
		var runs []string
		for _, run := range dataset.RunsOf(some) {
			runs = append(runs, t.Days(at, run.From, run.To))
		}
		where := fmt.Sprintf("(%s) AND %s AND %s", strings.Join(runs, " OR "), t.OneOf(segment, segments), measured)
		if err := t.Each(ctx, t.selecting(selected, where), func(row []any) error {
			r := Reading{Segment: text(row[0]), At: int64(whole(row[1]))}
			for i, cell := range row[2:] {
				value, known := cell.(float64)
				if !known {
					value = math.NaN()
				}
				r.Values[i] = float32(value)
			}
			visit(r)
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

// Latest returns the At of a segment's last reading that is not after a second of a day. With no segment it is the last of any.
func (t Table) Latest(ctx context.Context, segment string, day language.Day, second int) (at int64, found bool, err error) {
	dating, place := t.Column(t.Time), t.Places()[0]
	_, measured := t.measures()
	placed := t.Label(place) + " IS NOT NULL"
	if segment != "" {
		placed = t.OneOf(place, []string{segment})
	}
	notAfter := fmt.Sprintf("%s <= %d", t.seconds(dating), int(day)*language.SecondsPerDay+second)
	day = min(day, dating.Covers.To)
	// Most detectors have reported lately, and a server with no index is then spared all the days before.
	for _, span := range []language.Span{{From: day - 1, To: day}, {From: language.FirstDay, To: day - 2}} {
		where := strings.Join([]string{t.Days(dating, span.From, span.To), notAfter, placed, measured}, " AND ")
		row, err := t.row(ctx, t.selecting([]string{fmt.Sprintf(t.engine.seconds, "max("+t.Local(dating)+")")}, where))
		if err != nil {
			return 0, false, err
		}
		if row[0] != nil {
			return int64(whole(row[0])), true, nil
		}
	}
	return 0, false, nil
}
