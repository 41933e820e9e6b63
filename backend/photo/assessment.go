package photo

import "cmp"

// Verdict is the conclusion of an assessment.
type Verdict string

// The verdicts.
const (
	Confirmed    Verdict = "confirmed"
	NotConfirmed Verdict = "not_confirmed"
	Undetermined Verdict = "undetermined"
)

// Finding is what a photo shows of an element.
type Finding string

// The findings.
const (
	Seen         Finding = "seen"
	Contradicted Finding = "contradicted"
	NotVisible   Finding = "not_visible"
)

// Permit is what a person found in the permit records. A photo never shows it.
type Permit string

// The results of a permit check.
const (
	PermitUnchecked Permit = "unchecked"
	PermitAbsent    Permit = "absent"
	PermitVerified  Permit = "verified"
)

// Assessment is a checklist as it stands, and what follows from it. It holds all that Decide needs.
type Assessment struct {
	// Suspected is the key of the act that the verdict is about. It is empty if none is suspected.
	Suspected string `json:"suspected,omitempty"`
	// Presumed says that Suspected was taken from the linked case, or why it could not be.
	Presumed string `json:"presumed,omitempty"`
	// Acts are all those that the skill knows, lawful maintenance and road defects too.
	Acts   []Act  `json:"acts"`
	Permit Permit `json:"permit"`
	// Device is true if a monitoring device took the photo.
	Device bool    `json:"device,omitempty"`
	Checks []Check `json:"checks"`
	// Model is the vision model whose findings these were at first, if any.
	Model string `json:"model,omitempty"`
	// Unseen says why no model's findings are here, if there are none.
	Unseen string `json:"unseen,omitempty"`
	// Basis are the articles that call for the checks, as far as they were found.
	Basis []Standard `json:"basis,omitempty"`
	// Earlier is the review that the photo already had. It plays no part in the verdict.
	Earlier *Decision `json:"earlier,omitempty"`
	// Conclusion is derived from the rest, by Decide.
	Conclusion Conclusion `json:"conclusion"`
}

// Act is something that a photo may show.
type Act struct {
	Key  string  `json:"key"`
	Name string  `json:"name"`
	Kind ActKind `json:"kind"`
	// Elements of a violation start with the conduct itself.
	Elements []Element `json:"elements"`
	// NeedsPermit is true if the act is a violation only without a permit (擅自).
	NeedsPermit bool `json:"needs_permit,omitempty"`
	// PermitHow says where to look for that permit.
	PermitHow string `json:"permit_how,omitempty"`
	// Works is true if lawful maintenance can look the same. One permit or work order covers all such acts in a photo.
	Works bool `json:"works,omitempty"`
	// Caution qualifies its penalty.
	Caution string `json:"caution,omitempty"`
	// Standards are the passages that were found for it.
	Standards []Standard `json:"standards,omitempty"`
}

// ActKind is what follows from an act.
type ActKind string

// The kinds of act.
const (
	Violation   ActKind = "violation"
	Maintenance ActKind = "maintenance"
	Defect      ActKind = "defect"
)

// Element is one condition of an act.
type Element struct {
	Key  string `json:"key"`
	Text string `json:"text"`
	// Obtain says how to get the evidence if the photo lacks it.
	Obtain  string  `json:"obtain,omitempty"`
	Finding Finding `json:"finding"`
	// OffPhoto marks an element that no photo shows. A model is not asked about it.
	OffPhoto bool `json:"off_photo,omitempty"`
	// Note is what the model saw, in its words. ByModel is true until a person has settled the finding.
	Note    string `json:"note,omitempty"`
	ByModel bool   `json:"by_model,omitempty"`
}

// Standard is a passage that an act is judged by.
type Standard struct {
	Document   string `json:"document"`
	Locator    string `json:"locator"`
	Quote      string `json:"quote"`
	DocumentID int64  `json:"document_id"`
	PassageID  int64  `json:"passage_id"`
	// Excerpt is the part of Quote that applies, if not all of it does.
	Excerpt string `json:"excerpt,omitempty"`
	// Guide marks a text that shipped with the program, and Penalty one that sets the penalty.
	Guide   bool `json:"guide,omitempty"`
	Penalty bool `json:"penalty,omitempty"`
}

// Check is one item of the reviewer's check of the evidence.
type Check struct {
	Key  string `json:"key"`
	Text string `json:"text"`
	// OfDevice marks an item that only a monitoring device's photo needs.
	OfDevice bool `json:"of_device,omitempty"`
	Passed   bool `json:"passed"`
}

// Conclusion is a verdict with its reasons, worded for people.
type Conclusion struct {
	Verdict Verdict `json:"verdict"`
	// Sentence is the verdict in one sentence.
	Sentence string   `json:"sentence"`
	Visible  []string `json:"visible"`
	Missing  []Gap    `json:"missing"`
	// Referral sends a road defect to maintenance.
	Referral string `json:"referral,omitempty"`
}

// Gap is evidence that is missing, and how to get it.
type Gap struct {
	What string `json:"what"`
	How  string `json:"how"`
}

// Ticks are what a person says of a checklist. Whatever they leave out stays as it was.
type Ticks struct {
	Suspected *string `json:"suspected,omitempty"`
	// Findings are keyed by act and element, as occupation.on_road.
	Findings map[string]Finding `json:"findings,omitempty"`
	Permit   Permit             `json:"permit,omitempty"`
	Device   *bool              `json:"device,omitempty"`
	Checks   map[string]bool    `json:"checks,omitempty"`
}

// Review is a named person's decision on an assessment. It is never changed; a later one supersedes it.
type Review struct {
	Number int64  `json:"number"`
	Photo  string `json:"photo"`
	// TraceID is the run whose assessment was reviewed.
	TraceID string `json:"trace_id"`
	By      string `json:"by"`
	Reason  string `json:"reason"`
	// At is local time, as 2026-07-24 09:00:00.
	At string `json:"at"`
	// Overruled is true if the verdict differs from the one that a model's findings gave. A blank checklist proposes none.
	Overruled  bool       `json:"overruled,omitempty"`
	Assessment Assessment `json:"assessment"`
}

// Decision is a review without its checklist.
type Decision struct {
	By       string  `json:"by"`
	At       string  `json:"at"`
	Reason   string  `json:"reason"`
	Verdict  Verdict `json:"verdict"`
	Sentence string  `json:"sentence"`
}

// Decision returns who decided what.
func (r Review) Decision() Decision {
	c := r.Assessment.Conclusion
	return Decision{By: r.By, At: r.At, Reason: r.Reason, Verdict: c.Verdict, Sentence: c.Sentence}
}

// Applicable returns the words of the passage that apply.
func (s Standard) Applicable() string { return cmp.Or(s.Excerpt, s.Quote) }
