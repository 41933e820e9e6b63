package skill

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

// checklist has a row for each element of the acts in question. Until an act is picked it has every act's, to tick.
func (o opinion) checklist(lang message.Lang) answer.Table {
	if o.undecided() {
		return o.blankChecklist(lang)
	}
	t, acts := textTable(lang, "assessment", "checklist", "act", "element", "finding", "ground"), o.Assessment.InQuestion()
	if _, suspected := o.Assessment.Suspect(); !suspected && o.Assessment.Conclusion.Verdict == photo.NotConfirmed {
		acts = o.Assessment.Acts
	}
	for _, act := range acts {
		for _, e := range act.Elements {
			ground := ""
			if e.Finding != photo.NotVisible {
				ground = e.Ground().Text(lang)
			}
			t.Rows = append(t.Rows, []any{act.Name, e.Text, assessed("finding_" + string(e.Finding)).Text(lang), ground})
		}
	}
	return t
}

func (o opinion) blankChecklist(lang message.Lang) answer.Table {
	t := textTable(lang, "assessment", "acts", "act", "element")
	for _, act := range o.Assessment.Acts {
		name := act.Name
		for _, e := range act.Elements {
			t.Rows, name = append(t.Rows, []any{name, assessed("box", e.Text).Text(lang)}), ""
		}
	}
	return t
}

// checks is what only a person can say: the permit, and the check of the evidence.
func (o opinion) checks(lang message.Lang) answer.Table {
	t, a := textTable(lang, "assessment", "checks", "element", "finding"), o.Assessment
	needsPermit := func(act photo.Act) bool { return act.NeedsPermit || act.Kind == photo.Maintenance }
	if o.undecided() || slices.ContainsFunc(a.InQuestion(), needsPermit) {
		t.Rows = append(t.Rows, []any{assessed("gap_permit").Text(lang), assessed("permit_" + string(a.Permit)).Text(lang)})
	}
	for _, c := range a.Checks {
		result := assessed("check_open")
		if c.Passed {
			result = assessed("check_passed")
		}
		if a.Device || !c.OfDevice {
			t.Rows = append(t.Rows, []any{c.Text, result.Text(lang)})
		}
	}
	return t
}
