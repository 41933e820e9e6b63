package answer

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// Table lays out a result, with its headings, its chart and the SQL that gives it.
func (w Writer) Table(q query.Query, r query.Result) Table {
	t := Table{Rows: r.Rows, Truncated: r.Truncated, Total: r.Total, Query: &q}
	add := func(name message.Message, f Format) {
		t.Columns, t.Formats = append(t.Columns, w.heading(name)), append(t.Formats, f)
	}
	if q.Lists() {
		for _, c := range q.Shown(w.Data) {
			t.Columns, t.Formats = append(t.Columns, c.Name), append(t.Formats, Format{Kind: pick(c.Role == dataset.Measure, Number, Plain), Unit: w.unit(c)})
		}
		w.withWords(t, t.Columns)
		t.Title, t.SQL = w.text(w.noun("list")), q.SQL(w.Data, w.Today, nil)
		return t
	}
	var groups, figures []message.Message
	var headers []string
	for _, g := range q.Groups {
		groups, headers = append(groups, w.groupName(g)), append(headers, g.Column)
		add(w.groupName(g), Format{Kind: Label})
	}
	for _, m := range q.Measures {
		figures = append(figures, w.measureName(m))
		if q.Compare == nil {
			add(w.measureName(m), w.measureFormat(m))
		}
	}
	if q.Standing != nil {
		add(chipText(partStanding), Format{Kind: Plain})
	}
	t.Rows = slices.Clone(t.Rows)
	if q.Compare != nil {
		w.comparedColumns(q, add)
		w.withholdChanges(q, t.Rows)
	}
	t.Title, t.SQL = w.text(plain(figures)), q.SQL(w.Data, w.Today, t.Columns)
	if last := len(q.Measures) - 1; slices.Contains([]query.Ratio{query.Rate, query.Share, query.ShareWithin}, q.Measures[last].Ratio) {
		t.Title, figures[0] = w.text(figures[last]), figures[last]
	}
	if len(groups) > 0 {
		t.Title = w.text(say("title", figures[0], groups))
	}
	t.Title = w.heading(plain(t.Title))
	t.Rows = w.withQuietTimes(q, t.Rows)
	nameWeekdays(q, t.Rows, w.Lang)
	w.withWords(t, headers)
	t.Chart = chartFor(q, t)
	return t
}

func (w Writer) comparedColumns(q query.Query, add func(message.Message, Format)) {
	sides, format := q.Sides(w.Data, w.Today), w.measureFormat(q.Measures[0])
	current, base := w.testName(sides.Current), w.testName(sides.Base)
	if groupAt(q, stepsInTime) >= 0 && q.Compare.Baseline != query.Named {
		current, base = w.measureName(q.Measures[0]), say("baseline_"+string(q.Compare.Baseline))
	}
	add(current, format)
	add(base, format)
	add(say("difference"), w.differenceFormat(format))
	add(say("change"), Format{Kind: Percent, Signed: true})
}

func (w Writer) differenceFormat(of Format) Format {
	if of.Kind == Percent {
		return Format{Kind: Number, Unit: w.text(say("points")), Signed: true}
	}
	return Format{Kind: Number, Unit: of.Unit, Signed: true}
}

func compareCells(a, b any) int {
	x, _ := a.(float64)
	y, _ := b.(float64)
	s, _ := a.(string)
	t, _ := b.(string)
	return cmp.Or(cmp.Compare(x, y), cmp.Compare(s, t))
}

// sortByFigure leaves rows with no figure last.
func sortByFigure(rows [][]any, column int, descending bool) {
	slices.SortStableFunc(rows, func(a, b []any) int {
		switch {
		case a[column] == nil || b[column] == nil:
			return pick(a[column] == nil, 1, 0) - pick(b[column] == nil, 1, 0)
		case descending:
			return compareCells(b[column], a[column])
		}
		return compareCells(a[column], b[column])
	})
}

func nameWeekdays(q query.Query, rows [][]any, lang message.Lang) {
	at := groupAt(q, func(g query.Group) bool { return g.Grain == query.Weekday })
	for i := 0; at >= 0 && i < len(rows); i++ {
		rows[i] = slices.Clone(rows[i])
		rows[i][at] = weekdayName(int(rows[i][at].(float64))).Text(lang)
	}
}

// leaders returns the rows that share the greatest, or the least, figure of a column.
func leaders(rows [][]any, column int, greatest bool) [][]any {
	sorted := slices.Clone(rows)
	sortByFigure(sorted, column, greatest)
	return slices.DeleteFunc(slices.Clone(sorted), func(row []any) bool {
		v, ok := row[column].(float64)
		return !ok || math.Abs(v-sorted[0][column].(float64)) > 1e-8
	})
}

// tally is the one figure that says how many groups there are.
func (w Writer) tally(q query.Query, groups Table) Table {
	name := w.text(say("function_distinct", w.groupName(q.Groups[0])))
	return Table{
		Evidence: groups.Evidence, Title: name, Columns: []string{name}, Formats: []Format{{Kind: Number}},
		Rows: [][]any{{float64(len(groups.Rows))}}, SQL: "SELECT count(*) FROM (\n" + groups.SQL + "\n)", Truncated: groups.Truncated,
	}
}

// Statement lays out the result of a user's own SQL.
func Statement(r query.Result, evidence string, lang message.Lang) (string, Table) {
	t := Table{Evidence: evidence, Title: say("sql_title").Text(lang), Columns: r.Columns, Rows: r.Rows, SQL: r.Executed, Truncated: r.Truncated}
	for range r.Columns {
		t.Formats = append(t.Formats, Format{Kind: Plain})
	}
	return say(pick(r.Truncated, "sql_truncated", "sql_rows"), len(r.Rows)).Markdown(lang), t
}
