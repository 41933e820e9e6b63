package language

import "slices"

// scanner is a position in folded text. It rests just after what was last read, so that spaces are
// consumed only on the way to something else. A method that reports failure leaves it where it was.
type scanner struct {
	text []rune
	pos  int

	// The words that come next at matchedAt. A parser asks about one position many times.
	matchedAt int
	matches   [12]match
	matched   int
}

type match struct {
	*word
	end int
}

func newScanner(text []rune, at int) scanner { return scanner{text: text, pos: at, matchedAt: -1} }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' }

func isAlphanumeric(r rune) bool { return isDigit(r) || isLetter(r) }

// runeAt returns text[i], or 0 outside the text.
func runeAt(text []rune, i int) rune {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func skipSpaces(text []rune, at int) int {
	for runeAt(text, at) == ' ' {
		at++
	}
	return at
}

func backOverSpaces(text []rune, at int) int {
	for runeAt(text, at-1) == ' ' {
		at--
	}
	return at
}

// canStart reports whether something of ours may start at text[at]: a digit or the first rune of a word,
// and not in the middle of a number or an ASCII word.
func canStart(text []rune, at int) bool {
	r, before := runeAt(text, at), runeAt(text, at-1)
	switch {
	case isAlphanumeric(r) && isAlphanumeric(before):
		return false
	case isDigit(r):
		inGroup := before == ',' && digitsAt(text, at) == 3
		return !isDigit(runeAt(text, at-2)) || before != '.' && !inGroup
	case isNumeral(r):
		return !isNumeral(before)
	}
	return lexicon().byFirst[r] != nil
}

// isNumeral reports whether the rune is a Chinese digit or scale.
func isNumeral(r rune) bool {
	return r > 'z' && slices.ContainsFunc(lexicon().byFirst[r], func(w *word) bool {
		return w.class == digit || w.class == scale
	})
}

// digitsAt counts the ASCII digits that start at text[at].
func digitsAt(text []rune, at int) int {
	n := 0
	for isDigit(runeAt(text, at+n)) {
		n++
	}
	return n
}

// next returns the position of the next rune that is not a space.
func (s *scanner) next() int { return skipSpaces(s.text, s.pos) }

// touching returns the rune right after what was read, be it a space.
func (s *scanner) touching() rune { return runeAt(s.text, s.pos) }

func (s *scanner) atEnd() bool { return s.next() >= len(s.text) }

// midWord reports whether the scanner rests inside an ASCII word or number.
func (s *scanner) midWord() bool {
	return isAlphanumeric(runeAt(s.text, s.pos-1)) && isAlphanumeric(s.touching())
}

// words returns the words that come next, less those that a longer word of the class other hides.
func (s *scanner) words() []match {
	if s.pos != s.matchedAt {
		s.match()
	}
	return s.matches[:s.matched]
}

func (s *scanner) match() {
	at, hidden := s.next(), 0
	s.matchedAt, s.matched = s.pos, 0
	for _, w := range lexicon().byFirst[runeAt(s.text, at)] {
		if end := w.endIn(s.text, at); end > at && (end >= hidden || w.name == "firm") && s.matched < len(s.matches) {
			s.matches[s.matched] = match{w, end}
			if s.matched++; w.class == other {
				hidden = max(hidden, end)
			}
		}
	}
}

// peek returns the longest word of the classes that comes next; its word is nil if there is none.
func (s *scanner) peek(classes ...class) match {
	for _, m := range s.words() {
		if slices.Contains(classes, m.class) {
			return m
		}
	}
	return match{}
}

func (s *scanner) sees(classes ...class) bool { return s.peek(classes...).word != nil }

// take reads the longest word of the classes, or returns nil.
func (s *scanner) take(classes ...class) *word {
	m := s.peek(classes...)
	if m.word != nil {
		s.pos = m.end
	}
	return m.word
}

func (s *scanner) skip(classes ...class) bool { return s.take(classes...) != nil }

// seesNamed reports whether the longest word of the class that comes next has one of the names.
func (s *scanner) seesNamed(c class, names ...string) bool {
	m := s.peek(c)
	return m.word != nil && slices.Contains(names, m.name)
}

func (s *scanner) skipNamed(c class, names ...string) bool {
	return s.seesNamed(c, names...) && s.skip(c)
}

// skipRune reads a sign.
func (s *scanner) skipRune(r rune) bool {
	at := s.next()
	if runeAt(s.text, at) != r {
		return false
	}
	s.pos = at + 1
	return true
}

// try runs read, and goes back if it fails.
func (s *scanner) try(read func() bool) bool {
	start := s.pos
	if read() {
		return true
	}
	s.pos = start
	return false
}

// ahead reports whether read would succeed.
func (s *scanner) ahead(read func() bool) bool {
	start := s.pos
	ok := read()
	s.pos = start
	return ok
}

// behind returns where a word of the class starts that ends just before text[at], spaces apart, or -1.
func (s *scanner) behind(c class, at int) int {
	at = backOverSpaces(s.text, at)
	for _, w := range lexicon().byClass[c] {
		start := at - len(w.text)
		if start >= 0 && s.text[start] == w.text[0] && slices.Equal(s.text[start:at], w.text) &&
			(!isLetter(w.text[0]) || !isLetter(runeAt(s.text, start-1))) {
			return start
		}
	}
	return -1
}

// follows reports whether what was last read, or stands before the start, is a word of the class.
func (s *scanner) follows(c class) bool { return s.behind(c, s.pos) >= 0 }
