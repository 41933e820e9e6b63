package sheet

import (
	"strings"

	"luzheng/backend/language"
)

// ParseClock reads a time of day, such as 8:05, 8时5分 or 11:59 PM, as seconds since midnight.
func ParseClock(cell string) (second int, ok bool) {
	if len(cell) > 60 {
		return 0, false
	}
	second, ok = readClock(withDigits(narrow(cell)))
	if !ok || second == language.SecondsPerDay {
		return 0, false
	}
	return second, true
}

// cutClock parts narrowed text before its time of day.
func cutClock(text string) (date, clock string) {
	if countDigits(text) >= len("20260503") {
		clock = strings.TrimLeft(text[8:], "t _-")
		if n := countDigits(clock); n == 4 || n == 6 {
			clock = strings.TrimSuffix(clock[:2]+":"+clock[2:4]+":"+clock[4:n], ":") + clock[n:]
		}
		return text[:8], clock
	}
	at := strings.IndexAny(text, ":时点")
	if at < 0 {
		rest, start := cutDayPart(text, strings.CutSuffix) // 3 pm
		if start < 0 {
			return text, ""
		}
		at = len(rest)
	}
	date = strings.TrimRight(strings.TrimRight(text[:at], " "), "0123456789")
	if n := len(date); n > 1 && date[n-1] == 't' && isDigit(date[n-2]) {
		return date[:n-1], text[n:]
	}
	date, _ = cutDayPart(strings.TrimRight(date, " "), strings.CutSuffix)
	return strings.TrimRight(date, " ,_"), strings.TrimSpace(text[len(date):])
}

// cutDayPart takes a word such as 下午 off one end. It returns the hour at which that part starts, or -1.
func cutDayPart(text string, cut func(text, word string) (string, bool)) (rest string, start int) {
	if text != "" && (!isDigit(text[0]) || !isDigit(text[len(text)-1])) {
		for word, start := range words().DayParts {
			if rest, ok := cut(text, word); ok {
				return strings.TrimSpace(rest), start
			}
		}
	}
	return text, -1
}

// readClock reads narrowed text. 24:00 is a whole day.
func readClock(text string) (second int, ok bool) {
	text, start := cutDayPart(cutZone(text), strings.CutPrefix)
	if start < 0 {
		text, start = cutDayPart(text, strings.CutSuffix)
	}
	text = strings.Replace(strings.TrimRight(text, "许整钟"), "半", "30", 1)
	var parts [3]int
	marked := start >= 0
	for i, marks := range [...][]string{{":", "时", "点"}, {":", "分"}, {"秒"}} {
		n := countDigits(text)
		if n == 0 || n > 2 {
			return 0, false
		}
		parts[i], text = atoi(text[:n]), strings.TrimLeft(text[n:], " ")
		if i == 2 && len(text) > 1 && (text[0] == '.' || text[0] == ',') {
			text = text[1+countDigits(text[1:]):]
		}
		for _, mark := range marks {
			if rest, found := strings.CutPrefix(text, mark); found && (rest != "" || mark != ":") {
				text, marked = strings.TrimLeft(rest, " "), true
				break
			}
		}
		if text == "" {
			break
		}
	}
	hour := parts[0]
	if start >= 0 {
		if hour = start + (hour+24-start)%12; parts[0] > 12 && hour%24 != parts[0] {
			return 0, false
		}
		if hour > 24 || hour == 24 && parts[0] != 12 { // the small hours of that same date
			hour -= 24
		}
	}
	second = hour*3600 + parts[1]*60 + parts[2]
	return second, marked && text == "" && parts[1] < 60 && parts[2] < 60 && second <= language.SecondsPerDay
}

// cutZone takes off Z, UTC, +08:00 and the like. A minus with no seconds before it is a range: 8:00-09:00.
func cutZone(text string) string {
	if i := strings.LastIndexAny(text, "+-"); i > 0 && (text[i] == '+' || strings.Count(text[:i], ":") == 2) {
		offset := strings.Replace(text[i+1:], ":", "", 1)
		if isDigits(offset) && len(offset) <= 4 && atoi(offset) <= 1400 {
			text = text[:i]
		}
	}
	for _, zone := range [...]string{"z", "utc", "gmt", "cst"} {
		text = strings.TrimSuffix(text, zone)
	}
	return strings.TrimSpace(text)
}
