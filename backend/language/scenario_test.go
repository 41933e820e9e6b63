package language

import (
	"os"
	"slices"
	"strings"
	"testing"
)

type scenario struct{ text, want string }

// whenScenarios reads testdata/when.txt, whose head describes it.
func whenScenarios(t testing.TB) (scenarios []scenario) {
	t.Helper()
	data, err := os.ReadFile("testdata/when.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if texts, want, ok := strings.Cut(line, " => "); ok && line[0] != '#' {
			for text := range strings.SplitSeq(texts, " | ") {
				scenarios = append(scenarios, scenario{text, strings.TrimSpace(want)})
			}
		}
	}
	return scenarios
}

// marked folds a text in which ‹ marks where reading starts and › where it must end. Either may be left out.
func marked(source string) (text []rune, at, end int) {
	text = FoldRunes(source)
	if at = slices.Index(text, '‹'); at >= 0 {
		text = slices.Delete(text, at, at+1)
	}
	if end = slices.Index(text, '›'); end < 0 {
		return text, max(at, 0), len(text)
	}
	return slices.Delete(text, end, end+1), max(at, 0), end
}
