package answer

import (
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// Scope says in words which records a query reads.
func (w Writer) Scope(q query.Query) string {
	if len(q.Filters) == 0 {
		return w.text(message.New("planner.sql_all"))
	}
	return w.text(w.scopeName(q.Filters))
}

// Figures returns a table's findings as clauses in Markdown, each with its label, unit and direction,
// for a model to refer to. The first is what the opening sentence says.
func (w Writer) Figures(t Table, most int) []string {
	q := *t.Query
	found, _ := w.finding(q, t)
	clauses := []string{found.Markdown(w.Lang)}
	for _, row := range t.Rows {
		for column := len(q.Groups); !q.Lists() && len(q.Groups) > 0 && column < len(row) && len(clauses) < most; column++ {
			clauses = append(clauses, say("figure_of", w.rowName(q)(row), t.Columns[column], w.amount(row[column], t.Formats[column])).Markdown(w.Lang))
		}
	}
	return clauses
}

// Subject returns the values that a table is about: those that lead its ranking, or else those that it filters on.
func Subject(t Table) (values []string) {
	q := t.Query
	if q == nil {
		return nil
	}
	if q.Order != nil && len(q.Groups) == 1 && !q.Lists() {
		for _, row := range leaders(t.Rows, 1+q.Order.Figure, q.Order.Descending) {
			if label, ok := row[0].(string); ok {
				values = append(values, label)
			}
		}
		return values
	}
	for _, f := range q.Filters {
		if !f.Not {
			values = append(values, f.Values...)
		}
	}
	return values
}
