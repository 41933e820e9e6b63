package skill

import (
	"cmp"
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/overview"
)

func healthText(key string, args ...any) message.Message { return message.New("health."+key, args...) }

// detectorHealth lists the detectors that were stuck or silent on a day, or are so at the latest reading.
func detectorHealth(ctx context.Context, settings metricsSettings, task Task) Outcome {
	in := task.Inquiry
	survey := overview.Survey{Segments: in.Segments, Day: in.Day, Hours: in.Hours, Latest: in.Latest, Thresholds: cmp.Or(in.Thresholds, traffic.CommonThresholds)}
	result := tool.Call(ctx, task.Tools, tool.SurveyDetectors, survey)
	d := result.Data
	switch {
	case result.Status != tool.OK:
		return Unsuccessful(ctx, result)
	case d.At == nil:
		return Say(ctx, answer.NoEvidence, healthText("no_readings"))
	case d.Total == 0:
		return Say(ctx, answer.NoEvidence, healthText("never_heard", *d.At))
	}
	outcome := Say(ctx, answer.Answered, healthLead(task, d, max(settings.NamedGroups, 1)))
	if unheard := len(in.Segments) - d.Total; unheard > 0 {
		outcome.Note(ctx, healthText("some_never_heard", unheard))
	}
	if in.Day == nil {
		outcome.Note(ctx, ageOf(*d.At, task.Now, settings.StaleMinutes)...)
	}
	outcome.Note(ctx, healthText("method", survey.Thresholds.FaultMinutes))
	if d.Faulty > 0 {
		outcome.Tables = []answer.Table{outageTable(d, result.Evidence, message.LangOf(ctx))}
	}
	return closedUp(outcome)
}

func healthLead(task Task, d overview.Detectors, named int) message.Message {
	in, label := task.Inquiry, task.Catalog.Network.Label
	clock := func(m traffic.Moment) string {
		if m.Day() == d.At.Day() {
			return language.FormatClock(m.Second())
		}
		return m.String()
	}
	when := healthText("until", d.At.Day().String(), clock(*d.At))
	if h := in.Hours; in.Latest {
		when = healthText("at", *d.At)
	} else if h != nil {
		when = healthText("during", d.At.Day().String(), language.FormatClock(h.From), language.FormatClock(h.To), clock(*d.At))
	}
	var outages []message.Message
	for _, o := range d.Outages[:min(len(d.Outages), named)] {
		key := kindOf(o)
		if o.Ongoing {
			key += "_since"
		}
		outages = append(outages, healthText(key, label(o.ID), clock(o.From), clock(o.Until)))
	}
	if len(d.Outages) > named {
		outages = append(outages, healthText("more", len(d.Outages)-named))
	}
	switch {
	case in.Segment != "" && d.Faulty == 0:
		return healthText("one_sound", when, label(in.Segment))
	case in.Segment != "":
		return healthText("one_faulty", when, message.Join("health.and", outages...))
	case d.Faulty == 0:
		return healthText("all_sound", when, d.Total)
	}
	return healthText("some_faulty", when, d.Total, d.Faulty, message.Join("health.and", outages...))
}

func kindOf(o overview.Outage) string {
	if o.Stuck {
		return "stuck"
	}
	return "silent"
}

func outageTable(d overview.Detectors, evidence string, lang message.Lang) answer.Table {
	text := func(key string) string { return healthText(key).Text(lang) }
	t := answer.Table{Evidence: evidence, Title: text("title")}
	for _, column := range []string{"segment", "name", "fault", "from", "to", "state"} {
		t.Columns, t.Formats = append(t.Columns, text(column)), append(t.Formats, answer.Format{Kind: answer.Plain})
	}
	for _, o := range d.Outages {
		state := "over"
		if o.Ongoing {
			state = "ongoing"
		}
		t.Rows = append(t.Rows, []any{o.ID, o.Name, text("is_" + kindOf(o)), o.From.String(), o.Until.String(), text(state)})
	}
	return t
}
