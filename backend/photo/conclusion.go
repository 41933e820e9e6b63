package photo

import (
	"cmp"
	"slices"

	"luzheng/backend/message"
)

// Decide derives the verdict from a checklist, whoever filled it in, and words its reasons.
func Decide(a Assessment, lang message.Lang) Conclusion {
	w := wording{a, lang}
	c := Conclusion{Verdict: a.verdict(), Visible: w.visible(), Missing: []Gap{}}
	c.Sentence = say("verdict", c.Verdict.Label(), w.reasons(c.Verdict)).Text(lang)
	if c.Verdict == Undetermined {
		c.Missing = w.missing()
	}
	if defects := a.showing(Defect); len(defects) > 0 {
		c.Referral = say("referral", names(defects)).Text(lang)
	}
	return c
}

// Label is the verdict's name for people.
func (v Verdict) Label() message.Message { return say(string(v)) }

func say(key string, args ...any) message.Message { return message.New("assessment."+key, args...) }

type wording struct {
	Assessment
	lang message.Lang
}

// reasons returns the clauses that follow the verdict.
func (w wording) reasons(verdict Verdict) message.Message {
	var clauses []message.Message
	apparent := w.Apparent()
	suspect, suspected := w.Suspect()
	switch {
	case verdict == Confirmed:
		clauses = append(clauses, w.proof(suspect))
		apparent = slices.DeleteFunc(apparent, func(act Act) bool { return act.Key == suspect.Key })
	case suspected && len(suspect.Standards) == 0:
		clauses = append(clauses, say("no_standard", suspect.Name))
	case suspected && w.permitted(suspect):
		clauses = append(clauses, say("permitted", suspect.Name))
	case suspected && w.cleared(suspect):
		clauses = append(clauses, say("refuted", suspect.Name, message.Quoted(w.refuting(suspect)[0].Text)))
	case suspected && !w.apparent(suspect):
		clauses = append(clauses, say("not_shown", suspect.Name))
	case verdict == NotConfirmed:
		clauses = append(clauses, say(pick(w.verifiedMaintenance(), "maintenance", "all_cleared")))
	}
	if len(apparent) > 0 {
		clauses = append(clauses, say(pick(len(clauses) > 0 && !slices.ContainsFunc(apparent, w.isSuspect), "also_suspicion", "suspicion"), names(apparent)))
	}
	if verdict == Undetermined && w.passesForMaintenance() {
		clauses = append(clauses, say("like_maintenance"))
	}
	if defects := w.showing(Defect); len(defects) > 0 {
		clauses = append(clauses, say("defect", names(defects)))
	}
	if len(clauses) == 0 {
		return say(pick(w.lacksStandards(), "no_standards", "none_suspected"))
	}
	return message.Join("assessment.clauses", clauses...)
}

func (w wording) isSuspect(act Act) bool { return act.Key == w.Suspected }

func (w wording) lacksStandards() bool {
	return !slices.ContainsFunc(w.judged(), func(act Act) bool { return len(act.Standards) > 0 })
}

// passesForMaintenance reports whether the photo looks like maintenance, and nobody has looked for its work order.
func (w wording) passesForMaintenance() bool {
	return len(w.showing(Maintenance)) > 0 && w.Permit != PermitVerified && w.Permit != PermitAbsent
}

func (w wording) proof(act Act) message.Message {
	proof := say(pick(act.NeedsPermit, "proven_unpermitted", "proven"), act.Name)
	if !slices.ContainsFunc(act.Standards, func(s Standard) bool { return !s.Guide }) {
		return say("clauses", proof, say("by_guide"))
	}
	return proof
}

// visible lists what is seen and what is contradicted, each with who says so.
func (w wording) visible() []string {
	acts, lines := w.InQuestion(), []string{}
	if _, ok := w.Suspect(); !ok {
		acts = append(w.actsWhere(func(act Act) bool { return act.Kind == Violation && w.cleared(act) }), acts...)
	}
	for _, act := range acts {
		elements := act.Elements
		if refuting := w.refuting(act); act.Kind == Violation && !w.isSuspect(act) && len(refuting) > 0 {
			elements = refuting[:1]
		}
		for _, e := range elements {
			if e.Finding == Seen || e.Finding == Contradicted && act.Kind == Violation && !w.doubted(act, e) {
				lines = append(lines, say("visible_"+string(e.Finding), e.Text, e.Ground()).Text(w.lang))
			}
		}
	}
	return lines
}

// Ground says whose finding it is, with the model's note if there is one.
func (e Element) Ground() message.Message {
	if e.OffPhoto {
		return say("by_other_evidence")
	}
	who := pick(e.ByModel, "by_model", "by_person")
	if e.Note != "" {
		return say(who+"_noted", e.Note)
	}
	return say(who)
}

// missing lists what stands between the checklist and a verdict.
func (w wording) missing() []Gap {
	gaps := []Gap{}
	add := func(what, how message.Message) {
		if gap := (Gap{what.Text(w.lang), how.Text(w.lang)}); !slices.Contains(gaps, gap) {
			gaps = append(gaps, gap)
		}
	}
	suspect, suspected := w.Suspect()
	if w.lacksStandards() {
		add(say("gap_standard"), say("how_standard"))
	}
	open := suspected && !w.cleared(suspect)
	if open {
		for _, e := range suspect.unsettled() {
			add(say("gap_element", e.Text), pick(w.doubted(suspect, e), say("how_doubted"), message.New("common.text", e.Obtain)))
		}
		if suspect.NeedsPermit && w.Permit != PermitAbsent {
			add(say("gap_permit"), say("how_permit", suspect.PermitHow))
		}
	}
	for _, act := range w.Apparent() {
		if !w.isSuspect(act) {
			add(say("gap_other", act.Name), say("how_other", act.Name))
		}
	}
	if !suspected && len(w.Apparent()) == 0 {
		add(say("gap_act"), say("how_act"))
	}
	if w.passesForMaintenance() {
		add(say("gap_maintenance"), say("how_maintenance"))
	}
	var checks []string
	for _, c := range w.unchecked() {
		checks = append(checks, cmp.Or(c.Text, c.Key))
	}
	if open && len(checks) > 0 {
		add(say("gap_checks"), say("how_checks", checks))
	}
	return gaps
}

func names(acts []Act) []string {
	all := make([]string, len(acts))
	for i, act := range acts {
		all[i] = act.Name
	}
	return all
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
