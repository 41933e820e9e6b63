package grammar

import (
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/language"
)

// withoutErrand drops the clauses that only say who wants the answer, or what for: 局长等着要, 明天开会用.
// Their words are harmless only in a clause of their own, since 明天 and 材料 could narrow a question.
func withoutErrand(text string) string {
	lists := &words().Lists
	folded, written := language.FoldRunes(text), []rune(text)
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	var kept []rune
	for from := 0; from < len(folded); {
		to := len(folded)
		if length := slices.IndexFunc(folded[from:], isBreak); length >= 0 {
			to = from + length + 1
		}
		clause := string(folded[from:to])
		if !isErrand(clause) && !(isDeadline(clause) && lists.Tallies.foundIn(string(folded))) {
			kept = append(kept, written[from:to]...)
		}
		from = to
	}
	if len(kept) == len(written) || !slices.ContainsFunc(kept, unicode.IsLetter) {
		return text
	}
	return strings.TrimSpace(string(kept))
}

func isErrand(clause string) bool {
	lists := &words().Lists
	return lists.Errands.foundIn(clause) && lists.Wanting.foundIn(clause) && madeOf(clause, lists.Errands, lists.Wanting, lists.ErrandFillers)
}

// isDeadline reports whether a clause only says that a paper is due: 该交月报了.
func isDeadline(clause string) bool {
	lists := &words().Lists
	return lists.Due.foundIn(clause) && lists.DuePapers.foundIn(clause) && madeOf(clause, lists.Due, lists.DuePapers, lists.ErrandFillers)
}
