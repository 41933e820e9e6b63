package grammar

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// parser reads one sentence. Each pass folds runs of tokens into a condition, a measure or a group;
// the last passes put those into the query; and whatever is then left over stops the question.
type parser struct {
	scanner
	written []rune // the question as it was typed
	tokens  tokens
	// before is the query that this sentence edits, if it is a follow-up.
	before *query.Query
	// adding keeps the measures of before beside the new ones.
	adding bool

	query query.Query
	// baselines has more than one entry for 同比和环比.
	baselines []query.Baseline
	// congestion is true if the sentence ranks by how congested.
	congestion bool
	doubt      *Doubt
}

// phrases folds the tokens, which needs no knowledge of the question before.
func (p *parser) phrases() {
	if p.data.Kind.IsTraffic() {
		p.run(p.samePlaces, p.colloquialisms, p.nows, p.jams, p.traitGroups, p.attributes)
	}
	p.run(p.searches, p.identifiers, p.unknowns, p.questionTags, p.numbers, p.places,
		p.namedValues, p.neighbours, p.times, p.steps, p.stakes, p.people, p.repetitions, p.blanks,
		p.averagesOverTime, p.markedGroups, p.aggregates, p.counts, p.ranges, p.presences,
		p.negations, p.alternatives)
}

// build makes the query, starting from the one before if there is one.
func (p *parser) build() {
	p.query = query.Query{Dataset: p.data.Name}
	if p.before != nil {
		p.query = clone(*p.before)
	}
	p.run(p.liftings, p.extremes, p.limits, p.unmarkedGroups)
	if p.wantsList() {
		p.run(p.applyFilters, p.applyList, p.latestDay, p.leftovers)
		return
	}
	p.run(p.bareMeasures, p.applyComparison, p.splitLists, p.applyGroups, p.applyMeasures, p.applyShare,
		p.applyFilters, p.applyThresholds, p.applyOrder, p.countedGroup, p.latestDay, p.completeReadings, p.completeTime, p.leftovers)
}

func (p *parser) run(passes ...func()) {
	for _, pass := range passes {
		if p.doubt == nil {
			pass()
		}
	}
}

// fold replaces the tokens from first to last, both included, by one.
func (p *parser) fold(first, last int, t token) *token {
	t.start, t.end, t.of = p.tokens[first].start, p.tokens[last].end, p.tokens[first].of
	p.tokens = slices.Replace(p.tokens, first, last+1, &t)
	return &t
}

func (p *parser) foldCondition(first, last int, c *dataset.Column, filters ...query.Filter) *token {
	return p.fold(first, last, token{kind: condition, column: c, filters: filters})
}

func (p *parser) at(i int) *token { return p.tokens.at(i) }

// wordsOf returns a token's text as it was typed.
func (p *parser) wordsOf(t *token) string { return strings.TrimSpace(string(p.written[t.start:t.end])) }

func (p *parser) folded(t *token) string { return string(p.text[t.start:t.end]) }

func (p *parser) today() language.Day { return language.DayOf(p.now) }

// stopAt ends the reading with a doubt about these tokens, unless there is one already.
func (p *parser) stopAt(why message.Message, about ...*token) *Doubt {
	if p.doubt != nil {
		return &Doubt{}
	}
	p.doubt = &Doubt{Why: why, about: about}
	for _, t := range about {
		p.doubt.Unread = append(p.doubt.Unread, p.wordsOf(t))
	}
	return p.doubt
}

// replaced returns the question with other words in a token's place.
func (p *parser) replaced(t *token, with string) string {
	return string(p.written[:t.start]) + with + string(p.written[t.end:])
}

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
	case t.is(value):
		return words().Lists.HeaderNouns.has(p.folded(next)) && language.Fold(t.matches[0].labels[0]) != p.folded(t)
	}
	return t.is(verb) && t.arg == "" && !next.isColumn(dataset.Measure) && words().Lists.HeaderNouns.has(p.folded(next))
}

// repetitions folds words that say one thing twice: 罚钱, and the 两个月 of 2月和5月两个月.
func (p *parser) repetitions() {
	for i := 0; i < len(p.tokens); i++ {
		t, next := p.at(i), p.at(i+1)
		if t.is(column) && next.is(column) && next.column == t.column && !next.of {
			p.fold(i, i+1, *t)
		}
		if next.is(number) && next.number == 1 && p.at(i+2).is(grain) && p.at(i+2).arg == string(t.when.Unit) {
			p.fold(i, i+2, *t) // 去年一年
		}
		n := p.tokens.skip(i+1, 1, pronoun)
		if !t.is(condition) || len(t.terms) < 2 || !p.at(n).is(number) || int(p.at(n).number) != len(t.terms) {
			continue
		}
		last := p.tokens.skip(n+1, 1, classifier)
		if name := p.at(last); !name.is(grain) && (!name.is(column) || name.column != t.column) {
			last--
		}
		p.fold(i, last, *t)
	}
}

// places accepts 上, 中 and 已 only where they lean on something: 处理中 and 已处理 are conditions.
func (p *parser) places() {
	for i, t := range p.tokens {
		switch {
		case t.is(place, among):
			before := p.at(i - 1)
			t.used = before.is(value, when, here, wording, neighbour, column, record, stake, condition, subset, grain) && before.arg != fromDataWords ||
				before.is(verb) && t.is(place) || t.is(among) && t.of || i == 0 && t.start > 0
		case t.is(already):
			t.used = p.at(i+1).is(value, has, together) || t.end-t.start > 1 && p.at(i+1).is(verb, column) && p.perfective(p.at(i+1))
		}
	}
}

// perfective reports whether 了 follows, as in 已经办理了多少, where 已经 is only a tense.
func (p *parser) perfective(t *token) bool {
	return strings.ContainsRune(string(p.text[t.start:min(t.end+1, len(p.text))]), '了')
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

// clone copies what a follow-up may edit.
func clone(q query.Query) query.Query {
	q.Measures, q.Groups, q.Filters = slices.Clone(q.Measures), slices.Clone(q.Groups), slices.Clone(q.Filters)
	q.Thresholds = slices.Clone(q.Thresholds)
	return q
}
