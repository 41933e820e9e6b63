package message

import (
	"math"
	"strconv"
	"strings"
)

// Number writes a figure for reading: thousands separators, and two decimals at most.
// A figure too small for that keeps two significant digits, so that it never reads as zero.
func Number(v float64) string {
	decimals := 2
	if size := math.Abs(v); size > 0 && size < 0.01 {
		decimals = min(1-int(math.Floor(math.Log10(size))), 10)
	}
	scale := math.Pow10(decimals)
	rounded := math.Round(math.Abs(v)*scale) / scale // halves go up, as in a spreadsheet
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(rounded, 'f', decimals, 64), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if fraction = strings.TrimRight(fraction, "0"); fraction != "" {
		whole += "." + fraction
	}
	if v < 0 && rounded != 0 {
		return "-" + whole
	}
	return whole
}
