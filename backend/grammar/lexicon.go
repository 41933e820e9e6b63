package grammar

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/dataset"
)

//go:embed lexicon.yaml
var lexiconFile []byte

// lexicon is the grammar's own words; lexicon.yaml explains each part.
type lexicon struct {
	Words       map[string]wordList        `yaml:"words"`
	Phrases     map[string]string          `yaml:"phrases"`
	Fields      map[dataset.Field]wordList `yaml:"fields"`
	LooseFields map[dataset.Field]wordList `yaml:"loose_fields"`
	Subjects    map[string]wordList        `yaml:"subjects"`
	RoadClasses map[string]string          `yaml:"road_classes"`
	Lists       struct {
		LawCues          wordList `yaml:"law_cues"`
		Asking           wordList `yaml:"asking"`
		Ordering         wordList `yaml:"ordering"`
		Tallies          wordList `yaml:"tallies"`
		Happened         wordList `yaml:"happened"`
		Leaning          wordList `yaml:"leaning"`
		ClauseEnds       wordList `yaml:"clause_ends"`
		HeaderNouns      wordList `yaml:"header_nouns"`
		EnglishCopulas   wordList `yaml:"english_copulas"`
		HeaderEndings    wordList `yaml:"header_endings"`
		HeaderBeginnings wordList `yaml:"header_beginnings"`
		Averaged         wordList `yaml:"averaged"`
		Yes              wordList `yaml:"yes"`
		No               wordList `yaml:"no"`
		WholeWords       wordList `yaml:"whole_words"`
		ValueEndings     wordList `yaml:"value_endings"`
		ValueBeginnings  wordList `yaml:"value_beginnings"`
		ValueNegations   wordList `yaml:"value_negations"`
		Copulas          wordList `yaml:"copulas"`
		SearchEndings    wordList `yaml:"search_endings"`
		FromToday        wordList `yaml:"from_today"`
		PeriodBefore     wordList `yaml:"period_before"`
		YearBefore       wordList `yaml:"year_before"`
		SmallTalk        wordList `yaml:"small_talk"`
		SmallTalkFillers wordList `yaml:"small_talk_fillers"`
	} `yaml:"lists"`
}

var words = sync.OnceValue(func() *lexicon {
	var l lexicon
	if err := yaml.Unmarshal(lexiconFile, &l); err != nil {
		panic(fmt.Sprintf("lexicon.yaml: %v", err))
	}
	return &l
})

type wordList []string

func (l *wordList) UnmarshalYAML(node *yaml.Node) error {
	for word := range strings.FieldsSeq(node.Value) {
		*l = append(*l, strings.ReplaceAll(word, "_", " "))
	}
	return nil
}

func (l wordList) has(word string) bool { return slices.Contains(l, word) }

// foundIn reports whether the text has any of the words in it.
func (l wordList) foundIn(text string) bool {
	return slices.ContainsFunc(l, func(word string) bool { return strings.Contains(text, word) })
}
