// Package chart draws figures as SVG for a page, and as DrawingML, which Word and WPS keep editable.
// Neither form needs a font: the reader's program sets the labels.
package chart

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"luzheng/backend/answer"
)

// Plot is figures arranged for a chart. Its strings are plain text.
type Plot struct {
	Kind answer.ChartKind
	// Title describes the chart to someone who cannot see it. Unit is printed above it, and may be empty.
	Title, Unit string
	Labels      []string
	Series      []Series
	// Band is nil, or the lower and the upper end of a line's interval.
	Band    []Series
	Stacked bool
	// Compares is true if the first series is the base that the second is held against.
	Compares bool
	// Bridged is true if labels were added to keep a time axis to scale, so that a line crosses its gaps.
	Bridged bool
}

// Series has a value for each label, NaN where there is none: missing is not zero.
type Series struct {
	Name   string
	Values []float64
	// Dashed is true if it was not measured.
	Dashed bool
}

// Width is a chart's width in points, that of an official document's text.
const Width = 440

const (
	fontSize   = 9
	lineHeight = 14
	// mostLabelled is the most bars or points that each have their figure written by them.
	mostLabelled = 24
	baseColour   = "A9B4C6"
)

var palette = []string{"2F5597", "1FA39A", "E9A23B", "8A67D6", "DF6B7D", "62B1EA", "7EA846", "B07B52", "C765B5", "8791A5", "23407F", "C9C04A"}

// colour is that of a series, or of a pie's slice.
func (p Plot) colour(i int) string {
	if p.Compares {
		if i == 0 {
			return baseColour
		}
		i--
	}
	return palette[i%len(palette)]
}

// Height is the chart's height in points.
func (p Plot) Height() float64 {
	top := lineHeight * float64(len(p.legend())+1)
	if p.Kind != answer.Bars {
		return top + 170
	}
	return top + 20 + float64(len(p.Labels))*(8+10*float64(p.abreast()))
}

// abreast counts the bars that stand side by side at one label.
func (p Plot) abreast() int {
	if p.Stacked {
		return 1
	}
	return len(p.Series)
}

func (p Plot) labelled() bool {
	if p.Kind == answer.Line || p.Kind == answer.Heat {
		return len(p.Series) == 1 && len(p.Labels) <= mostLabelled/2
	}
	return !p.Stacked && (p.Kind == answer.Bars || len(p.Labels)*len(p.Series) <= mostLabelled/2)
}

// legend returns the positions of the series that are named above the chart, line by line.
func (p Plot) legend() (lines [][]int) {
	if len(p.Series) < 2 {
		return nil
	}
	used := float64(Width)
	for i, s := range p.Series {
		if used += keyWidth(s.Name); used > Width {
			lines, used = append(lines, nil), keyWidth(s.Name)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], i)
	}
	return lines
}

func keyWidth(name string) float64 { return textWidth(name) + 28 }

func textWidth(text string) float64 { return float64(uniseg.StringWidth(text)) * fontSize * 0.52 }

func widest(texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, textWidth(text))
	}
	return width
}

// labelStep is how many labels lie between two that are written along an axis of this length.
func (p Plot) labelStep(length float64) int {
	step := int(math.Ceil(float64(len(p.Labels)) * (widest(p.Labels) + 8) / length))
	round := []int{1, 2, 3, 4, 6, 12, 24, 36, 48, 72} // whole hours, at the usual steps of a detector
	if at, _ := slices.BinarySearch(round, step); at < len(round) {
		return round[at]
	}
	return step
}

// scale is a value axis, which always holds zero.
type scale struct{ Low, High, Step float64 }

func (p Plot) scale() scale {
	var low, high float64
	for i := range p.Labels {
		var up, down float64
		for _, s := range slices.Concat(p.Series, p.Band) {
			if v := s.Values[i]; !math.IsNaN(v) {
				if !p.Stacked {
					up, down = 0, 0
				}
				up, down = up+max(v, 0), down+min(v, 0)
				low, high = min(low, down), max(high, up)
			}
		}
	}
	if low == high {
		high = 1
	}
	const room = 1.08 // for the figure at the end of the longest bar
	rough := (high - low) * room / 6
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, times := range []float64{1, 2, 5, 10} {
		if step*times >= rough {
			step *= times
			break
		}
	}
	if p.whole() {
		step = max(step, 1)
	}
	return scale{math.Floor(low*room/step) * step, math.Ceil(high*room/step) * step, step}
}

// whole reports whether no figure has a fraction.
func (p Plot) whole() bool {
	return !slices.ContainsFunc(p.Series, func(s Series) bool {
		return slices.ContainsFunc(s.Values, func(v float64) bool { return !math.IsNaN(v) && v != math.Trunc(v) })
	})
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder takes everything
	return out.String()
}
