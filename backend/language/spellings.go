package language

import (
	"slices"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

var traditional = sync.OnceValue(func() map[rune][]rune {
	forms := map[rune][]rune{}
	for old, simple := range simplified() {
		forms[simple] = append(forms[simple], old)
	}
	return forms
})

// Spellings returns, in order, the characters that fold to the same as r, so that stored text can be
// searched without folding it.
func Spellings(r rune) []rune {
	r = foldRune(r)
	all := append([]rune{r, unicode.ToUpper(r)}, traditional()[r]...)
	for _, narrow := range all[:2] {
		if wide := width.LookupRune(narrow).Wide(); wide != 0 {
			all = append(all, wide)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
