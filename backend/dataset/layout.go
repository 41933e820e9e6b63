package dataset

import (
	"fmt"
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
// or RollupHour, Repeated, RollupRows, and for each rolled measure its four RolledUp columns. A Monthly
// rollup is the same, with each month's first day for the day. It may also be by a measure's Stored, or by a stake's StoredMetres.
const (
	// RowID orders the rows as they were first imported.
	RowID = "id"
	// Repeated is 1 in a row that is identical to an earlier one, else 0.
	Repeated = "repeated"
	// RollupRows counts the rows behind a row of a rollup.
	RollupRows = "n"
	// RollupHour is the hour, 0 to 23, or NoHour.
	RollupHour = "hour"
	// SeriesReadings is the Packed of a row of the series table.
	SeriesReadings = "readings"

	// BetweenKilometres stands, in a rollup, for the metres of every stake that is not a whole kilometre.
	BetweenKilometres = 500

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

// Places returns the segment of detector readings and then, if they have one, the region. It is nil for any
// other dataset. One with places has the three tables below, and its rows are indexed by day, segment and second.
func (d *Dataset) Places() (places []*Column) {
	if d.Kind != TrafficMetrics || d.Time == "" {
		return nil
	}
	for _, field := range []Field{FieldSegment, FieldDistrict} {
		c := d.Field(field)
		if c == nil || c.Role != Category {
			break
		}
		places = append(places, c)
	}
	return places
}

// PlacesTable is the rollup by day and Places.
func (d *Dataset) PlacesTable() string { return d.DailyTable() + "_places" }

// HourlyPlacesTable is the rollup by day, Places and hour.
func (d *Dataset) HourlyPlacesTable() string { return d.PlacesTable() + "_hour" }

// SeriesTable has a row for each day and segment: their Stored, and SeriesReadings.
func (d *Dataset) SeriesTable() string { return d.DailyTable() + "_series" }

// Stored is the column's name in storage.
func (c *Column) Stored() string { return "c" + strconv.Itoa(c.ID) }

// StoredMonth is where a time keeps its month.
func (c *Column) StoredMonth() string { return c.Stored() + "_month" }

// StoredSecond is where a time keeps its time of day.
func (c *Column) StoredSecond() string { return c.Stored() + "_second" }

// StoredAsText is the expression that writes a time as 2026-07-24 09:00:00, or as its date if it has no clock time.
func (c *Column) StoredAsText() string {
	return fmt.Sprintf("coalesce(datetime(%s * 86400 + %s, 'unixepoch'), date(%[1]s * 86400, 'unixepoch'))", c.Stored(), c.StoredSecond())
}

// StoredMetres is where a stake keeps its distance.
func (c *Column) StoredMetres() string { return c.Stored() + "_metres" }

// StoredUnread is where a measure, a time or a stake keeps the text of a cell that could not be read.
func (c *Column) StoredUnread() string { return c.Stored() + "_unread" }

// RolledUp is where a rollup keeps a measure's "count", "sum", "min" or "max", as the SQL function
// of that name would give it.
func (c *Column) RolledUp(function string) string { return c.Stored() + "_" + function }
