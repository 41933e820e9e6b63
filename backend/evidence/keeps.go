package evidence

import (
	"strings"
	"unicode"

	"luzheng/backend/language"
)

const (
	// leastKept is the share of a text's pairs of characters that a paraphrase has to keep.
	leastKept = 0.5
	negations = "不未无没非否"
)

// Keeps reports whether a paraphrase that is to replace a text still says it: it has much of its wording, and negates the same things.
func Keeps(paraphrase, text string) bool {
	said, source := language.Fold(paraphrase), language.Fold(text)
	kept, all := 0.0, 0.0
	for _, pair := range pairsOf(source) {
		if all++; strings.Contains(said, pair) {
			kept++
		}
	}
	return kept >= leastKept*all && negatesWithin(said, source) && negatesWithin(source, said)
}

func negatesWithin(text, other string) bool {
	for _, pair := range pairsOf(text) {
		if strings.ContainsRune(negations, []rune(pair)[0]) && !strings.Contains(other, pair) {
			return false
		}
	}
	return true
}

func pairsOf(text string) (pairs []string) {
	runes := []rune(text)
	for i := 1; i < len(runes); i++ {
		if unicode.IsLetter(runes[i-1]) && unicode.IsLetter(runes[i]) {
			pairs = append(pairs, string(runes[i-1:i+1]))
		}
	}
	return pairs
}
