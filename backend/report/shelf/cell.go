package shelf

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
)

// cellFor finds evidence for a figure that was copied from a table: a cell with its value and its unit, in a row
// that its sentence names. A figure in the place of another, which may be nil, has to come from the same column.
func cellFor(c, replaced *claim, tables []answer.Table) *answer.Figure {
	if c.weak || c.places() {
		return nil
	}
	for n, t := range tables {
		for r, row := range t.Rows {
			named := rowNames(t, row)
			if !c.isAbout(t, named) {
				continue
			}
			column := c.columnIn(t)
			if replaced != nil && replaced.figure != nil && replaced.figure.Table == n {
				column = replaced.figure.Column
			}
			if column >= 0 && column < len(row) && c.shows(row[column], t.Formats[column]) {
				var label []string
				for _, at := range slices.Sorted(maps.Keys(named)) {
					label = append(label, row[at].(string))
				}
				return &answer.Figure{Text: string(c.in.text[c.start:c.end]), Label: strings.Join(append(label, t.Columns[column]), " · "), Table: n, Row: r, Column: column}
			}
		}
	}
	return nil
}

// isAbout reports whether a claim's subject is a row's names, and has no value of any other table's column.
func (c *claim) isAbout(t answer.Table, named map[int]string) bool {
	var spoken []string
	for column, values := range c.subject {
		if words().Contrasts[column] == nil && column != codes {
			spoken = append(spoken, values...)
		}
	}
	has := slices.Collect(maps.Values(named))
	slices.Sort(spoken)
	slices.Sort(has)
	return len(has) > 0 && slices.Equal(slices.Compact(spoken), has) && len(t.Formats) == len(t.Columns)
}

// columnIn returns the column of a table that has a claim's unit, or -1. Of several it is the one whose heading
// has most in common with the claim's clause, and else the first.
func (c *claim) columnIn(t answer.Table) int {
	best, most := -1, -1.0
	for column, format := range t.Formats {
		if format.Kind != answer.Number && format.Kind != answer.Percent || !c.fits(quantity{unit: unitOf(format)}) || format.Signed != (c.trend != "") {
			continue
		}
		heading := pairs(tokensOf(language.FoldRunes(t.Columns[column]), namesOf(nil)))
		if shared := (weights{}).shared(c.clause, heading); shared > most {
			best, most = column, shared
		}
	}
	return best
}

func unitOf(format answer.Format) string {
	if format.Kind == answer.Percent {
		return percent
	}
	return words().Units.meanings[language.Fold(format.Unit)]
}

// shows reports whether a claim states a cell, which it may round to as many decimals as it has.
func (c *claim) shows(cell any, format answer.Format) bool {
	value, isNumber := cell.(float64)
	if !isNumber {
		return false
	}
	stated := quantity{value: math.Abs(value), unit: unitOf(format)}
	if _, decimals, has := strings.Cut(strconv.FormatFloat(c.value, 'f', -1, 64), "."); has {
		scale := math.Pow10(len(decimals))
		stated.value = math.Round(stated.value*scale) / scale
	}
	if value < 0 {
		stated.trend = "down"
	} else if format.Signed {
		stated.trend = "up"
	}
	return c.states(stated)
}
