package skill

import (
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/traffic"
)

// ListDatasets names the one Direct that is no tool: it shows the catalogue, which every run has read.
const ListDatasets = "list_datasets"

const mostValuesListed = 40

// Holdings are what another program needs to know of the data to write a query.
type Holdings struct {
	Now      traffic.Moment `json:"now"`
	Datasets []HeldDataset  `json:"datasets"`
	Examples []string       `json:"examples,omitempty" jsonschema:"questions that ask can answer on this data"`
}

// HeldDataset is a dataset, without how or where it is stored.
type HeldDataset struct {
	Name    string       `json:"name" jsonschema:"the dataset of query_data, and the table of run_sql"`
	Title   string       `json:"title"`
	Kind    dataset.Kind `json:"kind"`
	Rows    int          `json:"rows"`
	Remote  bool         `json:"remote,omitempty" jsonschema:"its rows are in a warehouse"`
	Columns []HeldColumn `json:"columns"`
}

// HeldColumn is a column with its commonest values.
type HeldColumn struct {
	Name       string         `json:"name"`
	Role       dataset.Role   `json:"role"`
	Unit       string         `json:"unit,omitempty"`
	Empty      int            `json:"empty,omitempty" jsonschema:"rows with no value"`
	Covers     *language.Span `json:"covers,omitempty"`
	Values     []string       `json:"values,omitempty" jsonschema:"a category's values, most frequent first"`
	MoreValues int            `json:"more_values,omitempty" jsonschema:"how many values are not listed"`
}

func holdings(_ context.Context, task Task, _ Library, _ any) (any, error) {
	held := Holdings{Now: traffic.MomentOf(task.Now), Datasets: []HeldDataset{}, Examples: task.Examples()}
	for _, d := range task.Catalog.Datasets {
		table := HeldDataset{Name: d.Name, Title: d.Title, Kind: d.Kind, Rows: d.Rows, Remote: d.Remote != nil}
		for _, c := range d.Columns {
			if !c.Withheld {
				table.Columns = append(table.Columns, heldColumn(c))
			}
		}
		held.Datasets = append(held.Datasets, table)
	}
	return held, nil
}

func heldColumn(c *dataset.Column) HeldColumn {
	held := HeldColumn{Name: c.Name, Role: c.Role, Unit: c.Unit, Empty: c.Empty, Covers: c.Covers}
	for _, v := range c.Values {
		switch {
		case slices.Contains(held.Values, v.Label): // merged into one that is listed
		case len(held.Values) < mostValuesListed:
			held.Values = append(held.Values, v.Label)
		default:
			held.MoreValues++
		}
	}
	return held
}
