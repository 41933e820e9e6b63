package grammar

import (
	"slices"
	"strings"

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
	// said are the sentence's tokens before any was folded.
	said tokens
	// before is the query that this sentence edits, if it is a follow-up.
	before *query.Query
	// sameBreath is true if before is from the same question.
	sameBreath bool
	// adding keeps the measures of before beside the new ones.
	adding bool
	// total is true if the sentence asks for the total of the groups of before.
	total bool

	query query.Query
	// baselines has more than one entry for 同比和环比.
	baselines []query.Baseline
	// congestion is true if the sentence ranks by how congested.
	congestion bool
	// standing is the word that asks for a place in a ranking, as it was scanned.
	standing *token
	doubt    *Doubt
}

// phrases folds the tokens, which needs no knowledge of the question before.
func (p *parser) phrases() {
	p.said = slices.Clone(p.tokens)
	p.run(p.standings, p.guesses)
	if p.data.Kind.IsTraffic() {
		p.run(p.samePlaces, p.colloquialisms, p.nows, p.jams, p.traitGroups, p.attributes)
	}
	p.run(p.searches, p.identifiers, p.unknowns, p.questionTags, p.numbers, p.places,
		p.namedValues, p.neighbours, p.times, p.steps, p.sameDates, p.sums, p.reckonings, p.stakes, p.people, p.repetitions, p.blanks,
		p.levies, p.averagesOverTime, p.markedGroups, p.aggregates, p.counts, p.ranges, p.presences,
		p.negations, p.milestones, p.eitherMore, p.alternatives)
}

// build makes the query, starting from the one before if there is one.
func (p *parser) build() {
	p.query = query.Query{Dataset: p.data.Name}
	if p.before != nil {
		p.query = p.before.Clone()
		p.query.DropStanding()
		p.query.Filters = without(p.query.Filters, func(f query.Filter) bool { return f.Empty && f.Not && p.groupsPeople(*p.before, f.Column) })
	}
	p.run(p.liftings, p.widenings, p.totals, p.extremes, p.limits, p.unmarkedGroups)
	if p.wantsList() {
		if p.standing != nil {
			p.unclearStanding()
		}
		p.run(p.applyFilters, p.applyList, p.qualities, p.latestDay, p.leftovers)
		return
	}
	p.run(p.bareMeasures, p.impliedCount, p.applyComparison, p.splitLists, p.applyGroups, p.applyMeasures, p.applyShare,
		p.applyFilters, p.applyThresholds, p.applyStanding, p.applyOrder, p.qualities, p.countedGroup,
		p.namedPeople, p.latestDay, p.completeReadings, p.completeTime, p.leftovers, p.uncounted, p.receipts, p.universals, p.absences)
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
			t.used = before.is(value, when, here, kilometre, wording, neighbour, column, record, stake, condition, subset, grain) && before.arg != fromDataWords ||
				before.is(verb) && t.is(place) || t.is(among) && t.of || i == 0 && t.start > 0
		case t.is(to) && p.at(i-1).is(value) && p.at(i+1).of: // 抓拍到的
			t.kind = wording
		case t.is(already):
			t.used = p.at(i+1).is(value, has, together) || t.end-t.start > 1 && p.at(i+1).is(verb, column) && p.perfective(p.at(i+1))
		}
	}
}

// perfective reports whether 了 follows, as in 已经办理了多少, where 已经 is only a tense.
func (p *parser) perfective(t *token) bool {
	return strings.ContainsRune(string(p.text[t.start:min(t.end+1, len(p.text))]), '了')
}
