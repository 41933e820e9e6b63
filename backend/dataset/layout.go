package dataset

import (
	"strconv"

	"luzheng/backend/language"
)

// This file names the storage of a dataset, for the importer that writes it and the compiler that reads it.
//
// The rows table has RowID, Repeated and, for each column by its role:
//
//	category   Stored: its Value's code; NoCode when empty, never NULL
//	measure    Stored: a REAL
//	time       Stored: a language.Day; StoredMonth: 202605; StoredSecond: of the day, NULL with no clock time
//	stake      Stored: the text as written; StoredMetres: an INTEGER
//	the rest   Stored: TEXT, with personal values as tokens
//
// Whatever is empty or unread is NULL, but for a category. A rollup has a row for each day, value and
// Repeated: the dating column's Stored (NoDay for undated rows) and StoredMonth, its category's Stored
// or RollupHour, Repeated, RollupRows, and for each rolled measure its four RolledUp columns.
const (
	// RowID orders the rows as they were first imported.
	RowID = "id"
	// Repeated is 1 in a row that is identical to an earlier one, else 0.
	Repeated = "repeated"
	// RollupRows counts the rows behind a row of a rollup.
	RollupRows = "n"
	// RollupHour is the hour, 0 to 23, or NoHour.
	RollupHour = "hour"

	NoCode = 0
	NoHour = -1
	NoDay  = language.FirstDay - 1
)

// RowsTable is the table of the dataset's rows.
func (d *Dataset) RowsTable() string { return "rows_" + strconv.Itoa(d.ID) }

// DailyTable is the rollup by day alone.
func (d *Dataset) DailyTable() string { return "daily_" + strconv.Itoa(d.ID) }

// HourlyTable is the rollup by day and hour.
func (d *Dataset) HourlyTable() string { return d.DailyTable() + "_hour" }

// DailyTableBy is the rollup by day and a rolled category.
func (d *Dataset) DailyTableBy(c *Column) string { return d.DailyTable() + "_" + c.Stored() }

// Stored is the column's name in storage.
func (c *Column) Stored() string { return "c" + strconv.Itoa(c.ID) }

// StoredMonth is where a time keeps its month.
func (c *Column) StoredMonth() string { return c.Stored() + "_month" }

// StoredSecond is where a time keeps its time of day.
func (c *Column) StoredSecond() string { return c.Stored() + "_second" }

// StoredMetres is where a stake keeps its distance.
func (c *Column) StoredMetres() string { return c.Stored() + "_metres" }

// StoredUnread is where a measure, a time or a stake keeps the text of a cell that could not be read.
func (c *Column) StoredUnread() string { return c.Stored() + "_unread" }

// RolledUp is where a rollup keeps a measure's "count", "sum", "min" or "max", as the SQL function
// of that name would give it.
func (c *Column) RolledUp(function string) string { return c.Stored() + "_" + function }
