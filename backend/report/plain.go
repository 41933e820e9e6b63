package report

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	terminalRows = 50
	// widestColumn stops one long cell from widening every row. The cell itself is never cut.
	widestColumn = 60
)

// plain returns the body for a terminal, which has no charts.
func (d *document) plain() (texts []string) {
	for _, b := range d.body {
		switch b := b.(type) {
		case heading:
			texts = append(texts, oneLine(b.Number+b.Text))
		case prose:
			texts = append(texts, harmless(b.Runs.String()+b.Remark))
		case aside:
			texts = append(texts, oneLine(b.Text))
		case grid:
			texts = append(texts, d.plainTable(b))
		case photo:
			texts = append(texts, oneLine(d.say("photo_elsewhere", b.Caption)))
		case list:
			lines := []string{d.say("labelled", b.Heading, "")}
			for _, item := range b.Items {
				lines = append(lines, oneLine(item))
			}
			texts = append(texts, strings.Join(lines, "\n  "))
		}
	}
	return texts
}

func (d *document) plainTable(g grid) string {
	var lines []string
	if g.Caption != "" {
		lines = append(lines, g.Caption)
	}
	t := g.table
	rows := t.rows[:min(len(t.rows), terminalRows)]
	if t.hasProse() {
		lines = append(lines, d.plainRecords(t, rows)...)
	} else {
		lines = append(lines, t.plainGrid(rows)...)
	}
	if len(t.rows) > terminalRows {
		lines = append(lines, d.say("shown", terminalRows, len(t.rows)))
	}
	lines = append(lines, g.Notes...)
	for i, line := range lines {
		lines[i] = oneLine(line)
	}
	return strings.Join(lines, "\n")
}

// plainRecords gives each cell a line, under the first of its row. Sentences would not stay in their columns.
func (d *document) plainRecords(t *table, rows [][]any) (lines []string) {
	for _, row := range rows {
		indent := "- "
		for i, cell := range t.shown(row) {
			if cell != "" {
				lines, indent = append(lines, indent+d.say("labelled", t.columns[i].header, cell)), "  "
			}
		}
	}
	return lines
}

func (t *table) plainGrid(rows [][]any) (lines []string) {
	grid := [][]string{t.headers()}
	for _, row := range rows {
		grid = append(grid, t.shown(row))
	}
	widths := make([]int, len(t.columns))
	for _, cells := range grid {
		for i := range cells {
			cells[i] = oneLine(cells[i])
			widths[i] = max(widths[i], min(uniseg.StringWidth(cells[i]), widestColumn))
		}
	}
	rule := make([]string, len(widths))
	for i, width := range widths {
		rule[i] = strings.Repeat("-", width)
	}
	for _, cells := range slices.Insert(grid, 1, rule) {
		lines = append(lines, t.aligned(cells, widths))
	}
	return lines
}

func (t *table) aligned(cells []string, widths []int) string {
	padded := make([]string, len(cells))
	for i, cell := range cells {
		padding := strings.Repeat(" ", max(0, widths[i]-uniseg.StringWidth(cell)))
		if padded[i] = cell + padding; t.columns[i].figure {
			padded[i] = padding + cell
		}
	}
	return strings.TrimRight(strings.Join(padded, "  "), " ")
}

// harmless replaces the characters that would command a terminal or reorder a line. It keeps line feeds.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.ReplaceAll(harmless(text), "\n", " ") }
