package privacy

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/language"
)

// KindOfHeader reports whether a column with this header holds personal values, and of which kind.
func KindOfHeader(header string) (Kind, bool) {
	v := headerWords()
	header = language.Fold(header)
	if slices.ContainsFunc(v.Facts, func(fact string) bool { return strings.Contains(header, fact) }) {
		return "", false
	}
	// Each part of 当事人（单位） or 姓名/名称 is a header of its own.
	for part := range strings.FieldsFuncSeq(header, func(r rune) bool { return r == '(' || strings.ContainsRune(v.Joiners, r) }) {
		if kind, ok := v.kindOf(onlyLetters(part)); ok {
			return kind, true
		}
	}
	return "", false
}

func onlyLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, strings.NewReplacer("'s", "", "’s", "").Replace(text))
}

func (v *headerVocabulary) kindOf(header string) (Kind, bool) {
	for _, kind := range kinds {
		for _, stem := range append(stems(header, v.NumberWords), header) {
			if v.endsIn(stem, v.Fields[kind]) {
				return kind, true
			}
		}
	}
	switch {
	case slices.ContainsFunc(append(stems(header, v.NameWords), header), v.isPerson):
		return Name, true
	case slices.ContainsFunc(stems(header, v.Owned), v.isPerson):
		return Other, true
	}
	return "", false
}

func (v *headerVocabulary) isPerson(header string) bool { return v.endsIn(header, v.People) }

// endsIn reports whether the header's last word is one of these. English is compared without its spaces,
// where "template" would end in "plate", so only a person may come before an English word.
func (v *headerVocabulary) endsIn(header string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		before, ok := strings.CutSuffix(header, word)
		return ok && (before == "" || word[0] > unicode.MaxASCII || slices.Contains(v.People, before))
	})
}

// stems returns the header without each of these endings that it has.
func stems(header string, endings []string) []string {
	var found []string
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(header, ending); ok {
			found = append(found, stem)
		}
	}
	return found
}
