package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

// scanAll returns a text's meaningful tokens in the vocabulary that explains the most of it.
func (g *Grammar) scanAll(q Question) (best tokens) {
	vocabularies := g.vocabularies
	if len(vocabularies) == 0 {
		vocabularies = []func() *vocabulary{g.general}
	}
	for i, v := range vocabularies {
		if ts := meaningful(v().scannerOf(q.Text, q.Now).scanText()); i == 0 || len(ts.only(unknown)) < len(best.only(unknown)) {
			best = ts
		}
	}
	return best
}

// AboutRules tells a question on what the rules say from one on the records, when Read has a doubt about it.
// A question with no sign of either is taken to be on the rules, where a search can say that it found nothing.
func (g *Grammar) AboutRules(q Question) bool {
	ts := g.scanAll(q)
	switch {
	case countsRecords(ts) || ts.have(baseline) || slices.ContainsFunc(ts, namesOnePlace):
		return false
	case CitesRules(q.Text):
		return true
	case ts.have(jam) && !ts.have(unknown) && ts.have(howMany, which, best, top, list), ts.says(jam, descending), asksAfterEvents(ts):
		return false
	case q.Focus != nil && ts.at(ts.skip(len(ts)-1, -1, stop)).is(follow) && ts.first().is(follow), words().Lists.Tallies.foundIn(language.Fold(q.Text)), ts.have(which) && ts.at(ts.skip(len(ts)-1, -1, stop)).is(best):
		return false
	case strangeShare(ts) > mostStrangeInData:
		return true
	}
	dated := slices.ContainsFunc(ts, func(t *token) bool { return t.is(when) && (len(t.when.Period) > 0 || t.when.Problem != "") })
	placed := slices.ContainsFunc(ts, func(t *token) bool {
		return t.is(value) && t.matches[0].fit != part && t.matches[0].column.IsPlace()
	})
	tallied := ts.says(function, string(query.Average)) || ts.says(count, ofRecords) || ts.have(latest) && ts.have(record) && ts.says(classifier, ofRecords) ||
		ts.have(howMany) && ts.at(ts.find(howMany)+1).arg == ofRecords
	grouped := ts.have(each) && ts.have(column, grain) && ts.have(record, count, rank) || ts.have(best) && ts.have(column) && (ts.have(which) || ts.only(best)[0].nth > 0)
	follows := q.Focus != nil && (ts.have(follow, subset, only, edit) || ts.first().is(each, except) || ts.first().is(value) && ts.first().matches[0].column.IsPlace())
	return !(dated && ts.have(howMany, howMuch, which, record, best, count, list, column, than) || ts.first().when.Unit == language.UnitDay || ts.says(opaque, "method") || placed || tallied || grouped || follows ||
		ts.have(personal, code, trend, per, standing) || ts.have(record) && ts.have(share, detail, list))
}

// namesOnePlace reports whether a token is one segment or junction, or a region by its code.
func namesOnePlace(t *token) bool {
	if !t.namesPlace() || t.matches[0].fit != exact || len(t.matches[0].labels) > 1 {
		return false
	}
	m := t.matches[0]
	return !m.column.IsPlace() || m.column.Field == dataset.FieldDistrict && strings.ContainsAny(m.labels[0], "0123456789")
}

// asksAfterEvents reports whether a sentence asks whether there are, or were at some time, events of some sort.
func asksAfterEvents(ts tokens) bool {
	means := func(field dataset.Field) bool {
		return slices.ContainsFunc(ts.only(value), func(t *token) bool {
			m := t.matches[0]
			return m.column.Field == field && language.TermOf(field.TermGroup(), m.labels[0]) != ""
		})
	}
	return ts.have(has, list) && (means(dataset.FieldStatus) && ts.have(record) || means(dataset.FieldType) && ts.have(when, now))
}

// mostStrangeInData is the share of unknown characters beyond which a question is not about this data,
// whatever numbers or codes it has.
const mostStrangeInData = 0.45

func strangeShare(ts tokens) float64 {
	strange := 0
	for _, t := range ts.only(unknown) {
		strange += t.end - t.start
	}
	return float64(strange) / float64(max(ts.at(len(ts)-1).end, 1))
}

// countsRecords reports whether a sentence has 多少起案件, 案件有多少, 案件数 or the like.
func countsRecords(ts tokens) bool {
	for i, t := range ts {
		after := ts.skip(i+1, 1, has, together, separately, verb)
		switch counted := ts.at(ts.skip(i+1, 1, classifier)); {
		case t.is(howMany) && counted.is(record) && !counted.of,
			t.is(record) && ts.at(after).is(count, share, detail, trend, best) && t.end-t.start > 1 && !ts.at(after+1).is(unknown, verb),
			t.is(record) && ts.at(after).is(howMany) && !ts.at(after+1).is(grain, unit, money, unknown):
			return true
		}
	}
	return false
}

// CitesRules reports whether a text has a word that only a question on the rules would have.
func CitesRules(text string) bool {
	return words().Lists.LawCues.foundIn(string(language.FoldRunes(text)))
}

// Tells reports whether a text reads as an order or a remark. Quoting an article at it would answer nothing.
func Tells(text string) bool {
	folded, lists := string(language.FoldRunes(text)), &words().Lists
	for runes, i := []rune(folded), 1; i+1 < len(runes); i++ {
		if strings.ContainsRune("不没", runes[i]) && runes[i-1] == runes[i+1] {
			return false // 管不管
		}
	}
	return lists.Ordering.foundIn(folded) && !lists.Asking.foundIn(strings.ReplaceAll(folded, "查不", ""))
}

// AsksTheTariff reports whether steps that Read returned are better taken as a question on the rules:
// 超限运输罚多少钱 asks what the fine is, not what the fines came to.
func (g *Grammar) AsksTheTariff(text string, steps []Step) bool {
	q := steps[0].Query
	d := g.catalog.Dataset(q.Dataset)
	offence := func(f query.Filter) bool { return d.Column(f.Column).Field == dataset.FieldType && !f.Not }
	if len(steps) > 1 || d == nil || len(q.Measures) != 1 || len(q.Groups) > 0 || q.Compare != nil {
		return false
	}
	// 在国道上 and 在高速上 say where the rule applies.
	filters := without(q.Filters, func(f query.Filter) bool { return d.Column(f.Column).Field == dataset.FieldRoute && len(f.Values) > 1 })
	if len(filters) != 1 || !offence(filters[0]) {
		return false
	}
	fine := d.Column(q.Measures[0].Column)
	folded := string(language.FoldRunes(text))
	return fine != nil && fine.Field == dataset.FieldFine && !words().Lists.Happened.foundIn(folded) &&
		(words().Words[string(howMany)].foundIn(folded) || words().Lists.Tariff.foundIn(folded))
}

// shortestSubject is the fewest characters that a question on the rules needs to name its own subject.
const shortestSubject = 6

// Leans reports whether a question on the rules leaves its subject to what came before: 那怎么处罚.
func Leans(text string) bool {
	folded := strings.Trim(language.Fold(text), ",;?。!")
	starts := func(word string) bool {
		return strings.HasPrefix(strings.TrimLeft(folded, "再并请告诉我说"), word)
	}
	has := func(word string) bool { return strings.Contains(folded, word) }
	return slices.ContainsFunc(words().Lists.Leaning, starts) || slices.ContainsFunc(words().Lists.LeaningWithin, has) ||
		len([]rune(folded)) < shortestSubject && CitesRules(text) && !strings.ContainsAny(folded, "0123456789条")
}

// Clauses cuts a text after each comma and stop.
func Clauses(text string) (clauses []string) {
	folded, written, from := language.FoldRunes(text), []rune(text), 0
	for at, r := range folded {
		inNumber := at > 0 && at+1 < len(folded) && inWord(folded[at-1]) && inWord(folded[at+1])
		if words().Lists.ClauseEnds.has(string(r)) && !inNumber || at == len(folded)-1 {
			clauses, from = append(clauses, string(written[from:at+1])), at+1
		}
	}
	return clauses
}

// Counts reports whether a text asks for a figure or a list of records, beyond doubt.
func (g *Grammar) Counts(q Question) bool {
	ts := g.scanAll(q)
	steps, doubt := g.Read(q)
	return countsRecords(ts) || doubt == nil && (steps[len(steps)-1].Analysis.IsReport() || asks(ts) && ts.have(when, record, which) || g.onTraffic(steps[0]) && slices.ContainsFunc(ts, (*token).namesPlace))
}
