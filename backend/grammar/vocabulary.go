package grammar

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// vocabulary is every word that a question about one dataset may use.
type vocabulary struct {
	data    *dataset.Dataset
	network *dataset.Network
	// own has the words that are not common to all datasets.
	own    trie
	values valueIndex
}

// common has the lexicon's words and phrases, which every dataset shares.
var common = sync.OnceValue(func() *trie {
	t := &trie{}
	t.addDialect(words().dialect, costWord, costPhrase)
	return t
})

func newVocabulary(d *dataset.Dataset, catalog *dataset.Catalog, synonyms []Synonym) *vocabulary {
	v := &vocabulary{data: d, network: &catalog.Network, values: valueIndex{}}
	if d.Kind.IsTraffic() {
		v.addDialects()
	}
	v.addSubjects(catalog)
	v.addColumns()
	for _, c := range d.Columns {
		v.addValues(c)
	}
	if d.Kind.IsTraffic() {
		v.addPlaces()
		v.addTerms()
	}
	v.addOtherNames()
	for _, s := range synonyms {
		v.own.add(s.Word, token{kind: phrase, arg: s.Meaning}, costOwnWord)
	}
	return v
}

func (v *vocabulary) lookup(word string) []entry {
	return slices.Concat(common().lookup(word), v.own.lookup(word))
}

// addSubjects adds what the records are called, so that 事故 is never read as the rows of a case ledger.
func (v *vocabulary) addSubjects(catalog *dataset.Catalog) {
	d := v.data
	about := language.Fold(d.Title + d.Time + strings.Join(d.Key, ""))
	isCases := func(d *dataset.Dataset) bool { return d.Kind == dataset.Cases }
	standsInForCases := d.Kind == dataset.Table && !slices.ContainsFunc(catalog.Datasets, isCases)
	for subject, list := range words().Subjects {
		if subject == string(d.Kind) || list.foundIn(about) && !d.Kind.IsTraffic() || subject == string(dataset.Cases) && standsInForCases {
			for _, word := range list {
				v.own.add(word, token{kind: record}, costWord)
			}
		}
	}
	v.own.add(d.Title, token{kind: record}, costWord)
}

func (v *vocabulary) addColumns() {
	short := map[string][]*dataset.Column{}
	for _, c := range v.data.Columns {
		named := token{kind: column, column: c}
		if words().LooseFields[c.Field].has(language.Fold(c.Name)) {
			named.arg = loose
		}
		if entries := v.lookup(c.Name); len(entries) == 0 || c.Role != dataset.Time || entries[0].token.kind != grain {
			v.own.add(c.Name, named, costOwnWord) // but a header such as 日期 keeps meaning "by day"
		}
		v.own.add(strings.ReplaceAll(c.Name, "_", " "), named, costPartOfValue)
		for _, word := range shortNames(c.Name) {
			short[word] = append(short[word], c)
		}
	}
	for word, columns := range short {
		if c := columns[0]; len(columns) == 1 && c.Role == dataset.Time {
			v.own.add(word, token{kind: column, column: c, arg: fromDataWords}, costOwnWord)
		} else if len(columns) == 1 && len(v.lookup(word)) == 0 {
			v.own.add(word, token{kind: column, column: c}, costWord)
		}
	}
	if !v.data.Kind.IsTraffic() { // 速度 is not the road table's 自由流速度
		v.addHeaderEndings()
	}
	for _, c := range v.data.Columns {
		field := c.Field
		if c.Name == v.data.Time {
			field = dataset.FieldTime
		}
		if v.data.Kind.IsTraffic() {
			continue // its dialects name its fields: 路段 is a route in a ledger alone
		}
		for _, word := range words().Fields[field] {
			v.own.add(word, token{kind: column, column: c}, costWord)
		}
		for _, word := range words().LooseFields[field] {
			v.own.add(word, token{kind: column, column: c, arg: loose}, costWord)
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
			v.own.add(ending, token{kind: column, column: columns[0]}, costGuess)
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
			// 流量 is no name for 大流量.
			term := c.Field.TermGroup() != "" && language.TermOf(c.Field.TermGroup(), spelling) != "" && !v.slight(spelling)
			if v.data.Kind.IsTraffic() && (term || isPlaceColumn(c) && isCode(spelling)) {
				v.values.addWhole(c, label.text, language.Fold(spelling))
				continue
			}
			if !v.slight(spelling) {
				v.values.add(c, label.text, spelling)
				continue
			}
			meaning := valueToken(c, label.text)
			v.addBesideName(spelling, append(shortNames(c.Name), c.Name), meaning)
		}
	}
}

func valueToken(c *dataset.Column, labels ...string) token {
	return token{kind: value, matches: []match{{column: c, labels: labels, fit: exact}}}
}

func (v *vocabulary) addBesideName(spelling string, names []string, meaning token) {
	for _, name := range names {
		v.own.add(name+spelling, meaning, costExactValue)
		v.own.add(spelling+name, meaning, costExactValue)
		for _, copula := range words().Lists.Copulas {
			v.own.add(name+copula+spelling, meaning, costExactValue)
			v.own.add(copula+spelling+name, meaning, costExactValue)
		}
	}
}

func (v *vocabulary) slight(spelling string) bool {
	folded := language.Fold(spelling)
	runes := []rune(folded)
	if len(runes) < 2 || !slices.ContainsFunc(runes, unicode.IsLetter) || words().Lists.Yes.has(folded) || words().Lists.No.has(folded) {
		return true
	}
	return slices.ContainsFunc(v.lookup(folded), func(e entry) bool { return e.token.kind == record || inWord(runes[0]) && e.token.kind != column })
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
