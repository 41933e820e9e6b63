// Package query is the typed query, its compiler to SQL, and the guard that users' own SQL runs behind.
package query

import (
	"luzheng/backend/language"
)

// Query is a question about one dataset. Columns and values are named as the data spells them.
type Query struct {
	Dataset string `json:"dataset"`
	// Measures are the figures asked for. With none, the query lists records.
	Measures []Measure `json:"measures,omitempty"`
	// Groups split the figures, two ways at most.
	Groups []Group `json:"groups,omitempty"`
	// Filters must all hold, but see Filter.Or.
	Filters []Filter `json:"filters,omitempty"`
	// Thresholds keep the groups whose figure is in range.
	Thresholds []Threshold `json:"thresholds,omitempty"`
	Order      *Order      `json:"order,omitempty"`
	// Limit keeps the first groups in order, and any that tie with the last; of records, exactly so many.
	Limit int `json:"limit,omitempty"`
	// Within makes Limit count afresh within each value of the first group.
	Within bool `json:"within,omitempty"`
	// Standing keeps some groups of a ranking, and adds their place in it as a last column.
	Standing *Standing `json:"standing,omitempty"`
	// Extreme keeps all the records that share the first value in Order, such as the highest fine.
	Extreme bool        `json:"extreme,omitempty"`
	Compare *Comparison `json:"compare,omitempty"`
	// AgainstFreeFlow ranks places by their speed as a share of their free-flow speed. The SQL gives the speeds.
	AgainstFreeFlow bool `json:"against_free_flow,omitempty"`
	// Tally asks how many groups there are, such as how many units had over 800 cases.
	Tally bool `json:"tally,omitempty"`
	// Columns are those that a list of records shows. With none it shows all.
	Columns []string `json:"columns,omitempty"`
	// Offset skips records, for paging.
	Offset int `json:"offset,omitempty"`
	// WithoutRepeats leaves out rows that are identical to an earlier one.
	WithoutRepeats bool `json:"without_repeats,omitempty"`
}

// Function is how a measure is computed from rows.
type Function string

// The functions. All but Count need a column, and pass over its empty cells.
const (
	Count    Function = "count"
	Sum      Function = "sum"
	Average  Function = "avg"
	Min      Function = "min"
	Max      Function = "max"
	Distinct Function = "distinct"
)

// Ratio is what a count or a sum is divided by.
type Ratio string

// The ratios.
const (
	// Share is a group's percentage of all groups.
	Share Ratio = "share"
	// ShareWithin is a group's percentage of those with the same value of the first group.
	ShareWithin Ratio = "share_within"
	// Rate is the percentage of a group's rows that meet the measure's Where.
	Rate Ratio = "rate"
	// PerValue divides by the number of different values in the column PerColumn.
	PerValue Ratio = "per_value"
	// PerUnit divides by the days, weeks, months or years of the period that the data covers.
	PerUnit Ratio = "per_unit"
)

// Measure is one figure.
type Measure struct {
	Function Function `json:"function"`
	Column   string   `json:"column,omitempty"`
	// Where narrows the rows of this measure alone.
	Where     []Filter      `json:"where,omitempty"`
	Ratio     Ratio         `json:"ratio,omitempty"`
	PerColumn string        `json:"per_column,omitempty"`
	PerUnit   language.Unit `json:"per_unit,omitempty"`
}

// Grain is how a time is grouped: by a language.Unit, or by one of the grains below.
type Grain string

// The grains that come round again.
const (
	Hour    Grain = "hour"
	Weekday Grain = "weekday"
)

// Group splits rows by a column's values, by a grain of a time, or into named buckets.
type Group struct {
	Column  string   `json:"column"`
	Grain   Grain    `json:"grain,omitempty"`
	Buckets []Bucket `json:"buckets,omitempty"`
}

// Bucket is a named set of rows. A row belongs to the first bucket whose filter it meets.
type Bucket struct {
	Label  string `json:"label"`
	Filter Filter `json:"filter"`
}

// Filter is a condition on one column. Exactly one of its tests is set.
type Filter struct {
	Column string `json:"column"`
	// Values holds if the cell is one of them.
	Values []string `json:"values,omitempty"`
	// Contains holds if the cell has one of these texts in it.
	Contains []string `json:"contains,omitempty"`
	// Range tests a measure, or a stake in kilometres.
	Range *Range `json:"range,omitempty"`
	// Period, Hours and Weekdays (Monday is 1) test a time.
	Period   []language.Span  `json:"period,omitempty"`
	Hours    []language.Hours `json:"hours,omitempty"`
	Weekdays []int            `json:"weekdays,omitempty"`
	Empty    bool             `json:"empty,omitempty"`
	// Not keeps exactly the rows that the test would leave out, those with an empty cell included.
	Not bool `json:"not,omitempty"`
	// Or makes this filter an alternative to the one before it.
	Or bool `json:"or,omitempty"`
}

// Range bounds a number. A bound is included unless it is marked strict.
type Range struct {
	Min       *float64 `json:"min,omitempty"`
	Max       *float64 `json:"max,omitempty"`
	StrictMin bool     `json:"strict_min,omitempty"`
	StrictMax bool     `json:"strict_max,omitempty"`
}

// Threshold is a condition on one of a group's figures.
type Threshold struct {
	// Figure counts the result's figures from 0: its measures, or a comparison's four.
	Figure int   `json:"figure"`
	Range  Range `json:"range"`
}

// Order sorts groups by a figure, or records by a column. Empty values come last.
type Order struct {
	Figure     int    `json:"figure,omitempty"`
	Column     string `json:"column,omitempty"`
	Descending bool   `json:"descending,omitempty"`
}

// Standing picks groups out of a ranking, by one of its fields. Groups that tie share the best of their places.
type Standing struct {
	// Place picks the group that comes so far down, counting from 1, and any that tie with it.
	Place int `json:"place,omitempty"`
	// Of picks the groups with these labels.
	Of []string `json:"of,omitempty"`
}

// Baseline is what a comparison measures against.
type Baseline string

// The baselines.
const (
	// YearBefore is 同比: the same dates a year earlier.
	YearBefore Baseline = "year_before"
	// PeriodBefore is 环比: the period of the same length just before.
	PeriodBefore Baseline = "period_before"
	// Named compares the rows of Comparison.Current with those of Comparison.Base.
	Named Baseline = "named"
)

// Comparison turns the query's one measure into the four figures below.
type Comparison struct {
	Baseline Baseline `json:"baseline"`
	Current  *Filter  `json:"current,omitempty"`
	Base     *Filter  `json:"base,omitempty"`
}

// The figures of a comparison.
const (
	FigureCurrent = iota
	FigureBase
	FigureDifference
	FigureChange
)
