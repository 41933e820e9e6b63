package shelf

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

// vocabulary is the check's words; words.yaml explains each part.
type vocabulary struct {
	Numerals                                                 string
	Units, Before, After, Trends, Rough                      lexicon
	Placing, Halves, Idioms, Negations, Totals, Respectively lexicon
	Reaching, Fraction                                       lexicon
	PercentBefore                                            lexicon `yaml:"percent_before"`
	OrdinalBefore                                            lexicon `yaml:"ordinal_before"`
	AndMore                                                  lexicon `yaml:"and_more"`
	Contrasts                                                map[string][]lexicon
}

var words = sync.OnceValue(func() *vocabulary {
	var v vocabulary
	if err := yaml.Unmarshal(wordsFile, &v); err != nil {
		panic(fmt.Sprintf("words.yaml: %v", err))
	}
	return &v
})

// dictionary finds words in a folded text. Its zero value is empty.
type dictionary[T any] struct {
	meanings map[string]T
	// reach is the length of the longest word that starts with a character, and longest that of all.
	reach   map[rune]int
	longest int
}

func (d *dictionary[T]) add(word string, meaning T) {
	if d.meanings == nil {
		d.meanings, d.reach = map[string]T{}, map[rune]int{}
	}
	runes := []rune(word)
	d.meanings[word], d.reach[runes[0]], d.longest = meaning, max(d.reach[runes[0]], len(runes)), max(d.longest, len(runes))
}

// at returns the longest word that starts at a position, and where it ends. With none, end is start.
// A word may touch digits before it, as a unit does.
func (d dictionary[T]) at(text []rune, start int) (meaning T, end int) {
	if start >= len(text) || midWord(text, start) && !isDigit(text[start-1]) {
		return meaning, start
	}
	for end := min(start+d.reach[text[start]], len(text)); end > start; end-- {
		if found, is := d.meanings[string(text[start:end])]; is && !midWord(text, end) {
			return found, end
		}
	}
	return meaning, start
}

// before returns the longest word that ends at a position, spaces aside, and where it starts. With none, start is end.
func (d dictionary[T]) before(text []rune, end int) (meaning T, start int) {
	last := end
	for last > 0 && text[last-1] == ' ' {
		last--
	}
	for start := max(last-d.longest, 0); start < last; start++ {
		if found, stop := d.at(text[:last], start); stop == last {
			return found, start
		}
	}
	return meaning, end
}

// lexicon is a part of words.yaml.
type lexicon struct{ dictionary[string] }

func (l lexicon) has(word string) bool { return l.meanings[word] != "" }

// UnmarshalYAML reads lines of words under their meanings, or one line, whose first word is its meaning.
func (l *lexicon) UnmarshalYAML(node *yaml.Node) error {
	lines := map[string]string{}
	if node.Kind == yaml.ScalarNode {
		lines[strings.Fields(node.Value)[0]] = node.Value
	} else if err := node.Decode(&lines); err != nil {
		return err
	}
	for meaning, line := range lines {
		for word := range strings.FieldsSeq(line) {
			l.add(strings.ReplaceAll(word, "_", " "), meaning)
		}
	}
	return nil
}

func isDigit(r rune) bool   { return '0' <= r && r <= '9' }
func isLatin(r rune) bool   { return 'a' <= r && r <= 'z' }
func inWord(r rune) bool    { return isDigit(r) || isLatin(r) }
func isNumeral(r rune) bool { return strings.ContainsRune(words().Numerals, r) }

// midWord reports whether a position is within a run of Latin letters and digits.
func midWord(text []rune, at int) bool {
	return at > 0 && at < len(text) && inWord(text[at-1]) && inWord(text[at])
}

// skip returns the first position from at whose character fails a test.
func skip(text []rune, at int, passes func(rune) bool) int {
	if length := slices.IndexFunc(text[at:], func(r rune) bool { return !passes(r) }); length >= 0 {
		return at + length
	}
	return len(text)
}

func skipSpaces(text []rune, at int) int {
	return skip(text, at, func(r rune) bool { return r == ' ' })
}
