package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// numbers reads 2000, 10k and 12345 as amounts, not as a year, a stake or a hotline, where their neighbours call for one.
func (p *parser) numbers() {
	for i := len(p.tokens) - 1; i >= 0; i-- {
		t, before, after := p.at(i), p.at(i-1), p.at(i+1)
		if n, end := language.ReadNumber(p.text[:t.end], t.start); t.is(stake, value) && end == t.end &&
			(p.at(p.tokens.skip(i-1, -1, compare, between, to, and, number)).isColumn(dataset.Measure) || after.is(money)) {
			t.kind, t.number = number, n
		}
		if !t.is(when) {
			continue
		}
		amount := before.is(compare, between) || after.is(money, bound, unit) || before.is(to) && p.at(i-2).is(number, money) ||
			after.is(to) && p.at(i+2).is(number) || before.isColumn(dataset.Measure) && (after.of || after.is(record, between)) ||
			before.is(or, and) && p.at(i-2).is(number, money) || after.is(or, and) && p.at(i+2).is(number)
		if !amount {
			continue
		}
		timeless := p.scanner
		timeless.timeless = true
		if again := meaningful(timeless.scan(t.start, t.end)); len(again.only(number, to, between, bound, and)) == len(again) {
			p.tokens = slices.Replace(p.tokens, i, i+1, again...)
		}
	}
}

// times reads periods, clock times and weekdays.
func (p *parser) times() {
	var earlier *token
	for i := 0; i < len(p.tokens) && p.doubt == nil; i++ {
		t := p.at(i)
		if !t.is(when) {
			continue
		}
		if earlier != nil {
			t.when = p.reread(t, earlier.filters[0].Period)
		}
		p.namesOfHours(i)
		c := p.timeColumn(i)
		switch {
		case t.when.Problem != "":
			p.stopAt(message.New("grammar.time_"+string(t.when.Problem), p.wordsOf(t)), t)
		case c == nil:
			p.stopAt(message.New("query.no_time", p.data.Title), t)
		default:
			p.timeCondition(t, c)
			if t.isPeriod() {
				earlier = t
			}
		}
	}
}

// namesOfHours passes over a word that only says what some clock times are: 早高峰时段, 时段限定为8点至9点.
func (p *parser) namesOfHours(i int) {
	for _, at := range []int{i + 1, p.tokens.skip(i-1, -1, edit, only)} {
		name, w := p.at(at), p.at(i).when
		timed := len(w.Hours) > 0 || len(w.Period) > 0 && (w.Period[0].Timed() || name.of)
		if timed && name.is(grain) && name.arg == string(query.Hour) && !p.at(p.tokens.skip(at-1, -1, classifier)).is(each, which, best) && !p.at(at+1).is(distribution, trend, rank) {
			name.kind = wording
		}
	}
}

// timeColumn returns the time that a period is of: one named beside it, or else the dataset's own.
func (p *parser) timeColumn(i int) *dataset.Column {
	for _, at := range []int{i + 1, p.tokens.skip(i-1, -1, edit, all), p.tokens.skip(i+1, 1, place, among, together, value, condition)} {
		if name := p.at(at); name.isColumn(dataset.Time) && !p.at(at-1).is(each, which) && (name.arg == fromDataWords || at < i) {
			name.kind = verb
			return name.column
		}
	}
	return p.data.Column(p.data.Time)
}

func (p *parser) timeCondition(t *token, c *dataset.Column) {
	w := t.when
	t.kind, t.column, t.filters, t.terms = condition, c, nil, nil
	if len(w.Period) > 0 {
		t.filters = append(t.filters, query.Filter{Column: c.Name, Period: w.Period})
	}
	if len(w.Weekdays) > 0 {
		t.filters = append(t.filters, query.Filter{Column: c.Name, Weekdays: w.Weekdays})
	}
	if len(w.Hours) > 0 {
		t.filters = append(t.filters, query.Filter{Column: c.Name, Hours: w.Hours})
	}
	if len(w.Hours) > 1 {
		for n, h := range w.Hours {
			t.terms = append(t.terms, query.Bucket{Label: h.String(), Filter: query.Filter{Column: c.Name, Hours: w.Hours[n : n+1]}})
		}
	} else if len(w.Labels) == len(w.Period) {
		for n, label := range w.Labels {
			t.terms = append(t.terms, query.Bucket{Label: label, Filter: query.Filter{Column: c.Name, Period: w.Period[n : n+1]}})
		}
	}
}

// stakes reads K10到K20, K12+300 and K12, which is that whole kilometre.
func (p *parser) stakes() {
	for i := 0; i < len(p.tokens); i++ {
		t := p.at(i)
		if !t.is(stake) {
			continue
		}
		first, last, r := i, i, *query.Exactly(t.number)
		switch next := p.at(i + 1); {
		case next.is(to, and) && p.at(i+2).is(stake, number) && (next.is(to) || p.at(i+3).is(between) || p.at(i-1).is(between)):
			last, r = i+2, query.Range{Min: new(min(t.number, p.at(i+2).number)), Max: new(max(t.number, p.at(i+2).number))}
		case p.at(i-1).is(to) && p.at(i-2).is(kilometre) && p.at(i-3).is(number): // 15公里到30公里处
			first, r = i-3, query.Range{Min: new(min(t.number, p.at(i-3).number)), Max: new(max(t.number, p.at(i-3).number))}
		case next.is(bound):
			last, r = i+1, bounded(next.arg, t.number)
		case p.at(i - 1).is(compare):
			first, r = i-1, bounded(p.at(i-1).arg, t.number)
		case !strings.ContainsAny(p.folded(t), "+."):
			r = query.Range{Min: new(t.number), Max: new(t.number + 1), StrictMax: true}
		}
		first, last = p.tokens.skip(first-1, -1, between)+1, p.tokens.skip(last+1, 1, between, place)-1
		c := p.data.Columns[slices.IndexFunc(p.data.Columns, func(c *dataset.Column) bool { return c.Role == dataset.Stake })]
		if name := p.at(first - 1); name.isColumn(dataset.Stake) {
			first, c = first-1, name.column
		}
		if name := p.at(last + 1); name.is(column) && !name.of && (name.column == c || name.column.Field == dataset.FieldRoute) {
			last++ // K10到K20路段
		}
		p.foldCondition(first, last, c, query.Filter{Column: c.Name, Range: &r})
		i = first
	}
}

// mostDaysInDailyTrend is the longest period whose trend is given by day rather than by month.
const mostDaysInDailyTrend = 62

// completeTime fills in what a question about time leaves unsaid: the step of a trend, and the period of 同比 or 环比.
func (p *parser) completeTime() {
	q := &p.query
	c := q.TimeColumn(p.data)
	if c == nil {
		return
	}
	var step language.Unit
	for i, g := range q.Groups {
		if g.Grain == automatic {
			q.Groups[i].Grain = query.Grain(language.UnitMonth)
			if days := query.Days(q.Filters, p.data, c, p.today()); len(days) == 1 && c.Clocked > 0 {
				q.Groups[i].Grain = query.Hour
			} else if len(days) <= mostDaysInDailyTrend {
				q.Groups[i].Grain = query.Grain(language.UnitDay)
			}
		}
		if g.Grain == query.Hour { // 0到23点每小时 names all the hours, not a time of day that ends at 23:00
			q.Filters = without(q.Filters, func(f query.Filter) bool { return slices.Equal(f.Hours, []language.Hours{{To: 23 * 3600}}) && !f.Not })
		}
		if u, ok := q.Groups[i].Unit(); ok {
			step = u
		}
	}
	if q.Compare == nil || q.Compare.Baseline == query.Named || q.PeriodAt() >= 0 || c.Covers == nil {
		return
	}
	newest := min(c.Covers.To, p.today())
	span := newest.Whole(language.UnitMonth)
	if step != "" {
		span = language.Span{From: c.Covers.From.Whole(step).From, To: newest.Whole(step).To}
	} else if q.Compare.Baseline == query.YearBefore {
		span = newest.Whole(language.UnitYear)
	}
	q.Filters = append(q.Filters, query.Filter{Column: c.Name, Period: []language.Span{span}})
}
