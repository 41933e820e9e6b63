package evidence

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed words.yaml
var wordsFile []byte

// vocabulary is the verifier's words; words.yaml explains each part.
type vocabulary struct {
	Numerals, Surnames                         string
	Idioms, Before, Units, After, Claims, Glue wordList
}

var words = sync.OnceValue(func() *vocabulary {
	var v vocabulary
	if err := yaml.Unmarshal(wordsFile, &v); err != nil {
		panic(fmt.Sprintf("words.yaml: %v", err))
	}
	return &v
})

// wordList has its longest words first.
type wordList [][]rune

func (l *wordList) UnmarshalYAML(node *yaml.Node) error {
	for word := range strings.FieldsSeq(node.Value) {
		*l = append(*l, []rune(word))
	}
	slices.SortStableFunc(*l, func(a, b []rune) int { return len(b) - len(a) })
	return nil
}

// at returns the length of the longest word that starts at a position, or 0.
func (l wordList) at(text []rune, at int) int {
	for _, word := range l {
		if at >= 0 && at+len(word) <= len(text) && slices.Equal(text[at:at+len(word)], word) {
			return len(word)
		}
	}
	return 0
}

// endingAt returns the length of the longest word that ends at a position, or 0.
func (l wordList) endingAt(text []rune, end int) int {
	for _, word := range l {
		if len(word) <= end && slices.Equal(text[end-len(word):end], word) {
			return len(word)
		}
	}
	return 0
}
