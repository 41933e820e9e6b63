package draft

import (
	"fmt"
	"math"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// Figure is a quantity with the table that bears it out. As an argument of a sentence, it is recorded in the paragraph.
type Figure struct {
	// Value is unrounded, and 0 for an empty cell.
	Value float64
	// Known is false for an empty cell.
	Known bool

	percent     bool
	table       *answer.Table
	row, column int
	// label is what a derived figure measures.
	label message.Message
}

const derived = -1

// Cell returns the figure in a cell of a table.
func Cell(t *answer.Table, row, column int) Figure {
	value, known := t.Rows[row][column].(float64)
	return Figure{Value: value, Known: known, percent: t.Formats[column].Kind == answer.Percent, table: t, row: row, column: column}
}

// Derived returns a figure that was worked out from several cells of a table.
func Derived(t *answer.Table, value float64, label message.Message) Figure {
	return Figure{Value: value, Known: true, table: t, row: derived, column: derived, label: label}
}

// Sum adds up a column over some rows. Of one row it is that cell.
func Sum(t *answer.Table, rows []int, column int, label message.Message) Figure {
	if len(rows) == 1 {
		return Cell(t, rows[0], column)
	}
	total := 0.0
	for _, row := range rows {
		total += Cell(t, row, column).Value
	}
	return Derived(t, total, label)
}

// Of returns the figure as a percentage of a whole that is not 0.
func (f Figure) Of(whole float64, label message.Message) Figure {
	share := Derived(f.table, 100*f.Value/whole, label)
	share.percent = true
	return share
}

// Size drops the sign, for a sentence that says the direction in words.
func (f Figure) Size() Figure {
	f.Value = math.Abs(f.Value)
	return f
}

// fineBelow is the size under which prose gives a figure two decimals, and not one.
const fineBelow = 3

// Round rounds a value as prose does a figure of some size.
func Round(value, size float64) float64 {
	if math.Abs(size) < fineBelow {
		return math.Round(100*value) / 100
	}
	return math.Round(10*value) / 10
}

// String writes the figure for prose: to one decimal, unless it is small or has cents.
func (f Figure) String() string {
	value, money := f.Value, f.column != derived && f.table.Formats[f.column].Unit != "" && f.table.Query != nil
	if size := math.Abs(value); !money && (size >= fineBelow || f.percent && size >= 0.05) {
		value = math.Round(10*value) / 10
	}
	if f.percent {
		return message.Number(value) + "%"
	}
	return message.Number(value)
}

// name says what the figure measures: for a cell, by the labels of its row and its column.
func (f Figure) name(lang message.Lang) string {
	if f.row == derived {
		return f.label.Text(lang)
	}
	var labels []string
	for i, format := range f.table.Formats {
		if cell := f.table.Rows[f.row][i]; format.Kind == answer.Label && cell != nil {
			labels = append(labels, fmt.Sprint(cell))
		}
	}
	if labels == nil {
		return f.table.Columns[f.column]
	}
	return say("cell", labels, f.table.Columns[f.column]).Text(lang)
}
