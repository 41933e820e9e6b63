// Package similar has a photo described, and finds the earlier cases that resemble it. It gives no verdict.
package similar

import (
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

// Inquiry is a photo, and all that is known of it besides what the workspace holds.
type Inquiry struct {
	// Photo may be empty, for a search by words alone.
	Photo    string          `json:"photo,omitempty" jsonschema:"a photo's id, as P001"`
	Words    string          `json:"words,omitempty" jsonschema:"what the user said of the scene, its place and its time"`
	Features *photo.Features `json:"features,omitempty"`
	// Now is what 上个月 is counted from.
	Now    time.Time `json:"now"`
	Limits Limits    `json:"limits,omitzero"`
}

// Limits bound a search. One that is zero takes its default.
type Limits struct {
	// Most is how many results each source may give.
	Most int `json:"most,omitempty" yaml:"most"`
	// Metres is how far apart two places may be, and still be near.
	Metres int `json:"metres,omitempty" yaml:"near_metres"`
	// Rows is how many of the ledger's latest rows are read. A fifth as many are read of each kind that the clues point to.
	Rows int `json:"rows,omitempty" yaml:"ledger_rows"`
}

var (
	defaults = Limits{Most: 4, Metres: 500, Rows: 10_000}
	ceilings = Limits{Most: 20, Metres: 20_000, Rows: 200_000}
)

// Validate fails if a limit is out of range.
func (l Limits) Validate() error {
	if min(l.Most, l.Metres, l.Rows) < 0 || l.Most > ceilings.Most || l.Metres > ceilings.Metres || l.Rows > ceilings.Rows {
		return message.Fail("similar.bad_limits", ceilings.Most, ceilings.Metres, ceilings.Rows)
	}
	return nil
}

// Found is the result of a search. Its sentences are in the caller's language.
type Found struct {
	// Clues are what was searched by. With none, there was nothing to search by.
	Clues []string `json:"clues,omitempty"`
	// Precedents are reviewed photos, then ledger rows, then documents; each source's best first.
	Precedents []photo.Precedent `json:"precedents,omitempty"`
	// Citations are the passages of the precedents that are documents, in their order.
	Citations []answer.Citation `json:"citations,omitempty"`
	Reused    []photo.Likeness  `json:"reused,omitempty"`
	// CaseType is the type of the case that the photo is linked to.
	CaseType string `json:"case_type,omitempty"`
	// Notes say what the search passed over.
	Notes []string `json:"notes,omitempty"`
}

// Subject is a photo to describe.
type Subject struct {
	Photo string `json:"photo" jsonschema:"a photo's id, as P001"`
	Guide string `json:"guide,omitempty" jsonschema:"what the skill tells the model"`
}

// Description is what the vision model saw. It is empty if no vision model is set.
type Description struct {
	Model    string          `json:"model,omitempty"`
	Features *photo.Features `json:"features,omitempty"`
	// Dropped are the phrases that were left out because they echo the prompt, judge, cite or measure.
	Dropped []string `json:"dropped,omitempty"`
}
