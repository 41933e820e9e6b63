package skill

import (
	"cmp"
	"context"
	"sync"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/report/daily"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/forecast"
	"luzheng/backend/traffic/overview"
	"luzheng/skills"
)

// dailyReport reviews the day, then diagnoses, reads the journal and forecasts. Only the review is needed for a report.
func dailyReport(ctx context.Context, settings daily.Settings, task Task) Outcome {
	rules := shippedDiagnosis()
	rules.Thresholds = cmp.Or(task.Inquiry.Thresholds, rules.Thresholds)
	shift := settings.Shift(task.Inquiry.Region, task.Inquiry.Day, task.Inquiry.Hours, rules.Thresholds)
	m := daily.Material{Catalog: task.Catalog, Now: traffic.MomentOf(task.Now), Shift: shift}
	m.Review = foundBy(tool.Call(ctx, task.Tools, tool.ReviewTraffic, m.Shift))
	review := m.Review.Data
	switch {
	case m.Review.Failure != "":
		return undrafted(ctx, verbatim(m.Review.Failure))
	case review.Covers == nil:
		return Say(ctx, answer.NoEvidence, message.New("daily.no_data"))
	}

	m.Diagnose(settings.Diagnosed, func(request diagnosis.Request) daily.Found[diagnosis.Finding] {
		request.Settings = rules
		return foundBy(tool.Call(ctx, task.Tools, tool.DiagnoseCongestion, request))
	})
	for _, e := range cmp.Or(review.Events, &overview.Handling{}).Listed {
		if e.ID != "" {
			entries := foundBy(tool.Call(ctx, task.Tools, tool.ListActions, tool.EventInput{Event: e.ID}))
			m.Actions.Data, m.Actions.Failure = append(m.Actions.Data, entries.Data...), cmp.Or(m.Actions.Failure, entries.Failure)
		}
	}
	for _, segment := range m.ToForecast(settings) {
		m.Forecasts = append(m.Forecasts, foundBy(tool.Call(ctx, task.Tools, tool.ForecastSpeed, forecast.Request{
			Segment: segment, Now: max(m.Now, review.Whole.Last), Minutes: forecast.LongestMinutes, StaleMinutes: settings.StaleMinutes, Thresholds: rules.Thresholds,
		})))
	}
	d := daily.Write(m, settings, message.LangOf(ctx))
	return drafted(ctx, d, d.Document(answer.DailyReport, settings.Layout, task.Today))
}

func foundBy[T any](r tool.Result[T]) daily.Found[T] {
	return daily.Found[T]{Data: r.Data, Evidence: r.Evidence, Failure: r.Text}
}

// shippedDiagnosis returns the settings of the shipped diagnosis skill.
var shippedDiagnosis = sync.OnceValue(func() diagnosis.Settings {
	var front struct{ Settings diagnosis.Settings }
	file, _ := skills.Files.ReadFile(string(CongestionDiagnosis) + ".md")
	_ = yaml.Unmarshal(file, &front) // its first document is the front matter, and a test loads every shipped skill
	return front.Settings
})
