// Package privacy turns names, phones, identity numbers and plates into stable tokens such as 当事人#417,
// and keeps the originals in a table that nothing else reads.
package privacy

import (
	"strconv"
	"strings"
)

// Kind is a sort of personal value.
type Kind string

// The kinds.
const (
	Name     Kind = "name"
	Phone    Kind = "phone"
	Identity Kind = "identity"
	Plate    Kind = "plate"
	// Other is an address, an e-mail address, or whatever the user marks as personal.
	Other Kind = "other"
)

var kinds = [...]Kind{Name, Phone, Identity, Plate, Other}

// tokenDigits bounds a token's number, so that a phone written as 电话#13800000000 is not taken for a token.
const tokenDigits = 8

func (k Kind) token(number int) string { return words().Labels[k] + "#" + strconv.Itoa(number) }

// Match is a personal value in a text. Start and End count runes.
type Match struct {
	Start, End int
	Kind       Kind
	Token      string
}

// Replace puts each match's token in its place. The matches are in order and do not overlap.
// A space parts a token from a digit after it, which would otherwise read as part of its number.
func Replace(text string, matches []Match) string {
	if len(matches) == 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + 16*len(matches))
	at, afterToken := 0, false
	for _, r := range text {
		if len(matches) == 0 || at < matches[0].Start {
			if afterToken && isDigit(fold(r)) {
				out.WriteByte(' ')
			}
			out.WriteRune(r)
			afterToken = false
		} else if at == matches[0].End-1 {
			out.WriteString(matches[0].Token)
			matches, afterToken = matches[1:], true
		}
		at++
	}
	return out.String()
}

// Hide masks phones, identity numbers and plates by pattern alone, as 电话#?. It is for previews, which store nothing.
func Hide(text string) string {
	var matches []Match
	for _, s := range read(text).patterns() {
		matches = append(matches, Match{s.start, s.end, s.kind, words().Labels[s.kind] + "#?"})
	}
	return Replace(text, matches)
}

// ReadToken reads a token that starts at this position of a folded text. If there is none, end is at.
func ReadToken(text []rune, at int) (kind Kind, token string, end int) {
	for _, kind := range kinds {
		mark := skipWord(text, at, words().Labels[kind])
		if mark == at || runeAt(text, mark) != '#' {
			continue
		}
		end := skip(text, mark+1, isDigit)
		if number, err := strconv.Atoi(string(text[mark+1 : end])); err == nil && end-mark-1 <= tokenDigits {
			return kind, kind.token(number), end
		}
	}
	return "", "", at
}
