package similar

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/photo"
)

// ledger reads the cases of one snapshot. Its Dataset is nil if none was imported.
type ledger struct {
	*dataset.Dataset
	tx *sql.Tx
}

// row is a case of the ledger.
type row struct {
	circumstances
	number, unit, district, stake, kind, status, description string
	fine                                                     float64
}

var rowFields = []dataset.Field{
	dataset.FieldNumber, dataset.FieldTime, dataset.FieldUnit, dataset.FieldDistrict, dataset.FieldRoute, dataset.FieldStake,
	dataset.FieldType, dataset.FieldStatus, dataset.FieldDescription, dataset.FieldFine, dataset.FieldLatitude, dataset.FieldLongitude,
}

func (l ledger) read(ctx context.Context, condition string, args ...any) ([]row, error) {
	stored, err := l.Cells(ctx, l.tx, rowFields, condition, args...)
	rows := make([]row, len(stored))
	for i, cells := range stored {
		var at, fine, latitude, longitude string
		r := &rows[i]
		for j, into := range []*string{&r.number, &at, &r.unit, &r.district, &r.route, &r.stake, &r.kind, &r.status, &r.description, &fine, &latitude, &longitude} {
			switch cell := cells[j].(type) {
			case string:
				*into = cell
			case float64:
				*into = strconv.FormatFloat(cell, 'f', -1, 64)
			}
		}
		r.at = momentOf(at)
		r.fine, _ = strconv.ParseFloat(fine, 64) // no fine is 0
		if metres, ok := language.ParseStake(r.stake); ok {
			r.metres = &metres
		}
		if north, err := strconv.ParseFloat(latitude, 64); err == nil {
			if east, err := strconv.ParseFloat(longitude, 64); err == nil {
				r.position = &photo.Position{Latitude: north, Longitude: east}
			}
		}
	}
	return rows, err
}

func (l ledger) size() int {
	if l.RepeatsSetAside {
		return l.Rows - l.Repeats
	}
	return l.Rows
}

// column returns a field's column if it has this role, and else nil.
func (l ledger) column(field dataset.Field, role dataset.Role) *dataset.Column {
	if l.Dataset == nil || l.Field(field) == nil || l.Field(field).Role != role {
		return nil
	}
	return l.Field(field)
}

// numbered returns the case of a number, or nil.
func (l ledger) numbered(ctx context.Context, number string) (*row, error) {
	c := l.column(dataset.FieldNumber, dataset.Identifier)
	if c == nil {
		return nil, nil
	}
	rows, err := l.read(ctx, c.Stored()+" = ? COLLATE NOCASE", number)
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}

// likely reads the latest rows, and the latest that meet each condition that the clues suggest.
// The conditions are answered from the ledger's index, so the cost hardly grows with its size.
func (l ledger) likely(ctx context.Context, c clues, limits Limits) ([]row, error) {
	order := dataset.RowID + " DESC"
	if l.Time != "" {
		order = l.Column(l.Time).Stored() + " DESC"
	}
	latest := func(condition string, most int) string {
		return fmt.Sprintf("SELECT * FROM (SELECT %s FROM %s WHERE %s ORDER BY %s LIMIT %d)", dataset.RowID, l.RowsTable(), condition, order, most)
	}
	if l.Rows <= limits.Rows {
		return l.read(ctx, "1")
	}
	selects := []string{latest("1", limits.Rows)}
	for _, condition := range l.conditions(c, limits.Metres) {
		selects = append(selects, latest(condition, max(limits.Rows/5, 1)))
	}
	return l.read(ctx, dataset.RowID+" IN ("+strings.Join(selects, " UNION ALL ")+")")
}

// conditions pick the rows of a like type, those near in place or time, and those that the user named. They hold only numbers.
func (l ledger) conditions(c clues, metres int) []string {
	kind := l.among(dataset.FieldType, func(label string) bool {
		return slices.ContainsFunc(readScene(label).present, func(n *notion) bool { return n.weight > setting && c.scene.has(n) })
	})
	var place, position, time string
	if stake := l.column(dataset.FieldStake, dataset.Stake); stake != nil && c.stake != nil {
		place = allOf(l.among(dataset.FieldRoute, within(c.routes)), between(stake.StoredMetres(), *c.stake-metres, *c.stake+metres))
	}
	if north, east := l.Field(dataset.FieldLatitude), l.Field(dataset.FieldLongitude); north != nil && east != nil && c.position != nil {
		p, up := *c.position, float64(metres)/metresPerDegree
		across := up / max(math.Cos(p.Latitude*math.Pi/180), 0.01)
		position = allOf(between(north.Stored()+" + 0", p.Latitude-up, p.Latitude+up), between(east.Stored()+" + 0", p.Longitude-across, p.Longitude+across))
	}
	var asked, days []string
	for _, n := range c.named {
		asked = append(asked, l.among(n.field, within(n.labels)))
	}
	if l.Time != "" {
		dated := l.Column(l.Time).Stored()
		if !c.at.IsZero() {
			time = between(dated, int(c.at.day()), int(c.at.day()))
		}
		for _, span := range c.period {
			days = append(days, between(dated, int(span.From), int(span.To)))
		}
		if days != nil {
			asked = append(asked, "("+strings.Join(days, " OR ")+")")
		}
	}
	all := []string{kind, place, position, time, allOf(asked...)}
	if kind != "" && asked != nil {
		all = append(all, allOf(kind, allOf(asked...)))
	}
	return withoutEmpty(all)
}

// among is the condition that a category has one of the values that are picked, or "" if none is.
func (l ledger) among(field dataset.Field, picks func(label string) bool) string {
	c := l.column(field, dataset.Category)
	if c == nil {
		return ""
	}
	var codes []string
	for _, v := range c.Values {
		if picks(v.Label) {
			codes = append(codes, strconv.Itoa(v.Code))
		}
	}
	if codes == nil {
		return ""
	}
	return c.Stored() + " IN (" + strings.Join(codes, ", ") + ")"
}

func within(labels []string) func(string) bool {
	return func(label string) bool { return slices.Contains(labels, label) }
}

func between[N int | float64](expression string, low, high N) string {
	return fmt.Sprintf("%s BETWEEN %v AND %v", expression, low, high)
}

func allOf(conditions ...string) string { return strings.Join(withoutEmpty(conditions), " AND ") }

func withoutEmpty(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}
