package dataset

import "luzheng/backend/progress"

// Report says what importing one sheet of a file did.
type Report struct {
	// File is the file's name without its folder.
	File  string `json:"file"`
	Sheet string `json:"sheet,omitempty"`
	// Dataset is the name of the dataset that took the rows.
	Dataset   string       `json:"dataset"`
	Title     string       `json:"title"`
	Kind      Kind         `json:"kind"`
	Columns   []ColumnRole `json:"columns"`
	Added     int          `json:"added"`
	Updated   int          `json:"updated"`
	Unchanged int          `json:"unchanged"`
	Rejected  int          `json:"rejected"`
	// ProblemCount counts the cells and rows that could not be read; Problems lists the first of them.
	ProblemCount int       `json:"problem_count"`
	Problems     []Problem `json:"problems"`
	// Notes are sentences on what else the user should know: repeats, variants, gaps, rows and sheets left out.
	Notes []string `json:"notes"`
}

// ColumnRole is how a column was, or would be, read.
type ColumnRole struct {
	Name  string `json:"name"`
	Role  Role   `json:"role"`
	Field Field  `json:"field,omitempty"`
	Unit  string `json:"unit,omitempty"`
}

// Problem is a cell or a row that could not be read.
type Problem struct {
	// Row counts as the spreadsheet does, from 1.
	Row    int    `json:"row"`
	Column string `json:"column"`
	Value  string `json:"value"`
	// Text is a sentence that names the row, the column and the cause.
	Text string `json:"text"`
}

// Preview is how one sheet of a file would be read.
type Preview struct {
	File  string `json:"file"`
	Sheet string `json:"sheet,omitempty"`
	Kind  Kind   `json:"kind"`
	// Into is the title of the dataset that the rows would join, whose roles then hold. It is empty for a new one.
	Into    string       `json:"into,omitempty"`
	Columns []ColumnRole `json:"columns"`
	// Rows are the first few, with personal values hidden.
	Rows  [][]string `json:"rows"`
	Notes []string   `json:"notes"`
}

// Options are the user's corrections to how files are read. An ordinary file needs none.
type Options struct {
	// Roles overrides the roles of new columns, by column name.
	Roles map[string]Role `json:"roles,omitempty"`
	// DateOrder is "dmy" or "mdy", for a file whose dates could be either.
	DateOrder string `json:"date_order,omitempty"`
}

// Progress is how far an import has come.
type Progress = progress.Progress

// Import is one entry in a dataset's history.
type Import struct {
	// At is the local time, as 2026-07-24 09:00:00.
	At     string `json:"at"`
	Report Report `json:"report"`
	// CanUndo is true of the latest import, while it can be undone.
	CanUndo bool `json:"can_undo"`
}
