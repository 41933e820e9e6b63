package knowledge

import (
	"strings"
	"unicode/utf8"

	"luzheng/backend/language"
)

// nameOf returns a title in the form in which names are compared.
func nameOf(title string) string {
	name := words().TitleTails.ReplaceAllString(language.Fold(title), "")
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("《》〈〉<>", r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(name, words().Country, ""))
}

// namesOf returns all that a document may be called.
func namesOf(e *entry) []string {
	names := append([]string{e.name}, words().ShortNames[e.name]...)
	if rest, local := strings.CutPrefix(e.name, e.jurisdiction); local && e.jurisdiction != "" {
		names = append(names, shortPlace(e.jurisdiction)+rest)
	}
	return distinct(names)
}

func shortPlace(place string) string { return words().PlaceKind.ReplaceAllString(place, "") }

// startsName reports whether a law's name can start at this position. 交通安全法 does not start in 海上交通安全法,
// nor 道路运输条例 in 广东省道路运输条例, nor 2号桥管理办法 in 12号桥管理办法: those are other laws.
func startsName(text []rune, at int) bool {
	if at == 0 || !isHan(text[at-1]) {
		return !splitsUnit(text, at)
	}
	before := string(text[:at])
	return words().BeforeNames.ends(before) || words().Fillers.ends(before)
}

// called returns every version of the law that the text ends by naming. A name in 《》 must be whole.
func (s *shelf) called(text string) []*entry {
	name := nameOf(text)
	if strings.HasPrefix(text, "《") {
		return s.byName[name]
	}
	runes := []rune(name)
	for at := range runes {
		if entries := s.byName[string(runes[at:])]; entries != nil && startsName(runes, at) {
			return entries
		}
	}
	return nil
}

// bareName returns a law's name without the words that lead up to it, to show to a reader.
func bareName(text string) string {
	if inner, marked := strings.CutPrefix(text, "《"); marked {
		return strings.TrimSuffix(inner, "》")
	}
	for {
		lead := max(len(words().BeforeNames.longestAt(text)), len(words().Fillers.longestAt(text)))
		if utf8.RuneCountInString(text[:lead]) < 2 || lead == len(text) {
			return text
		}
		text = text[lead:]
	}
}

// headingOf returns a locator that is made of words, and "" for an article's number.
func headingOf(locator string) string {
	if words().Article.MatchString(locator) {
		return ""
	}
	return locator
}
