package grammar

import (
	"slices"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// unknowns stops at words that nothing explains.
func (p *parser) unknowns() {
	var spans tokens
	for i, t := range p.tokens {
		if next := p.at(i + 1); p.namesSomethingElse(i) {
			t.kind, next.kind = opaque, opaque
		}
		// A lone character beside an unknown one is most likely part of the same word: 雨天, 超载.
		joins := func(other *token) bool { return other.is(unknown) && (other.end == t.start || other.start == t.end) }
		lone := t.end-t.start == 1 && !t.is(pause, stop, has, and, or, each, howMany) && !p.at(i-1).is(howMany) && (joins(p.at(i-1)) || joins(p.at(i+1)))
		if !t.is(unknown, opaque, code, quoted) && !lone {
			continue
		}
		if last := spans.at(len(spans) - 1); len(spans) > 0 && skipSpaces(p.text, last.end) >= t.start {
			last.end = t.end
		} else {
			spans = append(spans, &token{kind: unknown, start: t.start, end: t.end})
		}
	}
	if len(spans) > 0 {
		doubt := p.stopAt(message.Message{}, spans...)
		doubt.Why, doubt.unknown = message.New("grammar.unknown", message.Quoted(doubt.Unread...), p.data.Title), true
		doubt.Open = !p.tokens.have(code) && !slices.ContainsFunc(spans, func(t *token) bool { return unicode.IsNumber(p.text[t.start]) })
	}
}

// namesSomethingElse reports whether two known words side by side make a name that the data lacks:
// 三大队 is not three units, and 受理时间 and 赔偿金额 are not the time and the fine.
func (p *parser) namesSomethingElse(i int) bool {
	t, next := p.at(i), p.at(i+1)
	switch {
	case next.start != t.end || !next.is(column, grain):
		return false
	case t.is(number):
		return next.isColumn(dataset.Category) && !(p.at(i-1).is(top) && inWord(p.text[t.end-1]))
	case t.is(best) && words().Lists.Nth.lengthAt(p.text, t.start) > 0:
		return next.isColumn(dataset.Category) && next.column.Field == dataset.FieldUnit // 第一支队
	case t.is(value):
		return words().Lists.HeaderNouns.has(p.folded(next)) && language.Fold(t.matches[0].labels[0]) != p.folded(t)
	}
	return t.is(verb) && t.arg == "" && !next.isColumn(dataset.Measure) && words().Lists.HeaderNouns.has(p.folded(next))
}

// idle are the kinds that may be left over, because the query says no less without them.
var idle = []kind{pause, stop, verb, has, record, together, all, list, follow, edit, only, also, subset, pronoun, both, howMany, wording, summary}

// leftovers enforces the first rule: no condition is dropped.
func (p *parser) leftovers() {
	var left tokens
	for i, t := range p.tokens {
		switch {
		case t.used, t.is(idle...), t.is(column) && (t.arg == loose || t.arg == fromDataWords && t.column.Name == p.data.Time):
		case t.is(separately, each) && (len(p.query.Measures) > 1 || p.query.Lists() || p.query.Compare != nil):
		case t.is(latest):
			p.stopAt(message.New("grammar.time_vague", p.wordsOf(t)), t)
		case t.is(and) && (!p.at(i-1).is(condition) || !p.at(i+1).is(condition) || p.text[t.start] == '、'):
		case t.is(or) && p.folded(t) == "还是" && !p.at(i-1).is(condition): // "is still"
		case t.is(column) && t.column.Field == dataset.FieldPlate && p.at(i-1).is(condition) && p.at(i-1).column.Field == dataset.FieldType: // 改装车
		case t.is(classifier) && t.arg == ofRecords && p.at(i-1).is(condition): // 转办件
		case t.is(classifier) && t.arg != ofSorts && p.at(i-1).is(which, each, pronoun, limit, group):
		default:
			left = append(left, t)
		}
	}
	if len(left) > 0 {
		doubt := p.stopAt(message.Message{}, left...)
		doubt.Why, doubt.Open = message.New("grammar.unplaced", message.Quoted(doubt.Unread...)), true
	}
}
