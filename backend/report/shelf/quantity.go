package shelf

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/language"
)

// quantity is a number with what touches it. It may also be a trend that has no number: 呈上升趋势.
type quantity struct {
	// start and end count the characters of its paragraph.
	start, end int
	value      float64
	// rough holds the words of a number that has no exact value, such as 十几.
	rough string
	// unit, bound and trend are meanings of words.yaml.
	unit, bound, trend string
	// weak marks what is as likely an everyday word, such as 一个. It counts only in the place of a figure.
	weak bool
	// absurd marks a trend that the figures on either side of it belie: 由12件增加到10件.
	absurd bool
}

// The units and bounds that code has to know.
const (
	percent   = "percent"
	clock     = "clock"
	bareTrend = "trend"
	about     = "about"
)

// places reports whether it says when or where, and not how much.
func (q quantity) places() bool { return words().Placing.has(q.unit) }

// fits reports whether two quantities could measure the same thing.
func (q quantity) fits(other quantity) bool {
	vague := func(a, b quantity) bool {
		return a.unit == "" && b.unit != bareTrend || a.unit == "items" && b.unit == "count"
	}
	return q.unit == other.unit || vague(q, other) || vague(other, q)
}

// states reports whether q says what the source says. It may leave out a unit or a trend, and round after 约.
func (q quantity) states(source quantity) bool {
	switch {
	case q.absurd && !source.absurd, !q.fits(source), q.rough != source.rough, q.unit == "" && source.unit == percent, q.unit == percent && source.unit == "":
		return false
	case q.trend != "" && source.trend != "" && q.trend != source.trend:
		return false
	case q.bound == about && cmp.Or(source.bound, about) == about:
		return rounds(source.value, q.value)
	}
	return q.bound == source.bound && q.value == source.value
}

// rounds reports whether an estimate is the exact value to the estimate's last digit, and within a tenth of it.
func rounds(exact, estimate float64) bool {
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(estimate, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	step := math.Pow10(power - max(len(digits)-2, 0))
	return math.Abs(exact-estimate) <= min(step/2, exact/10)+1e-9
}

var (
	isoDate   = regexp.MustCompile(`^(\d{4})-(\d\d)(?:-(\d\d))?\b`)
	clockTime = regexp.MustCompile(`^(\d\d?)(?::(\d\d)| ?[时点] ?(\d\d?) ?分)`)
)

// longestFigure is in digits. A longer run with no unit is a case's number, or a phone's.
const longestFigure = 10

// readQuantities reads what starts at a position of a folded text: one quantity, or the parts of a date.
func readQuantities(text []rune, at int) []quantity {
	if metres, end := language.ReadStake(text, at); end > at {
		return []quantity{{start: at, end: end, value: float64(metres), unit: "stake"}}
	}
	if found := readTime(text, at); found != nil {
		return found
	}
	if unit, end := words().Rough.at(text, at); end > at {
		return []quantity{{start: at, end: end, rough: string(text[at:end]), unit: unit}}
	}
	q, found := readNumber(text, at)
	if !found {
		return nil
	}
	w, spelled := words(), !isDigit(text[at])
	if _, end := w.AndMore.at(text, skipSpaces(text, q.end)); end > skipSpaces(text, q.end) {
		q.bound, q.end = "over", end
	}
	if unit, end := w.Units.at(text, skipSpaces(text, q.end)); unit != "" && q.unit == "" {
		q.unit, q.end = unit, end
	}
	if _, start := w.PercentBefore.before(text, at); start < at {
		q.unit, q.start = percent, start
	} else if _, start := w.OrdinalBefore.before(text, at); start < at {
		q.unit, q.start = "ordinal", start
	}
	switch q.unit {
	case "":
		if skip(text, at, isDigit)-at > longestFigure {
			return nil
		}
	case "tenths":
		q.unit, q.value = percent, q.value*10
	case clock:
		q.value *= 60
	}
	q.weak = spelled && (q.unit == "" && (q.end == at+1 || q.rough != "" || isLatin(text[at])) ||
		q.value == 1 && q.unit == "items" || q.unit == clock || q.unit == "ordinal" && q.value <= 3)
	return []quantity{qualified(q, text)}
}

func readNumber(text []rune, at int) (q quantity, found bool) {
	if _, end := words().Halves.at(text, at); end > at {
		return quantity{start: at, end: end, value: 50, unit: percent}, true
	}
	if value, end := language.ReadNumber(text, at); end > at {
		return asFraction(quantity{start: at, end: end, value: value}, text), true
	}
	if !isDigit(text[at]) {
		end := skip(text, at, isNumeral)
		return quantity{start: at, end: end, rough: string(text[at:end])}, end > at+1
	}
	// ReadNumber reads no digits that touch what comes before them.
	value, length := language.ReadNumber(text[at:], 0)
	if end := skip(text, at, isDigit); length == 0 { // too many for a number
		return quantity{start: at, end: end, rough: string(text[at:end])}, true
	}
	return quantity{start: at, end: at + length, value: value}, true
}

// asFraction takes a number for the denominator of 三分之一, if it is one. A fraction is an estimate of a percentage.
func asFraction(q quantity, text []rune) quantity {
	_, over := words().Fraction.at(text, q.end)
	if over == q.end || over == len(text) || q.value == 0 {
		return q
	}
	if parts, end := language.ReadNumber(text, over); end > over {
		q.end, q.value, q.unit, q.bound = end, math.Round(100*parts/q.value), percent, about
	}
	return q
}

func readTime(text []rune, at int) (found []quantity) {
	if !isDigit(text[at]) {
		return nil
	}
	ahead := string(text[at:min(at+12, len(text))])
	number := func(digits string) float64 {
		n, _ := strconv.Atoi(digits)
		return float64(n)
	}
	if m := clockTime.FindStringSubmatch(ahead); m != nil {
		return []quantity{{start: at, end: at + len([]rune(m[0])), value: number(m[1])*60 + number(m[2]+m[3]), unit: clock}}
	}
	if m := isoDate.FindStringSubmatch(ahead); m != nil {
		for i, digits := range slices.DeleteFunc(m[1:], func(part string) bool { return part == "" }) {
			found = append(found, quantity{start: at, end: at + len(digits), value: number(digits), unit: []string{"year", "month", "day"}[i]})
			at += len(digits) + 1
		}
	}
	return found
}

// qualified takes in a quantity's sign, and the words that make it a bound or an estimate.
func qualified(q quantity, text []rune) quantity {
	if q.places() {
		return q
	}
	w := words()
	if sign := q.start - 1; sign >= 0 && strings.ContainsRune("+-−", text[sign]) && (sign == 0 || !inWord(text[sign-1]) && text[sign-1] != '%') {
		if q.start, q.trend = sign, "down"; text[sign] == '+' {
			q.trend = "up"
		}
	}
	if bound, start := w.Before.before(text, q.start); bound != "" {
		q.bound, q.start = bound, start
	}
	if bound, end := w.After.at(text, skipSpaces(text, q.end)); bound != "" {
		q.bound, q.end = bound, end
	}
	return q
}

// key is the same for quantities that differ only in how they are written.
func (q quantity) key() string { return q.rough + strconv.FormatFloat(q.value, 'f', -1, 64) + q.unit }
