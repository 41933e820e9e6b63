package answer

import (
	"reflect"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// notes are what a person should know before signing the figure.
func (w Writer) notes(f Finding, t Table) []message.Message {
	q := f.Query
	return slices.Concat(w.comparisonNotes(q, t), w.coverageNotes(q, t), w.repeatNotes(f, t), w.variantNotes(q), w.cellNotes(q), w.methodNotes(f, t))
}

func note(key string, args ...any) message.Message { return message.New("note."+key, args...) }

func (w Writer) comparisonNotes(q query.Query, t Table) (notes []message.Message) {
	if q.Compare == nil {
		return nil
	}
	if sides := q.Sides(w.Data, w.Today); sides.Cut {
		notes = append(notes, note("like_for_like", w.testName(sides.Current), w.testName(sides.Base)))
	}
	if slices.ContainsFunc(t.Rows, func(row []any) bool { return w.unreliable(q, row) }) {
		notes = append(notes, note("no_percentage"))
	}
	return notes
}

func (w Writer) coverageNotes(q query.Query, t Table) (notes []message.Message) {
	scopes := [][]query.Filter{q.Filters}
	if q.Compare != nil {
		sides := q.Sides(w.Data, w.Today)
		scopes = [][]query.Filter{sides.With(sides.Current), sides.With(sides.Base)}
	}
	nothing := len(t.Rows) == 0 || len(q.Groups) == 0 && !slices.ContainsFunc(t.Rows[0], func(cell any) bool { return cell != nil && cell != 0.0 })
	if c := q.TimeColumn(w.Data); c != nil && c.Covers != nil && (nothing || slices.ContainsFunc(scopes, w.outside)) {
		notes = append(notes, note(pick(c.Covers.Days() == 1, "covers_day", "covers"), dayName(c.Covers.From), dayName(c.Covers.To)))
	}
	if at := groupAt(q, stepsInTime); at >= 0 && q.Compare == nil {
		current := q.Groups[at].Grain.Label(w.Today)
		if slices.ContainsFunc(t.Rows, func(row []any) bool { return row[at] == current }) {
			notes = append(notes, note("unfinished", w.labelName(q.Groups[at], current)))
		}
	}
	var gaps []dataset.Gap
	for _, scope := range scopes {
		for _, gap := range w.gapsIn(scope) {
			if !slices.Contains(gaps, gap) && !(q.Lists() && len(t.Rows) > 0 && (q.Limit > 0 || len(t.Rows) == 1)) {
				gaps = append(gaps, gap)
			}
		}
	}
	if len(gaps) > 0 {
		notes = append(notes, note("gaps", some(gaps, 3, func(gap dataset.Gap) message.Message {
			if gap.Column == "" {
				return spanName(gap.Span)
			}
			return note("gap_of", gap.Column, gap.Value, spanName(gap.Span))
		})))
	}
	return notes
}

func (w Writer) repeatNotes(f Finding, t Table) (notes []message.Message) {
	if w.Data.SharedKeys > 0 && slices.ContainsFunc(f.Query.Measures, func(m query.Measure) bool { return m.Function == query.Count }) {
		notes = append(notes, note("shared_keys", w.Data.SharedKeys, w.Data.Key))
	}
	if f.WithoutRepeats == nil || reflect.DeepEqual(f.WithoutRepeats.Rows, f.Result.Rows) && f.WithoutRepeats.Total == f.Result.Total {
		return notes
	}
	without := w.lead(f.Query, w.Table(f.Query, *f.WithoutRepeats))
	if reflect.DeepEqual(without, w.lead(f.Query, t)) {
		return append(notes, note("repeats_in_table", w.Data.Repeats))
	}
	return append(notes, note("repeats", w.Data.Repeats, without))
}

// variantNotes name the near-identical values that a filter left out, or that a group counts apart.
func (w Writer) variantNotes(q query.Query) (notes []message.Message) {
	for _, c := range w.Data.Columns {
		var named, left, apart []string
		for _, f := range q.AllFilters() {
			if f.Column == c.Name && len(c.Variants) > 0 {
				named = append(named, query.Labels(c, f)...)
			}
		}
		grouped := groupAt(q, func(g query.Group) bool { return g.Column == c.Name }) >= 0 ||
			slices.ContainsFunc(q.Measures, func(m query.Measure) bool { return m.Column == c.Name })
		for _, set := range c.Variants {
			rest := slices.DeleteFunc(slices.Clone(set), func(label string) bool { return slices.Contains(named, label) })
			if len(rest) < len(set) {
				left = append(left, rest...)
			} else if grouped && len(named) == 0 {
				apart = append(apart, w.text(join("pair", message.Quoted(set...))))
			}
		}
		if len(left) > 0 {
			notes = append(notes, note("variants_left", c.Name, message.Quoted(left...)))
		}
		if len(apart) > 0 {
			notes = append(notes, note("variants_apart", c.Name, some(apart, 4, func(s string) message.Message { return plain(s) })))
		}
	}
	return notes
}

// cellNotes tell of the cells that the figures could not use.
func (w Writer) cellNotes(q query.Query) (notes []message.Message) {
	for _, c := range w.Data.Columns {
		filtered := func(test func(query.Filter) bool) bool {
			return slices.ContainsFunc(q.AllFilters(), func(f query.Filter) bool { return f.Column == c.Name && test(f) })
		}
		measured := func(functions ...query.Function) bool {
			return slices.ContainsFunc(q.Measures, func(m query.Measure) bool { return m.Column == c.Name && slices.Contains(functions, m.Function) })
		}
		grouped := groupAt(q, func(g query.Group) bool { return g.Column == c.Name })
		byClock := grouped >= 0 && q.Groups[grouped].Grain == query.Hour ||
			filtered(func(f query.Filter) bool {
				return len(f.Hours) > 0 || slices.ContainsFunc(f.Period, language.Span.Timed)
			})
		used := grouped >= 0 || filtered(func(query.Filter) bool { return true }) || measured(query.Sum, query.Average, query.Min, query.Max, query.Distinct)
		switch {
		case used && c.Role == dataset.Time && c.Empty > 0:
			notes = append(notes, note("undated", c.Name, c.Empty))
		case used && c.Unread > 0:
			notes = append(notes, note("unread", c.Name, c.Unread))
		case c.Empty > 0 && measured(query.Average):
			notes = append(notes, note("empty_in_average", c.Name))
		}
		if unclocked := w.Data.Rows - c.Empty - c.Clocked; byClock && unclocked > 0 {
			notes = append(notes, note("unclocked", c.Name, unclocked))
		}
	}
	return notes
}

// methodNotes say how a figure was reached where that is a choice.
func (w Writer) methodNotes(f Finding, t Table) (notes []message.Message) {
	q := f.Query
	if slices.ContainsFunc(q.AllFilters(), func(f query.Filter) bool { return len(f.Weekdays) > 1 }) {
		notes = append(notes, note("holidays"))
	}
	if at := slices.IndexFunc(q.Measures, func(m query.Measure) bool { return m.Ratio == query.PerUnit }); at >= 0 {
		m, c := q.Measures[at], q.TimeColumn(w.Data)
		if days := query.Days(q.Filters, w.Data, c, w.Today); q.Compare == nil && len(days) > 0 && groupAt(q, func(g query.Group) bool { return g.Column == c.Name }) < 0 {
			notes = append(notes, note("divided_by", query.CountUnits(days, m.PerUnit), note("unit_"+string(m.PerUnit)), dayName(days[0]), dayName(days[len(days)-1])))
		} else {
			notes = append(notes, note("divided_by_own"))
		}
	}
	if len(q.Groups) == 1 && q.Groups[0].Grain != "" && q.Compare == nil && !q.Lists() && !fillsTimes(q) && f.Unthresholded == nil && q.Measures[0].Adds() && q.SeeksZero() {
		notes = append(notes, note("quiet_left_out"))
	}
	switch {
	case t.Truncated && q.Lists():
		notes = append(notes, note("truncated_list", len(t.Rows)))
	case t.Truncated:
		notes = append(notes, note("truncated", len(t.Rows)))
	case q.Lists() && q.Limit > 0 && !q.Within && t.Total > q.Limit && q.Order != nil && q.Order.Column != w.Data.Time && w.Data.Time != "":
		notes = append(notes, note("ties_by_time", q.Order.Column))
	}
	return notes
}
