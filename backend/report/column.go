package report

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// column knows how its cells are shown. Its unit, per cent included, is in its header.
type column struct {
	name, unit, header string
	// figure marks a quantity, which is rounded and grouped in thousands. Any other number is shown as it is.
	figure bool
	signed bool
	// decimals is the fewest that a figure is shown with, and smallDecimals the same for one under 1.
	decimals, smallDecimals int
	// tenths rounds to one decimal, unless that would leave nothing.
	tenths bool
	// null stands for a cell with no value.
	null string
	// words are what to show for cells that the data spells as codes.
	words map[string]string
}

func (d *document) newColumn(t answer.Table, i int) column {
	var format answer.Format
	if i < len(t.Formats) {
		format = t.Formats[i]
	}
	c := column{name: t.Columns[i], header: t.Columns[i], signed: format.Signed, words: format.Words, null: message.New("answer.blank").Text(d.lang)}
	if format.Kind == answer.Number || format.Kind == answer.Percent {
		c.figure, c.null = true, message.New("answer.no_figure").Text(d.lang)
	}
	if format.Kind == answer.Percent {
		format.Unit = "%"
	}
	if format.Unit != "" {
		c.unit, c.header = format.Unit, d.say("with_unit", c.header, format.Unit)
	}
	return c
}

func (c column) show(cell any) string {
	switch v := cell.(type) {
	case nil:
		return c.null
	case string:
		return cmp.Or(c.words[v], v)
	}
	switch v, ok := number(cell); {
	case !ok:
		return fmt.Sprint(cell)
	case !c.figure:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case c.signed && v > 0:
		return "+" + c.padded(v)
	default:
		return c.padded(v)
	}
}

func (c column) rounded(v float64) float64 {
	if c.tenths && math.Abs(v) >= 0.05 {
		return math.Round(10*v) / 10
	}
	return v
}

func (c column) padded(v float64) string {
	text, decimals := message.Number(c.rounded(v)), c.decimals
	if math.Abs(v) < 1 {
		decimals = max(decimals, c.smallDecimals)
	}
	if whole, fraction, _ := strings.Cut(text, "."); len(fraction) < decimals {
		return whole + "." + fraction + strings.Repeat("0", decimals-len(fraction))
	}
	return text
}

// longNumber is where whole numbers outgrow the fifteen digits that a spreadsheet keeps.
const longNumber = 1e15

// number returns a cell's value if it is a number that a float holds exactly.
func number(cell any) (float64, bool) {
	switch v := cell.(type) {
	case float64:
		return v, !math.IsNaN(v) && !math.IsInf(v, 0)
	case int64:
		return float64(v), math.Abs(float64(v)) < longNumber
	case int:
		return number(int64(v))
	}
	return 0, false
}
