package language

import (
	"strings"
	"testing"
)

func TestFold(t *testing.T) {
	for _, sc := range []struct{ text, runes, folded string }{
		{"Ｇ１０１　京瀋線", "g101 京沈线", "g101京沈线"},
		{"超限\t運輸\n", "超限 运输 ", "超限运输"},
		{"\ufeff北\u200b向", " 北 向", "北向"},
		{"Cafe\u0301", "cafe\u0301", "café"},
		{"", "", ""},
	} {
		if got := string(FoldRunes(sc.text)); got != sc.runes {
			t.Errorf("FoldRunes(%q) = %q, want %q", sc.text, got, sc.runes)
		}
		if got := Fold(sc.text); got != sc.folded {
			t.Errorf("Fold(%q) = %q, want %q", sc.text, got, sc.folded)
		}
	}
}

// A word that is not folded could never match, and a line without its sign would be passed over.
func TestWordListIsWellFormed(t *testing.T) {
	for line := range strings.Lines(wordList) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if !strings.Contains(line, " = ") || string(FoldRunes(line)) != line {
			t.Errorf("malformed or not folded: %s", line)
		}
	}
}
