package grammar

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// vocabulary is every word that a question about one dataset may use.
type vocabulary struct {
	data   *dataset.Dataset
	root   trie
	values valueIndex
}

// Where two readings cover the same text, the lower cost wins.
const (
	costOwnWord = iota // the user's synonyms and the data's headers
	costExactValue
	costWord
	costShape // numbers, periods and stakes
	costPartOfValue
	costPhrase
	costGuess
)

type entry struct {
	token token
	cost  int
}

type trie struct {
	next    map[rune]*trie
	entries []entry
}

func (t *trie) add(word string, meaning token, cost int) {
	node := t
	for _, r := range language.Fold(word) {
		if node.next[r] == nil {
			if node.next == nil {
				node.next = map[rune]*trie{}
			}
			node.next[r] = &trie{}
		}
		node = node.next[r]
	}
	node.entries = append(node.entries, entry{meaning, cost})
}

func (t *trie) lookup(word string) []entry {
	node := t
	for _, r := range language.Fold(word) {
		if node = node.next[r]; node == nil {
			return nil
		}
	}
	return node.entries
}

func newVocabulary(d *dataset.Dataset, catalog *dataset.Catalog, synonyms []Synonym) *vocabulary {
	v := &vocabulary{data: d, values: valueIndex{}}
	for name, list := range words().Words {
		k, arg, _ := strings.Cut(name, ".")
		for _, word := range list {
			cost := costWord
			if kind(k) == opaque {
				cost = costExactValue // before any other cut of its characters, but after a value that is spelled so
			}
			v.root.add(word, token{kind: kind(k), arg: arg}, cost)
		}
	}
	v.addSubjects(catalog)
	v.addColumns()
	for _, c := range d.Columns {
		v.addValues(c)
	}
	for word, meaning := range words().Phrases {
		v.root.add(strings.ReplaceAll(word, "_", " "), token{kind: phrase, arg: meaning}, costPhrase)
	}
	for _, s := range synonyms {
		v.root.add(s.Word, token{kind: phrase, arg: s.Meaning}, costOwnWord)
	}
	return v
}

// addSubjects adds what the records are called, so that 事故 is never read as the rows of a case ledger.
func (v *vocabulary) addSubjects(catalog *dataset.Catalog) {
	d := v.data
	about := language.Fold(d.Title + d.Time + strings.Join(d.Key, ""))
	isCases := func(d *dataset.Dataset) bool { return d.Kind == dataset.Cases }
	standsInForCases := d.Kind == dataset.Table && !slices.ContainsFunc(catalog.Datasets, isCases)
	for subject, list := range words().Subjects {
		if subject == string(d.Kind) || list.foundIn(about) || subject == string(dataset.Cases) && standsInForCases {
			for _, word := range list {
				v.root.add(word, token{kind: record}, costWord)
			}
		}
	}
	v.root.add(d.Title, token{kind: record}, costWord)
}

func (v *vocabulary) addColumns() {
	short := map[string][]*dataset.Column{}
	for _, c := range v.data.Columns {
		named := token{kind: column, column: c}
		if words().LooseFields[c.Field].has(language.Fold(c.Name)) {
			named.arg = loose
		}
		if entries := v.root.lookup(c.Name); len(entries) == 0 || c.Role != dataset.Time || entries[0].token.kind != grain {
			v.root.add(c.Name, named, costOwnWord) // but a header such as 日期 keeps meaning "by day"
		}
		v.root.add(strings.ReplaceAll(c.Name, "_", " "), named, costPartOfValue)
		for _, word := range shortNames(c.Name) {
			short[word] = append(short[word], c)
		}
	}
	for word, columns := range short {
		if c := columns[0]; len(columns) == 1 && c.Role == dataset.Time {
			v.root.add(word, token{kind: column, column: c, arg: fromDataWords}, costOwnWord)
		} else if len(columns) == 1 && len(v.root.lookup(word)) == 0 {
			v.root.add(word, token{kind: column, column: c}, costWord)
		}
	}
	v.addHeaderEndings()
	for _, c := range v.data.Columns {
		field := c.Field
		if c.Name == v.data.Time {
			field = dataset.FieldTime
		}
		for _, word := range words().Fields[field] {
			v.root.add(word, token{kind: column, column: c}, costWord)
		}
		for _, word := range words().LooseFields[field] {
			v.root.add(word, token{kind: column, column: c, arg: loose}, costWord)
		}
	}
}

// addHeaderEndings lets the end of a Chinese header name its column, as 市州 does 所在市州, unless
// another header ends so too.
func (v *vocabulary) addHeaderEndings() {
	owners := map[string][]*dataset.Column{}
	for _, c := range v.data.Columns {
		name := []rune(language.Fold(c.Name))
		for cut := 1; cut <= len(name)-2 && c.Role != dataset.Time; cut++ {
			if unicode.Is(unicode.Han, name[cut]) {
				owners[string(name[cut:])] = append(owners[string(name[cut:])], c)
			}
		}
	}
	for ending, columns := range owners {
		if len(columns) == 1 {
			v.root.add(ending, token{kind: column, column: columns[0]}, costGuess)
		}
	}
}

// shortNames returns what is left of a header as its common beginnings and endings are dropped.
func shortNames(header string) []string {
	var names []string
	name := language.Fold(header)
	keep := func(rest string, cut bool) {
		if cut && len([]rune(rest)) >= 2 {
			name, names = rest, append(names, rest)
		}
	}
	for _, beginning := range words().Lists.HeaderBeginnings {
		keep(strings.CutPrefix(name, beginning))
	}
	for _, ending := range words().Lists.HeaderEndings {
		keep(strings.CutSuffix(name, ending))
	}
	return names
}

// addValues indexes a category's values. One that is too slight to stand alone, such as 1, M or No,
// counts only beside its column's name.
func (v *vocabulary) addValues(c *dataset.Column) {
	for _, label := range labelsOf(c) {
		for _, spelling := range label.spellings {
			if !v.slight(spelling) {
				v.values.add(c, label.text, spelling)
				v.addRoadNames(c, label.text)
				continue
			}
			meaning := token{kind: value, matches: []match{{column: c, labels: []string{label.text}, fit: exact}}}
			for _, name := range append(shortNames(c.Name), c.Name) {
				v.root.add(name+spelling, meaning, costExactValue)
				v.root.add(spelling+name, meaning, costExactValue)
				for _, copula := range words().Lists.Copulas {
					v.root.add(name+copula+spelling, meaning, costExactValue)
					v.root.add(copula+spelling+name, meaning, costExactValue)
				}
			}
		}
	}
}

// addRoadNames lets G104京岚线 be called 104国道 and 国道104.
func (v *vocabulary) addRoadNames(c *dataset.Column, label string) {
	folded := language.Fold(label)
	digits := folded[1 : len(folded)-len(strings.TrimLeft(folded[1:], "0123456789"))]
	if class := words().RoadClasses[folded[:1]]; class != "" && digits != "" && c.Field == dataset.FieldRoute {
		for _, name := range []string{digits + class, class + digits, folded[:1] + digits + class, class + folded[:1] + digits} {
			v.values.addWhole(c, label, name)
		}
	}
}

func (v *vocabulary) slight(spelling string) bool {
	folded := language.Fold(spelling)
	runes := []rune(folded)
	if len(runes) < 2 || !slices.ContainsFunc(runes, unicode.IsLetter) || words().Lists.Yes.has(folded) || words().Lists.No.has(folded) {
		return true
	}
	return slices.ContainsFunc(v.root.lookup(folded), func(e entry) bool { return e.token.kind == record || inWord(runes[0]) && e.token.kind != column })
}

// label is a category's value with the ways that the files spell it.
type label struct {
	text      string
	spellings []string
}

func labelsOf(c *dataset.Column) []label {
	var labels []label
	position := map[string]int{}
	for _, v := range c.Values {
		at, seen := position[v.Label]
		if !seen {
			at, position[v.Label] = len(labels), len(labels)
			labels = append(labels, label{text: v.Label, spellings: []string{v.Label}})
		}
		if v.Written != "" {
			labels[at].spellings = append(labels[at].spellings, v.Written)
		}
	}
	return labels
}

// yesLabels returns the values that mean yes, if the column holds only yes and no.
func yesLabels(c *dataset.Column) (labels []string, ok bool) {
	for _, l := range labelsOf(c) {
		switch folded := language.Fold(l.text); {
		case words().Lists.Yes.has(folded):
			labels = append(labels, l.text)
		case !words().Lists.No.has(folded):
			return nil, false
		}
	}
	return labels, len(c.Values) > 0
}

// inWord reports whether the rune is part of an English word, a code or a number.
func inWord(r rune) bool { return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' }
