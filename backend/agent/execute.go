package agent

import (
	"context"
	"fmt"
	"sync"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/skill"
	"luzheng/backend/trace"
)

type performer func(ctx context.Context, s step, earlier *skill.Outcome) skill.Outcome

// execute runs independent steps together, and each other step once the one that it depends on has
// answered. If that one has not, the step is skipped and its outcome says so.
func execute(ctx context.Context, steps plan, perform performer) []skill.Outcome {
	results := make([]func() skill.Outcome, len(steps))
	for i, s := range steps {
		results[i] = sync.OnceValue(func() (outcome skill.Outcome) {
			ctx := trace.InStep(ctx, i+1)
			defer func() { // a fault in one step must not take the window down
				if fault := recover(); fault != nil {
					outcome = skill.Say(ctx, answer.Failed, message.Explain(fmt.Errorf("%v", fault)))
				}
			}()
			if s.After == 0 {
				return perform(ctx, s, nil)
			}
			earlier := results[s.After-1]()
			if !s.canFollow(earlier) {
				return skill.Say(ctx, earlier.Status, message.New("agent.skipped"))
			}
			return perform(ctx, s, &earlier)
		})
	}
	for _, result := range results[1:] {
		go result()
	}
	outcomes := make([]skill.Outcome, len(steps))
	for i, result := range results {
		outcomes[i] = result()
	}
	return outcomes
}

// canFollow reports whether the step has what it needs of an earlier one. A photo is judged even if nothing is like it.
func (s step) canFollow(earlier skill.Outcome) bool {
	if s.Photos != nil {
		return earlier.Status != answer.Failed
	}
	return earlier.Status == answer.Answered && (len(earlier.Tables) > 0 || earlier.Incident != nil)
}
