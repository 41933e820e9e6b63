package query

import "slices"

// Clone returns a copy whose measures, groups, filters and thresholds can be edited.
func (q Query) Clone() Query {
	q.Measures, q.Groups, q.Filters = slices.Clone(q.Measures), slices.Clone(q.Groups), slices.Clone(q.Filters)
	q.Thresholds = slices.Clone(q.Thresholds)
	return q
}

// RemoveGroup takes a group out, with the shares, the order and the thresholds that mean nothing without it.
func (q *Query) RemoveGroup(at int) {
	q.DropStanding()
	q.Groups, q.Within, q.Tally = slices.Delete(slices.Clone(q.Groups), at, at+1), false, false
	for i, m := range slices.Backward(q.Measures) {
		if m.Ratio == ShareWithin || m.Ratio == Share && len(q.Groups) == 0 {
			q.RemoveMeasure(i)
		}
	}
	if len(q.Groups) == 0 && !q.Lists() {
		q.Order, q.Limit, q.Thresholds, q.AgainstFreeFlow = nil, 0, nil, false
	}
}

// DropStanding stops asking for places. The groups whose places were asked for stay as a filter.
func (q *Query) DropStanding() {
	if s := q.Standing; s != nil && len(s.Of) > 0 {
		q.Filters = append(slices.Clip(q.Filters), Filter{Column: q.Groups[0].Column, Values: s.Of})
	}
	q.Standing = nil
}

// RemoveMeasure takes a measure out, and renumbers what refers to the figures after it.
func (q *Query) RemoveMeasure(at int) {
	q.Measures = slices.Delete(slices.Clone(q.Measures), at, at+1)
	var kept []Threshold
	for _, t := range q.Thresholds {
		if t.Figure != at {
			t.Figure -= min(max(t.Figure-at, 0), 1)
			kept = append(kept, t)
		}
	}
	q.Thresholds = kept
	if q.Order != nil && q.Order.Figure >= at {
		q.Order = &Order{Figure: max(q.Order.Figure-1, 0), Descending: q.Order.Descending}
	}
}
