package daily

import (
	"slices"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/overview"
)

// Diagnose has the worst segments diagnosed, the most unusual, and the one that is now slowest.
// One that lay in the queue of another is passed over.
func (m *Material) Diagnose(most int, diagnose func(diagnosis.Request) Found[diagnosis.Finding]) {
	review := m.Review.Data
	if review.RankedBy == overview.ByFlow || most == 0 {
		return
	}
	consider := func(jam overview.Jam, hours *language.Hours) {
		if !slices.ContainsFunc(m.Diagnoses, func(d Found[diagnosis.Finding]) bool { return explains(d.Data, jam) }) {
			found := diagnose(diagnosis.Request{Segment: jam.ID, Day: &review.Day, Hours: hours})
			found.Data.Segment = jam.ID
			m.Diagnoses = append(m.Diagnoses, found)
		}
	}
	for _, jam := range review.Worst {
		if len(m.Diagnoses) < most {
			consider(jam, m.Shift.Hours)
		}
	}
	if jam := review.Unusual; jam != nil {
		consider(*jam, moment(*jam.WorstAt))
	}
	if before := len(m.Diagnoses); len(review.Slowest) > 0 {
		consider(overview.Jam{SegmentState: overview.SegmentState{ID: review.Slowest[0]}, WorstAt: &review.Whole.Last}, moment(review.Whole.Last))
		if len(m.Diagnoses) > before && m.Diagnoses[before].Data.Verdict != diagnosis.Congested {
			m.Diagnoses = m.Diagnoses[:before] // the slowest need not be slow
		}
	}
}

func moment(at traffic.Moment) *language.Hours {
	return &language.Hours{From: at.Second(), To: at.Second()}
}

func explains(f diagnosis.Finding, jam overview.Jam) bool {
	return f.Episode != nil && reaches(f, jam.ID) && (jam.WorstAt == nil || f.Episode.From <= *jam.WorstAt && *jam.WorstAt <= f.Episode.Until)
}

// reaches reports whether a segment is the finding's own, or in its queue.
func reaches(f diagnosis.Finding, segment string) bool {
	return f.Segment == segment || f.Queue != nil && slices.Contains(f.Queue.Segments, segment)
}

// cause writes one diagnosis: the episode, its queue and its cause, no surer than the evidence.
func (r *report) cause(d Found[diagnosis.Finding]) {
	f, lead := d.Data, draft.Sentence(draft.Plain(r.label(d.Data.Segment)))
	switch {
	case d.Failure != "":
		r.Point(partSegments, lead, say("undiagnosed", d.Failure))
		return
	case f.Verdict == diagnosis.Faulty:
		r.Point(partSegments, lead, say("diagnosed_faulty"))
		r.advise(string(diagnosis.Detector), r.label(f.Segment))
		return
	case f.Verdict != diagnosis.Congested:
		if r.Whole.Graded > 0 {
			r.Point(partSegments, lead, say("no_episode"))
		}
		return
	}
	t := r.table(say("table_episode", r.label(f.Segment)), text("from"), text("until"), number("lasted", say("minutes").Text(r.Lang)), number("lowest", f.Unit), number("queue", ""))
	t.Evidence, t.Rows = d.Evidence, [][]any{{f.Episode.From.String(), f.Episode.Until.String(), float64(f.Episode.Minutes()), f.Level.Worst, nil}}
	grade, key := say("congestion"), "episode"
	if f.Episode.Grade != "" {
		grade = f.Episode.Grade.Name()
	}
	switch e := f.Episode; {
	case e.Ongoing && !e.StartUnseen:
		key = "episode_ongoing"
	case e.Ongoing || e.StartUnseen || e.EndUnseen:
		key = "episode_open"
	}
	parts := []message.Message{say(key, r.clock(f.Episode.From), r.clock(f.Episode.Until), grade, draft.Cell(t, 0, 2))}
	if f.Basis == diagnosis.BySpeed {
		parts = append(parts, say("episode_lowest", metric{"speed", r.Whole.Speed}.amount(draft.Cell(t, 0, 3))))
	}
	sentences := []message.Message{draft.Sentence(parts...)}
	if q := f.Queue; q != nil && len(q.Segments) > 1 {
		t.Rows[0][4] = float64(len(q.Segments))
		sentences = append(sentences, say("queue", r.label(q.Segments[0]), r.label(q.Head()), draft.Cell(t, 0, 4)))
	}
	sentences = append(sentences, diagnosis.Writer{Finding: f, Network: &r.Catalog.Network, Lang: r.Lang}.Reason())
	if len(f.Others) > 0 && r.Shift.Hours == nil {
		others := draft.Each(f.Others, func(e diagnosis.Episode) message.Message { return say("between", r.clock(e.From), r.clock(e.Until)) })
		sentences = append(sentences, say("other_episodes", draft.Some(others, mostNamed)))
	}
	r.Point(partSegments, lead, sentences...)
	r.adviseOn(f)
}

func supportedCauses(f diagnosis.Finding) []diagnosis.Cause {
	return slices.DeleteFunc(slices.Clone(f.Causes), func(c diagnosis.Cause) bool { return c.Support != diagnosis.Supported })
}

// adviseOn advises on the best supported cause: the source of a queue, if that is known, and not its spilling back.
func (r *report) adviseOn(f diagnosis.Finding) {
	supported := supportedCauses(f)
	if len(supported) == 0 {
		r.advise(onUnexplained, r.label(f.Segment))
		return
	}
	c := supported[0]
	if c.Kind == diagnosis.Spillback && len(supported) > 1 {
		c = supported[1]
	}
	if c.Segment == "" {
		c.Segment = f.Segment
	}
	sort := string(c.Kind)
	if mended := c.Kind == diagnosis.Incident || c.Kind == diagnosis.SignalFault; mended && c.Event != nil &&
		language.TermOf("status", c.Event.Status) == "resolved" && !f.Episode.Ongoing {
		sort = onCleared
	}
	r.advise(sort, r.label(c.Segment))
}
