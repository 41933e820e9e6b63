package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/report/draft"
)

// leastRateGap is by how many points a rate must fall short of the others' to matter, however many cases there are.
const leastRateGap = 10

// lowRate finds the value of a breakdown whose decided cases were confirmed least often, if chance does not explain it.
// One such finding is enough, since types, units and sources overlap.
func (r *Report) lowRate(t *answer.Table) {
	if !r.splitsStatus() || slices.ContainsFunc(r.findings, func(f finding) bool { return f.sort == onRate }) ||
		slices.ContainsFunc(r.Headline.Rows, func(row []any) bool { return row[0] == nil }) {
		return
	}
	decided := func(row int) float64 {
		if r.pending == nil {
			return draft.Cell(t, row, groupCount).Value
		}
		return draft.Cell(t, row, groupCount).Value - draft.Cell(t, row, groupPending).Value
	}
	var all, upheld float64
	for row := range t.Rows {
		all, upheld = all+decided(row), upheld+draft.Cell(t, row, groupConfirmed).Value
	}
	worst, lowest, least := -1, -r.settings.Deviations, float64(r.settings.LeastBase)
	for _, row := range labelled(t) {
		n, own := decided(row), draft.Cell(t, row, groupConfirmed).Value
		if z := deviations(own, n, upheld/all); n >= least && all-n >= least && z <= lowest && 100*((upheld-own)/(all-n)-own/n) >= leastRateGap {
			worst, lowest = row, z
		}
	}
	if worst < 0 {
		return
	}
	own, name := draft.Cell(t, worst, groupConfirmed), say("cases_of", r.label(t, worst))
	rest := draft.Derived(t, upheld-own.Value, say("label_other_rate")).Of(all-decided(worst), say("label_other_rate"))
	told := say("rate_told", draft.Derived(t, decided(worst), say("label_decided", name)), own, own.Of(decided(worst), say("label_rate", name)), rest)
	r.find(onRate, say("rate", name), name, told, say("rate_means"))
}
