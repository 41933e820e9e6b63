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

// fillsTimes reports whether the days, months or hours that have no rows belong in the table, as zeros.
func fillsTimes(q query.Query) bool {
	return len(q.Groups) == 1 && q.Groups[0].Grain != "" && q.Compare == nil && q.Limit == 0 && q.Standing == nil && len(q.Thresholds) == 0 && q.Measures[0].Adds()
}

// quietTimes returns the labels of the known days, or other units of the group, that the rows lack.
func (w Writer) quietTimes(q query.Query, rows [][]any) []any {
	g := q.Groups[0]
	present := map[any]bool{}
	for _, row := range rows {
		present[row[0]] = true
	}
	var quiet []any
	consider := func(label any) {
		if !present[label] {
			present[label], quiet = true, append(quiet, label)
		}
	}
	days := query.Days(q.Filters, w.Data, w.Data.Column(g.Column), w.Today)
	timed := func(f query.Filter) bool { return len(f.Hours) > 0 || len(f.Period) > 0 && f.Period[0].Timed() }
	if g.Grain == query.Hour {
		for hour := 0; hour < 24 && len(days) > 0 && !slices.ContainsFunc(q.Filters, timed); hour++ {
			consider(float64(hour))
		}
		return quiet
	}
	for _, day := range days {
		if !w.inGap(q.Filters, day) { // a day that is missing is not a day with none
			consider(g.Grain.Label(day))
		}
	}
	return quiet
}

func (w Writer) withQuietTimes(q query.Query, rows [][]any) [][]any {
	if !fillsTimes(q) || len(rows) == 0 || w.Data.Kind == dataset.TrafficMetrics { // an hour with no readings had some traffic
		return rows
	}
	quiet := w.quietTimes(q, rows)
	if len(quiet) == 0 || len(rows)+len(quiet) > query.MaxGroups {
		return rows
	}
	for _, label := range quiet {
		row := []any{label}
		for _, m := range q.Measures {
			row = append(row, pick[any](m.Adds() || m.Ratio == query.Share || m.Function == query.Distinct, 0.0, nil))
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b []any) int { return compareCells(a[0], b[0]) })
	if q.Order != nil {
		sortByFigure(rows, 1+q.Order.Figure, q.Order.Descending)
	}
	return rows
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
