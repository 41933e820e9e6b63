package eval

import (
	"slices"

	"luzheng/backend/answer"
)

// Measure is something that a case passes or fails, if it applies to the case at all.
type Measure string

// The measures.
const (
	Intent     Measure = "intent"
	Tools      Measure = "tools"
	Structure  Measure = "structure"
	Citation   Measure = "citation"
	Refusal    Measure = "refusal"
	Workflow   Measure = "workflow"
	TraceSaved Measure = "trace"

	Right        Measure = "right"
	Asked        Measure = "asked"
	Wrong        Measure = "wrong"
	FalseRefusal Measure = "false_refusal"
	Failed       Measure = "failed"
	Unsupported  Measure = "unsupported"
)

// checks are judged one by one. Of the outcomes, each case has exactly one.
var (
	checks   = []Measure{Intent, Tools, Structure, Citation, Refusal, Workflow, TraceSaved}
	outcomes = []Measure{Right, Asked, Wrong, FalseRefusal, Failed}
)

// Result is how one case went.
type Result struct {
	Case     string   `json:"case"`
	Group    string   `json:"group"`
	Question string   `json:"question"`
	Before   []string `json:"before,omitempty"`
	// Outcome is right, asked, wrong, false_refusal or failed. A case has passed if it has no Misses.
	Outcome Measure       `json:"outcome"`
	Status  answer.Status `json:"status"`
	// Opening is the answer's first paragraph, in Markdown.
	Opening string `json:"opening"`
	// Applied are the checks that the case was put to.
	Applied []Measure `json:"applied"`
	Misses  []Miss    `json:"misses,omitempty"`
	// Figures counts the quantities in the answer's prose, and Unsupported those that the evidence lacks.
	Figures     int `json:"figures"`
	Unsupported int `json:"unsupported"`

	TraceID          string  `json:"trace_id,omitempty"`
	ElapsedMS        float64 `json:"elapsed_ms"`
	ModelCalls       int     `json:"model_calls"`
	PromptTokens     int     `json:"prompt_tokens"`
	CompletionTokens int     `json:"completion_tokens"`
}

// Miss is one way in which an answer fell short.
type Miss struct {
	// Measure is a check, unsupported, or right for the answer's content.
	Measure Measure `json:"measure"`
	// Kind names the sentence in the catalogue, which takes Want and Got.
	Kind string   `json:"kind"`
	Want []string `json:"want,omitempty"`
	Got  []string `json:"got,omitempty"`
	// Text is in the reader's language. It is not stored.
	Text string `json:"text,omitempty"`
}

// Passed reports whether the answer was right, and met every check.
func (r Result) Passed() bool { return len(r.Misses) == 0 }

// Missed reports whether the case fell short of a measure.
func (r Result) Missed(m Measure) bool {
	return slices.ContainsFunc(r.Misses, func(miss Miss) bool { return miss.Measure == m })
}

// Score is a measure over a run: Count of the Of cases, or figures, that it applies to.
type Score struct {
	Measure Measure `json:"measure"`
	Count   int     `json:"count"`
	Of      int     `json:"of"`
	// Bad is true of a measure that counts faults.
	Bad bool `json:"bad,omitempty"`
	// Label and Meaning are in the reader's language. They are not stored.
	Label   string `json:"label,omitempty"`
	Meaning string `json:"meaning,omitempty"`
}

// Totals are the scores and the costs of some cases. The costs are those of the judged turns.
type Totals struct {
	Cases  int     `json:"cases"`
	Passed int     `json:"passed"`
	Scores []Score `json:"scores"`

	ElapsedMS        float64 `json:"elapsed_ms"`
	MedianMS         float64 `json:"median_ms"`
	P95MS            float64 `json:"p95_ms"`
	ModelCalls       int     `json:"model_calls"`
	PromptTokens     int     `json:"prompt_tokens"`
	CompletionTokens int     `json:"completion_tokens"`
}

// Total adds results up.
func Total(results []Result) Totals {
	t := Totals{Cases: len(results)}
	for _, m := range slices.Concat(checks, outcomes, []Measure{Unsupported}) {
		score := Score{Measure: m, Bad: m != Right && !slices.Contains(checks, m)}
		for _, r := range results {
			count, of := r.tally(m)
			score.Count, score.Of = score.Count+count, score.Of+of
		}
		t.Scores = append(t.Scores, score)
	}
	var times []float64
	for _, r := range results {
		times, t.ElapsedMS, t.Passed = append(times, r.ElapsedMS), t.ElapsedMS+r.ElapsedMS, t.Passed+one(r.Passed())
		t.ModelCalls, t.PromptTokens, t.CompletionTokens = t.ModelCalls+r.ModelCalls, t.PromptTokens+r.PromptTokens, t.CompletionTokens+r.CompletionTokens
	}
	if slices.Sort(times); len(times) > 0 {
		t.MedianMS, t.P95MS = times[len(times)/2], times[len(times)*95/100]
	}
	return t
}

// Score returns one measure's.
func (t Totals) Score(m Measure) Score {
	return t.Scores[slices.IndexFunc(t.Scores, func(s Score) bool { return s.Measure == m })]
}

// tally is what the case adds to a measure's numerator and denominator.
func (r Result) tally(m Measure) (count, of int) {
	switch {
	case m == Unsupported:
		return r.Unsupported, r.Figures
	case m == FalseRefusal && slices.Contains(r.Applied, Refusal):
		return 0, 0
	case slices.Contains(outcomes, m):
		return one(r.Outcome == m), 1
	case slices.Contains(r.Applied, m):
		return one(!r.Missed(m)), 1
	}
	return 0, 0
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
