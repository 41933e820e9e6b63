package language

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func FuzzReaders(f *testing.F) {
	for _, seed := range []string{
		"从去年11月至今年2月晚上10点到次日6点", "2026/4/1-2026/4/10 K12+300 1.5万", "between May 3 and 5 June, 2026 on Mondays",
		"近一个半月和上周一、三", "民国112年第5周前3天", "一亿两千零五万点五", "\xff 0点0分",
	} {
		f.Add(seed)
	}
	f.Fuzz(checkReaders)
}

// Random bytes seldom make a time, so the same checks also run on the lexicon's own words in random order.
func TestReadersOnShuffledWords(t *testing.T) {
	pieces := [][]string{{"0", "1", "3", "05", "12", "24", "31", "112", "2025", "2026", "202605"}, {" ", "-", ".", "/", ":", "+"}, {"月", "日", "点", "到"}}
	var classes [][]string
	for line := range strings.Lines(wordList) {
		if _, words, ok := strings.Cut(line, " = "); ok && line[0] != '#' {
			classes = append(classes, strings.Fields(words))
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var text strings.Builder
		for range 2 + random.IntN(8) {
			source := [][][]string{pieces, classes}[random.IntN(2)]
			words := source[random.IntN(len(source))]
			text.WriteString(strings.ReplaceAll(words[random.IntN(len(words))], "_", " "))
		}
		checkReaders(t, text.String())
	}
}

func checkReaders(t *testing.T, source string) {
	ParseStake(source)
	text := FoldRunes(source)
	for at := 0; at <= len(text); at++ {
		value, numberEnd := ReadNumber(text, at)
		metres, stakeEnd := ReadStake(text, at)
		when, whenEnd := ReadWhen(text, at, friday)
		for _, end := range []int{numberEnd, stakeEnd, whenEnd} {
			if end != at && (end < at || end > len(text) || text[at] == ' ' || text[end-1] == ' ' || splits(text, at) || splits(text, end)) {
				t.Fatalf("%q: read from %d to %d", source, at, end)
			}
		}
		if value < 0 || math.IsInf(value, 0) || math.IsNaN(value) || metres < 0 {
			t.Fatalf("%q at %d: number %v, stake %d", source, at, value, metres)
		}
		if (whenEnd > at) != (describe(when) != "") || !isUsable(when) {
			t.Fatalf("%q at %d: %+v", source, at, when)
		}
	}
}

func splits(text []rune, at int) bool {
	a, b := runeAt(text, at-1), runeAt(text, at)
	return isDigit(a) && isDigit(b) || isLetter(a) && isAlphanumeric(b)
}

func isUsable(w When) bool {
	badSpan := func(s Span) bool {
		return s.From < FirstDay || s.To > LastDay || s.Days() == 0 || w.Unit != "" && s != s.From.Whole(w.Unit)
	}
	badHours := func(h Hours) bool {
		return h.From == h.To || h.From < 0 || h.From >= SecondsPerDay || h.To <= 0 || h.To > SecondsPerDay
	}
	return !slices.ContainsFunc(w.Period, badSpan) && !slices.ContainsFunc(w.Hours, badHours) &&
		(len(w.Period) < 2 && w.Labels == nil || len(w.Labels) == len(w.Period))
}

func BenchmarkScanQuestion(b *testing.B) {
	for name, question := range map[string]string{
		"one date": "2026 年 7 月 23 日哪个支队案件最多？请列出各支队数量。",
		"dense":    "去年11月至今年2月晚上10点到次日6点K10到K20超过1万元",
		"english":  "How many cases were there in May 2026?",
	} {
		text := FoldRunes(question)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for at := range text {
					ReadNumber(text, at)
					ReadStake(text, at)
					ReadWhen(text, at, friday)
				}
			}
		})
	}
}
