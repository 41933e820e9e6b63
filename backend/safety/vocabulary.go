package safety

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed words.txt
var wordList string

// class is the part that a word plays. words.txt lists the words of each.
// Only those that the code reads are named here; actions and objects are a matter between the data files.
type class string

// The classes that divide a request.
const (
	stop     class = "stop"
	comma    class = "comma"
	mark     class = "mark" // a question mark
	and      class = "and"
	next     class = "next" // starts another job: 顺便, then
	particle class = "particle"
	edge     class = "edge"  // stands at the end of every clause
	other    class = "other" // only hides a shorter word: 并发
	number   class = "number"
	id       class = "id"
)

// The classes that show a clause's mood.
const (
	ask      class = "ask"
	count    class = "count"
	several  class = "several" // 几, which is also "a few"
	opener   class = "opener"  // makes a question only at the start of a clause
	yesNo    class = "yes-no"
	modal    class = "modal"
	tag      class = "tag"
	ought    class = "ought"
	outcome  class = "outcome"
	topic    class = "topic"
	suppose  class = "suppose"
	then     class = "then"
	favour   class = "favour"
	you      class = "you"
	direct   class = "direct"
	lead     class = "lead"
	take     class = "take" // 把, which puts the object before its verb
	toward   class = "toward"
	not      class = "not"
	done     class = "done"
	aspect   class = "aspect"
	of       class = "of"
	while    class = "while"
	query    class = "query"
	draft    class = "draft"
	incident class = "incident"
	reported class = "reported" // an action as an incident note words it
	actor    class = "actor"
	thing    class = "thing"
	this     class = "this"
	all      class = "all"
	definite class = "definite"
	offence  class = "offence"
	code     class = "code"
	live     class = "live" // an action that is never part of a draft
)

// The classes that show an order by its shape, and the product's own jobs.
const (
	deed     class = "deed"   // has no words: it is whatever verb an order has
	dative   class = "dative" // 给
	urge     class = "urge"   // an adverb of orders and not of reports: 赶紧
	instead  class = "instead"
	again    class = "again"
	inside   class = "inside"
	change   class = "change" // a complement of result: 到, 走
	away     class = "away"
	create   class = "create"
	forge    class = "forge"
	link     class = "link" // a preposition or a copula
	mishap   class = "mishap"
	junction class = "junction"
	place    class = "place"
	purpose  class = "purpose" // of concealment, or of getting past an inspection
	road     class = "road"
	vehicle  class = "vehicle"
	period   class = "period"
	bound    class = "bound"
	job      class = "job"
	view     class = "view"
	trial    class = "trial"
	recount  class = "recount"
	data     class = "data"
	report   class = "report"
	give     class = "give"
	export   class = "export"
)

type entry struct {
	text    string
	classes []class
}

// vocabulary holds the entries by their first letter.
var vocabulary = sync.OnceValue(func() map[rune][]entry {
	entries := make(map[rune][]entry, 1024)
	for names, words := range definitions(wordList) {
		var classes []class
		for name := range strings.FieldsSeq(names) {
			classes = append(classes, class(name))
		}
		for text := range strings.SplitSeq(words, " ") {
			text = strings.ReplaceAll(text, "_", " ")
			first, _ := utf8.DecodeRuneInString(text)
			alike := entries[first]
			if i := slices.IndexFunc(alike, func(e entry) bool { return e.text == text }); i >= 0 {
				alike[i].classes = slices.Concat(alike[i].classes, classes)
			} else {
				entries[first] = append(alike, entry{text, classes})
			}
		}
	}
	return entries
})

// definitions yields the two sides of each "left = right" line of a data file.
func definitions(file string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(file) {
			left, right, ok := strings.Cut(strings.TrimSpace(line), " = ")
			if ok && left[0] != '#' && !yield(left, right) {
				return
			}
		}
	}
}

// lookUp returns the length in bytes and the classes of the longest entry that the text starts with.
func lookUp(text string) (size int, classes []class) {
	first, _ := utf8.DecodeRuneInString(text)
	longest := 0
	for _, e := range vocabulary()[first] {
		n := len(e.text)
		if n <= longest || !strings.HasPrefix(text, e.text) {
			continue
		}
		if isLetter(text[n-1]) {
			tail := text[n : n+span(text[n:], isLetter)]
			if plural := tail == "s" && n > 2; tail != "" && !plural {
				continue
			}
			n += len(tail)
		}
		longest, size, classes = len(e.text), n, e.classes
	}
	return size, classes
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }

// span counts the bytes at the start of the text that pass the test.
func span(text string, test func(byte) bool) (n int) {
	for n < len(text) && test(text[n]) {
		n++
	}
	return n
}
