// Package answer is what a question gets back, and the code that words a query's result.
package answer

import (
	"luzheng/backend/incident"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/query"
)

// Status says how a question ended.
type Status string

// The statuses.
const (
	Answered   Status = "answered"
	Clarify    Status = "clarify"
	NoEvidence Status = "no_evidence"
	NeedsModel Status = "needs_model"
	Refused    Status = "refused"
	Failed     Status = "failed"
)

// Answer is the reply to a question or a statement.
type Answer struct {
	Status Status `json:"status"`
	// Question is what was asked, with personal values as tokens.
	Question string `json:"question"`
	// Lang is the language of Text: that of the question, or else the caller's.
	Lang message.Lang `json:"lang"`
	// Text is Markdown. Its first paragraph answers; later ones qualify it.
	Text      string     `json:"text"`
	Intents   []string   `json:"intents"`
	Tables    []Table    `json:"tables"`
	Citations []Citation `json:"citations"`
	// Unread are the parts of the question that were not understood.
	Unread []string `json:"unread,omitempty"`
	// Choices are questions that can be asked next, each of which would be understood.
	Choices []string `json:"choices,omitempty"`
	// Incident is the result of the incident pipeline.
	Incident *incident.Incident `json:"incident,omitempty"`
	// Photos are what was found of each photo. Verdict is theirs if they agree, and else undetermined.
	Photos  []photo.Study `json:"photos,omitempty"`
	Verdict photo.Verdict `json:"verdict,omitempty"`
	// Report is the document that was asked for.
	Report *Document `json:"report,omitempty"`
	// Files can be exported from the answer's trace, besides the answer itself.
	Files      []File  `json:"files,omitempty"`
	ModelCalls int     `json:"model_calls"`
	TraceID    string  `json:"trace_id"`
	ElapsedMS  float64 `json:"elapsed_ms"`
}

// File is something that comes with an answer, such as a simulation's scenario.
type File struct {
	Label string `json:"label"`
	// Name is the name to export it under.
	Name string `json:"name"`
}

// Table is a result: labels first, then figures.
type Table struct {
	// Evidence numbers the tool call in the trace that gave the rows, as step.call.
	Evidence string   `json:"evidence,omitempty"`
	Title    string   `json:"title"`
	Columns  []string `json:"columns"`
	// Formats has one entry for each column.
	Formats []Format `json:"formats"`
	// Rows hold strings, unrounded numbers and nulls.
	Rows [][]any `json:"rows"`
	// SQL gives these rows when it is run with the sql command.
	SQL       string `json:"sql"`
	Truncated bool   `json:"truncated"`
	// Total counts the records that a list would have without its limit.
	Total int    `json:"total,omitempty"`
	Chart *Chart `json:"chart,omitempty"`
	// Folded marks a table of detail, which stays closed until it is asked for. Its chart is still shown.
	Folded bool `json:"folded,omitempty"`
	// Origin says who read the question, if not the grammar alone.
	Origin Origin `json:"origin,omitempty"`
	// Reading is how the question was read. It and Query are absent from the result of a user's SQL.
	Reading []Chip       `json:"reading,omitempty"`
	Query   *query.Query `json:"query,omitempty"`
}

// Origin is who read a question that the grammar could not.
type Origin string

// The origins.
const (
	// ByModel is a model's reading, which the user may confirm or correct.
	ByModel Origin = "model"
	// ByModelSQL is a statement that a model wrote.
	ByModelSQL Origin = "model_sql"
	// Saved is a reading that the user confirmed or corrected before.
	Saved Origin = "saved"
)

// Format says how to show a column.
type Format struct {
	Kind FormatKind `json:"kind"`
	Unit string     `json:"unit,omitempty"`
	// Signed marks a difference, shown with + or -.
	Signed bool `json:"signed,omitempty"`
	// Opens marks a figure whose rows can be listed.
	Opens bool `json:"opens,omitempty"`
	// Words are what to show for cells that the data spells as codes or in another language.
	Words map[string]string `json:"words,omitempty"`
}

// FormatKind is a sort of cell. A null reads "empty" in a label or a plain cell, and "no data" in a figure.
type FormatKind string

// The sorts of cell.
const (
	// Label names a group. An hour is a number here.
	Label FormatKind = "label"
	// Plain is shown as it is: text, or a number that is not a quantity.
	Plain   FormatKind = "plain"
	Number  FormatKind = "number"
	Percent FormatKind = "percent"
)

// Chart is the chart that fits a table. Its numbers are positions in the table's columns.
type Chart struct {
	Kind ChartKind `json:"kind"`
	// Label is the column along the axis. It is absent when the table's one row has a bar for each of Values.
	Label *int `json:"label,omitempty"`
	// Series is the column whose values each get a line, or a part of a bar.
	Series *int `json:"series,omitempty"`
	// Values are the columns drawn. They share a unit.
	Values []int `json:"values"`
	// Stacked is true if the series add up to something meaningful.
	Stacked bool `json:"stacked,omitempty"`
	// Leaders counts the first rows that the answer names as the most or the least.
	Leaders int `json:"leaders,omitempty"`
	// Band is the two columns between which a line's interval is shaded.
	Band []int `json:"band,omitempty"`
	// Dashed are those of Values that were not measured: forecasts, or the usual.
	Dashed []int `json:"dashed,omitempty"`
	// Marks point at cells of a line or a heat map.
	Marks []Mark `json:"marks,omitempty"`
}

// Mark is a labelled point of a chart, such as an event.
type Mark struct {
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Text   string `json:"text"`
}

// ChartKind is a sort of chart.
type ChartKind string

// The charts.
const (
	Bars    ChartKind = "bars" // lying, for names
	Columns ChartKind = "columns"
	Line    ChartKind = "line"
	Pie     ChartKind = "pie"
	// Heat has Label along one axis and each of Values, in order, as a strip along the other. Low is bad.
	Heat ChartKind = "heat"
)

// Chip is one part of how a question was read, such as 时间: 2026年5月.
type Chip struct {
	// ID names the part within its query.
	ID         string `json:"id"`
	Label      string `json:"label"`
	Value      string `json:"value"`
	Removable  bool   `json:"removable,omitempty"`
	Changeable bool   `json:"changeable,omitempty"`
}

// Alternatives are what a chip can be changed to.
type Alternatives struct {
	Options []Option `json:"options"`
	// Multiple is true if several options can be chosen together.
	Multiple bool `json:"multiple,omitempty"`
	// Hint, if set, is an example of a value that may be typed in place of an option.
	Hint string `json:"hint,omitempty"`
}

// Option is one alternative.
type Option struct {
	Value    string `json:"value"`
	Label    string `json:"label"`
	Selected bool   `json:"selected,omitempty"`
}
