package eval

import (
	"fmt"
	"math"
	"strconv"

	"luzheng/backend/message"
)

func say(lang message.Lang, key string, args ...any) string {
	return message.New("eval."+key, args...).Text(lang)
}

// Lines lays a worded report out for a terminal.
func (r Report) Lines(lang message.Lang) []string {
	lines := append(r.heading(lang), "")
	for _, s := range r.Scores {
		lines = append(lines, s.fraction()+"  "+s.Label)
	}
	lines = append(lines, "", r.cost(lang))
	for _, result := range r.Results {
		if !result.Passed() {
			lines = append(lines, "", fmt.Sprintf("%s  %s  %s", result.Outcome.Label().Text(lang), result.Case, result.Question))
			lines = append(lines, result.missLines("  ")...)
		}
	}
	if r.Traced && r.Passed < r.Cases {
		lines = append(lines, "", say(lang, "see_trace"))
	}
	return append(lines, r.Skipped...)
}

// Lines lays a worded comparison out for a terminal.
func (c Comparison) Lines(lang message.Lang) []string {
	lines := []string{c.Before.heading(lang)[0], c.After.heading(lang)[0], ""}
	if c.Unshared > 0 {
		lines = append(lines, say(lang, "unshared", c.After.Cases, c.Unshared), "")
	}
	for i, s := range c.After.Scores {
		lines = append(lines, c.Before.Scores[i].fraction()+"  →"+s.fraction()+"  "+s.Label)
	}
	lines = append(lines, "", "  "+c.Before.cost(lang), "→ "+c.After.cost(lang))
	for _, change := range c.Changes {
		was, is := change.Before, change.After
		lines = append(lines, "", fmt.Sprintf("%s  %s → %s  %s  %s",
			say(lang, "trend_"+strconv.Itoa(change.Trend)), was.Outcome.Label().Text(lang), is.Outcome.Label().Text(lang), is.Case, is.Question))
		lines = append(append(lines, was.missLines("  - ")...), is.missLines("  + ")...)
	}
	if len(c.Changes) == 0 {
		lines = append(lines, "", say(lang, "unchanged"))
	}
	return lines
}

func (r Run) heading(lang message.Lang) []string {
	lines := []string{say(lang, "heading", r.ID, r.Started, r.Setup), say(lang, "passed", r.Passed, r.Cases)}
	if r.Cases < r.Planned {
		lines = append(lines, say(lang, "stopped", r.Planned))
	}
	return lines
}

func (t Totals) cost(lang message.Lang) string {
	return say(lang, "cost", math.Round(t.ElapsedMS/100)/10, math.Ceil(t.MedianMS), math.Ceil(t.P95MS), t.ModelCalls, t.PromptTokens, t.CompletionTokens)
}

func (s Score) fraction() string {
	percent := "-"
	if s.Of > 0 {
		percent = fmt.Sprintf("%.1f%%", 100*float64(s.Count)/float64(s.Of))
	}
	return fmt.Sprintf("%5d/%-5d%7s", s.Count, s.Of, percent)
}

func (r Result) missLines(indent string) (lines []string) {
	for _, m := range r.Misses {
		lines = append(lines, indent+m.Text)
	}
	if lines != nil && r.TraceID != "" {
		lines = append(lines, indent+r.TraceID)
	}
	return lines
}
