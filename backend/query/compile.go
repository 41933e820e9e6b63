package query

import (
	"slices"
	"strconv"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// The most rows that a result holds, unless a list's own Limit says otherwise.
const (
	MaxRecords = 1000
	MaxGroups  = 10000
)

// SQL returns the query as a statement over the dataset's view, with these headings. Run with the sql
// command, it gives the rows that Run gives. For an attached table it is what its server runs. The query has passed Check.
func (q Query) SQL(d *dataset.Dataset, today language.Day, headings []string) string {
	return newCompiler(q, d, today, shown(d), headings).statement()
}

type compiler struct {
	Query
	data  *dataset.Dataset
	today language.Day
	from  source
	// labels, figures and, with a Standing, place are the quoted names of the result's columns.
	labels, figures []string
	place           string
	steps           steps
}

func newCompiler(q Query, d *dataset.Dataset, today language.Day, from source, headings []string) *compiler {
	width := len(q.Groups) + q.Figures()
	names := make([]string, width+1)
	for i := range names {
		names[i] = "x" + strconv.Itoa(i+1)
		if i < len(headings) && !slices.Contains(headings[:i], headings[i]) {
			names[i] = name(headings[i])
		}
	}
	return &compiler{Query: q, data: d, today: today, from: from, labels: names[:len(q.Groups)], figures: names[len(q.Groups):width:width], place: names[width]}
}

func (c *compiler) statement() string {
	if c.Lists() {
		return c.records()
	}
	var result string
	if c.Compare != nil {
		result = c.compared()
	} else {
		result = c.grouped(c.Filters, c.figures)
	}
	if len(c.Thresholds) > 0 {
		result = "SELECT * FROM " + c.steps.add("figures", result) + whereClause(mapped(c.Thresholds, func(t Threshold) string {
			return within(c.comparable(t.Figure), t.Range)
		}))
	}
	if c.Limit > 0 && len(c.Groups) > 0 {
		result = c.leading(result)
	} else if c.Standing != nil {
		result = c.placed(result)
	}
	return c.steps.finish(result + clause("ORDER BY", ", ", c.ordering()))
}

// grouped is the SELECT that computes the measures of the rows that meet the filters, under
// these names. The extra columns come last.
func (c *compiler) grouped(filters []Filter, names []string, extra ...string) string {
	var scope []Filter
	rowFilters := filters
	if c.keepsIdleGroups() {
		scope, rowFilters = c.candidates(filters, c.data)
	}
	where := c.where(rowFilters)
	var columns, keys []string
	for i, g := range c.Groups {
		key, _ := c.group(g)
		keys, columns = append(keys, key), append(columns, as(c.sortableLabel(g), c.labels[i]))
		if c.partial(g) {
			where = append(where, key+" IS NOT NULL")
		}
	}
	for i, m := range c.Measures {
		columns = append(columns, as(c.figure(m, filters, scope, keys), names[i]))
	}
	return "SELECT " + commas(append(columns, extra...)) + "\nFROM " + c.from.table() + whereClause(where) + clause("GROUP BY", ", ", keys)
}

func as(expression, alias string) string {
	if expression == alias {
		return expression
	}
	return expression + " AS " + alias
}

// keepsIdleGroups reports whether a group with no matching rows could be the answer, as in
// "which unit had the fewest". Most filters then narrow the measures and not the rows.
func (c *compiler) keepsIdleGroups() bool {
	if len(c.Groups) != 1 || c.Compare != nil || !c.Measures[0].Adds() || c.data.Column(c.Groups[0].Column).Role != dataset.Category {
		return false
	}
	return c.SeeksZero()
}

// SeeksZero reports whether the query looks for the smallest figures, of which 0 would be one.
func (q Query) SeeksZero() bool {
	if len(q.Thresholds) > 0 {
		return !slices.ContainsFunc(q.Thresholds, func(t Threshold) bool { return !t.Range.Has(0) })
	}
	return q.Order != nil && !q.Order.Descending
}

// candidates parts the filters of such a query into those that only narrow its figures, and those that say
// which groups are in question: the ones on the group's own column and, for a place, on other places.
// So a route that never had a stall is among those with none, but another district's unit is not among 通州区's.
func (q Query) candidates(filters []Filter, d *dataset.Dataset) (narrowing, choosing []Filter) {
	grouped := d.Column(q.Groups[0].Column)
	chooses := func(f Filter) bool {
		return f.Column == grouped.Name || grouped.IsPlace() && d.Column(f.Column).IsPlace()
	}
	for _, clause := range Clauses(filters) {
		if slices.ContainsFunc(clause, chooses) {
			choosing = append(choosing, standalone(clause)...)
		} else {
			narrowing = append(narrowing, standalone(clause)...)
		}
	}
	return narrowing, choosing
}

// group returns what rows are grouped by, and what the group is called.
func (c *compiler) group(g Group) (key, label string) {
	column := c.data.Column(g.Column)
	switch {
	case len(g.Buckets) > 0:
		key = "CASE"
		for _, b := range g.Buckets {
			key += " WHEN " + c.condition(b.Filter) + " THEN " + c.from.literal(b.Label)
		}
		return key + " END", key + " END"
	case g.Grain != "":
		return c.from.grain(column, g.Grain)
	case column.Role == dataset.Stake:
		key = c.from.floor(c.from.kilometres(column))
		return key, "'K' || " + asText(key)
	}
	return c.from.key(column), c.from.cell(column)
}

// sortableLabel is what a group is called, such that it sorts alike in every database.
func (c *compiler) sortableLabel(g Group) string {
	_, label := c.group(g)
	if c.runsInOrder(g) {
		return label
	}
	return c.from.bytewise(label)
}

// partial reports whether some rows belong to no group: those in no bucket, or without the time.
func (c *compiler) partial(g Group) bool {
	column := c.data.Column(g.Column)
	return len(g.Buckets) > 0 || g.Grain != "" && c.mayBeEmpty(column) || g.Grain == Hour && column.Clocked < c.data.Rows
}

// mayBeEmpty does not go by the counts of a warehouse's column, which may be older than its rows.
func (c *compiler) mayBeEmpty(column *dataset.Column) bool {
	return column.Empty > 0 || c.data.Remote != nil
}

// comparable is a figure without the noise that adding fractions in another order leaves.
func (c *compiler) comparable(figure int) string {
	if m := c.Measures[min(figure, len(c.Measures)-1)]; m.Function == Count && m.Ratio == "" && c.Compare == nil {
		return c.figures[figure]
	}
	return c.from.rounded(c.figures[figure])
}

func (c *compiler) order() Order {
	if c.Order != nil {
		return *c.Order
	}
	return Order{Descending: true}
}

// ordering sorts by the figure when that is asked for. Otherwise times run in their own order, and
// other groups from the largest down.
func (c *compiler) ordering() []string {
	if len(c.Groups) == 0 {
		return nil
	}
	order := c.order()
	terms := mapped([]string{"1", "2"}[:len(c.Groups)], c.from.rising)
	byFigure := c.direction(strconv.Itoa(len(c.Groups)+order.Figure+1), order.Descending)
	last := c.Groups[len(c.Groups)-1]
	switch ranks := c.Order != nil || c.Limit > 0; {
	case ranks && !c.Within:
		return slices.Insert(terms, 0, byFigure)
	case ranks || !c.runsInOrder(last):
		return slices.Insert(terms, len(terms)-1, byFigure)
	}
	return terms
}

func (c *compiler) runsInOrder(g Group) bool {
	return g.Grain != "" || len(g.Buckets) == 0 && c.data.Column(g.Column).Role == dataset.Measure
}

func (c *compiler) direction(expression string, descending bool) string {
	if descending {
		return c.from.falling(expression)
	}
	return expression + " NULLS LAST"
}
