package similar

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/language"
)

// scene is what some texts say is there, and what they say is not.
type scene struct {
	present, denied []*notion
	// rest are the stretches that the vocabulary does not know, but for those that are denied.
	rest []string
}

type token struct {
	meaning
	text   []rune
	denied bool
}

// readScene reads each text on its own, so that a denial ends with its text.
func readScene(texts ...string) (s scene) {
	for _, text := range texts {
		tokens := cut(language.FoldRunes(text))
		deny(tokens)
		for _, t := range tokens {
			switch {
			case t.role == naming && t.denied:
				s.denied = withNotion(s.denied, t.notion)
			case t.role == naming:
				s.present = withNotion(s.present, t.notion)
			case t.role == unknown && !t.denied:
				s.rest = append(s.rest, string(t.text))
			}
		}
	}
	s.denied = slices.DeleteFunc(s.denied, s.has) // cones on the shoulder and none in the lane are cones
	return s
}

func (s scene) has(n *notion) bool { return slices.Contains(s.present, n) }

func (s scene) hasAct() bool {
	return slices.ContainsFunc(s.present, func(n *notion) bool { return n.weight == act })
}

func withNotion(notions []*notion, n *notion) []*notion {
	if slices.Contains(notions, n) {
		return notions
	}
	return append(notions, n)
}

func cut(text []rune) (tokens []token) {
	v, start := words(), 0
	add := func(m meaning, from, to int) {
		if start < from {
			tokens = append(tokens, token{text: text[start:from]})
		}
		tokens, start = append(tokens, token{meaning: m, text: text[from:to]}), to
	}
	for at := 0; at < len(text); {
		m, end := v.wordAt(text, at)
		switch r := text[at]; {
		case end > at:
			add(m, at, end)
		case strings.ContainsRune(",.;!?()。｡", r):
			add(meaning{role: stop}, at, at+1)
		case !unicode.IsLetter(r) && !unicode.IsNumber(r):
			add(meaning{role: filler}, at, at+1)
		}
		at = max(at+1, end)
	}
	add(meaning{role: stop}, len(text), len(text))
	return tokens
}

// deny marks the tokens that a denial reaches. The last token is a stop.
func deny(tokens []token) {
	clause, by := 0, unknown
	for i := range tokens {
		t := &tokens[i]
		switch {
		case t.role == stop || t.role == turn:
			clause, by = i+1, unknown
		case t.role == absent || (t.role == unseen || t.role == lacking) && tokens[i+1].role == stop: // 锥桶：无
			for j := clause; j < i; j++ {
				tokens[j].denied = true
			}
		case t.role == unseen || t.role == lacking:
			by = t.role
		case t.role == whether:
			by = unseen
		case t.role == of && by == lacking:
			by = unknown
		case t.role == naming && t.notion.weight == act && by == lacking:
			by = unseen // 没有堆放的砂石 has no sand
		}
		t.denied = by != unknown
	}
}
