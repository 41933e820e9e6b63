package overview

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// area is a region, or with no name the whole network.
type area struct {
	name     string
	regionOf map[string]string
}

func (a area) has(segment string) bool { return a.name == "" || a.regionOf[segment] == a.name }

func (a area) hasEvent(e traffic.Event) bool {
	return a.name == "" || cmp.Or(e.Region, a.regionOf[e.Segment]) == a.name
}

// areaOf places each segment where its readings of the day do, as a question would, and else where the road table does.
func areaOf(ctx context.Context, s traffic.Source, region string, day language.Day) (area, error) {
	a := area{name: region, regionOf: map[string]string{}}
	for _, road := range s.Catalog.Network.Roads {
		a.regionOf[road.ID] = road.Region
	}
	readings := s.Catalog.OfKind(dataset.TrafficMetrics)
	if region == "" || regionColumn(readings) == nil {
		return a, nil
	}
	pairs, err := query.Run(ctx, s.DB, readings, day, query.Query{
		Dataset:  readings.Name,
		Measures: []query.Measure{{Function: query.Count}},
		Groups:   []query.Group{{Column: readings.Field(dataset.FieldSegment).Name}, {Column: regionColumn(readings).Name}},
		Filters:  []query.Filter{{Column: readings.Time, Period: []language.Span{{From: day, To: day}}}},
	})
	for _, pair := range pairs.Rows {
		segment, _ := pair[0].(string)
		if name, ok := pair[1].(string); ok {
			a.regionOf[segment] = name
		}
	}
	return a, err
}

func regionColumn(readings *dataset.Dataset) *dataset.Column {
	if readings == nil {
		return nil
	}
	return readings.Field(dataset.FieldDistrict)
}

func regions(c *dataset.Catalog) (names []string) {
	if column := regionColumn(c.OfKind(dataset.TrafficMetrics)); column != nil {
		for _, value := range column.Values {
			names = append(names, value.Label)
		}
	} else {
		for _, road := range c.Network.Roads {
			names = append(names, road.Region)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}
