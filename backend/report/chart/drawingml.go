package chart

import (
	"cmp"
	_ "embed"
	"io"
	"math"
	"slices"
	"sync"
	"text/template"

	"github.com/xuri/excelize/v2"

	"luzheng/backend/answer"
)

//go:embed chart.xml
var chartSource string

var chartTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("chart").Funcs(template.FuncMap{
		"x": escape, "missing": math.IsNaN, "inc": func(n int) int { return n + 1 },
	}).Parse(chartSource))
})

// drawing is what chart.xml is filled with.
type drawing struct {
	Plot
	Drawn []drawnSeries
	Axis  scale
	// Slices are the colours of a pie.
	Slices                []string
	Labelled, Lying, Line bool
	LabelStep             int
	Format                string
}

type drawnSeries struct {
	Series
	// Column is the series' letter in the workbook.
	Column, Colour string
	// Edge marks an end of a band, and Dotted a line whose points are each marked.
	Edge, Dotted bool
}

// WriteDrawingML writes a chart part whose relationship rId1 is the workbook of WriteWorkbook.
// Word has no heat map and no band, so both are drawn as lines.
func (p Plot) WriteDrawingML(w io.Writer) error {
	d := drawing{
		Plot: p, Axis: p.scale(), Labelled: p.labelled(), LabelStep: 1, Format: "#,##0.0#",
		Lying: p.Kind == answer.Bars, Line: p.Kind == answer.Line || p.Kind == answer.Heat,
	}
	if p.whole() {
		d.Format = "#,##0"
	}
	if d.Line || len(p.Labels) > mostLabelled/2 && !d.Lying { // a few columns' names wrap instead
		d.LabelStep = p.labelStep(Width - 60)
	}
	for i, s := range slices.Concat(p.Series, p.Band) {
		column, err := excelize.ColumnNumberToName(i + 2)
		if err != nil {
			return err
		}
		drawn := drawnSeries{Series: s, Column: column, Colour: p.colour(i), Edge: i >= len(p.Series)}
		if drawn.Edge {
			drawn.Colour = baseColour
		} else {
			drawn.Dotted = d.Labelled || !p.Bridged && s.hasLonePoint()
		}
		d.Drawn = append(d.Drawn, drawn)
	}
	for i := 0; p.Kind == answer.Pie && i < len(p.Labels); i++ {
		d.Slices = append(d.Slices, p.colour(i))
	}
	return chartTemplate().Execute(w, d)
}

// hasLonePoint reports whether some figure has no neighbour, and so would leave no line.
func (s Series) hasLonePoint() bool {
	absent := func(i int) bool { return i < 0 || i >= len(s.Values) || math.IsNaN(s.Values[i]) }
	for i := range s.Values {
		if !absent(i) && absent(i-1) && absent(i+1) {
			return true
		}
	}
	return false
}

// WriteWorkbook writes the figures as Word opens them for editing: labels down column A, and a column for each series.
func (p Plot) WriteWorkbook(w io.Writer) error {
	file := excelize.NewFile()
	defer file.Close()
	var failed error
	set := func(column, row int, value any) {
		cell, err := excelize.CoordinatesToCellName(column, row)
		failed = cmp.Or(failed, err, file.SetCellValue("Sheet1", cell, value))
	}
	for i, label := range p.Labels {
		set(1, i+2, label)
	}
	for n, s := range slices.Concat(p.Series, p.Band) {
		set(n+2, 1, s.Name)
		for i, v := range s.Values {
			if !math.IsNaN(v) {
				set(n+2, i+2, v)
			}
		}
	}
	if failed != nil {
		return failed
	}
	return file.Write(w)
}
