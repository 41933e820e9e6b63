package privacy

import (
	"context"
	"slices"
	"strings"
)

// LearnIfFree is Learn for a duty note, which cannot wait. While an import is writing, the new values stay unstored.
func (v *Vault) LearnIfFree(ctx context.Context, text string) error {
	store, err := v.lesson(ctx, text)
	if store != nil {
		_, err = v.db.WriteIfFree(ctx, store)
	}
	return err
}

// HasUnstored reports whether a masked text has a token numbered 0, whose value cannot be given back.
func HasUnstored(masked string) bool {
	return slices.ContainsFunc(kinds[:], func(k Kind) bool { return strings.Contains(masked, k.token(0)) })
}

// PartLabels turns 电话电话#1 into 电话：电话#1. The first word is the writer's, and is needed again when the number is given back.
// It is for prose alone: an imported cell must be masked as it always was, or the same row would not be known again.
func PartLabels(masked string) string {
	for _, label := range words().Labels {
		masked = strings.ReplaceAll(masked, label+label+"#", label+"："+label+"#")
	}
	return masked
}

// Announces reports whether a label in the text, as in 报警人：高峰, says that a match is a person.
func Announces(text string, m Match) bool {
	p := read(text)
	return slices.ContainsFunc(p.announced(text, p.patterns()), func(s span) bool { return s.start == m.Start })
}
