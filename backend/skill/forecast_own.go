package skill

import (
	"cmp"
	"math"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/traffic/forecast"
)

// segment words one segment's forecast. Of several horizons, the furthest leads.
func (w forecastWriter) segment(o forecast.Outlook) Outcome {
	p := o.Horizons[len(o.Horizons)-1].Point
	lead := forecastText("lead", w.label(o.Segment), w.clock(p.At), w.speed(p.Speed), w.interval(p))
	paragraphs := []message.Message{sentences(lead, w.meaning(o, p))}
	if risk, _, _ := w.risk(o, p.At); risk != "high" && len(o.Events)+len(o.EventsAhead) > 0 {
		paragraphs[0] = sentences(paragraphs[0], forecastText("despite_events"))
	}
	if w.task.Inquiry.Recovery && o.FreeFlow > 0 {
		paragraphs = slices.Insert(paragraphs, 0, w.recovery(o))
	}
	if caveats := w.caveats(o); len(caveats) > 0 {
		paragraphs = append(paragraphs, sentences(caveats...))
	}
	outcome := w.outcome(answer.Answered, append(paragraphs, w.basis(o))...)
	outcome.Tables = []answer.Table{w.horizons(o), w.line(o), w.trial(o)}

	if w.minutes > 0 && w.minutes < forecast.LongestMinutes {
		outcome.Choices = append(outcome.Choices, w.question(o.Segment, forecast.LongestMinutes))
	}
	if o.Last() < w.Congested*o.FreeFlow {
		outcome.Choices = append(outcome.Choices, w.text("ask_why", o.Segment))
	}
	if len(o.Events) > 0 {
		outcome.Choices = append(outcome.Choices, w.text("ask_events", o.Segment))
	}
	return outcome
}

// recovery says when a segment will be clear for good. It gives no time for a jam that is not the usual one,
// since the model would only be drifting back to the usual.
func (w forecastWriter) recovery(o forecast.Outlook) message.Message {
	label, threshold, path := w.label(o.Segment), w.Congested*o.FreeFlow, o.After(w.from)
	clearFrom := func(speed func(forecast.Point) float64) int {
		at := len(path)
		for at > 0 && speed(path[at-1]) >= threshold {
			at--
		}
		return at
	}
	expected, sure := clearFrom(func(p forecast.Point) float64 { return p.Speed }), clearFrom(func(p forecast.Point) float64 { return p.Low })
	end := w.clock(path[len(path)-1].At)
	switch {
	case o.Last() >= threshold:
		return forecastText("not_congested", label, w.speed(o.Last()), w.speed(threshold))
	case o.Usual != nil || len(o.Events)+len(o.EventsAhead) > 0 && expected < len(path):
		return forecastText("recovery_unknown", label, w.speed(o.Last()))
	case expected == len(path):
		return forecastText("no_recovery", label, end, w.speed(threshold))
	}
	atWorst := forecastText("recovery_unsure", end)
	if sure < len(path) {
		atWorst = forecastText("recovery_sure", w.clock(path[sure].At))
	}
	return sentences(forecastText("recovery", label, w.clock(path[expected].At), w.speed(threshold)), atWorst)
}

// meaning grades a point, and the risk of congestion up to it. It names a worse point on the way there.
func (w forecastWriter) meaning(o forecast.Outlook, p forecast.Point) message.Message {
	if o.FreeFlow == 0 {
		return forecastText("no_free_flow")
	}
	risk, speed, at := w.risk(o, p.At)
	grade, key := w.Grade(p.Speed/o.FreeFlow), "risk_"+risk
	if risk == "high" && w.Grade(speed/o.FreeFlow) != grade {
		key = "risk_high_earlier"
	}
	return forecastText("state_of", grade.Name(), forecastText(key, w.speed(speed), w.clock(at), w.speed(w.Congested*o.FreeFlow)))
}

// basis says what the forecast starts from, and how the model did in its trial.
func (w forecastWriter) basis(o forecast.Outlook) message.Message {
	h, key := o.Horizons[len(o.Horizons)-1], "trial_won"
	for _, other := range o.Horizons {
		if other.Point.Hedged {
			h, key = other, "trial_lost" // a loss is not hidden behind a win further ahead
		}
	}
	return sentences(forecastText("basis", w.clock(*o.History.Latest), w.speed(o.Last())),
		forecastText(key, h.Trial.RMSE, h.Trial.LastValueRMSE, h.Minutes), forecastText("unforeseen"))
}

// network words the shortlist, each segment at its slowest within the horizon.
func (w forecastWriter) network(f forecast.Forecast) Outcome {
	minutes := cmp.Or(w.minutes, forecast.LongestMinutes)
	t := w.table(w.text("title_network", minutes), append([]string{"segment", "slowest_time", "last"}, judgedColumns...)...)
	var declined, hedged []string
	var caveats []message.Message
	atRisk := 0
	for _, o := range f.Outlooks {
		if o.Declined != "" {
			declined = append(declined, w.label(o.Segment))
			continue
		}
		p := o.Slowest(w.from)
		t.Rows = append(t.Rows, append([]any{o.Segment, p.At.String(), o.Last()}, w.judged(o, p, o.Path[len(o.Path)-1].At)...))
		if p.Speed < w.Congested*o.FreeFlow {
			atRisk++
		}
		if p.Hedged {
			hedged = append(hedged, w.label(o.Segment))
		}
		caveats = append(caveats, w.caveats(o)...)
	}
	w.nameSegments(&t)
	t.Chart = &answer.Chart{Kind: answer.Bars, Label: new(0), Values: []int{slices.Index(t.Columns, w.text("share"))}, Leaders: 1}

	worst := f.Outlooks[0]
	p, meaning := worst.Slowest(w.from), forecastText("no_free_flow")
	if worst.FreeFlow > 0 {
		meaning = forecastText("network_state", math.Round(100*p.Speed/worst.FreeFlow), w.Grade(p.Speed/worst.FreeFlow).Name(), len(t.Rows), atRisk, 100*w.Congested)
	}
	paragraphs := []message.Message{forecastText("network_lead", minutes, w.label(worst.Segment), w.clock(p.At), w.speed(p.Speed), w.interval(p), meaning)}
	if len(caveats) > 0 {
		paragraphs = append(paragraphs, sentences(caveats...))
	}
	var limits []message.Message
	note := func(applies bool, key string, args ...any) {
		if applies {
			limits = append(limits, forecastText(key, args...))
		}
	}
	note(len(f.Outlooks) < f.Current, "network_shortlist", f.Current, len(t.Rows))
	note(f.Current < f.Segments, "network_silent", f.Segments-f.Current, w.StaleMinutes)
	note(len(declined) > 0, "network_declined", declined)
	note(len(hedged) > 0, "network_hedged", hedged)
	outcome := w.outcome(answer.Answered, append(paragraphs, sentences(append(limits, forecastText("unforeseen"))...))...)
	outcome.Tables, outcome.Choices = []answer.Table{t}, []string{w.question(worst.Segment, minutes)}
	return outcome
}
