package document

import (
	"slices"
	"strings"
	"time"

	"luzheng/backend/language"
)

// date is a day, and where a text gives it.
type date struct {
	day        language.Day
	start, end int
}

// fills reports whether the date is the whole text, as under a signature.
func (d date) fills(text string) bool { return d.start == 0 && d.end == len(text) }

// before returns the words that lead up to the date.
func (d date) before(text string) string { return text[max(0, d.start-200):d.start] }

func findDates(text string) []date {
	var dates []date
	for _, m := range words().Date.FindAllStringSubmatchIndex(text, -1) {
		if day, ok := dayOf(text[m[2]:m[3]], text[m[4]:m[5]], text[m[6]:m[7]]); ok {
			dates = append(dates, date{day, m[0], m[1]})
		}
	}
	return dates
}

func dayOf(year, month, day string) (language.Day, bool) {
	y, m, d := number(year), time.Month(number(month)), number(day)
	found := language.Date(y, m, d)
	return found, y >= 1900 && y < 2200 && found.Time().Month() == m && found.Time().Day() == d
}

// effective returns the latest of the steps in a rule's history, the day on which it says that it comes into force,
// and the date in the file's name. An amended law keeps its first commencement, and a revised one is passed
// before it commences, so neither would do alone. Front is what stands before the body's first article.
func effective(stem string, front, body []paragraph) *language.Day {
	var days []language.Day
	if m := words().NameDate.FindStringSubmatch(stem); m != nil {
		if day, ok := dayOf(m[1], m[2]+m[4], m[3]+m[5]); ok {
			days = append(days, day)
		}
	}
	for _, p := range front {
		for _, d := range findDates(p.text) {
			if (d.fills(p.text) || words().Enacted.MatchString(p.text)) && !words().Expires.MatchString(d.before(p.text)) {
				days = append(days, d.day)
			}
		}
	}
	begun := false
	for _, p := range body {
		if begun = begun || startsBody(p); begun && isAnnex(p) {
			break // its dates are those of sample forms
		}
		if !strings.Contains(p.text, "月") {
			continue
		}
		if a, ok := readArticle(p); ok {
			p.text = a.text
		}
		for _, d := range findDates(p.text) {
			if d.fills(p.text) || words().Commences.MatchString(d.before(p.text)) && words().InForce.MatchString(p.text[d.end:]) {
				days = append(days, d.day)
			}
		}
	}
	if len(days) == 0 {
		return nil
	}
	return new(slices.Max(days))
}
