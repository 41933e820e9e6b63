package grammar

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/language"
	"luzheng/backend/message"
)

// IsSmallTalk reports whether a text is only a greeting, thanks, or a question on what the program can do.
func IsSmallTalk(text string) bool {
	lists := &words().Lists
	folded := string(language.FoldRunes(text))
	return madeOf(folded, lists.SmallTalk, lists.SmallTalkFillers) && !madeOf(folded, lists.SmallTalkFillers)
}

// LanguageOf returns English for a text that is written in English, whatever Chinese names it has in
// it, and otherwise the language given.
func LanguageOf(text string, otherwise message.Lang) message.Lang {
	english, chinese := 0, 0
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			chinese++
		} else if !strings.ContainsFunc(word, unicode.IsDigit) && word != strings.ToUpper(word) {
			english++
		}
	}
	asksInChinese := slices.ContainsFunc([]kind{of, howMany, which, each}, func(k kind) bool {
		return slices.ContainsFunc(words().Words[string(k)], func(word string) bool { return !inWord(rune(word[0])) && strings.Contains(text, word) })
	})
	if english > chinese && !asksInChinese {
		return message.English
	}
	return otherwise
}
