package report

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// layAppendix gives each table that a query or a figure stands behind: what was counted, which figures of the text
// come from it, its rows unless the text shows them, and its SQL.
func (d *document) layAppendix() {
	for i, t := range d.tables {
		if t.sql == "" && len(t.figures) == 0 && !d.draws(t) {
			continue
		}
		if d.appendix == nil {
			d.appendix = []block{heading{Text: d.say("appendix")}}
		}
		d.appendix = append(d.appendix, heading{Text: t.title, Depth: 1, Anchor: i + 1})
		for _, line := range [][2]string{{"scope", t.reading}, {"figures", d.cited(t)}, {"evidence", t.source.Evidence}, {"shown_as", t.shownAs}} {
			if line[1] != "" {
				d.appendix = append(d.appendix, aside{d.labelled(line[0], line[1])})
			}
		}
		if t.shownAs == "" {
			d.appendix = append(d.appendix, grid{table: t, Notes: t.notes()})
		}
		if t.sql != "" {
			d.appendix = append(d.appendix, statement{t.sql})
		}
	}
}

func (d *document) draws(t *table) bool {
	return slices.ContainsFunc(d.body, func(b block) bool {
		drawn, ok := b.(drawing)
		return ok && drawn.table == t
	})
}

// cited lists the figures of the text that come from a table, each with its cell as the workbook names it.
func (d *document) cited(t *table) string {
	var all []string
	for _, f := range t.figures {
		place := d.say("worked_out")
		if cell, err := excelize.CoordinatesToCellName(f.Column+1, f.Row+2); err == nil && f.Row >= 0 {
			place = cell
		}
		if text := d.say("cited", f.Label, f.Text, place); !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	return strings.Join(all, d.say("chip_separator"))
}
