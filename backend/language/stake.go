package language

import (
	"fmt"
	"strings"
)

// ReadStake reads the stake that starts at text[at].
func ReadStake(text []rune, at int) (metres int, end int) {
	if at >= len(text) || text[at] != 'k' {
		return 0, at
	}
	km, end := ReadNumber(text, at+1)
	if end == at+1 {
		return 0, at
	}
	var past float64
	if end < len(text) && text[end] == '+' {
		past, end = ReadNumber(text, end+1)
	}
	return int(km*1000 + past), end
}

// ParseStake reads a whole cell of a ledger.
func ParseStake(cell string) (metres int, ok bool) {
	text := FoldRunes(strings.TrimSpace(cell))
	metres, end := ReadStake(text, 0)
	return metres, end > 0 && end == len(text)
}

// FormatStake writes a stake as K105+060.
func FormatStake(metres int) string { return fmt.Sprintf("K%d+%03d", metres/1000, metres%1000) }
