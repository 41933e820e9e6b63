package enforcement

import (
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// uncertainties writes what the person who signs should know of the figures.
func (r *Report) uncertainties() {
	point := func(key string, sentences ...message.Message) {
		if len(sentences) > 0 {
			r.Point(partUncertainties, say("about_"+key), sentences...)
		}
	}
	if r.total.Value > 0 {
		point("status", r.statusCaveats()...)
	}
	point("coverage", r.coverageCaveats()...)
	if r.total.Value > 0 {
		point("repeats", r.repeatCaveats()...)
		point("cells", r.cellCaveats()...)
	}
	point("method", r.methodCaveats()...)
}

func (r *Report) statusCaveats() []message.Message {
	switch {
	case !r.hasStatuses():
		return []message.Message{say("caveat_no_status")}
	case r.confirmed == nil:
		return []message.Message{say("caveat_no_confirmed", r.category(dataset.FieldStatus))}
	}
	sentences := []message.Message{say("caveat_confirmed", r.confirmed.Column, message.Quoted(r.confirmed.Values...))}
	if len(r.statusRows(r.pending)) > 0 {
		sentences = append(sentences, say("caveat_pending", r.pendingName()))
	}
	return sentences
}

func (r *Report) coverageCaveats() (sentences []message.Message) {
	covers := r.covers()
	if covers == nil {
		return []message.Message{say("caveat_no_dates")}
	}
	var warnings []message.Message
	if span, ok := r.period(); ok && span.Has(r.w.Today) && span.To > r.w.Today {
		warnings = append(warnings, say("caveat_unfinished", answer.DayName(min(covers.To, r.w.Today))))
	} else if r.w.Outside(r.scope.Filters) {
		warnings = append(warnings, say("caveat_outside", answer.SpanName(*covers)))
	}
	gaps := r.w.Gaps(r.scope.Filters)
	if len(gaps) > 0 {
		warnings = append(warnings, say("caveat_gaps", r.gapNames(gaps)))
	}
	if r.total.Value > 0 {
		r.Say(draft.Summary, warnings...) // they qualify the total, so they stand beside it too
	}
	sentences, own := warnings, len(gaps)
	for _, b := range r.baselines {
		for _, gap := range r.w.Gaps(b.With(b.Base)) {
			if !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	if len(gaps) > own {
		sentences = append(sentences, say("caveat_base_gaps", r.gapNames(gaps[own:])))
	}
	if len(gaps) > 0 && r.total.Value > 0 {
		r.Advise(partAdvice, r.settings.Layout, onGap, r.gapNames(gaps))
	}
	return sentences
}

func (r *Report) gapNames(gaps []dataset.Gap) message.Message {
	return draft.Some(draft.Each(gaps, func(gap dataset.Gap) message.Message {
		if gap.Column == "" {
			return answer.SpanName(gap.Span)
		}
		return say("gap_of", r.w.LabelName(query.Group{Column: gap.Column}, gap.Value), answer.SpanName(gap.Span))
	}), r.settings.Named)
}

// countsRepeats reports whether the ledger has identical rows, and the figures count them.
func (r *Report) countsRepeats() bool {
	return r.w.Data.Repeats > 0 && !r.w.Data.RepeatsSetAside && !r.scope.WithoutRepeats
}

func (r *Report) repeatCaveats() (sentences []message.Message) {
	d := r.w.Data
	if d.Repeats > 0 && !r.countsRepeats() {
		sentences = append(sentences, say("caveat_repeats_aside"))
	} else if d.Repeats > 0 {
		t := r.ask(say("table_without_repeats"), query.Query{Measures: []query.Measure{counting}, WithoutRepeats: true})
		if left := draft.Sum(t, rowsWhere(t, everyRow), 0, say("table_without_repeats")); left.Value < r.total.Value {
			sentence := say("caveat_repeats", draft.Derived(t, r.total.Value-left.Value, say("label_repeats")), left)
			sentences = append(sentences, sentence)
			r.Say(draft.Summary, sentence)
			r.Advise(partAdvice, r.settings.Layout, onCopies, r.Subject)
		}
	}
	if d.SharedKeys > 0 {
		sentences = append(sentences, say("caveat_shared_keys", d.Key))
	}
	return sentences
}

// reported are the fields that the report's parts rest on.
var reported = []dataset.Field{dataset.FieldType, dataset.FieldUnit, dataset.FieldRoute, dataset.FieldStake, dataset.FieldFine}

// cellCaveats tell of the columns that the ledger lacks, and the cells that could not be used.
func (r *Report) cellCaveats() (sentences []message.Message) {
	var lacking, blanks, variants []message.Message
	var empty []query.Measure
	for _, field := range reported {
		switch name := r.column(field, dataset.Category, dataset.Stake, dataset.Measure); {
		case name == "":
			lacking = append(lacking, say("field_"+string(field)))
		case field != dataset.FieldFine && r.w.Data.Column(name).Empty > 0:
			empty = append(empty, countOf(query.Filter{Column: name, Empty: true}))
		case field == dataset.FieldFine && r.w.Data.Column(name).Unread > 0:
			sentences = append(sentences, say("caveat_unread", name))
		}
	}
	if lacking != nil {
		sentences = append(sentences, say("caveat_lacking", lacking))
	}
	if empty != nil {
		t := r.ask(say("table_blanks"), query.Query{Measures: empty})
		for column := 0; len(t.Rows) > 0 && column < len(empty); column++ {
			if n := draft.Cell(t, 0, column); n.Value > 0 {
				blanks = append(blanks, say("blank", empty[column].Where[0].Column, n))
			}
		}
	}
	if blanks != nil {
		sentences = append(sentences, say("caveat_blanks", blanks))
	}
	if c := r.w.Data.Column(r.w.Data.Time); c != nil && c.Empty > 0 && r.scope.PeriodAt() >= 0 {
		sentences = append(sentences, say("caveat_undated", c.Name))
	}
	for _, c := range r.w.Data.Columns {
		filtered := slices.ContainsFunc(r.scope.Filters, func(f query.Filter) bool { return f.Column == c.Name })
		if len(c.Variants) > 0 && (filtered || c.Field == dataset.FieldStatus || slices.Contains(reported, c.Field)) {
			variants = append(variants, say("variants", c.Name, message.Quoted(c.Variants[0]...)))
		}
	}
	if variants != nil {
		sentences = append(sentences, say("caveat_variants", variants))
	}
	return sentences
}

func (r *Report) methodCaveats() []message.Message {
	sentences := []message.Message{say("caveat_ledger")}
	if slices.ContainsFunc(r.scope.Filters, func(f query.Filter) bool { return len(f.Weekdays) > 1 }) {
		sentences = append(sentences, message.New("note.holidays"))
	}
	if r.smallBases != nil {
		sentences = append(sentences, say("caveat_small", r.smallBases, r.settings.LeastBase))
	}
	return sentences
}

// ledger names the source of the figures.
func (r *Report) ledger() message.Message {
	d := r.w.Data
	if r.covers() == nil {
		return say("source_undated", draft.Verbatim(d.Title), r.w.Scope(r.scope))
	}
	return say("source", draft.Verbatim(d.Title), answer.SpanName(*r.covers()), d.Time, r.w.Scope(r.scope))
}
