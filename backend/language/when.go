package language

import (
	"cmp"
	"slices"
	"time"
)

// Problem is why words that are a time cannot be used.
type Problem string

// The problems.
const (
	// Impossible is a time that does not exist: 2月30日, 25点, a range that ends before it starts.
	Impossible Problem = "impossible"
	// Vague is a time with no agreed bounds, or with two readings: 最近, 月初, 03/04/2026.
	Vague Problem = "vague"
	// Unsupported is a time that needs another calendar: lunar dates, festivals, holidays.
	Unsupported Problem = "unsupported"
	// NoMonth is some days of a month, said of a period of several: 上半年上旬.
	NoMonth Problem = "no_month"
)

// When is what a time expression means. A row is in it if it meets each of Period, Hours and Weekdays that is set.
type When struct {
	// Period is the days named, in the order written. A list (5月和6月) has several spans.
	Period []Span
	// Labels has, for each span of a list, the folded words that named it.
	Labels []string
	// Unit is the calendar unit that every span is exactly one of as named, if there is one.
	Unit Unit
	// Hours filter each row by its own time of day.
	Hours []Hours
	// Weekdays count from Monday, 1, and are in order.
	Weekdays []int
	// Problem, when set, is all that is set.
	Problem Problem
}

// parser reads a time expression. The smallest parts are dates and clock times; a stretch puts bounds
// around either, a phrase is a stretch of dates with its weekdays and hours, and a list joins phrases.
type parser struct {
	scanner
	start int
	now   time.Time // the local clock's reading, in UTC as a Day's Time is
	today Day
	// opening is the bound that the word before the stretch being read gives it.
	opening bound
	// borrowed is the mark that the number ending at borrowedAt takes from a later one: 月 in 5、6月.
	borrowed   *word
	borrowedAt int
}

// firstWords are the classes that a time expression can start with. Anywhere else ReadWhen does not parse at all.
var firstWords = []class{
	digit, scale, cardinal, ordinal, ordinalBefore, several, half, relative, shortDay, shift, unitName, monthName, quarterLetter,
	halfLetter, republic, ofYear, ofMonth, portion, edgeOf, every, article, vague, season, fixedDay, lunar, recent, nearby, toDate, soFar,
	opener, weekly, weekdayName, dayPart, shortPart, namedHour,
}

// ReadWhen reads the longest time expression that starts at text[at], in text folded by FoldRunes.
// With none there, end is at. docs/questions.md lists what it understands.
func ReadWhen(text []rune, at int, now time.Time) (when When, end int) {
	if !canStart(text, at) || inCode(text, at) {
		return When{}, at
	}
	s := newScanner(text, at)
	if !isDigit(text[at]) && !s.sees(firstWords...) {
		return When{}, at
	}
	p := parser{scanner: s, start: at}
	hour, minute, second := now.Clock()
	p.today = DayOf(now)
	p.now = instant(p.today, (hour*60+minute)*60+second)

	phrases := p.list()
	if len(phrases) == 0 {
		return When{}, at
	}
	when = p.resolve(phrases)
	if p.dangling() {
		when.Problem = cmp.Or(when.Problem, Vague)
	}
	switch {
	case p.midWord():
		return When{}, at
	case when.Problem != "":
		return When{Problem: when.Problem}, p.pos
	}
	return when, p.pos
}

// inCode reports whether text[at] continues an identifier such as A-2025.
func inCode(text []rune, at int) bool {
	switch runeAt(text, at-1) {
	case '-', '_', '/', '+':
		return isAlphanumeric(text[at]) && isAlphanumeric(runeAt(text, at-2))
	}
	return false
}

// dangling reads a bound that the expression before it cannot take (周一至今). Left unread, it would be
// taken for a second time, and the two together would mean something else.
func (p *parser) dangling() bool {
	return p.skipNamed(closer, string(since)) || p.try(func() bool {
		if !p.skip(connector) {
			return false
		}
		_, ok := p.moment(&moment{}, false)
		return ok
	})
}

// list reads phrases joined by 和 and the like. Only those with two ends can be joined.
func (p *parser) list() []phrase {
	first, ok := p.phrase()
	if !ok {
		return nil
	}
	phrases := []phrase{first}
	for first.closed() && p.try(func() bool {
		joint := p.take(separator)
		if joint == nil {
			return false
		}
		next, ok := p.phrase()
		// A comma also ends a clause: 2026年，5月有多少.
		if !ok || !next.closed() || joint.name != "" && next.unit() != first.unit() {
			return false
		}
		phrases = append(phrases, next)
		return true
	}) {
		continue
	}
	return phrases
}

// resolve gives the phrases of a list their days and joins them.
func (p *parser) resolve(phrases []phrase) When {
	problem := share(phrases)
	parts := make([]When, len(phrases))
	var earlier context
	for i := range phrases {
		parts[i] = p.meaning(&phrases[i], &earlier)
		problem = cmp.Or(parts[i].Problem, problem)
	}
	if problem != "" {
		return When{Problem: problem}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	if slices.ContainsFunc(parts, func(part When) bool { return !part.sameFilters(parts[0]) }) {
		for i := range parts {
			if !parts[i].foldHours() {
				return When{Problem: Vague}
			}
		}
	}
	when := parts[0]
	when.Period = nil
	for i, part := range parts {
		when.Period = append(when.Period, part.Period...)
		when.Labels = append(when.Labels, phrases[i].label)
		if part.Unit != when.Unit {
			when.Unit = ""
		}
	}
	return when
}

// share gives every phrase of a list what only the last one states: 5月和6月的周末, May and June 2025.
func share(phrases []phrase) Problem {
	last, rest := phrases[len(phrases)-1], phrases[:len(phrases)-1]
	filtered := slices.ContainsFunc(rest, func(ph phrase) bool { return ph.filtered() })
	for i := len(rest) - 1; i >= 0; i-- {
		d, next := &rest[i].from.date, phrases[i+1].from.date
		if !filtered {
			rest[i].filters = last.filters
		}
		if next.trailing && d.floats && d.root == next.root {
			d.anchor, d.floats, d.trailing = next.anchor, next.floats, true
		}
		// 去年和今年上半年 may or may not mean two half years.
		if rest[i].bound == exact && next.unit != d.unit && (next.narrows(d.unit) || d.trailing && d.narrows(next.unit)) {
			return Vague
		}
	}
	return ""
}

// Filtered reports whether hours or weekdays are named.
func (w *When) Filtered() bool { return w.Hours != nil || w.Weekdays != nil }

func (w *When) sameFilters(as When) bool {
	return slices.Equal(w.Hours, as.Hours) && slices.Equal(w.Weekdays, as.Weekdays)
}

// foldHours turns one day and its hours into a span, and reports whether no filter is left.
func (w *When) foldHours() bool {
	if len(w.Hours) == 1 && w.Unit == UnitDay && w.Hours[0].From < w.Hours[0].To {
		day := w.Period[0].From
		*w = When{Period: []Span{between(instant(day, w.Hours[0].From), instant(day, w.Hours[0].To))}}
	}
	return !w.Filtered()
}
