package enforcement

import (
	"math"
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/report/draft"
)

// movement words a change. One from a small base gets no percentage, and the caveats name what it is of.
func (r *Report) movement(of message.Message, c change) message.Message {
	way := "up"
	switch {
	case c.difference.Value == 0:
		return say("level")
	case c.difference.Value < 0:
		way = "down"
	}
	small := c.base.Value < float64(r.settings.LeastBase)
	if name := r.Text(of); small && !slices.Contains(r.smallBases, name) {
		r.smallBases = append(r.smallBases, name)
	}
	if small || !c.percent.Known {
		return say(way, c.difference.Size())
	}
	return say(way+"_by", c.difference.Size(), c.percent.Size())
}

// deviations is how far a count is from what chance would give it, if each of n cases fell to it with a probability.
func deviations(count, n, probability float64) float64 {
	if n == 0 || probability <= 0 || probability >= 1 {
		return 0
	}
	return (count - n*probability) / math.Sqrt(n*probability*(1-probability))
}

// notable reports whether a change is more than chance, and than the lengths of two months, would explain.
// It has to hold, in the same direction, with repeated rows and without them.
func (r *Report) notable(b baseline, least float64, c, once change) bool {
	return c.difference.Value*once.difference.Value > 0 && r.beyondChance(b, least, c) && r.beyondChance(b, least, once)
}

func (r *Report) beyondChance(b baseline, least float64, c change) bool {
	now, then := float64(b.Current.Period[0].Days()), float64(b.Base.Period[0].Days())
	z, size := deviations(c.current.Value, c.current.Value+c.base.Value, now/(now+then)), c.difference.Size().Value
	return z*c.difference.Value > 0 && math.Abs(z) >= least &&
		size >= float64(r.settings.LeastCases) && 100*size >= r.settings.LeastChange*c.base.Value
}

// findChange makes a finding of a change, unless the same one has been found against the other baseline.
func (r *Report) findChange(b baseline, c change, name, subject message.Message) {
	sort := onRise
	if c.difference.Value < 0 {
		sort = onFall
	}
	told := say("change_told", c.current, b.base(), c.base, r.movement(name, c))
	at := slices.IndexFunc(r.findings, func(f finding) bool { return f.sort == sort && r.Text(f.subject) == r.Text(subject) })
	if at >= 0 {
		r.findings[at].sentences = slices.Insert(r.findings[at].sentences, 1, say("change_also", b.base(), c.base, r.movement(name, c)))
		return
	}
	sentences := []message.Message{told}
	if !slices.ContainsFunc(r.findings, func(f finding) bool { return f.sort == sort }) {
		sentences = append(sentences, say(sort+"_means"))
	}
	r.find(sort, say(sort, name, b.word("against")), subject, sentences...)
}

// changes names the values of a column that rose and fell most, against the nearest period that can be compared.
func (r *Report) changes(column string) []message.Message {
	for _, b := range slices.Backward(r.baselines) {
		t := r.ask(say("table_compared_by", column, b.word("against")), b.query(column))
		whole := r.complete(b)
		rows := slices.DeleteFunc(labelled(t), func(row int) bool { return !whole && !changeAt(t, row).percent.Known })
		if len(rows) == 0 {
			continue
		}
		once := r.once(t)
		// A change that is mostly of repeated rows is none.
		rows = slices.DeleteFunc(rows, func(row int) bool {
			all := changeAt(t, row).difference.Value
			return all != 0 && once(row).difference.Value/all < 0.5
		})
		var clauses []message.Message
		for _, way := range []float64{1, -1} {
			size := func(row int) float64 { return way * changeAt(t, row).difference.Value }
			slices.SortStableFunc(rows, func(a, b int) int { return int(size(b) - size(a)) })
			for _, row := range rows {
				if size(row) < float64(r.settings.LeastCases) || size(row) < size(rows[0]) || len(clauses) > r.settings.Named {
					break
				}
				clauses = append(clauses, say("moved", r.label(t, row), r.movement(say("cases_of", r.label(t, row)), changeAt(t, row))))
			}
			if at := slices.IndexFunc(rows, func(row int) bool {
				return size(row) > 0 && r.notable(b, r.settings.Deviations, changeAt(t, row), once(row))
			}); at >= 0 {
				name := say("cases_of", r.label(t, rows[at]))
				r.findChange(b, changeAt(t, rows[at]), name, name)
			}
		}
		switch {
		case clauses == nil:
			return nil
		case !whole:
			return []message.Message{say("moved_most_of_whole", b.base(), draft.Clauses(clauses...))}
		}
		return []message.Message{say("moved_most", b.base(), draft.Clauses(clauses...))}
	}
	return nil
}
