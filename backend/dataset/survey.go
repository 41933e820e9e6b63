package dataset

import (
	"maps"
	"slices"
	"time"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
)

// Survey is all that is known of a warehouse's table. Its dataset follows from this and the user's merges.
type Survey struct {
	Remote  Remote      `json:"remote"`
	Columns []SQLColumn `json:"columns"`
	// Roles are the user's corrections, by column name.
	Roles  map[string]Role `json:"roles,omitempty"`
	Counts Counts          `json:"counts"`
}

// Counts are what a survey has learnt from the rows.
type Counts struct {
	// Recent is of the days from Watched on, and Settled of all other rows. With no Watched, Recent is of all.
	Settled Census        `json:"settled"`
	Recent  Census        `json:"recent"`
	Watched *language.Day `json:"watched,omitempty"`
	Pulse   string        `json:"pulse,omitempty"`
	// At is the local time at which all the rows were counted.
	At    string `json:"at,omitempty"`
	Round int    `json:"round,omitempty"`
	// Barred are the categories that proved to be Text or Personal by their values, and are not read again.
	Barred map[string]Role `json:"barred,omitempty"`
	// Places are the PlaceFields of a table that the network is made from.
	Places [][]any `json:"places,omitempty"`
}

// Dataset returns the dataset as far as the survey has come. With no counts it has only the roles.
// The survey forgets the values of any category that they bar.
func (s *Survey) Dataset() (*Dataset, error) {
	r := &record{Survey: s}
	err := r.describe()
	return r.public(), err
}

// describe makes a record's columns and all that is said of them from its survey.
func (r *record) describe() error {
	s, err := r.Survey.shape()
	if err != nil {
		return err
	}
	counts, remote := r.Survey.Counts, r.Survey.Remote
	census := counts.Settled.With(counts.Recent)
	remote.SurveyedAt, remote.Watched, remote.Pulse = counts.At, counts.Watched, counts.Pulse
	remote.Days = joined(slices.Concat(slices.Collect(maps.Values(census.Days))...))
	r.Dataset = Dataset{ID: r.ID, Name: r.Name, Title: r.Title, Kind: s.kind.Kind, Rows: census.Rows, SharedKeys: census.SharedKeys, Remote: &remote}
	r.Columns = nil
	for _, in := range s.inputs {
		if err := in.settleWithheld(r.Survey.Roles[in.Name]); err != nil {
			return err
		}
		count := census.Columns[in.Name]
		if in.SQL.Shift = in.shift; !in.Withheld && (in.Role != Category || !r.Survey.Counts.bar(in, count)) {
			r.takeCount(in, count)
		}
		in.ID = r.nextColumnID()
		r.Columns = append(r.Columns, &in.column)
	}
	if r.settleKey(); r.Time != "" {
		r.column(r.Time).Round = counts.Round
	}
	r.findRemoteGaps()
	return nil
}

func (s *Survey) shape() (*shape, error) {
	t, names := &table{declared: slices.Clone(s.Columns)}, map[string]bool{}
	for _, c := range s.Columns {
		h := headerOf(c)
		h.Name = firstFree(h.Name, func(name string) bool { return names[language.Fold(name)] })
		t.headers, t.profiles, names[language.Fold(h.Name)] = append(t.headers, h), append(t.profiles, newProfile(0)), true
	}
	if len(t.headers) > MaxColumns {
		return nil, message.Fail("import.too_many_columns", s.Remote.Table, len(t.headers), MaxColumns)
	}
	if err := (Options{Roles: s.Roles}).check(); err != nil {
		return nil, err
	}
	return shapeOf(t, s.Roles)
}

func (r *record) takeCount(in *input, count Count) {
	in.Empty, in.Unread = r.Rows-count.Read, count.Filled-count.Read
	switch {
	case in.Role == Category:
		r.takeValues(in, count)
	case count.Read == 0:
	case in.Role == Time:
		first, last := time.Unix(count.First, 0).UTC(), time.Unix(count.Last, 0).UTC()
		in.Covers = &language.Span{From: language.DayOf(first), To: language.DayOf(last)}
		in.LastSecond = int(last.Sub(in.Covers.To.Time()).Seconds())
		if in.Clocked = count.Clocked; in.SQL.Type.IsTime() && count.Clocked > 0 {
			in.Clocked = count.Read // among timestamps that are not all midnight, midnight is a time too
		}
	case in.Role == Measure:
		in.Flag = count.Ticks == count.Read && (in.SQL.Type == SQLBoolean || in.meaning.Role == "" && suggestedRole(in.term) != Measure)
		if in.Unit == "" && in.meaning.Ratio && inPercent(count.Larger, count.Fractions) {
			in.Unit = percent
		}
	}
}

// bar withholds a category whose values show that it is prose or personal after all, and reports whether it has.
func (c *Counts) bar(in *input, count Count) bool {
	in.profile.sample = slices.Collect(maps.Keys(count.Cells))
	if _, personal := in.person(); personal {
		put(&c.Barred, in.Name, Personal)
	} else if count.Outgrown || len(count.Cells) > in.maxValues() {
		put(&c.Barred, in.Name, Text)
	}
	role, barred := c.Barred[in.Name]
	if barred {
		delete(c.Settled.Columns, in.Name)
		delete(c.Recent.Columns, in.Name)
		in.Role, in.Person, in.Withheld = role, privacy.Other, role == Personal || !in.Field.isPlace()
	}
	return barred
}

func (r *record) takeValues(in *input, count Count) {
	book := newCodebook(&in.column, count.Cells, func(text string) (string, error) {
		if r.holdsCodes(&in.column) {
			return plainCode(text), nil
		}
		return text, nil
	})
	in.Empty, in.Unread = r.Rows, 0
	for _, cell := range slices.Sorted(maps.Keys(count.Cells)) {
		code, _ := book.code(cell) // nothing above can fail
		if code == NoCode {
			in.SQL.Blanks = append(in.SQL.Blanks, cell)
			continue
		}
		v := &in.Values[code-1]
		v.Cells, v.Rows, in.Empty = append(v.Cells, cell), v.Rows+count.Cells[cell], in.Empty-count.Cells[cell]
	}
	for i, v := range in.Values {
		if slices.Equal(v.Cells, []string{v.Label}) {
			in.Values[i].Cells = nil
		}
	}
	r.arrangeValues(&in.column)
}

func (r *record) findRemoteGaps() {
	days, byLabel := r.Survey.Counts.Settled.With(r.Survey.Counts.Recent).Days, map[string][]language.Day{}
	if reporter := r.public().Reporter(); reporter != nil {
		for _, v := range reporter.Values {
			for _, cell := range v.Spellings() {
				byLabel[v.Label] = append(byLabel[v.Label], DaysIn(days[cell])...)
			}
			slices.Sort(byLabel[v.Label])
		}
	}
	r.judgeGaps(DaysIn(r.Remote.Days), byLabel)
}

// IsRatio reports whether the field is, in a kind of table, a share that may be a fraction or a percentage.
func (f Field) IsRatio(kind Kind) bool {
	return slices.ContainsFunc(slices.Concat(vocabulary().Fields, kind.terms().Fields), func(terms fieldTerms) bool { return terms.Field == f && terms.Ratio })
}

// Limit is the most values that a category of the dataset can have.
func (d *Dataset) Limit(c *Column) int {
	return (&column{Column: *c, Place: d.Kind.terms().Single}).maxValues()
}
