package forecast

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

// Selection picks out imported forecasts. What it leaves empty is not narrowed.
type Selection struct {
	Segment string         `json:"segment,omitempty"`
	Now     traffic.Moment `json:"now" jsonschema:"forecasts issued later are left out"`
	Minutes int            `json:"minutes,omitempty"`
	Models  []string       `json:"models,omitempty"`
	// Most is how many are returned. With no segment they are the worst.
	Most int `json:"most"`
}

// Prediction is a row of the imported forecasts. Minutes is 0 if it states no horizon.
type Prediction struct {
	Segment    string   `json:"segment"`
	Minutes    int      `json:"minutes,omitempty"`
	Model      string   `json:"model,omitempty"`
	Speed      *float64 `json:"speed,omitempty"`
	Congestion *float64 `json:"congestion,omitempty"`
	issued     traffic.Moment
}

// Issue is the selected forecasts that share the latest issue time.
type Issue struct {
	// At is nil if nothing was selected. Horizons and Models then say what the segment does have.
	At          *traffic.Moment `json:"at,omitempty"`
	Predictions []Prediction    `json:"predictions,omitempty"`
	Total       int             `json:"total"`
	Unit        string          `json:"unit,omitempty"`
	Horizons    []int           `json:"horizons,omitempty"`
	Models      []string        `json:"models,omitempty"`
}

// Target is the time that one of its predictions is for.
func (i Issue) Target(p Prediction) traffic.Moment { return *i.At + traffic.Moment(p.Minutes*minute) }

var predictionFields = []dataset.Field{
	dataset.FieldTime, dataset.FieldSegment, dataset.FieldHorizon, dataset.FieldModel, dataset.FieldPredictedSpeed, dataset.FieldPredictedCongestion,
}

// Imported returns the latest of the forecasts that other systems made.
func Imported(ctx context.Context, source traffic.Source, s Selection) (issue Issue, err error) {
	d := source.Catalog.OfKind(dataset.TrafficForecasts)
	if d == nil || d.Time == "" || d.Column(d.Time).Covers == nil {
		return issue, nil
	}
	if speed := d.Field(dataset.FieldPredictedSpeed); speed != nil {
		issue.Unit = speed.Unit
	}
	all, err := s.read(ctx, source, d)
	selected := slices.DeleteFunc(slices.Clone(all), func(p Prediction) bool { return !s.takes(p) })
	if len(selected) == 0 {
		for _, p := range all {
			if p.Minutes > 0 && !slices.Contains(issue.Horizons, p.Minutes) {
				issue.Horizons = append(issue.Horizons, p.Minutes)
			}
			if p.Model != "" && !slices.Contains(issue.Models, p.Model) {
				issue.Models = append(issue.Models, p.Model)
			}
		}
		slices.Sort(issue.Horizons)
		return issue, err
	}
	latest := slices.MaxFunc(selected, func(a, b Prediction) int { return cmp.Compare(a.issued, b.issued) }).issued
	selected = slices.DeleteFunc(selected, func(p Prediction) bool { return p.issued != latest })
	slices.SortStableFunc(selected, func(a, b Prediction) int {
		if s.Segment == "" {
			return cmp.Or(cmp.Compare(value(b.Congestion, -1), value(a.Congestion, -1)), cmp.Compare(value(a.Speed, 1e9), value(b.Speed, 1e9)),
				cmp.Compare(a.Segment, b.Segment), cmp.Compare(a.Minutes, b.Minutes), cmp.Compare(a.Model, b.Model))
		}
		return cmp.Or(cmp.Compare(a.Minutes, b.Minutes), cmp.Compare(a.Model, b.Model))
	})
	issue.At, issue.Total, issue.Predictions = &latest, len(selected), selected[:min(len(selected), max(s.Most, 1))]
	return issue, nil
}

func value(v *float64, absent float64) float64 {
	if v == nil {
		return absent
	}
	return *v
}

func (s Selection) takes(p Prediction) bool {
	named := func(model string) bool { return language.Fold(model) == language.Fold(p.Model) }
	return (s.Minutes == 0 || p.Minutes == s.Minutes) && (len(s.Models) == 0 || slices.ContainsFunc(s.Models, named))
}

// read returns the segment's forecasts up to now. For all segments it reads only the last day that has any.
func (s Selection) read(ctx context.Context, source traffic.Source, d *dataset.Dataset) ([]Prediction, error) {
	if s.Segment != "" {
		rows, err := source.Rows(ctx, dataset.TrafficForecasts, predictionFields, dataset.FieldSegment, s.Segment)
		return s.predictions(rows), err
	}
	rows, err := source.LastRows(ctx, d, predictionFields, s.Now)
	return s.predictions(rows), err
}

func (s Selection) predictions(rows [][]any) (all []Prediction) {
	text := func(cell any) string { t, _ := cell.(string); return t }
	number := func(cell any) *float64 {
		if v, ok := cell.(float64); ok {
			return &v
		}
		return nil
	}
	for _, row := range rows {
		p := Prediction{Segment: text(row[1]), Minutes: minutesIn(row[2]), Model: text(row[3]), Speed: number(row[4]), Congestion: number(row[5])}
		if p.issued.UnmarshalText([]byte(text(row[0]))) == nil && p.issued <= s.Now && (p.Speed != nil || p.Congestion != nil) {
			all = append(all, p)
		}
	}
	return all
}

// minutesIn reads a horizon: a number of minutes, or a number with a unit. One that it cannot read is 0.
func minutesIn(cell any) int {
	text := fmt.Sprint(cell)
	unit := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r == '.' })
	n, _ := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	if unit = language.Fold(unit); strings.HasPrefix(unit, "h") || strings.HasSuffix(unit, "小时") {
		n *= 60
	}
	return int(n)
}
