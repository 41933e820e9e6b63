package language

import (
	"fmt"
	"math"
	"slices"
)

// maxKilometres is beyond the end of any road.
const maxKilometres = 10000

// ReadStake reads the stake that starts at text[at], in text folded by FoldRunes: K12+300, ZK12.3, 12K+300,
// 64.6K, 12公里+300米, 12+300. A bare number is not a stake, nor is the distance 12公里. With none there, end is at.
func ReadStake(text []rune, at int) (metres int, end int) {
	if !isAlphanumeric(runeAt(text, at)) || !canStart(text, at) {
		return 0, at
	}
	s := newScanner(text, at)
	if metres, marked, ok := s.stake(); ok && marked {
		return metres, s.pos
	}
	return 0, at
}

// stake reads kilometres and the metres past them; marked is false if they could be any number or distance.
func (s *scanner) stake() (metres int, marked, ok bool) {
	marked = s.skip(stakeBefore)
	kilometres, ok := s.decimal(false)
	if !ok || kilometres >= maxKilometres {
		return 0, false, false
	}
	var unit *word
	if !marked {
		unit = s.take(kilometre)
		marked = unit != nil && (len(unit.text) == 1 || s.skip(stakePlace))
	}
	var past float64
	hasPast := s.try(func() bool {
		plus := s.skipRune('+')
		width := digitsAt(s.text, s.next())
		if past, ok = s.decimal(false); !ok {
			return false
		}
		if s.skip(metre) {
			return plus || unit != nil
		}
		return plus && (marked || unit != nil || width == 3)
	})
	if !hasPast {
		past = 0
	} else if past >= 1000 || kilometres != math.Trunc(kilometres) {
		return 0, false, false
	}
	return int(math.Round(kilometres*1000 + past)), marked || hasPast, !s.midWord()
}

// ParseStake reads a whole cell of a ledger, as it was written: a stake or a bare number of kilometres,
// with or without a note such as 处 or 上行. A range gives its start.
func ParseStake(cell string) (metres int, ok bool) {
	s := newScanner(FoldRunes(cell), 0)
	for !s.sees(stakeBefore) && runeAt(s.text, s.next()) != '.' && s.skip(stakeNote) {
		continue
	}
	metres, marked, ok := s.stake()
	if !ok {
		return 0, false
	}
	s.try(func() bool {
		s.skip(stakePlace)
		if !s.skip(connector) {
			return false
		}
		last, _, ok := s.stake()
		return ok && (marked || last >= metres) // 2026-05 is no range
	})
	for s.skip(stakeNote) {
		continue
	}
	// After a sure stake any words may follow, but a further figure could move it: K12以东300米.
	if s.atEnd() || marked && !slices.ContainsFunc(s.text[s.pos:], isDigit) {
		return metres, true
	}
	return 0, false
}

// FormatStake writes a stake as K105+060.
func FormatStake(metres int) string { return fmt.Sprintf("K%d+%03d", metres/1000, metres%1000) }
