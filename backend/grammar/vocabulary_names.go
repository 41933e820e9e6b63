package grammar

import (
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// addOtherNames adds what people call routes, units and statuses, where that is no part of the value as the data spells it.
func (v *vocabulary) addOtherNames() {
	for _, c := range v.data.Columns {
		switch {
		case c.Field == dataset.FieldRoute:
			v.addRouteNames(c)
		case c.Field == dataset.FieldUnit:
			v.addUnitNames(c)
		case c.Field == dataset.FieldStatus && !v.data.Kind.IsTraffic():
			v.addFinishing(c)
			v.addUnderway(c)
		}
	}
}

// addRouteNames lets G104京岚线 be called 104国道, 国道104 and 104线, and 国道 stand for all such routes.
// That needs every route to have an ordinary road's code: G15 is an expressway, and 京岚线 could be of any class.
func (v *vocabulary) addRouteNames(c *dataset.Column) {
	const ordinaryDigits = 3
	labels := labelsOf(c)
	classed := !slices.ContainsFunc(labels, func(l label) bool { _, digits := routeCode(l.text); return len(digits) != ordinaryDigits })
	for _, l := range labels {
		letter, digits := routeCode(l.text)
		if digits == "" {
			continue
		}
		class := words().RoadClasses[letter]
		for _, name := range []string{digits + class, class + digits, letter + digits + class, class + letter + digits} {
			v.values.addWhole(c, l.text, name)
		}
		for _, ending := range words().Lists.RoadEndings {
			v.values.addWhole(c, l.text, digits+ending)
		}
		if classed {
			v.values.addClass(c, l.text, class)
		}
	}
}

// routeCode returns the letter and the digits that a route's name starts with, if the letter is a class's.
func routeCode(name string) (letter, digits string) {
	folded := language.Fold(name)
	if folded == "" || words().RoadClasses[folded[:1]] == "" {
		return "", ""
	}
	return folded[:1], strings.TrimSuffix(folded[1:], strings.TrimLeft(folded[1:], "0123456789"))
}

// addUnitNames lets 第一执法大队 be called 一大队, 第一大队, 1大队 and 一队.
func (v *vocabulary) addUnitNames(c *dataset.Column) {
	lists, endings, short := &words().Lists, map[string]bool{}, map[string][]string{}
	for _, l := range labelsOf(c) {
		for _, unit := range numberedUnits(language.FoldRunes(l.text)) {
			endings[unit.ending] = true
			for _, number := range unit.numbers {
				v.values.addClass(c, l.text, number+unit.ending)
				v.values.addClass(c, l.text, lists.Nth[0]+number+unit.ending)
				short[l.text] = append(short[l.text], number+lists.Team[0])
			}
		}
	}
	for _, l := range labelsOf(c) {
		for i := 0; len(endings) == 1 && i < len(short[l.text]); i++ {
			v.values.addClass(c, l.text, short[l.text][i])
		}
	}
}

// numberedUnit is 第一执法大队: the ways to write its number, and 大队.
type numberedUnit struct {
	numbers []string
	ending  string
}

// numberedUnits returns those in a name. Without 第, the ending must follow at once: 三台中队 is no 三中队.
func numberedUnits(name []rune) (found []numberedUnit) {
	const longestBetween = 4
	lists := &words().Lists
	for at := 0; at < len(name); at++ {
		n, end := language.ReadNumber(name, at)
		if end == at {
			continue
		}
		last := end
		if at > 0 && lists.Nth.has(string(name[at-1])) {
			last = min(end+longestBetween, len(name))
		}
		numbers := []string{string(name[at:end]), strconv.Itoa(int(n))}
		if 1 <= n && int(n) <= len(lists.Digits) {
			numbers = append(numbers, lists.Digits[int(n)-1])
		}
		for from := end; from <= last; from++ {
			if length := lists.UnitEndings.lengthAt(name, from); length > 0 {
				found = append(found, numberedUnit{slices.Compact(slices.Sorted(slices.Values(numbers))), string(name[from : from+length])})
				break
			}
		}
		at = end - 1
	}
	return found
}

// addFinishing lets 办完 name 已结案, unless a case can end in another way: is one that was withdrawn 没办完?
func (v *vocabulary) addFinishing(status *dataset.Column) {
	lists := &words().Lists
	var finished []string
	for _, l := range labelsOf(status) {
		if lists.Abandoned.foundIn(l.text) {
			return
		} else if lists.Finished.foundIn(l.text) && !lists.ValueNegations.foundIn(l.text) {
			finished = append(finished, l.text)
		}
	}
	for _, word := range lists.Finishing {
		v.addName(status, word, finished...)
	}
}

// addUnderway lets 在办 and 正在办理 name 办理中.
func (v *vocabulary) addUnderway(status *dataset.Column) {
	lists := &words().Lists
	for _, l := range labelsOf(status) {
		doing, underway := strings.CutSuffix(l.text, lists.Underway[0])
		if verb := []rune(doing); underway && len(verb) == 2 {
			for _, before := range lists.Underway[1:] {
				v.addName(status, before+doing, l.text)
				v.addName(status, before+string(verb[0]), l.text)
			}
		}
	}
}
