package dataset

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/sheet"
)

// shape is how a table would be read if it began a dataset.
type shape struct {
	kind   kindTerms
	inputs []*input
}

// input is a column of a file, or several that together give a time.
type input struct {
	column
	header  sheet.Header
	term    term
	meaning meaning
	profile *profile
	// cells are the places in a row that it reads: one, a date and a clock, or from the year down.
	cells []int
	// shift is the power of ten from the header's unit to the stored one.
	shift int
}

// shapeOf gives each column a role and a field, and the table a kind. The user's roles win over guesses.
func shapeOf(t *table, chosen map[string]Role) (*shape, error) {
	s := &shape{}
	for i, h := range t.headers {
		in := &input{header: h, term: termOf(h.Name), profile: t.profiles[i], cells: []int{i}}
		in.Name, in.Header, in.meaning = h.Name, h.Name, meaningOf(in.term, vocabulary().Fields)
		if t.declared != nil {
			in.SQL = &t.declared[i]
		}
		in.guessRole()
		s.inputs = append(s.inputs, in)
	}
	s.inputs = joinTimes(s.inputs, chosen)
	s.assignFields(t.count)
	s.kind = vocabulary().Kinds[slices.IndexFunc(vocabulary().Kinds, s.fits)]
	for _, in := range s.inputs {
		s.reconsider(in)
		if err := in.obey(chosen[in.Name]); err != nil {
			return nil, err
		}
	}
	s.assignFields(t.count)
	for _, in := range s.inputs {
		in.Place = s.kind.Single && in.Field.isPlace() && in.Role != Personal
		in.settleUnit()
	}
	return s, nil
}

func (s *shape) field(field Field) *input {
	return find(s.inputs, func(in *input) bool { return in.Field == field })
}

func (s *shape) has(field Field) bool { return s.field(field) != nil }

func (s *shape) fits(kind kindTerms) bool {
	header := func(test func(term) bool) bool {
		return slices.ContainsFunc(s.inputs, func(in *input) bool { return test(in.term) })
	}
	if len(s.lacks(kind)) > 0 || slices.ContainsFunc(kind.Without, s.has) {
		return false
	}
	summary := !s.has(FieldNumber) && header(func(t term) bool { return kind.Unless.ending(t) != "" })
	dated := s.has(FieldTime) && s.field(FieldTime).meaning.Field == FieldTime
	return !summary && (!kind.Undated || !dated) && (len(kind.Marks) == 0 || header(kind.Marks.within))
}

// lacks returns the first field of each of a kind's needs that no column meets.
func (s *shape) lacks(kind kindTerms) (fields []Field) {
	offers := func(field Field) bool {
		return s.has(field) || slices.ContainsFunc(s.inputs, func(in *input) bool { return s.ownMeaning(in.term, kind).Field == field })
	}
	for _, oneOf := range kind.Needs {
		if !slices.ContainsFunc(oneOf, offers) {
			fields = append(fields, oneOf[0])
		}
	}
	return fields
}

// ownMeaning is what a header means in a kind's own words, among the fields that no column has yet.
func (s *shape) ownMeaning(header term, kind kindTerms) meaning {
	return meaningOf(header, slices.DeleteFunc(slices.Clone(kind.Fields), func(f fieldTerms) bool { return s.has(f.Field) }))
}

// reconsider reads a header again, now that the rest of the table is known.
func (s *shape) reconsider(in *input) {
	if own := s.ownMeaning(in.term, s.kind); own.Field != "" {
		in.meaning = own
		in.guessRole()
	}
	if vocabulary().Mileage.index(in.term) >= 0 && in.profile.share(isStake) >= half &&
		(in.Role == Stake || s.has(FieldRoute) && s.has(FieldTime) && !s.has(FieldStake) && in.header.Unit == "") {
		in.Role, in.Flag = Stake, false
	}
}

// obey gives the column the role that the user chose, if any.
func (in *input) obey(role Role) error {
	switch {
	case role == "" || role == in.Role:
		return nil
	case in.Marked:
		return message.Fail("import.stays_personal", in.Name)
	case role == Personal:
		in.Person = privacy.Other
	}
	in.Role, in.Flag, in.Serial = role, false, false
	return nil
}

// assignFields gives each field to the column with the best claim to it.
func (s *shape) assignFields(rows int) {
	best, ranks := map[Field]*input{}, map[Field]int{}
	for _, in := range s.inputs {
		in.Field = ""
		field, rank := in.claim()
		// A column that is mostly empty, or always the same, tells rows apart less well than any other.
		if 2*in.profile.filled < rows {
			rank += 4 * rankUnnamed
		} else if in.Role == Category && len(in.profile.counts) == 1 {
			rank += rankByEnding / 2
		}
		if field != "" && (best[field] == nil || rank < ranks[field]) {
			best[field], ranks[field] = in, rank
		}
	}
	for field, in := range best {
		in.Field = field
	}
}

// claim returns the field that the column could be, given its role.
func (in *input) claim() (Field, int) {
	m := in.meaning
	switch {
	case in.Serial || in.Role == Time && vocabulary().NeverDating.within(in.term):
		return "", 0
	case m.Role == in.Role, m.Role == Category && (in.Role == Text || in.Role == Identifier), m.Role == Text && in.Role == Category:
		return m.Field, m.rank
	case in.Role == Time && vocabulary().LateDating.within(in.term):
		return FieldTime, rankUnnamed + 1
	case in.Role == Time:
		return FieldTime, rankUnnamed
	case in.Role == Stake:
		return FieldStake, rankUnnamed
	}
	for field, kind := range personOfField {
		if in.Role == Personal && kind == in.Person && field != FieldParty { // an officer has a name too
			return field, rankUnnamed
		}
	}
	return "", 0
}
