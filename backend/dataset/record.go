package dataset

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/workspace"
)

// record is a dataset with what only the importer needs to know. Its JSON is a row of the datasets table.
type record struct {
	Dataset
	Columns []*column `json:"columns"`
	Choices choices   `json:"choices"`
	// Survey is set if Remote is.
	Survey *Survey `json:"survey,omitempty"`
}

type column struct {
	Column
	// Header is the header that the column came from. Name differs from it only to be unique.
	Header string `json:"header"`
	// Person is the kind of token that a personal column holds.
	Person privacy.Kind `json:"person,omitempty"`
	// Marked is set if the header or the values, not the user, made the column personal.
	Marked bool `json:"marked,omitempty"`
	// Serial marks a column that only counts a file's rows, and so says nothing of which row it is.
	Serial bool `json:"serial,omitempty"`
	// Place marks a column of a traffic table that names segments, junctions or roads.
	Place bool `json:"place,omitempty"`
	// Partial marks a column that some file lacked, so that an empty cell may only mean "not told".
	Partial bool `json:"partial,omitempty"`
}

// choices are what outlives a rebuild, by column name.
type choices struct {
	Roles map[string]Role `json:"roles,omitempty"`
	// Headers gives the column that took another file's differently worded header.
	Headers map[string]string `json:"headers,omitempty"`
	// Merged gives the label that a value is shown under, by its valueKey.
	Merged map[string]map[string]string `json:"merged,omitempty"`
	// Apart holds the sets of labels that only look alike.
	Apart map[string][][]string `json:"apart,omitempty"`
}

func (r *record) column(name string) *column {
	return find(r.Columns, func(c *column) bool { return c.Name == name })
}

func (r *record) field(field Field) *column {
	return find(r.Columns, func(c *column) bool { return c.Field == field })
}

func (r *record) mustColumn(name string) (*column, error) {
	if c := r.column(name); c != nil {
		return c, nil
	}
	return nil, message.Fail("import.no_column", name)
}

func (r *record) inKey(c *column) bool { return slices.Contains(r.Key, c.Name) }

func (r *record) nextColumnID() (id int) {
	for _, c := range r.Columns {
		id = max(id, c.ID)
	}
	return id + 1
}

// freeName numbers a name until no column has it.
func (r *record) freeName(name string) string {
	return firstFree(name, func(name string) bool {
		return slices.ContainsFunc(r.Columns, func(c *column) bool { return language.Fold(c.Name) == language.Fold(name) })
	})
}

func firstFree(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = fmt.Sprintf("%s_%d", name, n)
	}
	return free
}

func (r *record) public() *Dataset {
	d := r.Dataset
	for _, c := range r.Columns {
		d.Columns = append(d.Columns, &c.Column)
	}
	return &d
}

func loadRecords(ctx context.Context, db workspace.Querier) ([]*record, error) {
	return workspace.Collect(ctx, db, func(rows *sql.Rows, r **record) error {
		return rows.Scan(asJSON{r})
	}, "SELECT state FROM datasets ORDER BY id")
}

func recordNamed(records []*record, name string) (*record, error) {
	if r := find(records, func(r *record) bool { return r.Name == name }); r != nil {
		return r, nil
	}
	return nil, message.Fail("import.no_dataset", name)
}

func loadRecord(ctx context.Context, db workspace.Querier, name string) (*record, error) {
	records, err := loadRecords(ctx, db)
	if err != nil {
		return nil, err
	}
	return recordNamed(records, name)
}

func hasTitle(records []*record, title string) bool {
	return slices.ContainsFunc(records, func(r *record) bool { return r.Title == title })
}

// asJSON scans a JSON column into what its target points to.
type asJSON struct{ target any }

// Scan implements sql.Scanner.
func (j asJSON) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), j.target)
}

func toJSON(value any) string {
	text, _ := json.Marshal(value) // the package's own types hold nothing that cannot be written
	return string(text)
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
