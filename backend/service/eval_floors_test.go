package service

import (
	"slices"
	"strings"
	"testing"

	"luzheng/backend/eval"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

// floors are the fewest cases that must meet each measure, or the most that may have each fault, with no model.
// When the answers improve, tighten them.
var floors = map[eval.Measure]int{
	eval.Intent: 315, eval.Tools: 282, eval.Structure: 338, eval.Citation: 54, eval.Refusal: 26, eval.Workflow: 117, eval.TraceSaved: 338,
	eval.Right: 328, eval.Asked: 5, eval.Wrong: 5, eval.FalseRefusal: 0, eval.Failed: 0, eval.Unsupported: 51,
}

func TestTheShippedCasesHoldTheirFloors(t *testing.T) {
	t.Setenv("PATH", "") // SUMO would take several times as long as all the rest, and not every machine has it
	t.Setenv("SUMO_HOME", "")
	r := smallRig(t)
	before := r.footprint()
	report := r.runEval(RunEvalRequest{})
	t.Log("\n" + strings.Join(report.Lines(message.Chinese), "\n"))
	for _, s := range report.Scores {
		if floor, set := floors[s.Measure]; !set || s.Bad && s.Count > floor || !s.Bad && s.Count < floor {
			t.Errorf("%s is %d of %d, against %d", s.Measure, s.Count, s.Of, floor)
		}
	}

	if after := r.footprint(); after != before {
		t.Errorf("the user's workspace went from %s to %s", before, after)
	}
	at := slices.IndexFunc(report.Results, func(r eval.Result) bool { return r.Case == "incident_response/leak" })
	replayed, err := r.CheckReplay(t.Context(), TraceRequest{ID: report.Results[at].TraceID})
	if testbed.Must(t, err); !replayed.Replay.Identical {
		t.Errorf("a case's trace does not outlive the scratch copy: %s", replayed.Replay.Verdict)
	}
}
