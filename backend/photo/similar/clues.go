package similar

import (
	"path"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

// clues are what a search goes by.
type clues struct {
	scene  scene
	spoken []*spoken
	// routes and stake are a place. A part of a route's name may fit several.
	routes   []string
	stake    *int
	position *photo.Position
	at       moment
	// named are the values, and period the days, that the user named. Rows that have them come first.
	named  []named
	period []language.Span
}

// spoken is a word of the user's that the vocabulary lacks. It is matched as written.
type spoken struct {
	text string
	met  bool
}

// named is the values of a ledger's column that a word picks.
type named struct {
	field  dataset.Field
	word   string
	labels []string
}

// gather takes the clues from the most trusted source down: what one denies, a later one cannot bring in.
func (s *search) gather(l ledger, linked *row, own *photo.Review) {
	s.adopt("clue_words", s.readWords(l))
	if len(s.spoken) > 0 {
		s.clue("clue_spoken", message.Quoted(s.unused()...))
	}
	if s.Features != nil {
		s.adopt("clue_features", readScene(phrases(*s.Features)...))
	}
	if own != nil {
		s.adopt("clue_review", readScene(findings(own.Assessment)...))
	}
	if linked != nil {
		s.adopt("clue_case", readScene(linked.description, linked.kind), linked.number)
	}
	s.adopt("clue_name", readScene(strings.TrimSuffix(s.photo.Name, path.Ext(s.photo.Name))))
	if !s.describe() {
		s.found.Clues = nil // a lane or a lorry alone is nothing to search by
	} else if len(s.scene.denied) > 0 {
		s.clue("clue_denied", names(s.scene.denied, s.lang))
	}
	s.locate(linked)
	for _, n := range s.named {
		s.clue("clue_named", n.word)
	}
	if len(s.period) > 0 {
		s.clue("clue_named", spans(s.period))
	}
	if len(s.alike) > 0 {
		s.clue("clue_alike")
	}
}

func (s *search) clue(key string, args ...any) {
	s.found.Clues = append(s.found.Clues, say(key, args...).Text(s.lang))
}

// adopt adds what a source says that no earlier one has spoken of.
func (s *search) adopt(key string, from scene, args ...any) {
	known := func(n *notion) bool { return s.scene.has(n) || slices.Contains(s.scene.denied, n) }
	present, denied := slices.DeleteFunc(from.present, known), slices.DeleteFunc(from.denied, known)
	s.scene.present, s.scene.denied = append(s.scene.present, present...), append(s.scene.denied, denied...)
	if len(present) > 0 {
		s.clue(key, append([]any{names(present, s.lang)}, args...)...)
	}
}

// describe reports whether the clues say what the scene is, and not only where and when.
func (c clues) describe() bool {
	return len(c.spoken) > 0 || slices.ContainsFunc(c.scene.present, func(n *notion) bool { return n.weight > setting })
}

// locate settles the place and the time. The user's words come before the photo's own, and those before its case's.
func (s *search) locate(linked *row) {
	for _, n := range s.named {
		if n.field == dataset.FieldRoute {
			s.routes = append(s.routes, n.labels...)
		}
	}
	if linked != nil && linked.route != "" && (s.routes == nil || slices.Contains(s.routes, linked.route)) {
		if s.routes = []string{linked.route}; s.stake == nil {
			s.stake = linked.metres
		}
	}
	switch {
	case s.stake != nil && s.routes == nil:
		s.note("no_route", language.FormatStake(*s.stake))
		s.stake = nil
	case s.stake != nil:
		s.clue("clue_place", s.routes, language.FormatStake(*s.stake))
	}
	if s.position = s.photo.Position; s.position != nil {
		s.clue("clue_position")
	}
	if s.at = momentOf(s.photo.Taken); !s.at.IsZero() {
		s.clue("clue_taken", s.at)
	} else if linked != nil && !linked.at.IsZero() {
		s.at = linked.at
		s.clue("clue_case_time", s.at)
	}
}

func (c clues) unused() (texts []string) {
	for _, word := range c.spoken {
		if !word.met {
			texts = append(texts, word.text)
		}
	}
	return texts
}

func phrases(f photo.Features) []string {
	return slices.Concat([]string{f.Setting}, f.Actors, f.Objects, f.Behaviour, f.Relations)
}

func names(notions []*notion, lang message.Lang) (texts []string) {
	for _, n := range notions {
		texts = append(texts, n.name(lang))
	}
	return texts
}
