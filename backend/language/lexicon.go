package language

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed words.txt
var wordList string

// class is the part that a word plays. words.txt lists the words of each.
type class string

// other holds the words that only start like one of ours: 日均 hides 日.
const other class = "other"

// The classes of numbers and stakes.
const (
	digit         class = "digit"
	scale         class = "scale"
	scaleLetter   class = "scale-letter"
	point         class = "point"
	several       class = "several"
	cardinal      class = "cardinal"
	ordinal       class = "ordinal"
	ordinalBefore class = "ordinal-before"
	ordinalAfter  class = "ordinal-after"
	counted       class = "counted"
	cases         class = "cases" // 起, which is also "from"
	records       class = "records"
	amountBefore  class = "amount-before"
	stakeBefore   class = "stake-before"
	kilometre     class = "kilometre"
	metre         class = "metre"
	stakePlace    class = "stake-place"
	stakeNote     class = "stake-note"
)

// The classes of dates.
const (
	unitName      class = "unit"
	piece         class = "piece"
	yearMark      class = "year-mark"
	monthMark     class = "month-mark"
	dayMark       class = "day-mark"
	quarterMark   class = "quarter-mark"
	quarterLetter class = "quarter-letter"
	halfLetter    class = "half-letter"
	republic      class = "republic"
	monthName     class = "month"
	monthBefore   class = "month-before" // what makes "may" a month
	relative      class = "relative"
	shortDay      class = "short-day" // a day only before a part of the day: 昨晚
	shift         class = "shift"
	glance        class = "glance" // what makes 下 no "next": 查下周末
	samePeriod    class = "same-period"
	sameBefore    class = "same-before"
	ofYear        class = "of-year"
	ofMonth       class = "of-month"
	portion       class = "portion"
	edgeAfter     class = "edge"
	edgeOf        class = "edge-of"
	whole         class = "whole"
	every         class = "every"
	article       class = "article"
	glue          class = "glue"
	of            class = "of"
	trailer       class = "trailer" // what may stand between "May 3" and its year
	lately        class = "lately"
	vague         class = "vague"
	season        class = "season"
	fixedDay      class = "fixed-day" // a festival with its month and day
	thatDay       class = "that-day"
	lunar         class = "lunar"
)

// The classes of lengths, ranges and lists.
const (
	length      class = "length"
	shortLength class = "short-length"
	half        class = "half"
	recent      class = "recent"
	recentOne   class = "recent-one" // needs no number: past week
	within      class = "within"
	hitherto    class = "hitherto"
	ago         class = "ago"
	nearby      class = "nearby"
	toDate      class = "to-date"
	soFar       class = "so-far"
	present     class = "present"
	opener      class = "opener"
	closer      class = "closer"
	connector   class = "connector"
	conjunction class = "conjunction"
	separator   class = "separator"
	contrast    class = "contrast" // what makes "between" no range
	roughly     class = "roughly"
)

// The classes of weekdays and clock times.
const (
	filterGlue   class = "filter-glue"
	weekMark     class = "week-mark"
	weekdayDigit class = "weekday-digit"
	weekdayName  class = "weekday"
	weekly       class = "weekly"
	dayPart      class = "day-part"
	shortPart    class = "short-part"
	meridiem     class = "meridiem"
	namedHour    class = "named-hour"
	nextDay      class = "next-day"
	hourMark     class = "hour-mark"
	hourTail     class = "hour-tail"
	minuteMark   class = "minute-mark"
	secondMark   class = "second-mark"
	namedMinutes class = "minutes"
)

// word is one entry of words.txt, with the name and the numbers that its line gives it.
type word struct {
	text   []rune
	class  class
	name   string
	values [3]int
}

func (w *word) value() int { return w.values[0] }

func (w *word) unit() Unit { return Unit(w.name) }

type wordIndex struct {
	byFirst map[rune][]*word // longest first
	byClass map[class][]*word
}

var lexicon = sync.OnceValue(func() wordIndex {
	index := wordIndex{byFirst: map[rune][]*word{}, byClass: map[class][]*word{}}
	for line := range strings.Lines(wordList) {
		head, texts, ok := strings.Cut(line, " = ")
		if !ok || line[0] == '#' {
			continue
		}
		entry := parseHead(strings.Fields(head))
		for text := range strings.FieldsSeq(texts) {
			w := entry
			w.text = []rune(strings.ReplaceAll(text, "_", " "))
			index.byFirst[w.text[0]] = append(index.byFirst[w.text[0]], &w)
			index.byClass[w.class] = append(index.byClass[w.class], &w)
		}
	}
	for _, words := range index.byFirst {
		slices.SortStableFunc(words, func(a, b *word) int { return len(b.text) - len(a.text) })
	}
	return index
})

func parseHead(fields []string) word {
	entry := word{class: class(fields[0])}
	values := entry.values[:0]
	for _, field := range fields[1:] {
		if n, err := strconv.Atoi(field); err == nil {
			values = append(values, n)
		} else {
			entry.name = field
		}
	}
	return entry
}

// endIn returns where the word ends if it starts at text[at], and at if it does not.
// Spaces may fall anywhere but inside an English word.
func (w *word) endIn(text []rune, at int) int {
	end := at
	for i, r := range w.text {
		if i > 0 && r != ' ' && (!isLetter(r) || !isLetter(w.text[i-1])) {
			end = skipSpaces(text, end)
		}
		if found := runeAt(text, end); found != r && (r != ' ' || found != '-') {
			return at
		}
		end++
	}
	if isLetter(text[end-1]) && isLetter(runeAt(text, end)) {
		return at
	}
	return end
}
