package sheet

import (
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

// The orders of a date whose year comes last.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// ParseMoment reads a date, with or without a time.
func ParseMoment(cell string, _ DateOrder) (Moment, bool) {
	if t, err := time.Parse(time.DateTime, cell); err == nil {
		return Moment{language.DayOf(t), int(t.Unix() % language.SecondsPerDay)}, true
	}
	t, err := time.Parse(time.DateOnly, cell)
	return Moment{language.DayOf(t), -1}, err == nil
}

// OrderOf returns the order that a cell proves, and whether the cell needs one.
func OrderOf(_ string) (order DateOrder, matters bool) { return "", false }

// ParseSerial reads a spreadsheet's serial number.
func ParseSerial(_ string) (Moment, bool) { return Moment{}, false }

// ParseClock reads a time of day.
func ParseClock(cell string) (second int, ok bool) {
	t, err := time.Parse(time.TimeOnly, cell)
	return t.Hour()*3600 + t.Minute()*60 + t.Second(), err == nil
}
