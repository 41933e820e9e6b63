package diagnosis

import (
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/traffic"
)

// Writer words a finding. Its sentences are messages, so that an answer and a report can each render them their own way.
type Writer struct {
	Finding
	Network *dataset.Network
	Lang    message.Lang
}

func say(key string, args ...any) message.Message { return message.New("diagnosis."+key, args...) }

// joined puts messages one after another, with the catalogue's text of this key between them.
func joined(key string, parts ...message.Message) message.Message {
	return message.Join("diagnosis."+key, parts...)
}

func sentences(parts ...message.Message) message.Message { return joined("sentences", parts...) }

// Lead states the finding: whether and when the segment was congested, and the first cause.
func (w Writer) Lead() message.Message {
	place := w.label(w.Segment)
	switch {
	case w.Verdict == Congested:
		return sentences(w.congestion(), w.Reason())
	case w.Verdict == Faulty:
		return say("faulty", place, w.asked(), w.clue(w.Causes[0].For[0]))
	case w.Verdict == Clear:
		return say("clear", place, w.asked(), w.levels())
	case w.Episode != nil:
		return sentences(say("shortfall", place, w.Day, w.period(w.Episode.Period), w.levels()), say("cannot_tell_flow"))
	case w.Level != nil && w.Basis == ByFlow:
		return sentences(say("flow_level", place, w.asked(), w.levels()), say("cannot_tell_flow"))
	}
	return say("unknown", place, w.asked(), w.clue(w.Caveats[0]))
}

func (w Writer) congestion() message.Message {
	e, key := w.Episode, "episode"
	switch {
	case e.Ongoing && e.StartUnseen:
		key = "episode_throughout"
	case e.Ongoing:
		key = "episode_ongoing"
	case e.EndUnseen || e.StartUnseen:
		key = "episode_open"
	}
	grade := say("ungraded")
	if e.Grade != "" {
		grade = e.Grade.Name()
	}
	return say(key, w.label(w.Segment), w.Day, w.period(e.Period), grade, e.Minutes(), w.levels())
}

// Reason is one sentence on why the segment was congested, no surer than the evidence.
func (w Writer) Reason() message.Message {
	supported, possible := w.with(Supported), w.with(Possible)
	switch {
	case len(supported) > 1 && supported[0].Kind == Spillback:
		return say("reason_further", w.cause(supported[0]), w.source(supported[1]))
	case len(supported) > 0 && supported[0].Kind == Spillback && len(possible) > 0:
		return say("reason_source_open", w.cause(supported[0]), w.source(possible[0]))
	case len(supported) > 1 && supported[1].Kind == Spillback:
		return say("reason_spilled", w.cause(supported[0]))
	case len(supported) > 0 && supported[len(supported)-1].Kind == Recurring && supported[0].Kind != Recurring:
		return say("reason_daily", w.cause(supported[0]))
	case len(supported) > 0:
		return say("reason", w.cause(supported[0]))
	case len(possible) > 0:
		const mostNamed = 3
		return say("reason_possible", each(possible[:min(len(possible), mostNamed)], w.cause))
	}
	return say("reason_none")
}

func (w Writer) with(support Support) []Cause {
	return slices.DeleteFunc(slices.Clone(w.Causes), func(c Cause) bool { return c.Support != support })
}

// freshMinutes is how far from the clock the latest reading may be, and still be the present.
const freshMinutes = 30

// age warns if a finding about the latest reading is not about the present.
func (w Writer) age(now traffic.Moment) []message.Message {
	if w.Period == nil || w.Pick != AtLatest && w.Pick != InProgress {
		return nil
	}
	latest := w.Period.Until
	if w.Pick == AtLatest {
		latest = w.Period.From
	}
	switch {
	case now-latest > minutes(freshMinutes):
		return []message.Message{say("stale", traffic.Duration(now-latest))}
	case latest-now > minutes(freshMinutes):
		return []message.Message{say("ahead", now-now%60)}
	}
	return nil
}

// Notes are the paragraphs that qualify the lead. The clock only tells how fresh the latest reading is.
func (w Writer) Notes(now traffic.Moment) (notes []message.Message) {
	about := w.age(now)
	if w.Verdict == Congested && (w.Pick == InProgress || w.Pick == Worst) {
		about = append(about, say("picked_"+string(w.Pick)))
	}
	if w.Queue != nil {
		about = append(about, w.queue()...)
		for _, c := range w.with(Possible) {
			if c.Event != nil && w.Causes[0].Support == Supported {
				about = append(about, say("also", w.cause(c)))
			}
		}
	}
	if len(w.Others) > 0 {
		about = append(about, say("others", each(w.Others, func(e Episode) message.Message { return w.period(e.Period) })))
	}
	caveats := w.Caveats
	if w.Verdict == Unknown {
		caveats = caveats[1:] // the lead gave the first
	}
	limits := each(caveats, func(c Clue) message.Message { return say("sentence", w.clue(c)) })
	if len(w.Causes) > 0 {
		limits = append(limits, say("verify"))
	}
	for _, paragraph := range [][]message.Message{about, limits} {
		if len(paragraph) > 0 {
			notes = append(notes, sentences(paragraph...))
		}
	}
	return notes
}

func (w Writer) queue() []message.Message {
	q, key := w.Queue, "head_unseen"
	switch {
	case q.HeadSeen && q.Head() == w.Segment:
		key = "head_here"
	case q.HeadSeen:
		key = "head_downstream"
	case q.Head() == w.Segment:
		key = "head_unknown"
	}
	parts := []message.Message{say(key, w.label(q.Head()))}
	if q.HeadOnset != nil && q.Head() != w.Segment {
		parts = append(parts, say("head_onset", w.clock(*q.HeadOnset)))
	}
	if len(q.Segments) > 1 {
		extent := say("segments", len(q.Segments))
		if q.Metres > 0 {
			extent = say("segments_long", len(q.Segments), math.Round(q.Metres/100)/10)
		}
		if !q.HeadSeen || !q.TailSeen {
			extent = say("at_least", extent)
		}
		parts = append(parts, say("extent", w.label(q.Segments[0]), w.label(q.Head()), extent))
	}
	return parts
}
