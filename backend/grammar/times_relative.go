package grammar

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// reread takes a period's missing year, or month, from one named before it: in 2025年6月比5月, and in
// 那5月呢 after a question on 2025, May is of 2025.
func (p *parser) reread(t *token, earlier []language.Span) language.When {
	text, whole := p.folded(t), query.Envelope(earlier)
	if words().Lists.FromToday.foundIn(text) || len(t.when.Period) == 0 {
		return t.when
	}
	anchor := whole.To.Whole(language.UnitYear).To
	if p.lacksMonth(t) {
		if whole.Days() > mostDaysInMonth {
			return language.When{Problem: language.NoMonth} // 上半年上旬
		}
		anchor = whole.To.Whole(language.UnitMonth).To
	}
	if anchor >= p.today() {
		return t.when
	}
	again, end := language.ReadWhen(p.text[:t.end], t.start, anchor.Time().Add(12*time.Hour))
	if end != t.end || len(again.Period) == 0 || query.Envelope(again.Period).To == anchor && query.Envelope(t.when.Period).To == p.today() {
		return t.when // 6月以来 still runs until today
	}
	return again
}

const mostDaysInMonth = 31

// lacksMonth reports whether a period, such as 5号 or 上旬, is some days of whichever month it is read in.
func (p *parser) lacksMonth(t *token) bool {
	sooner := p.today().Add(-2, language.UnitMonth)
	again, end := language.ReadWhen(p.text[:t.end], t.start, sooner.Time().Add(12*time.Hour))
	if end != t.end || len(again.Period) == 0 || strings.ContainsAny(p.folded(t), "月/.") || inWord(p.text[t.end-1]) {
		return false
	}
	moved := query.Envelope(t.when.Period).From - query.Envelope(again.Period).From
	return moved > 0 && moved < 5*mostDaysInMonth
}

// steps reads 前一天 and 后一个月: a baseline after 比, and otherwise a move of the period under discussion.
// 全年 is the year around that period.
func (p *parser) steps() {
	for _, t := range p.tokens.only(back, forward, around) {
		step := language.Unit(t.arg)
		var span language.Span
		if period := p.spanUnderDiscussion(); period != nil {
			span = query.Envelope(period)
		}
		switch whole := cmp.Or(span.From, p.today()).Whole(step); {
		case t.is(around):
			if c := p.data.Column(p.data.Time); c != nil && span.To <= whole.To && span.From != language.FirstDay {
				t.when = language.When{Unit: step, Period: []language.Span{whole}}
				p.timeCondition(t, c)
			}
		case span != span.From.Whole(step) || span.From == 0:
		case p.tokens.have(than) && t.is(back):
			t.kind, t.arg = baseline, string(query.PeriodBefore)
		case !slices.ContainsFunc(p.tokens, (*token).isPeriod):
			t.when = language.When{Unit: step, Period: []language.Span{span.From.Add(map[kind]int{back: -1, forward: 1}[t.kind], step).Whole(step)}}
			p.timeCondition(t, p.before.TimeColumn(p.data))
		}
	}
}

// spanUnderDiscussion returns the sentence's own period, or else that of the question before.
func (p *parser) spanUnderDiscussion() []language.Span {
	if at := slices.IndexFunc(p.tokens, (*token).isPeriod); at >= 0 {
		return p.at(at).filters[0].Period
	}
	if p.before != nil && p.before.PeriodAt() >= 0 {
		return p.before.Filters[p.before.PeriodAt()].Period
	}
	return nil
}

// rereadAfter reads a follow-up's period in the light of the one before.
func (p *parser) rereadAfter(before query.Query) {
	t := p.tokens.only(when).at(0)
	if before.PeriodAt() < 0 || !t.is(when) {
		return
	}
	earlier := before.Filters[before.PeriodAt()].Period
	switch unit := t.when.Unit; {
	case unit != "" && unit != language.UnitDay && t.when.Period[0].From > p.today() && words().Lists.Following.lengthAt(p.text, t.start) > 0:
		t.kind, t.arg = forward, string(unit) // 下个月
	case unit == language.UnitYear && len(p.tokens.only(follow, pause, stop)) == len(p.tokens)-1 && p.mayMeanSameDates(t, query.Envelope(earlier)):
		doubt := p.stopAt(message.New("grammar.year_or_same_dates", p.wordsOf(t)), t)
		for _, id := range []string{"grammar.same_dates_of", "grammar.all_of"} {
			doubt.Choices = append(doubt.Choices, p.replaced(t, message.New(id, p.wordsOf(t)).Text(p.langOf(t))))
		}
	default:
		t.when = p.reread(t, earlier)
	}
}

// mayMeanSameDates reports whether a year that is named alone, as in 去年呢, follows some months of a later one.
func (p *parser) mayMeanSameDates(year *token, earlier language.Span) bool {
	months := query.WholeMonths(earlier)
	return months > 0 && months < 12 && len(year.when.Period) == 1 && year.when.Period[0].To < earlier.From && !year.when.Filtered() &&
		!inWord(p.text[year.start]) && !words().Lists.WholeYear.foundIn(p.folded(year))
}

// offerSameDates reads 前年同期 and 2025年同期 as a baseline that has its year.
func (s *scanner) offerSameDates(at int) {
	const longestYear = 5 // 二〇二五年
	for end := at + 2; end <= min(at+longestYear, len(s.text)); end++ {
		if n := words().Lists.SameDates.lengthAt(s.text, end); n > 0 {
			if year, stop := language.ReadWhen(s.text[:end], at, s.now); stop == end && year.Unit == language.UnitYear {
				s.offer(at, end+n, costGuess, token{kind: baseline, when: year})
			}
		}
	}
}

// sameDates turns 去年同期 into a period where it is one: in a follow-up that compares nothing, and where it names its year.
func (p *parser) sameDates() {
	for _, t := range p.tokens.only(baseline) {
		namesYear := t.when.Unit != ""
		moves := p.before != nil && p.before.Compare == nil && (!p.sameBreath || p.before.Order != nil) &&
			words().Lists.SameDates.foundIn(p.folded(t)) && !p.tokens.have(than, change, more) && !slices.ContainsFunc(p.tokens, (*token).isPeriod)
		if !namesYear && !moves {
			continue
		}
		if span, ok := p.earlierSpan(t); ok {
			t.when = language.When{Period: []language.Span{span}}
			p.timeCondition(t, p.columnOf(t))
		} else if namesYear || p.spanUnderDiscussion() == nil {
			p.stopAt(message.New("grammar.time_vague", p.wordsOf(t)), t)
		}
	}
}

// earlierSpan returns the days that a baseline names. Like a comparison's, they stop where an unfinished period has got to.
func (p *parser) earlierSpan(t *token) (span language.Span, ok bool) {
	period := p.spanUnderDiscussion()
	if len(period) != 1 || period[0].From == language.FirstDay {
		return span, false
	}
	q := query.Query{Filters: []query.Filter{{Column: p.columnOf(t).Name, Period: period}}, Compare: &query.Comparison{Baseline: query.YearBefore}}
	if step, short := shortBaselines[t.arg]; short {
		if q.Compare.Baseline = query.PeriodBefore; period[0] != period[0].From.Whole(step) {
			return span, false
		}
	}
	span = q.Sides(p.data, p.today()).Base.Period[0]
	if t.when.Unit == "" {
		return span, true
	}
	year := t.when.Period[0]
	for span.From > year.To {
		span = q.BaseSpan(span)
	}
	return span, year.Has(span.From) && year.Has(span.To)
}
