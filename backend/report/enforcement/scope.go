package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// mostInTitle is how many values of a filter can stand in a title by their names alone.
const mostInTitle = 3

// naming is a scope cut into what a title says in its own words, and the rest.
type naming struct {
	period message.Message
	// places are the unit, the district and the route, as far as they are given.
	places, types []message.Message
	rest          []query.Filter
}

func (r *Report) naming() naming {
	n, filters := naming{period: say("all_time")}, slices.Clone(r.scope.Filters)
	if span, ok := r.period(); ok {
		at := r.scope.PeriodAt()
		n.period, filters = answer.SpanName(span), slices.Delete(filters, at, at+1)
	} else if at := r.scope.PeriodAt(); at >= 0 && filters[at].Column == r.w.Data.Time {
		n.period, filters = draft.Plain(draft.Each(filters[at].Period, answer.SpanName)), slices.Delete(filters, at, at+1)
	} else if covers := r.covers(); covers != nil {
		n.period = answer.SpanName(*covers)
	}
	named := map[dataset.Field][]message.Message{}
	for _, clause := range query.Clauses(filters) {
		f := clause[0]
		c := r.w.Data.Column(f.Column)
		simple := len(clause) == 1 && !f.Not && len(f.Values) > 0 && len(f.Values) <= mostInTitle && named[c.Field] == nil
		if !simple || !c.IsPlace() && c.Field != dataset.FieldType {
			n.rest = append(n.rest, clause...)
			continue
		}
		named[c.Field] = draft.Each(f.Values, func(v string) message.Message { return r.w.LabelName(query.Group{Column: f.Column}, v) })
	}
	for _, field := range []dataset.Field{dataset.FieldUnit, dataset.FieldDistrict, dataset.FieldRoute} {
		if named[field] != nil {
			n.places = append(n.places, draft.Plain(named[field]))
		}
	}
	n.types = named[dataset.FieldType]
	return n
}

// period returns the scope's one period on the ledger's own time, if it has one.
func (r *Report) period() (language.Span, bool) {
	at := r.scope.PeriodAt()
	if at < 0 || r.scope.Filters[at].Column != r.w.Data.Time || len(r.scope.Filters[at].Period) != 1 {
		return language.Span{}, false
	}
	return r.scope.Filters[at].Period[0], true
}

// covers returns the ledger's first and last day, or nil if it has no dates.
func (r *Report) covers() *language.Span {
	if c := r.w.Data.Column(r.w.Data.Time); c != nil {
		return c.Covers
	}
	return nil
}

func (n naming) place() message.Message {
	return message.Join("enforcement.place_within", n.places...)
}

func (r *Report) title() message.Message {
	n := r.naming()
	title := n.period
	if n.places != nil {
		title = say("title_place", n.place(), title)
	}
	if n.types != nil {
		title = say("title_type", title, n.types)
	}
	if n.rest != nil {
		title = say("title_rest", title, r.w.Scope(query.Query{Filters: n.rest}))
	}
	return title
}

// within is the opening of a sentence about the scope, which takes the verb, and what its records are called.
func (r *Report) within() (opening, records message.Message) {
	n := r.naming()
	opening, records = say("opening_time", n.period), say("records")
	if n.places != nil {
		opening = say("opening_place", n.period, n.place())
	}
	if n.rest != nil {
		opening = say("opening_rest", opening, r.w.Scope(query.Query{Filters: n.rest}))
	}
	if n.types != nil {
		records = say("records_of", n.types)
	}
	return opening, records
}

// fixed reports whether the scope leaves a column one value, so that there is nothing to split by it.
func (r *Report) fixed(column string) bool {
	return slices.ContainsFunc(query.Clauses(r.scope.Filters), func(clause []query.Filter) bool {
		return len(clause) == 1 && clause[0].Column == column && !clause[0].Not && len(clause[0].Values) == 1
	})
}

// without returns the scope's filters but for the clauses that test a column in some way.
func (r *Report) without(test func(query.Filter) bool) (filters []query.Filter) {
	for _, clause := range query.Clauses(r.scope.Filters) {
		if !slices.ContainsFunc(clause, test) {
			filters = append(filters, clause...)
		}
	}
	return filters
}

// reading shows how the request was read. A report is changed by asking again, so its chips are fixed.
func (r *Report) reading() []answer.Chip {
	chips := r.w.Reading(r.scope)
	for i := range chips {
		chips[i].Removable, chips[i].Changeable = false, false
	}
	return chips
}
