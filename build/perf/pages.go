//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

const longConversation = "long"

// fillHistory asks questions until there are so many traces, the last of them as the turns of one conversation.
func fillHistory(ctx context.Context, s *server, traces, turns int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2)
	for n := range traces {
		request := asking{Query: pastQuestion(n)}
		if n >= traces-turns {
			request.Conversation = longConversation
		}
		group.Go(func() error {
			reply, _, err := s.call(ctx, "ask", request)
			if err != nil {
				return err
			}
			return answered("case_query", new(string))(reply)
		})
	}
	return group.Wait()
}

func pastQuestion(n int) string {
	return fmt.Sprintf(script.History[n%len(script.History)], 1+n/len(script.History)%12)
}

// page is one that may hold much.
type page struct {
	work
	// show comes from a new conversation, and returns the film of the page's opening.
	show func(*window) film
	has  string
	// wheel is the mouse button that scrolls away from where the page opens.
	wheel string
}

const wheelUp, wheelDown = "4", "5"

func pages(s size) []page {
	type item struct{}
	last := pastQuestion(s.traces - 1)
	return []page{
		{work{
			name: "a conversation", input: s.labels.turns, method: "conversation", request: map[string]any{"name": longConversation, "last": 5},
			check: checking(func(turns []item) bool { return len(turns) > 0 }),
		}, func(w *window) film { return w.click(firstConversation) }, last, wheelUp},
		{work{
			name: "the history", input: s.labels.traces, method: "traces", request: item{},
			check: checking(func(runs []item) bool { return len(runs) > 0 }),
		}, func(w *window) film { return w.do("key", "ctrl+9") }, last, wheelDown},
		{work{
			name: "a table", input: s.labels.cases, method: "browse", request: map[string]any{"query": map[string]any{"dataset": "cases", "limit": 100}},
			check: checking(func(t struct{ Rows [][]any }) bool { return len(t.Rows) == 100 }),
		}, func(w *window) film { return w.do("key", "ctrl+6") }, script.Shown.Table, wheelDown},
	}
}

func (p page) opening() work {
	w := p.work
	w.name, w.target = "Open "+p.name, &target{door: byWindow, time: 200 * time.Millisecond}
	w.drive = func(w *window) timing {
		defer w.shows(p.has)
		w.do("key", "ctrl+n")
		return p.show(w).untilDrawn()
	}
	return w
}

// scrolling spins the wheel.
func (p page) scrolling() work {
	return work{
		name: "Scroll " + p.name + ": longest pause", input: p.input, target: &target{door: byWindow, time: 50 * time.Millisecond},
		drive: func(w *window) timing {
			w.do("key", "ctrl+n")
			p.show(w)
			w.do(w.at(margin)...)
			f := w.do("click", "--repeat", "12", "--delay", "30", p.wheel)
			if f.longestPause().elapsed == 0 {
				w.failf("the page did not scroll")
			}
			return f.longestPause()
		},
	}
}
