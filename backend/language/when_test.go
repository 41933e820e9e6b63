package language

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// friday is the clock of these tests.
var friday = time.Date(2026, time.July, 24, 9, 0, 0, 0, time.FixedZone("CST", 8*secondsPerHour))

// describe writes a When as the scenarios do: spans, unit, labels, weekdays and hours.
func describe(w When) string {
	clock := func(second int) string {
		return strings.TrimSuffix(fmt.Sprintf("%02d:%02d:%02d", second/3600, second/60%60, second%60), ":00")
	}
	day := func(d Day, second int) string {
		switch {
		case d == FirstDay || d == LastDay:
			return ""
		case second != 0:
			return d.String() + "T" + clock(second)
		}
		return d.String()
	}
	parts := []string{string(w.Problem)}
	for _, s := range w.Period {
		if s.From == s.To && !s.Timed() {
			parts = append(parts, s.From.String())
		} else {
			parts = append(parts, day(s.From, s.FromSecond)+".."+day(s.To, s.ToSecond))
		}
	}
	parts = append(parts, string(w.Unit))
	if w.Labels != nil {
		parts = append(parts, "("+strings.Join(w.Labels, ";")+")")
	}
	if w.Weekdays != nil {
		parts = append(parts, fmt.Sprint(w.Weekdays))
	}
	for _, h := range w.Hours {
		parts = append(parts, clock(h.From)+"-"+clock(h.To))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func TestReadWhen(t *testing.T) {
	for _, sc := range whenScenarios(t) {
		text, at, wantEnd := marked(sc.text)
		when, end := ReadWhen(text, at, friday)
		if sc.want == "nothing" {
			sc.want, wantEnd = "", at
		}
		if got := describe(when); got != sc.want || end != wantEnd {
			t.Errorf("%s: read %q as %q, want %q", sc.text, string(text[at:end]), got, sc.want)
		}
	}
}

func TestSpacesChangeNothing(t *testing.T) {
	for _, sc := range whenScenarios(t) {
		if sc.want == "nothing" || strings.ContainsAny(sc.text, "‹›") || strings.Contains(sc.want, "(") {
			continue
		}
		var spaced []rune
		for _, r := range FoldRunes(sc.text) {
			if len(spaced) > 0 && (r > 'z' || spaced[len(spaced)-1] > 'z') {
				spaced = append(spaced, ' ')
			}
			spaced = append(spaced, r)
		}
		when, end := ReadWhen(append(spaced, ' '), 0, friday)
		if got := describe(when); got != sc.want || end != len(spaced) {
			t.Errorf("%s: read %q as %q, want %q", string(spaced), string(spaced[:min(end, len(spaced))]), got, sc.want)
		}
	}
}

func TestReadWhenOnOtherDays(t *testing.T) {
	for _, sc := range []struct{ now, text, want string }{
		{"2026-01-01 00:00", "上周", "2025-12-22..2025-12-28 week"},
		{"2026-01-01 00:00", "上季度", "2025-10-01..2025-12-31 quarter"},
		{"2026-01-01 00:00", "最近1小时", "2025-12-31T23:00..2025-12-31"},
		{"2026-01-01 00:00", "下半年", "2025-07-01..2025-12-31"},
		{"2026-03-31 10:00", "上个月", "2026-02-01..2026-02-28 month"},
		{"2026-03-31 10:00", "近1个月", "2026-03-01..2026-03-31"},
		{"2026-03-15 10:00", "30号", "2026-01-30 day"},
		{"2026-07-26 23:59", "本周", "2026-07-20..2026-07-26 week"},
		{"2026-12-10 10:00", "11月到2月", "2026-11-01..2027-02-28"},
		{"2024-02-29 10:00", "近一年", "2023-03-01..2024-02-29"},
	} {
		now, err := time.Parse("2006-01-02 15:04", sc.now)
		if err != nil {
			t.Fatal(err)
		}
		if when, _ := ReadWhen(FoldRunes(sc.text), 0, now); describe(when) != sc.want {
			t.Errorf("%s on %s = %q, want %q", sc.text, sc.now, describe(when), sc.want)
		}
	}
}
