package photo

import (
	"maps"
	"slices"

	"luzheng/backend/message"
)

// With returns the checklist as a person has ticked it, and leaves its own as it was. The Conclusion is derived afresh, in
// Chinese; Decide words it in another language.
func (a Assessment) With(ticks Ticks) (Assessment, error) {
	a = a.Clone()
	if ticks.Suspected != nil {
		if err := a.suspect(*ticks.Suspected); err != nil {
			return Assessment{}, err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(ticks.Findings)) {
		e, finding := a.Element(key), ticks.Findings[key]
		if e == nil || !slices.Contains([]Finding{Seen, Contradicted, NotVisible}, finding) {
			return Assessment{}, message.Fail("assessment.bad_tick", key)
		}
		if e.Finding != finding {
			e.Note = ""
		}
		e.Finding, e.ByModel = finding, false
	}
	switch ticks.Permit {
	case "":
	case PermitUnchecked, PermitAbsent, PermitVerified:
		a.Permit = ticks.Permit
	default:
		return Assessment{}, message.Fail("assessment.bad_tick", ticks.Permit)
	}
	if ticks.Device != nil {
		a.Device = *ticks.Device
	}
	for _, key := range slices.Sorted(maps.Keys(ticks.Checks)) {
		at := slices.IndexFunc(a.Checks, func(c Check) bool { return c.Key == key })
		if at < 0 {
			return Assessment{}, message.Fail("assessment.bad_tick", key)
		}
		a.Checks[at].Passed = ticks.Checks[key]
	}
	a.Conclusion = Decide(a, message.Chinese)
	return a, nil
}

// suspect changes the suspected act. A permit check that was made for another act lapses.
func (a *Assessment) suspect(key string) error {
	at := slices.IndexFunc(a.Acts, func(act Act) bool { return act.Key == key })
	if at < 0 && key != "" {
		return message.Fail("assessment.bad_tick", key)
	}
	if key != a.Suspected && (at < 0 || !a.permitCovers(a.Acts[at])) {
		a.Permit = PermitUnchecked
	}
	if key != a.Suspected {
		a.Suspected, a.Presumed = key, ""
	}
	return nil
}

// Clone returns a copy whose findings and checks are its own.
func (a Assessment) Clone() Assessment {
	a.Acts, a.Checks = slices.Clone(a.Acts), slices.Clone(a.Checks)
	for i := range a.Acts {
		a.Acts[i].Elements = slices.Clone(a.Acts[i].Elements)
	}
	return a
}

// Element returns the element with a key such as occupation.on_road, or nil.
func (a Assessment) Element(key string) *Element {
	for _, act := range a.Acts {
		for i, e := range act.Elements {
			if act.KeyOf(e) == key {
				return &act.Elements[i]
			}
		}
	}
	return nil
}

// KeyOf returns the key of one of the act's elements within a checklist.
func (act Act) KeyOf(e Element) string { return act.Key + "." + e.Key }
