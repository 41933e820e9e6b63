package grammar

import (
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// offerOrdinal reads 第二多 as the word 最多, and 第二名 as a limit, each with its nth. 第二条 and 第二大队 are neither.
func (s *scanner) offerOrdinal(start int) {
	lists, way := &words().Lists, ascending
	length := lists.NthLast.lengthAt(s.text, start)
	if length == 0 {
		length, way = lists.Nth.lengthAt(s.text, start), descending
	}
	if length == 0 {
		return
	}
	n, end := language.ReadNumber(s.text, skipSpaces(s.text, start+length))
	if n < 2 || n > query.MaxRecords || n != math.Trunc(n) {
		return
	}
	if next := skipSpaces(s.text, end); next == len(s.text) || lists.AfterNth.lengthAt(s.text, next) > 0 {
		s.offer(start, end, costPhrase, token{kind: limit, arg: way, number: n, nth: int(n)})
	}
	const longestSuperlative = 3
	for stop := end + 1; stop <= min(end+longestSuperlative, len(s.text)) && way == descending; stop++ {
		for _, e := range s.lookup(lists.Most[0] + string(s.text[end:stop])) {
			if e.token.nth = int(n); e.token.is(best, jam) && !s.values.runsPast(s.text, end-1, stop) {
				s.offer(start, stop, e.cost, e.token)
			}
		}
	}
}

// standings notes the word that asks for a place in a ranking, which the other passes then take for a plain word of order.
func (p *parser) standings() {
	for _, t := range p.tokens {
		if t.nth == 0 && !t.is(standing) {
			continue
		}
		if p.standing != nil || t.is(limit) && p.tokens.have(best) && p.tokens.have(and, pause) { // 最多的和第二名
			p.stopAt(message.New("grammar.two_orders"), t)
		}
		p.standing = new(*t)
		if t.is(standing) && t.arg == ascending {
			t.kind = sorted
		} else if t.is(standing) {
			t.kind = rank
		}
	}
}

// guesses reads the 通州 of 通州是不是案件最多的执法队 and 罚款最高的区是通州吗 as a value of the column that is ranked, whatever
// else it could name. A guess at a month, or about one record, has no place in a ranking, and as a condition it would always be right.
func (p *parser) guesses() {
	at, copulas := p.tokens.find(best), words().Lists.Guessing
	ranked := p.at(at + 1)
	if at < 0 || !ranked.of || !ranked.splits() && !ranked.is(record) || p.tokens.have(which, howMany) {
		return
	}
	for i, t := range p.tokens {
		switch follows := i == at+2; {
		case !(i < at && copulas.lengthAt(p.text, t.end) > 0 || follows && copulas.endsAt(p.text, t.start)):
		case t.is(when) && ranked.is(grain), t.is(value) && ranked.is(record) && follows:
			p.stopAt(message.New("grammar.guess_of_first", p.wordsOf(t)), t)
		case t.is(value) && ranked.is(column) && len(inColumn(t.matches, ranked.column)) > 0:
			if t.matches = inColumn(t.matches, ranked.column); follows {
				p.tokens = slices.Insert(p.tokens, i, &token{kind: wording, start: t.start, end: t.start})
			}
			return
		}
	}
}

// applyStanding turns a ranking into the places that are asked for, or that the question before asked for.
func (p *parser) applyStanding() {
	q, before := &p.query, p.standingKept()
	switch {
	case p.standing == nil && p.ranksOne():
		p.placesIn(q.Groups[0].Column)
	case p.standing == nil && before == nil:
		p.leaveStanding()
	case p.standing == nil && before.Place > 0:
		q.Standing = before
	case p.standing == nil:
		p.placesIn(q.Groups[0].Column)
	case p.standing.nth == 0:
		p.placesIn(p.rankedColumn())
	case len(q.Groups) == 0 || !p.standing.is(limit) && p.tokens.have(limit):
		p.unclearStanding()
	default:
		p.leaveStanding()
		q.Standing = &query.Standing{Place: p.standing.nth}
	}
}

// standingKept returns the standing of the question before, if this one only changes its conditions or its figure.
func (p *parser) standingKept() *query.Standing {
	if p.before == nil || len(p.query.Groups) != 1 || p.tokens.have(best, more, limit, rank, sorted, group, threshold, baseline, than) {
		return nil
	}
	return p.before.Standing
}

// ranksOne reports whether the sentence ranks a column and names one of its values: 一大队是案件最多的大队吗.
// A ranking of that one alone would always say yes.
func (p *parser) ranksOne() bool {
	q := p.query
	return len(q.Groups) == 1 && q.Compare == nil && p.tokens.have(best, limit) && p.tokens.says(group, chosen) && slices.ContainsFunc(p.tokens, func(t *token) bool {
		return t.is(condition) && len(t.filters) == 1 && names(q.Groups[0].Column)(t.filters[0]) && len(t.filters[0].Values) == 1 && t.column.Role == dataset.Category
	})
}

// leaveStanding goes back to the whole ranking after a question on one's place in it: 各大队呢, 第一是谁.
func (p *parser) leaveStanding() {
	if p.before == nil || p.before.Standing == nil || p.before.Standing.Of == nil || p.tokens.have(baseline, than) {
		return
	}
	c := p.data.Column(p.before.Groups[0].Column)
	if !p.has(query.Filter{Column: c.Name}) && (len(p.query.Groups) == 0 || slices.EqualFunc(p.query.Groups, p.before.Groups, query.Group.Same)) {
		p.lift(c)
	}
}

// rankedColumn returns the column among whose values 排第几 ranks, or "" if the words do not tell.
// In 一大队超限排第几 the unit is ranked, and in 一大队的案件里超限排第几 the type.
func (p *parser) rankedColumn() string {
	if groups := p.tokens.only(group); len(groups) > 0 {
		return groups[0].group.Column
	}
	var named []*dataset.Column
	for i, t := range p.tokens {
		isScope := p.at(p.tokens.skip(i+1, 1, record, verb)).is(among, place)
		if t.is(condition) && !isScope && slices.ContainsFunc(p.query.Filters, names(t.column.Name)) {
			named = append(named, t.column)
		}
	}
	if !p.tokens.have(condition) {
		for _, f := range p.query.Filters {
			if names(f.Column)(f) {
				named = append(named, p.data.Column(f.Column))
			}
		}
	}
	if len(named) == 1 || len(named) > 1 && named[0].Field == dataset.FieldUnit && !slices.ContainsFunc(named[1:], (*dataset.Column).IsPlace) {
		return named[0].Name
	}
	return ""
}

// names returns the test for a filter that names values of a column.
func names(column string) func(query.Filter) bool {
	return func(f query.Filter) bool { return f.Column == column && f.Values != nil && !f.Not }
}

// placesIn ranks all the values of a column, and asks for the places of those that the query was narrowed to.
func (p *parser) placesIn(column string) {
	q := &p.query
	clauses := query.Clauses(q.Filters)
	at := slices.IndexFunc(clauses, func(c []query.Filter) bool { return len(c) == 1 && names(column)(c[0]) })
	// 十支队 may stand for several units, which have no one place.
	lumped := slices.ContainsFunc(p.tokens, func(t *token) bool {
		return t.is(condition) && t.column.Name == column && len(t.terms) != len(t.filters[0].Values)
	})
	if at < 0 || lumped || len(p.tokens.only(group)) > 1 || p.standing != nil && p.tokens.have(best, limit) && !p.congestion {
		p.unclearStanding()
		return
	}
	q.Groups, q.Standing = []query.Group{{Column: column}}, &query.Standing{Of: clauses[at][0].Values}
	q.Filters = slices.Concat(slices.Delete(clauses, at, at+1)...)
}

// unclearStanding stops at a word for a place that no ranking of groups has taken.
func (p *parser) unclearStanding() {
	if p.standing == nil {
		p.stopAt(message.New("grammar.too_involved"))
	} else {
		p.stopAt(message.New("grammar.standing", p.wordsOf(p.standing)), p.standing).Open = true
	}
}
