package query

import (
	"slices"

	"luzheng/backend/language"
)

// Lists reports whether the query asks for records rather than figures.
func (q Query) Lists() bool { return len(q.Measures) == 0 }

// Figures is how many figures each row of the result has, after its labels.
func (q Query) Figures() int {
	if q.Compare != nil {
		return FigureChange + 1
	}
	return len(q.Measures)
}

// AllFilters returns every filter, wherever in the query it stands.
func (q Query) AllFilters() []Filter {
	all := slices.Clone(q.Filters)
	for _, m := range q.Measures {
		all = append(all, m.Where...)
	}
	for _, g := range q.Groups {
		for _, b := range g.Buckets {
			all = append(all, b.Filter)
		}
	}
	if c := q.Compare; c != nil && c.Current != nil && c.Base != nil {
		all = append(all, *c.Current, *c.Base)
	}
	return all
}

// Clauses splits filters into the runs that are joined by Or. All the clauses must hold.
func Clauses(filters []Filter) [][]Filter {
	var clauses [][]Filter
	for i, f := range filters {
		if !f.Or || i == 0 {
			clauses = append(clauses, nil)
		}
		clauses[len(clauses)-1] = append(clauses[len(clauses)-1], f)
	}
	return clauses
}

// standalone returns filters that can follow others without the first becoming an alternative to them.
func standalone(filters []Filter) []Filter {
	if len(filters) == 0 || !filters[0].Or {
		return filters
	}
	filters = slices.Clone(filters)
	filters[0].Or = false
	return filters
}

// PeriodAt returns the position of the filter that is the query's period, or -1.
func (q Query) PeriodAt() int {
	for i, f := range q.Filters {
		alternative := f.Or || i+1 < len(q.Filters) && q.Filters[i+1].Or
		if len(f.Period) > 0 && !f.Not && !alternative {
			return i
		}
	}
	return -1
}

// OnTime reports whether the filter tests a time.
func (f Filter) OnTime() bool { return len(f.Period)+len(f.Hours)+len(f.Weekdays) > 0 }

// Adds reports whether the figures of parts add up to the figure of the whole, and no rows give 0.
func (m Measure) Adds() bool { return (m.Function == Count || m.Function == Sum) && m.Ratio == "" }

// Unit returns the calendar unit that a group steps by, if it has one.
func (g Group) Unit() (language.Unit, bool) {
	return language.Unit(g.Grain), g.Grain != "" && g.Grain != Hour && g.Grain != Weekday
}

// Has reports whether the number is in range.
func (r Range) Has(v float64) bool {
	return (r.Min == nil || v > *r.Min || v == *r.Min && !r.StrictMin) &&
		(r.Max == nil || v < *r.Max || v == *r.Max && !r.StrictMax)
}

// Exactly is the range of one number.
func Exactly(v float64) *Range { return &Range{Min: &v, Max: &v} }

// Same reports whether two groups split rows by the same column and grain.
func (g Group) Same(other Group) bool {
	return g.Column == other.Column && g.Grain == other.Grain && len(g.Buckets) == len(other.Buckets)
}
