package knowledge

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"luzheng/backend/document"
	"luzheng/backend/language"
)

// question is what was asked, taken apart.
type question struct {
	written []rune
	// rest is the folded question. Whatever has been read as something other than its subject is blanked out.
	rest       []rune
	references []reference
	// laws are the documents that it names, and absent the names in 《》 that no document has.
	laws       []*entry
	absent     []string
	day        *language.Day
	place      string
	wantsCases bool
	terms      []span
	// homeField is true of a question on roads or enforcement.
	homeField bool
	wants     []want
	// fields are its words that no answer can do without.
	fields []string
}

const blank = '|'

var (
	personalToken = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\p{Han}{0,3}#\d+`) })
	markedName    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`《(?:[^《》]|《[^《》]*》)+》`) })
)

func (v view) readQuestion(text string) *question {
	q := &question{written: []rune(text), rest: language.FoldRunes(text)}
	folded := string(q.rest)
	q.references, q.wantsCases = referencesIn(folded), words().Cases.MatchString(folded)
	for _, r := range q.references {
		q.blankBytes(folded, r.from, r.to)
	}
	for _, m := range personalToken().FindAllStringIndex(folded, -1) {
		q.blankBytes(folded, m[0], m[1])
	}
	q.readLaws(v.shelf, folded)
	q.readDay(v.today)
	q.readPlace(v.shelf)
	subject := string(q.rest)
	q.terms = v.vocabulary.termsIn(q.rest)
	telling := func(word string) bool {
		return words().HomeField.MatchString(word) && !words().Penalty.MatchString(word)
	}
	q.homeField = words().HomeField.MatchString(folded) || slices.ContainsFunc(q.terms, func(t span) bool { return slices.ContainsFunc(t.means, telling) })
	for _, w := range words().Wants {
		if w.Asked.MatchString(subject) {
			q.wants = append(q.wants, w)
		}
	}
	for _, word := range words().Fields {
		if strings.Contains(subject, word) {
			q.fields = append(q.fields, word)
		}
	}
	return q
}

func (q *question) blankOut(from, to int) {
	for i := from; i < to; i++ {
		q.rest[i] = blank
	}
}

func (q *question) blankBytes(folded string, from, to int) {
	q.blankOut(utf8.RuneCountInString(folded[:from]), utf8.RuneCountInString(folded[:to]))
}

// readLaws finds the documents that are named, with 《》 or without.
func (q *question) readLaws(s *shelf, folded string) {
	for _, m := range markedName().FindAllStringIndex(folded, -1) {
		name := folded[m[0]:m[1]]
		if entries := s.called(name); entries != nil {
			q.laws = append(q.laws, entries...)
			q.blankBytes(folded, m[0], m[1])
		} else if words().NameEndings.ends(nameOf(name)) {
			q.absent = append(q.absent, bareName(name))
		}
	}
	for from := 0; from < len(q.rest); from++ {
		if !startsName(q.rest, from) || from > 0 && q.rest[from-1] == '《' {
			continue
		}
		for to := min(len(q.rest), from+longestName); to > from+1; to-- {
			if name := string(q.rest[from:to]); words().NameEndings.ends(name) && s.byName[nameOf(name)] != nil {
				q.laws = append(q.laws, s.byName[nameOf(name)]...)
				q.blankOut(from, to)
			}
		}
	}
	for _, e := range q.laws {
		if e.jurisdiction != "" {
			q.place = e.jurisdiction
		}
	}
}

// readDay takes the first date that is named. A longer period counts as its last day, or as today while it lasts.
func (q *question) readDay(today language.Day) {
	if !words().Dated.MatchString(string(q.rest)) {
		return
	}
	now := today.Time().Add(12 * time.Hour)
	for at := 0; at < len(q.rest); at++ {
		when, end := language.ReadWhen(q.rest, at, now)
		if len(when.Period) > 0 && words().Dated.MatchString(string(q.rest[at:end])) {
			day := when.Period[0].To
			if when.Period[0].Has(today) {
				day = today
			}
			q.day = &day
			q.blankOut(at, end)
			return
		}
		at = max(at, end-1)
	}
}

// readPlace finds where the question is set. Of several places, one after 在 wins, or else the first.
func (q *question) readPlace(s *shelf) {
	places := s.places()
	for at := 0; at < len(q.rest); at++ {
		after := at > 0 && strings.ContainsRune(words().BeforePlaces, q.rest[at-1])
		place, length := placeAt(q.rest[at:], places, after || at == 0 || !isHan(q.rest[at-1]))
		if length == 0 || words().NotPlace.MatchString(string(q.rest[at+length:])) {
			continue
		}
		if q.place == "" || after || document.Within(place, q.place) {
			q.place = place
		}
		q.blankOut(at, at+length)
	}
}

// placeAt returns the place that the text starts with. Many a city's name is also a common word, so one
// that has no rules here counts only where a place is likely.
func placeAt(text []rune, places []string, likely bool) (place string, length int) {
	const longestCity = 4
	rest := string(text)
	for _, place := range places {
		if !strings.HasPrefix(place, string(text[:min(2, len(text))])) {
			continue
		}
		if name := (list{place, shortPlace(place)}).longestAt(rest); name != "" {
			return place, utf8.RuneCountInString(name)
		}
	}
	text = text[:min(len(text), longestCity+1)]
	kind := slices.Index(text, '市')
	if !likely && kind < 2 || !isHan(text[0]) {
		return "", 0
	}
	province := provinceOf(string(text))
	for n := 2; province != "" && n <= len(text); n++ {
		if document.Within(string(text[:n]), province) {
			if n == kind {
				n++
			}
			return string(text[:n]), n
		}
	}
	return "", 0
}
