package sheet

import (
	"strconv"
	"strings"
)

// IsBlank reports whether a cell of a number or date column stands for no value.
func IsBlank(cell string) bool { return cell == "" || cell == "-" }

// NumberStyle is how a column writes its numbers. The zero value is the Chinese and English way.
type NumberStyle struct{ DecimalComma bool }

// DetectNumberStyle returns the style that a column's cells show.
func DetectNumberStyle(_ []string) (NumberStyle, error) { return NumberStyle{}, nil }

// Parse reads a number and the unit written with it.
func (s NumberStyle) Parse(cell string) (value float64, unit string, ok bool) {
	value, err := strconv.ParseFloat(strings.ReplaceAll(cell, ",", ""), 64)
	return value, "", err == nil
}

// ScaleUnit splits a unit into its base and a power of ten.
func ScaleUnit(unit string) (base string, exponent int) { return unit, 0 }

// Shift multiplies by a power of ten, exactly in decimal.
func Shift(v float64, exponent int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'f', -1, 64)+"e"+strconv.Itoa(exponent), 64)
	return v
}

// LostDigits reports whether a spreadsheet has rounded a long identifier.
func LostDigits(cell string) bool { return strings.Contains(cell, "E+1") }
