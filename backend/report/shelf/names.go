package shelf

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
)

// label is a value of a column, or one side of a contrast such as 同比 and 环比.
type label struct{ column, value string }

// names gives the labels that a run of folded text stands for.
type names = dictionary[[]label]

// namesOf returns the contrasts, and all that the rows of some tables are called.
func namesOf(tables []answer.Table) names {
	known := names{}
	add := func(name string, l label) {
		if !slices.Contains(known.meanings[name], l) {
			known.add(name, append(known.meanings[name], l))
		}
	}
	for group, sides := range words().Contrasts {
		for _, side := range sides {
			for word, meaning := range side.meanings {
				add(word, label{group, meaning})
			}
		}
	}
	for _, t := range tables {
		for _, row := range t.Rows {
			for column, name := range rowNames(t, row) {
				add(name, label{t.Columns[column], name})
			}
		}
	}
	return known
}

// rowNames returns a row's folded names by their columns. A date or a stake is no name: it is checked as a quantity.
func rowNames(t answer.Table, row []any) map[int]string {
	found := map[int]string{}
	for column, cell := range row {
		text, isText := cell.(string)
		if !isText || column >= len(t.Formats) || t.Formats[column].Kind != answer.Label {
			continue
		}
		if word, has := t.Formats[column].Words[text]; has {
			text = word
		}
		name := language.FoldRunes(strings.TrimSpace(text))
		if _, stake := language.ReadStake(name, 0); len(name) > 1 && !isDigit(name[0]) && stake == 0 {
			found[column] = string(name)
		}
	}
	return found
}

// disowned reports whether a claim's paragraph no longer has a name that its source's clause had. A name that
// no table knows contradicts nothing, so that only the absence of the old one shows that it has taken its place.
func disowned(c, source *claim, known names) bool {
	if c.origin != nil || c.places() {
		return false
	}
	text := string(language.FoldRunes(string(c.in.text)))
	for column, values := range source.subject {
		for _, name := range values {
			contrast := slices.ContainsFunc(known.meanings[name], func(l label) bool { return words().Contrasts[l.column] != nil })
			kept := slices.ContainsFunc(marksOf(label{column, name}, known), func(mark string) bool { return strings.Contains(text, mark) })
			if column != codes && source.clause[name] && !contrast && !kept && c.subject[column] == nil {
				return true
			}
		}
	}
	return false
}

// marksOf returns what tells a name from the others of its column, however it is shortened: itself,
// the code that it starts with, and each pair of its characters that none of them has.
func marksOf(name label, known names) []string {
	runes := []rune(name.value)
	marks := []string{name.value}
	if code := skip(runes, 0, inWord); code > 0 {
		marks, runes = append(marks, string(runes[:code])), runes[code:]
	}
	for ; len(runes) > 1; runes = runes[1:] {
		pair, shared := string(runes[:2]), inWord(runes[0]) || inWord(runes[1])
		for other, labels := range known.meanings {
			shared = shared || other != name.value && strings.Contains(other, pair) && slices.Contains(labels, label{name.column, other})
		}
		if !shared {
			marks = append(marks, pair)
		}
	}
	return marks
}
