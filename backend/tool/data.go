package tool

import (
	"context"
	"database/sql"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
	"luzheng/backend/workspace"
)

// The tools that read imported data.
const (
	QueryData Tool[QueryInput, query.Result]     = "query_data"
	RunSQL    Tool[StatementInput, query.Result] = "run_sql"
)

// QueryInput is a typed query.
type QueryInput struct {
	Query query.Query  `json:"query"`
	Today language.Day `json:"today" jsonschema:"where an unfinished period ends"`
}

// StatementInput is SQL that a person wrote.
type StatementInput struct {
	Statement string `json:"statement" jsonschema:"one SELECT over the datasets' views"`
}

func registerData(r *Registry, ws *workspace.Workspace, datasets *dataset.Store) {
	register(r, QueryData, func(ctx context.Context, in QueryInput) (query.Result, error) {
		result, _, err := Query(ctx, ws, datasets, in)
		return result, err
	})
	register(r, RunSQL, func(ctx context.Context, in StatementInput) (query.Result, error) {
		return query.RunStatement(ctx, ws.Data, datasets, in.Statement, query.TimeLimit)
	})
}

// Query runs a typed query outside any run, as browsing does. It also returns the dataset as it was then.
func Query(ctx context.Context, ws *workspace.Workspace, datasets *dataset.Store, in QueryInput) (result query.Result, d *dataset.Dataset, err error) {
	err = ws.Data.Snapshot(ctx, func(tx *sql.Tx) error {
		catalog, err := datasets.Catalog(ctx, tx)
		if err != nil {
			return err
		}
		d = catalog.Dataset(in.Query.Dataset)
		result, err = query.Run(ctx, tx, d, in.Today, in.Query)
		return err
	})
	return result, d, err
}
