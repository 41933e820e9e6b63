package grammar

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

// dialects returns those that apply to the dataset, the narrower first.
func (v *vocabulary) dialects() []dialect {
	return []dialect{dialects()[string(v.data.Kind)], dialects()["traffic"]}
}

func (v *vocabulary) addDialects() {
	if v.data.Kind == ofAnalyses {
		v.own.addDialect(dialect{Words: map[string]wordList{string(handling): words().Lists.Handling}}, costWord, costWord)
	}
	for _, d := range v.dialects() {
		v.own.addDialect(d, costDialect, costDialect)
		for field, names := range d.Fields {
			meaning := token{kind: column, column: v.data.Field(field)}
			if meaning.column == nil && len(v.buckets(field)) > 0 {
				meaning = token{kind: trait, arg: string(field)}
			} else if meaning.column == nil {
				continue
			}
			for _, name := range names {
				v.own.add(name, meaning, costDialect)
			}
		}
	}
}

// buckets parts the network's segments by a trait, as filters on the dataset's segment column.
func (v *vocabulary) buckets(field dataset.Field) (all []query.Bucket) {
	segment, of, position := v.data.Field(dataset.FieldSegment), dataset.Traits[field], map[string]int{}
	if segment == nil || of == nil {
		return nil
	}
	for _, road := range v.network.Roads {
		at, seen := position[of(road)]
		if of(road) == "" {
			continue
		} else if !seen {
			at, position[of(road)] = len(all), len(all)
			all = append(all, query.Bucket{Label: of(road), Filter: query.Filter{Column: segment.Name}})
		}
		all[at].Filter.Values = append(all[at].Filter.Values, road.ID)
	}
	return all
}

// addPlaces adds the network's ids and names. A place that has no rows here is known too: it has had no events.
func (v *vocabulary) addPlaces() {
	segment, junction := v.data.Field(dataset.FieldSegment), v.data.Field(dataset.FieldIntersection)
	for _, road := range v.network.Roads {
		v.addPlace(segment, road.ID, road.Name)
	}
	for _, field := range slices.Sorted(maps.Keys(dataset.Traits)) {
		for _, b := range v.buckets(field) {
			c, labels := segment, b.Filter.Values
			if own := v.data.Field(field); own != nil {
				c, labels = own, []string{b.Label}
			}
			for _, name := range append(language.WordsFor(field.TermGroup(), language.TermOf(field.TermGroup(), b.Label)), b.Label) {
				v.addName(c, name, labels...)
			}
			if field == dataset.FieldDistrict && isCode(b.Label) {
				v.addNumberedNames(c, field, b.Label, labels...)
			}
		}
	}
	for _, j := range v.network.Junctions {
		if v.addPlace(junction, j.ID, j.Name); junction == nil {
			v.addName(segment, j.ID, j.Segments...)
			v.addName(segment, j.Name, j.Segments...)
		}
		for _, id := range j.Segments {
			if segment == nil {
				v.addName(junction, id, j.ID)
			}
		}
	}
}

func (v *vocabulary) addPlace(c *dataset.Column, id, name string) {
	if c == nil || c.Role != dataset.Category {
		return
	}
	if isCode(id) {
		v.values.addWhole(c, id, language.Fold(id))
		v.addNumberedNames(c, c.Field, id, id)
	}
	if name != "" && name != id {
		v.values.add(c, id, name)
	}
}

// addNumberedNames lets S003 be called S3 and 3号路段.
func (v *vocabulary) addNumberedNames(c *dataset.Column, field dataset.Field, id string, labels ...string) {
	letters := strings.TrimRight(id, "0123456789")
	number := strings.TrimLeft(id[len(letters):], "0")
	if c == nil || c.Role != dataset.Category || letters == "" || number == "" {
		return
	}
	for _, label := range labels {
		v.values.addClass(c, label, language.Fold(letters+number))
		for _, sort := range words().Lists.Numbered {
			if dialects()["traffic"].Fields[field].has(sort) {
				v.values.addClass(c, label, number+words().Lists.Numbered[0]+sort)
			}
		}
	}
}

// addName lets a name, but no part of it, stand for some values.
func (v *vocabulary) addName(c *dataset.Column, name string, labels ...string) {
	if c != nil && c.Role == dataset.Category && name != "" && !v.slight(name) {
		for _, label := range labels {
			v.values.addWhole(c, label, language.Fold(name))
		}
	}
}

// isCode reports whether an id can be nothing else in a traffic question: S001, or a number too long to be a year.
func isCode(id string) bool {
	stem := strings.TrimRight(id, "0123456789")
	return stem == "" && len(id) > 4 || stem != "" && stem != id && strings.ContainsFunc(stem, unicode.IsLetter) && len(stem) == len([]rune(stem))
}

// addTerms lets 未处理 name open, and 30分钟 a horizon of 30.
func (v *vocabulary) addTerms() {
	for _, c := range v.data.Columns {
		if c.Field == dataset.FieldHorizon {
			for _, l := range labelsOf(c) {
				for _, wording := range words().Lists.Horizons {
					v.own.add(strings.Replace(wording, "N", l.text, 1), valueToken(c, l.text), costExactValue)
				}
			}
		}
		for term, labels := range termsOf(c) {
			for _, word := range language.WordsFor(c.Field.TermGroup(), term) {
				if len([]rune(word)) > 1 {
					for _, label := range labels {
						v.values.addWhole(c, label, language.Fold(word))
					}
				}
				if c.Field == dataset.FieldSeverity {
					v.addBesideName(word, v.dialects()[0].Fields[c.Field], valueToken(c, labels...))
				}
			}
		}
	}
}

// termsOf returns a column's values by what they mean. If all of them are terms, one that no row has is known too.
func termsOf(c *dataset.Column) map[language.Term][]string {
	group, found := c.Field.TermGroup(), map[language.Term][]string{}
	if group == "" || c.Role != dataset.Category {
		return nil
	}
	for _, l := range labelsOf(c) {
		term := language.TermOf(group, l.text)
		found[term] = append(found[term], l.text)
	}
	if _, strange := found[""]; !strange {
		for _, term := range language.Terms(group) {
			if found[term] == nil {
				found[term] = language.WordsFor(group, term)[:1]
			}
		}
	}
	delete(found, "")
	return found
}
