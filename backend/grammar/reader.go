package grammar

import (
	"reflect"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

// reader turns one question about one dataset into steps.
type reader struct {
	scanner
	written []rune
	// focus is the last query of the conversation, if it was on this dataset.
	focus *query.Query
	about traffic.Inquiry
	// chosen is true if the asker has picked this dataset.
	chosen bool

	steps []Step
	// follows is true if the question edits the focus; content counts what it names in this dataset.
	follows bool
	content int
	// ownWords is true if the question has a word for what this dataset holds, beyond a place.
	ownWords bool
	// detailed is false if it asks how things are, and counts if it asks for a number of happenings.
	detailed, counts bool
}

func (r *reader) read() *Doubt {
	ts := r.corrected(meaningful(r.scanText()))
	r.content = len(ts.only(value, column, record, code, personal, jam, trait, neighbour))
	r.ownWords = slices.ContainsFunc(ts, func(t *token) bool {
		return t.is(record, jam, neighbour, code) || t.is(verb) && t.arg == overview || t.is(value) && !t.namesPlace() || t.is(column) && !isPlaceColumn(t.column)
	})
	// Forecasts have speeds, and turning counts flows, but are meant only when a word says so.
	derived := r.data.Kind == dataset.TrafficForecasts || r.data.Kind == dataset.TurningCounts
	if derived && r.focus == nil && !r.chosen && !slices.ContainsFunc(ts, func(t *token) bool {
		return t.is(record, unknown) || t.is(value) && !t.namesPlace() || t.is(column) && !isPlaceColumn(t.column) && (t.column.Role == dataset.Category || t.end-t.start > 3)
	}) {
		return &Doubt{Why: message.New("grammar.nothing_asked"), about: ts, unknown: true}
	}
	if r.data.Kind.IsTraffic() {
		r.detailed, r.counts = !ts.says(verb, overview), ts.says(classifier, ofRecords)
		resolved, doubt := r.resolvePlaces(ts)
		if doubt == nil {
			ts = resolved
		} else if !ts.have(unknown) {
			return doubt
		}
	}
	stages := r.stagesIn(ts)
	for _, sentence := range sentences(ts) {
		if at := relativeClause(sentence); at >= 0 {
			if doubt := r.sentence(slices.Clone(sentence[:at])); doubt != nil {
				return doubt
			}
			r.steps[len(r.steps)-1].Aside = true
			sentence = append(tokens{{kind: pronoun, start: sentence[at].start, end: sentence[at].start}}, sentence[at:]...)
		}
		if doubt := r.sentence(sentence); doubt != nil {
			return doubt
		}
	}
	if len(r.steps) == 0 {
		return &Doubt{Why: message.New("grammar.nothing_asked")}
	}
	return sameFigure(stages, r.steps)
}

func (r *reader) sentence(ts tokens) *Doubt {
	p := &parser{scanner: r.scanner, written: r.written, tokens: ts}
	last := len(r.steps) - 1
	before := r.focus
	if last >= 0 {
		before = &r.steps[last].Query
	}
	follows := before != nil && (isFollowUp(ts) || last >= 0 && !(ts.have(when) && ts.have(record) && ts.have(howMany, count, which)))
	if follows {
		p.before, p.sameBreath = before, last >= 0
		p.rereadAfter(*before)
		// In one breath, 各大队多少件，一共罚了多少 may be each unit's fines.
		p.total = p.asksTotal() && (last < 0 || !ts.have(column, howMuch))
	}
	opening := *ts.first()
	p.phrases()
	switch {
	case p.doubt != nil:
		return p.doubt
	case !p.tokens.have(condition, measure, column, grain, group, record, best, top, limit, baseline, share, outOf, detail, trend, per, latest, unlimited, summary, rank, sorted, threshold, together, list) &&
		!(p.data.Kind == dataset.TrafficMetrics && r.content > 0) &&
		!(follows && (p.tokens.have(which, howMany) || p.tokens.says(all, everywhere))):
		return &Doubt{Why: message.New("grammar.nothing_asked")}
	case !follows && (opening.is(subset, pronoun, edit) || opening.is(follow) && !p.tokens.have(record, column, measure, howMany, count, jam, which, best)):
		p.stopAt(message.New("grammar.no_question_before", p.wordsOf(&opening)), &opening).Leans = p.tokens.have(condition) && opening.is(follow)
		return p.doubt
	case !follows:
		p.build()
		return r.add(p, Step{})
	}
	r.follows = r.follows || last < 0
	if p.tokens.have(pronoun) && before.Order != nil && len(before.Groups) == 1 && !before.Lists() {
		return r.aboutLeaders(p, *before)
	}
	if last >= 0 && p.fuses() {
		step := r.steps[last]
		r.steps = r.steps[:last]
		return r.add(p, step)
	}
	p.build()
	if last >= 0 {
		return r.add(p, Step{Leaders: r.steps[last].Leaders})
	}
	return r.add(p, Step{})
}

// fuses builds the sentence into the one before it in the same question, if one table can answer both:
// 哪个支队最多？请列出各支队数量, or 6月有多少案件，其中确认违法的有多少.
func (p *parser) fuses() bool {
	before := *p.before
	regroups := slices.ContainsFunc(p.tokens, func(t *token) bool {
		splits := t.splits() && t.arg != loose && t.arg != fromDataWords
		return t.is(trend) || splits || t.is(group) && !slices.ContainsFunc(before.Groups, t.group.Same)
	})
	conditions := p.tokens.only(condition)
	narrows := len(conditions) > 0 && p.tokens.have(subset) && !p.tokens.have(baseline, than, best, each, separately)
	reorders := p.tokens.have(best) && before.Order != nil || p.standing != nil || before.Standing != nil
	if regroups || reorders || p.total || before.Lists() || before.Compare != nil || len(conditions) > 0 && !narrows || p.wantsList() {
		return false
	}
	if p.tokens.have(baseline, than) && (len(before.Measures) > 1 || before.Order != nil || p.tokens.have(measure, column)) {
		return false
	}
	p.adding = true
	if narrows && !p.tokens.have(share, outOf, rate) {
		var part []query.Filter
		for _, t := range conditions {
			t.used, part = true, append(part, t.filters...)
		}
		p.bareMeasures()
		if !p.tokens.have(measure) {
			p.tokens = append(p.tokens, &token{kind: measure, measure: before.Measures[0]})
		}
		for _, t := range p.tokens.only(measure) {
			t.measure.Where = part
		}
	}
	p.build()
	return true
}

// aboutLeaders reads a sentence about whatever comes first in the ranking before it.
func (r *reader) aboutLeaders(p *parser, ranking query.Query) *Doubt {
	if len(r.steps) == 0 {
		r.steps = append(r.steps, Step{Query: ranking, Aside: true})
	}
	if at := p.tokens.find(pronoun); p.at(p.tokens.skip(at+1, 1, classifier)).splits() {
		if name := p.at(p.tokens.skip(at+1, 1, classifier)); p.groupOf(name).Same(ranking.Groups[0]) {
			name.kind = wording // 该执法队
		}
	}
	p.tokens.only(pronoun)[0].kind = wording
	p.before = &query.Query{Dataset: ranking.Dataset, Filters: ranking.Filters, Measures: []query.Measure{{Function: query.Count}}}
	p.build()
	return r.add(p, Step{Leaders: len(r.steps)})
}

// add appends the parser's query: one step, or one for each baseline and measure that a comparison names.
func (r *reader) add(p *parser, step Step) *Doubt {
	if p.doubt != nil {
		return p.doubt
	}
	for _, q := range p.queries() {
		if doubt := check(q, r.data); doubt != nil {
			return doubt
		}
		step.Query, step.Summary = q, step.Summary || p.tokens.have(summary)
		if !slices.ContainsFunc(r.steps, func(other Step) bool { return reflect.DeepEqual(other, step) }) {
			r.steps = append(r.steps, step)
		}
	}
	return nil
}

func (p *parser) queries() []query.Query {
	q := p.query
	if q.Compare == nil || q.Lists() {
		return []query.Query{q}
	}
	comparisons := []*query.Comparison{q.Compare}
	for _, b := range p.baselines[min(len(p.baselines), 1):] {
		comparisons = append(comparisons, &query.Comparison{Baseline: b})
	}
	var all []query.Query
	for _, c := range comparisons {
		for i := range p.query.Measures {
			q.Compare, q.Measures = c, p.query.Measures[i:i+1]
			all = append(all, q)
		}
	}
	return all
}

func check(q query.Query, d *dataset.Dataset) *Doubt {
	switch err := q.Check(d); {
	case err == nil:
		return nil
	case query.IsMalformed(err):
		return &Doubt{Why: message.New("grammar.too_involved")}
	default:
		return &Doubt{Why: message.Explain(err)}
	}
}
