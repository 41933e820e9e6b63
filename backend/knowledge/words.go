package knowledge

import (
	_ "embed" // words.yaml
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed words.yaml
var wordsFile []byte

// wordList is words.yaml, which says what each field is.
type wordList struct {
	Fillers, Whole     list
	Incidental, Fields list
	Wants              []want
	BeforeNames        list `yaml:"before_names"`
	NameEndings        list `yaml:"name_endings"`
	SelfNames          list `yaml:"self_names"`
	Statutes           pattern
	Country            string
	TitleTails         pattern         `yaml:"title_tails"`
	ShortNames         map[string]list `yaml:"short_names"`

	Reference, Joiner, Listed, Article, Item pattern
	AfterName                                pattern `yaml:"after_name"`
	Locator                                  string
	SubLocator                               string `yaml:"sub_locator"`

	Dated, Penalty, Cases pattern
	HomeField             pattern `yaml:"home_field"`
	PlaceKind             pattern `yaml:"place_kind"`
	NotPlace              pattern `yaml:"not_place"`
	BeforePlaces          string  `yaml:"before_places"`
	ReadPage              string  `yaml:"read_page"`
}

// want is a kind of thing that a question asks for.
type want struct {
	Asked, Given pattern
	Needed, Law  bool
}

var words = sync.OnceValue(func() (w wordList) {
	if err := yaml.Unmarshal(wordsFile, &w); err != nil {
		panic(fmt.Sprintf("knowledge/words.yaml: %v", err))
	}
	return w
})

// list is words written with spaces between.
type list []string

func (l *list) UnmarshalText(text []byte) error {
	*l = strings.Fields(string(text))
	return nil
}

// ends reports whether the text ends with one of the words.
func (l list) ends(text string) bool {
	return slices.ContainsFunc(l, func(word string) bool { return strings.HasSuffix(text, word) })
}

// longestAt returns the longest of the words that the text starts with, or "".
func (l list) longestAt(text string) (longest string) {
	for _, word := range l {
		if len(word) > len(longest) && strings.HasPrefix(text, word) {
			longest = word
		}
	}
	return longest
}

type pattern struct{ *regexp.Regexp }

func (p *pattern) UnmarshalText(text []byte) (err error) {
	p.Regexp, err = regexp.Compile(string(text))
	return err
}
