package skill

import (
	"cmp"
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/forecast"
)

type forecastSettings struct {
	StaleMinutes int `yaml:"stale_minutes"`
	Shortlist    int `yaml:"shortlist"`
}

const longestShortlist, mostImportedRows = 50, 30

// Validate names the first setting that is out of range.
func (s forecastSettings) Validate() error {
	return cmp.Or(
		message.CheckSetting("stale_minutes", s.StaleMinutes, 1, forecast.LongestMinutes),
		message.CheckSetting("shortlist", s.Shortlist, 1, longestShortlist),
	)
}

// trafficForecast makes its own forecast, reads the imported ones, and shows whichever there are.
func trafficForecast(ctx context.Context, settings forecastSettings, task Task) Outcome {
	if task.Query != nil {
		return importedFigures(ctx, task)
	}
	clock, asked := traffic.MomentOf(task.Now), task.Inquiry
	span := forecastSpanOf(asked, clock)
	w := forecastWriter{
		forecastSettings: settings, forecastSpan: span, Thresholds: cmp.Or(asked.Thresholds, traffic.CommonThresholds), task: task, lang: message.LangOf(ctx),
	}

	var own Outcome
	if span.beyond {
		own = w.outcome(answer.Clarify, forecastText("too_far", forecast.LongestMinutes))
		own.Choices = []string{w.question(asked.Segment, forecast.LongestMinutes)}
	} else {
		result := tool.Call(ctx, task.Tools, tool.ForecastSpeed, forecast.Request{
			Segment: asked.Segment, Now: span.from, Minutes: span.minutes,
			StaleMinutes: settings.StaleMinutes, Thresholds: w.Thresholds, Shortlist: settings.Shortlist,
		})
		if result.Status != tool.OK {
			return Unsuccessful(ctx, result)
		}
		own = w.own(result.Data, result.Evidence)
	}
	if !span.beyond || asked.Minutes > forecast.LongestMinutes {
		result := tool.Call(ctx, task.Tools, tool.ImportedForecasts, forecast.Selection{
			Segment: asked.Segment, Now: span.from, Minutes: asked.Minutes, Models: asked.Models, Most: mostImportedRows,
		})
		if result.Status != tool.OK {
			return Unsuccessful(ctx, result)
		}
		own = w.withImported(own, result.Data, result.Evidence, clock)
	}
	if span.past {
		own.Paragraphs[0] = forecastText("as_of", span.from).Markdown(w.lang) + " " + own.Paragraphs[0]
	}
	if len(own.Tables) > 0 {
		own.Tables[0].Reading = w.chips()
	}
	return closedUp(own)
}

// forecastSpan is the time that a question asks about.
type forecastSpan struct {
	from traffic.Moment
	// minutes is 0 for every horizon.
	minutes int
	// past marks a forecast as of an earlier time, beyond one that is out of reach, and cut one that partly is.
	past, beyond, cut bool
}

func forecastSpanOf(asked traffic.Inquiry, clock traffic.Moment) forecastSpan {
	const reach = forecast.LongestMinutes * 60
	now := clock - clock%60
	span := forecastSpan{from: clock, minutes: asked.Minutes, beyond: asked.Minutes > forecast.LongestMinutes}
	day := *cmp.Or(asked.Day, new(now.Day()))
	if asked.Hours == nil {
		if span.beyond = span.beyond || day > now.Day(); day < now.Day() {
			span.from, span.past = traffic.At(day+1, -60), true
		}
		return span
	}
	start, end := traffic.At(day, asked.Hours.From), traffic.At(day, asked.Hours.To)
	if end < start {
		end += language.SecondsPerDay
	} else if asked.Hours.To-asked.Hours.From <= 60 { // 18:00 is read as the minute that it starts
		end = start
	}
	// With no day, a period that is over means its next one, and so does a time just past midnight.
	if asked.Day == nil && end <= now && (start < end || end+language.SecondsPerDay <= now+reach) {
		start, end = start+language.SecondsPerDay, end+language.SecondsPerDay
	}
	if end <= now {
		span.from, span.past = start, start < now
		return span
	}
	ahead := int(max(end, start+traffic.Moment(asked.Minutes*60))-now) / 60
	span.minutes, span.cut = min(max(ahead, 1), forecast.LongestMinutes), ahead > forecast.LongestMinutes
	span.beyond = span.beyond || start > now+reach
	return span
}

// importedFigures runs a typed query on the imported forecasts.
func importedFigures(ctx context.Context, task Task) Outcome {
	outcome := caseQuery(ctx, caseQuerySettings{NamedGroups: 5, Charts: true}, task)
	if outcome.Status == answer.Answered {
		outcome.Note(ctx, message.New("roads.issued_then"))
	}
	return outcome
}
