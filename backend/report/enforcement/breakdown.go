package enforcement

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// The columns of a breakdown. It has the last two if the ledger has such statuses.
const (
	groupCount = 1 + iota
	groupShare
	groupConfirmed
	groupPending
)

// breakdown counts the cases by a column, the most first.
func (r *Report) breakdown(title message.Message, column string) *answer.Table {
	q := query.Query{Measures: []query.Measure{counting, sharing}, Groups: by(column), Order: mostFirst}
	headings := []message.Message{say("column_cases"), say("column_share")}
	if r.splitsStatus() {
		q.Measures, headings = append(q.Measures, countOf(*r.confirmed)), append(headings, say("column_confirmed"))
		if r.pending != nil {
			q.Measures, headings = append(q.Measures, countOf(*r.pending)), append(headings, r.pendingName())
		}
	}
	t := r.ask(title, q)
	r.rename(t, headings...)
	return t
}

func (r *Report) splitsStatus() bool { return r.confirmed != nil && !r.fixed(r.confirmed.Column) }

// pendingName is the ledger's own word for undecided cases, if it has just one.
func (r *Report) pendingName() message.Message {
	if len(r.pending.Values) == 1 {
		return draft.Plain(r.pending.Values[0])
	}
	return say("undecided")
}

// head returns the first rows of a ranking, as its query would with a limit. It never cuts between rows that tie.
func (r *Report) head(t *answer.Table) *answer.Table {
	count, n := len(t.Query.Groups), r.settings.TableRows
	if len(t.Rows) <= n {
		return t
	}
	for n > 0 && t.Rows[n-1][count] == t.Rows[n][count] {
		n--
	}
	cut, q := *t, *t.Query
	q.Limit, cut.Query, cut.Rows = n, &q, t.Rows[:n]
	cut.Title, cut.SQL = r.Text(say("table_first", draft.Verbatim(t.Title), n)), q.SQL(r.w.Data, r.w.Today, t.Columns)
	return &cut
}

// show adds the head of a ranking, unless a sentence says as much.
func (r *Report) show(part draft.Part, t *answer.Table) {
	if t = r.head(t); len(t.Rows) > 1 && (!r.few() || len(t.Rows) > r.settings.Named) {
		r.Show(part, t)
	}
}

// leaders returns the first few rows of a ranking that have a label, and reports whether a row left out ties with the last.
func (r *Report) leaders(t *answer.Table) (rows []int, tied bool) {
	rows = labelled(t)
	n := min(len(rows), r.settings.Named)
	for cut := n; cut > 0; cut-- {
		if cut == len(rows) || t.Rows[rows[cut-1]][groupCount] != t.Rows[rows[cut]][groupCount] {
			return rows[:cut], false
		}
	}
	return rows[:n], n > 0
}

// ranking is the sentence on a breakdown's leaders. The catalogue has its noun under the key.
func (r *Report) ranking(t *answer.Table, key string) []message.Message {
	rows, tied := r.leaders(t)
	items := draft.Each(rows, func(row int) message.Message {
		if r.few() {
			return say("count", r.beforeFigure(r.label(t, row)), draft.Cell(t, row, groupCount))
		}
		return say("count_share", r.beforeFigure(r.label(t, row)), draft.Cell(t, row, groupCount), draft.Cell(t, row, groupShare))
	})
	switch kinds := len(labelled(t)); {
	case kinds == 0:
		return nil
	case len(t.Rows) == 1:
		return []message.Message{say(key+"_one", r.label(t, 0))}
	case tied:
		names := draft.Each(rows, func(row int) message.Message { return r.label(t, row) })
		return []message.Message{say("ranking_tied", r.spread(t, key), names, draft.Cell(t, rows[0], groupCount))}
	case len(rows) == kinds:
		return []message.Message{say("ranking_all", r.spread(t, key), draft.Clauses(items...))}
	}
	return []message.Message{say("ranking", r.spread(t, key), draft.Clauses(items...))}
}

// beforeFigure keeps a name that ends in a digit, such as 分局1, from running into its count.
func (r *Report) beforeFigure(name message.Message) message.Message {
	if text := r.Text(name); strings.TrimRight(text, "0123456789") != text {
		return say("numbered", name)
	}
	return name
}

func (r *Report) spread(t *answer.Table, key string) message.Message {
	return say(key+"_spread", draft.Derived(t, float64(len(labelled(t))), say("label_values", t.Columns[0])))
}

// dominant is the share from which the leading type is a finding.
const dominant = 30

// types writes the cases by type, and returns the summary's sentence on the leading one.
func (r *Report) types() []message.Message {
	column := r.category(dataset.FieldType)
	if column == "" {
		return nil
	}
	t := r.breakdown(say("table_types"), column)
	rows, _ := r.leaders(t)
	for _, row := range rows {
		r.Leading = append(r.Leading, t.Rows[row][0].(string))
	}
	if r.fixed(column) || len(rows) == 0 {
		return nil
	}
	r.Say(partTypes, append(r.ranking(t, "types"), r.changes(column)...)...)
	if r.show(partTypes, t); !r.few() && len(r.head(t).Rows) > 2 {
		r.Draw(partTypes, r.head(t))
	}
	r.lowRate(t)

	all := labelled(t)
	if r.few() || len(all) < 2 || t.Rows[all[0]][groupCount] == t.Rows[all[1]][groupCount] {
		return nil
	}
	name, count, share := r.label(t, all[0]), draft.Cell(t, all[0], groupCount), draft.Cell(t, all[0], groupShare)
	second := draft.Cell(t, all[1], groupCount)
	if share.Value >= dominant && deviations(count.Value, count.Value+second.Value, 0.5) >= r.settings.Deviations {
		r.find(onLeading, say("leading", name), name, say("leading_told", count, share, r.label(t, all[1]), second))
	}
	return []message.Message{say("leading_type", name, count, share)}
}

func (r *Report) units() {
	column := r.category(dataset.FieldUnit)
	if column == "" {
		column = r.category(dataset.FieldDistrict)
	}
	if column == "" || r.fixed(column) {
		return
	}
	key := "units"
	if column != r.category(dataset.FieldUnit) {
		key = "districts"
	}
	t := r.breakdown(say("table_"+key), column)
	if len(t.Rows) < 2 {
		r.Say(partUnits, r.ranking(t, key)...)
		return
	}
	r.Say(partUnits, slices.Concat(r.ranking(t, key), r.changes(column), []message.Message{say("units_differ")})...)
	r.show(partUnits, t)
	r.lowRate(t)
}

func (r *Report) sources() {
	if column := r.category(dataset.FieldSource); column != "" && !r.fixed(column) {
		t := r.breakdown(say("table_sources"), column)
		r.Say(partSources, r.ranking(t, "sources")...)
		r.lowRate(t)
	}
}
