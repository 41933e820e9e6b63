package sheet

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/message"
)

// IsBlank reports whether a cell of a number or date column stands for no value.
func IsBlank(cell string) bool {
	if cell == "" || isDigit(cell[0]) || len(cell) > 18 {
		return cell == ""
	}
	folded := language.Fold(cell)
	return strings.Trim(folded, `-‐–—―−─_/\`) == "" || words().Blanks.has(folded)
}

// LostDigits reports whether a cell is a long number, such as an identity or phone number, that a spreadsheet
// has rounded to the form 1.10101E+17.
func LostDigits(cell string) bool {
	if len(cell) < len("1E+10") || !isDigit(cell[0]) || cell[len(cell)-3] != '+' {
		return false
	}
	mantissa, power, _ := strings.Cut(strings.ToUpper(cell), "E+")
	digits := strings.NewReplacer(".", "", ",", "").Replace(mantissa)
	return isDigits(digits) && isDigits(power) && atoi(power) >= max(10, len(digits))
}

// NumberStyle is how a column writes its numbers. The zero value is the Chinese and English way.
type NumberStyle struct {
	// DecimalComma is true of 1.234,5.
	DecimalComma bool
}

// DetectNumberStyle returns the style that a column's cells show. Cells such as 1,234 fit both and show nothing.
// A few cells in the other style are slips, which Parse refuses one by one; more than a few are an error.
func DetectNumberStyle(samples []string) (NumberStyle, error) {
	var point, comma, either, whole []string
	for _, cell := range samples {
		if !strings.ContainsAny(cell, ".,．，") {
			whole = append(whole, cell)
			continue
		}
		_, _, asPoint := NumberStyle{}.Parse(cell)
		_, _, asComma := NumberStyle{DecimalComma: true}.Parse(cell)
		switch {
		case asPoint && asComma:
			either = append(either, cell)
		case asPoint:
			point = append(point, cell)
		case asComma:
			comma = append(comma, cell)
		}
	}
	const few = 10 // one in this many
	switch {
	case len(point)+len(comma) == 0 && pointsMayGroup(either, whole):
		return NumberStyle{}, message.Fail("sheet.point_or_thousands", either[0])
	case len(comma)*few <= len(point), len(comma) == 1 && len(either) >= few/2:
		return NumberStyle{}, nil
	case len(point)*few <= len(comma):
		return NumberStyle{DecimalComma: true}, nil
	}
	return NumberStyle{}, message.Fail("sheet.mixed_decimals", point[0], comma[0])
}

// pointsMayGroup reports whether a column such as 200, 500, 3.000 makes poor sense with decimal points: its whole
// numbers reach the hundreds and stop there, and the rest either end in .000 or would be far smaller than they.
func pointsMayGroup(either, whole []string) bool {
	var hundreds bool
	for _, cell := range whole {
		value, _, _ := NumberStyle{}.Parse(cell)
		if hundreds = hundreds || value >= 100; value >= 1000 {
			return false
		}
	}
	round, small := false, true
	for _, cell := range either {
		value, _, _ := NumberStyle{}.Parse(cell)
		round, small = round || strings.Contains(cell, ".000"), small && value < 10
	}
	return hundreds && len(either) > 0 && (round || small && len(whole) > len(either))
}

// Parse reads a number and the unit written with it. A scale is applied: 1.2万元 is 12000 and 元.
// A percentage is not: 12% is 12 and %.
func (s NumberStyle) Parse(cell string) (value float64, unit string, ok bool) {
	if value, rest, ok := s.cutFigure(cell); ok && rest == "" {
		return value, "", true
	}
	text, sign := cutSign(narrow(cell))
	text, currency := cutCurrency(text)
	if sign == 0 {
		text, sign = cutSign(text)
	}
	value, rest, ok := s.cutFigure(text)
	if !ok {
		value, rest, ok = cutNumerals(text)
	}
	if !ok {
		return 0, "", false
	}
	if rest = strings.TrimRight(rest, "整正"); rest != "" {
		if unit = asUnit(rest); unit == "" {
			return 0, "", false
		}
		var exponent int
		unit, exponent = ScaleUnit(unit)
		value = Shift(value, exponent)
	}
	if sign < 0 && value != 0 {
		value = -value
	}
	return value, cmp.Or(currency, unit), !math.IsInf(value, 0)
}

// cutSign takes off a sign in front, an accountant's brackets or a minus behind. With none, the sign is 0.
func cutSign(text string) (rest string, sign int) {
	for _, marks := range [...][2]string{{"-", ""}, {"−", ""}, {"–", ""}, {"(", ")"}, {"", "-"}} {
		if inner, ok := strings.CutPrefix(text, marks[0]); ok && strings.HasSuffix(inner, marks[1]) {
			return strings.TrimSpace(strings.TrimSuffix(inner, marks[1])), -1
		}
	}
	if rest, ok := strings.CutPrefix(text, "+"); ok {
		return rest, 1
	}
	return text, 0
}

func cutCurrency(text string) (rest, currency string) {
	if text != "" && !isDigit(text[0]) {
		for sign, currency := range words().CurrencySigns {
			if rest, ok := strings.CutPrefix(text, sign); ok {
				return strings.TrimSpace(rest), currency
			}
		}
	}
	return text, ""
}

// cutFigure reads the digits that the text starts with, with their group marks, fraction and exponent.
func (s NumberStyle) cutFigure(text string) (value float64, rest string, ok bool) {
	point, group := ".", ","
	if s.DecimalComma {
		point, group = ",", "."
	}
	n := countDigits(text)
	figure, rest := text[:n], text[n:]
	if 1 <= n && n <= 3 && text[0] != '0' {
		for _, mark := range [...]string{group, " ", "'", "’"} {
			for strings.HasPrefix(rest, mark) && countDigits(rest[len(mark):]) == 3 {
				figure, rest = figure+rest[len(mark):len(mark)+3], rest[len(mark)+3:]
			}
			if len(figure) > n {
				break
			}
		}
	}
	if after, found := strings.CutPrefix(rest, point); found {
		n = countDigits(after)
		figure, rest = figure+"."+after[:n], after[n:]
	}
	if len(rest) > 1 && rest[0]|0x20 == 'e' {
		if n = len(rest) - len(strings.TrimLeft(rest[1:], "+-")); countDigits(rest[n:]) > 0 {
			n += countDigits(rest[n:])
			figure, rest = figure+rest[:n], rest[n:]
		}
	}
	if figure == "" {
		return 0, text, false
	}
	value, err := strconv.ParseFloat(figure, 64)
	return value, rest, err == nil
}
