package agent

import (
	"context"
	"strings"
	"sync"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

func TestStepsRunTogetherAndWaitForWhatTheyNeed(t *testing.T) {
	steps := plan{{Intent: "found"}, {Intent: "faulty"}, {Intent: "takes", After: 1}, {Intent: "never", After: 2}}
	var independent sync.WaitGroup // neither of the first two can finish until both have begun
	independent.Add(2)
	outcomes := execute(new(trace.Run).Start(t.Context()), steps, func(_ context.Context, s step, earlier *skill.Outcome) skill.Outcome {
		text := string(s.Intent)
		if earlier != nil {
			text += " " + earlier.Paragraphs[0]
		} else {
			independent.Done()
			independent.Wait()
		}
		if s.Intent == "faulty" {
			panic("out of range")
		}
		return skill.Outcome{Status: answer.Answered, Paragraphs: []string{text}, Tables: []answer.Table{{}}}
	})
	reply := compose(Request{}, steps, outcomes)
	for _, part := range []string{"takes found", "out of range", "已跳过"} {
		if !strings.Contains(reply.Text, part) {
			t.Errorf("%q is not in %q", part, reply.Text)
		}
	}
	if strings.Contains(reply.Text, "never") || reply.Status != answer.Answered || outcomes[3].Status != answer.Failed {
		t.Errorf("%s: %s", reply.Status, reply.Text)
	}
}
