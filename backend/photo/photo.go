// Package photo has the types of a site photo and its assessment, and the rule that gives a verdict. It reads no storage.
package photo

// Photo is a picture in the workspace.
type Photo struct {
	// ID is P001 and so on. The same file always has the same id.
	ID string `json:"id"`
	// Name is the file's, with personal values as tokens.
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
	// Width and Height are those of the upright picture.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Taken is the camera's local time, as 2026-07-24 09:00:00. It and Position come from the file's metadata.
	Taken    string    `json:"taken,omitempty"`
	Position *Position `json:"position,omitempty"`
	// Case is the number of the case that a person linked it to.
	Case string `json:"case,omitempty"`
	// Drawn marks a picture of the sample, which is no photograph.
	Drawn bool `json:"drawn,omitempty"`
}

// Position is a place on the earth, in degrees.
type Position struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

// Features are what a vision model saw in a photo. They hold no judgement.
type Features struct {
	Setting   string   `json:"setting"`
	Actors    []string `json:"actors"`
	Objects   []string `json:"objects"`
	Behaviour []string `json:"behaviour"`
	Relations []string `json:"relations"`
}

// Likeness is another photo that looks the same.
type Likeness struct {
	Photo Photo `json:"photo"`
	// Distance is how many bits of their perceptual hashes differ.
	Distance int `json:"distance"`
}

// InOtherCases returns those of a photo's copies that are linked to a case other than its own.
func (p Photo) InOtherCases(alike []Likeness) (reused []Likeness) {
	for _, l := range alike {
		if l.Photo.Case != "" && l.Photo.Case != p.Case {
			reused = append(reused, l)
		}
	}
	return reused
}

// Precedent is an earlier case that resembles a photo.
type Precedent struct {
	Source Source `json:"source"`
	// Title is a case's number, a document's title or a photo's id.
	Title string `json:"title"`
	Text  string `json:"text"`
	// Why is what it shares with the photo, and Decided how it was decided. Both are worded for people.
	Why     []string `json:"why"`
	Decided string   `json:"decided"`
	// Photo is set for a reviewed photo, DocumentID and PassageID for a document.
	Photo      string `json:"photo,omitempty"`
	DocumentID int64  `json:"document_id,omitempty"`
	PassageID  int64  `json:"passage_id,omitempty"`
	// Invented marks a teaching case that shipped with the program.
	Invented bool `json:"invented,omitempty"`
}

// Source is where a precedent was found.
type Source string

// The sources.
const (
	FromReview   Source = "review"
	FromLedger   Source = "ledger"
	FromDocument Source = "document"
)

// Study is what an answer says of one photo.
type Study struct {
	Photo    Photo     `json:"photo"`
	Features *Features `json:"features,omitempty"`
	// CaseType is the type that the ledger gives the photo's case.
	CaseType string `json:"case_type,omitempty"`
	// Reused are the photos of other cases that look the same.
	Reused     []Likeness  `json:"reused,omitempty"`
	Precedents []Precedent `json:"precedents,omitempty"`
	Assessment *Assessment `json:"assessment,omitempty"`
}

// WasSeen reports whether a vision model looked at the photo.
func (s Study) WasSeen() bool {
	return s.Features != nil || s.Assessment != nil && s.Assessment.Model != ""
}
