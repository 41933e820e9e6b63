package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/query"
)

// jams reads the words for congestion as its index or, where there is none, as speed the other way up.
// Where 拥堵 picks out some segments or times, it is left unread: the threshold is the asker's to give.
func (p *parser) jams() {
	at := p.tokens.find(jam)
	if at < 0 {
		return
	}
	t, next, index := p.at(at), p.at(at+1), p.data.Field(dataset.FieldCongestion)
	splits, measured := false, false
	for i, other := range p.tokens {
		splits = splits || (other.splits() || other.is(trait)) && (other.of || !p.at(i-1).is(value)) // not the 区域 of R3区域
		measured = measured || other.isColumn(dataset.Measure)
	}
	superlative := t.arg == descending || t.arg == ascending
	switch ways := p.tokens.only(best, more); {
	case len(ways) > 1 || len(ways) == 1 && (superlative || ways[0] != next):
	case superlative || len(ways) == 1 || !measured && (p.tokens.have(top, rank, sorted) || p.tokens.have(which) && !p.tokens.have(compare, bound, howMany)):
		p.rankByCongestion(at, splits)
	case index != nil && !next.splits() && !next.is(record) && (p.at(at-1).is(function, and) || next.is(compare, than, baseline, trend, and) || p.tokens.have(each) && !measured):
		t.kind, t.arg, t.column = column, "", index
	case !splits && !measured && !p.tokens.have(howMany, count, record, compare, bound, share) || t.arg == whether && !splits:
		t.kind, t.arg = verb, overview
	}
}

func (p *parser) rankByCongestion(at int, splits bool) {
	t, c, reversed := p.at(at), p.data.Field(dataset.FieldCongestion), false
	if c == nil {
		c, reversed = p.data.Field(dataset.FieldSpeed), true
	}
	if c == nil {
		return
	}
	p.congestion = true
	named := &token{kind: measure, measure: query.Measure{Function: query.Average, Column: c.Name}, start: t.start, end: t.end, of: t.of}
	if t.kind, t.of = best, false; t.arg != ascending {
		t.arg = descending
	}
	if len(p.tokens.only(best, more, sorted)) > 1 {
		t.kind = wording
	} else if p.tokens.says(top, ascending) { // 拥堵后三名
		t.arg, p.tokens.only(top)[0].arg = ascending, descending
	}
	p.tokens = slices.Insert(p.tokens, at, named)
	for _, way := range p.tokens.only(best, more, sorted) {
		if reversed {
			way.arg = map[string]string{ascending: descending, descending: ascending}[way.arg]
		}
	}
	if !splits && !p.tokens.have(and, or) {
		segment := p.data.Field(dataset.FieldSegment)
		p.tokens = append(p.tokens, &token{kind: group, arg: chosen, column: segment, group: query.Group{Column: segment.Name}, start: t.end, end: t.end})
	}
}

// atItsExtreme reads 最慢的时候速度多少 as the lowest speed. Another figure at that moment is beyond one query.
func (p *parser) atItsExtreme(at int) {
	way, when, asked := p.at(at-1), p.at(at), p.tokens[at:].only(column).at(0)
	of := p.at(at - 2).column
	if way.is(jam) {
		of = p.data.Field(dataset.FieldCongestion)
	} else if !p.at(at - 2).is(column) {
		of = p.data.Field(dataset.FieldSpeed)
	}
	if of == nil || asked.is(column) && asked.column != of {
		when.kind = opaque
		return
	}
	for _, t := range p.tokens.only(column) {
		if t.column == of {
			t.kind = wording
		}
	}
	when.kind, way.kind, way.measure = wording, measure, query.Measure{Function: extremeOf(way), Column: of.Name}
}
