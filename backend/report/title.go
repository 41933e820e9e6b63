package report

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"luzheng/backend/message"
)

// titleWidth is the half characters of 二号 that a line holds, less one character for wide Latin letters.
const titleWidth = 38

// titleLines breaks a title into lines of about one length, and between words, as GB/T 9704 asks.
func titleLines(title string) []string {
	runes, width := []rune(oneLine(title)), uniseg.StringWidth(title)
	if width <= titleWidth {
		return []string{string(runes)}
	}
	even := float64(width) / math.Ceil(float64(width)/titleWidth)
	best, least := 1, math.Inf(1)
	for at := 1; at < len(runes); at++ {
		head, rest := string(runes[:at]), string(runes[at:])
		if uniseg.StringWidth(head) > titleWidth {
			break
		}
		if cost := math.Abs(float64(uniseg.StringWidth(head))-even) + breakCost(head, rest, runes[at-1], runes[at]); cost < least {
			best, least = at, cost
		}
	}
	return append([]string{strings.TrimSpace(string(runes[:best]))}, titleLines(strings.TrimSpace(string(runes[best:])))...)
}

// breakCost is what a break between two texts costs, in half characters of unevenness.
func breakCost(head, rest string, before, after rune) float64 {
	words := func(key string) []string { return strings.Fields(message.New("report." + key).Text(message.Chinese)) }
	latin := func(r rune) bool { return r < unicode.MaxASCII && r != ' ' }
	ends := slices.ContainsFunc(words("title_ends"), func(word string) bool { return strings.HasSuffix(head, word) })
	starts := slices.ContainsFunc(words("title_starts"), func(word string) bool { return strings.HasPrefix(rest, word) })
	switch {
	case latin(before) && (latin(after) || continuesNumber().MatchString(rest)),
		unicode.In(before, unicode.Ps, unicode.Pi), unicode.IsPunct(after) && !unicode.In(after, unicode.Ps, unicode.Pi):
		return 100
	case continuesNumber().MatchString(string(before)) && unicode.IsDigit(after): // within a date
		return 30
	case ends && starts, before == ' ', unicode.IsPunct(before), unicode.IsPunct(after):
		return 0
	case ends, starts, latin(before) != latin(after):
		return 4
	}
	return 16
}
