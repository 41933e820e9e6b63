package query

import (
	"context"
	"fmt"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/warehouse"
	"luzheng/backend/workspace"
)

// maxFetched is the most rows that an analysis may take out of a warehouse's table of events or plans.
const maxFetched = 200_000

// Cells returns some fields of all the rows that meet the filters, as dataset.Dataset.Cells does, wherever the rows are.
// The filters are the program's own, and are not checked.
func Cells(ctx context.Context, db workspace.Querier, d *dataset.Dataset, fields []dataset.Field, filters ...Filter) ([][]any, error) {
	c := newCompiler(Query{}, d, 0, running(Query{}, d, 0), nil)
	condition := allOf(append(c.conditions(filters), "TRUE"))
	if d.Remote == nil {
		return d.Cells(ctx, db, fields, condition)
	}
	t := warehouse.Of(d)
	rows, err := t.Rows(ctx, fmt.Sprintf("SELECT %s\nFROM %s\nWHERE %s\nORDER BY %s\nLIMIT %d",
		t.Cells(fields), t.From(), condition, commas(c.from.distinguishing()), maxFetched+1))
	if len(rows) > maxFetched {
		return nil, message.Fail("warehouse.too_many_rows", d.Title, maxFetched)
	}
	return rows, err
}
