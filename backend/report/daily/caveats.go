package daily

import (
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/report/draft"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/overview"
)

// uncertainties writes where the figures come from, how they were reached, and which detectors cannot be believed.
func (r *report) uncertainties() {
	if r.Whole == nil {
		return
	}
	point := func(key string, sentences ...message.Message) {
		r.Point(partUncertainties, say("about_"+key), sentences...)
	}
	if r.Faulty > 0 {
		n := r.counts(say("table_segments_counted"), []string{"faulty"}, r.Faulty)
		faults := draft.Each(r.Faults, func(f overview.Fault) message.Message {
			r.advise(string(diagnosis.Detector), r.label(f.ID))
			if f.Stuck {
				return say("stuck", r.label(f.ID), r.clock(f.From), r.clock(f.Until))
			}
			return say("silent", r.label(f.ID), r.clock(f.From), r.clock(f.Until))
		})
		key := "faults"
		if len(r.Faults) == r.Shift.Most {
			key = "faults_first"
		}
		point("detectors", say(key, n[0], draft.Clauses(faults...)), say("faults_mean"))
		r.Say(draft.Summary, say("faults_summary", n[0]))
	}

	method := []message.Message{say("source", draft.Verbatim(r.Catalog.OfKind(dataset.TrafficMetrics).Title))}
	if r.Step > 0 {
		method[0] = say("source_step", draft.Verbatim(r.Catalog.OfKind(dataset.TrafficMetrics).Title), traffic.Duration(traffic.Moment(r.Step)))
	}
	if r.Whole.Speed != nil && r.Whole.Speed.Unit == "" {
		method = append(method, say("no_unit"))
	}
	if r.Whole.Flow != nil {
		method = append(method, say("flow_is"))
	}
	if t := r.Shift.Thresholds; r.Whole.Graded > 0 {
		method = append(method, say("graded_by", 100*t.Congested, 100*t.Moderate, 100*t.Severe))
	}
	if r.Estimated > 0 {
		method = append(method, say("estimated", r.counts(say("table_segments_counted"), []string{"estimated"}, r.Estimated)[0]))
	}
	point("method", method...)
	if r.UsualDays > 0 {
		point("usual", say("usual_is", r.counts(say("about_usual"), []string{"usual_days"}, r.UsualDays)[0], r.dayType()))
	}
	var limits []message.Message
	if len(r.Diagnoses) > 0 {
		limits = append(limits, say("causes_inferred"))
	}
	if r.Events != nil {
		limits = append(limits, say("statuses_now"))
	}
	if limits != nil {
		point("limits", limits...)
	}
}
