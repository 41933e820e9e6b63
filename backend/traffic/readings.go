package traffic

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/warehouse"
	"luzheng/backend/workspace"
)

// detectors is the dataset of readings, with the columns that its series are kept by.
type detectors struct {
	*dataset.Dataset
	time, segment *dataset.Column
}

func (s Source) detectors() (detectors, bool) {
	d := s.Catalog.OfKind(dataset.TrafficMetrics)
	if d == nil || d.Places() == nil {
		return detectors{}, false
	}
	return detectors{d, d.Column(d.Time), d.Places()[0]}, true
}

// Segments returns the ids of the segments that have readings, in order.
func (s Source) Segments() (ids []string) {
	if d, ok := s.detectors(); ok {
		for _, v := range d.segment.Values {
			ids = append(ids, v.Label)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Days returns the days that have readings, in order.
func (s Source) Days(ctx context.Context) ([]language.Day, error) {
	d, ok := s.detectors()
	if !ok {
		return nil, nil
	}
	if d.Remote != nil {
		return dataset.DaysIn(d.Remote.Days), nil
	}
	return workspace.Collect(ctx, s.DB, func(rows *sql.Rows, day *language.Day) error { return rows.Scan(day) },
		fmt.Sprintf("SELECT DISTINCT %s FROM %s d WHERE EXISTS (SELECT 1 FROM %s WHERE %[1]s = d.%[1]s) ORDER BY 1",
			d.time.Stored(), d.DailyTable(), d.SeriesTable()))
}

// Unit returns a metric's unit as its header states it, or "". Speed may be in mph, and flow may be for
// an interval or for an hour.
func (s Source) Unit(m Metric) string {
	if d, ok := s.detectors(); ok && d.Field(m.Field()) != nil {
		return d.Field(m.Field()).Unit
	}
	return ""
}

// Readings returns a series for each of the segments, in their order, with what it has on these days.
// With nil segments it returns those of Segments.
func (s Source) Readings(ctx context.Context, segments []string, days []language.Day) ([]Series, error) {
	if segments == nil {
		segments = s.Segments()
	}
	all, byID := make([]Series, len(segments)), make(map[string]*Series, len(segments))
	for i, id := range segments {
		all[i].Segment, byID[id] = id, &all[i]
	}
	if d, ok := s.detectors(); ok {
		if err := d.read(ctx, s.DB, byID, days); err != nil {
			return nil, err
		}
	}
	for _, series := range byID {
		if series.settle(); s.Unit(Occupancy) == "%" {
			for i := range series.Values[Occupancy] {
				series.Values[Occupancy][i] /= 100
			}
		}
	}
	for i, id := range segments {
		all[i] = *byID[id] // a segment may be asked for twice
	}
	return all, nil
}

func (d detectors) read(ctx context.Context, db workspace.Querier, byID map[string]*Series, days []language.Day) error {
	if d.Remote != nil {
		return warehouse.Of(d.Dataset).Readings(ctx, slices.Sorted(maps.Keys(byID)), days, func(r warehouse.Reading) {
			if series := byID[r.Segment]; series != nil {
				series.addOne(Moment(r.At), r.Values)
			}
		})
	}
	byCode, codes, numbers := map[int]*Series{}, []int{}, []int{}
	for _, v := range d.segment.Values {
		if series := byID[v.Label]; series != nil {
			byCode[v.Code], codes = series, append(codes, v.Code)
		}
	}
	for _, day := range days {
		numbers = append(numbers, int(day))
	}
	rows, err := db.QueryContext(ctx, fmt.Sprintf("SELECT %s, %s, %s FROM %s WHERE %[1]s IN %[5]s AND %[2]s IN %[5]s ORDER BY 1",
		d.time.Stored(), d.segment.Stored(), dataset.SeriesReadings, d.SeriesTable(), anyListed), list(numbers), list(codes))
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var day, code int
		var packed sql.RawBytes
		if err := rows.Scan(&day, &code, &packed); err != nil {
			return err
		}
		byCode[code].add(language.Day(day), dataset.Packed(packed), len(days))
	}
	return rows.Err()
}

// anyListed is the right side of an IN whose argument is a list.
const anyListed = "(SELECT value FROM json_each(?))"

func list(numbers []int) string {
	text, _ := json.Marshal(numbers) // numbers can always be written
	return string(text)
}

// Latest returns the time of a segment's last reading that is not after a moment. With no segment it is the last of any.
func (s Source) Latest(ctx context.Context, segment string, notAfter Moment) (latest Moment, found bool, err error) {
	d, ok := s.detectors()
	if !ok || d.time.Covers == nil {
		return 0, false, nil
	}
	if last := At(d.time.Covers.To, d.time.LastSecond); segment == "" && last <= notAfter && d.alwaysMeasures() {
		return last, true, nil
	}
	if d.Remote != nil {
		at, found, err := warehouse.Of(d.Dataset).Latest(ctx, segment, notAfter.Day(), notAfter.Second())
		return Moment(at), found, err
	}
	days, err := s.Days(ctx)
	var segments []string
	if segment != "" {
		segments = []string{segment}
	}
	for i := len(days) - 1; i >= 0 && !found && err == nil; i-- {
		if At(days[i], 0) > notAfter {
			continue
		}
		var all []Series
		all, err = s.Readings(ctx, segments, days[i:i+1])
		for _, series := range all {
			if n, _ := slices.BinarySearch(series.At, notAfter+1); n > 0 && (!found || series.At[n-1] > latest) {
				latest, found = series.At[n-1], true
			}
		}
	}
	return latest, found, err
}

// alwaysMeasures reports whether the catalogue shows that every row is a reading, and none a row of empty cells.
func (d detectors) alwaysMeasures() bool {
	return d.segment.Empty == 0 && slices.ContainsFunc(dataset.SeriesFields[:], func(field dataset.Field) bool {
		return d.Field(field) != nil && d.Field(field).Empty == 0
	})
}

// Where the road table gives no free-flow speed, it is this quantile of the speeds on the last few days with readings.
const (
	freeFlowQuantile = 0.85
	freeFlowDays     = 3
)

// FreeFlow returns each segment's speed in light traffic, or 0 if nothing tells. With nil segments they are those of Segments.
func (s Source) FreeFlow(ctx context.Context, segments []string) ([]float64, error) {
	if segments == nil {
		segments = s.Segments()
	}
	known := map[string]float64{}
	for _, road := range s.Catalog.Network.Roads {
		known[road.ID] = road.FreeFlow
	}
	days, err := s.Days(ctx)
	if err != nil {
		return nil, err
	}
	// A detector that has fallen silent is judged by the days before it did.
	for ; len(days) > 0; days = days[:max(len(days)-freeFlowDays, 0)] {
		unknown := slices.DeleteFunc(slices.Clone(segments), func(id string) bool { return known[id] > 0 })
		if len(unknown) == 0 {
			break
		}
		recent, err := s.Readings(ctx, unknown, days[max(len(days)-freeFlowDays, 0):])
		if err != nil {
			return nil, err
		}
		for _, series := range recent {
			known[series.Segment] = quantile(slices.DeleteFunc(series.Values[Speed], func(v float32) bool { return !(v > 0) }), freeFlowQuantile)
		}
	}
	speeds := make([]float64, len(segments))
	for i, id := range segments {
		speeds[i] = known[id]
	}
	return speeds, nil
}
