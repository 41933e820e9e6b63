package eval

import (
	"context"
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/progress"
)

// Run is one go at some cases.
type Run struct {
	ID int64 `json:"id"`
	// Started is the system's local time, as 2026-07-24 09:00:00.
	Started string `json:"started"`
	// Selection is the groups and the ids that were asked for. It is empty for all cases.
	Selection []string `json:"selection,omitempty"`
	// Skills are those in use that are not shipped defaults, and Model and VisionModel are empty for none.
	Skills      []string `json:"skills,omitempty"`
	Model       string   `json:"model,omitempty"`
	VisionModel string   `json:"vision_model,omitempty"`
	// Planned is more than Cases if the run was stopped.
	Planned int `json:"planned"`
	Totals
	// Setup says all that in the reader's language. It is not stored.
	Setup string `json:"setup,omitempty"`
}

// Report is a run with each of its cases.
type Report struct {
	Run
	Results []Result `json:"results"`
	// Traced is false once the run's traces have made room for later ones'.
	Traced bool `json:"traced"`
	// Skipped says why any file of the user's was left out. Only a run that has just ended has it.
	Skipped []string `json:"skipped,omitempty"`
}

// Perform tries each case on the bench for it, until the context ends. The case that a stop cuts short is left out.
func Perform(ctx context.Context, cases []Case, benchOf func(Case) *Bench) (results []Result, traces Traces, _ error) {
	traces = Traces{}
	for i, c := range cases {
		progress.Of(ctx)(progress.Progress{
			File: c.ID, Rows: i, Done: float64(i) / float64(len(cases)),
			Stage: message.New("eval.trying", i+1, len(cases), c.Question()).Text(message.LangOf(ctx)),
		})
		// The expectations are in Chinese, and so are the answers, but for a question in English.
		result, record := benchOf(c).Try(message.WithLang(ctx, message.Chinese), c)
		if ctx.Err() != nil {
			break
		}
		if results = append(results, result); record != nil {
			if err := traces.add(*record); err != nil {
				return nil, nil, err
			}
		}
	}
	if results == nil {
		return nil, nil, ctx.Err()
	}
	return results, traces, nil
}

// Comparison is two runs side by side. Their totals are counted again, over the cases that both have.
type Comparison struct {
	Before Run `json:"before"`
	After  Run `json:"after"`
	// Unshared counts the cases that only one run has.
	Unshared int `json:"unshared"`
	// Changes have the worse first, and the better last.
	Changes []Change `json:"changes"`
}

// Change is a case whose outcome, or whose misses, differ.
type Change struct {
	// Trend is -1 for worse, 1 for better, and 0 for neither.
	Trend  int    `json:"trend"`
	Before Result `json:"before"`
	After  Result `json:"after"`
}

// Compare sets two runs side by side.
func Compare(before, after Report) Comparison {
	c := Comparison{Before: before.Run, After: after.Run, Changes: []Change{}}
	var was, is []Result
	for _, b := range before.Results {
		at := slices.IndexFunc(after.Results, func(a Result) bool { return a.Case == b.Case })
		if at < 0 {
			continue
		}
		a := after.Results[at]
		was, is = append(was, b), append(is, a)
		if a.Outcome != b.Outcome || !slices.EqualFunc(a.Misses, b.Misses, sameMiss) {
			c.Changes = append(c.Changes, Change{Trend: slices.Compare(b.harm(), a.harm()), Before: b, After: a})
		}
	}
	slices.SortStableFunc(c.Changes, func(a, b Change) int { return a.Trend - b.Trend })
	c.Before.Totals, c.After.Totals, c.Unshared = Total(was), Total(is), len(before.Results)+len(after.Results)-2*len(was)
	return c
}

func sameMiss(a, b Miss) bool { return a.Kind == b.Kind && slices.Equal(a.Got, b.Got) }

// harm orders results. A confident wrong answer is the worst.
func (r Result) harm() []int {
	return []int{slices.Index([]Measure{Right, Asked, FalseRefusal, Failed, Wrong}, r.Outcome), len(r.Misses)}
}
