package shelf

import (
	"maps"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
)

// claim is a quantity with the words that say what it is about.
type claim struct {
	quantity
	in *paragraph
	// subject holds the values that it speaks of, by column.
	subject map[string][]string
	// near, clause and sentence are the pairs of neighbouring words around it, each wider than the last.
	// The last also has the other amounts.
	near, clause, sentence bag
	// mould is its sentence with the amounts left blank and its own marked. after is the sentence before.
	mould, after string
	// quote is its sentence as written.
	quote string
	// figure is its evidence. Only a claim of the original can have one.
	figure *answer.Figure
	// origin is its source, if its paragraph has neither changed nor left its section.
	origin *claim
}

type bag map[string]bool

// claimsOf reads a paragraph.
func claimsOf(p *paragraph, known names) (claims []*claim) {
	after := p.section
	for _, sentence := range split(tokensOf(language.FoldRunes(string(p.text)), known), endsSentence) {
		clauses := split(sentence, endsClause)
		for _, clause := range clauses {
			attachTrends(clause, p.text)
		}
		subjects, whole, position := subjectsOf(sentence), pairs(sentence), 0
		for _, clause := range clauses {
			for i, t := range clause {
				if t.quantity == nil {
					continue
				}
				around := maps.Clone(whole)
				for _, other := range sentence {
					if other.amount() && other.text != t.text {
						around[other.text] = true
					}
				}
				claims = append(claims, &claim{
					quantity: *t.quantity, in: p, subject: subjects[position+i],
					near: nearby(clause, i), clause: pairs(clause), sentence: around,
					mould: mouldOf(sentence, position+i), after: after,
					quote: strings.TrimSpace(string(p.text[sentence[0].start:sentence[len(sentence)-1].end])),
				})
			}
			position += len(clause)
		}
		after = mouldOf(sentence, -1)
	}
	return claims
}

// split cuts tokens after each stop of at least some strength.
func split(tokens []token, least stop) (parts [][]token) {
	start := 0
	for i, t := range tokens {
		if t.stop >= least || i == len(tokens)-1 {
			parts, start = append(parts, tokens[start:i+1]), i+1
		}
	}
	return parts
}

// amount reports whether a token says how much.
func (t token) amount() bool {
	return t.quantity != nil && !t.quantity.places() && !t.quantity.weak && t.quantity.unit != bareTrend
}

// attachTrends gives each amount of a clause the trend before it, or else the one after it.
// A trend that no amount takes becomes a quantity of its own.
func attachTrends(clause []token, text []rune) {
	for i, t := range clause {
		if t.trend == "" {
			continue
		}
		alone := &quantity{start: t.start, end: t.end, unit: bareTrend, trend: t.trend, weak: true}
		reach := clause[i+1:]
		if _, start := words().Reaching.before(text, t.end); start < t.end || len(reach) > 0 && words().Reaching.has(reach[0].text) {
			alone.absurd = belied(t.trend, clause[:i], reach)
			alone.weak, clause[i].quantity = !alone.absurd, alone
			continue
		}
		if next := slices.IndexFunc(reach, func(t token) bool { return t.trend != "" }); next >= 0 {
			reach = reach[:next]
		}
		if !slices.ContainsFunc(reach, token.amount) {
			reach = clause[:i]
		}
		taken := false
		for _, other := range reach {
			if q := other.quantity; other.amount() && (q.trend == "" || q.start > t.start) {
				if taken, q.trend = true, t.trend; q.start >= t.end && strings.TrimSpace(string(text[t.end:q.start])) == "" {
					q.start = t.start
				}
			}
		}
		if !taken {
			clause[i].quantity = alone
		}
	}
}

// belied reports whether the step from the last amount before a trend to the first one after it goes the other way.
func belied(trend string, before, after []token) bool {
	before = slices.Clone(before)
	slices.Reverse(before)
	i, j := slices.IndexFunc(before, token.amount), slices.IndexFunc(after, token.amount)
	if i < 0 || j < 0 || before[i].quantity.unit != after[j].quantity.unit {
		return false
	}
	from, to := before[i].quantity.value, after[j].quantity.value
	return trend == "up" && to < from || trend == "down" && to > from
}

// subjectsOf returns, for each amount of a sentence, the names before it. Those after it
// count if its clause has none before it, as in 12件发生在一大队.
func subjectsOf(sentence []token) map[int]map[string][]string {
	w := words()
	subjects, current := map[int]map[string][]string{}, map[string][]string{}
	listing := map[string]bool{} // the columns named since the last amount
	named, open, turn := false, -1, -1
	for i, t := range sentence {
		switch {
		case t.stop > 0:
			named, open = false, -1
		case w.Totals.has(t.text) && len(listing) == 0:
			clear(current)
		case w.Respectively.has(t.text):
			turn = 0
		case t.amount():
			subjects[i] = maps.Clone(current)
			for column, values := range current {
				if turn >= 0 && len(values) > 1 {
					subjects[i][column] = values[turn%len(values):][:1]
				}
			}
			if turn >= 0 {
				turn++
			}
			if clear(listing); !named {
				open = i
			}
		}
		for _, l := range t.labels {
			if !listing[l.column] {
				current[l.column] = nil
			}
			current[l.column], listing[l.column] = append(current[l.column], l.value), true
			if named = true; open >= 0 && !slices.ContainsFunc(split(sentence[i:], endsClause)[0], token.amount) {
				subjects[open][l.column] = current[l.column]
			}
		}
	}
	return subjects
}

// pairs returns the names, the Latin words and the neighbouring characters of some tokens. Amounts and trends are left out.
func pairs(tokens []token) bag {
	found := bag{}
	for i, t := range tokens {
		switch {
		case t.amount() || t.stop > 0 || t.trend != "":
		case len([]rune(t.text)) > 1:
			found[t.text] = true
			for name := []rune(t.text); t.labels != nil && len(name) > 1; name = name[1:] {
				if !inWord(name[0]) {
					found[string(name[:2])] = true // a name may be shortened
				}
			}
		case i+1 < len(tokens) && len([]rune(tokens[i+1].text)) == 1 && tokens[i+1].stop == 0:
			found[t.text+tokens[i+1].text] = true
		default:
			found[t.text] = true
		}
	}
	return found
}

// nearby returns the pairs between a token and the amounts on either side of it, and whether it has a trend.
func nearby(clause []token, at int) bag {
	from, to := at, at+1
	for from > 0 && !clause[from-1].amount() {
		from--
	}
	for to < len(clause) && !clause[to].amount() {
		to++
	}
	found := pairs(clause[from:at])
	maps.Copy(found, pairs(clause[at+1:to]))
	if clause[at].quantity.trend != "" {
		found[bareTrend] = true
	}
	return found
}

func mouldOf(sentence []token, own int) string {
	var mould strings.Builder
	for i, t := range sentence {
		switch {
		case i == own:
			mould.WriteByte('@')
		case t.amount():
			mould.WriteByte('#')
		case t.stop == 0:
			mould.WriteString(t.text)
		}
	}
	return mould.String()
}

// contradicts reports whether two claims speak of different values of one column.
func (c *claim) contradicts(other *claim) bool {
	for column, values := range c.subject {
		if theirs := other.subject[column]; theirs != nil && !slices.ContainsFunc(values, func(v string) bool { return slices.Contains(theirs, v) }) {
			return true
		}
	}
	return false
}
