package query

import (
	"fmt"
	"slices"

	"luzheng/backend/dataset"
)

// Shown returns the columns of a list of records.
func (q Query) Shown(d *dataset.Dataset) []*dataset.Column {
	if len(q.Columns) == 0 {
		return d.Readable()
	}
	columns := make([]*dataset.Column, len(q.Columns))
	for i, column := range q.Columns {
		columns[i] = d.Column(column)
	}
	return columns
}

// pageSize is how many records the result may hold.
func (q Query) pageSize() int {
	if q.Limit == 0 || q.Within {
		return MaxRecords
	}
	return q.Limit
}

func (c *compiler) records() string {
	columns := mapped(c.Shown(c.data), func(column *dataset.Column) string { return as(c.from.cell(column), name(column.Name)) })
	if _, stored := c.from.(storage); stored {
		columns = mapped(c.Shown(c.data), func(column *dataset.Column) string { // unnamed: a header must not hide a stored column
			if column.Unread > 0 {
				return "coalesce(" + column.StoredUnread() + ", " + c.from.cell(column) + ")" // as it was written
			}
			return c.from.cell(column)
		})
	}
	order := c.recordOrder()
	if c.Within {
		order = slices.Insert(order, 0, c.from.rising(c.sortableLabel(c.Groups[0])))
	}
	return "SELECT " + commas(columns) + c.matching() + clause("ORDER BY", ", ", order) + c.from.page(c.pageSize(), c.Offset)
}

// matching is the FROM and WHERE of a list, before it is cut to a page.
func (c *compiler) matching() string {
	where := c.where(c.Filters)
	from := "\nFROM " + c.from.table()
	if !c.Extreme && !c.Within {
		return from + whereClause(where)
	}
	keys := c.from.sortKeys(c.data.Column(c.Order.Column))
	sorted, where := c.sortTerms(c.Order.Column, c.Order.Descending), append(where, keys[0]+" IS NOT NULL")
	if c.Within {
		key, _ := c.group(c.Groups[0])
		all, alias := c.from.everything()
		return fmt.Sprintf("\nFROM (SELECT %s, rank() OVER (PARTITION BY %s ORDER BY %s) AS _place%s%s)%s\nWHERE _place <= %d",
			all, key, commas(sorted), from, whereClause(where), alias, c.Limit)
	}
	same := "="
	if len(keys) > 1 {
		same = "IS" // a later key may be NULL
	}
	first := fmt.Sprintf("(%s) %s (SELECT %[1]s%[3]s%s\nORDER BY %s LIMIT 1)", commas(keys), same, from, whereClause(where), commas(sorted))
	return from + whereClause(append(where, first))
}

// recordOrder is the order asked for, then the latest first among equals. With no order asked for,
// records come as they were imported, or from a warehouse in order of time.
func (c *compiler) recordOrder() []string {
	var terms []string
	if c.Order != nil {
		terms = c.sortTerms(c.Order.Column, c.Order.Descending)
		if c.data.Time != "" && c.data.Time != c.Order.Column {
			terms = append(terms, c.sortTerms(c.data.Time, true)...)
		}
	}
	return append(terms, c.from.distinguishing()...)
}

func (c *compiler) sortTerms(columnName string, descending bool) []string {
	column := c.data.Column(columnName)
	terms := c.from.sortKeys(column)
	for i, key := range terms {
		if descending && column.SQL != nil && column.SQL.Required && column.SQL.Type.IsTime() {
			terms[i] = key + " DESC" // which PostgreSQL can read from an index
		} else if descending || i == 0 && c.mayBeEmpty(column) {
			terms[i] = c.direction(key, descending)
		}
	}
	return terms
}

// WithColumns names the columns of a list, so that an import meanwhile cannot change its shape.
func (q Query) WithColumns(d *dataset.Dataset) Query {
	if q.Lists() {
		q.Columns = mapped(q.Shown(d), func(c *dataset.Column) string { return c.Name })
	}
	return q
}

// Records returns the SELECT of all the rows of the view that meet the query's filters.
func (q Query) Records(d *dataset.Dataset) string {
	return "SELECT *" + newCompiler(Query{Filters: q.Filters}, d, 0, view{data: d}, nil).matching()
}
