package skill

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
)

type metricsSettings struct {
	caseQuerySettings `yaml:",inline"`
	// Peaks are words for parts of the day, each with the clock times that it stands for.
	Peaks map[string]string `yaml:"peaks"`
	// StaleMinutes is the age beyond which the latest reading is not called the present.
	StaleMinutes int `yaml:"stale_minutes"`
}

// Validate refuses a peak that is neither clock times nor made of other peaks.
func (s metricsSettings) Validate() error {
	for _, word := range slices.Sorted(maps.Keys(s.Peaks)) {
		text := language.FoldRunes(s.Peaks[word])
		when, end := language.ReadWhen(text, 0, time.Time{})
		ofOthers := slices.ContainsFunc(slices.Collect(maps.Keys(s.Peaks)), func(other string) bool { return other != word && strings.Contains(s.Peaks[word], other) })
		if !ofOthers && (len(when.Hours) == 0 || end < len(text)) {
			return message.Fail("roads.bad_peak", word, s.Peaks[word])
		}
	}
	return nil
}

// Peaks returns the words for parts of the day in the chosen skill's settings, with their meanings.
func (l Library) Peaks(names []string) map[string]string {
	choice, _ := l.Choose(TrafficMetrics, names) // a step reports a skill that cannot be used
	settings, _ := settingsOf[metricsSettings](choice)
	return settings.Peaks
}

// trafficMetrics runs a typed query on readings, and says how old they are where the question took them for the present.
// With no query, the question is about the detectors themselves.
func trafficMetrics(ctx context.Context, settings metricsSettings, task Task) Outcome {
	if task.Query == nil {
		return detectorHealth(ctx, settings, task)
	}
	outcome := caseQuery(ctx, settings.caseQuerySettings, task)
	outcome.Note(ctx, slices.Concat(detectorDoubts(ctx, task, outcome), ageOfReadings(task, settings.StaleMinutes))...)
	return outcome
}

func ageOfReadings(task Task, staleMinutes int) []message.Message {
	if read, now := traffic.MomentAsked(*task.Query); now {
		return ageOf(read, task.Now, staleMinutes)
	}
	return nil
}

func ageOf(read traffic.Moment, now time.Time, staleMinutes int) []message.Message {
	age := time.Duration(traffic.MomentOf(now)-read) * time.Second
	switch {
	case age <= time.Duration(staleMinutes)*time.Minute:
		return nil
	case age < 2*time.Hour:
		return []message.Message{message.New("roads.stale_minutes", int(age.Minutes()))}
	case age < 2*language.SecondsPerDay*time.Second:
		return []message.Message{message.New("roads.stale_hours", int(age.Hours()))}
	}
	return []message.Message{message.New("roads.stale_days", int(age.Hours()/24))}
}

// trafficEvents runs a typed query on events. One event comes with what has been recorded about it.
func trafficEvents(ctx context.Context, settings caseQuerySettings, task Task) Outcome {
	outcome := caseQuery(ctx, settings, task)
	if q := task.Query; len(outcome.Tables) > 0 && q.Lists() && len(q.Filters) == 1 && !q.Filters[0].Not && len(outcome.Tables[0].Rows) == 0 &&
		task.Catalog.Dataset(q.Dataset).Column(q.Filters[0].Column).Field == dataset.FieldNumber {
		return Say(ctx, answer.Clarify, message.New("roads.unknown_event", q.Filters[0].Values))
	}
	if id := onlyValue(task, outcome, dataset.FieldNumber); id != "" {
		if log := tool.Call(ctx, task.Tools, tool.ListActions, tool.EventInput{Event: id}); len(log.Data) > 0 {
			outcome.Tables = append(outcome.Tables, actionTable(ctx, log))
		}
	}
	return outcome
}

// signalPlans runs a typed query on signal plans. One junction's whole plan comes with its phases, if they are known.
func signalPlans(ctx context.Context, settings caseQuerySettings, task Task) Outcome {
	outcome := caseQuery(ctx, settings, task)
	phases, id := task.Catalog.OfKind(dataset.SignalPhases), onlyValue(task, outcome, dataset.FieldIntersection)
	if phases == nil || id == "" || phases.Name == task.Query.Dataset || task.Query.Columns != nil {
		return outcome
	}
	task.Earlier, task.Query = nil, &query.Query{Dataset: phases.Name, Filters: []query.Filter{{Column: phases.Field(dataset.FieldIntersection).Name, Values: []string{id}}}}
	if detail := caseQuery(ctx, settings, task); detail.Status == answer.Answered && len(detail.Tables[0].Rows) > 0 {
		outcome.Tables = append(outcome.Tables, detail.Tables...)
	}
	return outcome
}

// onlyValue returns a field's value if the outcome is a list in which every record has the same one.
func onlyValue(task Task, o Outcome, field dataset.Field) string {
	if o.Status != answer.Answered || len(o.Tables) == 0 || o.Tables[0].Query == nil || !o.Tables[0].Query.Lists() || len(o.Tables[0].Rows) == 0 {
		return ""
	}
	t := o.Tables[0]
	at := slices.IndexFunc(t.Query.Shown(task.Catalog.Dataset(t.Query.Dataset)), func(c *dataset.Column) bool { return c.Field == field })
	if at < 0 || slices.ContainsFunc(t.Rows, func(row []any) bool { return row[at] != t.Rows[0][at] }) {
		return ""
	}
	value, _ := t.Rows[0][at].(string)
	return value
}
