package answer

// Citation is a passage that an answer rests on. The answer's text refers to the first as [1].
type Citation struct {
	// Document is the document's own title, and Locator the place in it, such as 第四十四条.
	Document string `json:"document"`
	Locator  string `json:"locator"`
	// Quote is the passage word for word.
	Quote string `json:"quote"`
	// DocumentID and PassageID open the passage within its document.
	DocumentID int64 `json:"document_id"`
	PassageID  int64 `json:"passage_id"`
	// Guide marks a text that shipped with the program, and is not law.
	Guide bool `json:"guide,omitempty"`
	// Effective is the day from which this version is in force, if known.
	Effective    string `json:"effective,omitempty"`
	Jurisdiction string `json:"jurisdiction,omitempty"`
	// Matched are the stretches of Quote that the search matched.
	Matched []string `json:"matched,omitempty"`
}
