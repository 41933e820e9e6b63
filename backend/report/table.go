package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// table is a result with its wording settled.
type table struct {
	source  answer.Table
	title   string
	columns []column
	rows    [][]any
	// reading says how the question was read, and note that rows are missing. Either may be empty.
	reading, note string
	sql           string
	// marks say in words what its chart points at.
	marks []string
	// figures are those of the text that come from it.
	figures []answer.Figure
	// shownAs is its number in the text, such as 表1, if it is shown there.
	shownAs string
}

func (d *document) newTable(from answer.Table) *table {
	t := &table{source: from, title: cmp.Or(from.Title, d.say("untitled")), rows: from.Rows, sql: from.SQL}
	for i := range from.Columns {
		t.columns = append(t.columns, d.newColumn(from, i))
	}
	if from.Chart != nil {
		for _, m := range from.Chart.Marks {
			if within(m.Row, t.rows) && within(m.Column, t.columns) {
				t.marks = append(t.marks, d.mark(t, from.Chart.Label, m))
			}
		}
	}
	chips := make([]string, len(from.Reading))
	for i, chip := range from.Reading {
		chips[i] = d.say("labelled", chip.Label, chip.Value)
	}
	t.reading = strings.Join(chips, d.say("chip_separator"))
	switch {
	case from.Truncated && from.Total > len(from.Rows):
		t.note = d.say("truncated_of", len(from.Rows), from.Total)
	case from.Truncated:
		t.note = d.say("truncated", len(from.Rows))
	}
	return t
}

// alignDecimals gives the figures of each column as many decimals as its longest has, up to two, and a percentage
// one, as in the text. A small figure's second decimal is not lent to the large ones, which were not measured so finely.
func (t *table) alignDecimals() {
	for i := range t.columns {
		c := &t.columns[i]
		c.tenths = c.unit == "%"
		for _, row := range t.rows {
			if v, ok := number(row[i]); ok {
				_, fraction, _ := strings.Cut(message.Number(c.rounded(v)), ".")
				most := 2
				if math.Abs(v) < 1 {
					most, c.smallDecimals = 1, max(c.smallDecimals, min(len(fraction), 2))
				}
				c.decimals = max(c.decimals, min(len(fraction), most))
			}
		}
	}
}

// mark names a marked cell by its row's label and its column.
func (d *document) mark(t *table, label *int, m answer.Mark) string {
	place := t.columns[m.Column].name
	if label != nil && within(*label, t.columns) {
		place = t.shown(t.rows[m.Row])[*label] + " " + place
	}
	return d.say("mark", place, m.Text)
}

// hasProse reports whether the table is an analysis's findings in sentences, which are read in full rather than scanned.
func (t *table) hasProse() bool {
	long := func(cell any) bool {
		text, _ := cell.(string)
		return uniseg.StringWidth(text) > widestColumn
	}
	return t.sql == "" && slices.ContainsFunc(t.rows, func(row []any) bool { return slices.ContainsFunc(row, long) })
}

func (t *table) headers() []string {
	headers := make([]string, len(t.columns))
	for i, c := range t.columns {
		headers[i] = c.header
	}
	return headers
}

// shown returns a row as a person reads it.
func (t *table) shown(row []any) []string {
	cells := make([]string, len(t.columns))
	for i, c := range t.columns {
		cells[i] = c.show(row[i])
	}
	return cells
}

func within[T any](i int, items []T) bool { return i >= 0 && i < len(items) }
