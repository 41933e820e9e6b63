package answer

import (
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// Document is something to sign and hand in. Its strings are plain text, which each format escapes in its own way.
type Document struct {
	Kind  DocumentKind `json:"kind"`
	Lang  message.Lang `json:"lang"`
	Title string       `json:"title"`
	// Recipient (主送机关) and Issuer (发文机关) may be empty. An unknown issuer is left as a blank to fill in.
	Recipient string       `json:"recipient,omitempty"`
	Issuer    string       `json:"issuer,omitempty"`
	Date      language.Day `json:"date"`
	// Signature is nil until a person has reviewed the document, which is until then marked as a draft.
	Signature *Signature `json:"signature,omitempty"`
	Sections  []Section  `json:"sections"`
	// Tables are the evidence: all that a block shows, or that a figure comes from.
	Tables []Table `json:"tables"`
	// TraceID is the run that wrote it. It is filled in when the document leaves its answer.
	TraceID string `json:"trace_id,omitempty"`
}

// DocumentKind is a sort of document.
type DocumentKind string

// The sorts of document.
const (
	EnforcementReport DocumentKind = "enforcement_report"
	DailyReport       DocumentKind = "traffic_daily_report"
	IncidentOrder     DocumentKind = "incident_order"
	PhotoAssessment   DocumentKind = "photo_assessment"
)

// Signature says who reviewed a document.
type Signature struct {
	By  string       `json:"by"`
	Day language.Day `json:"day"`
}

// Section is a heading and what follows it. Headings are numbered when the document is laid out.
type Section struct {
	// Key is the same in every version of a document.
	Key string `json:"key"`
	// Heading is empty for opening words.
	Heading string `json:"heading,omitempty"`
	// Depth is 0 for 一、, 1 for （一）, and 2 for 1.
	Depth  int     `json:"depth,omitempty"`
	Blocks []Block `json:"blocks"`
}

// Block is one of a paragraph, a table, a chart or a picture.
type Block struct {
	// Text is a paragraph, or the caption of anything else. Lead is a paragraph's opening words, set in bold.
	Lead string `json:"lead,omitempty"`
	Text string `json:"text,omitempty"`
	// Figures are those that Text holds, in their order.
	Figures []Figure `json:"figures,omitempty"`
	// ByModel marks a paragraph that a model reworded, and Original is what code wrote.
	ByModel  bool   `json:"by_model,omitempty"`
	Original string `json:"original,omitempty"`
	// Table and Chart are positions in the document's tables.
	Table *int `json:"table,omitempty"`
	Chart *int `json:"chart,omitempty"`
	// Photo is a photo's id.
	Photo string `json:"photo,omitempty"`
}

// Figure is a quantity in a paragraph, with the cell that it comes from.
type Figure struct {
	// Text is the figure as the paragraph has it, such as 1,204 or 12.5%.
	Text string `json:"text"`
	// Label says what it measures.
	Label string `json:"label"`
	// Table is a position in the document's tables. Row and Column are -1 for a figure that was worked out from several cells.
	Table  int `json:"table"`
	Row    int `json:"row"`
	Column int `json:"column"`
}
