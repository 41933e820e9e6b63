package warehouse

import (
	"fmt"
	"strings"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// isoTime is the one way of writing a time as text that is read: 2026-07-24, with or without 09:00 or 09:00:00.
const isoTime = "^[12][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])([ T]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]+)?)?)?$"

// Local is a time on the local clock, as a timestamp with no zone. No setting of the session changes it.
func (t Table) Local(c *dataset.Column) string {
	switch raw := t.Raw(c); c.SQL.Type {
	case dataset.SQLTimestamp:
		return raw
	case dataset.SQLZoned:
		return Cast(raw+" AT TIME ZONE "+t.Literal(t.Remote.Zone), "timestamp(6)")
	case dataset.SQLDate:
		return Cast(raw, "timestamp")
	}
	return when(t.matches(t.written(c), isoTime), Cast("replace(substr("+t.written(c)+", 1, 19), 'T', ' ')", "timestamp"))
}

// Clocked is Local, but NULL for a date with no time of day.
func (t Table) Clocked(c *dataset.Column) string {
	if c.SQL.Type.IsText() {
		return when("length("+t.written(c)+") > 10", t.Local(c))
	}
	return t.Local(c)
}

func (t Table) seconds(c *dataset.Column) string { return fmt.Sprintf(t.engine.seconds, t.Local(c)) }

func (t Table) timeText(c *dataset.Column) string {
	length := "10"
	if c.SQL.Type.IsText() {
		length = "CASE WHEN length(" + t.written(c) + ") > 10 THEN 19 ELSE 10 END"
	} else if c.Clocked > 0 {
		length = "19"
	}
	return "substr(" + Cast(t.Local(c), Varchar) + ", 1, " + length + ")"
}

// Days tests that a time's day lies between two days, both included. It compares the column itself with
// constants, so that an index or a partition serves.
func (t Table) Days(c *dataset.Column, from, to language.Day) string {
	var tests []string
	if from > language.FirstDay {
		tests = append(tests, t.Raw(c)+" >= "+t.midnight(c, min(from, language.LastDay)))
	}
	if to < language.LastDay {
		tests = append(tests, t.Raw(c)+" < "+t.midnight(c, max(to+1, language.FirstDay)))
	}
	if tests == nil || c.SQL.Type.IsText() {
		tests = append(tests, t.Local(c)+" IS NOT NULL")
	}
	return "(" + strings.Join(tests, " AND ") + ")"
}

func (t Table) midnight(c *dataset.Column, day language.Day) string {
	switch c.SQL.Type {
	case dataset.SQLDate:
		return "DATE '" + day.String() + "'"
	case dataset.SQLTimestamp:
		return "TIMESTAMP '" + day.String() + " 00:00:00'"
	case dataset.SQLZoned:
		return Cast(t.Literal(day.String()+" 00:00:00 "+t.Remote.Zone), "timestamp with time zone")
	}
	return "'" + day.String() + "'"
}

// Clock compares a time's time of day with a second.
func (t Table) Clock(c *dataset.Column, operator string, second int) string {
	clock := time.Unix(int64(max(second, 0)), 0).UTC().Format(time.TimeOnly)
	if second >= language.SecondsPerDay { // Trino has no 24:00
		clock, operator = "23:59:59.999999", map[string]string{"<": "<=", ">=": ">"}[operator]
	}
	return Cast(t.Clocked(c), "time(6)") + " " + operator + " TIME '" + clock + "'"
}

// dayOf is the day of a number of seconds since 1970.
func dayOf(seconds int) language.Day { return language.DayOf(time.Unix(int64(seconds), 0).UTC()) }
