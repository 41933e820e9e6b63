package grammar

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/dataset"
)

var (
	//go:embed lexicon.yaml
	lexiconFile []byte
	//go:embed traffic.yaml
	dialectsFile []byte
)

// dialect is words with their meanings.
type dialect struct {
	Words   map[string]wordList        `yaml:"words"`
	Phrases map[string]string          `yaml:"phrases"`
	Fields  map[dataset.Field]wordList `yaml:"fields"`
}

// lexicon is the grammar's own words; lexicon.yaml explains each part.
type lexicon struct {
	dialect     `yaml:",inline"`
	Near        map[string]string          `yaml:"near"`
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
		LeaningWithin    wordList `yaml:"leaning_within"`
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
		Following        wordList `yaml:"following"`
		SameDates        wordList `yaml:"same_dates"`
		WholeYear        wordList `yaml:"whole_year"`
		Afterwards       wordList `yaml:"afterwards"`
		Otherwise        wordList `yaml:"otherwise"`
		Rather           wordList `yaml:"rather"`
		Unequal          wordList `yaml:"unequal"`
		PeriodBefore     wordList `yaml:"period_before"`
		YearBefore       wordList `yaml:"year_before"`
		Horizons         wordList `yaml:"horizons"`
		Ahead            wordList `yaml:"ahead"`
		Later            wordList `yaml:"later"`
		Past             wordList `yaml:"past"`
		HowSoon          wordList `yaml:"how_soon"`
		Able             wordList `yaml:"able"`
		Easing           wordList `yaml:"easing"`
		Lasting          wordList `yaml:"lasting"`
		OfSpeed          wordList `yaml:"of_speed"`
		OfLength         wordList `yaml:"of_length"`
		OfWeight         wordList `yaml:"of_weight"`
		HowLong          wordList `yaml:"how_long"`
		Narrowing        wordList `yaml:"narrowing"`
		Newly            wordList `yaml:"newly"`
		Tariff           wordList `yaml:"tariff"`
		Guessing         wordList `yaml:"guessing"`
		Yet              wordList `yaml:"yet"`
		Receiving        wordList `yaml:"receiving"`
		Paid             wordList `yaml:"paid"`
		Every            wordList `yaml:"every"`
		Usually          wordList `yaml:"usually"`
		AfterPredicate   wordList `yaml:"after_predicate"`
		Worst            wordList `yaml:"worst"`
		Supposing        wordList `yaml:"supposing"`
		Recording        wordList `yaml:"recording"`
		RecordBreaks     wordList `yaml:"record_breaks"`
		Doing            wordList `yaml:"doing"`
		RecordFraming    wordList `yaml:"record_framing"`
		AskingForRecords wordList `yaml:"asking_for_records"`
		Handling         wordList `yaml:"handling"`
		Digits           wordList `yaml:"digits"`
		Nth              wordList `yaml:"nth"`
		NthLast          wordList `yaml:"nth_last"`
		AfterNth         wordList `yaml:"after_nth"`
		Most             wordList `yaml:"most"`
		Reckoning        wordList `yaml:"reckoning"`
		Due              wordList `yaml:"due"`
		Extremes         wordList `yaml:"extremes"`
		Passive          wordList `yaml:"passive"`
		UnitEndings      wordList `yaml:"unit_endings"`
		Team             wordList `yaml:"team"`
		Numbered         wordList `yaml:"numbered"`
		Underway         wordList `yaml:"underway"`
		DuePapers        wordList `yaml:"due_papers"`
		Finishing        wordList `yaml:"finishing"`
		Finished         wordList `yaml:"finished"`
		Abandoned        wordList `yaml:"abandoned"`
		RoadEndings      wordList `yaml:"road_endings"`
		RoadLetters      wordList `yaml:"road_letters"`
		AnyIncident      wordList `yaml:"any_incident"`
		SomeIncident     wordList `yaml:"some_incident"`
		InGeneral        wordList `yaml:"in_general"`
		Occasions        wordList `yaml:"occasions"`
		Simulating       wordList `yaml:"simulating"`
		Questioning      wordList `yaml:"questioning"`
		Errands          wordList `yaml:"errands"`
		Wanting          wordList `yaml:"wanting"`
		ErrandFillers    wordList `yaml:"errand_fillers"`
		QuestionTags     wordList `yaml:"question_tags"`
		SmallTalk        wordList `yaml:"small_talk"`
		SmallTalkFillers wordList `yaml:"small_talk_fillers"`
	} `yaml:"lists"`
}

var (
	words    = sync.OnceValue(func() *lexicon { return parse[*lexicon](lexiconFile) })
	dialects = sync.OnceValue(func() map[string]dialect { return parse[map[string]dialect](dialectsFile) })
)

func parse[T any](file []byte) (parsed T) {
	if err := yaml.Unmarshal(file, &parsed); err != nil {
		panic(fmt.Sprintf("the grammar's words: %v", err))
	}
	return parsed
}

type wordList []string

func (l *wordList) UnmarshalYAML(node *yaml.Node) error {
	for word := range strings.FieldsSeq(node.Value) {
		*l = append(*l, strings.ReplaceAll(word, "_", " "))
	}
	return nil
}

func (l wordList) has(word string) bool { return slices.Contains(l, word) }

// lengthAt returns the length of the longest of the words that starts at a position, or 0.
func (l wordList) lengthAt(text []rune, at int) (length int) {
	for _, word := range l {
		if startsWith(text[at:], word) {
			length = max(length, utf8.RuneCountInString(word))
		}
	}
	return length
}

// endsAt reports whether one of the words comes straight before a position.
func (l wordList) endsAt(text []rune, at int) bool {
	return slices.ContainsFunc(l, func(word string) bool { return strings.HasSuffix(string(text[:at]), word) })
}

func startsWith(text []rune, word string) bool {
	for _, r := range word {
		if len(text) == 0 || text[0] != r {
			return false
		}
		text = text[1:]
	}
	return true
}

// foundIn reports whether the text has any of the words in it.
func (l wordList) foundIn(text string) bool {
	return slices.ContainsFunc(l, func(word string) bool { return strings.Contains(text, word) })
}

// madeOf reports whether a text has nothing but words of these lists, and marks between them.
func madeOf(text string, lists ...wordList) bool {
	all, runes := slices.Concat(lists...), []rune(text)
	for at := 0; at < len(runes); {
		length := all.lengthAt(runes, at)
		if length == 0 && (unicode.IsLetter(runes[at]) || unicode.IsDigit(runes[at])) {
			return false
		}
		at += max(length, 1)
	}
	return true
}
