package knowledge

import (
	"cmp"
	"context"
	"database/sql"
	_ "embed" // terms.txt
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// The most characters in a word of the vocabulary, and the most law words for one everyday word.
const (
	longestTerm = 20
	mostMeans   = 20
)

//go:embed terms.txt
var termsFile string

// vocabulary holds the terms by their folded everyday word.
type vocabulary map[string]Term

var shippedVocabulary = sync.OnceValue(func() vocabulary {
	terms := vocabulary{}
	for line := range strings.Lines(termsFile) {
		line, _, _ = strings.Cut(line, "#")
		everyday, law, _ := strings.Cut(line, "=")
		means := strings.Fields(law)
		for word := range strings.FieldsSeq(everyday) {
			key := language.Fold(word)
			terms[key] = Term{Word: word, Means: distinct(slices.Concat(terms[key].Means, means)), Shipped: true}
		}
	}
	return terms
})

// distinct drops repeats, and keeps the order.
func distinct[T comparable](items []T) (kept []T) {
	for _, item := range items {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// loadVocabulary returns the shipped terms with the user's changes.
func loadVocabulary(ctx context.Context, tx *sql.Tx) (vocabulary, error) {
	changes, err := workspace.Collect(ctx, tx, func(rows *sql.Rows, t *Term) error {
		var means string
		err := rows.Scan(&t.Word, &means)
		t.Means = strings.Fields(means)
		return err
	}, "SELECT word, means FROM law_terms")
	terms := maps.Clone(shippedVocabulary())
	for _, t := range changes {
		if terms[t.Word] = t; len(t.Means) == 0 {
			delete(terms, t.Word)
		}
	}
	return terms, err
}

// Terms lists the vocabulary, the user's own words first.
func (b *Base) Terms(ctx context.Context) (terms []Term, err error) {
	err = b.read(ctx, func(v view) error {
		terms = slices.AppendSeq([]Term{}, maps.Values(v.vocabulary))
		return nil
	})
	slices.SortFunc(terms, func(a, b Term) int { return cmp.Or(falseFirst(a.Shipped, b.Shipped), cmp.Compare(a.Word, b.Word)) })
	return terms, err
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// SetTerm sets the law's words for an everyday word. With none it takes the word out, a shipped one too.
func (b *Base) SetTerm(ctx context.Context, word string, means []string) error {
	word, means = language.Fold(word), distinct(strings.Fields(strings.Join(means, " ")))
	for _, text := range append([]string{word}, means...) {
		if utf8.RuneCountInString(text) > longestTerm || len(gramsOf(unitsOf(text))) == 0 {
			return message.Fail("knowledge.bad_term", text, longestTerm)
		}
	}
	if len(means) > mostMeans {
		return message.Fail("knowledge.many_means", mostMeans)
	}
	return b.exec(ctx, "INSERT OR REPLACE INTO law_terms VALUES (?, ?)", word, strings.Join(means, " "))
}
