package similar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
)

// readWords takes the stake, the period and the ledger's values out of the user's words, and returns the scene that is left.
func (s *search) readWords(l ledger) scene {
	text := language.FoldRunes(s.Words)
	var left strings.Builder
	for at := 0; at < len(text); {
		end := at
		if !splits(text, at) {
			end = s.readAt(l, text, at)
		}
		if end > at {
			left.WriteByte(' ')
			at = end
		} else {
			left.WriteRune(text[at])
			at++
		}
	}
	said := readScene(left.String())
	for _, word := range said.rest {
		known := slices.ContainsFunc(s.spoken, func(other *spoken) bool { return other.text == word })
		if !known && utf8.RuneCountInString(word) > 1 && strings.ContainsFunc(word, unicode.IsLetter) {
			s.spoken = append(s.spoken, &spoken{text: word})
		}
	}
	return said
}

// readAt takes what starts at text[at], if it is no part of the scene, and returns its end.
func (s *search) readAt(l ledger, text []rune, at int) int {
	if _, token, end := privacy.ReadToken(text, at); end > at {
		s.note("personal", token)
		return end
	}
	if metres, end := language.ReadStake(text, at); end > at {
		s.stake = &metres
		return end
	}
	if when, end := language.ReadWhen(text, at, s.Now); when.Problem != "" {
		s.note("bad_period", string(text[at:end]))
		return end
	} else if len(when.Period) > 0 {
		s.period = append(s.period, when.Period...)
		return end
	}
	word, known := words().wordAt(text, at)
	if word.role == whether {
		return known
	}
	if n, end := l.nameAt(text, at); end > known {
		s.named = append(s.named, n)
		return end
	}
	return at
}

func spans(period []language.Span) (texts []message.Message) {
	for _, span := range period {
		if span.From == span.To {
			texts = append(texts, message.New("common.text", span.From))
		} else {
			texts = append(texts, say("span", span.From, span.To))
		}
	}
	return texts
}
