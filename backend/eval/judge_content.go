package eval

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/language"
)

// content holds what the answer says to what it should. An answer of another status is not read further.
func (h hearing) content() []*Miss {
	if h.reply.Status != h.Status {
		return []*Miss{miss("status", []string{string(h.Status)}, string(h.reply.Status))}
	}
	prose := strings.Join(proseOf(h.reply), "\n")
	shown := prose
	for _, t := range tablesOf(h.reply) {
		shown += fmt.Sprint(t.Rows)
	}
	misses := []*Miss{
		words("opens", h.Opens, h.opening(), true), words("says", h.Says, prose, true),
		words("shows", h.Shows, shown, true), words("avoids", h.Avoids, shown, false),
	}
	for i, want := range h.Tables {
		misses = append(misses, h.table(want, i == 0))
	}
	if len(h.Seen) > 0 && !slices.Contains(h.Seen, h.reply.Verdict) {
		misses = append(misses, miss("verdict", texts(h.Seen), string(h.reply.Verdict)))
	}
	return append(misses, h.incident()...)
}

// proseOf returns an answer's text, and the paragraphs of its report.
func proseOf(reply answer.Answer) []string {
	prose := []string{reply.Text}
	if reply.Report != nil {
		for _, section := range reply.Report.Sections {
			for _, block := range section.Blocks {
				prose = append(prose, block.Lead+block.Text)
			}
		}
	}
	return prose
}

func tablesOf(reply answer.Answer) []answer.Table {
	if reply.Report == nil {
		return reply.Tables
	}
	return slices.Concat(reply.Tables, reply.Report.Tables)
}

func words(kind string, all []string, text string, wanted bool) *Miss {
	text = language.Fold(strings.NewReplacer(`*`, "", `\`, "").Replace(text))
	amiss := slices.DeleteFunc(slices.Clone(all), func(w string) bool { return mentions(text, language.Fold(w)) == wanted })
	if len(amiss) > 0 {
		return miss(kind, amiss)
	}
	return nil
}

// mentions does not find a number within a longer one.
func mentions(text, words string) bool {
	digit := func(s string, at int) bool { return at >= 0 && at < len(s) && s[at] >= '0' && s[at] <= '9' }
	if _, err := strconv.ParseFloat(strings.ReplaceAll(words, ",", ""), 64); err != nil {
		return strings.Contains(text, words)
	}
	for at := range text {
		if strings.HasPrefix(text[at:], words) && !digit(text, at-1) && !digit(text, at+len(words)) {
			return true
		}
	}
	return false
}

func (h hearing) incident() (misses []*Miss) {
	var it incident.Incident
	if h.reply.Incident != nil {
		it = *h.reply.Incident
	}
	if h.Level != "" && h.Level != it.Level {
		misses = append(misses, miss("level", []string{string(h.Level)}, string(it.Level)))
	}
	got := factsOf(it.Facts)
	for _, fact := range slices.Sorted(maps.Keys(h.Facts)) {
		if !sameCell(h.Facts[fact], got[fact]) {
			misses = append(misses, miss("fact", []string{string(fact), cellText(h.Facts[fact])}, cellText(got[fact])))
		}
	}
	return misses
}

func (h hearing) table(want Table, first bool) *Miss {
	candidates := h.reply.Tables[min(1, len(h.reply.Tables)):]
	if first {
		candidates = h.reply.Tables[:min(1, len(h.reply.Tables))]
	}
	switch {
	case len(candidates) == 0:
		return miss("no_table", rowTexts(want.Rows))
	case slices.ContainsFunc(candidates, func(t answer.Table) bool { return want.matches(t.Rows) }):
		return nil
	}
	return miss("rows", rowTexts(want.Rows), rowTexts(candidates[0].Rows)...)
}

func (t Table) matches(rows [][]any) bool {
	if t.Top {
		return len(rows) >= len(t.Rows) && slices.EqualFunc(t.Rows, rows[:len(t.Rows)], holdsCells)
	}
	left := slices.Clone(rows)
	for _, want := range t.Rows {
		at := slices.IndexFunc(left, func(row []any) bool { return holdsCells(want, row) })
		if at < 0 {
			return false
		}
		left = slices.Delete(left, at, at+1)
	}
	return len(left) == 0
}

func holdsCells(want, row []any) bool { return inOrder(want, row, sameCell) }

// inOrder reports whether all that is wanted is there in its order, perhaps among more.
func inOrder[T any](want, got []T, same func(want, got T) bool) bool {
	for _, item := range got {
		if len(want) > 0 && same(want[0], item) {
			want = want[1:]
		}
	}
	return len(want) == 0
}

// tolerance lets a case give its figures to four decimals.
const tolerance = 1e-4

func sameCell(want, got any) bool {
	a, b := cellText(want), cellText(got)
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	_, isText := got.(string) // a long identifier is no quantity
	return a == b || !isText && errX == nil && errY == nil && math.Abs(x-y) <= tolerance
}

// cellText is empty for a null.
func cellText(cell any) string {
	switch v := cell.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(math.Round(v*1e5)/1e5, 'f', -1, 64)
	case interface{ Format(layout string) string }: // YAML reads a bare 2026-05-01 as a time
		return strings.TrimSuffix(v.Format(clockLayout), " 00:00")
	}
	return fmt.Sprint(cell)
}

// A miss shows so much of a table. The trace has all of it.
const shownRows, shownCells = 3, 5

func rowTexts(rows [][]any) (lines []string) {
	for _, row := range rows[:min(len(rows), shownRows)] {
		var cells []string
		for _, cell := range row[:min(len(row), shownCells)] {
			cells = append(cells, cellText(cell))
		}
		lines = append(lines, strings.Join(cells, " · "))
	}
	if len(rows) > shownRows {
		lines = append(lines, fmt.Sprintf("… (%d)", len(rows)))
	}
	return lines
}

func texts[T ~string](values []T) (all []string) {
	for _, v := range values {
		all = append(all, string(v))
	}
	return all
}
