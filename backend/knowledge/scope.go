package knowledge

import (
	"slices"
	"strings"

	"luzheng/backend/document"
	"luzheng/backend/language"
)

// standing says whether a document applies on a day, in a place. With no place, no rule is elsewhere.
func (e *entry) standing(day language.Day, place string) Standing {
	switch {
	case place != "" && e.jurisdiction != "" && !document.Within(place, e.jurisdiction):
		return Elsewhere
	case e.kind == document.Standard && e.effective > day.String():
		return NotYet
	case e.effective != "" && e.outdated(day):
		return Superseded
	}
	return InForce
}

// outdated reports whether a version with a later date, or with a date where this has none, is in force on a day.
func (e *entry) outdated(day language.Day) bool {
	return slices.ContainsFunc(e.versions, func(other *entry) bool { return other.effective > e.effective && other.effective <= day.String() })
}

// localPlaces returns the jurisdictions of the local rules on the shelf.
func (s *shelf) localPlaces() (places []string) {
	for _, e := range s.entries {
		if e.jurisdiction != "" && !slices.Contains(places, e.jurisdiction) {
			places = append(places, e.jurisdiction)
		}
	}
	return places
}

// places returns the jurisdictions that can be chosen: the provinces, and the cities that have rules here.
func (s *shelf) places() []string {
	places := slices.Concat(document.Jurisdictions(), s.localPlaces(), strings.Fields(s.jurisdiction))
	return distinct(places)
}

// provinceOf returns the province of a place, or "" if the text does not start with one that is known.
func provinceOf(place string) string {
	for _, province := range document.Jurisdictions() {
		if document.Within(place, province) {
			return province
		}
	}
	return ""
}

// scope is the documents that may answer a question.
type scope struct {
	day   language.Day
	place string
	// elsewhere are the local rules that would answer but for their jurisdiction.
	allowed, elsewhere map[*entry]bool
}

// scopeOf applies a question's date and place. With no place known, local rules count if all are one
// province's. A law that has no version as old as the question's date is represented by its oldest.
// What is to be cited is held to more than a search's list: a dated version goes before an undated one.
func (v view) scopeOf(q *question, types []document.Type, cited bool) scope {
	s := scope{day: v.today, place: v.jurisdiction, allowed: map[*entry]bool{}, elsewhere: map[*entry]bool{}}
	if q.day != nil {
		s.day = *q.day
	}
	if q.place != "" && !document.Within(v.jurisdiction, q.place) {
		s.place = q.place
	}
	locals := v.localPlaces()
	undecided := false
	if cited && s.place == "" && len(locals) > 1 {
		province := provinceOf(locals[0])
		undecided = province == "" || slices.ContainsFunc(locals, func(place string) bool { return !document.Within(place, province) })
	}
	for _, e := range v.entries {
		named := slices.Contains(q.laws, e)
		standing := e.standing(s.day, "")
		oldest := standing == NotYet && e.effective == e.versions[0].effective && (q.day != nil || named)
		switch {
		case standing != InForce && !oldest:
		case cited && e.effective == "" && e.outdated(s.day):
		case len(types) > 0 && !slices.Contains(types, e.kind):
		case cited && e.shipped && e.kind == document.Case && !q.wantsCases:
		case e.jurisdiction != "" && (undecided && !named || e.standing(s.day, s.place) == Elsewhere):
			s.elsewhere[e] = true
		default:
			s.allowed[e] = true
		}
	}
	return s
}
