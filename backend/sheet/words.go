package sheet

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed words.yaml
var wordsFile []byte

// vocabulary is words.yaml, which explains each list.
type vocabulary struct {
	Blanks, Totals, Summaries, Counts, Footers, Serials, Money, Units, Months, Weekdays, Ordinals wordList

	LikelyTotals  wordList          `yaml:"likely_totals"`
	NoteSheets    wordList          `yaml:"note_sheets"`
	UnitLabels    wordList          `yaml:"unit_labels"`
	RateBases     wordList          `yaml:"rate_bases"`
	DateParts     wordList          `yaml:"date_parts"`
	ColumnMarks   wordList          `yaml:"column_marks"`
	MoneyColumns  wordList          `yaml:"money_columns"`
	CodeColumns   wordList          `yaml:"code_columns"`
	CountColumns  wordList          `yaml:"count_columns"`
	CurrencySigns map[string]string `yaml:"currency_signs"`
	DayParts      map[string]int    `yaml:"day_parts"`
	Scales        map[string]int
}

var words = sync.OnceValue(func() *vocabulary {
	var v vocabulary
	if err := yaml.Unmarshal(wordsFile, &v); err != nil {
		panic("sheet/words.yaml: " + err.Error())
	}
	return &v
})

type wordList []string

func (l wordList) has(text string) bool { return slices.Contains(l, text) }

func (l wordList) ends(text string) bool { return l.match(text, strings.HasSuffix) }

func (l wordList) within(text string) bool { return l.match(text, strings.Contains) }

func (l wordList) match(text string, holds func(text, word string) bool) bool {
	return slices.ContainsFunc(l, func(word string) bool { return holds(text, word) })
}

// abbreviated returns the position, from 1, of the word that the text spells or shortens, or else 0.
func (l wordList) abbreviated(text string) int {
	return 1 + slices.IndexFunc(l, func(word string) bool { return len(text) >= 3 && strings.HasPrefix(word, text) })
}
