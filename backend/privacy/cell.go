package privacy

import (
	"slices"
	"strings"
)

// values returns the values in a cell of a personal column, in order. A span with no kind is a placeholder
// or a token, which stays as it is written.
func (p *passage) values(kind Kind) []span {
	numbers := p.patterns()
	if p.isFilledBy(numbers) {
		return numbers
	}
	whole := p.value(kind, 0, len(p.runes))
	if whole.kind == "" || kind == Other {
		return []span{whole}
	}
	var values []span
	at := 0
	for _, number := range numbers {
		values = append(append(values, p.listed(kind, at, number.start)...), number)
		at = number.end
	}
	values = append(values, p.listed(kind, at, len(p.runes))...)
	values = slices.DeleteFunc(values, span.isRemark)
	if len(values) == 0 {
		return []span{{end: len(p.runes)}} // a cell that says only 司机 names nobody
	}
	return values
}

// value reads a stretch of the cell as one value.
func (p *passage) value(kind Kind, start, end int) span {
	for start < end && p.runes[start] == ' ' {
		start++
	}
	for start < end && p.runes[end-1] == ' ' {
		end--
	}
	written := p.runes[start:end]
	s := span{start: start, end: end, kind: kind, key: string(p.key(p.letterFrom(start), p.letterFrom(end)))}
	wordsForNumber := kind != Name && kind != Other && !slices.ContainsFunc(written, isDigit)
	_, _, tokenEnd := ReadToken(p.runes, start)
	if tokenEnd == end || !slices.ContainsFunc(written, isMeaningful) || slices.Contains(words().Placeholders, s.key) ||
		wordsForNumber && startsWith(p.runes, start, words().Denials) {
		s.kind = ""
	}
	return s
}

// letterFrom returns the first letter at or after this position.
func (p *passage) letterFrom(at int) int {
	i, _ := slices.BinarySearchFunc(p.letters, at, func(l letter, at int) int { return l.at - at })
	return i
}

// listed reads a stretch of the cell as a list: 张三、李四, 张三 李四 or 某某公司（张三）.
func (p *passage) listed(kind Kind, start, end int) []span {
	stretch := p.runes[start:end]
	breaks := "、;:|"
	if kind != Name || slices.ContainsFunc(stretch, isHan) {
		breaks += ",/" // but Smith, John is one person
	}
	if isSpacedNames(stretch) {
		breaks += " "
	}
	var values []span
	for at := start; at < end; at++ {
		stop := skip(p.runes[:end], at, func(r rune) bool { return !strings.ContainsRune(breaks, r) })
		note := p.closingNote(at, stop)
		for _, part := range [...][2]int{{at, note}, {note + 1, stop - 1}} {
			if part[0] < part[1] && slices.ContainsFunc(p.runes[part[0]:part[1]], isMeaningful) {
				values = append(values, p.value(kind, part[0], part[1]))
			}
		}
		at = stop
	}
	return values
}

// closingNote returns where the brackets open that close this stretch, or else its end.
func (p *passage) closingNote(start, end int) int {
	opens := slices.Index(p.runes[start:end], '(')
	if opens < 0 || start+slices.Index(p.runes[start:end], ')') != end-1 {
		return end
	}
	return start + opens
}

// isSpacedNames tells 张三 李四 from 张 三 and from a long name that is broken over two lines.
func isSpacedNames(stretch []rune) bool {
	for at := skip(stretch, 0, isSpace); at < len(stretch); {
		end := skip(stretch, at, isHan)
		if end-at < 2 || end-at > 3 {
			return false
		}
		at = skip(stretch, end, isSpace)
	}
	return true
}

// isRemark reports whether a part of a cell only describes its neighbour, as 司机 or 手机 does.
func (s span) isRemark() bool {
	if slices.Contains(words().Remarks, s.key) {
		return true
	}
	v := headerWords()
	return slices.Contains(v.People, s.key) || slices.ContainsFunc(kinds[:], func(k Kind) bool { return slices.Contains(v.Fields[k], s.key) })
}
