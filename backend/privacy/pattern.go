package privacy

import (
	"slices"
	"strings"
)

// KindOfValue reports whether the whole cell is a phone, identity or plate number.
func KindOfValue(cell string) (Kind, bool) {
	p := read(cell)
	if spans := p.patterns(); p.isFilledBy(spans) {
		return spans[0].kind, true
	}
	return "", false
}

func (p *passage) isFilledBy(spans []span) bool {
	return len(spans) == 1 && spans[0].start <= p.letters[0].at && spans[0].end > p.letters[len(p.letters)-1].at
}

// patterns returns the phones, identity numbers and plates, in order.
func (p *passage) patterns() []span {
	var spans []span
	previous := -1
	for at := 0; at < len(p.runes); at++ {
		var s span
		switch r := p.runes[at]; {
		case (isDigit(r) || r == '+') && p.canStartNumber(at, previous):
			s = p.number(at)
		case r >= '一' && isLetter(runeAt(p.runes, skip(p.runes, at+1, isSpacer))):
			s = p.plate(at)
		}
		if s.kind != "" {
			s = p.withBrackets(s)
			spans, previous, at = append(spans, s), s.end, s.end-1
		}
	}
	return spans
}

// canStartNumber rules out the tail of a longer number or code, such as AJ-13800000000.
// previous is where the last value ended.
func (p *passage) canStartNumber(at, previous int) bool {
	if runeAt(p.runes, at-1) == '-' {
		at--
	}
	before := runeAt(p.runes, at-1)
	if !isAlnum(before) || at == previous {
		return true
	}
	return isLetter(before) && slices.ContainsFunc(words().NumberCues, func(cue string) bool {
		return skipWord(p.runes, at-len(cue), cue) == at && !isAlnum(runeAt(p.runes, at-len(cue)-1))
	})
}

// isQuantity reports whether these digits have a unit, or are one side of a decimal point.
func (p *passage) isQuantity(start, end int) bool {
	before := runeAt(p.runes, start-1)
	// One digit from 1 to 9 before the point is more likely to number a list: 1.13800000000 2.13900000000.
	fraction := before == '.' && isDigit(runeAt(p.runes, start-2)) && (p.runes[start-2] == '0' || isDigit(runeAt(p.runes, start-3)))
	whole := runeAt(p.runes, end) == '.' && isDigit(runeAt(p.runes, end+1)) && skip(p.runes, end+1, isDigit)-end <= 3
	return fraction || whole || before == '¥' || before == '$' || startsWith(p.runes, end, words().Units)
}

// plate reads a mainland plate: a province, a letter, and a serial of five places, or six on an electric vehicle.
func (p *passage) plate(start int) span {
	office := skip(p.runes, start+1, isSpacer)
	first := skip(p.runes, office+1, func(r rune) bool { return r == ' ' || r == '-' || r == '·' || r == '.' })
	end := skip(p.runes, first, isAlnum)
	if end-first == 4 && strings.ContainsRune(words().PlateUses, runeAt(p.runes, end)) && !p.isRoadCode(office, end) {
		end++
	}
	serial := p.runes[first:end]
	if !isSerial(serial) || !strings.ContainsRune(words().Provinces, p.runes[start]) ||
		p.isStake(office, end) || startsWith(p.runes, end, words().Units) {
		return span{}
	}
	return span{start: start, end: end, kind: Plate, key: string(p.runes[start]) + string(p.runes[office]) + string(serial)}
}

func isSerial(serial []rune) bool {
	digits := 0
	for _, r := range serial {
		if isDigit(r) {
			digits++
		}
	}
	switch len(serial) {
	case 5:
		return digits >= 2
	case 6:
		return isLetter(serial[0]) && skip(serial, 2, isDigit) == 6 || digits == 5 && isLetter(serial[5])
	}
	return false
}

// isRoadCode tells the motorway in 北京G4501警示牌 from a plate that ends in its use.
func (p *passage) isRoadCode(office, end int) bool {
	return p.runes[office] == 'G' && end-office == 5 && startsWith(p.runes, end, words().AfterRoads)
}

// isStake tells 京G6K105+200 and 京G6K105处 from a plate.
func (p *passage) isStake(start, end int) bool {
	k := end - 1
	for k > start && isDigit(p.runes[k]) {
		k--
	}
	metres := runeAt(p.runes, end) == '+' && isDigit(runeAt(p.runes, end+1)) && skip(p.runes, end+1, isDigit)-end <= 4
	return p.runes[k] == 'K' && (metres || startsWith(p.runes, end, words().AfterStakes))
}
