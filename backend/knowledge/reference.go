package knowledge

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/document"
	"luzheng/backend/language"
)

// longestRange is the most articles that one range stands for, and longestName the most runes in a law's name.
const (
	longestRange = 30
	longestName  = 60
)

// reference is a place where a text names articles.
type reference struct {
	// law is the name before it: in 《》, or with the words that lead up to it. It is "" if there is none.
	law      string
	locators []string
	// paragraph and item are 0 for the whole article.
	paragraph, item int
	// from and to are its bytes in the text, without the name.
	from, to int
}

// referencesIn reads folded text.
func referencesIn(text string) (references []reference) {
	if !strings.ContainsRune(text, '条') {
		return nil
	}
	end := 0
	for _, m := range words().Reference.FindAllStringSubmatchIndex(text, -1) {
		number := func(group int) int {
			if m[2*group] < 0 {
				return 0
			}
			return numberOf(text[m[2*group]:m[2*group+1]])
		}
		r := reference{paragraph: number(5), item: number(6), from: m[0], to: m[1]}
		if listed := words().Listed.FindStringSubmatch(tail(text[end:r.from], longestName)); listed != nil {
			r.from -= len(listed[0])
			for numeral := range strings.FieldsFuncSeq(listed[1], func(c rune) bool { return numberOf(string(c)) == 0 && !strings.ContainsRune("0零〇百千", c) }) {
				r.locators = append(r.locators, locatorOf(numberOf(numeral), 0))
			}
		}
		first := number(1)
		last := max(number(3), number(4), first)
		for n := first; n <= min(last, first+longestRange-1); n++ {
			r.locators = append(r.locators, locatorOf(n, number(2)))
		}
		before := text[end:r.from]
		follows := len(references) > 0 && words().Joiner.MatchString(before)
		if r.law = lawAtEnd(tail(before, longestName)); follows {
			r.law = references[len(references)-1].law
		}
		// Without 第, 三条 counts things, unless it is close on a law's name or another reference.
		counts := !strings.HasPrefix(text[r.from:], "第") && !follows &&
			(r.law == "" || !strings.HasSuffix(strings.TrimRight(before, " 的"), r.law) || strings.HasPrefix(text[r.to:], "车道"))
		if !counts {
			references, end = append(references, r), r.to
		}
	}
	return references
}

func tail(text string, runes int) string {
	at := len(text)
	for ; at > 0 && runes > 0; runes-- {
		_, size := utf8.DecodeLastRuneInString(text[:at])
		at -= size
	}
	return text[at:]
}

func numberOf(numeral string) int {
	runes := []rune(numeral)
	if value, end := language.ReadNumber(runes, 0); end == len(runes) && value < 1e9 {
		return int(value)
	}
	return 0
}

func locatorOf(article, sub int) string {
	if article < 1 || article > 9999 {
		return fmt.Sprintf(words().Locator, fmt.Sprint(article))
	}
	locator := fmt.Sprintf(words().Locator, document.Numeral(article))
	if sub > 0 {
		locator += fmt.Sprintf(words().SubLocator, document.Numeral(sub))
	}
	return locator
}

// lawAtEnd returns the law's name that a text ends with, or "".
func lawAtEnd(text string) string {
	text = text[:words().AfterName.FindStringIndex(text)[0]]
	if strings.HasSuffix(text, "》") {
		depth := 0
		for at := len(text); at > 0; {
			r, size := utf8.DecodeLastRuneInString(text[:at])
			at -= size
			switch r {
			case '》':
				depth++
			case '《':
				if depth--; depth == 0 {
					return text[at:]
				}
			}
		}
	}
	name := text[len(strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '《' || r == '》' })):]
	if words().SelfNames.ends(name) || !words().NameEndings.ends(name) {
		return ""
	}
	return name
}

// mention is an article that a passage refers to.
type mention struct{ law, locator string }

func mentionsIn(text string) (mentions []mention) {
	for _, r := range referencesIn(string(language.FoldRunes(text))) {
		for _, locator := range r.locators {
			mentions = append(mentions, mention{r.law, locator})
		}
	}
	return mentions
}
