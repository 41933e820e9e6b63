package knowledge

import (
	"strings"
	"unicode"

	"luzheng/backend/language"
)

// unit is the smallest thing that is matched: a Chinese character, a number or a Latin word, folded.
// One with no text stands for punctuation, which no bigram crosses.
type unit struct {
	text string
	// from and to are its place among the text's runes.
	from, to int
}

func isHan(r rune) bool {
	return r >= 0x4e00 && r <= 0x9fff || r > 0x2e80 && unicode.Is(unicode.Han, r)
}

func unitsOf(text string) []unit { return unitsIn(language.FoldRunes(text)) }

func unitsIn(runes []rune) []unit {
	units := make([]unit, 0, len(runes))
	for from, to := 0, 1; from < len(runes); from, to = to, to+1 {
		switch r := runes[from]; {
		case isHan(r):
		case unicode.IsDigit(r):
			for to < len(runes) && unicode.IsDigit(runes[to]) {
				to++
			}
		case unicode.IsLetter(r):
			for to < len(runes) && unicode.IsLetter(runes[to]) && !isHan(runes[to]) {
				to++
			}
		case r == ' ':
			if from > 0 && to < len(runes) && isHan(runes[from-1]) != isHan(runes[to]) {
				continue // a typesetter's space around a figure
			}
			fallthrough
		default:
			units = append(units, unit{from: from, to: to})
			continue
		}
		units = append(units, unit{text: string(runes[from:to]), from: from, to: to})
	}
	return units
}

// gramsOf returns each unit, and each pair of neighbours.
func gramsOf(units []unit) []string {
	grams := make([]string, 0, 2*len(units))
	for _, u := range units {
		if u.text != "" {
			grams = append(grams, u.text)
		}
	}
	return append(grams, bigramsOf(units)...)
}

func bigramsOf(units []unit) (bigrams []string) {
	for i := 1; i < len(units); i++ {
		if units[i-1].text != "" && units[i].text != "" {
			bigrams = append(bigrams, units[i-1].text+units[i].text)
		}
	}
	return bigrams
}

// spaced writes units so that a phrase is in a text exactly when it is a substring: 50 is not in 500.
// Latin words and numbers get spaces around them, and punctuation becomes a bar.
func spaced(units []unit) string {
	var out strings.Builder
	for _, u := range units {
		switch {
		case u.text == "":
			out.WriteByte('|')
		case u.text[0] < 0xe0: // below the Chinese characters in UTF-8
			out.WriteString(" " + u.text + " ")
		default:
			out.WriteString(u.text)
		}
	}
	return out.String()
}

func spacedText(text string) string { return spaced(unitsOf(text)) }

// likeness is the share of bigrams that two texts have in common, from 0 to 1.
func likeness(a, b map[string]bool) float64 {
	shared := 0
	for gram := range a {
		if b[gram] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(len(a)+len(b), 1))
}

func bigramSet(text string) map[string]bool {
	set := map[string]bool{}
	for _, gram := range bigramsOf(unitsOf(text)) {
		set[gram] = true
	}
	return set
}
