package enforcement

import (
	"cmp"
	"slices"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
)

// Settings are the skill file's, which says what each means to a user.
type Settings struct {
	draft.Layout `yaml:",inline"`

	// Confirmed and Pending are the status words that mean a violation was established, and that none has been decided yet.
	Confirmed []string `yaml:"confirmed"`
	Pending   []string `yaml:"pending"`

	// TableRows, Named and Examples bound a table, a list in a sentence, and the cases described.
	TableRows int `yaml:"table_rows"`
	Named     int `yaml:"named"`
	Examples  int `yaml:"examples"`
	// LeastCases is the fewest that make a finding, and LeastBase the fewest that a percentage is taken of.
	LeastCases int `yaml:"least_cases"`
	LeastBase  int `yaml:"least_base"`
	// A finding lies Deviations standard deviations from chance. A change must also reach LeastChange per cent.
	Deviations  float64 `yaml:"deviations"`
	LeastChange float64 `yaml:"least_change"`
	RepeatTimes int     `yaml:"repeat_times"`
	OverdueDays int     `yaml:"overdue_days"`

	Bases []Basis `yaml:"bases"`
}

// Basis is the articles for the types of case whose names have one of these words.
type Basis struct {
	Words    []string `yaml:"words"`
	Articles []string `yaml:"articles"`
}

// The parts of the report. Statistics, facts and analysis only hold others.
const (
	partStatistics    draft.Part = "statistics"
	partStatus        draft.Part = "status"
	partTypes         draft.Part = "types"
	partUnits         draft.Part = "units"
	partSources       draft.Part = "sources"
	partTrend         draft.Part = "trend"
	partFacts         draft.Part = "facts"
	partRoads         draft.Part = "roads"
	partRepeats       draft.Part = "repeats"
	partBacklog       draft.Part = "backlog"
	partExamples      draft.Part = "examples"
	partAnalysis      draft.Part = "analysis"
	partAdvice        draft.Part = "advice"
	partUncertainties draft.Part = "uncertainties"
	partReferences    draft.Part = "references"

	// Findings is the part that a model may reword.
	Findings draft.Part = "findings"
)

var parts = []draft.Part{
	draft.Summary, partStatistics, partStatus, partTypes, partUnits, partSources, partTrend, partFacts, partRoads, partRepeats,
	partBacklog, partExamples, partAnalysis, Findings, partAdvice, partUncertainties, partReferences,
}

// The sorts of finding that there can be advice for.
const (
	onRise     = "rise"
	onFall     = "fall"
	onHotspot  = "hotspot"
	onRepeat   = "repeat"
	onBacklog  = "backlog"
	onRate     = "low_rate"
	onLeading  = "leading"
	onGap      = "gap"
	onCopies   = "repeated_rows"
	onNoRows   = "no_rows"
	onNoAdvice = "routine"
)

// Validate names the first setting that cannot be followed.
func (s Settings) Validate() error {
	number, whole := message.CheckSetting[float64], message.CheckSetting[int]
	return cmp.Or(
		s.Check(parts, []string{onRise, onFall, onHotspot, onRepeat, onBacklog, onRate, onLeading, onGap, onCopies, onNoRows, onNoAdvice}),
		whole("table_rows", s.TableRows, 2, 100),
		whole("named", s.Named, 1, 10),
		whole("examples", s.Examples, 0, 20),
		whole("least_cases", s.LeastCases, 2, 100_000),
		whole("least_base", s.LeastBase, 1, 100_000),
		number("deviations", s.Deviations, 0, 10),
		number("least_change", s.LeastChange, 0, 1000),
		whole("repeat_times", s.RepeatTimes, 2, 1000),
		whole("overdue_days", s.OverdueDays, 1, 3650),
	)
}

// Articles returns the articles that the settings give for a type of case.
func (s Settings) Articles(caseType string) (articles []string) {
	for _, basis := range s.Bases {
		if slices.ContainsFunc(basis.Words, func(word string) bool { return strings.Contains(language.Fold(caseType), language.Fold(word)) }) {
			return basis.Articles
		}
	}
	return nil
}

// among reports whether a status is one of some words. It must be the whole word: 未确认违法 is not 确认违法.
func among(words []string, status string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return language.Fold(word) == language.Fold(status) })
}
