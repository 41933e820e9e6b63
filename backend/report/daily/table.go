package daily

import (
	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
)

// column is a heading in the catalogue, with its format.
type column struct {
	key string
	answer.Format
}

func label(key string) column { return column{key, answer.Format{Kind: answer.Label}} }
func text(key string) column  { return column{key, answer.Format{Kind: answer.Plain}} }
func number(key, unit string) column {
	return column{key, answer.Format{Kind: answer.Number, Unit: unit}}
}

// table returns an empty table of the review's figures.
func (r *report) table(title message.Message, columns ...column) *answer.Table {
	t := &answer.Table{Evidence: r.Material.Review.Evidence, Title: r.Text(title), Rows: [][]any{}}
	for _, c := range columns {
		t.Columns, t.Formats = append(t.Columns, r.Text(say("column_"+c.key))), append(t.Formats, c.Format)
	}
	return t
}

// counts returns the figures of a table of one row, whose columns are these keys.
func (r *report) counts(title message.Message, keys []string, values ...int) []draft.Figure {
	columns, row := make([]column, len(keys)), make([]any, len(keys))
	for i, key := range keys {
		columns[i], row[i] = number(key, ""), float64(values[i])
	}
	t, figures := r.table(title, columns...), make([]draft.Figure, len(keys))
	t.Rows = append(t.Rows, row)
	for i := range figures {
		figures[i] = draft.Cell(t, 0, i)
	}
	return figures
}

func cell(value *float64) any {
	if value == nil {
		return nil
	}
	return draft.Round(*value, *value)
}
