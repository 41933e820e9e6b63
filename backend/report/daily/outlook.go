package daily

import (
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/forecast"
)

// ToForecast returns the segments to forecast: the slowest, and only if the shift runs up to a reading that is fresh.
func (m *Material) ToForecast(s Settings) []string {
	review := m.Review.Data
	if !review.Latest || !m.fresh(s) {
		return nil
	}
	segments := slices.DeleteFunc(slices.Clone(review.Slowest), func(segment string) bool {
		return slices.ContainsFunc(m.blockages(), func(f diagnosis.Finding) bool { return reaches(f, segment) })
	})
	return segments[:min(len(segments), s.Forecast)]
}

// blockages returns the jams that are going on because of an event. History cannot tell when those end.
func (m *Material) blockages() (found []diagnosis.Finding) {
	for _, d := range m.Diagnoses {
		if f := d.Data; f.Episode != nil && f.Episode.Ongoing && slices.ContainsFunc(supportedCauses(f), func(c diagnosis.Cause) bool {
			return c.Event != nil || c.Kind == diagnosis.Blockage
		}) {
			found = append(found, f)
		}
	}
	return found
}

func (m *Material) fresh(s Settings) bool {
	age := m.Now - m.Review.Data.Whole.Last
	return max(age, -age) <= traffic.Moment(s.StaleMinutes*60)
}

// outlook writes the next hour's forecast, and the jams that come every day.
func (r *report) outlook() {
	switch {
	case !r.Latest:
		r.Say(partOutlook, say("past"))
	case !r.fresh(r.settings):
		r.Say(partOutlook, say("stale", r.clock(r.Whole.Last)))
	case r.Whole.Speed == nil:
		r.Say(partOutlook, say("no_speeds"))
	default:
		if blocked := r.blockages(); blocked != nil {
			r.Say(partOutlook, say("blocked", draft.Each(blocked, func(f diagnosis.Finding) message.Message { return draft.Plain(r.label(f.Segment)) })))
		}
		r.forecasts()
	}
	var daily []message.Message
	for _, d := range r.Diagnoses {
		if f := d.Data; f.Episode != nil && slices.ContainsFunc(supportedCauses(f), func(c diagnosis.Cause) bool { return c.Kind == diagnosis.Recurring }) {
			daily = append(daily, say("recurs_at", r.label(f.Segment), r.clock(f.Episode.From)))
		}
	}
	if daily != nil {
		r.Say(partOutlook, say("recurs", daily, r.dayType()))
	}
}

func (r *report) dayType() message.Message {
	const saturday = 6
	if r.Day.Weekday() >= saturday {
		return say("weekend")
	}
	return say("workday")
}

func (r *report) forecasts() {
	speed := metric{"speed", r.Whole.Speed}
	var told, declined, sentences []message.Message
	segments := r.ToForecast(r.settings)
	for i, found := range r.Forecasts {
		name := r.label(segments[i])
		if len(found.Data.Outlooks) == 0 || len(found.Data.Outlooks[0].Horizons) == 0 {
			why := "failed"
			if len(found.Data.Outlooks) > 0 && slices.Contains([]forecast.Reason{forecast.TooShort, forecast.TooCoarse, forecast.TooBroken}, found.Data.Outlooks[0].Declined) {
				why = "history"
			}
			declined = append(declined, say("declined_"+why, name))
			continue
		}
		o := found.Data.Outlooks[0]
		if o.Usual != nil {
			declined = append(declined, say("declined_abnormal", name))
			continue
		}
		p := o.Horizons[len(o.Horizons)-1].Point
		t := r.table(say("table_forecast", name), label("clock"), number("forecast", speed.Unit), number("low", speed.Unit), number("high", speed.Unit))
		t.Evidence, t.Rows = found.Evidence, [][]any{{p.At.String(), p.Speed, p.Low, p.High}}
		grade := r.Shift.Thresholds.Grade(p.Speed / o.FreeFlow)
		state := say("graded", grade.Name())
		if grade == traffic.Free && r.Shift.Thresholds.Grade(p.Low/o.FreeFlow) != traffic.Free {
			state = say("at_risk")
		}
		told = append(told, say("forecast", name, r.clock(p.At), speed.amount(draft.Cell(t, 0, 1)), draft.Cell(t, 0, 2), draft.Cell(t, 0, 3), state))
	}
	if told != nil {
		sentences = append(sentences, say("forecasts", draft.Clauses(told...), 100*forecast.Coverage), say("unforeseen"))
	}
	if declined != nil {
		sentences = append(sentences, say("declined", declined))
	}
	r.Say(partOutlook, sentences...)
}
