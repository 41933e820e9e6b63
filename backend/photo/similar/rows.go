package similar

import (
	"cmp"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/photo"
)

// nameable are the fields whose values a user may name, each with its cell in a row.
var nameable = []struct {
	field dataset.Field
	cell  func(*row) string
}{
	{dataset.FieldRoute, func(r *row) string { return r.route }},
	{dataset.FieldDistrict, func(r *row) string { return r.district }},
	{dataset.FieldUnit, func(r *row) string { return r.unit }},
	{dataset.FieldStatus, func(r *row) string { return r.status }},
}

// nameAt returns the values that the longest stretch from text[at] is a part of: 密云, G101. A code or a status counts only whole.
func (l ledger) nameAt(text []rune, at int) (best named, end int) {
	end = at
	for _, n := range nameable {
		c := l.column(n.field, dataset.Category)
		if c == nil {
			continue
		}
		for _, v := range c.Values {
			label := language.FoldRunes(v.Label)
			from, length := longestPart(label, text[at:])
			switch {
			case length < 2 || n.field == dataset.FieldStatus && length < len(label):
			case at+length > end:
				best, end = named{n.field, string([]rune(v.Label)[from : from+length]), []string{v.Label}}, at+length
			case at+length == end && best.field == n.field:
				best.labels = append(best.labels, v.Label)
			}
		}
	}
	return best, end
}

// longestPart finds the longest part of a label that the text starts with, and that splits no code in either.
func longestPart(label, text []rune) (from, length int) {
	for i := range label {
		n := 0
		for i+n < len(label) && n < len(text) && label[i+n] == text[n] {
			n++
		}
		if n > length && !splits(label, i) && !splits(label, i+n) && !splits(text, n) {
			from, length = i, n
		}
	}
	return from, length
}

// matchRows lists the ledger's best rows. Of equals, the later comes first.
func (s *search) matchRows() {
	var candidates []candidate
	slices.SortStableFunc(s.rows, func(a, b row) int { return b.at.Compare(a.at.Time) })
	for i := range s.rows {
		r := &s.rows[i]
		m := s.matchRow(r)
		if !m.enough || r.number != "" && strings.EqualFold(r.number, s.photo.Case) {
			continue
		}
		if r.status != "" && !hasAny(language.Fold(r.status), words().pending) {
			m.score += settled
		}
		candidates = append(candidates, candidate{m, func() photo.Precedent { return s.precedentOf(r) }})
	}
	s.list(candidates)
}

func (s *search) matchRow(r *row) match {
	m := s.compare(readScene(r.description))
	if kind := s.compare(readScene(r.kind)); kind.enough {
		m.add(int(thing), true, "why_type", r.kind)
	} else if m.enough && !s.compare(readScene(r.description, r.kind)).enough { // its type is another act
		m.enough = false
	}
	s.place(&m, r.circumstances)
	for _, n := range s.named {
		for _, field := range nameable {
			if field.field == n.field && slices.Contains(n.labels, field.cell(r)) {
				m.add(asNamed, !s.describe() && s.stake == nil, "why_named", n.word)
			}
		}
	}
	if !r.at.IsZero() && slices.ContainsFunc(s.period, func(span language.Span) bool { return span.Has(r.at.day()) }) {
		m.add(asNamed, !s.describe() && s.stake == nil, "why_named", spans(s.period))
	}
	return m
}

func (s *search) precedentOf(r *row) photo.Precedent {
	p := photo.Precedent{
		Source: photo.FromLedger, Title: cmp.Or(r.number, r.kind, r.at.String()),
		Text:    brief(strings.Join(withoutEmpty([]string{r.at.String(), r.route, r.stake, cmp.Or(r.description, r.kind)}), " ")),
		Decided: cmp.Or(r.status, say("decided_unstated").Text(s.lang)),
	}
	if r.fine > 0 {
		p.Decided = say("decided_fined", cmp.Or(r.status, say("status_unstated").Text(s.lang)), r.fine).Text(s.lang)
	}
	return p
}
