package sheet

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"luzheng/backend/language"
)

// cellFormat is what a number format says of the meaning of a number, rather than of its looks.
type cellFormat struct {
	date, clock bool
	// elapsed is true of hours that run past a day.
	elapsed bool
	// unit is % or a scaled unit, as in 0.00"万元", without which the number would be misread.
	unit string
}

func (b *workbook) loadFormats(name string) error {
	if b.parts[name] == nil {
		return nil
	}
	type numberFormat struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Custom []numberFormat `xml:"numFmts>numFmt"`
		Cells  []numberFormat `xml:"cellXfs>xf"`
	}
	if err := b.decode(name, &styles); err != nil {
		return err
	}
	custom := map[int]cellFormat{}
	for _, format := range styles.Custom {
		custom[format.ID] = parseFormat(format.Code)
	}
	for _, style := range styles.Cells {
		format, ok := custom[style.ID]
		if !ok {
			format = builtInFormat(style.ID)
		}
		b.formats = append(b.formats, format)
	}
	return nil
}

// builtInFormat follows ECMA-376 part 1, 18.8.30, with the Chinese formats from 27 on.
func builtInFormat(id int) cellFormat {
	switch id {
	case 9, 10:
		return cellFormat{unit: "%"}
	case 14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58:
		return cellFormat{date: true}
	case 18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 55, 56:
		return cellFormat{clock: true}
	case 22:
		return cellFormat{date: true, clock: true}
	case 46:
		return cellFormat{elapsed: true}
	}
	return cellFormat{}
}

var formatParts = sync.OnceValue(func() (parts struct{ literal, elapsed, scaled *regexp.Regexp }) {
	parts.literal = regexp.MustCompile(`"[^"]*"|[\\_*!].|\[[^\]]*\]|general|e[+-]|am/pm|a/p`)
	parts.elapsed = regexp.MustCompile(`\[(h+|m+|s+)\]`)
	parts.scaled = regexp.MustCompile(`^(?:general|[#0,.]*[#0]) ?"([^"]+)"(?:;|_|$)`)
	return parts
})

func parseFormat(code string) cellFormat {
	code = strings.ToLower(code)
	parts := formatParts()
	if match := parts.scaled.FindStringSubmatch(code); match != nil {
		if _, exponent := ScaleUnit(match[1]); exponent > 0 {
			return cellFormat{unit: match[1]}
		}
	}
	symbols, _, _ := strings.Cut(parts.literal.ReplaceAllString(code, ""), ";")
	if strings.Contains(symbols, "%") {
		return cellFormat{unit: "%"}
	}
	clock := strings.ContainsAny(symbols, "hs")
	date := strings.ContainsAny(symbols, "yde") || !clock && strings.Contains(symbols, "m")
	return cellFormat{date: date, clock: clock, elapsed: parts.elapsed.MatchString(code)}
}

// text writes a stored number.
func (f cellFormat) text(stored string, epoch language.Day) string {
	if f == (cellFormat{}) && len(stored) <= 15 && isDigits(stored) {
		return stored
	}
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || math.IsNaN(value) {
		return clean(stored)
	}
	if text, ok := f.timeText(value, epoch); ok {
		return text
	}
	if math.Abs(value) >= 1e15 {
		// A spreadsheet keeps 15 digits. More than that were written by a program, and are true.
		if isDigits(stored) && len(strings.TrimRight(stored, "0")) > 15 {
			return stored
		}
		return strconv.FormatFloat(value, 'E', 14, 64)
	}
	if len(stored) > 15 { // what lies beyond them is the noise of binary fractions: 23.300000000000001
		value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 14, 64), 64)
	}
	if f.unit == "%" {
		value = Shift(value, 2)
	}
	return strconv.FormatFloat(value, 'f', -1, 64) + f.unit
}

// timeText writes a date or a time. A number that cannot be one was typed into a cell with the wrong format:
// 20260503 under a date's, 2357 under a time's.
func (f cellFormat) timeText(serial float64, epoch language.Day) (text string, ok bool) {
	const lastDateSerial = 109574 // 2199-12-31
	if !f.date && !f.clock && !f.elapsed || serial < 0 || serial > lastDateSerial {
		return "", false
	}
	moment := fromSerial(serial, epoch)
	clock := func(second int) string { return fmt.Sprintf("%02d:%02d:%02d", second/3600, second/60%60, second%60) }
	switch {
	case f.elapsed:
		return clock(int(moment.Day-epoch)*language.SecondsPerDay + moment.Second), true
	case serial == 0 && f.date:
		return "", false
	case serial < 1 || serial < 2 && !f.date:
		return clock(moment.Second), true
	case serial < 61 && epoch == epoch1900, serial < firstSerial && !f.date:
		return "", false
	case moment.Second == 0 && !f.clock:
		return moment.Day.String(), true
	}
	return moment.Day.String() + " " + clock(moment.Second), true
}
