package language

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// corpusPath holds the time expressions of JioNLP's tests (Apache-2.0). They lie outside the repository.
const corpusPath = "../../../shared/data/time-expressions/time_cases.jsonl"

type corpusCase struct {
	Text     string
	Base     json.RawMessage
	Mode     string
	Expected struct {
		Type string
		Time json.RawMessage
	}
}

// outcome is what was read of a case and what the corpus expects, each from start up to but not including end.
type outcome struct {
	corpusCase
	when                           When
	now                            time.Time
	start, end, wantStart, wantEnd time.Time
}

// differences are the kinds of case in which the corpus follows another rule than docs/questions.md.
var differences = []struct {
	why   string
	holds func(o outcome) bool
}{
	{"a recurring time is a filter, not a list of occurrences", func(o outcome) bool {
		return o.Expected.Type == "time_period" && o.when.Period == nil
	}},
	{"a weekday with no week is a filter", func(o outcome) bool { return o.when.Period == nil && o.when.Weekdays != nil }},
	{"the corpus is asked to prefer the future", func(o outcome) bool { return o.Mode == "ret_future" }},
	{"a date with no year or month is its latest occurrence, not a coming one", func(o outcome) bool {
		return o.wantStart.After(o.now) && slices.ContainsFunc([]Unit{UnitYear, UnitMonth}, func(unit Unit) bool {
			return DayOf(o.start).Add(1, unit) == DayOf(o.wantStart)
		})
	}},
	{"之前 leaves out what it names and has no start; the corpus reads a deadline", func(o outcome) bool {
		return DayOf(o.start) == FirstDay && o.wantStart.Equal(o.now)
	}},
	{"today counts whole, and 起 has no end; the corpus stops at now", func(o outcome) bool {
		return o.start.Equal(o.wantStart) && o.wantEnd.Sub(o.now).Abs() <= time.Second && o.end.After(o.now)
	}},
	{"最近N天 is N whole days that end today", func(o outcome) bool {
		return DayOf(o.end) == DayOf(o.now)+1 && DayOf(o.start) == DayOf(o.wantStart)+1
	}},
	{"N天内 looks back, as records do", func(o outcome) bool { return o.wantStart.Equal(o.now) && o.start.Before(o.now) }},
	{"a range of clock times leaves out its last minute", func(o outcome) bool {
		return o.start.Equal(o.wantStart) && o.wantEnd.Sub(o.end) == 59*time.Second
	}},
	{"11点整 is a minute, not the hour", func(o outcome) bool {
		return o.start.Equal(o.wantStart) && o.end.Sub(o.start) == time.Minute && strings.HasSuffix(o.Text, "整")
	}},
	{"a clock time with no day is a filter, which has no next day", func(o outcome) bool {
		return o.when.Period == nil && o.start.AddDate(0, 0, 1).Equal(o.wantStart)
	}},
	{"the corpus counts six days in the last five", func(o outcome) bool { return o.Text == "上月最后五天" && o.when.Period[0].Days() == 5 }},
	{"the parts of a day have our own bounds, and clock times stop at midnight", func(o outcome) bool {
		s := newScanner(FoldRunes(o.Text), 0)
		s.pos = len(s.text)
		return (s.follows(dayPart) || s.follows(closer)) && o.when.Hours != nil && o.start.Before(o.wantEnd) && o.wantStart.Before(o.end) ||
			s.follows(dayPart) && o.start.Sub(o.wantStart).Abs() <= 2*time.Hour && o.end.Sub(o.wantEnd).Abs() <= 2*time.Hour
	}},
	{"a year's weeks are those of ISO 8601", func(o outcome) bool {
		return o.when.Unit == UnitWeek && DayOf(o.start)+7 == DayOf(o.wantStart) && strings.Contains(o.Text, "年第")
	}},
}

func TestCorpus(t *testing.T) {
	data, err := os.ReadFile(corpusPath)
	if err != nil {
		t.Skipf("the corpus of time expressions is absent: %v", err)
	}
	counts := map[string]int{}
	for line := range bytes.Lines(data) {
		var o outcome
		if err := json.Unmarshal(line, &o.corpusCase); err != nil {
			t.Fatal(err)
		}
		verdict := o.judge()
		if counts[verdict]++; verdict == "" {
			t.Errorf("%s on %v: read as %s, want %s", o.Text, o.now, describe(o.when), o.Expected.Time)
		}
	}
	for verdict, n := range counts {
		t.Logf("%3d %s", n, verdict)
	}
	if counts["right"] < 110 {
		t.Errorf("only %d are read right", counts["right"])
	}
}

// judge returns "right", why the case is declined or differs, or "" for a fault.
func (o *outcome) judge() string {
	o.now = o.clock()
	text := FoldRunes(o.Text)
	var end int
	switch o.when, end = ReadWhen(text, 0, o.now); {
	case end < len(text):
		return "declined: not read whole"
	case o.when.Problem != "":
		return "declined: " + string(o.when.Problem)
	}
	o.start, o.end = o.extent()
	var want [2]string
	if json.Unmarshal(o.Expected.Time, &want) == nil {
		o.wantStart, o.wantEnd = corpusTime(want[0], FirstDay), corpusTime(want[1], LastDay)
		// The corpus includes its last second, except in a range that ends on the hour.
		if o.start.Equal(o.wantStart) && o.end.Sub(o.wantEnd) >= 0 && o.end.Sub(o.wantEnd) <= time.Second {
			return "right"
		}
	}
	for _, difference := range differences {
		if difference.holds(*o) {
			return "differs: " + difference.why
		}
	}
	return ""
}

func corpusTime(text string, open Day) time.Time {
	if at, err := time.Parse(time.DateTime, text); err == nil {
		return at
	}
	return open.Time()
}

// clock reads a case's base, which is a time, Unix seconds, or the leading fields of a time as a list or by name.
func (o *outcome) clock() time.Time {
	var (
		text    string
		seconds float64
		list    []int
		named   = struct{ Year, Month, Day, Hour, Minute, Second int }{2021, 1, 1, 0, 0, 0}
	)
	switch {
	case json.Unmarshal(o.Base, &named) == nil:
	case json.Unmarshal(o.Base, &text) == nil:
		return corpusTime(text, FirstDay)
	case json.Unmarshal(o.Base, &seconds) == nil:
		return time.Unix(int64(seconds), 0).UTC()
	case json.Unmarshal(o.Base, &list) == nil:
		for i, field := range []*int{&named.Year, &named.Month, &named.Day, &named.Hour, &named.Minute, &named.Second}[:len(list)] {
			*field = list[i]
		}
	}
	return time.Date(named.Year, time.Month(named.Month), named.Day, named.Hour, named.Minute, named.Second, 0, time.UTC)
}

// extent joins what was read into one range, with hours put on the period's days or on today.
func (o *outcome) extent() (start, end time.Time) {
	days := DayOf(o.now).Whole(UnitDay)
	if period := o.when.Period; period != nil {
		days = period[0]
		days.To, days.ToSecond = period[len(period)-1].To, period[len(period)-1].ToSecond
	}
	if o.when.Hours != nil {
		hours := o.when.Hours[0]
		if days.FromSecond, days.ToSecond = hours.From, hours.To; hours.From > hours.To {
			days.To++
		}
	}
	if days.ToSecond == 0 {
		days.ToSecond = SecondsPerDay
	}
	return instant(days.From, days.FromSecond), instant(days.To, days.ToSecond)
}
