package query

import (
	"context"
	"database/sql"
	"encoding/hex"
	"fmt"
	"math"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/workspace"
)

// Result is the rows of a query or a statement. A cell is a string, a float64 or nil.
type Result struct {
	// Columns are given for a statement only; a query's follow from the query.
	Columns   []string `json:"columns,omitempty"`
	Rows      [][]any  `json:"rows"`
	Truncated bool     `json:"truncated,omitempty"`
	// Total counts the records that meet a list's filters, whatever its limit.
	Total int `json:"total,omitempty"`
	// Executed is the statement that ran.
	Executed string `json:"executed"`
}

// Run checks the query and computes it from the cheapest table that can, or in the dataset's warehouse. The dataset's description
// and db must be of the same snapshot.
func Run(ctx context.Context, db workspace.Querier, d *dataset.Dataset, today language.Day, q Query) (Result, error) {
	if err := q.Check(d); err != nil {
		return Result{}, err
	}
	return runOn(ctx, db, newCompiler(q, d, today, running(q, d, today), nil))
}

func runOn(ctx context.Context, db workspace.Querier, c *compiler) (Result, error) {
	statement := c.statement()
	if !c.Lists() {
		return c.fetch(ctx, db, fmt.Sprintf("%s\nLIMIT %d", statement, MaxGroups+1), MaxGroups)
	}
	result, err := c.fetch(ctx, db, statement, c.pageSize())
	if err != nil {
		return result, err
	}
	result.Total = len(result.Rows)
	if result.Total == c.pageSize() || c.Offset > 0 {
		result.Total, err = c.total(ctx, db)
	}
	result.Truncated = (c.Limit == 0 || c.Within) && result.Total > c.Offset+len(result.Rows)
	return result, err
}

// total counts a list's records. Those of a whole table in a warehouse may be too many to count for every page.
func (c *compiler) total(ctx context.Context, db workspace.Querier) (int, error) {
	if c.data.Remote != nil && c.data.Remote.Watched != nil && len(c.Filters) == 0 && !c.Extreme && !c.Within {
		return c.data.Rows, nil
	}
	counted, err := c.fetch(ctx, db, c.counting(), 1)
	if err != nil || len(counted.Rows) == 0 {
		return 0, err
	}
	total, _ := counted.Rows[0][0].(float64)
	return int(total), nil
}

// counting is the statement that counts a list's records.
func (c *compiler) counting() string {
	if c.Extreme || c.Within {
		return "SELECT count(*)" + c.matching()
	}
	q := Query{Measures: []Measure{{Function: Count}}, Filters: c.Filters, WithoutRepeats: c.WithoutRepeats}
	return newCompiler(q, c.data, c.today, running(q, c.data, c.today), nil).statement()
}

// fetch runs a statement where the rows are.
func (c *compiler) fetch(ctx context.Context, db workspace.Querier, statement string, limit int) (Result, error) {
	if table, there := c.from.(remote); there {
		rows, err := table.Rows(ctx, statement)
		return resultOf(rows, statement, limit), err
	}
	return fetch(ctx, db, statement, limit)
}

func fetch(ctx context.Context, db workspace.Querier, statement string, limit int) (Result, error) {
	rows, err := workspace.Collect(ctx, db, scanCells, statement)
	return resultOf(rows, statement, limit), err
}

func resultOf(rows [][]any, statement string, limit int) Result {
	return Result{Rows: rows[:min(len(rows), limit)], Truncated: len(rows) > limit, Executed: statement}
}

func scanCells(rows *sql.Rows, row *[]any) error {
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	*row = make([]any, len(columns))
	targets := make([]any, len(columns))
	for i := range targets {
		targets[i] = &(*row)[i]
	}
	err = rows.Scan(targets...)
	for i, value := range *row {
		(*row)[i] = cell(value)
	}
	return err
}

// cell gives a value the type that it has after a trip through JSON, so that a replay sees the same.
func cell(value any) any {
	switch v := value.(type) {
	case int64:
		if int64(float64(v)) != v {
			return fmt.Sprint(v) // too long to be exact as a JSON number
		}
		return float64(v)
	case float64:
		if math.IsInf(v, 0) {
			return nil
		}
	case []byte:
		return hex.EncodeToString(v)
	}
	return value
}
