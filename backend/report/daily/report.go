// Package daily drafts the traffic report of a day or a peak, for the network or a region, from what the tools found.
package daily

import (
	"cmp"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/journal"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/forecast"
	"luzheng/backend/traffic/overview"
)

// Found is what a tool gave, with the call's number as evidence. Failure says why a call gave nothing.
type Found[T any] struct {
	Data     T
	Evidence string
	Failure  string
}

// Material is all that a report is written from.
type Material struct {
	Shift   overview.Shift
	Review  Found[overview.Review]
	Catalog *dataset.Catalog
	Now     traffic.Moment

	Diagnoses []Found[diagnosis.Finding]
	// Actions are the journal's entries on the events that the review lists.
	Actions   Found[[]journal.Entry]
	Forecasts []Found[forecast.Forecast]
}

type report struct {
	*draft.Draft
	Material
	overview.Review
	settings Settings
	// advice is the subjects for each sort of finding, in the order in which the sorts were found.
	advice []subjects
}

type subjects struct {
	sort  string
	names []string
}

// Write drafts the report.
func Write(m Material, settings Settings, lang message.Lang) *draft.Draft {
	r := &report{Draft: draft.New(lang), Material: m, Review: m.Review.Data, settings: settings}
	for _, s := range append(slices.Clip(r.Peaks), r.Whole) {
		for _, m := range metricsOf(cmp.Or(s, &overview.Stretch{})) {
			m.Unit = r.Unit(m.Unit)
		}
	}
	r.Subject = say("subject", r.area(), answer.DayName(r.Day))
	if m.Shift.Hours != nil {
		r.Subject = say("subject_hours", r.area(), answer.DayName(r.Day), r.hoursName(*m.Shift.Hours))
	}
	if r.Whole == nil {
		r.Say(draft.Summary, append(r.nothing(), r.events()...)...)
	} else {
		summary := r.overall()
		r.peaks()
		r.Say(draft.Summary, slices.Concat(summary, r.segments(), r.events())...)
		r.outlook()
	}
	r.uncertainties()
	if r.advice == nil {
		r.advise(onNoAdvice, "")
	}
	for _, a := range r.advice {
		r.Advise(partAdvice, settings.Layout, a.sort, draft.Some(draft.Each(a.names, func(name string) message.Message { return draft.Plain(name) }), mostNamed))
	}
	r.Headline.Reading = r.reading()
	return r.Draft
}

// mostNamed is how many places, events or times a sentence lists.
const mostNamed = 5

func (r *report) advise(sort, name string) {
	at := slices.IndexFunc(r.advice, func(s subjects) bool { return s.sort == sort })
	if at < 0 {
		r.advice = append(r.advice, subjects{sort, []string{name}})
	} else if !slices.Contains(r.advice[at].names, name) {
		r.advice[at].names = append(r.advice[at].names, name)
	}
}

func (r *report) area() message.Message {
	if r.Shift.Region == "" {
		return say("network")
	}
	if last := r.Shift.Region[len(r.Shift.Region)-1]; last < 0x80 {
		return say("region", r.Shift.Region) // a code, such as R1
	}
	return draft.Plain(r.Shift.Region)
}

// hoursName names some hours, by the peak that they are if they are one.
func (r *report) hoursName(h language.Hours) message.Message {
	if at := slices.IndexFunc(r.settings.Peaks, func(p Peak) bool { return p.Hours() == h }); at >= 0 {
		return draft.Plain(r.settings.Peaks[at].In(r.Lang))
	}
	return clockSpan(h)
}

func clockSpan(h language.Hours) message.Message {
	if h.From == h.To {
		return draft.Plain(language.FormatClock(h.From))
	}
	return say("between", language.FormatClock(h.From), language.FormatClock(h.To))
}

// clock leaves out the date if it is the report's own.
func (r *report) clock(m traffic.Moment) message.Message {
	if m.Day() == r.Day {
		return draft.Plain(language.FormatClock(m.Second()))
	}
	return say("moment", answer.DayName(m.Day()), language.FormatClock(m.Second()))
}

func (r *report) label(segment string) string { return r.Catalog.Network.Label(segment) }

func (r *report) term(group, label string) string {
	return language.Say(group, label, r.Lang == message.English)
}

func (r *report) reading() []answer.Chip {
	chip := func(id string, value message.Message) answer.Chip {
		return answer.Chip{ID: id + ":0", Label: r.Text(say("chip_" + id)), Value: r.Text(value)}
	}
	chips := []answer.Chip{chip("area", r.area()), chip("day", answer.DayName(r.Day))}
	if r.Shift.Hours != nil {
		chips = append(chips, chip("hours", clockSpan(*r.Shift.Hours)))
	}
	return chips
}

func say(key string, args ...any) message.Message { return message.New("daily."+key, args...) }
