package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// ask runs a query within the report's scope.
func (r *Report) ask(title message.Message, q query.Query) *answer.Table {
	q.Filters = slices.Concat(r.scope.Filters, q.Filters)
	return r.askOutside(title, q)
}

// askOutside runs a query with its own filters alone. After a failure its table has no rows.
func (r *Report) askOutside(title message.Message, q query.Query) *answer.Table {
	q.Dataset, q.WithoutRepeats = r.scope.Dataset, q.WithoutRepeats || r.scope.WithoutRepeats
	if r.err != nil {
		return &answer.Table{Query: &q}
	}
	result, evidence, err := r.run(q)
	if r.err = err; err != nil {
		return &answer.Table{Query: &q}
	}
	t := r.w.Table(q, result)
	t.Title, t.Evidence = r.Text(title), evidence
	for i, format := range t.Formats {
		t.Formats[i].Unit = r.Unit(format.Unit)
	}
	return &t
}

// rename gives a table's last columns the headings of a report, which its SQL then has too.
func (r *Report) rename(t *answer.Table, headings ...message.Message) {
	if len(t.Columns) < len(headings) {
		return // its query failed
	}
	for i, heading := range headings {
		t.Columns[len(t.Columns)-len(headings)+i] = r.Text(heading)
	}
	t.SQL = t.Query.SQL(r.w.Data, r.w.Today, t.Columns)
}

// column returns the name of the ledger's column that means a field and has one of these roles, or "".
func (r *Report) column(field dataset.Field, roles ...dataset.Role) string {
	if c := r.w.Data.Field(field); c != nil && !c.Withheld && slices.Contains(roles, c.Role) && c.Empty < r.w.Data.Rows {
		return c.Name
	}
	return ""
}

func (r *Report) category(field dataset.Field) string { return r.column(field, dataset.Category) }

func (r *Report) statusFilter(words []string) *query.Filter {
	f := query.Filter{Column: r.category(dataset.FieldStatus)}
	if f.Column == "" {
		return nil
	}
	for _, v := range r.w.Data.Column(f.Column).Values {
		if among(words, v.Label) && !slices.Contains(f.Values, v.Label) {
			f.Values = append(f.Values, v.Label)
		}
	}
	if f.Values == nil {
		return nil
	}
	return &f
}

// label names a row of a table that is grouped one way.
func (r *Report) label(t *answer.Table, row int) message.Message {
	return r.w.LabelName(t.Query.Groups[0], t.Rows[row][0])
}

var (
	counting  = query.Measure{Function: query.Count}
	sharing   = query.Measure{Function: query.Count, Ratio: query.Share}
	mostFirst = &query.Order{Descending: true}
)

func countOf(f query.Filter) query.Measure {
	return query.Measure{Function: query.Count, Where: []query.Filter{f}}
}

func by(columns ...string) (groups []query.Group) {
	for _, column := range columns {
		groups = append(groups, query.Group{Column: column})
	}
	return groups
}

func filled(column string) query.Filter { return query.Filter{Column: column, Empty: true, Not: true} }

// rowsWhere returns the positions of the rows that pass a test.
func rowsWhere(t *answer.Table, test func(row int) bool) (rows []int) {
	for row := range t.Rows {
		if test(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

func everyRow(int) bool { return true }

// labelled returns the rows whose first label is not empty.
func labelled(t *answer.Table) []int {
	return rowsWhere(t, func(row int) bool { return t.Rows[row][0] != nil })
}

// records lists some of the scope's rows, with the columns that mean these fields.
func (r *Report) records(title message.Message, q query.Query, fields ...dataset.Field) *answer.Table {
	for _, field := range fields {
		if c := r.w.Data.Field(field); c != nil && !c.Withheld {
			q.Columns = append(q.Columns, c.Name)
		}
	}
	return r.ask(title, q)
}
