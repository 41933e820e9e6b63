package photo

import (
	_ "embed"
	"slices"
	"strings"
)

// maintenanceWords name the look of maintenance, which anyone can put on.
//
//go:embed maintenance.txt
var maintenanceWords string

// RequiredChecks are the checks of evidence that 行政处罚法 articles 41 and 46 call for. A skill words them, and may add others.
var RequiredChecks = []Check{
	{Key: "source"}, {Key: "time"}, {Key: "place"},
	{Key: "genuine"}, {Key: "clear"}, {Key: "complete"}, {Key: "accurate"},
	{Key: "legal_review", OfDevice: true}, {Key: "technical_review", OfDevice: true},
}

// verdict is the rule.
func (a Assessment) verdict() Verdict {
	if suspect, ok := a.Suspect(); ok && a.proven(suspect) {
		return Confirmed
	}
	judged := a.judged()
	open := func(act Act) bool { return len(act.Standards) == 0 || !a.cleared(act) }
	if len(judged) == 0 || slices.ContainsFunc(judged, open) || len(a.Apparent()) > 0 {
		return Undetermined
	}
	return NotConfirmed
}

// Suspect returns the violation that the verdict is about, if there is one.
func (a Assessment) Suspect() (Act, bool) {
	at := slices.IndexFunc(a.Acts, func(act Act) bool { return act.Key == a.Suspected && act.Kind == Violation })
	if at < 0 {
		return Act{}, false
	}
	return a.Acts[at], true
}

// judged returns the suspected violation. With none it returns them all or, for verified maintenance, those that it resembles.
func (a Assessment) judged() []Act {
	if suspect, ok := a.Suspect(); ok {
		return []Act{suspect}
	}
	return a.actsWhere(func(act Act) bool { return act.Kind == Violation && (act.Works || !a.verifiedMaintenance()) })
}

func (a Assessment) verifiedMaintenance() bool {
	picked := func(act Act) bool { return act.Kind == Maintenance && act.Key == a.Suspected }
	return a.Permit == PermitVerified && (len(a.showing(Maintenance)) > 0 || slices.ContainsFunc(a.Acts, picked))
}

// Apparent returns the violations whose conduct is seen, and that nothing clears.
func (a Assessment) Apparent() []Act { return a.actsWhere(a.apparent) }

func (a Assessment) apparent(act Act) bool {
	return act.Kind == Violation && len(act.Elements) > 0 && act.Elements[0].Finding == Seen && !a.cleared(act)
}

// InQuestion returns the acts that a reader needs: the one that was picked, of whatever kind, then any other that shows.
func (a Assessment) InQuestion() []Act {
	picked := func(act Act) bool { return act.Key == a.Suspected }
	others := slices.Concat(a.Apparent(), a.showing(Maintenance), a.showing(Defect))
	return append(a.actsWhere(picked), slices.DeleteFunc(others, picked)...)
}

// TellingApart returns the standards of lawful maintenance, if an act in question can look like it and it is not in question itself.
func (a Assessment) TellingApart() (standards []Standard) {
	isMaintenance := func(act Act) bool { return act.Kind == Maintenance }
	if acts := a.InQuestion(); slices.ContainsFunc(acts, func(act Act) bool { return act.Works }) && !slices.ContainsFunc(acts, isMaintenance) {
		for _, act := range a.actsWhere(isMaintenance) {
			standards = append(standards, act.Standards...)
		}
	}
	return standards
}

// Suspecting returns the key of the violation to judge. Of those that the user named it is one that is apparent, or else
// one that is not cleared, so that clearing one never answers for another. With none named it is the first that is apparent.
func (a Assessment) Suspecting(named []string) string {
	isNamed := func(act Act) bool { return slices.Contains(named, act.Key) }
	ranked := slices.Concat(
		a.actsWhere(func(act Act) bool { return a.apparent(act) && (len(named) == 0 || isNamed(act)) }),
		a.actsWhere(func(act Act) bool { return isNamed(act) && !a.cleared(act) }),
		a.actsWhere(isNamed),
	)
	if len(ranked) == 0 {
		return ""
	}
	return ranked[0].Key
}

func (a Assessment) proven(act Act) bool {
	return len(act.Standards) > 0 && a.apparent(act) && len(act.unsettled()) == 0 &&
		(!act.NeedsPermit || a.Permit == PermitAbsent) && len(a.unchecked()) == 0
}

func (a Assessment) cleared(act Act) bool { return a.permitted(act) || len(a.refuting(act)) > 0 }

func (a Assessment) permitted(act Act) bool { return a.Permit == PermitVerified && a.permitCovers(act) }

// permitCovers reports whether the permit check, which is made for the suspected act, holds for this one.
func (a Assessment) permitCovers(act Act) bool {
	suspect, ok := a.Suspect()
	return act.NeedsPermit && (act.Key == suspect.Key || act.Works && (suspect.Works || !ok))
}

// refuting returns the contradicted elements that count.
func (a Assessment) refuting(act Act) []Element {
	return slices.DeleteFunc(slices.Clone(act.Elements), func(e Element) bool { return e.Finding != Contradicted || a.doubted(act, e) })
}

// doubted reports whether a model may have contradicted an element only because it took cones and vests for lawful maintenance.
func (a Assessment) doubted(act Act, e Element) bool {
	if e.Finding != Contradicted || !e.ByModel {
		return false
	}
	noted := func(word string) bool { return strings.Contains(strings.ToLower(e.Note), word) }
	return act.Works && len(a.showing(Maintenance)) > 0 || slices.ContainsFunc(strings.Fields(maintenanceWords), noted)
}

// unsettled returns the elements that are not established.
func (act Act) unsettled() []Element {
	return slices.DeleteFunc(slices.Clone(act.Elements), func(e Element) bool { return e.Finding == Seen })
}

// unchecked returns the checks that this photo needs and has not passed. A required one counts though it is not on the list.
func (a Assessment) unchecked() []Check {
	checks := slices.Clone(a.Checks)
	for _, required := range RequiredChecks {
		if at := slices.IndexFunc(checks, func(c Check) bool { return c.Key == required.Key }); at >= 0 {
			checks[at].OfDevice = checks[at].OfDevice && required.OfDevice
		} else {
			checks = append(checks, required)
		}
	}
	return slices.DeleteFunc(checks, func(c Check) bool { return c.Passed || c.OfDevice && !a.Device })
}

// showing returns the acts of a kind of which any element is seen.
func (a Assessment) showing(kind ActKind) []Act {
	return a.actsWhere(func(act Act) bool { return act.Kind == kind && len(act.unsettled()) < len(act.Elements) })
}

func (a Assessment) actsWhere(holds func(Act) bool) []Act {
	return slices.DeleteFunc(slices.Clone(a.Acts), func(act Act) bool { return !holds(act) })
}
