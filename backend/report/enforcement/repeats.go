package enforcement

import (
	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// repeats writes the parties and the vehicles that come up again and again, by their tokens.
func (r *Report) repeats() {
	var told, subjects, sentences, none []message.Message
	for _, field := range []dataset.Field{dataset.FieldParty, dataset.FieldPlate} {
		column, key := r.column(field, dataset.Personal), string(field)
		if c := r.w.Data.Field(field); c != nil && c.Withheld {
			sentences = append(sentences, message.New("warehouse.no_repeats", c.Name))
		}
		if column == "" || r.fixed(column) || r.total.Value < float64(r.settings.RepeatTimes) {
			continue
		}
		t := r.repeated(column, key)
		if len(t.Rows) == 0 {
			none = append(none, say(key))
			continue
		}
		rows := rowsWhere(t, func(row int) bool { return row < r.settings.Named })
		items := draft.Each(rows, func(row int) message.Message {
			if !r.splitsStatus() {
				return say("repeated", r.label(t, row), draft.Cell(t, row, 1))
			}
			return say("repeated_confirmed", r.label(t, row), draft.Cell(t, row, 1), draft.Cell(t, row, 2))
		})
		count := draft.Derived(t, float64(len(t.Rows)), say("table_repeats_"+key))
		many, sentence := say("repeats_"+key, count), "repeats_told"
		if last := len(t.Rows) - 1; last+1 >= t.Query.Limit && (t.Truncated || draft.Cell(t, last, 1).Value > float64(r.settings.RepeatTimes)) {
			many = say("repeats_"+key+"_least", count)
		} else if len(rows) == len(t.Rows) {
			sentence = "repeats_all_told"
		}
		sentences = append(sentences, say(sentence, r.settings.RepeatTimes, many, items))
		told = append(told, many)
		subjects = append(subjects, draft.Each(rows, func(row int) message.Message { return r.label(t, row) })...)
	}
	if len(none) > 1 {
		none[0] = say("either", none[0], none[1])
	}
	if none != nil {
		sentences = append(sentences, say("no_repeats", r.settings.RepeatTimes, none[0]))
	}
	if told != nil {
		sentences = append(sentences, say("tokens"))
		r.find(onRepeat, say("repeat"), draft.Plain(subjects), say("repeat_told", r.settings.RepeatTimes, draft.Commas(told...)), say("repeat_means"))
	}
	r.Say(partRepeats, sentences...)
}

// mostRepeaters bounds the evidence on repeats, which a year of a province could fill with thousands.
const mostRepeaters = 50

func (r *Report) repeated(column, key string) *answer.Table {
	q := query.Query{
		Measures: []query.Measure{counting}, Groups: by(column), Filters: []query.Filter{filled(column)}, Order: mostFirst, Limit: mostRepeaters,
		Thresholds: []query.Threshold{{Range: query.Range{Min: new(float64(r.settings.RepeatTimes))}}},
	}
	if r.splitsStatus() {
		q.Measures = append(q.Measures, countOf(*r.confirmed))
	}
	return r.ask(say("table_repeats_"+key), q)
}
