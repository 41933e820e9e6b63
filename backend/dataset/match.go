package dataset

import (
	"slices"
)

// pairing gives the column of a dataset that each input of a file fills. A new column has none.
type pairing map[*input]*column

// maxReworded is how many headers may be worded differently in a file that is still the same table.
const maxReworded = 2

// destination returns the dataset that a table is more rows of, or nil.
func destination(s *shape, records []*record) (best *record) {
	most := 0
	for _, r := range records {
		if pairs := r.pair(s); len(pairs) > most && r.Remote == nil && r.takes(s, pairs) {
			best, most = r, len(pairs)
		}
	}
	return best
}

// takes decides whether the columns match well enough. Another agency's ledger means the same
// things in other words, so it is the wording that counts.
func (r *record) takes(s *shape, pairs pairing) bool {
	if s.kind.Kind != r.Kind && s.kind.Kind != Table && r.Kind != Table {
		return false
	}
	if r.gathers(s) {
		return true
	}
	worded, keys := 0, 0
	for in, c := range pairs {
		if r.answersTo(c, in.Header) {
			worded++
		}
		if r.inKey(c) {
			keys++
		}
	}
	fewer, more := min(len(s.inputs), len(r.Columns)), max(len(s.inputs), len(r.Columns))
	if worded == fewer && keys > 0 && keys == len(r.Key) {
		return true // such as a list of case numbers and their new status
	}
	return 5*len(pairs) >= 4*fewer && 5*len(pairs) >= 3*more && 3*worded >= 2*len(pairs)
}

// gathers reports whether the dataset takes a table for its kind alone. Daily totals are kept apart from readings.
func (r *record) gathers(s *shape) bool {
	if s.kind.Kind != r.Kind || !s.kind.Single {
		return false
	}
	dating, stored := s.field(FieldTime), r.column(r.Time)
	return r.Kind != TrafficMetrics || dating != nil && stored != nil && dating.hasClock() == (stored.Clocked > 0)
}

func (r *record) answersTo(c *column, header string) bool {
	wording := termOf(header).squashed()
	return wording == termOf(c.Header).squashed() && wording != "" || header == c.Header || r.Choices.Headers[header] == c.Name
}

func (r *record) columnFor(header string) *column {
	return find(r.Columns, func(c *column) bool { return r.answersTo(c, header) })
}

// pair matches inputs with columns by their headers, and then a few of the rest by their fields.
// In a dataset that gathers its kind, the fields come first.
func (r *record) pair(s *shape) pairing {
	pairs, free := pairing{}, slices.Clone(r.Columns)
	pairBy := func(match func(*input, *column) bool) (paired []*input) {
		for _, in := range s.inputs {
			i := slices.IndexFunc(free, func(c *column) bool {
				return pairs[in] == nil && match(in, c) && (sameUnit(in.Unit, c.Unit) || in.Unit == "" || c.Unit == "")
			})
			if i >= 0 {
				pairs[in], paired = free[i], append(paired, in)
				free = slices.Delete(free, i, i+1)
			}
		}
		return paired
	}
	if r.gathers(s) {
		pairBy(func(in *input, c *column) bool { return in.Field != "" && in.Field == c.Field })
	}
	pairBy(func(in *input, c *column) bool { return in.Header == c.Header })
	pairBy(func(in *input, c *column) bool { return r.answersTo(c, in.Header) })
	if reworded := pairBy(sameField); len(reworded) > maxReworded {
		for _, in := range reworded {
			delete(pairs, in)
		}
	}
	return pairs
}

// sameField needs both headers to be names of the field. An ending is not enough: 实缴罚款 is not 应缴罚款.
func sameField(in *input, c *column) bool {
	return in.Field != "" && in.Field == c.Field && in.Role == c.Role && in.meaning.rank < rankByEnding &&
		in.meaning.Names.index(termOf(c.Header)) >= 0
}
