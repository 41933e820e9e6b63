package dataset

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"luzheng/backend/sheet"
)

// PlaceFields are all that the network is made from.
var PlaceFields = []Field{
	FieldSegment, FieldSegmentName, FieldRoute, FieldDistrict, FieldRoadType, FieldUpstream, FieldDownstream, FieldLanes,
	FieldSignalized, FieldFreeFlowSpeed, FieldCapacity, FieldLength, FieldIntersection, FieldIntersectionName,
}

// placeRow is a row of a road or signal table, with a cell for each of PlaceFields.
type placeRow []any

func (r placeRow) text(field Field) string {
	text, _ := r[slices.Index(PlaceFields, field)].(string)
	return text
}

func (r placeRow) number(field Field) float64 {
	number, _ := r[slices.Index(PlaceFields, field)].(float64)
	return max(number, 0)
}

var networkKinds = []Kind{RoadSegments, SignalPlans, SignalPhases, TurningCounts}

// InNetwork reports whether the network is made from tables of the kind.
func (k Kind) InNetwork() bool { return slices.Contains(networkKinds, k) }

// placesOf returns the PlaceFields of a dataset's rows. A warehouse's were read when it was surveyed.
func (c *change) placesOf(ctx context.Context, d *Dataset) ([][]any, error) {
	if d.Remote != nil {
		return find(c.records, func(r *record) bool { return r.ID == d.ID }).Survey.Counts.Places, nil
	}
	return d.Cells(ctx, c.tx, PlaceFields, "TRUE")
}

// networkOf reads the network from the road and signal tables.
func (c *change) networkOf(ctx context.Context, catalog *Catalog) (n Network, err error) {
	rows := map[Kind][]placeRow{}
	for _, kind := range networkKinds {
		d := catalog.OfKind(kind)
		if d == nil {
			continue
		}
		cells, err := c.placesOf(ctx, d)
		if err != nil {
			return n, err
		}
		for _, row := range cells {
			rows[kind] = append(rows[kind], row)
		}
	}
	if roads := catalog.OfKind(RoadSegments); roads != nil {
		n.Roads = roadsOf(rows[RoadSegments], roads.Field(FieldLength))
	}
	n.Junctions = junctionsOf(slices.Concat(rows[SignalPlans], rows[SignalPhases], rows[TurningCounts]), rows[RoadSegments])
	return n, nil
}

// shortestRoad is in metres. A length under it with no unit is in kilometres or miles, and nothing says which.
const shortestRoad = 20

func (r placeRow) metres(length *Column) float64 {
	if length == nil || length.Unit == "" && r.number(FieldLength) < shortestRoad {
		return 0
	}
	return r.number(FieldLength) * cmp.Or(vocabulary().Metres[length.Unit], 1)
}

// roadsOf makes a road of the first row that has each id, and links them.
func roadsOf(rows []placeRow, length *Column) (roads []*Road) {
	known := map[string]*Road{}
	for _, row := range rows {
		id, signal := row.text(FieldSegment), row.text(FieldSignalized)
		if id == "" || known[valueKey(id)] != nil {
			continue
		}
		road := &Road{
			ID: id, Name: row.text(FieldSegmentName), Route: row.text(FieldRoute), Region: row.text(FieldDistrict), Type: row.text(FieldRoadType),
			Lanes: int(row.number(FieldLanes)), Signalized: signal != "" && !sheet.IsBlank(signal) && !slices.Contains(vocabulary().Noes, strings.TrimRight(valueKey(signal), ".。")),
			FreeFlow: row.number(FieldFreeFlowSpeed), Capacity: row.number(FieldCapacity), Metres: row.metres(length),
		}
		roads, known[valueKey(id)] = append(roads, road), road
	}
	for _, road := range roads {
		if name := valueKey(road.Name); name != "" && known[name] == nil {
			known[name] = road
		}
	}
	for _, row := range rows {
		if road := known[valueKey(row.text(FieldSegment))]; road != nil {
			for _, other := range listed(row.text(FieldUpstream), known) {
				link(other, road)
			}
			for _, other := range listed(row.text(FieldDownstream), known) {
				link(road, other)
			}
		}
	}
	return roads
}

// listed returns the roads that a cell names, by id or by name. One that has no row of its own may still have readings.
func listed(cell string, known map[string]*Road) (roads []*Road) {
	items := []string{cell}
	for _, marks := range []string{",，;；、|｜\n[]'\"", "/／ \t"} { // the second sort can also be within a name
		var parts []string
		for _, item := range items {
			if known[valueKey(item)] != nil {
				parts = append(parts, item)
			} else if !sheet.IsBlank(item) {
				parts = append(parts, strings.FieldsFunc(item, func(r rune) bool { return strings.ContainsRune(marks, r) })...)
			}
		}
		items = parts
	}
	for _, item := range items {
		roads = append(roads, cmp.Or(known[valueKey(item)], &Road{ID: item}))
	}
	return roads
}

func link(from, to *Road) {
	if from != to {
		from.Downstream, to.Upstream = including(from.Downstream, to.ID), including(to.Upstream, from.ID)
	}
}

func including(ids []string, id string) []string {
	if id == "" || slices.Contains(ids, id) {
		return ids
	}
	return append(ids, id)
}

// junctionsOf gathers the intersections of the signal tables. The road table can add to what they say of one.
func junctionsOf(signals, roads []placeRow) (junctions []*Junction) {
	byID, bySegment := map[string]*Junction{}, map[string]*Junction{}
	describe := func(j *Junction, row placeRow) {
		if j != nil {
			j.Name, j.Segments = cmp.Or(j.Name, row.text(FieldIntersectionName)), including(j.Segments, row.text(FieldSegment))
		}
	}
	for _, row := range signals {
		id := row.text(FieldIntersection)
		if id != "" && byID[id] == nil {
			byID[id] = &Junction{ID: id}
			junctions = append(junctions, byID[id])
		}
		describe(byID[id], row)
		bySegment[row.text(FieldSegment)] = byID[id]
	}
	delete(bySegment, "")
	for _, row := range roads {
		if id := row.text(FieldIntersection); id != "" {
			describe(byID[id], row)
		} else {
			describe(bySegment[row.text(FieldSegment)], row)
		}
	}
	return junctions
}
