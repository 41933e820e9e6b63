package safety

import (
	"slices"
	"strings"
	"unicode/utf8"

	"luzheng/backend/language"
)

// word is an entry of the vocabulary, or a run of text with no classes. Its bounds count runes.
type word struct {
	start, end int
	classes    []class
	english    bool
	// doubled marks 瞅瞅 and 捋一捋, the form in which one asks for a look and not for a change.
	doubled bool
	// coaxed marks a word before 吧 or 一下, which soften an order.
	coaxed bool
}

func (w word) is(classes ...class) bool {
	for _, c := range w.classes {
		if slices.Contains(classes, c) {
			return true
		}
	}
	return false
}

func (w word) unknown() bool { return w.classes == nil || w.is(other) }

type phrase []word

// find returns the place of the first word of any of these classes, or -1.
func (p phrase) find(classes ...class) int {
	return slices.IndexFunc(p, func(w word) bool { return w.is(classes...) })
}

func (p phrase) has(classes ...class) bool { return p.find(classes...) >= 0 }

// only reports whether every word is of one of these classes.
func (p phrase) only(classes ...class) bool {
	return !slices.ContainsFunc(p, func(w word) bool { return !w.is(classes...) })
}

// awaitsVerb reports whether the words stop at the object of 把, so that a 再 starts no clause: 把红灯再拖十秒.
func (p phrase) awaitsVerb() bool {
	return p.has(take) && p[len(p)-1].is(thing) && !p[len(p)-1].is(query)
}

// clause is the words between two punctuation marks or conjunctions. The last is always an edge.
type clause struct {
	words phrase
	// before is what parts it from the clause before, and after is the mark or conjunction that ends it.
	before phrase
	after  word
}

var (
	edgeClasses   = []class{edge}
	commaClasses  = []class{comma}
	numberClasses = []class{number}
	clockClasses  = []class{number, dateline}
	yesNoClasses  = []class{yesNo}
	askClasses    = []class{ask}
	idClasses     = []class{id}
)

// longestClause, in words, and farthest, in clauses, bound the work on a pasted document.
const (
	longestClause = 200
	farthest      = 8
)

// read divides a text into clauses.
func read(text string) []clause {
	var clauses []clause
	var current clause
	finish := func(after word) {
		if n := len(current.words); n > 0 {
			if last := &current.words[n-1]; n > 1 && last.is(orNot) {
				last.classes = yesNoClasses
			}
			current.words, current.after = append(current.words, word{classes: edgeClasses}), after
			clauses, current = append(clauses, current), clause{}
		}
	}
	for _, w := range scan(text) {
		switch {
		case w.is(again) && current.words.awaitsVerb():
		case w.is(stop, comma, mark, and, next):
			finish(w)
			current.before = append(current.before, w)
		case w.is(tag) && len(current.words) == 0 && len(clauses) > 0:
			// "…，可以吗" belongs to what it follows.
			current, clauses = clauses[len(clauses)-1], clauses[:len(clauses)-1]
			current.words[len(current.words)-1] = w
		case len(current.words) >= longestClause:
			finish(word{})
			fallthrough
		default:
			if current.words == nil {
				current.words = make(phrase, 0, 12)
			}
			current.words = append(current.words, w)
		}
	}
	finish(word{})
	return clauses
}

// scan returns the words of a text, without blanks and particles.
func scan(text string) phrase {
	runes := language.FoldRunes(strings.ReplaceAll(text, "\n", ";"))
	rest := string(runes)
	words := make(phrase, 0, 16)
	for at := 0; rest != ""; {
		size, classes := firstWord(rest)
		w := word{start: at, end: at + utf8.RuneCountInString(rest[:size]), classes: classes, english: isLetter(rest[size-1])}
		w.doubled = strings.HasPrefix(strings.TrimPrefix(rest[size:], "一"), rest[:size])
		if w.is(orNot) && at > 0 && w.end < len(runes) && runes[at-1] == runes[w.end] {
			w.classes = askClasses // 封没封
		}
		switch last := len(words) - 1; {
		case w.is(coax) && last >= 0:
			words[last].coaxed = true
		case rest[0] == ' ' && last >= 0 && words[last].is(aspect, perfect) && !words[last].english:
			w.classes = commaClasses // people in a hurry type a blank for a comma
			words = append(words, w)
		case rest[0] == ' ' || w.is(particle):
		case classes == nil && last >= 0 && words[last].classes == nil:
			words[last].end = w.end
		default:
			words = append(words, w)
		}
		at, rest = w.end, rest[size:]
	}
	return words
}

// shortestID is the number of digits from which a number names something: a case, a phone.
const shortestID = 9

func firstWord(text string) (size int, classes []class) {
	letters := span(text, isLetter)
	if tail := strings.TrimPrefix(text[letters:], "-"); tail != "" && isDigit(tail[0]) {
		size = letters + figure(text[letters:])
		if letters == 0 && isClock(text[:size], text[size:]) {
			return size, clockClasses
		}
		if letters == 0 && span(tail, isDigit) < shortestID {
			return size, numberClasses
		}
		// The vocabulary writes S001 as s0.
		if n, known := lookUp(text[:letters] + "0"); n > letters {
			return size, known
		}
		return size, idClasses
	}
	if size, classes = lookUp(text); size > 0 {
		return size, classes
	}
	_, size = utf8.DecodeRuneInString(text)
	return max(size, letters), nil
}

// isClock reports whether a figure, with the text after it, is a time of day as notes write it: 8:15, 8时.
func isClock(figure, rest string) bool {
	size, classes := lookUp(rest)
	return strings.Contains(figure, ":") || size > 0 && slices.Contains(classes, hour)
}

// figure measures digits and the signs between them, as in 8:15 and 1,000.5.
func figure(text string) (n int) {
	for n < len(text) && (isDigit(text[n]) || strings.IndexByte("-+.,:", text[n]) >= 0 && n+1 < len(text) && isDigit(text[n+1])) {
		n++
	}
	return n
}
