package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/query"
)

// namedValues reads a value of a category, or a list of them, with the column's name if that is given.
func (p *parser) namedValues() {
	for i := 0; i < len(p.tokens); i++ {
		if p.at(i).is(value) {
			i = p.qualify(i)
		}
	}
	for i := 0; i < len(p.tokens); i++ {
		if p.at(i).is(value) {
			p.valueList(i)
			p.kindOfValue(i)
		}
	}
}

// kindOfValue reads 哪条高速 and 各治超站: a name that several values share also stands for their column.
func (p *parser) kindOfValue(i int) {
	t := p.at(i)
	if len(t.terms) != 1 || len(t.filters[0].Values) < 2 || p.at(i+1).is(record, column, value) {
		return
	}
	counter := p.at(i - 1)
	marker := p.at(p.tokens.skip(i-1, -1, classifier, number))
	counted := counter.is(classifier) && counter.arg != ofRecords
	if marker.is(each, which) && (counted || marker == counter) || marker.is(howMany, top) && counted || marker.is(best) && (t.of || counted) || p.at(i+1).is(which) {
		p.tokens = slices.Insert(p.tokens, i, &token{kind: column, column: t.column, start: t.start, end: t.end, of: t.of})
		t.of = false
	} else if counted && p.at(i-2).is(number) && int(p.at(i-2).number) == len(t.filters[0].Values) {
		p.fold(i-2, i, *t) // 两个治超站
	}
}

// qualify folds a column's name into the value beside it: 状态为待审核, 密云支队.
func (p *parser) qualify(i int) int {
	t := p.at(i)
	if next := p.at(i + 1); next.is(classifier) && next.arg == ofSorts {
		t = p.fold(i, i+1, *t)
	}
	if next := p.at(i + 1); next.is(column) && !next.of && len(inColumn(t.matches, next.column)) > 0 {
		t = p.fold(i, i+1, token{kind: value, matches: inColumn(t.matches, next.column)})
	}
	name := p.tokens.skip(i-1, -1, not, except, compare)
	before := p.at(name)
	if !before.is(column) || p.at(name-1).is(each, which) || len(inColumn(t.matches, before.column)) == 0 {
		return i
	}
	t.matches = inColumn(t.matches, before.column)
	p.tokens = slices.Delete(p.tokens, name, name+1)
	if p.at(name).is(compare) && p.at(name).arg == "eq" {
		p.fold(name, name+1, *t)
		return name
	}
	return i - 1
}

func inColumn(matches []match, c *dataset.Column) []match {
	return slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return m.column != c })
}

func shared(matches, others []match) []match {
	return slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return len(inColumn(others, m.column)) == 0 })
}

func (p *parser) valueList(first int) {
	items, last, candidates := tokens{p.at(first)}, first, p.at(first).matches
	for {
		beside := p.tokens.skip(last+1, 1, place) // 交警那边移送
		next := p.tokens.skip(beside, 1, and, or, pause)
		common := shared(candidates, p.at(next).matches)
		if !p.at(next).is(value) || len(common) == 0 {
			break
		}
		if next == beside {
			if narrower := narrow(items[len(items)-1], p.at(next), common); narrower != nil {
				items[len(items)-1], candidates, last = narrower, narrower.matches, next
				continue
			}
			if len(common[0].labels) > 1 || next > last+1 {
				break
			}
		}
		items, candidates, last = append(items, p.at(next)), common, next
	}
	// 通州和怀柔两个执法队
	if n := p.tokens.skip(last+1, 1, pronoun); p.at(n).is(number) && int(p.at(n).number) == len(items) {
		if named := inColumn(candidates, p.at(p.tokens.skip(n+1, 1, classifier)).column); len(named) > 0 {
			candidates = named
		}
	}
	columns := p.choose(items[0], candidates)
	t := p.foldCondition(first, last, columns[0])
	for n, c := range columns {
		f := query.Filter{Column: c.Name, Or: n > 0}
		for _, item := range items {
			labels := inColumn(item.matches, c)[0].labels
			f.Values = append(f.Values, labels...)
			if len(columns) == 1 {
				t.terms = append(t.terms, query.Bucket{Label: p.termLabel(item, labels), Filter: query.Filter{Column: c.Name, Values: labels}})
			}
		}
		t.filters = append(t.filters, f)
	}
}

func (p *parser) termLabel(t *token, labels []string) string {
	if len(labels) == 1 {
		return labels[0]
	}
	return cmp.Or(t.arg, p.wordsOf(t))
}

// narrow reads two names side by side, such as 十支队 and 密云, as the values that have both.
func narrow(a, b *token, common []match) *token {
	for _, m := range common {
		theirs := inColumn(b.matches, m.column)[0].labels
		m.labels = slices.DeleteFunc(slices.Clone(inColumn(a.matches, m.column)[0].labels), func(label string) bool { return !slices.Contains(theirs, label) })
		if len(m.labels) > 0 {
			return &token{kind: value, start: a.start, end: b.end, matches: []match{m}}
		}
	}
	return nil
}

// choose settles which column a name is from: one already in use, or else the one where it fits best.
// Numbered columns, such as
// 车辆1 and 车辆2, are all meant. Any other tie is for the user to settle.
func (p *parser) choose(t *token, candidates []match) []*dataset.Column {
	// 怀柔呢 after a question on 密云执法队 is the unit, and so is the second name in 密云队比怀柔.
	var inUse []query.Filter
	if p.before != nil {
		inUse = p.before.AllFilters()
	}
	for _, other := range p.tokens {
		if p.tokens.have(than) && other.is(condition) {
			inUse = append(inUse, other.filters...)
		} else if p.tokens.have(than) && other != t && len(other.matches) == 1 {
			inUse = append(inUse, query.Filter{Column: other.matches[0].column.Name})
		}
	}
	for _, f := range inUse {
		if len(inColumn(candidates, p.data.Column(f.Column))) > 0 {
			return []*dataset.Column{p.data.Column(f.Column)}
		}
	}
	closest := slices.MaxFunc(candidates, func(a, b match) int { return int(a.fit - b.fit) })
	var columns []*dataset.Column
	var names, families []string
	for _, m := range candidates {
		if m.fit == closest.fit {
			columns, names = append(columns, m.column), append(names, m.column.Name)
			families = append(families, strings.TrimRightFunc(m.column.Name, unicode.IsDigit))
		}
	}
	if len(slices.Compact(families)) > 1 {
		doubt := p.stopAt(message.New("grammar.which_column", p.wordsOf(t), message.Quoted(names...)), t)
		for _, c := range columns {
			doubt.Choices = append(doubt.Choices, p.replaced(t, c.Name+" "+inColumn(candidates, c)[0].labels[0]))
		}
	}
	return columns
}

// reckonings reads the 按 of 按已结案算, which narrows where 按状态算 splits.
func (p *parser) reckonings() {
	for i, t := range p.tokens {
		by := p.at(p.tokens.skip(i+1, 1, already, not))
		one := by.is(condition) && len(by.terms) < 2 && len(by.filters[0].Values) < 2
		if t.is(each) && t.arg == according && one && words().Lists.Reckoning.lengthAt(p.text, skipSpaces(p.text, by.end)) > 0 {
			t.kind = wording
		}
	}
}

// people reads the token of a name, a phone or a plate.
func (p *parser) people() {
	for i := 0; i < len(p.tokens); i++ {
		if !p.at(i).is(personal) {
			continue
		}
		first, last, names := i, i, []string{p.at(i).arg}
		for p.at(last+1).is(and, or) && p.at(last+2).is(personal) {
			last, names = last+2, append(names, p.at(last+2).arg)
		}
		columns := p.columnsFor(names[0])
		if p.at(i - 1).isColumn(dataset.Personal) {
			first, columns = i-1, []*dataset.Column{p.at(i - 1).column}
		}
		if len(columns) == 0 {
			continue
		}
		t := p.foldCondition(first, last, columns[0])
		for n, c := range columns {
			t.filters = append(t.filters, query.Filter{Column: c.Name, Values: names, Or: n > 0})
		}
		for _, name := range names {
			if len(columns) == 1 {
				t.terms = append(t.terms, query.Bucket{Label: name, Filter: query.Filter{Column: columns[0].Name, Values: []string{name}}})
			}
		}
	}
}

// columnsFor returns the personal columns that could hold a token.
func (p *parser) columnsFor(name string) []*dataset.Column {
	wanted, _, _ := privacy.ReadToken([]rune(name), 0)
	return slices.DeleteFunc(slices.Clone(p.data.Columns), func(c *dataset.Column) bool {
		kind, known := privacy.KindOfHeader(c.Name)
		return c.Role != dataset.Personal || known && kind != wanted
	})
}

// blanks reads 路线为空 and 未填写路线.
func (p *parser) blanks() {
	for i := 0; i < len(p.tokens); i++ {
		if !p.at(i).is(empty) {
			continue
		}
		name, first, last := p.tokens.skip(i-1, -1, not), 0, i
		if first = name; !p.at(name).is(column) || p.at(name-1).is(each, which) {
			name, first, last = i+1, i, i+1
		}
		if c := p.at(name); c.is(column) {
			p.foldCondition(first, last, c.column, query.Filter{Column: c.column.Name, Empty: true, Not: last-first > 1})
		}
	}
}

func aboveZero(c *dataset.Column) query.Filter {
	return query.Filter{Column: c.Name, Range: &query.Range{Min: new(0.0), StrictMin: true}}
}

// levies reads an amount's name as a condition where records are counted: 罚了多少起, 罚款次数 and 罚款率 are about those that were fined.
func (p *parser) levies() {
	for i := 0; i < len(p.tokens); i++ {
		t, next := p.at(i), p.at(i+1)
		if !t.isColumn(dataset.Measure) || !p.isMoney(t.column) || p.at(i-1).is(function, best, not, has) {
			continue
		}
		last := i
		if next.is(column) && next.column == t.column {
			last++ // 罚了钱
		}
		if p.countedAfter(i) || p.countedBefore(i, last) {
			before := p.at(i - 1)
			before.used = before.used || before.is(already)
			p.foldCondition(i, last, t.column, aboveZero(t.column))
		}
	}
}

// countedAfter reports whether 多少起, 次数 or 率 follows a token. After a space it is a second figure: 罚款 件数.
func (p *parser) countedAfter(i int) bool {
	t, next := p.at(i), p.at(i+1)
	if skipSpaces(p.text, t.end) > t.end {
		return false
	}
	asks := p.tokens.skip(i+1, 1, has, together, separately)
	counter := p.at(asks + 1)
	return next.start == t.end && (next.is(rate) || next.is(count) && next.arg == ofRecords) ||
		p.at(asks).is(howMany) && counter.start == p.at(asks).end && (counter.is(classifier) || counter.is(record) && p.at(asks+2).is("", pause, stop))
}

// countedBefore reports whether some tokens end a question such as 多少起案件被罚款 or "how many fines".
func (p *parser) countedBefore(first, last int) bool {
	at := p.tokens.skip(first-1, -1, classifier, record)
	if start := p.at(first).start; inWord(p.text[start]) {
		return p.at(at).is(howMany, count) && !p.at(last+1).is(function, together, howMuch, compare, number, between) && inWord(p.text[p.at(at).start])
	} else if start > 0 && p.text[start-1] == ' ' {
		return false
	}
	return p.at(at).is(howMany) && p.at(at+1).is(classifier) && p.at(last+1).is("", pause, stop)
}

// qualifies reports whether a column's name says which records are meant, as in 有罚款的 and 已罚款案件.
func (p *parser) qualifies(i int) bool {
	return p.at(i-1).is(has, not, already) && (p.at(i+1).is(record) || p.ofLengthAt(p.at(i).end) > 0)
}

// amountAsked reports whether the amount that a token names is itself the question: 多少, 最多 or 同比 follows it, or nothing else is asked.
func (p *parser) amountAsked(i int) bool {
	next := p.at(p.tokens.skip(i+1, 1, has))
	return next.is(howMany, wording, best, than, baseline, trend, rank, sorted) ||
		next.is("", pause, stop) && !p.tokens.have(measure, howMany, which, list, detail, share, outOf, follow, only)
}

// presences reads a column's name as a condition: 翻覆事故, 有人受伤的, 没有车牌的, 已结案的.
func (p *parser) presences() {
	for i := 0; i < len(p.tokens); i++ {
		t, before, after := p.at(i), p.at(i-1), p.at(i+1)
		if !t.is(column) || t.arg == loose || after.is(distribution) {
			continue
		}
		c, first := t.column, i
		if before.is(classifier) && p.at(i-2).is(has, not) {
			first, before = i-1, p.at(i-2)
		}
		stated := before.is(not, already) || before.is(has) && (after.of || after.is(record) || first < i)
		yes, yesOrNo := yesLabels(c)
		var f query.Filter
		switch {
		case yesOrNo && len(yes) == 0:
			f = query.Filter{Column: c.Name, Values: []string{c.Values[0].Label}, Not: true}
			if c.Empty > 0 {
				continue
			}
		case yesOrNo:
			f = query.Filter{Column: c.Name, Values: yes}
		case p.isMoney(c) && before.is(already) && !p.qualifies(i) && p.amountAsked(i):
			before.used = !p.at(i - 2).is(column) // 已罚了多少钱 is the total so far, unless it qualifies another figure
			continue
		case c.Role == dataset.Measure && (c.Flag || stated || after.is(record) && !before.is(best, top)):
			f = aboveZero(c)
		case stated && c.Name != p.data.Time && c.Role != dataset.Category:
			f = query.Filter{Column: c.Name, Empty: true, Not: true}
		default:
			continue
		}
		before.used = before.used || before.is(already)
		p.foldCondition(first, i, c, f)
	}
}
