package sheet

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"luzheng/backend/language"
)

// The years that a date in a table can have. They keep codes and amounts from reading as dates.
const firstYear, lastYear = 1900, 2199

// rocYearZero is the year before the first of the 民国 calendar.
const rocYearZero = 1911

// writtenDate is a date's three numbers as they stand.
type writtenDate struct {
	parts [3]string
	// order is empty unless the way of writing settles it.
	order DateOrder
}

// splitDate finds the numbers of a date in narrowed text.
func splitDate(text string) (date writtenDate, ok bool) {
	if isDigits(text) {
		if len(text) != len("20260503") || text < "1930" || text >= "2100" { // beyond them it is sooner a code
			return date, false
		}
		return writtenDate{[3]string{text[:4], text[4:6], text[6:]}, YearFirst}, true
	}
	text, isROC := strings.CutPrefix(strings.TrimPrefix(text, "中华"), "民国")
	parts, marks, namedMonth := dateFields(text)
	if len(parts) != 3 {
		return date, false
	}
	date.parts = [3]string(parts)
	switch first := parts[0]; {
	case namedMonth == 0:
		date.order = MonthFirst
	case namedMonth == 1 && len(first) <= 2:
		date.order = DayFirst
	case namedMonth == 1, marks == "年月", marks == "年月日", marks == "年月号":
		date.order = YearFirst
	case !slices.Contains([]string{"--", "//", "..", "...", ""}, marks) || namedMonth > 1:
		return date, false
	case isROC || len(first) > 2:
		date.order = YearFirst
	case marks == "" || marks[0] == '.' && len(parts[2]) < 4 && len(text) < len("03.04.26"): // 1.2.10 is a clause
		return date, false
	}
	if year := parts[0]; date.order == YearFirst && (isROC || len(year) == 3 && year[0] == '1') {
		date.parts[0] = strconv.Itoa(atoi(year) + rocYearZero)
	}
	return date, len(parts[0]) <= 4 && (marks != "" || namedMonth >= 0 || len(parts[0]) == 4)
}

// dateFields returns the numbers in the text and the marks between them. A month's name counts as a
// number, and namedMonth is its place among them, or -1. Any other word but a weekday leaves no numbers.
func dateFields(text string) (parts []string, marks string, namedMonth int) {
	parts, namedMonth = make([]string, 0, 3), -1
	for text != "" {
		n := countDigits(text)
		if n > 0 {
			parts, text = append(parts, text[:n]), text[n:]
			continue
		}
		rest := strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz")
		word := text[:len(text)-len(rest)]
		if word == "" {
			if rest = strings.TrimLeft(text, "-/.,年月日号 "); rest == text {
				return nil, "", -1
			}
			marks += strings.ReplaceAll(text[:len(text)-len(rest)], " ", "")
		} else if month := words().Months.abbreviated(word); month > 0 && namedMonth < 0 {
			namedMonth, parts = len(parts), append(parts, strconv.Itoa(month))
		} else if words().Weekdays.abbreviated(word) > 0 {
			rest = strings.TrimLeft(rest, "., ")
		} else if len(parts) == 0 || !words().Ordinals.has(word) {
			return nil, "", -1
		}
		text = rest
	}
	return parts, marks, namedMonth
}

// read returns the day, in the given order if the date does not settle its own.
func (d writtenDate) read(order DateOrder) (language.Day, bool) {
	if d.order != "" {
		return d.in(d.order)
	}
	if order != "" {
		return d.in(order)
	}
	day, _, _ := d.guess()
	return day, day != language.FirstDay
}

// guess tries every order. The day is FirstDay unless all that give one agree.
func (d writtenDate) guess() (day language.Day, proven DateOrder, matters bool) {
	day = language.FirstDay
	for _, order := range [...]DateOrder{DayFirst, MonthFirst, YearFirst} {
		switch reading, ok := d.in(order); {
		case !ok:
		case day == language.FirstDay:
			day, proven, matters = reading, order, true
		case reading == day:
			proven, matters = "", false
		default:
			return language.FirstDay, "", true
		}
	}
	return day, proven, matters
}

func (d writtenDate) in(order DateOrder) (language.Day, bool) {
	year, month, day := d.parts[0], d.parts[1], d.parts[2]
	switch order {
	case DayFirst:
		year, day = day, year
	case MonthFirst:
		year, month, day = day, year, month
	}
	if len(year) != 2 && len(year) != 4 || len(month) > 2 || len(day) > 2 {
		return 0, false
	}
	century := 0
	if len(year) == 2 {
		if century = 2000; year >= "69" {
			century = 1900
		}
	}
	return realDay(century+atoi(year), atoi(month), atoi(day))
}

// realDay returns the day if the calendar has it.
func realDay(year, month, day int) (language.Day, bool) {
	if year < firstYear || year > lastYear || month < 1 || month > 12 || day < 1 {
		return 0, false
	}
	date := language.Date(year, time.Month(month), day)
	return date, day <= 28 || date < language.Date(year, time.Month(month)+1, 1)
}
