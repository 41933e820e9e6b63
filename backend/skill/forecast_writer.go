package skill

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/forecast"
)

// forecastWriter words forecasts and lays out their tables.
type forecastWriter struct {
	forecastSettings
	forecastSpan
	traffic.Thresholds
	task Task
	lang message.Lang
	// unit is that of the speeds in hand.
	unit string
}

func forecastText(key string, args ...any) message.Message {
	return message.New("forecast."+key, args...)
}

// sentences joins some into a paragraph.
func sentences(all ...message.Message) message.Message {
	return message.Join("forecast.sentences", all...)
}

func (w forecastWriter) text(key string, args ...any) string {
	return forecastText(key, args...).Text(w.lang)
}

func (w forecastWriter) outcome(status answer.Status, paragraphs ...message.Message) Outcome {
	o := Outcome{Status: status}
	for _, m := range paragraphs {
		o.Paragraphs = append(o.Paragraphs, m.Markdown(w.lang))
	}
	return o
}

// own words what the forecaster returned.
func (w forecastWriter) own(f forecast.Forecast, evidence string) (o Outcome) {
	switch w.unit = f.Unit; {
	case f.Outlooks[0].Declined != "":
		return w.declined(f.Outlooks[0])
	case w.task.Inquiry.Segment == "":
		o = w.network(f)
	default:
		o = w.segment(f.Outlooks[0])
	}
	if w.cut {
		o.Paragraphs = slices.Insert(o.Paragraphs, 1, w.text("too_far", forecast.LongestMinutes))
	}
	for i := range o.Tables {
		o.Tables[i].Evidence = evidence
	}
	return o
}

func (w forecastWriter) declined(o forecast.Outlook) Outcome {
	h := o.History
	short := forecastText(string(forecast.TooShort), h.Days, h.Readings, forecast.FewestDays, forecast.FewestReadings, forecast.HistoryDays)
	why := short
	switch o.Declined {
	case forecast.NoSpeeds, forecast.TooBroken:
		why = forecastText(string(o.Declined), forecast.FewestDays, w.StaleMinutes)
	case forecast.Stuck:
		why = forecastText(string(o.Declined), w.clock(*o.StuckSince))
	case forecast.TooCoarse:
		why = forecastText(string(o.Declined), h.Spacing)
	case forecast.Stale:
		why = forecastText(string(o.Declined), *h.Latest, traffic.Duration(w.from-*h.Latest), w.StaleMinutes)
		if h.Readings > 0 && (h.Days < forecast.FewestDays || h.Readings < forecast.FewestReadings) {
			why = sentences(why, forecastText("also_short", short))
		}
	}
	if w.task.Inquiry.Segment == "" {
		return w.outcome(answer.NoEvidence, forecastText("declined_network", why))
	}
	return w.outcome(answer.NoEvidence, append([]message.Message{forecastText("declined", w.label(o.Segment), why)}, w.caveats(o)...)...)
}

// caveats are what the model cannot know of a segment.
func (w forecastWriter) caveats(o forecast.Outlook) (notes []message.Message) {
	if len(o.Events) > 0 && o.Declined == "" {
		notes = append(notes, forecastText("events", w.label(o.Segment), w.events(o.Events, "event")))
	}
	if len(o.EventsAhead) > 0 && o.Declined == "" && w.task.Inquiry.Segment != "" {
		notes = append(notes, forecastText("events_ahead", w.events(o.EventsAhead, "event_ahead")))
	}
	if o.Usual != nil && w.task.Inquiry.Segment != "" {
		notes = append(notes, forecastText("abnormal", w.speed(*o.Usual)))
	}
	if o.Unusable != nil {
		notes = append(notes, forecastText("unusable", w.label(o.Segment), w.clock(*o.Unusable)))
	}
	return notes
}

// events names the latest few.
func (w forecastWriter) events(all []traffic.Event, key string) (events []message.Message) {
	const named = 3
	for _, e := range slices.Backward(all[max(len(all)-named, 0):]) {
		name := strings.TrimSpace(e.ID + " " + language.Say("event", e.Type, w.lang == message.English))
		events = append(events, forecastText(key, name, w.clock(e.At), w.label(e.Segment)))
	}
	if len(all) > named {
		events = append(events, forecastText("more_events", len(all)-named))
	}
	return events
}

func (w forecastWriter) label(id string) string { return w.task.Catalog.Network.Label(id) }

// clock leaves out the date of a time on the forecast's own day.
func (w forecastWriter) clock(m traffic.Moment) string {
	if m.Day() == w.from.Day() {
		return language.FormatClock(m.Second())
	}
	return m.String()
}

func (w forecastWriter) speed(v float64) string {
	return strings.TrimSpace(w.text("with_unit", math.Round(10*v)/10, w.unit))
}

func (w forecastWriter) interval(p forecast.Point) message.Message {
	return forecastText("interval", 100*forecast.Coverage, math.Round(10*p.Low)/10, w.speed(p.High))
}

// risk grades the chance of congestion up to a moment, and returns the speed that decides it with its time.
func (w forecastWriter) risk(o forecast.Outlook, until traffic.Moment) (grade string, speed float64, at traffic.Moment) {
	points := slices.DeleteFunc(o.After(w.from), func(p forecast.Point) bool { return p.At > until })
	slowest := slices.MinFunc(points, func(a, b forecast.Point) int { return cmp.Compare(a.Speed, b.Speed) })
	lowest := slices.MinFunc(points, func(a, b forecast.Point) int { return cmp.Compare(a.Low, b.Low) })
	switch threshold := w.Congested * o.FreeFlow; {
	case slowest.Speed < threshold:
		return "high", slowest.Speed, slowest.At
	case lowest.Low < threshold:
		return "medium", lowest.Low, lowest.At
	}
	return "low", lowest.Low, lowest.At
}

func (w forecastWriter) question(segment string, minutes int) string {
	if segment == "" {
		return w.text("ask_network", minutes)
	}
	return w.text("ask_ahead", segment, minutes)
}
