// Package dataset imports tables and keeps their rows, codes and daily rollups.
package dataset

import (
	"cmp"
	"slices"

	"luzheng/backend/language"
)

// Catalog describes all the data of a workspace. It is everything that is needed to read a question
// and to compile its query. Readers share one value and never change it.
type Catalog struct {
	// Datasets come oldest first.
	Datasets []*Dataset `json:"datasets"`
	Network  Network    `json:"network,omitzero"`
	// Hash is the SHA-256 of the catalogue's JSON.
	Hash string `json:"-"`
}

// Dataset returns the dataset with this name, or nil.
func (c *Catalog) Dataset(name string) *Dataset {
	return find(c.Datasets, func(d *Dataset) bool { return d.Name == name })
}

// OfKind returns the dataset of a kind, or nil. Of several it is the one with the most times of day, then the
// most rows: detector readings, say, and not a table of daily totals.
func (c *Catalog) OfKind(kind Kind) (best *Dataset) {
	for _, d := range c.Datasets {
		if d.Kind == kind && (best == nil || cmp.Or(d.clocked()-best.clocked(), d.Rows-best.Rows) > 0) {
			best = d
		}
	}
	return best
}

// Kind is a sort of table that is recognised by its headers.
type Kind string

// The kinds. Any other table is a Table.
const (
	Cases            Kind = "cases"
	TrafficMetrics   Kind = "traffic_metrics"
	RoadSegments     Kind = "road_segments"
	TrafficEvents    Kind = "traffic_events"
	TrafficForecasts Kind = "traffic_forecasts"
	SignalPlans      Kind = "signal_plans"
	TurningCounts    Kind = "turning_counts"
	SignalPhases     Kind = "signal_phases"
	Table            Kind = "table"
)

// Dataset is the rows of one or more files that have the same columns.
type Dataset struct {
	ID int `json:"id"`
	// Name is the table that users' SQL sees, such as cases. It never changes.
	Name string `json:"name"`
	// Title is what people call it, at first the name of its first file.
	Title   string    `json:"title"`
	Kind    Kind      `json:"kind"`
	Columns []*Column `json:"columns"`
	// Key names the columns that identify a row. There may be none.
	Key []string `json:"key,omitempty"`
	// Rows counts every stored row, repeats included.
	Rows int `json:"rows"`
	// Repeats counts the rows that are identical to an earlier one.
	Repeats         int  `json:"repeats,omitempty"`
	RepeatsSetAside bool `json:"repeats_set_aside,omitempty"`
	// SharedKeys counts the rows that have the key of an earlier one, as when a case takes several rows.
	SharedKeys int `json:"shared_keys,omitempty"`
	// Time names the column that dates a row, if there is one. A dataset has rollups if it has this.
	Time string `json:"time,omitempty"`
	Gaps []Gap  `json:"gaps,omitempty"`
	// Monthly are its rollups by month.
	Monthly []Monthly `json:"monthly,omitempty"`
	// Remote is set if the rows are in a warehouse. The dataset then has no tables in the workspace.
	Remote *Remote `json:"remote,omitempty"`
}

// Monthly is a rollup by month and the columns with these ids.
type Monthly struct {
	Table string `json:"table"`
	By    []int  `json:"by"`
}

// Column returns the column with this name, or nil.
func (d *Dataset) Column(name string) *Column {
	return find(d.Columns, func(c *Column) bool { return c.Name == name })
}

// Field returns the column that means this, or nil.
func (d *Dataset) Field(field Field) *Column {
	return find(d.Columns, func(c *Column) bool { return c.Field == field })
}

func (d *Dataset) clocked() int {
	if dating := d.Column(d.Time); dating != nil {
		return dating.Clocked
	}
	return 0
}

// Role says how a column is read, stored and asked about.
type Role string

// The roles.
const (
	Identifier Role = "identifier"
	Time       Role = "time"
	Category   Role = "category"
	Measure    Role = "measure"
	Stake      Role = "stake"
	Personal   Role = "personal"
	Text       Role = "text"
)

// The most values that a category has. A column with more is text.
const (
	MaxValues = 1000
	// MaxPlaces is for the segments or the intersections of a traffic table.
	MaxPlaces = 20_000
)

// Column is one column of a dataset.
type Column struct {
	ID int `json:"id"`
	// Name is the header without its unit or line breaks. It is unique in the dataset, whatever the case.
	Name  string `json:"name"`
	Role  Role   `json:"role"`
	Field Field  `json:"field,omitempty"`
	// Unit is the unit of a measure as stored, if known. Amounts in 万元 are stored in 元.
	Unit string `json:"unit,omitempty"`
	// Flag marks a measure that is a tick: 1, or else 0 or nothing.
	Flag bool `json:"flag,omitempty"`
	// Empty counts the rows with no value here, Unread those of them whose cell could not be read.
	Empty  int `json:"empty,omitempty"`
	Unread int `json:"unread,omitempty"`
	// Parts are the headers that a time was put together from, such as 年, 月 and 日.
	Parts []string `json:"parts,omitempty"`
	// Covers is a time's first and last day. It is nil if no row has one.
	Covers *language.Span `json:"covers,omitempty"`
	// LastSecond is the second of the day of the latest time, which is on the last day of Covers.
	LastSecond int `json:"last_second,omitempty"`
	// Round is how many seconds before LastSecond the other detectors sent their latest readings, at most.
	// It is 0 where they all report at once.
	Round int `json:"round,omitempty"`
	// Clocked counts the rows whose time has a time of day.
	Clocked int `json:"clocked,omitempty"`
	// Values are a category's values that some row has, most frequent first.
	Values []Value `json:"values,omitempty"`
	// Variants are sets of near-identical labels that the user has neither merged nor kept apart.
	Variants [][]string `json:"variants,omitempty"`
	// Rolled marks a category that has a daily rollup, or a measure that every rollup carries.
	Rolled bool `json:"rolled,omitempty"`
	// SQL is the column in a warehouse. If it is Withheld, no statement names it, and nothing is known of its values.
	SQL      *SQLColumn `json:"sql,omitempty"`
	Withheld bool       `json:"withheld,omitempty"`
}

// IsPlace reports whether the column says where a record belongs: its unit, district or route.
func (c *Column) IsPlace() bool {
	return c.Field == FieldUnit || c.Field == FieldDistrict || c.Field == FieldRoute
}

// Value is one value of a category. Values that were merged share a Label and keep their own Code,
// so that a merge rewrites no row and can be taken back.
type Value struct {
	Code  int    `json:"code"`
	Label string `json:"label"`
	// Written is how the files spell a value that was merged into another.
	Written string `json:"written,omitempty"`
	Rows    int    `json:"rows"`
	// Cells are how a warehouse spells it, unless that is in the one way above.
	Cells []string `json:"cells,omitempty"`
}

// Gap is a run of days with no rows where rows are normal: for one value of Column, or, when Column
// is empty, in the whole dataset.
type Gap struct {
	Column string        `json:"column,omitempty"`
	Value  string        `json:"value,omitempty"`
	Span   language.Span `json:"span"`
}

func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
