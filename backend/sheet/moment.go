package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"luzheng/backend/language"
)

// Moment is a date with or without a time of day.
type Moment struct {
	Day language.Day
	// Second is the second of the day, or -1 with no clock time.
	Second int
}

// DateOrder says how to read 03/04/2026. It is empty while that is unknown.
type DateOrder string

// The orders of a date. YearFirst matters only where the year has two digits.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
	YearFirst  DateOrder = "ymd"
)

// ParseMoment reads a date, with or without a time. The clock is kept as written, whatever offset follows it.
// A date that can be read in several ways needs an order, and one that contradicts the order is not read.
func ParseMoment(cell string, order DateOrder) (Moment, bool) {
	if moment, ok := parseISO(cell); ok {
		return moment, true
	}
	date, second, ok := splitMoment(cell)
	if !ok {
		return Moment{}, false
	}
	day, ok := date.read(order)
	if !ok {
		return Moment{}, false
	}
	if second == language.SecondsPerDay {
		return Moment{Day: day + 1}, true
	}
	return Moment{day, second}, true
}

// OrderOf returns the order that a cell proves, and whether the order makes a difference to it.
func OrderOf(cell string) (order DateOrder, matters bool) {
	if _, ok := parseISO(cell); ok {
		return "", false
	}
	date, _, ok := splitMoment(cell)
	if !ok || date.order != "" {
		return "", false
	}
	_, order, matters = date.guess()
	return order, matters
}

// parseISO is the quick way through 2026-05-03 and 2026-05-03 08:05:00.
func parseISO(cell string) (Moment, bool) {
	const form = "0000-00-00 00:00:00"
	if n := len(cell); n != len(time.DateOnly) && n != len(form) && n != len(form)-len(":00") {
		return Moment{}, false
	}
	for i := range len(cell) {
		if b := cell[i]; form[i] == '0' && !isDigit(b) || form[i] != '0' && b != form[i] && (form[i] != ' ' || b != 'T') {
			return Moment{}, false
		}
	}
	day, ok := realDay(atoi(cell[:4]), atoi(cell[5:7]), atoi(cell[8:10]))
	if len(cell) == len(time.DateOnly) {
		return Moment{day, -1}, ok
	}
	hour, minute, second := atoi(cell[11:13]), atoi(cell[14:16]), atoi(cell[min(17, len(cell)):])
	return Moment{day, hour*3600 + minute*60 + second}, ok && hour < 24 && minute < 60 && second < 60
}

var weekdayInChinese = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\(?(星期|周|礼拜)[一二三四五六日天]\)?`)
})

// splitMoment parts a cell into its date and its time, which is -1 when there is none.
func splitMoment(cell string) (date writtenDate, second int, ok bool) {
	if len(cell) < len("1/1/26") || len(cell) > 80 {
		return date, 0, false
	}
	text := narrow(cell)
	if strings.ContainsAny(text, "期周拜") {
		text = weekdayInChinese().ReplaceAllString(text, " ")
	}
	text, clock := cutClock(withDigits(text))
	second = -1
	if clock != "" {
		if second, ok = readClock(clock); !ok {
			return date, 0, false
		}
	}
	date, ok = splitDate(text)
	return date, second, ok
}

// The days that spreadsheets count from. The first allows for their 29 February 1900, which never was.
const (
	epoch1900 language.Day = -25569 // 1899-12-30
	epoch1904 language.Day = -24107 // 1904-01-01
)

// The serial numbers that can be taken for dates with no format to say so: 1970 to 2099.
const firstSerial, lastSerial = 25569, 73050

// ParseSerial reads a spreadsheet's serial number, such as 46145.34. Many amounts look like one, so the caller
// needs another reason to expect a date.
func ParseSerial(cell string) (Moment, bool) {
	serial, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || countDigits(cell) != 5 || serial < firstSerial || serial >= lastSerial+1 {
		return Moment{}, false
	}
	moment := fromSerial(serial, epoch1900)
	if serial == math.Floor(serial) {
		moment.Second = -1
	}
	return moment, true
}

func fromSerial(serial float64, epoch language.Day) Moment {
	seconds := int64(math.Round(serial * language.SecondsPerDay))
	return Moment{epoch + language.Day(seconds/language.SecondsPerDay), int(seconds % language.SecondsPerDay)}
}
